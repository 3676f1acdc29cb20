package gather

import (
	"cmp"
	"slices"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// LeagueCells are what a row says that only [Nights] has a use for.
type LeagueCells struct {
	Season   string
	Match    string // anything that the rows of one match share
	Stage    string // the letters beside the week's number, such as "week" or "playoff"
	Handicap series.Optional
}

// Nights lists each bowler's finished games by night, in the order of the file.
// A game whose number the night already has begins another.
func Nights(games []*Game) []reading.Night {
	type nightKey struct {
		season                        string
		date                          series.Date
		week                          int
		match, team, opponent, bowler string
		rules                         score.Rules
	}
	games = slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return g.Whole || !g.Score().Set && !g.standsIn() && !g.Blank })
	var (
		nights  = slices.Grow([]reading.Night(nil), len(games)/3)
		cells   []matchCells // of each night
		seasons = seasonsOf(games)
		weeks   = weeksOf(games, seasons)
		latest  = map[nightKey]int{}
		keys    = series.NameKeys{}
	)
	for i, g := range games {
		key := nightKey{
			seasons[i], g.Date, weeks[i], g.League.Match,
			keys.Of(g.TeamName), keys.Of(g.Opponent), keys.Of(g.Name), g.Balls.Rules(),
		}
		at, known := latest[key]
		if !known || len(nights[at].Games) == series.MaxGames ||
			slices.ContainsFunc(nights[at].Games, func(other reading.NightGame) bool { return other.Number == g.Number }) {
			at, latest[key], cells = len(nights), len(nights), append(cells, matchCells{g.League.Match, g.Lanes})
			nights = append(nights, reading.Night{
				Where: g.Where, Season: key.season, Date: g.Date, Week: key.week,
				Team: g.TeamName, Opponent: g.Opponent, Bowler: g.Name, Rules: key.rules,
			})
		}
		n := &nights[at]
		n.Average, n.Handicap = cmp.Or(n.Average, g.Average), cmp.Or(n.Handicap, g.League.Handicap)
		if g.Blank {
			continue
		}
		game := reading.NightGame{Number: cmp.Or(g.Number, len(n.Games)+1), Total: g.Score()}
		if g.standsIn() {
			game.Entry = g.Entry
		}
		if g.League.Handicap != n.Handicap {
			game.Handicap = g.League.Handicap
		}
		n.Games = append(n.Games, game)
	}
	findOpponents(nights, cells)
	return nights
}

// MarkUnread gives each skipped score to the night of its row, or else to the nearest above it, which is likely of its season.
func MarkUnread(nights []reading.Night, skipped []reading.Remark) {
	at := 0 // both lists are in the order of the file
	for _, remark := range skipped {
		where, reason := remark.Where.Place, remark.Reason
		isScore := reason.Phrase == words.FilesNotAFigure || reason.Phrase == words.FilesPerhapsFivePin || reason.Refusal != nil
		if where == nil || !isScore || len(nights) == 0 {
			continue
		}
		for i := at + 1; i < len(nights); i++ {
			if n := nights[i].Where; n.Sheet == where.Sheet && (n.Row > where.Row || n.Line > where.Line) {
				break
			} else if n.Sheet == where.Sheet {
				at = i
			}
		}
		nights[at].Unread = cmp.Or(nights[at].Unread, &remark)
	}
}

// seasonsOf names each game's season: as its row or one above does, or else by the day after a long break. It is empty if there is only one.
func seasonsOf(games []*Game) []string {
	const breakDays = 90
	seasons, above := make([]string, len(games)), ""
	weekOn, spelled := map[series.Date]int{}, map[string]string{}
	var days []series.Date
	for i, g := range games {
		if i > 0 && g.League.Season == games[i-1].League.Season && g.Date == games[i-1].Date && g.Week == games[i-1].Week {
			seasons[i] = above
			continue
		}
		key := series.NameKey(g.League.Season)
		spelled[key] = cmp.Or(spelled[key], g.League.Season)
		above = cmp.Or(spelled[key], above)
		if _, seen := weekOn[g.Date]; !seen && !g.Date.IsZero() {
			days = append(days, g.Date)
		}
		seasons[i], weekOn[g.Date] = above, max(weekOn[g.Date], g.Week)
	}
	slices.SortFunc(days, series.Date.Compare)
	firstDay, several := map[series.Date]series.Date{}, false
	for i, day := range days {
		firstDay[day] = day
		if i == 0 {
			continue
		}
		before := days[i-1]
		if weekOn[day] > weekOn[before] || day.Time().Before(before.Time().AddDate(0, 0, breakDays)) {
			firstDay[day] = firstDay[before]
		}
		several = several || firstDay[day] == day
	}
	if above != "" || !several || !isEachASeason(firstDay) {
		return seasons
	}
	for i, g := range games {
		seasons[i] = firstDay[g.Date].String()
	}
	return seasons
}

// isEachASeason is false if any run of days is so short that it may be a mistyped date.
func isEachASeason(firstDay map[series.Date]series.Date) bool {
	const fewestDays = 3
	days := map[series.Date]int{}
	for _, first := range firstDay {
		days[first]++
	}
	for _, count := range days {
		if count < fewestDays {
			return false
		}
	}
	return true
}

// weeksOf numbers each game's week, if the file numbers any. A blank is the week of the same day, and a
// week such as "Final" or "Playoff 1" comes after the numbered ones.
func weeksOf(games []*Game, seasons []string) []int {
	type label struct {
		season, stage string
		number        int
		date          series.Date
	}
	stages, usual, highest := map[string]int{}, "", 0
	for _, g := range games {
		if g.Week > 0 {
			stages[g.League.Stage]++
		}
		if highest = max(highest, g.Week); stages[g.League.Stage] > stages[usual] {
			usual = g.League.Stage
		}
	}
	weeks, known := make([]int, len(games)), map[label]int{}
	number := func(l label) int {
		if known[l] == 0 {
			highest++
			known[l] = highest
		}
		return known[l]
	}
	if highest == 0 && slices.ContainsFunc(games, func(g *Game) bool { return !g.Date.IsZero() }) {
		return weeks
	}
	for i, g := range games {
		switch stage := g.League.Stage; {
		case g.Week > 0 && (stage == usual || stage == ""):
			weeks[i] = g.Week
		case g.Week > 0:
			weeks[i] = number(label{season: seasons[i], stage: stage, number: g.Week})
		case stage != "":
			weeks[i] = number(label{season: seasons[i], stage: stage, date: g.Date})
		default:
			continue
		}
		known[label{season: seasons[i], date: g.Date}] = weeks[i]
	}
	for i, g := range games {
		switch {
		case weeks[i] > 0 || highest == 0:
		case i > 0 && g.Date.IsZero():
			weeks[i] = weeks[i-1]
		default:
			weeks[i] = number(label{season: seasons[i], date: g.Date})
		}
	}
	return weeks
}
