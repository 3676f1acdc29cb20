package league

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// known is whom typed names may stand for.
type known struct {
	people series.Roster
	table  *league.Table              // before the change
	meant  map[string]series.BowlerID // the answers, by the key of a [namesakeError]
}

// namesakeError asks whether a typed name is a bowler whom the league has already.
type namesakeError struct {
	key, name string
	namesakes []league.Bowler
}

func (e *namesakeError) Error() string { return words.WhoIsMeant.With(e.name) }

// withTeams adds the teams of typed text, one a line: "Pin Pals: Ann 180, Bob".
// A team that the season has already gains the bowlers.
func withTeams(s league.Season, text string, k known) (league.Season, error) {
	for line := range strings.Lines(text) {
		name, bowlers, _ := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
		if series.CleanName(line) == "" {
			continue
		}
		if series.CleanName(name) == "" {
			return s, words.LeagueNeedsName.Err()
		}
		team := s.TeamNamed(name)
		if team.ID == "" {
			team = league.NewTeam(name)
		}
		if team.Left && strings.TrimSpace(bowlers) != "" { // it returns with the bowlers that are typed
			for _, b := range s.Roster(team.ID) {
				b.Team = ""
				s = s.WithBowler(b)
			}
		}
		team.Left = false
		var err error
		if s, err = withBowlers(s.WithTeam(team), team.ID, bowlers, k); err != nil {
			return s, err
		}
	}
	return s, nil
}

// withBowlers adds the bowlers of typed text to a team, or to the substitutes
// for none: "Ann 180, Bob". A number is an entering average, for somebody who has no average yet.
func withBowlers(s league.Season, team series.TeamID, text string, k known) (league.Season, error) {
	for _, typed := range series.SplitBowlers(text) {
		if typed.Name == "" {
			return s, words.LeagueAverageAlone.Err(typed.Average.String())
		}
		for _, mate := range s.Roster(team) {
			if series.NameKey(words.Person(mate.Name)) == series.NameKey(typed.Name) {
				return s, words.NamedTwice.Err(typed.Name)
			}
		}
		b, err := k.identify(&s, team, typed.Name)
		if err != nil {
			return s, err
		}
		b.Team = team
		if was := k.table.Bowler(b.ID); was == nil || was.Games == 0 {
			b.Entering = cmp.Or(b.Entering, typed.Average)
		}
		s = s.WithoutBowler(b.ID).WithBowler(b)
		if err := s.Validate(); err != nil {
			return s, words.LeagueAbout.Err(words.Person(b.Name), words.LeagueCause(err))
		}
	}
	return s, s.Validate()
}

// identify returns who a typed name is. Two people in a league may share a name, so it is never somebody
// on a team that is playing, and it asks about any other of the league's bowlers. Failing those, it is someone whom the phone knows.
func (k known) identify(s *league.Season, team series.TeamID, name string) (league.Bowler, error) {
	onTeam := func(b league.Bowler) bool {
		own := s.Team(s.Bowler(b.ID).Team)
		return own.ID != "" && !own.Left
	}
	person, isKnown := k.people.Named(name)
	key := series.NameKey(name)
	if key == series.NameKey(words.You.String()) || key == "me" && !isKnown {
		person, isKnown = k.people.Owner(), true
	} else if namesakes := slices.DeleteFunc(k.table.Namesakes(name, nil), onTeam); len(namesakes) > 0 {
		key += ":" + s.Team(team).Name
		id, answered := k.meant[key]
		if !answered {
			return league.Bowler{}, &namesakeError{key, name, namesakes}
		}
		person, isKnown = series.Person{ID: id, Name: name}, id != ""
	}
	b := cmp.Or(s.Bowler(person.ID), league.Bowler{ID: person.ID, Name: person.Name})
	if !isKnown || onTeam(b) {
		b = league.Bowler{ID: series.NewBowlerID(), Name: name}
	}
	return b, nil
}
