package stored

import (
	"errors"
	"testing"

	"example.com/pinfall/app/internal/files/backup"
	"example.com/pinfall/score"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

func TestAHandedLeagueLeavesEachPhoneItsOwner(t *testing.T) {
	named := func(name string) series.Roster { r := series.NewRoster(); return r.Renamed(r.Me, name) }
	sender := named("Sue").With(series.Person{ID: "ed", Name: "Ed"})
	s := league.New("Tuesday", league.Defaults(score.TenPin), series.Date{Year: 2026, Month: 1, Day: 6}, 3, 0)
	s.Lineup, s.Teams = 1, []league.Team{{ID: "a", Name: "Pals"}, {ID: "b", Name: "Kings"}}
	s.Bowlers = []league.Bowler{{ID: sender.Me, Name: "Sue", Team: "a"}, {ID: "ed", Name: "Ed", Team: "b"}}
	table := league.Tabulate(s.Scheduled(1), nil)
	match := table.Open(table.Match(1, "a"), series.Series{}, Opening(series.ByTotal))
	for i := range match.Games[0].Lines {
		match.Games[0].Lines[i].Total = series.Some(150 + i)
	}
	all := record.Set{record.RosterKey: record.Fresh(sender), match.ID.Key(): record.Fresh(match), record.KeyOf(s): record.Fresh(s)}
	public, err := record.Public(all.Collection(), record.KeyOf(s), nil)
	text, writeErr := backup.Write(public, nil)
	read, readErr := backup.Read(text, nil)
	if err := errors.Join(err, writeErr, readErr); err != nil {
		t.Fatal(err)
	}
	file := read.Collection

	for name, c := range map[string]struct {
		roster series.Roster
		bowls  bool
	}{
		"a new phone":      {series.NewRoster(), false},
		"an unnamed owner": {series.NewRoster().With(series.Person{ID: "jo", Name: "Jo"}), false},
		"a stranger":       {named("Max"), false},
		"a member":         {named("Ed"), true},
	} {
		plan := recognise.Restore(series.Collection{Roster: c.roster}, file, recognise.Options{})
		if got, want := plan.Roster.Owner().Name, c.roster.Owner().Name; got != want {
			t.Errorf("%s is now called %q, want %q", name, got, want)
		}
		if bowls := plan.Added[0].BowlerIndex(plan.Roster.Me) >= 0; bowls != c.bowls {
			t.Errorf("%s bowls in the match: %t, want %t", name, bowls, c.bowls)
		}
	}
}
