package event

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// finals is what a division asks for once its qualifying is over: a roll-off, the stepladder's scores, or nothing more.
func (p *page) finals(d *event.Division) []app.UI {
	var cards []app.UI
	if d.Champion != nil {
		cards = append(cards, ui.Div("card board event-champion",
			ui.Text("eyebrow", words.Dotted(words.EventChampion.String(), d.Name)), app.Elem("h2").Class("accent").Text(words.Person(d.Champion.Name))))
	}
	switch {
	case d.Reseeded && d.Champion == nil:
		cards = append(cards, ui.Div("notice", ui.Text("", words.Dotted(d.Name, words.EventReseeded.String()))))
	case !d.Final && (d.Begun || len(d.Awaited) <= mostNamed && len(d.Awaited) < len(d.Rows)):
		cards = append(cards, ui.Div("notice", ui.Text("", words.EventAwaited.With(someNames(d.Awaited)))))
	}
	if d.Tie != nil {
		cards = append(cards, p.tieCard(d))
	}
	var matches []app.UI
	for _, m := range d.Ladder {
		matches = append(matches, p.ladderMatch(m))
	}
	if matches != nil {
		cards = append(cards, ui.Card(words.Dotted(words.EventLadder.String(), d.Name), matches...))
	}
	return cards
}

const mostNamed = 3

// someNames lists the first few.
func someNames(rows []*event.Row) string {
	var names []string
	for _, row := range rows[:min(len(rows), mostNamed)] {
		names = append(names, words.Person(row.Name))
	}
	return strings.Join(names, ", ") + ui.When(len(rows) > mostNamed, "…")
}

func (p *page) tieCard(d *event.Division) app.UI {
	var choices []app.UI
	for _, row := range d.Tie {
		choices = append(choices, p.rollOffButton(row, func() event.Event { return p.event().WithRollOff(d.Tie, row.ID) }))
	}
	heading := words.EventTieForSeed.With(words.Digits(d.Tie[0].Place))
	if !d.TieForSeed {
		all := p.event()
		all.TiesGoOn, heading = true, words.EventTieForCut.String()
		choices = append(choices, p.button(words.EventTiesGoOn.String(), func() { p.act(all, words.EventTiesGoOn.String()) }).Class("quiet"))
	}
	return ui.Card(words.Dotted(heading, d.Name), ui.Text("", words.EventWhoWon.String()), ui.Div("row", choices...))
}

func (p *page) rollOffButton(winner *event.Row, decided func() event.Event) app.HTMLButton {
	name := words.Person(winner.Name)
	return p.button(name, func() { p.act(decided(), words.EventWonRollOff.With(name)) })
}

func (p *page) ladderMatch(m event.Match) app.UI {
	if m.Rows[1] == nil {
		return ui.Text("muted", words.EventAwaitsWinner.With(words.Person(m.Rows[0].Name)))
	}
	parts := []app.UI{ui.Div("fields", p.ladderScore(m, 1), p.ladderScore(m, 0))}
	if m.Tied && !m.Walkover {
		choice := func(side int) app.UI {
			return p.rollOffButton(m.Rows[side], func() event.Event { return p.event().WithLadderRollOff(m, side) }).Aria("pressed", m.Rows[side] == m.Winner)
		}
		parts = append(parts, ui.Text("", words.EventWhoWon.String()), ui.Div("fields", choice(1), choice(0)))
	}
	if m.Winner != nil {
		parts = append(parts, ui.Text("accent", star+words.Dotted(words.Person(m.Winner.Name), ladderResult(m))))
	}
	if m.Winner == nil && !m.Tied || m.Sheet != "" {
		parts = append(parts, p.button(words.EventScoreOnSheet.String(), func() { p.bowl(m) }))
	}
	return ui.Div("stack event-match", parts...).Role("group").
		Aria("label", words.LeagueVersus.With(words.Person(m.Rows[1].Name), words.Person(m.Rows[0].Name)))
}

// ladderResult returns a decided match's scores with handicap, the winner's first.
func ladderResult(m event.Match) string {
	if m.Walkover {
		return words.EventWalkover.String()
	}
	first, second := m.Scores[0].Total().N, m.Scores[1].Total().N
	return words.WeeklyPair.With(words.Digits(max(first, second)), words.Digits(min(first, second)))
}

func (p *page) ladderScore(m event.Match, side int) app.UI {
	row, opponent := m.Rows[side], m.Rows[1-side].ID
	e := p.event()
	label := words.Dotted(words.Person(row.Name), ui.When(e.Terms.Handicapped, words.GridHcp.With(e.Handicap(row.Entrant).String())))
	pins := series.Optional{N: m.Scores[side].Scratch, Set: m.Scores[side].State == event.Bowled}
	return p.field(string(row.ID+opponent), label, pins.String(), func(e *event.Event, text string) error {
		game := e.Entrant(row.ID).Ladder[opponent]
		err := setOptional(&game.Score, text)
		*e = e.WithLadderGame(m, side, game)
		return err
	}).Number()
}

func ladderKey(sheet series.ID) store.Key { return store.Key("event-sheet " + sheet) }

// LadderLink leads from a sheet back to the stepladder that opened it. It is nil for any other series.
func LadderLink(library *store.Library, sheet series.ID) app.UI {
	if id := event.ID(library.Preference(ladderKey(sheet))); id != "" {
		return ui.Link("button primary", address{event: id}.href(), words.EventLadder.String())
	}
	return nil
}

// bowl puts a match on the scoring screen: its own sheet, or a new one if that is gone.
func (p *page) bowl(m event.Match) {
	fresh := p.event().LadderSheet(m, device.Now().Now)
	p.work(func() error {
		s, err := p.Library.Load(m.Sheet)
		if err != nil || s.Deleted != 0 {
			s = fresh
			_, err = p.Library.Apply(store.Step{Change: record.Create(s).And(record.Learn(p.Library.Roster(), series.Series{}, s))})
		}
		if err == nil {
			err = p.Library.Show(s.ID)
		}
		if err == nil {
			p.later(func() {
				p.fail(p.edit(p.event().WithLadderSheet(m, s.ID)))
				p.Library.SetPreference(ladderKey(s.ID), string(p.at.event))
				ui.ToSheet.Show(p.ctx)
			})
		}
		return err
	})
}
