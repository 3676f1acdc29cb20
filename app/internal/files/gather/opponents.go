package gather

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/score/series"
)

// VersusWords stand between the two teams of a match.
const VersusWords = "vs v versus contre gegen contra 対 대"

// matchCells are those that may tell whom a night's team met.
type matchCells struct{ match, lanes string }

// findOpponents names each night's opponent, where the file says who met whom in some other way: as "A vs B",
// by a match's number, or by a pair of lanes.
func findOpponents(nights []reading.Night, cells []matchCells) {
	named := false
	for i := range nights {
		n := &nights[i]
		n.Opponent = cmp.Or(otherTeam(n.Opponent, n.Team), n.Opponent, otherTeam(cells[i].match, n.Team))
		named = named || n.Opponent != ""
	}
	pairBy(nights, func(i int) string { return series.NameKey(cells[i].match) })
	if !named && !slices.ContainsFunc(cells, func(c matchCells) bool { return c.match != "" }) {
		pairBy(nights, func(i int) string { return pairOfLanes(cells[i].lanes) })
	}
}

var between = strings.Fields(VersusWords + " @ - – — : / x")

// otherTeam returns B of "A vs B", "B - A" or "vs B" for team A, or "".
func otherTeam(cell, team string) string {
	words := strings.Fields(cell)
	for i, word := range words {
		if !slices.Contains(between, strings.TrimSuffix(series.Fold(word), ".")) {
			continue
		}
		first, second := strings.Join(words[:i], " "), strings.Join(words[i+1:], " ")
		switch series.NameKey(team) {
		case series.NameKey(first):
			return second
		case series.NameKey(second):
			return first
		}
		if i == 0 && (word == "@" || strings.HasPrefix(series.Fold(word), "vs")) {
			return second
		}
	}
	return ""
}

// pairOfLanes is the same for "7", "8" and "7-8".
func pairOfLanes(lanes string) string {
	first, _, _ := strings.Cut(strings.NewReplacer("/", "-", "–", "-", "&", "-", " ", "").Replace(lanes), "-")
	n, err := strconv.Atoi(first)
	if err != nil {
		return ""
	}
	return strconv.Itoa((n + 1) / 2)
}

// pairBy makes opponents of the two teams that share a label on a day. If three ever do, the labels are not of matches.
func pairBy(nights []reading.Night, label func(night int) string) {
	type meeting struct {
		season, label string
		date          series.Date
		week          int
	}
	meetingOf := func(i int) meeting { return meeting{nights[i].Season, label(i), nights[i].Date, nights[i].Week} }
	teams := map[meeting][]string{}
	for i, n := range nights {
		m := meetingOf(i)
		isOwn := func(team string) bool { return series.NameKey(team) == series.NameKey(n.Team) }
		if m.label == "" || n.Team == "" || slices.ContainsFunc(teams[m], isOwn) {
			continue
		}
		if teams[m] = append(teams[m], n.Team); len(teams[m]) > 2 {
			return
		}
	}
	for i := range nights {
		for _, team := range teams[meetingOf(i)] {
			if n := &nights[i]; n.Opponent == "" && n.Team != "" && series.NameKey(team) != series.NameKey(n.Team) {
				n.Opponent = team
			}
		}
	}
}
