package transfer

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

// question asks what only the file's owner can say.
func (p *Page) question(q *reading.Question) app.UI {
	card := func(title, text words.Phrase, choices ...app.UI) app.UI {
		return headed(title.String(), append([]app.UI{p.incoming.fileName(), app.P().Text(text.With(q.Cell, q.Where.String()))}, choices...)...)
	}
	choice := func(label string, change func(*reading.Answers)) app.HTMLButton {
		return p.button(label, func() { p.answer(change) })
	}
	switch q.Topic {
	case reading.AskOrder:
		return card(words.ImportAskOrder, words.ImportWhichDay,
			choice(words.ImportMonthFirst.With(words.ShortDay(q.MonthFirst)), func(a *reading.Answers) { a.Order = reading.MonthFirst }),
			choice(words.ImportDayFirst.With(words.ShortDay(q.DayFirst)), func(a *reading.Answers) { a.Order = reading.DayFirst }),
		)
	case reading.AskYear:
		return card(words.ImportAskYear, words.ImportWhichYear, p.yearField(q.Year),
			choice(words.ImportUseYear.String(), func(a *reading.Answers) { a.Year = cmp.Or(p.incoming.year, q.Year) }).Class("primary"),
			choice(words.ImportNoYear.String(), func(a *reading.Answers) { a.Year = reading.NoYear }),
		)
	case reading.AskNumbers:
		return card(words.ImportAskNumbers, words.ImportWhichNumber,
			choice(words.ImportTotals.String(), func(a *reading.Answers) { a.Numbers = reading.Totals }),
			choice(words.ImportFrames.String(), func(a *reading.Answers) { a.Numbers = reading.Frames }),
		)
	case reading.AskLast:
		return card(words.ImportAskLast, words.ImportWhichNumber,
			choice(words.ImportLastIsGame.String(), func(a *reading.Answers) { a.Last = reading.LastIsGame }),
			choice(words.ImportLastIsAverage.String(), func(a *reading.Answers) { a.Last = reading.LastIsAverage }),
		)
	}
	var choices []app.UI
	for _, s := range p.incoming.file.Sheets {
		if s.Games > 0 {
			choices = append(choices, choice(sheetLabel(s), func(a *reading.Answers) { a.Sheets = []string{s.Name} }))
		}
	}
	all := choice(words.ImportAllSheets.String(), func(a *reading.Answers) { a.Sheets = []string{reading.AllSheets} })
	return card(words.ImportAskSheets, words.ImportWhichSheet, append(choices, all)...)
}

func (p *Page) yearField(likeliest int) app.UI {
	const yearsBack = 70
	now := p.incoming.answers.Today.Year
	var options []ui.Option
	for year := now; year >= now-yearsBack; year-- {
		options = append(options, ui.Option{Value: strconv.Itoa(year), Label: words.Digits(year)})
	}
	return ui.Field{ID: "year", Label: words.ImportYear.String(), Value: strconv.Itoa(cmp.Or(p.incoming.year, likeliest)), OnChange: func(value string) {
		p.incoming.year, _ = strconv.Atoi(value) // it is one of the options
	}}.Select(options...)
}

func sheetLabel(s reading.Sheet) string { return words.Dotted(s.Name, words.Games.Count(s.Games)) }

// sheetsCard turns each of a workbook's sheets on or off.
func (p *Page) sheetsCard() app.UI {
	sheets := p.incoming.file.Sheets
	if len(sheets) < 2 {
		sheets = nil
	}
	return p.card(list{id: "sheets", title: words.ImportSheets.String(), length: len(sheets), item: func(i int) app.UI {
		return app.Elem("li").Body(ui.Field{ID: "sheet-" + strconv.Itoa(i), Label: sheetLabel(sheets[i]), OnChange: func(string) {
			now := slices.Clone(p.incoming.file.Sheets)
			now[i].Chosen = !now[i].Chosen
			p.answer(func(a *reading.Answers) {
				a.Sheets = nil
				for _, s := range now {
					if s.Chosen {
						a.Sheets = append(a.Sheets, s.Name)
					}
				}
			})
		}}.Switch(sheets[i].Chosen))
	}})
}

// rulesField says which game was bowled, where the file does not.
func (p *Page) rulesField() app.UI {
	file := p.incoming.file
	namesRules := slices.ContainsFunc(file.Tables, func(t reading.Table) bool { return t.Has(reading.Rules) })
	if file.Kind > reading.Spreadsheet || namesRules || len(file.Series)+len(file.Skipped) == 0 && file.Question == nil {
		return app.Div()
	}
	return ui.Field{ID: "rules", Label: words.ImportRules.String(), Value: p.incoming.answers.Rules.String(), OnChange: func(value string) {
		p.answer(func(a *reading.Answers) { _ = a.Rules.UnmarshalText([]byte(value)) }) // it is one of the options
	}}.Select(ui.RulesOptions()...)
}

// usualEncoding is how a spreadsheet program in the app's language saves CSV.
func usualEncoding() reading.Encoding {
	switch words.InUse() {
	case "ja":
		return reading.Japanese
	case "ko":
		return reading.Korean
	}
	return reading.Western
}

// encodingField says how text is encoded, where the file does not.
func (p *Page) encodingField() app.UI {
	if !p.incoming.file.Legacy {
		return app.Div()
	}
	value := strconv.Itoa(int(p.incoming.answers.Encoding))
	return ui.Field{ID: "encoding", Label: words.ImportEncoding.String(), Value: value, OnChange: func(value string) {
		chosen, _ := strconv.Atoi(value) // it is one of the options
		p.answer(func(a *reading.Answers) { a.Encoding = reading.Encoding(chosen) })
	}}.Select(numbered(words.ImportWestern, words.ImportJapanese, words.ImportKorean)...)
}
