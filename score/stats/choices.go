package stats

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// Bowler is someone with at least one game that counts, or a frame of a complete Baker game.
type Bowler struct {
	ID    series.BowlerID
	Name  string
	Games int // of both kinds, under all rule sets
}

// Bowlers returns every such bowler of a history, by name.
func Bowlers(history []digest.Series) []Bowler {
	var bowlers []Bowler
	index := map[series.BowlerID]int{}
	addGame := func(id series.BowlerID, name string) {
		at, known := index[id]
		if !known {
			at, index[id] = len(bowlers), len(bowlers)
			bowlers = append(bowlers, Bowler{ID: id, Name: name})
		}
		bowlers[at].Games++
	}
	for i := range history {
		for j := range history[i].Lines {
			switch l := &history[i].Lines[j]; {
			case counts(l):
				addGame(l.Bowler, l.Name)
			case isBaker(l):
				for _, b := range history[i].Throwers(l) {
					addGame(b.ID, b.Name)
				}
			}
		}
	}
	sortFunc(bowlers, func(a, b Bowler) int {
		if order := alphabetically(a.Name, b.Name); order != 0 {
			return order
		}
		return index[a.ID] - index[b.ID]
	})
	return bowlers
}

// Regulars returns no more than n of the bowlers, in the same order: those with the most games.
func Regulars(bowlers []Bowler, n int) []Bowler {
	if len(bowlers) <= n {
		return bowlers
	}
	regulars := slices.Clone(bowlers)
	sortFunc(regulars, func(a, b Bowler) int { return cmp.Or(b.Games-a.Games, strings.Compare(a.Name, b.Name)) })
	regulars = regulars[:n]
	sortFunc(regulars, func(a, b Bowler) int { return alphabetically(a.Name, b.Name) })
	return regulars
}

// MaxNames is the most that [Names] lists, which is as many as anyone would scroll through.
const MaxNames = 50

// Choices is what one bowler's games can be filtered by.
type Choices struct {
	Rules                           []score.Rules // in the order of the constants
	Usual                           score.Rules   // the one with the most games
	Events, Places, Patterns, Balls Names
}

// Names is the first [MaxNames] names that a history has, sorted. Of those that
// differ only in letter case it keeps one.
type Names struct {
	List []string
	More bool // some are not listed
}

// ChoicesFor returns the rule sets and names found in a bowler's games, Baker games included, or in everyone's for no bowler.
func ChoicesFor(history []digest.Series, bowler series.BowlerID) Choices {
	var c Choices
	isWanted := func(b series.Bowler) bool { return bowler == "" || b.ID == bowler }
	games := make([]int, len(score.AllRules()))
	for i := range history {
		s, found := &history[i], false
		for j := range s.Lines {
			l := &s.Lines[j]
			if counts(l) && isWanted(series.Bowler{ID: l.Bowler}) || isBaker(l) && slices.ContainsFunc(s.Throwers(l), isWanted) {
				games[l.Rules]++
				found = true
				c.Balls.addGear(s, l)
			}
		}
		if found {
			c.Events.add(s.Event)
			c.Places.add(s.Place)
			c.Patterns.add(s.Pattern)
		}
	}
	for _, rules := range score.AllRules() {
		if games[rules] > 0 {
			c.Rules = append(c.Rules, rules)
		}
		if games[rules] > games[c.Usual] {
			c.Usual = rules
		}
	}
	for _, names := range []*Names{&c.Events, &c.Places, &c.Patterns, &c.Balls} {
		sortFunc(names.List, alphabetically)
	}
	return c
}

func (n *Names) addGear(s *digest.Series, l *digest.Line) {
	if l.Gear.Unchanged() && l.SpareGear == "" {
		n.add(l.Ball)
		return
	}
	for id := range gearOf(l) {
		n.add(s.GearByID(id).Name)
	}
}

func (n *Names) add(name string) {
	switch {
	case name == "", n.More, slices.Contains(n.List, name): // far quicker than the next, and nearly always enough
	case slices.ContainsFunc(n.List, func(listed string) bool { return strings.EqualFold(listed, name) }):
	case len(n.List) == MaxNames:
		n.More = true
	default:
		n.List = append(n.List, name)
	}
}

func alphabetically(a, b string) int {
	return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}
