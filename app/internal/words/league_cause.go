package words

import (
	"errors"
	"math"

	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

// Why a league refused a change.
const (
	leagueTeamTwice   Phrase = "{team} would have two matches in week {week}"
	leaguePlaysItself Phrase = "{team} would play itself in week {week}"
	leagueSameName    Phrase = "there is already a team called {team}"
	leagueBothSides   Phrase = "{name} is on both sides in week {week}"
	leagueBowlsTwice  Phrase = "{name} bowls twice in week {week}"
	leagueNoTeam      Phrase = "{name} has no team in week {week}"

	leagueYouOnBothSides Phrase = "you are on both sides in week {week}"
	leagueYouBowlTwice   Phrase = "you bowl twice in week {week}"
	leagueYouHaveNoTeam  Phrase = "you have no team in week {week}"

	leagueNotInLeague Phrase = "{team} is not a team of this league"
	leagueOtherRules  Phrase = "{event} was not bowled under this league's rules"
	// LeagueMixedRules is about a row of a spreadsheet.
	LeagueMixedRules Phrase = "{row}: it is {game}, but the league is {other}"
	leagueNoWeek     Phrase = "it was not bowled in a week of this league"
	PercentForm      Phrase = "a percentage is a number with at most two decimals, such as 66.67"
	leagueHalves     Phrase = "points go in halves, such as 1 or 1.5"

	leagueRangeTeams   Phrase = "a league has from {least} to {most} teams, not {given}"
	leagueRangeWeeks   Phrase = "a season has from {least} to {most} weeks, not {given}"
	leagueRangeBowlers Phrase = "a league has from {least} to {most} bowlers, not {given}"
	leagueRangeGames   Phrase = "a match has from {least} to {most} games, not {given}"
	leagueRangeLineup  Phrase = "a side has from {least} to {most} bowlers, not {given}"
	leagueRangePoints  Phrase = "points must be from {least} to {most}, not {given}"
	leagueRangePins    Phrase = "the pins must be from {least} to {most}, not {given}"
	leagueRangeCount   Phrase = "the games must be from {least} to {most}, not {given}"

	// leagueScore is a match's points, the own or home team's first.
	leagueScore Phrase = "{own}–{other}"
)

// LeagueCause is [Cause] for an error that may come from package league.
func LeagueCause(err error) string {
	if e, ok := errors.AsType[*league.ClashError](err); ok {
		return clashCause(e)
	}
	if e, ok := errors.AsType[*series.RangeError](err); ok && leagueRange(e.Figure) != "" {
		return leagueRange(e.Figure).With(Number(e.Least), Number(e.Most), Number(e.N))
	}
	switch {
	case errors.Is(err, series.ErrPercentForm):
		return PercentForm.String()
	case errors.Is(err, league.ErrNoWeek):
		return leagueNoWeek.String()
	case errors.Is(err, league.ErrPointsFraction):
		return leagueHalves.String()
	}
	return Cause(err)
}

func clashCause(e *league.ClashError) string {
	name := Person(e.Name)
	switch {
	case e.Clash == league.NotInLeague:
		name = Team(series.Home, e.Name)
	case e.Name != "":
	case e.Clash == league.BothSides:
		return leagueYouOnBothSides.With(Digits(e.Week))
	case e.Clash == league.BowlsTwice:
		return leagueYouBowlTwice.With(Digits(e.Week))
	case e.Clash == league.NoTeam:
		return leagueYouHaveNoTeam.With(Digits(e.Week))
	}
	return [...]Phrase{
		league.TeamTwice: leagueTeamTwice, league.PlaysItself: leaguePlaysItself, league.SameName: leagueSameName,
		league.BothSides: leagueBothSides, league.BowlsTwice: leagueBowlsTwice, league.NoTeam: leagueNoTeam,
		league.NotInLeague: leagueNotInLeague, league.OtherRules: leagueOtherRules,
	}[e.Clash].With(name, Digits(e.Week))
}

func leagueRange(f series.Figure) Phrase {
	switch f {
	case league.FigureTeams:
		return leagueRangeTeams
	case league.FigureWeeks:
		return leagueRangeWeeks
	case league.FigureBowlers:
		return leagueRangeBowlers
	case league.FigureGames:
		return leagueRangeGames
	case league.FigureLineup, league.FigureLegal:
		return leagueRangeLineup
	case league.FigurePoints:
		return leagueRangePoints
	case league.FigureMargin, league.FigureCarriedPins:
		return leagueRangePins
	case league.FigureHold, league.FigureCarriedGames:
		return leagueRangeCount
	default:
		return ""
	}
}

// Points returns a league's points as a standings sheet has them: "12½".
func Points(p league.Points) string {
	whole, part := math.Modf(float64(p))
	fractions := [...]string{"", "¼", "½", "¾"}
	fraction := fractions[int(part*float64(len(fractions)))]
	if whole == 0 && fraction != "" {
		return fraction
	}
	return Digits(int(whole)) + fraction
}

// MatchScore returns a match's points with one side's first: "4–3".
func MatchScore(r league.Result, first series.Team) string {
	return leagueScore.With(Points(r.Won[first]), Points(r.Won[first.Other()]))
}
