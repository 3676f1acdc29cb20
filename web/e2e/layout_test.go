//go:build !js

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

var screens = [][2]int64{{320, 568}, {390, 844}, {568, 320}, {844, 390}, {1280, 800}}

// layoutFault returns what is wrong with the scoring screen's layout, or "".
const layoutFault = `(() => {
	const page = document.scrollingElement;
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) return "the page scrolls";
	for (const key of document.querySelectorAll(".keypad button:not(.sr-only), .result-actions .button")) {
		const box = key.getBoundingClientRect();
		if (box.width < 47.9 || box.height < 47.9) return key.textContent + " is " + box.width + " by " + box.height;
		if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth) return key.textContent + " is off the screen";
	}
	const list = document.querySelector(".lines").getBoundingClientRect();
	const cursor = document.querySelector(".ball[aria-current]")?.getBoundingClientRect();
	if (cursor && (cursor.top < list.top - 1 || cursor.bottom > list.bottom + 1)) return "the cursor is out of view";
	for (const box of document.querySelectorAll(".ball:enabled")) {
		if (box.getBoundingClientRect().width < 4) return box.ariaLabel + " is too narrow to read";
	}
	const whole = ".top-bar h1, #status, .tools button, .match output, .match small, .banners, .hero .leading, .result-actions .button";
	for (const el of document.querySelectorAll(whole)) {
		if (el.matches(".sr-only")) continue;
		if (el.scrollWidth > el.clientWidth + 1 || el.matches(".banners") && el.scrollHeight > el.clientHeight + 1) return el.textContent + " is cut";
	}
	const table = document.querySelector(".table");
	return table.scrollHeight > table.clientHeight + 1 ? "the sheets run into the keys" : "";
})()`

func checkLayout(p *Page, name string) {
	p.Until(func() error {
		if fault := Eval[string](p, layoutFault); fault != "" {
			return fmt.Errorf("%s: %s", name, fault)
		}
		return nil
	})
}

// atEachSize checks the layout on every screen, and pictures it in both themes.
func atEachSize(p *Page, name string) {
	for _, size := range screens {
		p.Resize(size[0], size[1])
		checkLayout(p, fmt.Sprint(name, " at ", size))
		inBothThemes(p, fmt.Sprintf("%s-%d", name, size[0]))
	}
	p.Resize(390, 844)
}

func inBothThemes(p *Page, name string) {
	if os.Getenv("PINFALL_SHOTS") == "" {
		return
	}
	for _, scheme := range []string{"dark", "light"} {
		p.SetScheme(scheme)
		p.Shot(name + "-" + scheme)
	}
}

func TestScoringScreenFits(t *testing.T) {
	t.Parallel()
	p := Open(t)
	before := p.Button("Strike").Box()
	paste(p, "X 7/ 9- X F8 8[7-10]/ 7")
	if after := p.Button("Spare").Box(); after != before {
		t.Errorf("the large key moved from %v to %v", before, after)
	}
	atEachSize(p, "solo")
	p.Tap("2", "Pins", "Pin 3", "Pin 10")
	atEachSize(p, "deck")
}

func TestTeamScreenFits(t *testing.T) {
	t.Parallel()
	p := Open(t)
	leagueOfFour(p)
	p.Group("Them").Textbox("Game total").Fill("815")
	for _, game := range []string{usualGame, "X X X 72 (8)/ F9 X 7/ 9- XX8", "9/ 9- 9/ 9- 9/ 9- 9/ 9- 9/ 9-", "X 7/ 9- X -8 (8)/ X X X"} {
		paste(p, game)
	}
	waitCursor(p, "Dev", 10, 1)
	atEachSize(p, "team")
	bowl(p, "XX9")
	atEachSize(p, "over")
}

func TestSixteenBowlersOnTheSmallestPhone(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	names := make([]string, 16)
	for i := range names {
		names[i] = fmt.Sprint("Bowler ", i+1)
	}
	p.Link("Add players").Tap()
	p.Find("textbox", "").Fill(strings.Join(names, ", "))
	p.Tap("Start")
	openSetup(p)
	p.Named("Add a bowler").Fill("One too many")
	p.Tap("Add")
	p.WaitText("A game holds at most 16 bowlers")
	p.Named("Add a bowler").Fill("")
	closeSetup(p)
	for i := range 17 {
		name := names[i%len(names)]
		waitCursor(p, name, 1+i/len(names), 1)
		p.Until(func() error {
			sheet, list := p.Group(name).Box(), p.CSS(".lines").Box()
			if sheet.Y < list.Y-1 || sheet.Y+sheet.Height > list.Y+list.Height+1 {
				return fmt.Errorf("%s at %v is not within %v", name, sheet, list)
			}
			return nil
		})
		if fault := Eval[string](p, layoutFault); fault != "" {
			t.Fatal(fault)
		}
		bowl(p, "X")
	}
	inBothThemes(p, "sixteen-320")

	chooseFromMenu(p, "End game")
	for list, hint := range map[string]string{".lines": ".sheets > .more-below", ".result-body": ".ranking > .more-below"} {
		p.Run(fmt.Sprintf(`document.querySelector(%q).scrollTop = 40`, list))
		touch(p, p.CSS(hint).Box())
		p.WaitFor(fmt.Sprintf(`document.querySelector(%q).scrollTop > 80`, list))
	}
}
