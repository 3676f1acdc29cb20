package series

import (
	"errors"
	"strings"
	"testing"
)

const storedSeries = `{"version":1,"id":"S","changes":{"phone":3},"created":5,"date":"2026-12-22","kind":"league",` +
	`"bowlers":[{"id":"A","name":"Ana","average":0}],` +
	`"games":[{"rules":"notap9","twoTeams":true,"lines":[{"bowler":"A","frames":"9[10] 7_ (8)/"},{"team":"away","entry":"total","total":812}]}]}`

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
		{`"version":1,`, ``, "no version"},
		{`"id":"S"`, `"id":""`, "no id"},
		{`2026-12-22`, `2026-13-22`, "not a date"},
		{`league`, `party`, `unknown kind "party"`},
		{`7_`, `75`, "game 1: frame 2"},
		{`"bowler":"A"`, `"bowler":"B"`, "not in the series"},
		{`"twoTeams":true,`, ``, "no teams"},
		{`"entry":"total",`, ``, "cannot hold"},
		{`812`, `-1`, "a total must be from 0"},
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
	for _, record := range []string{`{"version":2}`, `{"games":"another shape","version":2}`} {
		if err := new(Series).UnmarshalJSON([]byte(record)); !errors.Is(err, ErrNewerVersion) {
			t.Errorf("%s: %v", record, err)
		}
	}
}

func TestChanges(t *testing.T) {
	base := Changes{}.Next("phone")
	phone, tablet := base.Next("phone"), base.Next("tablet")
	if !phone.Includes(base) || base.Includes(phone) || phone.Includes(tablet) || tablet.Includes(phone) {
		t.Errorf("base %v, phone %v, tablet %v", base, phone, tablet)
	}
}

func TestOpenMendsAnyPosition(t *testing.T) {
	n := newNight(t, "Ana", "Ben")
	n.keys("x")
	n.Session = Open(n.Series(), Position{Game: 7, Cursor: spot("Cho", 12, -1), Up: [2]LineKey{"Dev", "Ana"}, Side: Away, Last: spot("Ben", 1, 1)})
	n.wantCursor("Ben", 1, 1)
	n.keys("<")
	n.wantSheets("|")
}
