package transfer

import (
	"cmp"
	"encoding/json"
	"errors"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/series"
)

// stage is how far a file has come on its way in.
type stage uint8

const (
	opening stage = iota
	refused
	asking
	choosingColumns
	previewing
	stored
	undone
)

// incoming is a file on its way in. A task works on a copy, which then replaces it.
type incoming struct {
	*session
	stage stage
	name  string
	typed bool

	// The bowler's answers: on what the file says, and on how it joins the games here.
	answers     reading.Answers
	people      map[series.BowlerID]series.BowlerID // who, here, the file's bowlers are
	revive      bool
	differences recognise.Resolution
	verdicts    map[series.ID]recognise.Verdict
	league      leagueForm

	file     reading.File
	roster   series.Roster // as it was when the plan was made
	plan     recognise.Plan
	hadGames bool
	storing  bool // it is too late to cancel
	stale    bool // the games at hand changed after the plan was made
	err      error
	undo     store.Undo
}

// session is what all copies of one incoming file share.
type session struct {
	reader  *device.Reader // of no use to a backup, which the page reads itself
	stopped bool
	have    *series.Collection // the games at hand, which are too slow to read again for each answer
	year    int                // chosen, but not yet given as an answer
	badRows map[string]string  // what was typed for rows and is none, by the id of its grid
	pages   map[string]int     // the page shown of each list, by its id
}

// stop ends any reading. It may be called on no file.
func (in *incoming) stop() {
	if in == nil {
		return
	}
	in.stopped = true
	in.reader.Stop()
}

// advance has a task take a copy of the incoming file to its next stage.
func (p *Page) advance(label words.Phrase, task func(*incoming, series.Progress)) {
	before, next := p.incoming, *p.incoming
	next.err, before.err, before.stale = nil, nil, false
	p.start(label.String(), func(progress series.Progress) func() {
		task(&next, progress)
		return func() {
			next.stale = next.stale || before.stale
			p.incoming = &next
			if next.stage != before.stage || next.stage == asking {
				clear(next.pages)
				p.showTop()
			} else {
				p.syncFields()
			}
		}
	})
}

// open reads a file once. Only a backup is read here: the rest goes to a worker, which keeps it for later answers.
func (p *Page) open(in incoming, load func() ([]byte, error)) {
	in.session, in.people = &session{pages: map[string]int{}, badRows: map[string]string{}}, map[series.BowlerID]series.BowlerID{}
	in.answers = reading.Answers{Owner: p.Library.Roster().Owner().Name, Today: device.Now().Today, Columns: recallColumns(p.Library)}
	in.answers.Encoding, in.answers.Rows, in.verdicts = usualEncoding(), recallRows(p.Library), map[series.ID]recognise.Verdict{}
	if open, ok := p.Library.Opened(); ok {
		in.answers.Rules = series.Discipline(open.Series.Games[len(open.Series.Games)-1].Rules)
	}
	in.reader, p.ready = p.ready, nil
	p.incoming, p.saved = &in, saved{}
	p.advance(words.ImportReading, func(in *incoming, progress series.Progress) {
		data, err := load()
		switch {
		case err != nil || in.stopped:
			in.stage, in.err = refused, err
			return
		case reading.IsJSON(data):
			in.reader.Stop()
			in.file, _ = reading.ReadBackup(data, progress.Stage(0, 2)) // the file holds its problem
		default:
			if in.reader == nil {
				in.reader = device.StartReader()
			}
			in.reader.Open(data)
			in.file = in.ask(progress.Stage(0, 2))
		}
		in.judge(p.Library, progress.Stage(1, 2))
	})
	p.showTop()
}

// answer changes what the file is taken to say.
func (p *Page) answer(change func(*reading.Answers)) {
	if p.work != nil {
		p.syncFields()
		return
	}
	change(&p.incoming.answers)
	p.advance(words.ImportReading, func(in *incoming, progress series.Progress) {
		in.file = in.ask(progress.Stage(0, 2))
		in.judge(p.Library, progress.Stage(1, 2))
	})
}

// decide changes how the file's games join those here.
func (p *Page) decide(change func(*incoming)) {
	if p.work != nil {
		p.syncFields()
		return
	}
	change(p.incoming)
	p.advance(words.ImportComparing, func(in *incoming, progress series.Progress) { in.judge(p.Library, progress) })
}

