package desk

import (
	"fmt"
	"strings"
	"testing"

	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
)

// lastWeek returns a phone whose night ended with Next game, a week ago.
func lastWeek(t *testing.T) *phone {
	t.Helper()
	p := newPhone(t, "Ann", "Bob")
	p.paste("Ann", game167)
	p.paste("Bob", game287)
	p.ok(p.NextGame())
	p.today.Day += 7
	p.restart()
	return p
}

func (p *phone) wantOpen(date, title string) {
	p.t.Helper()
	p.want(p.Series().Date.String()+" "+p.Title(), date+" "+title)
}

func TestAGameOnALaterDayBeginsANewSeries(t *testing.T) {
	p := lastWeek(t)
	p.tap("Bob", 0, 0)
	if o := p.Press("7"); !o.Undoable || o.Text != "New series for today. The last one is in History" {
		t.Errorf("the outcome is %+v", o)
	}
	p.wantOpen("2026-12-29", "Game 1")
	p.wantSheets("|7")
	p.wantStatus("Bob · Frame 1 · 3 pins standing", "")

	p.ok(p.Press(session.KeyUndo))
	p.wantOpen("2026-12-22", "Game 2 of 2")
	p.keys("81")
	p.wantOpen("2026-12-29", "Game 1")

	p.ok(p.Press(session.KeyUndo), p.Press(session.KeyUndo))
	p.restart()
	p.keys("7")
	p.wantOpen("2026-12-29", "Game 1")
}

func TestATypedTotalOnALaterDayBeginsANewSeries(t *testing.T) {
	p := lastWeek(t)
	p.ok(p.SetEntry(p.key("Ann"), series.ByTotal), p.SetTotal(p.key("Ann"), "1"), p.SetTotal(p.key("Ann"), "15"))
	p.wantOpen("2026-12-29", "Game 1")
	p.want(p.Game().Lines[0].Total.String(), "15")
}

func TestANightRunsPastMidnight(t *testing.T) {
	p := newPhone(t, "Ann")
	p.hour = 23
	p.keys("x")
	p.today.Day, p.hour = 23, 0
	if p.restart(); p.Day() != Today {
		t.Error("a game under way gets the banner of another day")
	}
	p.paste("Ann", game167)
	p.ok(p.NextGame())
	p.keys("x")
	p.wantOpen("2026-12-22", "Game 2 of 2")

	p.hour = 20
	if p.restart(); p.Day() != Earlier {
		t.Error("last night's game passes for tonight's")
	}
	p.keys("x")
	p.wantOpen("2026-12-22", "Game 2 of 2")
}

func TestASeriesOpenedToBeChangedTakesAnotherGame(t *testing.T) {
	p := lastWeek(t)
	past := p.Series().ID
	p.ok(p.NewSeries())
	p.Change(past, func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	})
	p.awaitReopening()
	p.ShowGame(1)
	p.keys("x")
	p.wantOpen("2026-12-22", "Game 2 of 2")
}

func TestAnUntouchedSheetFollowsAFlight(t *testing.T) {
	p := newPhone(t, "Ann")
	// It was dated in a zone where the day had already turned.
	p.today.Day++
	p.Wake()
	ahead := p.Series()
	ahead.Created -= 24 * 60 * 60 * 1000
	ahead.ID = series.NewID()
	p.ok(p.Begin(ahead))
	p.today.Day += 2
	p.restart()
	p.wantOpen("2026-12-25", "Game 1")
}

func TestAGameMovesToAnotherSeriesAndBack(t *testing.T) {
	p := newPhone(t, "Ann")
	p.paste("Ann", game167)
	first := p.Series().ID
	p.ok(p.NextGame(), p.AddBowlers("Bob", series.Home))
	p.keys("x 7")
	p.today.Day += 7
	p.ok(p.MoveGameToToday())
	p.wantOpen("2026-12-29", "Game 1")
	p.wantSheets("X|7")
	wantHistory := func(want string) {
		t.Helper()
		history, err := p.Library().Digests()
		var got []string
		for _, s := range history {
			got = append(got, fmt.Sprint(s.Date.Day, ":", len(s.Games)))
		}
		if strings.Join(got, " ") != want || err != nil {
			t.Fatalf("History has days and games %v (%v), want %s", got, err, want)
		}
	}
	wantHistory("29:1 22:1")

	p.MoveGame(first, func(o Outcome) { p.want(o.Text, "Game moved to Tue 22 Dec 2026") })
	p.wantOpen("2026-12-22", "Game 2 of 2")
	p.wantStatus("Bob · Frame 1 · 3 pins standing", "")
	wantHistory("22:2")

	p.restart()
	p.ok(p.Press(session.KeyUndo))
	p.wantOpen("2026-12-29", "Game 1")
	p.wantSheets("X|7")
	wantHistory("29:1 22:1")
}

func TestTheWayBackToTodayOutlastsARestart(t *testing.T) {
	p := lastWeek(t)
	past := p.Series().ID
	p.keys("7")
	p.show(past)
	p.awaitReopening()
	p.today.Day++
	if p.restart(); p.Day() != Earlier {
		t.Error("yesterday's series passes for today's")
	}
	p.today.Day--
	if p.restart(); p.Day() != Visiting {
		t.Fatal("there is no way back to today's")
	}
	p.BackToToday()
	p.awaitReopening()
	p.wantOpen("2026-12-29", "Game 1")
	if p.restart(); p.Day() != Today {
		t.Error("today's series still has a banner")
	}
}

func TestAMovedGameTakesThePlaceOfAnUnusedOne(t *testing.T) {
	p := lastWeek(t)
	past := p.Series().ID
	p.keys("x")
	p.MoveGame(past, func(o Outcome) { p.ok(o) })
	p.wantOpen("2026-12-22", "Game 2 of 2")
}

func TestAddGameUsesAGameThatIsSetUp(t *testing.T) {
	p := newPhone(t, "Ann")
	p.keys("x x x x")
	p.ok(p.AddBowlers("Dee", series.Home), p.Answer(NextGame), p.AddBowlers("Dee", series.Home))
	p.wantRefusal(p.Answer(NextGame), "Already in the next game: Dee")
	p.ok(p.AddGame())
	p.wantOpen("2026-12-22", "Game 2 of 2")
}

func TestABallOvertakesNewGameOnAnEmptySheet(t *testing.T) {
	p := newPhone(t)
	var answer func()
	p.world.Background = func(work func() func()) { answer = work() }
	p.SamePlayers(func(series.Series, bool) { t.Error("the game that was just begun would be put away") })
	late := answer
	p.keys("9")
	late()
}
