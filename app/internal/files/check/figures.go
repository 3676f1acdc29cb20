package check

import (
	"cmp"
	"maps"
	"slices"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// lastRows is how many rows of figures may end a block.
const lastRows = 5

// withoutFigures returns a block's rows with games, less those that only sum up the rows above them, whatever their label.
// A row that has a bowler's name and may be a sum by chance is noted in sums, by that name.
func (f *Findings) withoutFigures(b block, sums map[string][]Finding) []Row {
	kept := make([]Row, 0, len(b.rows))
	labels := map[string]bool{}
	var above, withSummaries [][]int
	for i, r := range b.rows {
		totals := b.totals(r)
		if r.Outcome == Summary || b.ByBall || len(totals) == 0 {
			withSummaries = append(withSummaries, totals) // a team's total may include its handicap
			if len(r.Games) > 0 {
				kept = append(kept, r)
			}
			continue
		}
		label, hasOwner := b.labelOf(r)
		summary := reading.Say(words.FilesRowSumsUp)
		filled := count(totals, func(n int) bool { return n > 0 })
		isSum := filled > 1 && (addsUpLast(totals, above) || addsUpLast(totals, withSummaries))
		isLast := i >= len(b.rows)-lastRows
		switch {
		case isSum && (!hasOwner || slices.Max(totals) > b.Perfect),
			isLast && !hasOwner && filled*len(above) > 2 && isEach(totals, above, isFigureOf):
			f.stray(b, r, summary)
			continue
		case filled > 0 && slices.Max(totals) < written.LowestScore && slices.Min(totals) < 0:
			f.stray(b, r, reading.Say(words.FilesBlockNotGames))
			continue
		case isSum && !r.Vouched:
			sums[label] = append(sums[label], Finding{b.index, r.Where, summary})
		case isLast && !labels[label] && filled > 1 && len(above) > 1 && isEach(totals, above, isMean) && !slices.Equal(totals, above[0]):
			f.doubt(b, r, reading.Say(words.FilesRowMayBeSum, reading.Quote(label)))
		}
		labels[label] = true
		if !isSum {
			above, withSummaries = append(above, totals), append(withSummaries, totals)
		}
		if len(r.Games) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// labelOf returns a row's bowler, or else its first cell. It reports whether the row says whose or which night's it is, as the table's first does.
func (b block) labelOf(r Row) (label string, hasOwner bool) {
	label, hasOwner = r.Cells[slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" })], true
	for _, meanings := range [][]reading.Meaning{{reading.Bowler, reading.FirstName}, {reading.Date, reading.Week}} {
		if i := slices.IndexFunc(b.Columns, func(c Column) bool { return slices.Contains(meanings, c.Meaning) }); i >= 0 {
			isTeam := len(r.Games) > 0 && r.Games[0].TeamName != "" && r.Games[0].TeamName == r.Games[0].Name
			carriesOn := len(r.Games) == 1 && r.Games[0].Number > 0 // a numbered game under a name or date that is written once
			return cmp.Or(r.Cell(i), label), r.Cell(i) != "" && !isTeam || carriesOn || len(r.Games) == 1 && r.Day != "" && !b.isLastRow(r)
		}
	}
	return label, hasOwner
}

func (b block) isLastRow(r Row) bool { return r.Number == b.rows[len(b.rows)-1].Number }

// addsUpLast reports totals that are each the sum of those in the last few rows.
func addsUpLast(totals []int, above [][]int) bool {
	sums := make([]int, len(totals))
	for back := 1; back <= min(len(above), series.MaxBowlers); back++ {
		for i, n := range above[len(above)-back] {
			sums[i] += n
		}
		if back > 1 && slices.Equal(sums, totals) {
			return true
		}
	}
	return false
}

// isEach reports totals that are each a figure of the column above them.
func isEach(totals []int, above [][]int, isFigure func(int, []int) bool) bool {
	for i, n := range totals {
		var column []int
		for _, row := range above {
			if row[i] > 0 {
				column = append(column, row[i])
			}
		}
		if n > 0 && (len(column) == 0 || !isFigure(n, column)) {
			return false
		}
	}
	return true
}

// settleSums takes a name that is a sum more than once for a team's. Once may be chance.
func (f *Findings) settleSums(sums map[string][]Finding) {
	for _, label := range slices.Sorted(maps.Keys(sums)) {
		rows := sums[label]
		if len(rows) > 1 {
			f.Strays = append(f.Strays, rows...)
			continue
		}
		rows[0].Reason = reading.Say(words.FilesRowMayBeSum, reading.Quote(label))
		f.Doubts = append(f.Doubts, rows[0])
	}
}

// summaryHint returns a name with a word such as "total" in it, or an unread cell that is only such a word, unlike the block's first row.
func (b block) summaryHint(r Row) string {
	for i, c := range b.Columns {
		cell := r.Cell(i)
		labelsNext := i+1 < len(b.Columns) && b.Columns[i+1].Meaning == reading.Ignored && r.Cell(i+1) != ""
		if c.Meaning == reading.Bowler && written.HintsAtSum(cell) ||
			(c.Meaning == reading.Ignored || c.Meaning == reading.Kind) && cell != b.rows[0].Cell(i) && written.IsSummary(cell, true) && !labelsNext {
			return cell
		}
	}
	return ""
}
