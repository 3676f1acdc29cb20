package words

import (
	"errors"

	"example.com/pinfall/score/event"
	"example.com/pinfall/score/series"
)

// Tournaments and their side action.
const (
	Events          Phrase = "Events"
	EventInvitation Phrase = "Run a tournament from this phone"
	EventIntro      Phrase = "Entrants, scores, the cut and a stepladder, with brackets and pots that add up."
	EventNew        Phrase = "New tournament"
	EventMissing    Phrase = "That event, or its league, is not on this device."
	EventWeek       Phrase = "Week"
	EventWeekSide   Phrase = "Brackets and pots for week {number}"
	EventDelete     Phrase = "Delete the event"
	EventDeleted    Phrase = "Deleted {event}."
	EventShowAll    Phrase = "Show all {number}"

	EventLeaders  Phrase = "Leaders"
	EventEntrants Phrase = "Entrants"
	EventSide     Phrase = "Side action"
	EventMoney    Phrase = "Money"

	EventName     Phrase = "Tournament name"
	EventGames    Phrase = "Qualifying games"
	EventCutField Phrase = "Cut after place"
	EventLadder   Phrase = "Stepladder"
	EventTopSeeds Phrase = "Top {number}"
	EventTiesGoOn Phrase = "All who tie for the cut go on"

	EventEntriesField Phrase = "Entrants, one a line, with any average and division"
	EventEntriesHint  Phrase = "Lane 1: Ann Lee 180, Bob 165\nCy, 150, Seniors"
	EventAddEntrants  Phrase = "Add entrants"
	EventEntered      Plural = "Added {n} entrant.|Added {n} entrants."
	EventNoEntries    Phrase = "type or paste at least one name"
	EventOneALine     Phrase = "“{line}” is not one name, average and division. For more columns, put headings above them"
	EventNotAList     Phrase = "that file is not a short list in UTF-8 text: copy its cells, and paste them here"
	EventLane         Phrase = "Lane"
	EventLaneNumber   Phrase = "Lane {number}"
	EventDivision     Phrase = "Division"
	EventWithdrawn    Phrase = "Withdrawn"
	EventInHistory    Phrase = "Keep these games in History and Stats"

	EventGame       Phrase = "Game {number}"
	EventEnterGame  Phrase = "Enter game {number}"
	EventCorrect    Phrase = "Correct a score"
	EventFromRow    Phrase = "Starting with"
	EventRowUp      Phrase = "Previous bowler"
	EventRowDown    Phrase = "Next bowler"
	EventLaneTitle  Phrase = "A lane’s games"
	EventLaneHelp   Phrase = "Open a lane’s link on this phone, or scan its code, and choose this tournament there."
	EventFromSheet  Phrase = "Take games from the sheet"
	EventHandIn     Phrase = "Enter these games in {event}"
	EventFirstGame  Phrase = "Their first game is"
	EventLeaveOut   Phrase = "Leave out"
	EventTakeGames  Phrase = "Take these games"
	EventGamesTaken Phrase = "The lane’s games are in."

	EventLeaderboard    Phrase = "Leaderboard"
	EventPlace          Phrase = "Rank"
	EventOver           Phrase = "+/−" // pins over or under
	EventCut            Phrase = "Cut" // heads the distance from it, and marks its line
	EventTieForCut      Phrase = "A tie for the cut"
	EventTieForSeed     Phrase = "A tie for seed {number}"
	EventWhoWon         Phrase = "Who won the roll-off?"
	EventWonRollOff     Phrase = "{name} won the roll-off."
	EventClearRollOff   Phrase = "Take back the roll-off"
	EventRollOffCleared Phrase = "The roll-off no longer counts."
	EventAwaitsWinner   Phrase = "{name} meets the winner."
	EventScoreOnSheet   Phrase = "Score ball by ball"
	EventChampion       Phrase = "Champion"
	EventAwaited        Phrase = "Waiting for the scores of {names}"
	EventReseeded       Phrase = "The seeds changed after the stepladder began. A match’s scores are kept, and count if the same two meet."
	EventStandings      Phrase = "Final standings"
	EventFinal          Phrase = "Final" // a stepladder's last match
	EventMatch          Phrase = "Match {number}"
	EventWinner         Phrase = "Winner"
	EventByRollOff      Phrase = "Won the roll-off"
	EventWalkover       Phrase = "Won by forfeit"

	EventFees          Phrase = "Fees and prizes"
	EventBracketFee    Phrase = "Fee for a bracket"
	EventFirstPrize    Phrase = "First prize"
	EventSecondPrize   Phrase = "Second prize"
	EventPotFee        Phrase = "Fee for each game’s pot"
	EventEliminatorFee Phrase = "Fee for the eliminator"
	EventBracketsFrom  Phrase = "Brackets start with"
	EventScratchSide   Phrase = "Side action is scratch"
	EventEntries       Phrase = "Entries"
	EventEveryone      Phrase = "Everyone"
	EventBrackets      Phrase = "Brackets"
	EventPots          Phrase = "Pots"
	EventEliminator    Phrase = "Eliminator"
	EventBracket       Phrase = "Bracket {number}"
	EventPot           Phrase = "Pot of game {number}"
	EventDraw          Plural = "Draw {n} bracket|Draw {n} brackets"
	EventDrawn         Plural = "Drew {n} bracket.|Drew {n} brackets."
	EventDrawHelp      Phrase = "A bracket takes eight different bowlers. Entries left over are refunded."
	EventClearDraw     Phrase = "Clear the draw"
	EventDrawCleared   Phrase = "The draw is cleared."
	EventWaitsFor      Phrase = "Waiting for game {number}"
	EventNobodyWon     Phrase = "No winner"
	EventAliveIn       Phrase = "Alive in {alive} of {all}"
	EventFaces         Phrase = "Game {number} against {names}"
	EventFacesWinner   Phrase = "Game {number}, opponent to come"
	EventWins          Phrase = "Wins {sum}"
	EventFirst         Phrase = "1st {winner}"
	EventSecond        Phrase = "2nd {winner}"
	EventOutIn         Phrase = "Out in game {number}"

	EventPaid        Phrase = "Paid in"
	EventWon         Phrase = "Prizes"
	EventRefund      Phrase = "Refund"
	EventDue         Phrase = "Pay out"
	EventRefundOf    Phrase = "and a refund of {sum}"
	EventOrganiser   Phrase = "Organiser"
	EventUndecided   Phrase = "Still at stake"
	EventChanges     Phrase = "Payouts that changed"
	EventChange      Phrase = "{what}, {name}: {before} becomes {after}"
	EventChangesSeen Phrase = "Noted"

	EventResults    Phrase = "Print or share"
	EventDisplay    Phrase = "Show on a TV"
	EventOpenSeries Phrase = "The games on the sheet"
	EventFullScreen Phrase = "Full screen"
	EventPageOf     Phrase = "Page {number} of {pages}"
	EventSent       Phrase = "A helper imports this file, enters scores, and sends it back for you to import."

	eventInDraw     Phrase = "that would take a bowler out of a drawn bracket. Clear the draw first"
	eventPrizes     Phrase = "a bracket’s prizes cannot be more than its eight fees"
	eventNotMoney   Phrase = "write a sum such as 5 or 2.50"
	eventFewGames   Phrase = "brackets need three games"
	eventOtherRules Phrase = "these games were not bowled under the tournament’s rules"
	eventPastLast   Phrase = "these games go past the tournament’s last"
	eventMostField  Phrase = "a tournament holds at most {most} entrants"
	eventRange      Phrase = "the number must be from {least} to {most}, not {given}"
)

