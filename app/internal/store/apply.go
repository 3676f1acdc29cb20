package store

import (
	"maps"
	"slices"
	"time"

	"example.com/pinfall/app/internal/store/cache"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// longestTask is how long the page goes undrawn while many series are prepared.
const longestTask = 100 * time.Millisecond

// Apply makes a step's change, and keeps the way back if the step has a Topic or a Label. It
// returns at once; [Health] says when the write is committed. Every write is an Apply or a [Library.Commit].
func (l *Library) Apply(step Step) (Undo, error) {
	if err := step.Change.Validate(); err != nil {
		return "", err
	}
	l.mu.Lock()
	defer l.unlock()
	return l.apply(step, record.RosterKey, l.state.sheet.Series.Key()), nil
}

// apply shows the change at once if it touches one of the given records.
func (l *Library) apply(step Step, shown ...record.Key) (undo Undo) {
	if st := &l.state; !step.Change.Empty() {
		st.waiting = append(st.waiting, step.Change)
		undo = st.steps.add(step)
		st.raise(RecordsChanged)
		if slices.ContainsFunc(step.Change.Keys(), func(key record.Key) bool { return slices.Contains(shown, key) }) {
			st.refresh()
		}
	}
	l.changed()
	return undo
}

// Commit is [Library.Apply] for a change that is stored whole or not made at all, such as an import. It blocks.
func (l *Library) Commit(step Step) (Undo, error) {
	if err := step.Change.Validate(); err != nil {
		return "", err
	}
	c := &commit{step: step}
	err := l.commit(c)
	return c.undo, err
}

// commit is a change that waits for its round, and is dropped if that fails.
type commit struct {
	step     Step
	takes    Undo // the step that it takes back
	known    record.Set
	prepared map[*record.Record]cache.Write

	undo    Undo
	skipped int
}

func (l *Library) commit(c *commit) error {
	var made record.Set
	c.known, made = c.step.Change.Known()
	c.prepared = make(map[*record.Record]cache.Write, len(made))
	painted := time.Now()
	for key, r := range made {
		if r != nil && key.Kind == series.SeriesRecord {
			c.prepared[r] = cache.WriteOf(series.ID(key.ID), r)
		}
		if time.Since(painted) > longestTask {
			l.tab.AwaitPaint()
			painted = time.Now()
		}
	}
	l.rounds.Lock()
	err := l.round(c)
	l.rounds.Unlock()
	if err != nil {
		c.undo = ""
		return err
	}
	l.reportDisplaced()
	if len(made) > cache.JournalLimit {
		go func() {
			l.tab.AwaitPaint()
			_, _ = l.cache.Entries() // folds the journal now, so that History need not; failing that, History does
		}()
	}
	return nil
}

// view returns the records that the page has seen, with its unsaved changes.
func (st *state) view() record.Set {
	st.waiting = record.Compact(st.waiting)
	view := maps.Clone(st.seen)
	for _, c := range slices.Concat(st.sent, st.waiting) {
		if next := maps.Clone(view); st.tryChange(next, c, st.page) {
			view = next
		}
	}
	return view
}

// tryChange reports whether a change could be made. One that could not is set aside, rather than hold up all that follow.
func (st *state) tryChange(set record.Set, c record.Change, by record.Device) bool {
	_, err := record.Apply(set, c, by, st.roster.joined)
	if err != nil {
		st.aside.addChange(c, err)
	}
	return err == nil
}
