package words

import "example.com/pinfall/score/league"

// The list of leagues, and making one.
const (
	Leagues          Phrase = "Leagues"
	LeagueInvitation Phrase = "A whole season, on this phone"
	LeagueIntro      Phrase = "Follow your team's points and averages, or keep every team's schedule and standings."
	LeagueNew        Phrase = "New league"
	LeagueImport     Phrase = "Import a league from a file"
	LeagueSince      Phrase = "from {day}"
	LeagueInBin      Phrase = "{league} is in the bin."
	LeagueRestore    Phrase = "Restore"
	LeagueMissing    Phrase = "that league, or this part of it, is not on this device"
	LeagueUnread     Phrase = "Storage could not be read, so some of this may be missing."
	LeagueOneTeam    Phrase = "Just my team"
	LeagueAllTeams   Phrase = "Every team"
	LeagueYourTeam   Phrase = "Your team"
	LeagueMates      Phrase = "Its bowlers, with any averages"
	LeagueMatesHint  Phrase = "{you} 180, Bob 165, Cy"
	LeagueTeamsList  Phrase = "Teams, one a line, with any bowlers and averages"
	// LeagueTeamsHint must keep its colons and commas.
	LeagueTeamsHint   Phrase = "Pin Pals: {you} 180, Bob 165\nGutter Kings: Ed 170, Flo"
	LeagueNamesList   Phrase = "Names, with any averages"
	LeagueBowlersHint Phrase = "Sam 150, Jo"
	LeagueCreate      Phrase = "Make the league"
	LeagueOfWeekday   Phrase = "{weekday} league"

	LeagueNeedsName    Phrase = "a name is needed"
	LeagueNeedsDate    Phrase = "a date is needed"
	LeagueNeedsScore   Phrase = "a score is needed"
	LeagueNeedsTeams   Phrase = "list at least two teams, one a line"
	LeagueAverageAlone Phrase = "the average {number} needs a name before it"
	LeagueAbout        Phrase = "{subject}: {cause}" // a bowler, or a row of a file
	LeagueMendFields   Phrase = "first correct the field that is marked"
	LeagueWeekBowled   Phrase = "week {number} already has scores"
)

// A league's settings.
const (
	LeagueSettings           Phrase = "League settings"
	LeagueName               Phrase = "League name"
	LeagueFirstNight         Phrase = "First night"
	LeagueGame               Phrase = "Game"
	LeagueGamesANight        Phrase = "Games a night"
	LeagueLineup             Phrase = "Bowlers a side"
	LeaguePercent            Phrase = "Percent"
	LeagueBasis              Phrase = "Basis"
	LeagueSystem             Phrase = "{all} points: {game} a game, {total} for total"
	LeagueMatchSystem        Phrase = "{all} points, with match points"
	LeagueMoreRules          Phrase = "More rules"
	LeagueGamePoints         Phrase = "Points for a game"
	LeagueTotalPoints        Phrase = "Points for total pins"
	LeagueBowlerGamePoints   Phrase = "Match points for a game"
	LeagueBowlerSeriesPoints Phrase = "Match points for a series"
	LeagueScratchPins        Phrase = "Break ties in the standings by scratch pins"
	LeagueEarn               Phrase = "Points of a bye or forfeit must be earned"
	LeagueMargin             Phrase = "To earn them, averages less"
	LeagueHold               Phrase = "Games an entering average holds"
	LeagueAbsence            Phrase = "An absent bowler scores"
	LeagueLessPins           Phrase = "The average less some pins"
	LeagueLessPercent        Phrase = "The average less a percentage"
	LeagueFixedScore         Phrase = "A fixed score"
	LeaguePenalty            Phrase = "Pins, percent or score"
	LeagueVacancy            Phrase = "Vacancy score"
	LeagueCap                Phrase = "Highest handicap"
	LeagueFirstLane          Phrase = "First lane"
	LeagueNegative           Phrase = "A handicap may be below 0"
	LeagueTeams              Phrase = "Teams"
	LeagueAddTeams           Phrase = "Add teams"
	LeagueNoTeam             Phrase = "None"
	LeagueBowlerCount        Plural = "{n} bowler|{n} bowlers"
	LeagueSeason             Phrase = "Season"
	LeagueSend               Phrase = "Send to another phone"
	LeagueSent               Phrase = "Import the file on the other phone."
	LeagueFileHolds          Phrase = "The file holds this league’s teams, names, schedule and scores. It has no notes, nothing from the bin, and none of your other games."
	LeagueNameless           Phrase = "Others need your name in place of “{you}”."
	LeagueNotSent            Phrase = "Not sent yet: the share sheet did not open. Try once more."
	LeagueNextSeason         Phrase = "Start the next season"
	LeagueStarted            Phrase = "A new season starts on {day}, with the final averages as entering ones."
	LeagueDelete             Phrase = "Delete the league"
	LeagueDeleted            Phrase = "Deleted {league}. Its matches stay in History."

	LeagueJoin          Phrase = "Join earlier nights"
	LeagueJoinHelp      Phrase = "These nights in History fall in the league's weeks. For older ones, set an earlier first night."
	LeagueJoinWeek      Phrase = "Join to week {number}"
	LeagueJoined        Phrase = "{day} now counts as week {number}."
	LeagueNothingToJoin Phrase = "No night to join."

	LeagueHandicaps       Phrase = "Handicaps"
	LeagueStale           Plural = "{n} match was bowled with handicaps that no longer follow from the averages.|{n} matches were bowled with handicaps that no longer follow from the averages."
	LeagueReview          Phrase = "Review"
	LeagueReworkHelp      Phrase = "They stay as bowled unless you work them out again."
	LeagueRework          Phrase = "Work them out again"
	LeagueKeepAsBowled    Phrase = "Keep them as bowled"
	LeagueCheckHandicaps  Phrase = "Check the handicaps"
	LeagueReworked        Plural = "Worked out {n} match again.|Worked out {n} matches again."
	LeagueResultsChange   Plural = "{n} result would change|{n} results would change"
	LeagueNoResultChanges Phrase = "Only pins would change, and no result"
	LeagueAsBowled        Phrase = "As bowled"
	LeagueWouldBe         Phrase = "Would be"
	LeagueUpToDate        Phrase = "Every handicap follows from the averages."
	LeagueGap             Phrase = "A match of week {number} still lacks scores."
	LeagueExtra           Phrase = "{team} has two matches in week {number}. Only the fuller one counts."
)

