package event

import (
	"fmt"
	"strings"
	"testing"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/series"
)

func TestEntrantsAsTheyAreTypedOrPasted(t *testing.T) {
	const annAndBob = "Ann Lee/180/Seniors/0 Bob///0"
	for text, want := range map[string]string{
		"Ann Lee, 180, Seniors\nBob":                                 annAndBob,
		"Ann Lee\t180.6\tSeniors\r\n\r\nBob\t\t\r\n":                 annAndBob,
		"\ufeffName;Phone;Avg;Div\rAnn Lee;555;180,6;Seniors\rBob\r": annAndBob,
		"Last,First,Division,Average\nLee,Ann,Seniors,180\n,Bob\n,,": annAndBob,
		`"Name","Avg","Lane"` + "\n" + `"Lee, Ann",180,3`:            "Lee, Ann/180//3",
		"Lane 3: Ann 180, Bob Smith, Jr. 170\nSeniors:\nCy - 150":    "Ann/180//3 Bob Smith, Jr./170//3 Cy/150/Seniors/3",
		"Ann: 180\nBob,,Under 150":                                   "Ann/180//0 Bob//Under 150/0",
		"1. Dee 150\n2)Ed, 160.5\n10.\tFlo\t170\n• Gus\n50 Cent":     "Dee/150//0 Ed/160//0 Flo/170//0 Gus///0 50 Cent///0",

		" \n":                "type or paste at least one name",
		"Ann 180\nann 170":   "named twice: ann",
		"Ann 380":            "Ann: an average must be from 0 to 300, not 380",
		"Name,Avg\nAnn,good": "Ann: “good” is not a whole number",
		"180":                "the average 180 needs a name before it",
		"1\tAnn\t180":        "“1 Ann 180” is not one name, average and division. For more columns, put headings above them",
	} {
		e, err := withEntrants(event.New(series.Start{}), text, series.NewRoster())
		var entrants []string
		for _, b := range e.Entrants {
			entrants = append(entrants, fmt.Sprintf("%s/%s/%s/%d", b.Name, b.Average, b.Division, b.Lane))
		}
		got := strings.Join(entrants, " ")
		if err != nil {
			got = words.EventCause(err)
		}
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}
