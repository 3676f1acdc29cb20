package series

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/pinfall/score"
)

const storedSeries = `{"version":3,"id":"S","created":5,"date":"2026-12-22","kind":"league",` +
	`"bowlers":[{"id":"A","name":"Ana"}],` +
	`"games":[{"id":1,"rules":"notap9","twoTeams":true,"lines":[{"bowler":"A","average":0,"frames":"9[10] 7_ (8)/"},{"team":"away","entry":"total","total":812}]}]}`

func TestRecordIsWrittenAsItWasRead(t *testing.T) {
	var s Series
	if err := s.UnmarshalJSON([]byte(storedSeries)); err != nil {
		t.Fatal(err)
	}
	if written, err := s.MarshalJSON(); err != nil || string(written) != storedSeries {
		t.Errorf("written as %s, %v", written, err)
	}
}

func TestDamagedRecordsNameTheCause(t *testing.T) {
	for _, c := range []struct{ old, damaged, want string }{
		{`"version":3,`, ``, "no version"},
		{`"id":"S"`, `"id":""`, "no id"},
		{`2026-12-22`, `2026-13-22`, "not a date"},
		{`league`, `party`, `unknown kind "party"`},
		{`7_`, `75`, "game 1: frame 2"},
		{`"bowler":"A"`, `"bowler":"B"`, "not in the series"},
		{`"twoTeams":true,`, ``, "no teams"},
		{`"entry":"total",`, ``, "cannot hold"},
		{`812`, `-1`, "total must be from 0"},
		{`]}]}`, `]`, "not a readable series"},
	} {
		var s Series
		err := s.UnmarshalJSON([]byte(strings.Replace(storedSeries, c.old, c.damaged, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || s.ID != "" {
			t.Errorf("with %s for %s: %v, want %q", c.damaged, c.old, err, c.want)
		}
	}
}

func TestNewerRecordsAreToldApart(t *testing.T) {
	for _, record := range []string{`{"version":4}`, `{"games":"another shape","version":4}`} {
		if err := new(Series).UnmarshalJSON([]byte(record)); !errors.Is(err, ErrNewerVersion) {
			t.Errorf("%s: %v", record, err)
		}
	}
}

func TestVersion1IsUpgraded(t *testing.T) {
	const old = `{"version":1,"id":"S","league":{"handicapped":true,"basis":200,"percent":80,"absentPenalty":10,"vacancyScore":120},` +
		`"teams":[{},{"name":"Cats","handicap":60}],"bowlers":[{"id":"A","name":"You","average":150},{"id":"B","name":"Ben","handicap":18}],` +
		`"games":[{"twoTeams":true,"lines":[{"bowler":"A","frames":"X X","ball":"Zen"},{"bowler":"B","entry":"vacant"},{"team":"away","entry":"total","total":200}]}]}`
	var s Series
	if err := s.UnmarshalJSON([]byte(old)); err != nil {
		t.Fatal(err)
	}
	g := s.Games[0]
	// The vacancy has a handicap of its own, 64, and not Ben's.
	if home, away := g.TeamTally(Home), g.TeamTally(Away); home.Scratch != 30+120 || home.Handicap != 40+64 || away.Total() != 260 {
		t.Errorf("tallies are %+v and %+v", home, away)
	}
	if s.Bowler("A").Name != "" || s.Teams[Away].Name != "Cats" || s.Gear[0].Name != "Zen" || g.Lines[0].Gear != Throughout(s.Gear[0].ID) {
		t.Errorf("upgraded to %+v", s)
	}
}

func TestTotalsAreWrittenAsAnyOtherLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	figure := func() Optional { return []Optional{{}, Some(0), Some(-5), Some(187)}[random.IntN(4)] }
	for range 200 {
		s := Series{ID: "S", Bowlers: []Bowler{{ID: "A<", Name: "Ann"}}, Details: Details{Event: "Monday"}}
		for id := range random.IntN(3) {
			g := NewGame(GameID(id+1), score.AllRules()[random.IntN(len(score.AllRules()))])
			for range random.IntN(3) {
				g.Lines = append(g.Lines, Line{
					Bowler: []BowlerID{"", "A<"}[random.IntN(2)], Team: []Team{Home, Away}[random.IntN(2)], Balls: score.NewGame(g.Rules),
					Entry: []Entry{ByBall, ByTotal, Absent, Vacant}[random.IntN(4)], Total: figure(), Figures: Figures{figure(), figure()},
				})
			}
			s.Games = append(s.Games, g)
		}
		_, quick := s.totalsRecord()
		got, _ := s.MarshalJSON()
		if want, _ := json.Marshal(s.record()); !quick || string(got) != string(want) {
			t.Fatalf("quick: %v\n got %s\nwant %s", quick, got, want)
		}
	}
}
