package sheet

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/pinfall/app/internal/files/check"
	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/table"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// row is a row below a header.
type row struct {
	*layout
	table.Row
	where   reading.Place
	bowler  string                     // named above its table
	above   map[reading.Meaning]string // what its blank cells take from the top of their block
	remarks reading.Remarks            // these count only if the row as a whole is taken

	// What became of it.
	outcome check.Outcome
	taken   []*gather.Game
	partOf  *gather.Game
	day     string
	problem error
}

func (r *row) cell(c *column) string {
	if c == nil {
		return ""
	}
	return r.Cell(c.index)
}

func (r *row) text(m reading.Meaning) string { return cmp.Or(r.above[m], r.cell(r.plain[m])) }

// name is empty for a cell such as "NA", though Na and Nan are people.
func (r *row) name(m reading.Meaning) string {
	text := r.text(m)
	if text == "" || r.own == nil && written.IsBlank(text) && text != "Na" && text != "Nan" {
		return ""
	}
	return gather.Name(text)
}

func (r *row) warn(phrase words.Phrase, values ...reading.Text) {
	r.remarks.Warn(r.where, reading.Say(phrase, values...))
}

// dateText joins the parts of a date that has a column for each.
func (r *row) dateText() string {
	day, month, year := written.WithoutPoint(r.text(reading.Day)), written.WithoutPoint(r.text(reading.Month)),
		written.WithoutPoint(r.text(reading.Year))
	switch date := r.text(reading.Date); {
	case date != "" || day == "":
		return date
	case written.IsText(month):
		return day + " " + month + " " + year
	case year == "":
		return month + "月" + day + "日" // the one spelling with no year that leaves no doubt
	}
	return year + "-" + month + "-" + day
}

// summaryLabel returns the cell that marks the row as a total or an average, if any.
func (r *row) summaryLabel(dated bool) string {
	if id := r.text(reading.SeriesID); r.own != nil && id != "" && !written.IsSummary(id, false) {
		return ""
	}
	for i, c := range r.columns[:min(len(r.columns), len(r.Cells))] {
		m := c.meaning
		isName := m == reading.Bowler || m == reading.FirstName || m == reading.LastName
		if isName && r.own == nil && len(r.plays) > 1 && written.IsOneOf(written.Fold(r.Cells[i]), recapWords) {
			return r.Cells[i]
		}
		if (isName || m == reading.GameNumber || !dated && m != reading.Note && m != reading.Kind) && written.IsText(r.Cells[i]) &&
			written.IsSummary(r.Cells[i], isName) {
			return r.Cells[i]
		}
	}
	return ""
}

// details returns a game with all that the row says but its date and score.
func (r *row) details() (gather.Game, error) {
	g := gather.Game{
		Where: r.where, Ball: r.name(reading.BallUsed), Number: gameNumber(r.text(reading.GameNumber)),
		Name: cmp.Or(r.name(reading.Bowler), gather.Name(r.name(reading.FirstName)+" "+r.name(reading.LastName)), r.bowler),
		Details: series.Details{
			Kind: r.kind(), Event: cmp.Or(r.name(reading.Event), r.name(reading.League), r.name(reading.Tournament)),
			Place: r.name(reading.Venue), Lanes: written.WithoutPoint(r.name(reading.Lanes)), Pattern: r.name(reading.Pattern),
			Note: r.text(reading.Note),
		},
		TeamName: r.name(reading.Team), Opponent: r.name(reading.Opponent),
	}
	rules, err := r.rules()
	g.Balls = score.NewGame(rules)
	if r.own != nil {
		own := g // which spares other rows an allocation
		err = cmp.Or(err, r.readOwn(&own))
		return own, err
	}
	if r.isAbsent() {
		g.Entry = series.Absent
	}
	if written.IsBlank(g.Note) {
		g.Note = ""
	}
	if g.TeamName != "" && g.Opponent != "" {
		g.Kind = cmp.Or(g.Kind, series.LeagueNight)
	}
	g.Outing, g.Week, g.Average = r.name(reading.SeriesID), gameNumber(r.text(reading.Week)), r.average(rules)
	g.League = r.leagueCells(rules.Perfect())
	return g, err
}

