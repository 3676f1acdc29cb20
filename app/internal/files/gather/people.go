package gather

import (
	"cmp"
	"slices"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Origin is where some games came from.
type Origin struct {
	// Owner has the games with no name, and is the roster's "me".
	Owner string
	// Source stands for the file's content. Bowlers' ids come from it, so one file always reads the same.
	Source series.ID
}

// people gives a file's names their ids.
type people struct {
	source series.ID
	roster series.Roster
	byName map[string]series.Person // by series.NameKey
	byID   map[series.BowlerID]series.Person
	keys   series.NameKeys
}

// newPeople begins with the file's owner, who has the games with no name and those of "You".
func newPeople(origin Origin, games []*Game) *people {
	names := []string{"", series.NameKey(string(words.You)), series.NameKey(origin.Owner)}
	me := series.Person{ID: series.BowlerID(origin.Source), Name: origin.Owner}
	if i := slices.IndexFunc(games, func(g *Game) bool {
		return g.statedID() != "" && g.Entry != series.Vacant && slices.Contains(names, series.NameKey(g.Name))
	}); i >= 0 {
		me.ID = games[i].statedID()
	}
	p := &people{
		source: origin.Source, roster: series.Roster{Me: me.ID},
		byName: map[string]series.Person{}, byID: map[series.BowlerID]series.Person{}, keys: series.NameKeys{},
	}
	p.add(me)
	for _, name := range names {
		p.byName[name] = me
	}
	return p
}

func (g *Game) statedID() series.BowlerID {
	if g.Record == nil || g.Whole {
		return ""
	}
	return g.Record.Line.Bowler
}

func (p *people) add(person series.Person) series.Person {
	key := series.NameKey(person.Name)
	p.byID[person.ID], p.byName[key] = person, cmp.Or(p.byName[key], person)
	p.roster.People = append(p.roster.People, person)
	return person
}

// find returns the person of a name. An id tells two of one name apart, unless
// it is another name's, as when a row was copied in a spreadsheet and overtyped.
func (p *people) find(name string, id series.BowlerID) series.Person {
	key := p.keys.Of(name)
	stated, taken := p.byID[id]
	named, known := p.byName[key]
	switch {
	case id != "" && !taken:
		return p.add(series.Person{ID: id, Name: name})
	case taken && series.NameKey(stated.Name) == key:
		return stated
	case known:
		return named
	}
	return p.add(series.Person{ID: series.BowlerID(series.DerivedID([]byte(string(p.source) + key))), Name: name})
}

// learn adds those of a series' bowlers who have no row of their own. A vacancy is nobody.
func (p *people) learn(s series.Series) {
	for _, b := range s.Bowlers {
		if _, known := p.byID[b.ID]; !known && !slices.ContainsFunc(s.Games, func(g series.Game) bool {
			l, _ := g.Line(series.LineKey(b.ID))
			return l.Entry == series.Vacant
		}) {
			p.add(series.Person{ID: b.ID, Name: b.Name})
		}
	}
}

// entrant is a game whose people have ids.
type entrant struct {
	*Game
	who      series.Bowler // has no id if the game is a whole team's
	throwers []series.Bowler
}

func (p *people) entrant(game *Game) entrant {
	e := entrant{Game: game}
	switch {
	case game.Whole:
		e.who.Name = game.Name
	case game.Entry == series.Vacant:
		name := cmp.Or(game.Name, "Vacancy")
		e.who = series.Bowler{ID: cmp.Or(game.statedID(), series.BowlerID(series.DerivedID([]byte(string(game.ID)+game.TeamName+name)))), Name: name}
	default:
		e.who = p.find(game.Name, game.statedID()).Bowler()
	}
	for _, name := range game.Throwers {
		var thrower series.Bowler
		if name != "" {
			thrower = p.find(name, "").Bowler()
		}
		e.throwers = append(e.throwers, thrower)
	}
	return e
}