// Standings, teams and bowlers.
const (
	LeagueStandings      Phrase = "Standings"
	LeagueBowlers        Phrase = "Bowlers"
	LeagueWeeks          Phrase = "Weeks"
	LeagueHighs          Phrase = "Highs"
	LeagueTeam           Phrase = "Team"
	LeagueBowler         Phrase = "Bowler"
	LeagueMatch          Phrase = "Match"
	LeagueWon            Phrase = "Won"  // points
	LeagueLost           Phrase = "Lost" // points
	LeaguePins           Phrase = "Pins"
	LeaguePoints         Phrase = "Points"
	LeagueGames          Phrase = "Games"
	LeagueSeries         Phrase = "Series"
	LeagueAverage        Phrase = "Average"
	LeagueHandicap       Phrase = "Handicap"
	LeagueEntering       Phrase = "Entering average"
	LeagueHandicapPins   Phrase = "With handicap"
	LeagueScratch        Phrase = "Scratch"
	LeaguePart           Phrase = "Part {number}" // of a split season
	LeagueWholeSeason    Phrase = "Whole season"
	LeagueOver           Phrase = "The season is over"
	LeagueYourSeason     Phrase = "Your season"
	LeagueNextHandicap   Phrase = "handicap {pins} next week"
	LeagueWeeklySheet    Phrase = "Weekly sheet"
	LeagueAllMatches     Phrase = "This week"
	LeagueShowAll        Phrase = "Show everyone"
	LeagueSubstitute     Phrase = "Substitute"
	LeagueAddSubstitutes Phrase = "Add substitutes"
	LeagueAddBowlers     Phrase = "Add bowlers"
	LeagueAdd            Phrase = "Add"
	LeagueNothingBowled  Phrase = "Nothing is bowled yet."
	LeagueWonLost        Phrase = "Points won and lost"
	LeagueTeamPins       Phrase = "{pins} pins, {scratch} scratch"
	LeagueChangeTeam     Phrase = "Change the team"
	LeagueTeamName       Phrase = "Team name"
	LeagueChangeBowler   Phrase = "In this league"
	LeagueBowlerName     Phrase = "Name"
	LeagueCarried        Phrase = "Carried over"
	LeagueCarriedHelp    Phrase = "Taking the season up part-way? Carry over the figures so far:"
	LeagueMoveUp         Phrase = "Move up the line-up"
	LeagueMovedUp        Phrase = "{name} moved up one place."
	LeagueRemoveTeam     Phrase = "Remove the team"
	LeagueRemoveBowler   Phrase = "Remove from the league"
	LeagueRemoved        Phrase = "Removed {name}. Games already bowled stay."

	leagueHighGame               Phrase = "Scratch game"
	leagueHighSeries             Phrase = "Scratch series"
	leagueHighHandicapGame       Phrase = "Handicap game"
	leagueHighHandicapSeries     Phrase = "Handicap series"
	leagueHighTeamGame           Phrase = "Team scratch game"
	leagueHighTeamSeries         Phrase = "Team scratch series"
	leagueHighTeamHandicapGame   Phrase = "Team handicap game"
	leagueHighTeamHandicapSeries Phrase = "Team handicap series"
)

