package drills

import (
	"slices"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/score/drill"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// pageRun takes the shots that are entered until the app is next started.
var pageRun = drill.RunID(series.NewID()[:8])

// book is the stored drills, and the actions on them. Each action is saved as it happens.
type book struct {
	library *store.Library
	run     drill.RunID
	kept    []drill.Drill
	binned  []*record.Record
}

// readBook blocks. With an error it returns the drills that could be read.
func readBook(library *store.Library) (*book, error) {
	b := &book{library: library, run: pageRun}
	all, err := library.Documents(series.DrillDocument)
	for _, r := range all {
		if r.Live() {
			b.kept = append(b.kept, r.Body.(drill.Drill))
		} else {
			b.binned = append(b.binned, r)
		}
	}
	return b, err
}

func (s subject) has(d drill.Drill) bool {
	return d.Bowler == s.bowler && d.Rules == s.rules && d.Leave == s.leave
}

func (b *book) own(s subject) []drill.Drill {
	return slices.DeleteFunc(slices.Clone(b.kept), func(d drill.Drill) bool { return !s.has(d) })
}

func (b *book) inBin(s subject) []*record.Record {
	return slices.DeleteFunc(slices.Clone(b.binned), func(r *record.Record) bool { return r.Body == nil || !s.has(r.Body.(drill.Drill)) })
}

// shots returns the subject's shots of a day, which two phones may each have begun a drill for.
func (b *book) shots(s subject, day series.Date) drill.Drill {
	var all drill.Drill
	for _, d := range b.own(s) {
		if d.Date == day {
			all.Runs = append(all.Runs, d.Runs...)
		}
	}
	return all
}

// topic names the steps of a subject's day.
func (s subject) topic(day series.Date) store.Topic {
	d, _ := drill.New(s.bowler, day, s.rules, s.leave) // one that is refused has no step
	return store.Topic(d.ID)
}

func (b *book) shoot(s subject, day series.Date, shot drill.Shot) error {
	at := slices.IndexFunc(b.kept, func(d drill.Drill) bool { return s.has(d) && d.Date == day })
	if at < 0 {
		d, err := drill.New(s.bowler, day, s.rules, s.leave)
		if err != nil {
			return err
		}
		for slices.ContainsFunc(b.binned, func(r *record.Record) bool { return r.ID == string(d.ID) }) {
			d.ID = drill.ID(series.DerivedID([]byte(d.ID))) // the one in the bin stays there
		}
		at, b.kept = len(b.kept), append(b.kept, d)
	}
	after, err := b.kept[at].Add(b.run, shot)
	if err == nil {
		_, err = b.library.Apply(store.Step{Change: record.Update(b.kept[at], after), Topic: s.topic(day)})
		b.kept[at] = after
	}
	return err
}

func (b *book) undoShot(s subject, day series.Date) error {
	_, err := b.library.UndoLast(s.topic(day))
	return err
}

// bin deletes the subject's drills.
func (b *book) bin(s subject, done string) (store.Undo, error) {
	var change record.Change
	for _, d := range b.own(s) {
		change = change.And(record.Delete(record.KeyOf(d), device.Now().Now))
	}
	return b.library.Apply(store.Step{Change: change, Label: done})
}

func (b *book) bringBack(s subject) error {
	var change record.Change
	for _, r := range b.inBin(s) {
		change = change.And(record.Revive(r.Key, r.Deleted))
	}
	_, err := b.library.Apply(store.Step{Change: change})
	return err
}
