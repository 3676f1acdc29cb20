package handout

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

// The most lines for each size of print. The first fit one page of A4 or Letter, and the others two.
const (
	roomyLines = 105
	closeLines = 290
	denseLines = 520
)

// UI draws the sheet, for the screen and for print.
func (s *Sheet) UI() app.UI {
	if s.lines() > roomyLines {
		return &longSheet{Sheet: s}
	}
	return s.drawn()
}

// longSheet says that it is on its way, as go-app takes seconds over thousands of cells.
type longSheet struct {
	app.Compo

	Sheet *Sheet

	announced bool
}

// OnMount implements [app.Mounter].
func (l *longSheet) OnMount(ctx app.Context) {
	device.AfterPaint(ctx, func(app.Context) { l.announced = true })
}

// Render implements [app.Composer].
func (l *longSheet) Render() app.UI {
	if !l.announced {
		return ui.Empty(words.WeeklyOpening.String())
	}
	return l.Sheet.drawn()
}

func (s *Sheet) drawn() app.UI {
	tables := make([]app.UI, len(s.Tables))
	for i := range s.Tables {
		tables[i] = s.Tables[i].ui()
	}
	size := []string{"form"}
	if lines := s.lines(); !s.Form {
		size = []string{ui.When(lines > roomyLines, "close"), ui.When(lines > closeLines, "dense"), ui.When(lines > denseLines, "densest")}
	}
	return app.Elem("article").Class("weekly card").Class(size...).Body(
		app.Elem("header").Body(app.Elem("h2").Attr("dir", "auto").Text(s.Title), app.P().Class("muted").Text(s.Subtitle)),
		app.Div().Class("weekly-columns").Body(tables...),
	)
}

func (c Column) class() string {
	return ui.When(c.Name, "name") + ui.When(c.Detail && !c.Name, "detail")
}

func (t *Table) ui() app.UI {
	head := make([]app.UI, len(t.Columns))
	for i, c := range t.Columns {
		head[i] = app.Th().Scope("col").Class(c.class()).Text(c.Title)
	}
	name := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name })
	rows := make([]app.UI, len(t.Rows))
	for i, r := range t.Rows {
		cells := make([]app.UI, len(r.Cells))
		for j, text := range r.Cells {
			cell := app.Td().Class(t.Columns[j].class()).Text(text)
			if j == name {
				cell.Attr("data-details", t.details(r))
			}
			cells[j] = cell
		}
		rows[i] = app.Elem("tr").Class(ui.When(r.Joined, "joined"), ui.When(r.Divided, "divided")).Body(cells...)
	}
	return app.Div().Class("weekly-block").Body(
		app.If(t.Heading != "", func() app.UI { return app.Elem("h3").Text(t.Heading) }),
		app.Elem("table").Body(app.Elem("thead").Body(app.Elem("tr").Body(head...)), app.Elem("tbody").Body(rows...)),
		app.If(t.Footer != "", func() app.UI { return app.P().Class("weekly-footer").Text(t.Footer) }),
	)
}
