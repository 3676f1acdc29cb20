//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

// The desk's kinds.flow has a whole game of each.
func TestTheKeysAndSheetOfEachKind(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	const counts = "72X 6/ 531 X 44X 251 X X"
	for _, game := range []struct {
		rules        score.Rules
		begun        string
		taps         []string
		marks, total string
	}{
		{score.NoTap9, "X 8/ X X X X X X X X", []string{"9", "9"}, "X 8/ X X X X X X X XXX", "280"},
		{score.NoTap8, "X X 72 X X X X X X X", []string{"8", "8"}, "X X 72 X X X X X X XXX", "265"},
		{score.CurrentFrame, "X 7/ 9- X X X X X", []string{"Strike", "Strike"}, "X 7/ 9- X X X X X X X", "266"},
		{score.Candlepin, counts, []string{"7", "1", "All that stand", "8", "Spare", "6"}, counts + " 71X 8/6", "141"},
		{score.Duckpin, "721 6/ 531 X 442 251 X X 71", []string{"All that stand", "8", "Spare", "6"}, "721 6/ 531 X 442 251 X X 712 8/6", "141"},
		{score.FivePin, "X X X X X X X X", []string{"Pin 5", "Enter", "Miss", "All that stand", "Strike", "Pin 1", "Pin 2", "Enter", "Spare"},
			"X X X X X X X X R-2 XC/O/", "386"},
	} {
		stage(p, outing(p, game.rules, game.begun))
		last := len(game.taps) - 1
		p.Tap(game.taps[:last]...)
		checkLayout(p, game.rules.String())
		inBothThemes(p, game.rules.String())
		p.Tap(game.taps[last])
		waitMarks(p, "Ana", game.marks)
		p.CSS(".hero .leading").WaitText(game.total)
	}
}

func TestBandAndResultOfABestGame(t *testing.T) {
	t.Parallel()
	p := Open(t)
	stage(p, secondGame(p, "X X X 9[10]/ X X X X"))
	band := p.CSS(".band")
	band.WaitContains("Lane 11")
	band.WaitContains("On pace")
	p.Button("Ember").WaitAttr("aria-pressed", "true")
	p.Tap("Violet")
	p.Group("Frame 9").Named("Changed to Violet").Wait()
	p.Group("Frame 6").Named("Changed to Ember").Wait()
	bowl(p, "9/")
	band.WaitContains("Lane 12")
	bowl(p, "XX9")
	for _, part := range []string{"NEW HIGH GAME", "257", "pins over average", "Clean game", "2/2"} {
		p.Named("Result").WaitContains(part)
	}
	atEachSize(p, "best")
}

func TestMatchKeepsBothTurnsInReach(t *testing.T) {
	t.Parallel()
	p := Open(t)
	stage(p, matchUnderWay(p))
	waitCursor(p, "Ben", 6, 1)
	atEachSize(p, "match")
	chooseFromMenu(p, "Stopped: Ben")
	waitCursor(p, "Cho", 6, 1)
	p.Tap("Undo that")

	p.Resize(320, 568)
	p.Tap("Go to Fay, up next for Gutter Kings", "Strike")
	waitMarks(p, "Fay", "X 63 9/ X -8 X")
	p.Tap("Go to Ben, up next for Pin Pals")
	waitCursor(p, "Ben", 6, 1)
	chooseFromMenu(p, "Not here yet: Ben")
	p.Button("Go to Cho, up next for Pin Pals").Wait()
	p.Group("Ben").WaitContains("not here yet")
}

func TestTypedTotalIsKept(t *testing.T) {
	t.Parallel()
	p := Open(t)
	s := outing(p, score.TenPin, "X|")
	s.Games[0].Lines[1].Entry = series.ByTotal
	stage(p, s)
	total := p.Group("Ben").Textbox("Game total")
	total.Tap()
	p.Type("187")
	p.Until(func() error {
		if record := readStore(p, "series")[string(s.ID)]; !strings.Contains(record, `"total":187`) {
			return fmt.Errorf("the total is not in %s", record)
		}
		return nil
	})
	total.WaitFocused()
	p.Reload()
	total.WaitText("187")
}
