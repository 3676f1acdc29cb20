package gather

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// maxNote keeps a record small enough to rewrite for every ball.
const maxNote = 100_000

// draft is a series that is still taking games.
type draft struct {
	series.Series
	where reading.Place
	terms series.Terms // of the games whose rows do not state any
	slots []slot       // one for each of Games
	last  map[series.LineKey]int
	// before is the games of the draft before. This one's likely need as much room, and lines are large to copy.
	before []series.Game
}

// slot is what a draft knows of a game besides its lines.
type slot struct {
	number    int  // the file's, or else its bowler's count of their games
	isWhole   bool // its rows state its terms, and all its lines
	others    []export.PlacedLine
	isPlaced  bool                               // as [Game.Placed]
	handicaps map[series.LineKey]series.Optional // the cells of Pinfall's own CSV, which may have been edited
}

func newDraft(first *Game) *draft {
	details := first.Details
	details.Note = ""
	return &draft{
		Series: series.Series{ID: first.ID, Details: details},
		where:  first.Where,
		terms:  series.TermsFor(first.Balls.Rules()),
		last:   map[series.LineKey]int{},
	}
}

// place returns the number of an entrant's game, and its index, or -1 if it would be a new one.
func (d *draft) place(e entrant) (number, at int) {
	number = cmp.Or(e.Number, d.last[e.key()]+1)
	for i := range d.Games {
		if g := &d.Games[i]; d.slots[i].number == number && g.Rules == e.Balls.Rules() && g.Baker == e.Baker && g.TwoTeams == e.TwoTeams {
			return number, i
		}
	}
	return number, -1
}

// fits reports whether the series has a place for a game.
func (d *draft) fits(e entrant) bool {
	if name := d.Teams[e.Team].Name; name != "" && e.teamName() != "" && name != e.teamName() && series.NameKey(name) != series.NameKey(e.teamName()) {
		return false
	}
	if _, at := d.place(e); at >= 0 {
		var room [1]series.Line
		return hasRoom(d.Games[at], e.appendLines(room[:0]))
	}
	return len(d.Games) < series.MaxGames
}

func hasRoom(g series.Game, lines []series.Line) bool {
	bowlers := 0
	for i := range g.Lines {
		if g.Lines[i].Bowler != "" {
			bowlers++
		}
	}
	for i := range lines {
		if g.Index(lines[i].Key()) >= 0 {
			return false
		}
		if !lines[i].IsTeam() {
			bowlers++
		}
	}
	return bowlers <= series.MaxBowlers
}

// take adds a game that fits.
func (d *draft) take(e entrant) {
	number, at := d.place(e)
	if at < 0 {
		// A numbered game goes in its place, as a sheet may list the newest first.
		at = len(d.Games)
		for e.Number > 0 && at > 0 && d.slots[at-1].number > number {
			at--
		}
		game := series.Game{Format: series.Format{Rules: e.Balls.Rules(), Baker: e.Baker, TwoTeams: e.TwoTeams}}
		if len(d.Games) < len(d.before) {
			game.Lines = make([]series.Line, 0, len(d.before[len(d.Games)].Lines))
		}
		d.Games, d.slots = slices.Insert(d.Games, at, game), slices.Insert(d.slots, at, slot{number: number, isPlaced: e.Placed})
	}
	lines := e.appendLines(d.Games[at].Lines)
	own := &lines[len(lines)-1]
	d.notePeople(e)
	if e.Record != nil {
		d.noteRecord(at, e.Record)
		if !e.HandicapUnstated {
			d.slots[at].handicaps[e.key()] = e.Handicap
		}
	} else {
		d.noteTerms(e, own)
	}
	if d.GearByID(own.Gear.At(score.Box{Frame: 1, Ball: 1})).Name != e.Ball {
		own.Gear = series.Throughout(d.Carry(series.GearNamed(e.who.ID, e.Ball)))
	}
	if e.FrameBalls != nil {
		for f, name := range e.FrameBalls {
			own.Gear = own.Gear.From(score.Box{Frame: f + 1, Ball: 1}, d.Carry(series.GearNamed(e.who.ID, cmp.Or(name, e.Ball))))
		}
	}
	own.Aims = cmp.Or(own.Aims, e.Aims)
	d.Games[at].Lines = lines
	d.last[e.key()] = number
	d.noteDetails(e.Details)
}

func (e entrant) key() series.LineKey { return series.Line{Bowler: e.who.ID, Team: e.Team}.Key() }

