package event

import (
	"fmt"
	"testing"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/series"
)

func TestHistoryHasTheOwnersGamesAndThoseChosen(t *testing.T) {
	library := store.InMemory()
	e, err := withEntrants(event.New(device.Now()), "Me, Ann, Bob", library.Roster())
	if err != nil {
		t.Fatal(err)
	}
	me, ann := library.Roster().Me, e.Named("Ann").ID
	score := func(game, pins int) {
		for i, entrant := range e.Entrants {
			e = e.With(entrant.WithScore(game, series.Some(pins+i)))
		}
	}
	expect := func(toggled series.BowlerID, want map[series.BowlerID][]int) {
		t.Helper()
		r := readRecords(library)
		if toggled != "" {
			r.toggleHistory(e.ID, toggled)
		}
		if err := r.updateHistory(e, toggled); err != nil {
			t.Fatal(err)
		}
		got := map[series.BowlerID][]int{}
		for _, d := range readRecords(library).history {
			for _, l := range d.Lines {
				got[l.Bowler] = append(got[l.Bowler], l.Total)
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("History has %v, want %v", got, want)
		}
	}
	expect("", nil)
	score(2, 200)
	expect("", map[series.BowlerID][]int{me: {200}})
	score(1, 100)
	expect(ann, map[series.BowlerID][]int{me: {100, 200}, ann: {101, 201}})
	score(2, 150)
	expect(me, map[series.BowlerID][]int{ann: {101, 151}})
	score(3, 170)
	expect(me, map[series.BowlerID][]int{me: {100, 150, 170}, ann: {101, 151, 171}})
}

func TestNamingTheOwnersEntryNamesTheOwner(t *testing.T) {
	library := store.InMemory()
	e, _ := withEntrants(event.New(device.Now()), "Me, Ann", library.Roster())
	r, me := readRecords(library), library.Roster().Me
	if err := r.rename(&e, me, "ann"); err == nil {
		t.Error("two entrants have one name")
	}
	for _, name := range []string{"Sue", "Susan"} {
		if err := r.rename(&e, me, name); err != nil || e.Entrant(me).Name != name || library.Roster().Owner().Name != name {
			t.Errorf("%s is entered as %q, and owns the phone as %q: %v", name, e.Entrant(me).Name, library.Roster().Owner().Name, err)
		}
	}
}
