package sheet

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pinfall/app/internal/files/dates"
	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/score/series"
)

// section is a header and the rows below it, as far as the next header.
type section struct {
	above  table.Row   // the row before the header, which may label groups of its columns
	titles []table.Row // all the rows before the first header
	header table.Row   // has no cells in a Grid
	rows   []table.Row
	bowler string // whose games they all are, if a title says
}

// sections parts a table at its headers, as a sheet may have one for each season or week.
func sections(t table.Table, chosen reading.Ranges) []section {
	first := headerAbove(t.Rows, chosen)
	// Pinfall's own rows can hold any words, so in its CSV only the same header is another.
	isOwn := first.index >= 0 && strings.HasPrefix(strings.Join(t.Rows[first.index].Cells, ","), export.HeaderOfVersion1)
	var all []section
	for i := max(first.index, 0); i < len(t.Rows); i++ {
		switch row := t.Rows[i]; {
		case i == first.index, len(all) > 0 && (!isOwn || row.Cell(0) == all[0].header.Cell(0)) && isLaterHeader(row):
			s := section{header: row, rows: t.Rows[i+1 : i+1]}
			if i > 0 {
				s.above = t.Rows[i-1]
			}
			if i == first.index {
				s.titles = t.Rows[:i]
			}
			all = append(all, s)
		case len(all) == 0:
			all = append(all, section{rows: t.Rows[i : i+1]})
		default:
			last := &all[len(all)-1]
			last.rows = last.rows[:len(last.rows)+1]
		}
	}
	var parted []section
	for _, s := range all {
		for _, beside := range s.sideBySide() {
			parted = append(parted, beside.byTitles()...)
		}
	}
	return parted
}

// byTitles parts a table of dates whose rows begin with a name in a row of its own, at each such row.
func (s section) byTitles() []section {
	isTitle := func(row table.Row) bool {
		return len(row.Cells)-emptyCells(row) == 1 && mayBeBowler(strings.Join(row.Cells, ""))
	}
	heads := func(m reading.Meaning) bool {
		return slices.ContainsFunc(s.header.Cells, func(cell string) bool { return headingOf(cell).meaning == m })
	}
	if len(s.rows) == 0 || !isTitle(s.rows[0]) || !heads(reading.Date) || heads(reading.Bowler) {
		return []section{s}
	}
	var parts []section
	for _, row := range s.rows {
		if isTitle(row) {
			parts = append(parts, section{above: row, header: s.header})
		} else {
			parts[len(parts)-1].rows = append(parts[len(parts)-1].rows, row)
		}
	}
	return parts
}

// sideBySide parts tables that share their rows, each beginning with its own column of dates.
func (s section) sideBySide() []section {
	var starts []int
	for i, cell := range s.header.Cells {
		if len(starts) > 0 && cell == s.header.Cells[starts[0]] || len(starts) == 0 && headingOf(cell).meaning == reading.Date {
			starts = append(starts, i)
		}
	}
	// Columns before the first date, such as a name, would belong to every table.
	if len(starts) < 2 || len(starts) > mostTables || !written.IsEmpty(s.header.Cells[:starts[0]]) {
		return []section{s}
	}
	var parts []section
	for i, from := range starts {
		to := table.MaxColumns
		if i+1 < len(starts) {
			to = starts[i+1]
		}
		part := section{above: within(s.above, from, to), header: within(s.header, from, to)}
		if _, namesScores := survey(part.header.Cells); !namesScores {
			return []section{s}
		}
		for _, row := range s.rows {
			if row = within(row, from, to); len(row.Cells) > 0 {
				part.rows = append(part.rows, row)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// within blanks the cells outside some columns. The others keep their places, and so their letters.
func within(row table.Row, from, to int) table.Row {
	row.Cells = slices.Clone(row.Cells[:min(to, len(row.Cells))])
	clear(row.Cells[:min(from, len(row.Cells))])
	for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1] == "" {
		row.Cells = row.Cells[:len(row.Cells)-1]
	}
	return row
}

func isLaterHeader(row table.Row) bool {
	// This is asked of every row, and spares nearly all of them the survey.
	if slices.ContainsFunc(row.Cells, func(cell string) bool { return startsWithDate(cell) || written.IsScore(cell) }) {
		return false
	}
	known, namesScores := survey(row.Cells)
	return namesScores && known > 1 && 2*known >= len(row.Cells)-emptyCells(row) && !slices.ContainsFunc(row.Cells, dates.Is)
}

// startsWithDate reports a cell that begins like 9/14/26 or 46279, as no heading does.
func startsWithDate(cell string) bool {
	start := cell[:len(cell)-len(strings.TrimLeft(cell, "0123456789/.-"))]
	return len(start) >= len("1/2/3")
}

func emptyCells(row table.Row) int {
	n := 0
	for _, cell := range row.Cells {
		if cell == "" {
			n++
		}
	}
	return n
}

// key is the same for any header with these headings, or for any table of this width that has none.
func (s section) key() string {
	if s.header.Cells == nil && len(s.rows) > 0 {
		return strconv.Itoa(s.rows[0].Width)
	}
	return string(series.DerivedID([]byte(written.Fold(strings.Join(s.header.Cells, "\n")))))
}
