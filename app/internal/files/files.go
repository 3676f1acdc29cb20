// Package files reads any file of games that a bowler may bring, telling its
// kind from its content. Each format, and each stage of reading, is a package
// below this one.
//
// The page's program does not import it: see package reading.
package files

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.com/pinfall/app/internal/files/charset"
	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/pinpal"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/sheet"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/workbook"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Source is a file that is unpacked, decoded and split, but not yet understood.
type Source struct {
	// DayOf turns a PinPal backup's instants into days. [Open] sets it to go by [time.Local].
	DayOf func(time.Time) series.Date
	// Ahead, if it is set, gets a file's nights and series as soon as each is known. The file then lacks them.
	Ahead *reading.Encoder

	id       series.ID
	backup   []byte
	pinpal   *pinpal.Backup
	sheets   []table.Table // of a workbook
	legacy   []byte        // text that is not Unicode, which an answer may have decoded again
	encoding reading.Encoding
	text     string
	table    table.Table // the text, if it is at all like one
	likeness sheet.Likeness
	// undecodable is why the text cannot be read in that encoding.
	undecodable error
}

// Read opens a file and resolves it once, backups included. The error is the file's [reading.File.Err].
func Read(data []byte, answers reading.Answers) (reading.File, error) {
	source, err := Open(data, nil)
	if err != nil {
		return reading.Refuse(err), err
	}
	f := source.Resolve(answers, nil)
	if f.Kind == reading.Backup {
		return reading.ReadBackup(f.JSON, nil)
	}
	return f, f.Err()
}

// Open does the part of reading that no answer can change.
func Open(data []byte, progress series.Progress) (*Source, error) {
	s := &Source{DayOf: series.DateOf, id: series.DerivedID(data)}
	var err error
	switch advice := foreignFormat(data); {
	case len(data) > reading.MaxSize:
		err = reading.Say(words.FilesTooLarge)
	case pinpal.Is(data):
		s.pinpal = new(pinpal.Backup)
		*s.pinpal, err = pinpal.Open(data, progress)
	case workbook.Is(data):
		s.sheets, err = workbook.Read(data, progress)
	case advice != "":
		err = reading.Say(advice)
	default:
		err = s.openText(data, progress)
	}
	return s, err
}

func (s *Source) openText(data []byte, progress series.Progress) (err error) {
	if charset.IsLegacy(data) {
		s.legacy = data
	}
	text, isText := charset.Decode(data, s.encoding)
	start := strings.TrimSpace(text)
	switch advice := foreignText(start); {
	case !isText:
		return reading.Say(words.FilesBinary)
	case start == "":
		return reading.Say(words.FilesEmpty)
	case advice != "":
		return reading.Say(advice)
	case reading.IsJSON([]byte(start[:min(len(start), 1024)])):
		s.backup = []byte(text)
		return nil
	}
	s.text = text
	s.table, s.likeness, err = sheet.Split(text, progress)
	return err
}

// Resolve returns what the file holds under some answers. Every series in it is valid.
// Of a backup it returns only the [reading.File.JSON].
func (s *Source) Resolve(answers reading.Answers, progress series.Progress) reading.File {
	if s.legacy != nil && s.encoding != answers.Encoding {
		s.encoding = answers.Encoding
		s.undecodable = s.openText(s.legacy, nil)
	}
	f := reading.File{Legacy: s.legacy != nil}
	switch {
	case s.undecodable != nil:
		f.Fail(s.undecodable)
		return f
	case s.backup != nil:
		return reading.File{Kind: reading.Backup, JSON: s.backup}
	}
	games, err := s.games(&f, answers, progress.Stage(0, 2))
	if err == nil && len(games) > reading.MaxGames {
		err = reading.Say(words.FilesTooMany)
	}
	if err == nil {
		if answers.Season || slices.ContainsFunc(games, func(g *gather.Game) bool { return g.ID == "" && g.TeamName != "" }) {
			f.Nights = gather.Nights(games)
			gather.MarkUnread(f.Nights, f.Skipped)
		}
		if !answers.Season && !slices.ContainsFunc(f.Nights, func(n reading.Night) bool { return n.Opponent != "" }) {
			f.Nights = nil
		}
		for _, g := range games {
			if answers.Handicaps && !g.Handicap.Set {
				g.Handicap = g.League.Handicap
			}
			if g.Blank && !answers.Season {
				f.Skip(g.Where, reading.Say(words.FilesRowHasNoGame))
			}
		}
		games = slices.DeleteFunc(games, func(g *gather.Game) bool { return g.Blank })
		warnOfFuture(games, answers.Today, &f.Remarks)
		err = s.gather(&f, games, answers.Owner, progress.Stage(1, 2))
	}
	f.Fail(err)
	return f
}

// gather gives f its series, unless they go ahead with its nights.
func (s *Source) gather(f *reading.File, games []*gather.Game, owner string, progress series.Progress) error {
	take, found := func(one series.Series) { f.Series = append(f.Series, one) }, false
	if s.Ahead != nil {
		s.Ahead.Nights(f.Nights)
		take, f.Nights = s.Ahead.Series, nil
	}
	f.Roster = gather.Series(games, gather.Origin{Owner: owner, Source: s.id}, &f.Remarks, progress, func(one series.Series) {
		take(one)
		found = true
	})
	if !found {
		return whyEmpty(*f)
	}
	return nil
}

func (s *Source) games(f *reading.File, answers reading.Answers, progress series.Progress) ([]*gather.Game, error) {
	if s.pinpal != nil {
		f.Kind = reading.PinPal
		return s.pinpal.Games(s.DayOf, &f.Remarks), nil
	}
	read := s.readWorkbook
	if s.text != "" {
		read = s.readText
	}
	games, err := read(f, answers, progress)
	if err != nil {
		return nil, err
	}
	return games.All, games.Settle(answers, &f.Remarks)
}

func warnOfFuture(games []*gather.Game, today series.Date, remarks *reading.Remarks) {
	var first *gather.Game
	count := 0
	for _, g := range games {
		if !today.IsZero() && g.Date.Compare(today) > 0 {
			first, count = cmp.Or(first, g), count+1
		}
	}
	if count > 0 {
		remarks.Warn(first.Where, reading.Say(words.FilesFutureDate, reading.DayText(first.Date), reading.Digits(count)))
	}
}

func whyEmpty(f reading.File) error {
	cause := reading.Say(words.FilesNothingYet)
	switch {
	case len(f.Skipped) > 0:
		cause = f.Skipped[0].Text()
	case f.Kind == reading.Spreadsheet:
		cause = reading.Say(words.FilesOnlyHeader)
	case f.Kind == reading.Notes:
		cause = reading.Say(words.FilesTypeAGame)
	}
	return noGame(cause)
}

func noGame(cause reading.Text) error { return reading.Say(words.FilesNoGame, cause) }
