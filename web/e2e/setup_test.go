//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"
)

func openSetup(p *Page) { p.Link("Bowlers and set-up").Tap() }

func closeSetup(p *Page) {
	p.Tap("Done")
	p.Button("Menu").Wait()
}

// lineUp renames "You" to the first name and adds the rest. It leaves set-up open.
func lineUp(p *Page, names ...string) {
	openSetup(p)
	p.Textbox("Your name").Fill(names[0])
	for _, name := range names[1:] {
		p.Named("Add a bowler").Fill(name)
		p.Tap("Add")
		p.Group(name).Wait()
	}
}

func newGameAlone(p *Page) {
	chooseFromMenu(p, "New game")
	p.Tap("Just me")
	p.Button("Menu").Wait()
}

func turnOn(p *Page, name string) { p.Find("checkbox", name).Tap() }

// leagueOfFour sets up four bowlers with handicap against a team known only by its totals.
func leagueOfFour(p *Page) []string {
	team := []string{"Ana", "Ben", "Cho", "Dev"}
	lineUp(p, team...)
	turnOn(p, "Two teams")
	turnOn(p, "Use handicap")
	for i, average := range []string{"200", "163", "220"} { // handicaps 18, 51 and 0
		p.Group(team[i]).Textbox("Average").Fill(average)
	}
	p.Tap("Options for Dev")
	p.Group("Dev").Textbox("Handicap").Fill("31")
	p.Textbox("Team handicap").Fill("60")
	p.Find("combobox", "Type").Fill("League")
	p.Named("Event").Fill("Tuesday Mixed")
	p.Shot("setup-league")
	closeSetup(p)
	return team
}

// bowlFrames bowls the same frames of each bowler's game, in turn, with no key but the balls. Typing is quicker to test than tapping.
func bowlFrames(p *Page, games []string, from, to int) {
	for frame := from; frame <= to; frame++ {
		for _, game := range games {
			p.Type(strings.Fields(game)[frame-1])
		}
	}
	p.CSS(".app").WaitAttr("data-saved", "true")
}

// The desk's league-night.flow has all three games.
func TestLeagueNight(t *testing.T) {
	t.Parallel()
	p := Open(t)
	team := leagueOfFour(p)
	games := []string{usualGame, "X X X 72 8/ F9 X 7/ 9- XX8", "9/ X X X X X X X X XXX", "X X X 9/ X 9/ X X X XXX"}
	const scratch, handicap = 167 + 180 + 290 + 259, 18 + 51 + 0 + 31

	p.Group("Them").Textbox("Game total").Fill("930")
	bowlFrames(p, games, 1, 6)
	bowl(p, "-6")
	p.Tap("Open Ana")
	p.Group("Ana").Textbox("Frame 3, ball 1").Tap()
	p.Tap("8", "Done")
	waitMarks(p, "Ana", "X 7/ 8- X -8 8/ -6")
	waitCursor(p, "Ben", 7, 1)
	p.Tap("Undo", "Undo", "Undo")
	waitCursor(p, "Ana", 7, 1)
	bowlFrames(p, games, 7, 9)
	bowlFrames(p, games[:3], 10, 10)
	bowl(p, "XX")
	waitStatus(p, "5 or more wins it")
	bowl(p, "X")
	for i, name := range team {
		waitMarks(p, name, games[i])
	}
	p.Named("Us team total").WaitText(strconv.Itoa(scratch + handicap))
	p.Named("Them team total").WaitText("990")
	p.Group("Series scores").WaitContains(strconv.Itoa(scratch))
	p.Link("Game 1").Tap()
	p.WaitText("We won with 996")

	p.Tap("New game", "Same players")
	waitCursor(p, "Ana", 1, 1)
	p.Group("Ben").WaitContains("hdcp 51")
	openSetup(p)
	p.Named("Date").Fill(time.Now().AddDate(0, 0, 7).Format(time.DateOnly))
	p.Group("Ben").Button("Use 180, the average in Tuesday Mixed").Tap()
	closeSetup(p)
	p.Group("Ben").WaitContains("hdcp 36")
}

