package league

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/pinfall/score/series"
)

// builder gathers a season's teams, bowlers and fixtures from its rows.
type builder struct {
	spare   [2][]series.Line // room to line up the sides in, as lines are large
	season  Season
	keys    series.NameKeys
	teams   map[string]series.TeamID // by key
	named   map[string][]Bowler      // those that the season began with, by key
	found   map[[3]string]series.BowlerID
	ids     map[*Row]series.BowlerID
	bowlers map[series.BowlerID]*member
}

// member is what the rows so far say of a bowler.
type member struct {
	index  int                   // in the season's bowlers
	nights map[series.TeamID]int // nil if the season had them already
	week   int                   // of their latest row, which is on team
	team   series.TeamID
}

// meeting is a match's rows. In a league of bowlers alone it is one row, with no teams.
type meeting struct {
	week int
	Fixture
	rows [2][]*Row
}

func newBuilder(start Season) *builder {
	b := &builder{
		season: start.Clone(), keys: series.NameKeys{}, teams: map[string]series.TeamID{}, named: map[string][]Bowler{},
		found: map[[3]string]series.BowlerID{}, ids: map[*Row]series.BowlerID{}, bowlers: map[series.BowlerID]*member{},
	}
	for _, t := range start.Teams {
		b.teams[b.key(t.Name)] = t.ID
	}
	for i, bowler := range start.Bowlers {
		key := b.key(bowler.Name)
		b.named[key], b.bowlers[bowler.ID] = append(b.named[key], bowler), &member{index: i}
	}
	return b
}

func (b *builder) key(name string) string { return b.keys.Of(series.CleanName(name)) }

// meet sorts a week's rows into matches, and adds their fixtures to the season.
func (b *builder) meet(week int, rows []*Row) ([]meeting, error) {
	opponents, err := b.opponents(week, rows)
	if err != nil {
		return nil, err
	}
	var meetings []meeting
	index := map[series.TeamID]int{}
	for _, r := range rows {
		team := b.team(r.Team)
		if err := b.enrol(r, week, team, opponents[team]); err != nil {
			return nil, err
		}
		i, met := index[team]
		if !met || team == "" {
			f := Fixture{Teams: [2]series.TeamID{team, opponents[team]}, Bye: r.Bye && team != "" && opponents[team] == ""}
			i, meetings = len(meetings), append(meetings, meeting{week: week, Fixture: f})
			index[team], index[opponents[team]] = i, i
			b.season.Weeks[week-1].schedule(f)
		}
		side, _ := meetings[i].Side(team)
		meetings[i].rows[side] = append(meetings[i].rows[side], r)
	}
	return meetings, nil
}

// schedule adds a fixture that the week lacks, in place of any other that its teams had.
func (w *Week) schedule(f Fixture) {
	if f.Teams[series.Home] == "" || slices.ContainsFunc(w.Fixtures, f.sameTeams) {
		return
	}
	w.Fixtures = append(slices.DeleteFunc(w.Fixtures, f.sharesTeam), f)
}

// opponents returns whom each team meets in a week. One side's word is enough.
func (b *builder) opponents(week int, rows []*Row) (map[series.TeamID]series.TeamID, error) {
	opponents := map[series.TeamID]series.TeamID{}
	for _, r := range rows {
		teams := [2]series.TeamID{b.team(r.Team), b.team(r.Opponent)}
		if err := series.InRange(FigureTeams, len(b.season.Teams), 0, MaxTeams); err != nil {
			return nil, err
		}
		if teams[0] == "" || teams[1] == "" {
			continue
		}
		if teams[0] == teams[1] {
			return nil, &RowError{r.Number, &ClashError{PlaysItself, r.Team, week}}
		}
		for side, id := range teams {
			if known := opponents[id]; known != "" && known != teams[1-side] {
				return nil, &RowError{r.Number, &ClashError{TeamTwice, b.season.Team(id).Name, week}}
			}
			opponents[id] = teams[1-side]
		}
	}
	return opponents, nil
}

// team returns the id of the team that has or had that name, which it adds if need be.
func (b *builder) team(name string) series.TeamID {
	key := b.key(name)
	if key == "" || b.teams[key] != "" {
		return b.teams[key]
	}
	id := series.TeamID(idOf("team", name))
	if b.teams[key] = id; b.season.Team(id).ID == "" {
		b.season.Teams = append(b.season.Teams, Team{ID: id, Name: series.CleanName(name)})
	}
	return id
}

// bowlerID returns the id that the season has for a row's bowler, or else the one that their name gives.
func (b *builder) bowlerID(r *Row) series.BowlerID {
	names := [3]string{r.Bowler, r.Namesake, r.Team}
	if b.found[names] != "" {
		return b.found[names]
	}
	known, team := b.named[b.key(r.Bowler)], b.teams[b.key(cmp.Or(r.Namesake, r.Team))]
	id := series.BowlerID(idOf("bowler", r.Bowler))
	switch i := slices.IndexFunc(known, func(bowler Bowler) bool { return bowler.Team == team && team != "" }); {
	case i >= 0:
		id = known[i].ID
	case r.Namesake != "":
		id = series.BowlerID(idOf("bowler", r.Bowler, r.Namesake))
	case len(known) > 0:
		id = known[0].ID
	}
	b.found[names] = id
	return id
}

// enrol notes a row's bowler. A new one belongs to the team that they have bowled for most.
func (b *builder) enrol(r *Row, week int, team, opponent series.TeamID) error {
	if r.Vacant() {
		b.ids[r] = series.BowlerID(idOf("vacancy", strconv.Itoa(len(b.ids))))
		return nil
	}
	id := b.bowlerID(r)
	m := b.bowlers[id]
	if m == nil {
		m = &member{index: len(b.season.Bowlers), nights: map[series.TeamID]int{}}
		b.bowlers[id], b.season.Bowlers = m, append(b.season.Bowlers, Bowler{ID: id, Name: series.CleanName(r.Bowler), Team: team})
	}
	switch {
	case team == "" && len(b.season.Teams) > 0:
		return &RowError{r.Number, &ClashError{NoTeam, r.Bowler, week}}
	case m.week == week && m.team == opponent && opponent != "":
		return &RowError{r.Number, &ClashError{BothSides, r.Bowler, week}}
	case m.week == week && m.team == team:
		return &RowError{r.Number, &ClashError{BowlsTwice, r.Bowler, week}}
	}
	if err := series.InRange(series.FigureAverage, r.Entering.N, 0, b.season.Rules.Perfect()); err != nil {
		return &RowError{r.Number, err}
	}
	bowler := &b.season.Bowlers[m.index]
	if b.ids[r], m.week, m.team = id, week, team; m.nights == nil {
		return nil
	}
	if m.nights[team]++; m.nights[team] > m.nights[bowler.Team] {
		bowler.Team = team
	}
	bowler.Entering = cmp.Or(bowler.Entering, r.Entering)
	return nil
}
