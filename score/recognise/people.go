package recognise

import (
	"cmp"
	"slices"

	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// matching pairs a file's bowlers with the people at hand. Its steps are tried
// surest first, and each leaves alone whoever is paired already.
type matching struct {
	ours, theirs series.Roster
	here         map[series.BowlerID]series.Person
	ids          map[series.BowlerID]series.BowlerID // theirs to ours, or to "" for somebody new
	taken        map[series.BowlerID]bool            // ours who are paired
	guessed      map[series.BowlerID]bool            // theirs whose name must not become an alias
	games        map[series.BowlerID][]gameAt        // of each of theirs
	seated       map[seat]bool
	spelling     map[series.BowlerID]string    // by which one of ours was last paired
	gear         map[series.GearID]series.Gear // ours, by the id that their owner and name give
}

// gameAt is a game of a file, by index.
type gameAt struct{ series, game int }

// seat is one of our people in a game of the file, where nobody can be twice.
type seat struct {
	gameAt
	bowler series.BowlerID
}

// newMatching begins with the bowler's own answers.
func newMatching(have series.Roster, file series.Collection, answers map[series.BowlerID]series.BowlerID) *matching {
	m := &matching{
		ours: have, theirs: file.Roster, here: index(have.People, personID),
		ids: map[series.BowlerID]series.BowlerID{}, taken: map[series.BowlerID]bool{}, guessed: map[series.BowlerID]bool{},
		games: map[series.BowlerID][]gameAt{}, seated: map[seat]bool{}, spelling: map[series.BowlerID]string{},
		gear: index(have.Gear, func(g series.Gear) series.GearID { return series.GearNamed(g.Owner, g.Name).ID }),
	}
	m.theirs.People = slices.Clone(m.theirs.People)
	listed, bowls, onlyVacant := index(m.theirs.People, personID), map[series.BowlerID]bool{}, map[series.BowlerID]bool{}
	for i, s := range file.Series {
		for j, r := range allGames(s) {
			for k := range r.Game.Lines {
				l := &r.Game.Lines[k]
				m.games[l.Bowler] = append(m.games[l.Bowler], gameAt{i, j})
				onlyVacant[l.Bowler] = l.Entry == series.Vacant && !bowls[l.Bowler]
				bowls[l.Bowler] = !onlyVacant[l.Bowler]
			}
		}
		for _, b := range s.Bowlers {
			if _, ok := listed[b.ID]; !ok && !onlyVacant[b.ID] { // a vacancy is nobody
				p := series.Person{ID: b.ID, Name: b.Name}
				listed[p.ID], m.theirs.People = p, append(m.theirs.People, p)
			}
		}
	}
	for _, p := range m.theirs.People {
		if ours, answered := answers[p.ID]; answered && ours == "" {
			m.ids[p.ID] = ""
		} else {
			m.pair(p.ID, ours)
		}
	}
	return m
}

func (m *matching) paired(theirs series.BowlerID) bool {
	_, paired := m.ids[theirs]
	return paired
}

func (m *matching) pair(theirs, ours series.BowlerID) {
	_, known := m.here[ours]
	if !known || m.paired(theirs) || slices.ContainsFunc(m.games[theirs], func(g gameAt) bool { return m.seated[seat{g, ours}] }) {
		return
	}
	m.ids[theirs], m.taken[ours] = ours, true
	for _, g := range m.games[theirs] {
		m.seated[seat{g, ours}] = true
	}
}

// pairFree is for evidence too weak to make two of the file's bowlers one person.
func (m *matching) pairFree(theirs, ours series.BowlerID) {
	if !m.taken[ours] {
		m.pair(theirs, ours)
	}
}

// byID also follows the ids that were joined here.
func (m *matching) byID() {
	joined := record.Joined{}.And(m.ours)
	for _, p := range m.theirs.People {
		m.pair(p.ID, series.BowlerID(joined.ID(string(p.ID))))
	}
}

// byPlace pairs those who stand in one place of one game, in two copies of a series, if their lines fit.
func (m *matching) byPlace(ours, theirs series.Series, fit func(ours, theirs series.Line) bool) {
	games := index(ours.Games, func(g series.Game) series.GameID { return g.ID })
	for _, g := range theirs.Games {
		if !g.Begun() || !games[g.ID].Begun() { // a link's empty game has another's line-up
			continue
		}
		own := games[g.ID].Lines
		for i, l := range g.Lines[:min(len(own), len(g.Lines))] {
			if !l.IsTeam() && !m.paired(l.Bowler) && fit(own[i], l) {
				m.pairFree(l.Bowler, own[i].Bowler)
				m.guessed[l.Bowler] = m.paired(l.Bowler)
			}
		}
	}
}

func sameStart(a, b series.Line) bool {
	return a.Begun() && b.Begun() && (leadsTo(a, b) || leadsTo(b, a))
}

// namesakes lists our people under each name that they go by, own names before aliases.
func (m *matching) namesakes() map[string][]series.BowlerID {
	named := map[string][]series.BowlerID{}
	add := func(name string, id series.BowlerID) {
		if key := series.NameKey(name); key != "" && len(named[key]) < mostCandidates {
			named[key] = append(named[key], id)
		}
	}
	for _, p := range m.ours.People {
		add(p.Name, p.ID)
	}
	for _, a := range m.ours.Aliases {
		add(a.Name, a.Person)
	}
	return named
}

// byNameAmong pairs by name with some of our people only.
func (m *matching) byNameAmong(likely func(theirs, ours series.BowlerID) bool) {
	named := m.namesakes()
	for _, p := range m.theirs.People {
		key := series.NameKey(p.Name)
		for _, id := range named[key] {
			if m.paired(p.ID) {
				break
			}
			// One person may have two spellings in a file, but two of one name are two people.
			if likely(p.ID, id) && (!m.taken[id] || m.spelling[id] != "" && m.spelling[id] != key) {
				m.pair(p.ID, id)
				m.spelling[id] = key
			}
		}
	}
}

func (m *matching) byName() {
	m.byNameAmong(func(theirs, ours series.BowlerID) bool { return theirs == m.theirs.Me && ours == m.ours.Me })
	m.byNameAmong(func(_, _ series.BowlerID) bool { return true })
}

// finish returns the matches, and leaves in m.ids the id that each of theirs has here.
func (m *matching) finish(newID func(series.Bowler) series.BowlerID) []Match {
	matches := make([]Match, len(m.theirs.People))
	for i, p := range m.theirs.People {
		isNew := m.ids[p.ID] == ""
		if isNew {
			m.ids[p.ID] = m.takeFree(newID(p.Bowler()))
		}
		matches[i] = Match{Theirs: p, Ours: m.ids[p.ID], New: isNew}
	}
	return matches
}

// takeFree takes an id or, if somebody has it, one that follows from it.
func (m *matching) takeFree(id series.BowlerID) series.BowlerID {
	for m.here[id].ID != "" || m.taken[id] {
		id = series.BowlerID(series.DerivedID([]byte(id)))
	}
	m.taken[id] = true
	return id
}

// roster returns ours with the new people, and with an alias for each other spelling.
func (m *matching) roster(matches []Match, unnamed string) series.Roster {
	r := m.ours
	var added []series.Person
	var aliases []series.Alias
	for _, match := range matches {
		p := match.Theirs
		if match.New {
			p.ID, p.Name = match.Ours, cmp.Or(p.Name, unnamed)
			added = append(added, p)
			continue
		}
		if p.Name != "" && !m.guessed[p.ID] && series.NameKey(p.Name) != series.NameKey(m.here[match.Ours].Name) {
			aliases = append(aliases, series.Alias{Person: match.Ours, Name: p.Name})
		}
	}
	for _, a := range m.theirs.Aliases {
		a.Person = m.ids[a.Person]
		aliases = append(aliases, a)
	}
	aliases = slices.DeleteFunc(aliases, func(a series.Alias) bool { return a.Person == "" })
	r.People, r.Aliases = slices.Concat(r.People, added), upsert(r.Aliases, aliases, sameAlias)
	var gear []series.Gear
	for _, g := range m.theirs.Gear {
		gear = append(gear, m.ownGear(g))
	}
	r.Gear = upsert(upsert(r.Gear, gear, gearID), r.Gear, gearID) // ours stand
	return r
}

func sameAlias(a series.Alias) series.Alias { return a }

// nameMe gives an unnamed "me" the name that the file has for them.
func nameMe(r series.Roster, matches []Match) series.Roster {
	me := r.Owner()
	for _, match := range matches {
		if match.Ours == r.Me && me.Name == "" && match.Theirs.Name != "" {
			me.Name = match.Theirs.Name
			r = r.With(me)
			r.Aliases = slices.DeleteFunc(slices.Clone(r.Aliases), func(a series.Alias) bool { return a == series.Alias{Person: me.ID, Name: me.Name} })
			break
		}
	}
	return r
}

// ownGear returns a ball of the file as it is known here: its owner's of that name, if they have one.
func (m *matching) ownGear(g series.Gear) series.Gear {
	owner := cmp.Or(m.ids[g.Owner], g.Owner)
	if owner == g.Owner {
		return g
	}
	named := series.GearNamed(owner, g.Name).ID
	if own, ok := m.gear[named]; ok {
		return own
	}
	if g.ID == series.GearNamed(g.Owner, g.Name).ID {
		g.ID = named
	}
	g.Owner = owner
	return g
}

// translate returns a series of the file with our ids for its bowlers and balls.
func (m *matching) translate(s series.Series) series.Series {
	balls, ids := make([]series.Gear, len(s.Gear)), map[series.GearID]series.GearID{}
	for i, g := range s.Gear {
		balls[i] = m.ownGear(g)
		ids[g.ID] = balls[i].ID
	}
	if len(balls) > 0 || slices.ContainsFunc(s.Bowlers, func(b series.Bowler) bool { return m.ids[b.ID] != b.ID }) { // which copies every line
		s = s.ReplaceBowlers(m.ids)
	}
	s.Bowlers, s.Gear = upsert(nil, s.Bowlers, bowlerID), upsert(nil, balls, gearID)
	if len(balls) == 0 {
		return s
	}
	for _, r := range allGames(s) {
		for i := range r.Game.Lines {
			r.Game.Lines[i].ReplaceGear(func(id series.GearID) series.GearID { return ids[id] })
		}
	}
	return s
}

func bowlerID(b series.Bowler) series.BowlerID { return b.ID }

func personID(p series.Person) series.BowlerID { return p.ID }

func gearID(g series.Gear) series.GearID { return g.ID }

// allGames lists the games of s and then those in its bin, which alone have a time.
func allGames(s series.Series) []series.RemovedGame {
	all := make([]series.RemovedGame, len(s.Games))
	for i, g := range s.Games {
		all[i].Game = g
	}
	return append(all, s.Removed...)
}

// translateDocument returns a sheet's league with our ids for its bowlers. One that cannot be read stays as it is.
func (m *matching) translateDocument(d series.Document) series.Document {
	var season league.Season
	if d.Kind == series.SeasonDocument && season.UnmarshalJSON(d.Body) == nil {
		if ours := season.ReplaceBowlers(m.ids); !ours.SameContent(season) && ours.Validate() == nil {
			d.Body, _ = ours.MarshalJSON() // a valid record always has a stored form
		}
	}
	return d
}
