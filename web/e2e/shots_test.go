//go:build !js

package e2e

import (
	"testing"

	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

func noteShots(p *Page) {
	openSetup(p)
	p.Tap("Options for Ana")
	turnOn(p, "Note line and hits")
}

func TestANightOfLinesTakesFifteenTaps(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	stage(p, outing(p, score.TenPin, ""))
	noteShots(p)
	p.Named("Place").Fill("Star Lanes")
	closeSetup(p)

	taps := 0
	tap := func(elements ...Element) {
		for _, e := range elements {
			e.Tap()
			taps++
		}
	}
	line := p.CSS("#aim")
	tap(line, p.Group("Pair: this lane").Button("3"), p.Group("Feet").Button("21"))
	p.CSS(".aiming").WaitContains("Lane 3")
	atEachSize(p, "aiming")
	p.Resize(320, 568)
	tap(p.Group("Target").Button("11"))
	bowl(p, "X")
	p.Tap("Pocket")
	tap(line, p.Group("Feet").Button("19"), p.Group("Target").Button("9"))
	bowl(p, "9")
	p.Tap("Light")
	bowl(p, "/")
	line.WaitText("21/11")
	tap(line, p.Button("2 and 1 left"))
	p.Group("Frame 3").WaitContains("23/12")
	bowl(p, "X")
	line.WaitText("19/9")
	p.Tap("Brooklyn")
	atEachSize(p, "shots")
	p.Resize(320, 568)
	p.Type("XXXXXXXXX")
	tap(p.Button("Next game"))
	line.WaitText("19/9")
	tap(line, p.CSS(".aiming").Button("Ember"))
	paste(p, usualGame)
	tap(p.Button("Next game"), line, p.Button("2 and 1 left"))
	line.WaitText("25/13")
	paste(p, usualGame)
	if taps > 15 {
		t.Errorf("the night took %d taps", taps)
	}
	p.CSS(".game-notes summary").Tap()
	p.Named("Note on this game").Fill("Dry outside")
	atEachSize(p, "shots-over")

	newGameAlone(p)
	openSetup(p)
	p.Named("Place").Fill("star lanes")
	p.Group("Last time here").WaitContains("Lane 3 · Line 21/11, ending on 25/13")
	p.Group("Last time here").WaitContains("Lane 4 · Line 19/9")
	p.Group("Last time here").WaitContains("Dry outside")
	pictureWholePage(p, "last-time")
	p.Tap("Start from this")
	closeSetup(p)
	line.WaitText("21/11")
	p.Go("#/people?id=Ana")
	p.WaitText("2 games")
	p.CSS(".stats-fold summary").Tap()
	pictureWholePage(p, "bag")
	p.Go("#/stats")
	waitFigure(p, "Pocket", "33%", "1 of 3")
	pictureWholePage(p, "stats-hits")
}

func TestABlockAgainstItsCut(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	block := outing(p, score.TenPin, goodGame, bestGame)
	block.Kind, block.Lanes, block.Games[0].Lane, block.Games[1].Lane = series.Tournament, "11-12", 11, 14
	stage(p, block)
	openSetup(p)
	p.Named("Games in the block").Fill("6")
	p.Named("Cut").Fill("+85")
	closeSetup(p)
	p.CSS(".game-notes summary").Tap()
	p.Named("Opponent").Fill("Kim")
	p.Named("Opponent’s score").Fill("230")
	p.WaitText("Kim · Won, 257 to 230")
	atEachSize(p, "block-over")
	p.Tap("Next game", "Move to lanes 15-16")
	bowl(p, "X")
	p.WaitFor(`/\+72\s+after 2 of 6\s+Must average\s+204\s+4 games left\s+Chance of cut\s+\d+%/.test(document.querySelector(".band .figures").innerText)`)
	atEachSize(p, "block")
}

func TestACoachsBakerGame(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	stage(p, outing(p, score.TenPin, "|||||"))
	openSetup(p)
	turnOn(p, "Baker: a team shares one game")
	p.CSS(".bowler").WaitContains("fill")
	pictureWholePage(p, "bench")
	p.CSS(".bench .chip").Tap()
	pictureWholePage(p, "bench-called")
	p.Tap("Fay in for Ben")
	closeSetup(p)
	p.Group("Frame 2").WaitContains("Fay")
	p.Type("X7/9-X-88/")
	chooseFromMenu(p, "Ben in for Fay")
	p.Group("Frame 7").WaitContains("Ben")
	atEachSize(p, "baker")
	p.Type("-6XXX81")
	p.WaitText("average 167 in 1 Baker game")
	atEachSize(p, "baker-over")
	p.Go("#/stats")
	p.Link("Squad").Tap()
	p.Tap("Spares")
	p.CSS("[aria-sort]").WaitText("Spares")
	p.Resize(320, 568)
	pictureWholePage(p, "squad")
}
