//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/pinfall/score"
)

func TestAPartyOnTheSmallestPhone(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	p.Link("Add players").Tap()
	p.Textbox("Names, with commas between").Fill("Ann, Bob, Cy, Di, Ed")
	p.Tap("Start")
	waitCursor(p, "Ann", 1, 1)
	p.WaitFor(`(([hint, list]) => Math.abs(hint - list) < 1)(
		[".more-below", ".lines"].map(part => document.querySelector(part).getBoundingClientRect().bottom))`)
	bowl(p, "72 X 81 9/ -- 63")
	inBothThemes(p, "party-320")

	p.Tap("Menu")
	if help := p.Find("dialog", "Menu").Named("Help").Box(); help.Y+help.Height > 568 {
		t.Errorf("Help is out of sight, at %v", help)
	}
	p.Tap("End game")
	p.Named("Result").WaitContains("Ann won with 18")
}

func TestALateArrivalAndAMovedGame(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	stage(p, outing(p, score.TenPin, goodGame+"|"+usualGame, bestGame+"|X X X 9/ 81 X"))
	openSetup(p)
	p.Tap("Options for Ana")
	p.Named("Substitute for Ana").Fill("Sue")
	p.Tap("Substitute", "Options for Ana")
	p.WaitText("From game 3: Sue in for Ana")
	p.Named("Add a bowler").Fill("Zoe")
	p.Tap("Add")
	p.Button("This game").Wait()
	inBothThemes(p, "question")
	p.Tap("Next game")
	p.WaitText("From game 3: Zoe")
	closeSetup(p)
	chooseFromMenu(p, "Stopped: Ben")
	p.Named("Result").WaitContains("Ana won with 257")
	p.Named("Result").WaitContains("Winner of the night: Ana, 472 in 2 games")
	atEachSize(p, "night")

	chooseFromMenu(p, "Move game")
	p.Tap("A new series, today")
	p.Link("Game 1").Wait()
	p.Named("Result").WaitContains("Ana won with 257")
	p.Tap("Undo")
	p.Link("Game 2 of 3").Wait()
}

func TestACorrectionEndsByItself(t *testing.T) {
	t.Parallel()
	p := Open(t)
	bowl(p, "9- 72")
	p.Textbox("Frame 1, ball 1").Tap()
	p.Tap("8")
	waitStatus(p, "Correcting frame 1")
	p.Button("Done").Wait()
	waitCursor(p, "You", 3, 1)
	p.Tap("Strike")
	waitMarks(p, "You", "8- 72 X")
}

func TestEachPartIsOneTapFromTheOthers(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	for _, name := range []string{"History", "Help", "Drills", "Backup and import", "Leagues", "People and balls", "Stats"} {
		tabs := p.Find("navigation", "Pages")
		tabs.Find("link", name).Tap()
		tabs.Find("link", name).WaitAttr("aria-current", "page")
	}
}

func TestTheDayFollowsTheTimeZone(t *testing.T) {
	t.Parallel()
	p := Open(t, BeforeLoad(`window.minutesWest = 11 * 60; Date.prototype.getTimezoneOffset = () => minutesWest`))
	p.Run(`minutesWest = -14 * 60; document.dispatchEvent(new Event("visibilitychange"))`)
	openSetup(p)
	p.Named("Date").WaitText(time.Now().UTC().Add(14 * time.Hour).Format(time.DateOnly))
}

func TestSpeakingAloudUsesAVoiceOnTheDevice(t *testing.T) {
	t.Parallel()
	p := Open(t, BeforeLoad(`window.said = [];
		window.SpeechSynthesisUtterance = function (text) { this.text = text };
		speechSynthesis.getVoices = () => [{name: "far", lang: "en-US"}, {name: "near", lang: "en-GB", localService: true}];
		speechSynthesis.speak = ({text, voice}) => said.push(voice.name + ": " + text)`))
	p.Tap("Strike", "Menu")
	turnOn(p, "Speak each ball aloud")
	p.Tap("Close", "Pins")
	p.Find("region", "Keypad").Button("Pin 7").Tap()
	p.Tap("Pin 10", "Enter")
	p.WaitFor(`said.join("|") === "near: You: 10|near: Frame 2: 8, split. 7 and 10 standing. Total 26"`)
}

func TestLargeTextGivesLargePrint(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(390, 844))
	p.Run(`document.documentElement.style.fontSize = "150%"`)
	paste(p, "X 7/ 9- X -8 8/ 7")
	p.WaitFor(`(ball => parseFloat(getComputedStyle(ball).fontSize) >= 40 && ball.getBoundingClientRect().right <= innerWidth)(
		document.querySelector(".ball[aria-current]"))`)
	inBothThemes(p, "large-print")
}

// cutLabels lists the labels of the scoring screen that do not fit.
const cutLabels = `[...document.querySelectorAll(".band .figure, .band .figure > *, .band .chip > *, .tabs a, .keypad [data-key], .top-bar h1")]
	.filter(el => el.clientWidth > 0 && (el.scrollWidth > el.clientWidth + 1 || el.matches(".figure") &&
		(el.scrollHeight > el.clientHeight + 1 || el.getBoundingClientRect().right > innerWidth)))
	.concat([...document.querySelectorAll(".top-bar > .tabs a")].filter(tab => {
		const {left, right} = tab.getBoundingClientRect(), edge = tab.parentElement.getBoundingClientRect().right;
		return left < edge - 2 && right > edge + 4;
	}))
	.map(el => el.textContent).join("; ")`

func TestNoLabelIsCutInAnyLanguage(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(360, 780))
	stage(p, outing(p, score.TenPin, goodGame+"|"+usualGame, "X 9/ 81 X|7/ X 9- X"))
	for tag := range strings.FieldsSeq(Eval[string](p, `pinfall.language.all.join(" ")`)) {
		p.Go("?lang=" + tag)
		p.WaitFor(`document.querySelectorAll(".pace .figure").length === 2`)
		if cut := Eval[string](p, cutLabels); cut != "" {
			t.Errorf("%s cuts off %s", tag, cut)
		}
		p.Shot(fmt.Sprint("labels-", tag))
	}
}

func TestEachPartIsOneTapFromTheGameAndTheOthers(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	parts := Eval[[]string](p, `[...document.querySelectorAll(".top-bar > .tabs a")].map(tab => tab.ariaLabel)`)
	if len(parts) != 8 {
		t.Fatalf("the game leads to %q", parts)
	}
	for _, first := range []string{"Events", "People", "History"} {
		p.CSS(".more-tabs").Tap()
		p.WaitFor(`(({x, y}) => document.elementFromPoint(x + 20, y + 20).closest("a").textContent)(document.querySelector(".tabs").getBoundingClientRect()) === "` + first + `"`)
	}
	for _, part := range parts {
		p.Link(part).Tap()
		p.Link(part).WaitAttr("aria-current", "page")
		p.WaitFor(`[...document.querySelectorAll(".tabs a")].filter(tab => tab.getBoundingClientRect().right <= innerWidth).length === 8`)
		p.Link("Back to the sheet").Tap()
		p.Button("Strike").Wait()
	}
}

func TestNumbersAndWordsFollowTheRegion(t *testing.T) {
	t.Parallel()
	Open(t, browserLanguage("fr-CA")).Button("Abat").Wait()
	for _, region := range []string{"es-MX", "de-CH"} {
		Open(t, browserLanguage(region)).WaitFor(fmt.Sprintf(`pinfall.language.region === %q && pinfall.language.tag === %q`, region, region[:2]))
	}
}