// Weeks and matches.
const (
	LeagueWeek          Phrase = "Week {number}"
	LeagueWeekOf        Phrase = "Week {number} of {weeks}"
	LeagueTonight       Phrase = "Tonight"
	LeagueLanes         Phrase = "Lanes {left}–{right}"
	LeagueVersus        Phrase = "{team} v {opponent}"
	LeagueScoreLine     Phrase = "{team} {points} {opponent}"
	LeagueBowlTonight   Phrase = "Tonight: {match}"
	LeagueHasBye        Phrase = "{team}: bye"
	LeagueBye           Phrase = "Bye"
	LeagueOpponent      Phrase = "Opponent"
	LeagueOpponents     Phrase = "Opponents" // stands for a team whose name is not known
	LeagueLane          Phrase = "Left lane"
	LeagueDate          Phrase = "Date"
	LeagueBowl          Phrase = "Bowl this match"
	LeagueOpenSheet     Phrase = "Open the sheet"
	LeagueEnterScores   Phrase = "Enter scores"
	LeagueEnterWeek     Phrase = "Enter the scores of week {number}"
	LeagueUnfinished    Phrase = "Unfinished"
	LeagueForfeitsOnly  Phrase = "Or only:"
	LeagueLegal         Phrase = "Fewest bowlers for a legal line-up"
	LeagueForfeit       Phrase = "Forfeit"
	LeagueForfeits      Phrase = "Forfeited by {team}"
	LeaguePosition      Phrase = "Position round"
	LeagueNewPart       Phrase = "Points start again this week"
	LeagueChangeWeek    Phrase = "Change the week"
	LeaguePostpone      Phrase = "Postpone a week"
	LeaguePostponed     Phrase = "Week {number} and those after it are a week later."
	LeagueChangeMatches Phrase = "Change the matches"
	LeagueChangeMatch   Phrase = "Change the match"
	LeagueAddMatch      Phrase = "Add a match"
	LeagueRemoveMatch   Phrase = "Remove the match"
	LeagueMatchBegun    Phrase = "This match has scores. To change its teams, first delete it in History."
	LeagueReschedule    Phrase = "Schedule again from this week on"
	LeagueRescheduled   Phrase = "Made a new schedule from week {number} on."
	LeagueTeamTotal     Phrase = "Team total"
	LeagueTotal         Phrase = "Total"
	LeagueTarget        Phrase = "Scratch needed"
	LeagueMatchPoints   Phrase = "and {points} in match points"
	LeagueLineAverage   Phrase = "avg {average}"
	LeagueLineHandicap  Phrase = "hcp {handicap}"
	LeagueAbsent        Phrase = "Absent"
	LeaguePreBowl       Phrase = "Enter a pre-bowl"
	LeaguePreBowled     Phrase = "Pre-bowled"
	LeagueBowledOn      Phrase = "Bowled on"
	LeagueKeepPreBowl   Phrase = "Keep the pre-bowl"
	LeaguePreBowlKept   Phrase = "Kept. It counts once its week is bowled."
)

// LeagueCategory returns the heading of a list of highs.
func LeagueCategory(c league.Category) string {
	phrases := []Phrase{
		leagueHighGame, leagueHighSeries, leagueHighHandicapGame, leagueHighHandicapSeries,
		leagueHighTeamGame, leagueHighTeamSeries, leagueHighTeamHandicapGame, leagueHighTeamHandicapSeries,
	}
	for _, secondHalf := range []bool{c.Team, c.Handicap, c.Series} {
		if half := len(phrases) / 2; secondHalf {
			phrases = phrases[half:]
		} else {
			phrases = phrases[:half]
		}
	}
	return phrases[0].String()
}

// WonAndLost returns a team's points: "12½–7½".
func WonAndLost(r league.Record) string { return leagueScore.With(Points(r.Won), Points(r.Lost)) }
