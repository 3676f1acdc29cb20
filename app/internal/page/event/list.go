package event

import (
	"slices"
	"sort"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
)

func (p *page) listScreen() []app.UI {
	events := slices.Clone(p.records.events)
	sort.SliceStable(events, func(i, j int) bool { return events[i].Created > events[j].Created })
	create := p.button(words.EventNew.String(), p.create).Class("wide primary")
	content := []app.UI{ui.Div("card board stack", app.Elem("h2").Text(words.EventInvitation.String()), ui.Text("", words.EventIntro.String()), create)}
	if len(events) > 0 {
		var items []app.UI
		for _, e := range events {
			about := words.Dotted(words.Day(e.Date), words.LeagueBowlerCount.Count(len(e.Entrants)))
			items = append(items, ui.Item(address{event: e.ID}.href(), title(e), about, ""))
		}
		content = []app.UI{ui.Div("card", ui.List(items)), create}
	}
	displays := []app.UI{ui.Item(address{openSeries, displayView, ""}.href(), words.EventOpenSeries.String(), "", "")}
	for i := range p.records.seasons {
		s := &p.records.seasons[i]
		content = append(content, p.leagueCard(s))
		displays = append(displays, ui.Item(address{event.ID(s.ID), displayView, ""}.href(), s.Name, words.LeagueStandings.String(), ""))
	}
	content = append(content, ui.Card(words.EventDisplay.String(), ui.List(displays)))
	for _, doc := range p.records.binned {
		restore := ui.Button(words.LeagueRestore.String()).OnClick(func(app.Context, app.Event) { p.restore(doc) }, app.EventScope(doc.ID, doc.Deleted))
		content = append(content, ui.Div("row", ui.Text("muted grow", words.LeagueInBin.With(words.RecordTitle(doc))), restore))
	}
	return content
}

// create opens a new tournament, or one that was made and left blank.
func (p *page) create() {
	e := event.New(device.Now())
	for _, earlier := range p.records.events {
		if earlier.Name == "" && len(earlier.Entrants) == 0 && !earlier.OnLeague() {
			e.ID = earlier.ID
		}
	}
	p.open(e, setUpView)
}

func (p *page) open(e event.Event, v view) {
	err := p.edit(e)
	if p.fail(err); err == nil {
		p.leave(address{e.ID, v, ""})
	}
}

// leagueCard leads to the side action of a league's week, which is tonight's unless another is chosen.
func (p *page) leagueCard(s *league.Season) app.UI {
	week := ui.Field{ID: "week-" + string(s.ID), Label: words.EventWeek.String()}
	week.Value = strconv.Itoa(max(1, p.records.table(s.ID).DueWeek(device.Now().Today)))
	week.OnChange = func(text string) { p.screen.weeks = map[string]string{week.ID: text} }
	if chosen := p.screen.weeks[week.ID]; chosen != "" {
		week.Value = chosen
	}
	number, _ := strconv.Atoi(week.Value) // it is one of the options
	return ui.Card(s.Name, week.Select(numbered(words.LeagueWeek, 1, len(s.Weeks))...),
		p.button(words.EventWeekSide.With(week.Value), func() { p.openWeek(s, number) }))
}

// openWeek takes the fees of the league's last side action.
func (p *page) openWeek(s *league.Season, week int) {
	last := event.New(device.Now())
	last.Created = 0
	for _, e := range p.records.events {
		if e.Match.League == s.ID && e.Created >= last.Created {
			last = e
		}
	}
	e := event.OnWeek(s, week, last.Side, device.Now().Now)
	if earlier := p.records.event(e.ID); earlier.ID != "" {
		e = earlier
	}
	p.open(e, sideView)
}

func (p *page) restore(doc *record.Record) {
	_, err := p.Library.Apply(store.Step{Change: record.Revive(doc.Key, doc.Deleted)})
	p.fail(err)
}

func (p *page) deleteButton() app.UI {
	return p.button(words.EventDelete.String(), func() {
		done := words.EventDeleted.With(title(p.event()))
		undo, err := p.Library.Apply(store.Step{Change: record.Delete(record.KeyOf(p.event()), device.Now().Now), Label: done})
		p.offerUndo(done, undo, err)
		p.leave(address{})
	}).Class("quiet")
}
