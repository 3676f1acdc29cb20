package sheet

import (
	"slices"
	"strings"

	"example.com/pinfall/app/internal/files/dates"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/score/series"
)

// The first header is looked for only this far down.
const (
	headRows  = 100
	headBytes = 64 << 10
)

// highestSeries bounds the numbers in a row of scores.
const highestSeries = 3 * written.HighestScore

// Likeness is how much some rows look like a table of scores.
type Likeness uint8

// The degrees of likeness.
const (
	NoTable      Likeness = iota
	Grid                  // rows of one width, with no header
	Headed                // a row of words above a row with numbers
	NamesScores           // a header that names a column of scores, or is a summary's
	likenessStep = 10_000 // more than a header has columns
)

// Split returns delimited text as a table, under the separator that makes it most like one.
func Split(text string, progress series.Progress) (table.Table, Likeness, error) {
	var (
		best      header
		separator byte
		t         table.Table
		budget    table.Budget
	)
	for _, candidate := range []byte(table.Separators) {
		var head table.Table
		for row := range table.Rows(text[:min(len(text), headBytes)], candidate) {
			if row.Number > headRows || budget.Add(&head, row) != nil {
				break
			}
		}
		if h := findHeader(head.Rows); h.weight() > best.weight() {
			best, separator = h, candidate
		}
	}
	if best.likeness == NoTable {
		return t, NoTable, nil
	}
	budget = table.Budget{}
	for row := range table.Rows(text, separator) {
		if err := budget.Add(&t, row); err != nil {
			return table.Table{}, best.likeness, err
		}
		progress.Report(row.End, len(text))
	}
	return t, best.likeness, nil
}

// header is a table's first row of headings.
type header struct {
	index    int // among the table's rows; -1 for a Grid
	likeness Likeness
	known    int // how many of its columns are recognised
}

func (h header) weight() int { return int(h.likeness)*likenessStep + h.known }

func findHeader(rows []table.Row) header {
	rows = rows[:min(len(rows), headRows)]
	best := header{index: -1}
	for i, row := range rows {
		var below table.Row
		if at := slices.IndexFunc(rows[i+1:], func(r table.Row) bool { return !written.IsEmpty(r.Cells) }); at >= 0 {
			below = rows[i+1+at]
		}
		known, namesScores := survey(row.Cells)
		switch {
		case namesScores && known > 1:
			return header{i, NamesScores, known}
		// One word, such as "Score", may as well be a title: a number must follow it.
		case namesScores && best.likeness < NamesScores && slices.ContainsFunc(below.Cells, written.IsNumber) && len(below.Cells) <= row.Width,
			namesScores && best.likeness < NamesScores && row.Width > 1 && len(below.Cells) == row.Width:
			best = header{i, NamesScores, known}
		case best.likeness < Headed && (headsNumbers(row, below) || len(below.Cells) == 1 && i+2 < len(rows) && headsNumbers(row, rows[i+2])):
			best = header{i, Headed, known + len(row.Cells)}
		}
	}
	if best.likeness == NoTable && len(rows) > 1 {
		last := rows[len(rows)-1]
		if last.Width > 1 && last.Width == rows[len(rows)-2].Width && slices.ContainsFunc(last.Cells, written.IsNumber) {
			return header{-1, Grid, last.Width}
		}
	}
	return best
}

// survey counts the headings in a row, and reports whether they are those of scores or of a summary.
func survey(cells []string) (known int, namesScores bool) {
	var bare [frameColumns + 1]bool // headings that are only a number
	for _, cell := range cells {
		if n, ok := written.Whole(cell); ok && 0 <= n && n <= highestSeries {
			if n == 0 || n > frameColumns || bare[n] {
				return 0, false // a row of scores or balls, such as "Total,520"
			}
			bare[n] = true
		}
	}
	count := map[reading.Meaning]int{}
	summaries := 0
	for _, cell := range cells {
		h := headingOf(table.Unguard(cell))
		if written.IsOneOf(h.shape, written.CountWords+" "+statWords) {
			summaries++
		} else if h.meaning != reading.Ignored {
			known++
			count[h.meaning]++
		}
	}
	gamesByNumber := bare[1] && bare[2] && count[reading.Date]+count[reading.Bowler] > 0
	return known + summaries, count[reading.Score]+count[reading.Game]+count[reading.Marks] > 0 || gamesByNumber ||
		max(count[reading.Frame], count[reading.Running], count[reading.Ball]/2, count[reading.Leave]/2) >= 10 ||
		count[reading.FrameNumber] > 0 && count[reading.Ball] > 0 || summaries > 0 && summaries+count[reading.Average] > 1
}

// headsNumbers reports a row of several words or dates above one with a number.
func headsNumbers(row, below table.Row) bool {
	if len(below.Cells) < 2 || len(below.Cells) > row.Width || !slices.ContainsFunc(below.Cells, written.IsNumber) {
		return false
	}
	filled := 0
	for _, cell := range row.Cells {
		switch {
		case cell == "":
		case written.IsText(cell) && !strings.Contains(cell, ":") && !wholeGame(cell, 0).Complete(), dates.Is(cell):
			filled++
		default:
			return false
		}
	}
	return filled > 1
}