func TestLineupChangesMidGame(t *testing.T) {
	t.Parallel()
	const markup = "<b>Zoë</b> 🎳 민수"
	p := Open(t)
	lineUp(p, "Ana", "Ben")
	closeSetup(p)
	bowl(p, "X 9- X 81")

	openSetup(p)
	p.Named("Add a bowler").Fill("ben")
	p.Tap("Add")
	p.WaitText("Already in this game: Ben")
	p.Named("Add a bowler").Fill(markup)
	p.Tap("Add", "Options for Ben", "Move Ben up", "Options for Ana", "Remove Ana")
	p.WaitText("Ana removed, from game 2")
	p.Tap("Undo that")
	closeSetup(p)
	waitMarks(p, "Ana", "X X")

	bowl(p, "11 22") // the late arrival, until level
	waitMarks(p, markup, "11 22")
	waitCursor(p, "Ben", 3, 1)

	newGameAlone(p)
	p.Group("Ben").WaitGone()
	openSetup(p)
	p.Tap("Add Ben", "Options for Ben")
	p.Find("combobox", "Scored").Fill("Absent")
	p.Group("Ben").Textbox("Average").Fill("301")
	p.WaitText("An average must be from 0 to 300")
	p.Group("Ben").Textbox("Average").Fill("163")
	closeSetup(p)
	p.Group("Ben").Named("Game total").WaitText("153")
}

func TestPinDeck(t *testing.T) {
	t.Parallel()
	p := Open(t)
	lineUp(p, "Ana", "Ben")
	closeSetup(p)
	p.Tap("Pins", "Pin 7", "Pin 10")
	p.Button("Pin 7").WaitAttr("aria-pressed", "true")
	waitStatus(p, "Leaves 7-10, a split")
	p.Tap("Enter")
	p.Group("Ana").Textbox("Frame 1, ball 1").WaitAttr("title", "Split")
	p.Group("Ana").Named("Left 7-10").Wait()
	p.Button("Pin 1").WaitEnabled(false)
	p.Button("Pin 7").WaitAttr("aria-pressed", "false")
	p.Tap("Pin 10", "Enter")

	p.Tap("7", "Pins") // Ben is on the keypad, and must finish his rack there
	waitStatus(p, "Finish this rack on the keypad")
	p.Tap("2", "Enter", "Pin 5", "Enter", "Keypad", "Miss")
	waitMarks(p, "Ana", "81 X")
	waitMarks(p, "Ben", "72 9-")

	p.CSS(".app").WaitAttr("data-saved", "true")
	p.Reload()
	p.Button("Enter").WaitEnabled(true)
}

func TestOtherWaysToPlay(t *testing.T) {
	t.Parallel()
	p := Open(t)
	choose := func(rules string) {
		openSetup(p)
		p.Find("combobox", "Rules").Fill(rules)
		closeSetup(p)
	}
	choose("9-pin no-tap")
	bowl(p, "9 34")
	waitMarks(p, "You", "X 34")
	p.Named("Frame 2 total").WaitText("24")
	choose("Ten-pin")
	p.Group("You").WaitContains("9-pin no-tap")

	chooseFromMenu(p, "Clear game")
	choose("Current frame")
	p.Textbox("Frame 10, ball 3").WaitGone()
	bowl(p, "X 7")
	p.Named("Frame 1 total").WaitText("30")
	p.Named("Max possible").WaitText("287")

	newGameAlone(p)
	lineUp(p, "Ana", "Ben", "Cho")
	turnOn(p, "Baker: a team shares one game")
	closeSetup(p)
	for i, name := range []string{"Ana", "Ben", "Cho", "Ana"} {
		waitStatus(p, fmt.Sprintf("%s · Frame %d", name, i+1))
		bowl(p, "X")
	}
	waitMarks(p, "Us", "X X X X")
}

func TestSeriesLeftOpenOnAnEarlierDay(t *testing.T) {
	t.Parallel()
	p := Open(t)
	bowl(p, "X")
	openSetup(p)
	p.Named("Date").Fill(time.Now().AddDate(0, 0, -7).Format(time.DateOnly))
	closeSetup(p)
	p.WaitText("This series is from")
	bowl(p, "72")
	waitMarks(p, "You", "X 72")
	p.Tap("New game")
	waitMarks(p, "You", "")
	p.Tap("Undo")
	waitMarks(p, "You", "X 72")
}

