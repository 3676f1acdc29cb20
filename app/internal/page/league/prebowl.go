package league

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// preBowlForm takes the games that one bowler of a match has bowled in advance.
func (p *page) preBowlForm(m *league.Match) app.UI {
	typed := func(id string) unsent { return p.unsent("pre-" + strconv.Itoa(m.Week) + p.at.id + "-" + id) }
	var bowlers []ui.Option
	who := typed("bowler").field(words.LeagueBowler.String(), "")
	chosen := ""
	for _, l := range m.Series.LinesOf(0) {
		if l.Bowler != "" && l.Entry != series.Vacant && (!l.Begun || !l.BowledOn.IsZero()) {
			bowlers = append(bowlers, ui.Option{Value: string(l.Bowler), Label: words.Person(l.Name)})
			if chosen == "" || who.Value == string(l.Bowler) {
				chosen = string(l.Bowler)
			}
		}
	}
	if chosen == "" || m.Final && m.Begun() {
		return div("")
	}
	day := typed("day").field(words.LeagueBowledOn.String(), "")
	who.Value, day.Value = chosen, cmp.Or(day.Value, device.Now().Today.String())
	games, scores := make([]unsent, p.table.Season.ScoringOf(m.Week).Games), []app.UI(nil)
	for i := range games {
		games[i] = typed(strconv.Itoa(i))
		scores = append(scores, games[i].field(words.GameNumber.With(words.Digits(i+1)), "").Number())
	}
	t := p.table
	keep := p.pressable(ui.Button(words.LeagueKeepPreBowl.String()), chosen, func() {
		date := cmp.Or(typed("day").text(), device.Now().Today.String())
		p.put(func() (record.Change, error) { return p.preBowled(t, m, series.BowlerID(chosen), date, games) }, words.LeaguePreBowlKept.String(), games...)
	})
	return more(words.LeaguePreBowl, div("fields", who.Select(bowlers...), day.Date()), div("fields league-games", scores...), keep)
}

// preBowled returns the change that puts the typed games in a match. It blocks.
func (p *page) preBowled(t *league.Table, m *league.Match, who series.BowlerID, date string, games []unsent) (record.Change, error) {
	day, err := series.ParseDate(date)
	if err != nil {
		return record.Change{}, err
	}
	s, before, err := stored.Open(p.Library, t, m, series.ByTotal)
	if err != nil {
		return record.Change{}, err
	}
	typed := false
	for i, game := range games {
		total, err := series.ParseOptional(game.text())
		if err == nil && total.Set { // a blank leaves a game that was kept earlier
			typed = true
			s, err = t.PreBowl(s, who, i, total.N, day)
		}
		if err != nil {
			return record.Change{}, err
		}
	}
	if !typed {
		return record.Change{}, words.LeagueNeedsScore.Err()
	}
	return record.UpdateSeries(p.Library.Roster(), before, s), nil
}