// ask returns what the worker makes of the file under the present answers.
func (in *incoming) ask(progress series.Progress) reading.File {
	request, _ := json.Marshal(in.answers) // it holds only text and numbers
	var (
		file    reading.File
		garbled error
	)
	err := in.reader.Read(request, func(percent int) { progress.Report(percent, 100) }, func(part []byte) {
		garbled = cmp.Or(garbled, file.Decode(part))
	})
	switch {
	case errors.Is(err, device.ErrReaderNotLoaded):
		return reading.Refuse(words.ImportNoReader.Err())
	case cmp.Or(err, garbled) != nil:
		return reading.Refuse(words.ImportReaderFailed.Err())
	}
	if file.Kind == reading.Backup { // one that an editor saved in another encoding
		file, _ = reading.ReadBackup(file.JSON, nil)
	}
	return file
}

// judge sets the stage that the file's content leads to.
func (in *incoming) judge(library *store.Library, progress series.Progress) {
	switch err := in.file.Err(); {
	case in.file.Question != nil:
		in.stage = asking
	case err != nil && len(in.file.Tables) > 0:
		in.stage, in.err = choosingColumns, err
	case err != nil || in.stopped:
		in.stage, in.err = refused, err
	default:
		in.stage, in.err = previewing, in.makePlan(library, progress)
		if in.err != nil {
			in.stage = refused
		}
	}
}

func (in *incoming) makePlan(library *store.Library, progress series.Progress) error {
	if in.have == nil || in.stale {
		all, err := library.Everything(progress.Stage(0, 2))
		if err != nil {
			return words.ImportCannotMatch.Wrap(err)
		}
		in.have = &all
	}
	have := *in.have
	file := in.file
	file.Collection = in.league.apply(in.name, file, have)
	options := recognise.Options{
		People: in.people, Unnamed: words.ImportStranger.String(),
		Revive: in.revive, Differences: in.differences, Verdicts: in.verdicts,
		Now: device.Now().Now, Progress: progress.Stage(1, 2),
	}
	in.roster, in.plan, in.hadGames, in.stale = have.Roster, file.Plan(have, options), have.Games() > 0, false
	return in.plan.Err
}

func (p *Page) store() {
	p.incoming.storing = true
	p.advance(words.ImportSaving, func(in *incoming, progress series.Progress) {
		in.storing = false
		if in.stale {
			in.err = in.makePlan(p.Library, progress)
		}
		if _, unsettled := in.plan.Unsettled(); unsettled {
			return // the games at hand changed, and raise a new question
		}
		if in.err == nil {
			in.undo, in.err = p.Library.Commit(store.Step{Change: in.plan.Change(*in.have), Label: words.RecentFile.With(in.name)})
		}
		if in.err != nil {
			in.err = words.ImportNotAdded.Wrap(in.err)
			return
		}
		in.stage = stored
		rememberRows(p.Library, in.file)
		device.RememberBowler()
		if in.file.Kind == reading.Backup && !in.hadGames {
			p.Library.NoteBackup() // every game here is in that file
		}
		if id := in.plan.UnderWay(); in.file.Kind == reading.Backup && id != "" && p.Library.SheetIsBlank() {
			_ = p.Library.Show(id) // failing that, it is in History
		}
	})
}

func (p *Page) undo() {
	p.advance(words.ImportUndoing, func(in *incoming, _ series.Progress) {
		if err := p.Library.Undo(in.undo); err != nil {
			in.err = words.ImportNotUndone.Wrap(err)
		} else {
			in.stage = undone
		}
	})
}

// close also cancels any reading, whose result is then dropped.
func (p *Page) close() {
	if p.incoming.typed && p.incoming.stage == stored {
		p.Library.KeepUnsent(notesKey, "")
	}
	if in := p.incoming; in.stage == previewing && p.work == nil && in.plan.OnlyLearns() {
		p.ctx.Async(func() { _, _ = p.Library.Commit(store.Step{Change: in.plan.Change(*in.have)}) }) // failing that, the next file tells it
	}
	p.incoming.stop()
	p.incoming, p.work = nil, nil
	p.countUnbackedUp()
	p.showTop()
	p.openReceived()
}