func TestSamePlayersFromAnEmptySheet(t *testing.T) {
	t.Parallel()
	p := Open(t)
	lineUp(p, "Ana", "Ben")
	closeSetup(p)
	bowl(p, "X")
	newGameAlone(p)
	p.Group("Ben").WaitGone()
	chooseFromMenu(p, "New game")
	p.Tap("Same players")
	waitMarks(p, "Ben", "")
	waitCursor(p, "Ana", 1, 1)
}

func TestSetUpAfterAGame(t *testing.T) {
	t.Parallel()
	p := Open(t)
	lineUp(p, "Ana", "Dan")
	closeSetup(p)
	paste(p, usualGame)
	paste(p, "7/ X X X X X X X X XX7")
	openSetup(p)
	p.Button("Undo").WaitEnabled(false) // it would take back balls that cannot be seen
	p.Tap("Options for Dan")
	p.Named("Substitute for Dan").Fill("Sue")
	p.Tap("Substitute")
	p.WaitText("Sue in for Dan, from game 2")
	p.Tap("Change game 1 instead")
	p.Group("Dan").Wait()
	p.Tap("Remove Dan")
	p.WaitText("Dan: a score of 287 is dropped")
	p.Shot("setup-amending")
	p.Tap("Cancel")

	// What is typed outlasts a reload, and Done takes a name that was not added.
	p.Textbox("Note").Tap()
	p.Type("cold lanes")
	p.Named("Add a bowler").Tap()
	p.Type("Eve")
	p.Named("Add a bowler").WaitAttr("data-model", "(Eve)")
	p.CSS(".app").WaitAttr("data-saved", "true")
	p.Reload()
	p.Textbox("Note").WaitText("cold lanes")
	closeSetup(p)
	p.Group("Dan").Wait()
	p.Tap("Next game")
	waitMarks(p, "Sue", "")
	waitMarks(p, "Eve", "")
}

func TestPeopleAndBalls(t *testing.T) {
	t.Parallel()
	p := Open(t)
	for _, name := range []string{"Bob", "Bobby"} {
		openSetup(p)
		p.Named("Add a bowler").Fill(name)
		closeSetup(p)
		bowl(p, "X X")
		newGameAlone(p)
	}
	p.Go("#/people")
	p.Link("Bob").Tap()
	p.Textbox("Add a ball").Fill("Zen")
	p.Tap("Add")
	p.Group("Zen").Find("checkbox", "Spare ball").Tap()
	p.Tap("Remove Zen", "Undo that")
	p.Group("Zen").Wait()
	p.Find("combobox", "The other name").Fill("Bobby")
	p.Tap("Join")
	p.WaitText("Bobby is joined to Bob")
	p.Textbox("New name").Fill("Robert")
	p.Tap("Rename")
	p.Shot("person")
	p.Go("#/history")
	p.WaitText("Robert")
	if text := p.CSS("main").Text(); strings.Contains(text, "Bob") {
		t.Errorf("History still has the old names: %s", text)
	}
}

func TestTheListOfChangesLeavesTheFieldInSight(t *testing.T) {
	t.Parallel()
	p, names := Open(t), []string{"Ana", "Ben", "Cy", "Dan"}
	lineUp(p, names...)
	turnOn(p, "Use handicap")
	for _, name := range names {
		p.Group(name).Named("Average").Fill("150")
	}
	closeSetup(p)
	for range names {
		paste(p, usualGame)
	}
	openSetup(p)
	p.Tap("Change game 1 instead")
	p.Named("Percent").Tap()
	p.Run(`document.activeElement.select(); scrollTo(0, document.body.scrollHeight)`)
	p.Type("50")
	p.WaitFor(`document.activeElement.value === "50" && document.querySelector(".amendments li") &&
		document.activeElement.getBoundingClientRect().bottom <= document.querySelector(".amendments").getBoundingClientRect().top`)
}
