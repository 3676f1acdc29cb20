package series

import (
	"slices"

	"example.com/pinfall/score"
)

// OnlyTotals reports whether a game's lines hold no more than a bowler, team, entry, total, average and handicap.
// A large spreadsheet's do, and such lines are quicker to write.
func (g *Game) OnlyTotals() bool {
	plain := Line{Balls: score.NewGame(g.Rules)}
	for i := range g.Lines {
		l := &g.Lines[i]
		plain.Bowler, plain.Team, plain.Entry = l.Bowler, l.Team, l.Entry
		plain.Total, plain.Average, plain.Handicap = l.Total, l.Average, l.Handicap
		if plain != *l {
			return false
		}
	}
	return true
}

// totalsRecord gives the same JSON as a record whose games have only totals, and far sooner.
type totalsRecord struct {
	record
	Games []totalsGame `json:"games,omitempty"`
}

type totalsGame struct {
	gameRecord
	Lines []totalsLine `json:"lines"`
}

type totalsLine struct {
	Bowler   BowlerID `json:"bowler,omitempty"`
	Team     string   `json:"team,omitempty"`
	Entry    string   `json:"entry,omitempty"`
	Total    *int     `json:"total,omitempty"`
	Average  *int     `json:"average,omitempty"`
	Handicap *int     `json:"handicap,omitempty"`
}

// totalsRecord reports false for a series that holds more than totals.
func (s *Series) totalsRecord() (r totalsRecord, ok bool) {
	for i := range s.Games {
		if !s.Games[i].OnlyTotals() {
			return r, false
		}
	}
	r.record = record{Version: RecordVersion, fields: fields(*s)}
	for _, g := range s.Games {
		lines := slices.Grow([]totalsLine(nil), len(g.Lines))
		for i := range g.Lines {
			lines = append(lines, totalsOf(&g.Lines[i]))
		}
		g.Lines = nil
		r.Games = append(r.Games, totalsGame{recordOfGame(g, 0), lines})
	}
	return r, len(s.Removed) == 0
}

func totalsOf(l *Line) totalsLine {
	given := func(o *Optional) *int {
		if !o.Set {
			return nil
		}
		return &o.N
	}
	t := totalsLine{Bowler: l.Bowler, Total: given(&l.Total), Average: given(&l.Average), Handicap: given(&l.Handicap)}
	if l.Team != Home {
		t.Team = l.Team.String()
	}
	if l.Entry != ByBall {
		t.Entry = l.Entry.String()
	}
	return t
}
