package gather

import (
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// keepPlaces puts in an empty game for each that nobody bowled before one that somebody did, so that game 2 stays game 2.
func (d *draft) keepPlaces() {
	const longestNight = 12 // beyond it, the columns are more likely a season's
	for i := 0; i < len(d.slots) && len(d.Games) < series.MaxGames; i++ {
		if s := d.slots[i]; !s.isPlaced || s.number <= i+1 || s.number > longestNight {
			continue
		}
		empty := series.Game{Format: d.Games[i].Format}
		for _, l := range d.Games[i].Lines {
			empty.Lines = append(empty.Lines, series.Line{Bowler: l.Bowler, Team: l.Team, Entry: series.ByTotal, Balls: score.NewGame(empty.Rules)})
		}
		d.Games, d.slots = slices.Insert(d.Games, i, empty), slices.Insert(d.slots, i, slot{number: i + 1})
	}
}

// takeEditedHandicaps gives a line the handicap in its cell, where that is not the one that its record gives.
func takeEditedHandicaps(g *series.Game, cells map[series.LineKey]series.Optional) {
	if len(cells) == 0 {
		return
	}
	exported := *g
	exported.Lines = slices.Clone(g.Lines)
	for i, l := range exported.Lines {
		if cell, hasRow := cells[l.Key()]; hasRow && cell != exported.HandicapUsed(l) {
			g.Lines[i].Handicap, g.Terms.Handicapped = series.Some(cell.N), true
		}
	}
}
