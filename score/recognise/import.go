package recognise

import (
	"fmt"
	"slices"

	"example.com/pinfall/score/series"
)

// Import plans the adding of a file's games, less those at hand already. Each
// goes to the night that has the rest. The file's "me" is ours.
func Import(have, file series.Collection, options Options) Plan {
	bowls := bowlersOf(file.Series)
	if len(file.Documents) == 0 { // a league's rosters may name those who have yet to bowl
		file.Roster.People = slices.DeleteFunc(slices.Clone(file.Roster.People), func(p series.Person) bool { return !bowls[p.ID] })
	}
	m := newMatching(have.Roster, file, options.People)
	m.byID()
	if bowls[file.Roster.Me] {
		m.pair(file.Roster.Me, have.Roster.Me)
	}
	m.byNameAndScores(have.Series, file.Series)
	matches := m.finish(bowlerID)
	im := importer{options: options, plan: Plan{People: matches, Roster: nameMe(m.roster(matches, options.Unnamed), matches)}}
	im.importDocuments(have.Documents, file.Documents, m)
	return im.run(have, file.Series, m)
}

func bowlersOf(all []series.Series) map[series.BowlerID]bool {
	bowls := map[series.BowlerID]bool{}
	for _, s := range all {
		for _, b := range s.Bowlers {
			bowls[b.ID] = true
		}
	}
	return bowls
}

type importer struct {
	options Options
	// byNumber means that the file's games keep their ids and numbers, as a link's do.
	byNumber bool
	plan     Plan

	before, nights []series.Series // those at hand, as they were and as they will be
	byID           map[series.ID]int
	twins          map[lineAt]lineAt
	claimed        map[lineAt]bool // the twins here
	nightOf        map[int]int     // the index here of each of the file's series that is a copy
	identified     map[int]bool    // those of them that their id or their league's match shows to be one
	updated        []int
	compared       map[gameOf]bool // the lines here that were set against a score of the file
}

// gameOf is one bowler's game.
type gameOf struct {
	gameAt
	key series.LineKey
}

func (im *importer) run(have series.Collection, file []series.Series, m *matching) Plan {
	known, progress := im.plan.Roster.Names(), im.options.Progress
	incoming := make([]series.Series, len(file))
	for i, s := range file {
		incoming[i] = known.Rename(m.translate(s))
		im.plan.Found += series.GamesIn(s)
		progress.Stage(0, 3).Report(i, len(file))
	}
	im.before, im.nights, im.byID = have.Series, slices.Clone(have.Series), map[series.ID]int{}
	for i, s := range have.Series {
		im.byID[s.ID] = i
	}
	im.compared = map[gameOf]bool{}
	im.pair(incoming, progress.Stage(1, 3))
	for i, s := range incoming {
		im.take(i, s)
		progress.Stage(2, 3).Report(i, len(file))
	}
	if !im.byNumber { // a link may be older than the night
		im.noteMissing(incoming)
	}
	slices.Sort(im.updated)
	for _, i := range slices.Compact(im.updated) {
		im.plan.Updated = append(im.plan.Updated, known.Rename(im.nights[i]))
	}
	im.plan.Put, im.plan.FileMe = slices.Concat(im.plan.Updated, im.plan.Added), have.Roster.Me
	if len(im.plan.Documents) == 0 {
		im.tidyRoster(len(have.Roster.People))
	}
	return im.plan
}

// noteMissing lists the games that the file's bowlers have here, on its nights, and that it lacks.
func (im *importer) noteMissing(file []series.Series) {
	for i, s := range file {
		at, isCopy := im.nightOf[i]
		if !isCopy || im.before[at].Deleted != 0 {
			continue
		}
		for j, g := range im.before[at].Games {
			for k, l := range g.Lines {
				game := gameOf{gameAt{at, j}, l.Key()}
				if l.Begun() && !im.claimed[lineAt{game.gameAt, k}] && !im.compared[game] && s.BowlerIndex(l.Bowler) >= 0 {
					im.plan.Missing, im.compared[game] = append(im.plan.Missing, Difference{Night: im.before[at], Game: j, Ours: l}), true
				}
			}
		}
	}
}

// tidyRoster leaves out the new people who bring no game.
func (im *importer) tidyRoster(known int) {
	r, bowls := &im.plan.Roster, bowlersOf(im.plan.Put)
	added := slices.DeleteFunc(slices.Clone(r.People[known:]), func(p series.Person) bool { return !bowls[p.ID] })
	r.People = slices.Concat(r.People[:known], added)
}

