package transfer

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

func (p *Page) preview() []app.UI {
	in := p.incoming
	title, buttons := words.ImportNothingNew, []app.UI{p.button(words.ImportDone.String(), p.close).Class("primary")}
	switch _, unsettled := in.plan.Unsettled(); {
	case in.league.err != nil, unsettled:
		title, buttons = words.ImportPreview, []app.UI{p.cancel()}
	case !in.plan.Changes() && len(in.people) == 0 && len(in.plan.Differences)+len(in.plan.Redated)+len(in.plan.Amended)+len(in.plan.Missing) > 0:
		title = words.ImportPreview
	case in.plan.Changes() || len(in.people) > 0 && !in.plan.Roster.Equal(in.roster):
		title, buttons = words.ImportPreview, []app.UI{p.cancel(), p.button(in.action(), p.store).Class("primary")}
	}
	updated, about := words.ImportGaining, words.Phrase("")
	if in.file.Kind == reading.Backup {
		updated, about = words.ImportNewer, words.ImportNewerAbout
	}
	return []app.UI{
		headed(title.String(), in.fileName(), in.news(), in.figures(), in.ignored(), app.Div().Class("fields").Body(p.whoIsMe(), p.rulesField(), p.encodingField()), p.leagueFields()),
		p.doubts(),
		p.differences(),
		p.missing(),
		p.differing(),
		p.deleted(),
		p.gridCards(),
		p.remarks("warnings", words.ImportWarnings, in.file.Warnings, in.file.MoreWarnings),
		p.skipped(),
		p.sheetsCard(),
		p.columnCards(),
		p.peopleCard(),
		p.seriesCard("binned", words.ImportBinned, words.ImportBinnedAbout, in.plan.Binned),
		p.seriesCard("updated", updated, about, in.plan.Updated),
		p.seriesCard("added", words.ImportNewSeries, "", in.plan.SurelyAdded()),
		p.actions(buttons...),
	}
}

// news names the leagues and events that a backup changes, and the people that it joins.
func (in *incoming) news() app.UI {
	var lines []app.UI
	say := func(text string) { lines = append(lines, app.P().Attr("dir", "auto").Text(text)) }
	for _, d := range in.plan.Documents {
		if in.league.on || d.Kind == series.DrillDocument {
			continue
		}
		if r, err := record.OfDocument(d); err == nil && r.Live() {
			say(words.RecordTitle(r))
		}
	}
	for _, pair := range in.plan.United {
		say(words.JoinDone.With(words.Person(pair[0].Name), words.Person(pair[1].Name)))
	}
	return app.Div().Body(lines...)
}

func (in *incoming) figures() app.UI {
	figure := func(label words.Phrase, n int) app.UI {
		return app.Div().Class("figure").Role("group").Aria("label", label.String()).
			Body(app.Elem("strong").Class("numerals").Text(words.Number(n)), app.Span().Text(label.String()))
	}
	if in.plan.Found == 0 && len(in.plan.Documents) > 0 { // an event's file has its scores in the event
		return app.Div()
	}
	return app.Div().Class("figures").Body(
		figure(words.ImportFound, in.plan.Found), figure(words.ImportHere, in.plan.Here), figure(words.ImportSkipped, len(in.file.Skipped)+in.file.MoreSkipped),
	)
}

func (in *incoming) action() string {
	switch {
	case in.file.Kind == reading.Backup:
		return words.ImportRestore.String()
	case in.plan.New == 0:
		return words.ImportSave.String()
	}
	return words.ImportAdd.Count(in.plan.New)
}

// differing lists the records in which the file and this phone changed one thing in different ways.
func (p *Page) differing() app.UI {
	plan := &p.incoming.plan
	return p.card(list{id: "differing", title: words.ImportBoth.String(), note: words.ImportWillAsk.String(), length: len(plan.Differing), item: func(i int) app.UI {
		r := plan.Differing[i]
		return entry(cmp.Or(words.RecordTitle(r), words.PeopleHeading.String()), words.Difference(r, r.Differences()[0], plan.Roster, false).Question)
	}})
}

// deleted lists what the file holds but was deleted here, which comes back only when asked for.
func (p *Page) deleted() app.UI {
	in := p.incoming
	l := seriesList("deleted", words.ImportDeleted, "", in.plan.Deleted)
	if l.length+len(in.plan.DeletedDocuments) > 0 || in.revive {
		l.above = ui.Field{ID: "revive", Label: words.ImportRevive.String(), OnChange: func(value string) {
			p.decide(func(in *incoming) { in.revive = value == "true" })
		}}.Switch(in.revive)
	}
	return p.card(l)
}

func (p *Page) skipped() app.UI {
	return p.remarks("skipped", words.ImportWhatSkipped, p.incoming.file.Skipped, p.incoming.file.MoreSkipped)
}

func (p *Page) remarks(id string, title words.Phrase, all []reading.Remark, more int) app.UI {
	return p.card(list{id: id, title: title.String(), note: ui.When(more > 0, words.ImportMoreRemarks.Count(more)), length: len(all), item: func(i int) app.UI {
		return entry(words.Capital(all[i].Where.String()), sentence(all[i].Reason.String()))
	}})
}

func (p *Page) seriesCard(id string, title, note words.Phrase, all []series.Series) app.UI {
	return p.card(seriesList(id, title, note, all))
}

func seriesList(id string, title, note words.Phrase, all []series.Series) list {
	return list{id: id, title: title.String(), note: note.String(), length: len(all), item: func(i int) app.UI { return entry(heading(&all[i]), scores(&all[i])) }}
}

func heading(s *series.Series) string {
	when := words.Day(s.Date)
	if s.Date.IsZero() && s.Week > 0 {
		when = words.LeagueWeek.With(words.Digits(s.Week))
	}
	return words.Dotted(when, s.Event, s.Place)
}

// scores gives a line to each bowler of a series: "Ana: 172, 188".
func scores(s *series.Series) string {
	type row struct {
		key  series.LineKey // two bowlers may share a name
		name string
	}
	var rows []row
	totals := map[row][]string{}
	for _, g := range s.Games {
		for _, l := range g.Lines {
			if !l.Begun() && l.Entry != series.Absent {
				continue
			}
			r := row{l.Key(), words.Dotted(words.Name(*s, l.Key()), ui.When(g.Baker, words.Baker.String()))}
			if totals[r] == nil {
				rows = append(rows, r)
			}
			totals[r] = append(totals[r], words.LineScore(l))
		}
	}
	lines := make([]string, len(rows))
	for i, r := range rows {
		lines[i] = words.ImportScores.With(r.name, strings.Join(totals[r], ", "))
	}
	return strings.Join(lines, "\n")
}
