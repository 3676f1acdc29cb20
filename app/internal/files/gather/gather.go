package gather

import (
	"cmp"
	"fmt"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Series hands the games to take as valid series, notes what does not fit one in remarks, and returns their people.
// It may change the games.
func Series(games []*Game, origin Origin, remarks *reading.Remarks, progress series.Progress, take func(series.Series)) series.Roster {
	g := gatherer{
		people:  newPeople(origin, games),
		outings: map[outingKey]*outing{},
		taken:   map[series.ID]bool{},
		perDay:  map[series.Date]int64{},
	}
	for i, game := range games {
		if err := g.add(game); err != nil {
			remarks.Skip(game.Where, err)
		}
		progress.Report(i, 2*len(games))
	}
	for i, d := range g.drafts {
		if len(d.Note) > maxNote {
			remarks.Warn(d.where, reading.Say(words.FilesNotesCutShort))
		}
		s := d.finish()
		g.identify(&s)
		switch err := s.Validate(); {
		case err != nil:
			remarks.Skip(d.where, reading.Say(words.FilesSeriesInvalid, reading.Reason(err)))
		case !s.Begun():
			remarks.Skip(d.where, reading.Say(words.FilesNothingBowled))
		default:
			take(s)
			g.people.learn(s)
		}
		progress.Report(len(g.drafts)+i, 2*len(g.drafts))
	}
	return g.people.roster
}

type gatherer struct {
	people  *people
	outings map[outingKey]*outing
	drafts  []*draft
	taken   map[series.ID]bool
	perDay  map[series.Date]int64
}

type outingKey struct {
	id                   series.ID
	week                 int
	date                 series.Date
	kind                 series.Kind
	outing, event, place string
	teams                [2]string
}

// outing is the series that one key needed. Nobody goes back to an earlier one,
// which keeps a huge file from taking quadratic time.
type outing struct {
	home     string // the team that was listed first
	drafts   []*draft
	current  map[series.Bowler]int // the draft that each bowler or team is in
	newcomer int                   // the draft that the last new bowler joined
}

// outingOf also gives a side to a game that only names its team and the opponent.
func (g *gatherer) outingOf(game *Game) *outing {
	key := outingKey{
		id: game.ID, week: game.Week, date: game.Date, kind: game.Kind,
		outing: game.Outing, event: g.people.keys.Of(game.Event), place: g.people.keys.Of(game.Place),
	}
	team, opponent := g.people.keys.Of(game.TeamName), g.people.keys.Of(game.Opponent)
	isMatch := !game.TwoTeams && team != "" && opponent != "" && team != opponent
	if isMatch {
		key.teams = [2]string{min(team, opponent), max(team, opponent)}
	}
	o := g.outings[key]
	if o == nil {
		o = &outing{home: team, current: map[series.Bowler]int{}}
		g.outings[key] = o
	}
	if isMatch && opponent != "bye" {
		game.TwoTeams = true
		if team != o.home {
			game.Team = series.Away
		}
	}
	return o
}

func (g *gatherer) add(game *Game) error {
	o := g.outingOf(game)
	e := g.people.entrant(game)
	at, known := o.current[e.who]
	if !known {
		at = o.newcomer
	}
	for at < len(o.drafts) && !o.drafts[at].fits(e) {
		at = max(at+1, len(o.drafts)-1)
	}
	if at == len(o.drafts) {
		d := newDraft(game)
		if len(g.drafts) > 0 {
			d.before = g.drafts[len(g.drafts)-1].Games
		}
		if game.Date.IsZero() || game.Record != nil {
			d.Week = game.Week
		}
		if !d.fits(e) {
			return reading.Say(words.FilesGameFull, reading.Digits(series.MaxBowlers))
		}
		o.drafts, g.drafts = append(o.drafts, d), append(g.drafts, d)
	}
	o.drafts[at].take(e)
	o.current[e.who] = at
	if !known {
		o.newcomer = at
	}
	return nil
}

// identify derives a series' id from its content, so that two devices that
// import one file do not double it when they later share a backup.
func (g *gatherer) identify(s *series.Series) {
	content := series.Fingerprint(*s, g.people.roster.Me)
	if s.Week > 0 {
		content = fmt.Append(content, "\nweek ", s.Week)
	}
	id := series.DerivedID(content)
	if s.ID != "" && !g.taken[s.ID] {
		id = s.ID
	}
	place := g.perDay[s.Date]
	g.perDay[s.Date]++
	if g.taken[id] {
		id = series.DerivedID(fmt.Append(nil, id, place))
	}
	g.taken[id] = true
	s.ID, s.Created = id, cmp.Or(s.Created, max(0, s.Date.Time().UnixMilli())+place)
}