func (im *importer) take(i int, s series.Series) {
	night, isCopy := im.nightOf[i]
	switch {
	case !isCopy:
		im.addRest(s, s)
		return
	case im.nights[night].Deleted != 0 && !im.options.Revive:
		im.plan.Deleted = append(im.plan.Deleted, s)
		return
	case len(im.nights[night].Games) == 0: // only the record of its deletion is left
		s.ID = im.nights[night].ID
		im.nights[night] = s
		im.plan.add(s)
		return
	}
	done := im.fill(night, i, s)
	rest := without(s, func(game, line int) bool {
		at := lineAt{gameAt{i, game}, line}
		_, isTwin := im.twins[at]
		return done[at] || isTwin
	})
	for j, g := range s.Games {
		for k := range g.Lines {
			at := lineAt{gameAt{i, j}, k}
			if _, isTwin := im.twins[at]; isTwin && !done[at] {
				im.plan.Here++
			}
		}
	}
	im.addRest(s, rest)
}

func (im *importer) addRest(whole, rest series.Series) {
	if !rest.Begun() {
		return
	}
	// Part of a series must not pass for the whole on another device.
	partial := series.GamesIn(rest) < series.GamesIn(whole)
	if !partial {
		rest = whole
	}
	for _, used := im.byID[rest.ID]; used || partial; _, used = im.byID[rest.ID] {
		rest.ID, partial = series.DerivedID(fmt.Append(series.Fingerprint(rest, im.plan.Roster.Me), rest.ID)), false
		rest.Match = series.Match{} // or the match would count twice
	}
	im.byID[rest.ID] = -1
	im.plan.add(rest)
}

// pair finds the series at hand that the file's are other copies of, by the surest signs first.
func (im *importer) pair(file []series.Series, progress series.Progress) {
	p, byFixture := newPairing(im.before, file, im.byNumber), map[fixture]int{}
	for i, s := range im.before {
		if match, isMatch := fixtureOf(s); isMatch && s.Deleted == 0 {
			byFixture[match] = i
		}
	}
	im.identified = map[int]bool{}
	identify := func(night, i int) {
		p.accept(p.compare(night, i))
		im.identified[i] = true
	}
	for i, s := range file {
		match, _ := fixtureOf(s)
		if night, known := im.byID[s.ID]; known && im.before[night].Deleted == 0 {
			identify(night, i)
		} else if night, known := byFixture[match]; known {
			identify(night, i)
		}
		progress.Stage(0, 2).Report(i, len(file))
	}
	rest := p.pairSure(p.candidates(progress.Stage(1, 2)))
	for i, s := range file {
		deleted, known := im.byID[s.ID]
		if night, isCopy := p.nightOf[i]; known && (!isCopy || night == deleted) && !im.identified[i] {
			identify(deleted, i)
		}
	}
	if !im.byNumber { // a link is one night, which is never held back by a question
		im.plan.Doubts = p.pairLikely(rest, im.options.Verdicts)
	}
	im.twins, im.nightOf, im.claimed = p.twins, p.nightOf, map[lineAt]bool{}
	for _, twin := range im.twins {
		im.claimed[twin] = true
	}
}

// fixture is a league's match, whichever team a copy of it puts first.
type fixture struct {
	series.Match
	teams [2]series.TeamID
}

func fixtureOf(s series.Series) (f fixture, isMatch bool) {
	home, away := s.Teams[series.Home].ID, s.Teams[series.Away].ID
	return fixture{s.Match, [2]series.TeamID{min(home, away), max(home, away)}}, s.Match.League != "" && home != away
}

// without returns s less some lines, and less the games and bowlers that this leaves idle.
func without(s series.Series, drop func(game, line int) bool) series.Series {
	all := s.Games
	s.Games, s.Removed = nil, nil
	for i, g := range all {
		g = linesOf(g, func(line int) bool { return !drop(i, line) })
		if g.Begun() {
			s.Games = append(s.Games, g)
		}
	}
	return s.Tidy()
}

// linesOf returns g with some of its lines. A Baker crew goes with its team's line.
func linesOf(g series.Game, keep func(line int) bool) series.Game {
	var kept []series.Line
	for i, l := range g.Lines {
		if g.Scores(l) && keep(i) || !g.Scores(l) && keep(g.Index(l.Team.Key())) {
			kept = append(kept, l)
		}
	}
	g.Lines = kept
	return series.WithBothTeams(g)
}
