package dates

import (
	"cmp"
	"slices"

	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Games are games whose dates are still as their file spelled them.
type Games struct {
	All []*gather.Game
	// Stated is the order of day and month that the file claims, as in a heading "Date (dd/mm/yy)".
	Stated  reading.Order
	spelled []Spelled // of each game
	beside  evidence  // of all the file's dates, with a game or not
}

// Add takes a game.
func (g *Games) Add(game *gather.Game, date Spelled) {
	g.All, g.spelled = append(g.All, game), append(g.spelled, date)
}

// Grow makes room for n more games.
func (g *Games) Grow(n int) { g.All, g.spelled = slices.Grow(g.All, n), slices.Grow(g.spelled, n) }

// Witness takes a date that may have no game, and yet show the order of day and month.
func (g *Games) Witness(date Spelled) { g.beside.add(reading.Place{}, date) }

// Spelling returns the date of the ith game as it was written.
func (g *Games) Spelling(i int) string { return g.spelled[i].text }

// Append takes all of other's games.
func (g *Games) Append(other Games) {
	g.All, g.spelled, g.Stated = append(g.All, other.All...), append(g.spelled, other.spelled...), cmp.Or(g.Stated, other.Stated)
	g.beside.provesDayFirst = g.beside.provesDayFirst || other.beside.provesDayFirst
	g.beside.provesMonthFirst = g.beside.provesMonthFirst || other.beside.provesMonthFirst
}

// Settle gives the games their dates. If the answers do not settle those, the
// error is a [*reading.Question].
func (g *Games) Settle(answers reading.Answers, remarks *reading.Remarks) error {
	var seen evidence
	for i, s := range g.spelled {
		where := g.All[i].Where
		switch {
		case s.yearless && answers.Year == 0:
			doubt := reading.Say(words.FilesAskYear, where.Text(), reading.Quote(s.text))
			return &reading.Question{Topic: reading.AskYear, Where: where, Cell: s.text, Year: g.latestYear(answers.Today), Doubt: doubt}
		case s.yearless && answers.Year == reading.NoYear:
			g.spelled[i] = Spelled{}
		default:
			seen.add(where, s)
		}
	}
	order, err := seen.order(cmp.Or(answers.Order, g.Stated, g.beside.proven()), answers.Year)
	if err != nil {
		return err
	}
	var yearless []*series.Date
	var where reading.Place
	for i, s := range g.spelled {
		g.All[i].Date = s.Date(order)
		if game := g.All[i]; game.BowledOn != nil {
			game.Record.Line.BowledOn = game.BowledOn(order)
		}
		if s.yearless {
			yearless, where = append(yearless, &g.All[i].Date), cmp.Or(where, g.All[i].Where)
		}
	}
	if len(yearless) > 0 {
		first, last := giveYears(yearless, answers.Year)
		remarks.Warn(where, reading.Say(words.FilesYearsGiven, reading.DayText(first), reading.DayText(last)))
	}
	return nil
}

// latestYear returns the last that leaves no game after today. There must be a date with no year.
func (g *Games) latestYear(today series.Date) int {
	var days []*series.Date
	for _, s := range g.spelled {
		if s.yearless {
			days = append(days, new(s.Date(g.beside.proven())))
		}
	}
	_, last := giveYears(days, today.Year)
	years := last.Year - today.Year
	if last.Year = today.Year; last.Compare(today) > 0 {
		years++
	}
	return today.Year - years
}

// giveYears puts the first day in the given year, and the rest in the twelve
// months after it, as a season crosses New Year; or before it, if the list runs backwards.
func giveYears(days []*series.Date, year int) (earliest, latest series.Date) {
	const daysInYear = 366
	start, forwards := *days[0], 0
	for i := 1; i < len(days); i++ {
		step := (days[i].Time().YearDay() - days[i-1].Time().YearDay() + daysInYear) % daysInYear
		if step > daysInYear/2 {
			forwards--
		} else if step > 0 {
			forwards++
		}
	}
	for _, d := range days {
		shift := 0
		if after := d.Compare(start); after < 0 && forwards >= 0 {
			shift = 1
		} else if after > 0 && forwards < 0 {
			shift = -1
		}
		d.Year = year + shift
		*d = series.DateOf(d.Time()) // 29 February may be no day of that year
	}
	byDate := func(a, b *series.Date) int { return a.Compare(*b) }
	return *slices.MinFunc(days, byDate), *slices.MaxFunc(days, byDate)
}
