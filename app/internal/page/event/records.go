package event

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// records is what the library holds for the events, and the one way in which they are written.
type records struct {
	library *store.Library
	events  []event.Event
	binned  []*record.Record
	seasons []league.Season
	history []*digest.Series
	err     error
}

// readRecords blocks.
func readRecords(library *store.Library) *records {
	r := &records{library: library}
	all, err := library.Documents(series.EventDocument)
	for _, doc := range all {
		if e, ok := doc.Body.(event.Event); ok && doc.Live() {
			r.events = append(r.events, e)
		} else if ok {
			r.binned = append(r.binned, doc)
		}
	}
	var seasonsErr, historyErr error
	r.seasons, seasonsErr = stored.Seasons(library)
	r.history, historyErr = stored.History(library)
	r.err = cmp.Or(err, seasonsErr, historyErr)
	return r
}

// event returns a live event as it is stored, or the zero Event.
func (r *records) event(id event.ID) event.Event {
	if i := indexOf(r.events, id); i >= 0 {
		return r.events[i]
	}
	return event.Event{}
}

func indexOf(events []event.Event, id event.ID) int {
	for i := range events {
		if events[i].ID == id {
			return i
		}
	}
	return -1
}

// table works out a league, or returns nil.
func (r *records) table(id series.LeagueID) *league.Table {
	for _, s := range r.seasons {
		if s.ID == id {
			return league.Tabulate(s, r.history)
		}
	}
	return nil
}

// results works out an event, or returns nil if it or its league's week is not here.
func (r *records) results(id event.ID) *event.Results {
	e := r.event(id).Renamed(r.library.Roster())
	if e.ID == "" {
		return nil
	}
	if !e.OnLeague() {
		return event.Tabulate(e, r.history)
	}
	if t := r.table(e.Match.League); t != nil && e.Match.Week >= 1 && e.Match.Week <= len(t.Season.Weeks) {
		return event.TabulateWeek(e, t)
	}
	return nil
}

// save stores a new or changed event, unless it is refused. step says how it can be undone.
func (r *records) save(e event.Event, step store.Step) (store.Undo, error) {
	e = e.Buyers()
	at := indexOf(r.events, e.ID)
	if step.Change = record.Create(e); at >= 0 {
		step.Change = record.Update(r.events[at], e)
	}
	undo, err := r.library.Apply(step)
	switch {
	case err != nil:
	case at >= 0:
		r.events[at] = e
	default:
		r.events = append(r.events, e)
	}
	return undo, err
}

// rename names an entrant in e. If they are one of the phone's people, that name goes before the event's, so it is stored too.
func (r *records) rename(e *event.Event, id series.BowlerID, name string) (err error) {
	if *e, err = e.Rename(id, name); err != nil || series.CleanName(name) == "" {
		return err
	}
	people := r.library.Roster()
	_, known := people.Person(id)
	if namesake, taken := people.Named(name); known && taken && namesake.ID != id {
		return &event.EntrantError{Name: namesake.Name, Err: event.ErrEnteredTwice}
	}
	_, err = r.library.Apply(store.Step{Change: record.UpdateRoster(people, people.Renamed(id, name))})
	return err
}

func payoutsKey(id event.ID) store.Key { return store.Key("event-payouts " + id) }

// changedPayouts lists the prizes that differ from those which this phone has shown, and remembers any that are new.
func (r *records) changedPayouts(now *event.Results) []event.Change {
	key, seen := payoutsKey(now.Event.ID), event.Payouts{}
	_ = json.Unmarshal([]byte(r.library.Preference(key)), &seen) // there may be none yet
	if added := seen.Note(now); added {
		text, _ := json.Marshal(seen) // maps of numbers always encode
		r.library.SetPreference(key, string(text))
	}
	return seen.Changes(now)
}

// chosenKey holds the entrants for whom this phone differs from the rule that only its owner's games join History.
func chosenKey(id event.ID) store.Key { return store.Key("event-history " + id) }

func (r *records) inHistory(e event.ID, id series.BowlerID) bool {
	return strings.Contains(r.library.Preference(chosenKey(e)), "<"+string(id)+">") != (id == r.library.Roster().Me)
}

func (r *records) toggleHistory(e event.ID, id series.BowlerID) {
	mark := "<" + string(id) + ">"
	before, after, found := strings.Cut(r.library.Preference(chosenKey(e)), mark)
	if !found {
		after = mark
	}
	r.library.SetPreference(chosenKey(e), before+after)
}

// updateHistory gives History the games of the chosen entrants, and takes back those of one whose choice was just toggled.
// What is then changed or deleted there stays so until their scores change. It blocks.
func (r *records) updateHistory(e event.Event, toggled series.BowlerID) error {
	for i := 0; i < len(e.Entrants) && !e.OnLeague() && r.err == nil; i++ {
		id := e.Entrants[i].ID
		chosen := r.inHistory(e.ID, id)
		if !chosen && id != toggled {
			continue
		}
		want, mark := e.Outing(id, r.history), ""
		if chosen && len(want.Games) > 0 {
			mark = string(series.DerivedID(series.Fingerprint(want, "")))
		}
		key := store.Key("event-outing " + want.ID)
		if mark == r.library.Preference(key) {
			continue
		}
		if err := r.putOuting(want, mark != ""); err != nil {
			return err
		}
		r.library.SetPreference(key, mark)
	}
	return nil
}

func (r *records) putOuting(want series.Series, wanted bool) error {
	have, err := r.library.Load(want.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	var change record.Change
	switch live, roster := err == nil && have.Deleted == 0, r.library.Roster(); {
	case wanted && live:
		updated := have
		updated.Date, updated.Event, updated.Games = want.Date, want.Event, want.Games
		change = record.Update(have, updated)
	case wanted:
		change = record.Create(want).And(record.Learn(roster, series.Series{}, want))
	case live:
		change = record.Delete(want.ID.Key(), device.Now().Now)
	}
	_, err = r.library.Apply(store.Step{Change: change})
	return err
}