func (r *row) isAbsent() bool {
	present, absent := r.text(reading.Present), r.text(reading.Absent)
	if present == "" && absent == "" {
		return false
	}
	_, _, saysSo := written.StandIn(cmp.Or(present, absent))
	return saysSo || written.IsNo(present) || written.IsYes(absent)
}

// gameNumber reads "2", "Game 2" or "2G". It returns 0 for anything else, such as an id.
func gameNumber(cell string) int {
	const highest = 100_000
	n, _ := written.Whole(strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) }))
	if n < 0 || n > highest {
		return 0
	}
	return n
}

// average drops any fraction, as leagues do. Some write a book average as "bk180".
func (r *row) average(rules score.Rules) series.Optional {
	cell := r.text(reading.Average)
	if written.IsBlank(cell) {
		return series.Optional{}
	}
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimLeft(written.Fold(cell), "bke "), ",", ".", 1), 64)
	if err == nil && 0 <= n && n <= float64(rules.Perfect()) {
		return series.Optional{N: int(math.Floor(n)), Set: n > 0}
	}
	if r.plain[reading.Team] != nil { // elsewhere nothing depends on it
		r.warn(words.FilesNotAFigure, reading.Plain(r.plain[reading.Average].name), reading.Quote(cell), reading.Digits(rules.Perfect()))
	}
	return series.Optional{}
}

func (r *row) kind() series.Kind {
	kind := written.Fold(r.text(reading.Kind))
	says := func(stems string) bool {
		return kind != "" && slices.ContainsFunc(strings.Fields(stems), func(stem string) bool { return strings.Contains(kind, stem) })
	}
	switch league := r.name(reading.League); {
	case says("practi train entren 練習 연습"), written.IsYes(r.text(reading.Practice)):
		return series.Practice
	case says("tourn turn torne 大会 대회"), r.name(reading.Tournament) != "":
		return series.Tournament
	case says("league ligue liga リーグ 리그"), league != "" && !strings.EqualFold(league, "practice"):
		return series.LeagueNight
	}
	return series.Practice
}

// rules also go by a kind such as "Five-pin", which is how some sheets say it.
func (r *row) rules() (score.Rules, error) {
	if text := r.text(reading.Rules); !written.IsBlank(text) {
		return gather.ParseRules(text)
	}
	if text := r.text(reading.Kind); r.own == nil && namesRules(text) {
		if rules, err := gather.ParseRules(text); err == nil {
			return rules, nil
		}
	}
	return r.layout.rules, nil
}

func namesRules(kind string) bool { return strings.Contains(strings.ToLower(kind), "pin") }

// readThrowers reads who bowled each frame. More than one bowler makes a Baker game.
func (r *row) readThrowers(g *gather.Game, p *play) {
	var throwers [score.Frames]string
	first, several := "", false
	for i, c := range p.throwers[:score.Frames] {
		if c == nil {
			continue
		}
		name := gather.Name(r.cell(c))
		throwers[i], first = name, cmp.Or(first, name)
		several = several || name != "" && name != first && series.NameKey(name) != series.NameKey(first)
	}
	if several || strings.Contains(strings.ToLower(r.text(reading.Kind)), "baker") {
		g.Whole, g.Baker, g.Throwers, g.Name = true, true, slices.Clone(throwers[:]), g.TeamName
	} else {
		g.Name = cmp.Or(g.Name, first)
	}
}

// figure reads a whole number up to a limit, or nothing from a blank cell.
func figure(c *column, cell string, most int) (series.Optional, error) {
	if written.IsBlank(cell) {
		return series.Optional{}, nil
	}
	n, ok := written.Whole(cell)
	if !ok || n < 0 || n > most {
		return series.Optional{}, reading.Say(words.FilesNotAFigure, reading.Plain(c.name), reading.Quote(cell), reading.Digits(most))
	}
	return series.Some(n), nil
}
