package league

import (
	"errors"
	"fmt"
	"testing"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/series"
)

func blank() league.Season {
	return league.New("", league.Defaults(score.TenPin), series.Date{Year: 2026, Month: 9, Day: 1}, 4, 0)
}

func TestCreatedFromTypedTeams(t *testing.T) {
	people := series.NewRoster().With(series.Person{ID: "bob", Name: "Bob"})
	s, err := created(blank(), "", "", "Kings: bob 170; Mary Ann\n\n Pals : you 180, Bob,\nOwls\nkings: Flo 0", people)
	if err != nil || s.Validate() != nil {
		t.Fatal(err, s.Validate())
	}
	got := fmt.Sprintf("%s, %d a side, own %s:", s.Name, s.Lineup, s.Team(s.Own).Name)
	for _, b := range s.Bowlers {
		_, known := people.Person(b.ID)
		got += fmt.Sprintf(" %s/%s/%s/%t", s.Team(b.Team).Name, b.Name, b.Entering, known)
	}
	want := "Tuesday league, 3 a side, own Pals: Kings/Bob/170/true Kings/Mary Ann//false Pals//180/true Pals/Bob//false Kings/Flo/0/false"
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestOtherWaysToTypeATeam(t *testing.T) {
	people := series.NewRoster()
	for _, typed := range []string{"Pals: Me (180), Bob (165)", "Pals：You 180、Bob 165"} {
		s, err := withTeams(blank(), typed, known{people: people, table: league.Tabulate(blank(), nil)})
		if err != nil || len(s.Bowlers) != 2 || s.Bowlers[0].ID != people.Me || s.Bowlers[1].Name != "Bob" || s.Bowlers[1].Entering.N != 165 {
			t.Errorf("%q: got %+v, %v", typed, s.Bowlers, err)
		}
	}
}

func TestTypedTeamsThatAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"Pals":              "list at least two teams, one a line",
		"Pals: Ann, ann\nB": "named twice: ann",
		"Pals: Ann 1800\nB": "Ann: an average must be from 0 to 300, not 1800",
		"ピンズ：田中、佐藤　１８００\nB":     "佐藤: an average must be from 0 to 300, not 1800",
		"Pals: Ann 170, 180\nB": "the average 180 needs a name before it",
		": Ann\nKings\nOwls\n":  "a name is needed",
	} {
		if _, err := created(blank(), "", "", typed, series.NewRoster()); err == nil || words.LeagueCause(err) != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestAddressesReadBack(t *testing.T) {
	for _, a := range []address{{}, {league: "L"}, {"L", weekView, 3, ""}, {"L", teamView, 0, "T"}, {"L", matchView, 12, "a/b"}} {
		if got, ok := parseAddress(a.href()[1:]); !ok || got != a {
			t.Errorf("%s reads as %+v", a.href(), got)
		}
	}
	if _, ok := parseAddress("/leagues"); ok {
		t.Error("/leagues is not a league's address")
	}
}

func TestATypedNamesakeIsAskedAbout(t *testing.T) {
	for _, team := range []series.TeamID{"", "kings"} {
		s := blank()
		mike := league.Bowler{ID: "mike", Name: "mike", Team: team, Entering: series.Some(120), Carried: league.Pinfall{Games: 3, Pins: 390}}
		s.Teams, s.Bowlers = []league.Team{{ID: "kings", Name: "Kings", Left: true}}, []league.Bowler{mike}
		k := known{people: s.Introduced(series.NewRoster()), table: league.Tabulate(s, nil)}
		const typed = "Late: Lou 150, Mike 100"
		_, err := withTeams(s, typed, k)
		asked, ok := errors.AsType[*namesakeError](err)
		if !ok || len(asked.namesakes) != 1 {
			t.Fatalf("got %v, want a question", err)
		}
		k.meant = map[string]series.BowlerID{asked.key: ""}
		if got, err := withTeams(s, typed, k); err != nil || len(got.Bowlers) != 3 || got.Bowlers[0] != mike || got.Bowlers[2].Entering.N != 100 {
			t.Errorf("as somebody new: %+v, %v", got.Bowlers, err)
		}
		k.meant[asked.key] = mike.ID
		got, err := withTeams(s, typed, k)
		if mike.Team = got.TeamNamed("Late").ID; err != nil || len(got.Bowlers) != 2 || got.Bowlers[1] != mike {
			t.Errorf("as the same: %+v, %v", got.Bowlers, err)
		}
	}
}