// appendLines adds the game's own line, after one for each of a Baker crew.
func (e entrant) appendLines(lines []series.Line) []series.Line {
	own := series.Line{Figures: series.Figures{Handicap: e.Handicap}}
	if e.Record != nil {
		own = e.Record.Line
	}
	own.Bowler, own.Team, own.Entry, own.Balls, own.Average, own.Total = e.who.ID, e.Team, e.Entry, e.Balls, e.Average, series.Optional{}
	if e.Entry == series.ByTotal {
		own.Total = e.Total
	}
	last, _ := e.Balls.Last()
	for i, b := range e.throwers {
		if i < last.Frame {
			own.Throwers[i] = b.ID
		}
		if b.ID != "" && !slices.Contains(e.throwers[:i], b) {
			lines = append(lines, series.Line{Bowler: b.ID, Team: e.Team, Balls: score.NewGame(e.Balls.Rules())})
		}
	}
	return append(lines, own)
}

// teamName is none for a bowler who only has a team, as several teams may then share a night.
func (e entrant) teamName() string {
	switch {
	case e.Whole:
		return e.Name
	case e.TwoTeams:
		return e.TeamName
	}
	return ""
}

func (d *draft) notePeople(e entrant) {
	for _, b := range append(slices.Clip(e.throwers), e.who) {
		if b.ID != "" && d.BowlerIndex(b.ID) < 0 {
			d.Bowlers = append(d.Bowlers, b)
		}
	}
	team, other := &d.Teams[e.Team], &d.Teams[e.Team.Other()]
	team.Name = cmp.Or(team.Name, e.teamName())
	if e.TwoTeams {
		other.Name = cmp.Or(other.Name, e.Opponent)
	}
}

// noteTerms finds the league's settings that give an absence or a vacancy its stated score.
func (d *draft) noteTerms(e entrant, own *series.Line) {
	d.terms.Handicapped = d.terms.Handicapped || e.Handicap.Set
	switch {
	case !e.Total.Set:
	case e.Entry == series.Vacant:
		d.terms.VacancyScore = e.Total.N
	case e.Entry == series.Absent && e.ID == "":
		// Another program's average may be of any week, so the score itself stands for it.
		own.Average, d.terms.AbsentPenalty = e.Total, 0
	case e.Entry == series.Absent && e.Total.N == 0:
		d.terms.AbsentPenalty = max(d.terms.AbsentPenalty, e.Average.N)
	case e.Entry == series.Absent && e.Average.Set:
		d.terms.AbsentPenalty = max(0, e.Average.N-e.Total.N)
	}
}

// noteRecord takes what a row of Pinfall's own CSV says of its game and series.
func (d *draft) noteRecord(at int, r *export.Details) {
	g, s := &d.Games[at], &d.slots[at]
	if !s.isWhole {
		s.isWhole, s.handicaps = true, map[series.LineKey]series.Optional{}
		g.Note = r.Game.Note
		g.ID, g.TwoFrames, g.Lane, g.Terms = r.Game.ID, r.Game.TwoFrames, r.Game.Lane, *cmp.Or(r.Terms, &series.DefaultTerms)
	}
	if s.others == nil {
		s.others = r.Others
	}
	for _, b := range r.Bowlers {
		if i := d.BowlerIndex(b.ID); i >= 0 {
			d.Bowlers[i].Side, d.Bowlers[i].Bench = b.Side, b.Bench
		} else {
			d.Bowlers = append(d.Bowlers, series.Bowler{ID: b.ID, Name: Name(b.Name), Side: b.Side, Bench: b.Bench})
		}
	}
	for _, gear := range r.Gear {
		d.Carry(gear)
	}
	for t, stated := range r.Teams {
		d.Teams[t] = series.TeamInfo{ID: cmp.Or(d.Teams[t].ID, stated.ID), Name: cmp.Or(d.Teams[t].Name, Name(stated.Name))}
	}
	d.Match, d.Block, d.Created = cmp.Or(d.Match, r.Match), cmp.Or(d.Block, r.Block), cmp.Or(d.Created, r.Created)
}

// noteDetails keeps the first lanes and pattern, and each different note.
func (d *draft) noteDetails(more series.Details) {
	d.Lanes, d.Pattern = cmp.Or(d.Lanes, more.Lanes), cmp.Or(d.Pattern, more.Pattern)
	if len(d.Note) <= maxNote && !strings.Contains(d.Note, more.Note) {
		d.Note = strings.TrimSpace(d.Note + "\n" + more.Note)
	}
}

func (d *draft) finish() series.Series {
	d.keepPlaces()
	s := d.Series
	s.Note = reading.Clip(s.Note, maxNote)
	for i, slot := range d.slots {
		g := &s.Games[i]
		if !slot.isWhole {
			g.Terms = d.terms
		}
		if g.ID < 1 || slices.ContainsFunc(s.Games[:i], func(earlier series.Game) bool { return earlier.ID == g.ID }) {
			g.ID = s.NextGameID()
		}
		for _, other := range slot.others {
			if other.Balls = score.NewGame(g.Rules); hasRoom(*g, []series.Line{other.Line}) {
				g.Lines = slices.Insert(g.Lines, min(max(other.At, 0), len(g.Lines)), other.Line)
			}
		}
		*g = series.WithBothTeams(*g)
		takeEditedHandicaps(g, slot.handicaps)
	}
	return s
}