// EventCause is [Cause] for an error that may come from package event.
func EventCause(err error) string {
	if e, ok := errors.AsType[*event.EntrantError](err); ok {
		if errors.Is(e, event.ErrEnteredTwice) {
			return NamedTwice.With(Person(e.Name))
		}
		return LeagueAbout.With(Person(e.Name), EventCause(e.Err))
	}
	if e, ok := errors.AsType[*series.RangeError](err); ok && e.Figure == event.FigureEntrants {
		return eventMostField.With(Digits(event.MaxEntrants))
	} else if ok && rangePhrase(e.Figure) == "" {
		return eventRange.With(Digits(e.Least), Digits(e.Most), Digits(e.N))
	}
	for known, phrase := range map[error]Phrase{
		event.ErrDrawn: eventInDraw, event.ErrPrizes: eventPrizes, event.ErrMoney: eventNotMoney, event.ErrFewGames: eventFewGames,
		event.ErrOtherRules: eventOtherRules, event.ErrPastLast: eventPastLast,
	} {
		if errors.Is(err, known) {
			return phrase.String()
		}
	}
	return LeagueCause(err)
}

// EventAbout sums up an entrant's details.
func EventAbout(s event.Settings, entrant *event.Entrant) string {
	var parts []string
	add := func(holds bool, phrase Phrase, value string) {
		if holds {
			parts = append(parts, phrase.With(value))
		}
	}
	handicap := s.Handicap(entrant)
	add(entrant.Lane != 0, EventLaneNumber, Digits(entrant.Lane))
	parts = append(parts, entrant.Division)
	add(entrant.Average.Set, GridAverage, entrant.Average.String())
	add(s.Terms.Handicapped && handicap.Set, GridHcp, handicap.String())
	add(!handicap.Set, RemarkNoAverage, "")
	add(entrant.Withdrawn, EventWithdrawn, "")
	return Dotted(parts...)
}
