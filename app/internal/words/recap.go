package words

// The recap of a series.
const (
	RecapTitle      Phrase = "Series recap"
	RecapEmpty      Phrase = "Nothing is bowled yet. Scores appear here from the first ball."
	RecapGames      Phrase = "Games"
	RecapAddGame    Phrase = "Add a game"
	RecapNextTime   Phrase = "Next time"
	RecapTotalPins  Phrase = "Total pins"
	RecapWinners    Phrase = "Winners"
	RecapAverageIs  Phrase = "Average {average}"
	RecapAhead      Phrase = "{name}, on total pins"
	RecapUnfinished Phrase = "A game in italics is unfinished, and is left out of the series."
	RecapMixed      Phrase = "Games under different rules are not added up."
	PastChange      Phrase = "Change this series"
	RecapLanes      Phrase = "lanes {lanes}"
)
