// Package check tests a reading of a table against the table itself. It knows no
// layout: it asks only whether every number has a use, the sums agree, the scores
// look like bowling, each game has one owner, and nothing is there twice.
package check

import (
	"cmp"
	"slices"

	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Table is a header and the rows below it, as they were read.
type Table struct {
	Key     string // as [reading.Table.Key]
	Columns []Column
	Sum     int  // the index of the column that the games were checked against, or -1
	Perfect int  // the highest score of a game
	ByBall  bool // it has columns of frames or balls
	Above   []table.Row
	Rows    []Row
}

// Column is what one column was taken for. A table has one for each index.
type Column struct {
	Name, Heading string
	Meaning       reading.Meaning
	Basis         reading.Basis
	IsGuess       bool // its heading says nothing that is known
	IsTotal       bool // each of its cells was read as the score of a game
}

// Row is what became of one row.
type Row struct {
	table.Row
	Where   reading.Place
	Outcome Outcome
	Games   []*gather.Game
	PartOf  *gather.Game // if it is one frame or ball. Only the first such row has the game among its Games.
	Day     string       // the date as written, wherever it came from
	Problem error        // why it, or one of its games, was skipped
	// Contradicts means that a total which it states is not that of its games.
	Contradicts bool
	BadDate     bool
	// Vouched means that the bowler has said that it holds games.
	Vouched bool

	bowler string // the first that it names
	// Of each finished game that was really bowled.
	scores  []int
	bowlers []string
}

// Outcome is what a row was taken for.
type Outcome uint8

// The outcomes.
const (
	NoGame Outcome = iota
	Taken
	DateTitle
	Summary // by its label
	LeftOut // by the bowler, or as a stray
)

// Ask returns the question that a reading raises, or nil. Its strays are to be left out first.
func Ask(tables []Table, doubts []Finding) error {
	for _, t := range byHeader(tables) {
		if err := t.uncalculated(); err != nil {
			return err
		}
		if len(t.taken) == 0 {
			continue
		}
		t.usual = median(scoresIn(t.taken))
		for _, ask := range []func() *reading.Question{t.unreadScores, t.unlikeBowling, t.sumsDisagree, t.otherOwners, t.flags, t.unreadDates} {
			if q := ask(); q != nil {
				return q
			}
		}
		doubts = append(doubts, t.unreadRows()...)
	}
	if len(doubts) == 0 {
		return nil
	}
	numbers := make([]int, len(doubts))
	for i, d := range doubts {
		numbers[i] = d.Where.Row
	}
	first := slices.MinFunc(doubts, func(a, b Finding) int { return a.Where.Row - b.Where.Row })
	doubt := reading.Say(words.FilesRemark, first.Where.Text(), first.Reason)
	return &reading.Question{Topic: reading.AskRows, Where: first.Where, Doubt: doubt, Rows: reading.RangesOf(numbers)}
}

// Finding is a row that may not be what it was taken for.
type Finding struct {
	Table  int // its index
	Where  reading.Place
	Reason reading.Text
}

// joined is all the tables of a sheet that have one header.
type joined struct {
	Table
	taken []Row // enough of the rows with games to judge a column by
	usual int   // the median of their scores
}

func byHeader(tables []Table) []*joined {
	const enough, mostCells = 1000, 50_000
	var all []*joined
	byKey := map[string]*joined{}
	for _, t := range tables {
		j := byKey[t.Key]
		if j == nil {
			j = &joined{Table: t}
			j.Rows, byKey[t.Key], all = slices.Clip(t.Rows), j, append(all, j)
		} else {
			j.Rows = append(j.Rows, t.Rows...)
		}
		for _, r := range t.Rows {
			if r.Outcome == Taken && len(r.Games) > 0 && len(j.taken) < min(enough, mostCells/len(t.Columns)) {
				j.taken = append(j.taken, r)
			}
		}
	}
	return all
}

// ask returns a question about some columns, whose names are the first value in its sentence.
func (t *joined) ask(columns []int, phrase words.Phrase, values ...reading.Text) *reading.Question {
	if len(columns) == 0 {
		return nil
	}
	q := &reading.Question{Topic: reading.AskColumns, Where: t.taken[0].Where, Table: t.Key}
	for _, i := range columns {
		q.Columns = append(q.Columns, t.Columns[i].Name)
	}
	q.Doubt = reading.Say(phrase, append([]reading.Text{reading.List(q.Columns)}, values...)...)
	return q
}

// columnsWhere returns the indexes of the columns that pass a test, and that the bowler has not given a meaning.
func (t *Table) columnsWhere(test func(i int, c Column) bool) []int {
	var found []int
	for i, c := range t.Columns {
		if c.Basis != reading.ByAnswer && test(i, c) {
			found = append(found, i)
		}
	}
	return found
}

func (t *Table) has(meanings ...reading.Meaning) bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool { return slices.Contains(meanings, c.Meaning) })
}

// totals returns the numbers in a row's columns of scores, with 0 for any other cell.
func (t *Table) totals(r Row) []int {
	totals := make([]int, 0, len(r.Games))
	for i := range t.Columns {
		if t.Columns[i].IsTotal {
			n, _ := r.number(i)
			totals = append(totals, n)
		}
	}
	return totals
}

// number also reads the score of an absence.
func (r Row) number(column int) (int, bool) {
	cell := written.WithoutFlourish(r.Cell(column))
	if n, ok := written.Whole(cell); ok {
		return n, true
	}
	_, total, _ := written.StandIn(cell)
	return total.N, total.Set
}

// prepare works out once what every check needs of the rows' games.
func (t *Table) prepare() {
	keys := series.NameKeys{}
	for i := range t.Rows {
		r := &t.Rows[i]
		for _, g := range r.Games {
			name := keys.Of(g.Name)
			r.bowler = cmp.Or(r.bowler, name)
			if total := g.Score(); total.Set && g.Entry != series.Absent && g.Entry != series.Vacant {
				r.scores, r.bowlers = append(r.scores, total.N), append(r.bowlers, name)
			}
		}
	}
}

func scoresIn(rows []Row) []int {
	var scores []int
	for _, r := range rows {
		scores = append(scores, r.scores...)
	}
	return scores
}

// moreThanAFew tells a fault in the reading from slips in the typing.
func moreThanAFew(bad, all int) bool { return bad > 1 && 2*bad > all || bad > 3 && 5*bad > all }

func mostOfSeveral(some, all int) bool { return some > 3 && 2*some > all }

// nearlyAll is four in five, of at least one.
func nearlyAll(some, all int) bool { return all > 0 && 5*some >= 4*all }

func count[T any](all []T, test func(T) bool) int {
	n := 0
	for _, one := range all {
		if test(one) {
			n++
		}
	}
	return n
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

func median(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}

func distance(a, b int) int { return max(a-b, b-a) }
