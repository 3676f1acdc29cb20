package check

import (
	"slices"

	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
)

// block is a run of rows with numbers, which a header, a title or a gap parts from the others.
type block struct {
	*Table
	index int // of its table
	rows  []Row
	title *Row // the last row of words above it, if any
}

func blocksOf(tables []Table) []block {
	var all []block
	for i := range tables {
		t, gaps := &tables[i], 0
		for j := 1; j < len(t.Rows); j++ {
			gaps += min(t.Rows[j].Number-t.Rows[j-1].Number-1, 1)
		}
		spaced := gaps >= len(t.Rows)-1 // some programs leave a line between any two
		b := block{Table: t, index: i, rows: make([]Row, 0, len(t.Rows))}
		for j, r := range t.Rows {
			if r.PartOf != nil && len(r.Games) == 0 {
				continue
			}
			hasNumbers := len(r.Games) > 0 || t.hasNumbers(r)
			afterGap := j > 0 && !spaced && r.Number > t.Rows[j-1].Number+1
			if len(b.rows) > 0 && (afterGap || !hasNumbers) {
				room := b.rows[len(b.rows):]
				b.rows = slices.Clip(b.rows)
				all, b = append(all, b), block{Table: t, index: i, rows: room}
			}
			switch {
			case !hasNumbers:
				b.title = &t.Rows[j]
			case r.Outcome != LeftOut:
				b.rows = append(b.rows, r)
			}
		}
		if len(b.rows) > 0 {
			all = append(all, b)
		}
	}
	return all
}

func (t *Table) hasNumbers(r Row) bool {
	for i, c := range t.Columns {
		if c.IsTotal && written.IsNumber(r.Cell(i)) {
			return true
		}
	}
	return false
}

// Findings sort a sheet's rows.
type Findings struct {
	Strays []Finding // surely no games of their own
	Doubts []Finding // perhaps none
	Kept   []Row     // all with games but the strays
}

func (f *Findings) stray(b block, r Row, reason reading.Text) {
	f.Strays = append(f.Strays, Finding{b.index, r.Where, reason})
}

func (f *Findings) doubt(b block, r Row, reason reading.Text) {
	if !r.Vouched && r.Outcome == Taken {
		f.Doubts = append(f.Doubts, Finding{b.index, r.Where, reason})
	}
}

// Rows checks a sheet's rows against each other, and against earlier ones of the same file.
func Rows(tables []Table, earlier []Row) Findings {
	const mostEarlier = 5000 // so that many sheets do not take quadratic time
	for i := range tables {
		tables[i].prepare()
	}
	var f Findings
	seen := &seenGames{totals: map[night]*pool{}, steps: map[rowKey][]int{}}
	unseen := earlier[max(0, len(earlier)-mostEarlier):] // added only if a block follows, as most sheets have just one
	var first *model
	sums := map[string][]Finding{}
	for _, b := range blocksOf(tables) {
		if first != nil && b.isNoBowling() {
			for _, r := range b.rows {
				f.stray(b, r, reading.Say(words.FilesBlockNotGames))
			}
			continue
		}
		b.rows = f.withoutFigures(b, sums)
		if len(b.rows) == 0 {
			continue
		}
		if first == nil {
			first = &model{b.rows[0].Where, b.Key, b.shape(), median(b.scores())}
		}
		seen.add(unseen)
		unlike := b.unlike(first, seen)
		b.rows = f.withoutRepeats(b, seen, unlike != "")
		for _, r := range b.rows {
			switch scores, hint := r.scores, b.summaryHint(r); {
			case unlike != "":
				f.doubt(b, r, reading.Say(unlike))
			case hint != "":
				f.doubt(b, r, reading.Say(words.FilesRowMayBeSum, reading.Quote(hint)))
			case first.dated && r.Day == "" && r.Games[0].Week == 0 && !b.ByBall && (len(r.Games) < first.games || r.Problem != nil):
				f.doubt(b, r, reading.Say(words.FilesBlockUnlike))
			case !b.ByBall && len(scores) > 1 && slices.Max(scores) < written.LowestScore && first.score > 3*slices.Max(scores):
				f.doubt(b, r, reading.Say(words.FilesRowTooLow))
			}
		}
		unseen, f.Kept = b.rows, append(f.Kept, b.rows...)
	}
	f.settleSums(sums)
	f.Strays, f.Doubts = withAllParts(tables, f.Strays), withAllParts(tables, f.Doubts)
	return f
}

// withAllParts adds the other rows of each game that has one for each frame or ball. They need no reason of their own.
func withAllParts(tables []Table, found []Finding) []Finding {
	isFound, games := map[reading.Place]bool{}, map[*gather.Game]bool{}
	for _, f := range found {
		isFound[f.Where] = true
	}
	for i, t := range tables {
		for _, r := range t.Rows {
			if games[r.PartOf] {
				found = append(found, Finding{Table: i, Where: r.Where})
			} else if r.PartOf != nil && isFound[r.Where] {
				games[r.PartOf] = true
			}
		}
	}
	return found
}

func (b block) scores() []int {
	const enough = 200
	return scoresIn(b.rows[:min(len(b.rows), enough)])
}

// isNoBowling reports a block of differences, averages or sums, of which some could pass for games.
func (b block) isNoBowling() bool {
	numbers, impossible, low, negative := 0, 0, 0, false
	for _, r := range b.rows {
		for i, c := range b.Columns {
			n, whole := r.number(i)
			if !c.IsTotal || r.Outcome == Summary || !written.IsNumber(r.Cell(i)) || whole && n == 0 {
				continue
			}
			numbers, negative = numbers+1, negative || n < 0
			if !whole {
				impossible++
			} else if n < written.LowestScore {
				low++
			}
		}
		if totals := b.totals(r); r.Outcome != Summary && !b.addsUpRowsAbove(r) {
			impossible += count(totals, func(n int) bool { return n > b.Perfect })
		}
	}
	return !b.ByBall && numbers > 1 && (3*impossible > 2*numbers || negative && 2*low > numbers)
}

// addsUpRowsAbove reports a row that may be a team's, as it is higher in each game than the block's first.
func (b block) addsUpRowsAbove(r Row) bool {
	top, totals := b.totals(b.rows[0]), b.totals(r)
	return len(totals) > 1 && slices.Max(top) <= b.Perfect && slices.Min(totals) > slices.Max(top)
}
