//go:build !js

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
)

// newTournament makes one through the set-up screen, which is left showing.
func newTournament(p *Page) {
	p.Run(`location.hash = "#/event"`)
	p.Tap("New tournament")
	p.Textbox("Tournament name").Fill("Winter Open")
}

func addEntrants(p *Page, lines string) {
	p.Textbox("Entrants, one a line, with any average and division").Fill(lines)
	p.Tap("Add entrants")
}

// enterGame types a round's digits, and comes back to the leaderboard.
func enterGame(p *Page, game int, digits string) {
	p.Link(fmt.Sprint("Enter game ", game)).Tap()
	p.Group("Keypad").Wait()
	p.Type(digits)
	p.WaitText("All in.")
	p.Link("Done").Tap()
}

func leaderboard(p *Page) Element { return p.Find("region", "Leaderboard") }

func TestATournamentFromThePasteToTheChampion(t *testing.T) {
	t.Parallel()
	p := Open(t, BeforeLoad("delete Navigator.prototype.share"))
	var entrants, round strings.Builder
	for i := range 24 { // Bowler A bowls 250s, and each of the others five pins less than the one before
		fmt.Fprintf(&entrants, "Bowler %c\t%d\n", 'A'+i, 200-i)
		fmt.Fprint(&round, 250-5*i)
	}
	newTournament(p)
	p.Textbox("Cut after place").Fill("8")
	p.Find("combobox", "Stepladder").Fill("3")
	addEntrants(p, entrants.String()+"Bowler A 150")
	p.WaitText("twice: Bowler A")
	p.Reload()
	p.Textbox("Entrants, one a line, with any average and division").WaitContains("Bowler X")
	shootPhones(p, "setup")
	addEntrants(p, entrants.String())
	p.WaitText("Added 24 entrants.")

	p.Link("Side action").Tap()
	p.Textbox("Everyone: Brackets").Fill("7")
	p.Find("checkbox", "Everyone: Pots").Tap()
	p.Textbox("Bowler X: Brackets").Fill("1")
	p.Find("checkbox", "Bowler A: Eliminator").Tap()
	p.Find("checkbox", "Bowler B: Eliminator").Tap()
	shootPhones(p, "side")
	p.Tap("Draw 20 brackets")
	p.WaitText("Bracket 20")

	p.Link("Entrants").Tap()
	addEntrants(p, "Late Larry 170")
	p.WaitText("25 bowlers")
	p.Link("Leaders").Tap()
	enterGame(p, 1, round.String()+"210")
	p.Link("Bowler A").Tap()
	p.WaitText("Game 2 against Bowler")
	shootPhones(p, "bowler")
	p.Back()
	enterGame(p, 2, round.String()+"215")
	tv := p.NewTab(Desktop, Size(1920, 1080))
	tv.Run(fmt.Sprintf("location.hash = %q", Eval[string](p, "location.hash")+"/display"))
	tv.WaitText("500")
	enterGame(p, 3, round.String()+"220") // Larry is level with Bowler H, in eighth

	p.WaitText("A tie for the cut")
	shootPhones(p, "tie")
	p.Tap("Late Larry")
	p.WaitFor(`document.querySelector(".event-cut + tr").textContent.startsWith("Bowler H")`)
	first := p.Group("Bowler C v Bowler B")
	first.Textbox("Bowler C").Fill("200")
	first.Textbox("Bowler B").Fill("200")
	first.Button("Bowler C").Tap()
	p.Group("Bowler C v Bowler A").Button("Score ball by ball").Tap()
	p.Group("Bowler C").Wait()
	p.Type(strings.Repeat("x9-", 9) + "xxx9-")
	p.WaitText("300")
	p.Link("Stepladder").Tap()
	p.CSS(".event-champion h2").WaitText("Bowler C")
	shootPhones(p, "champion")

	p.Link("Correct a score").Tap()
	p.Tap("Bowler A, game 3: 250")
	p.Type("244")
	shootPhones(p, "grid")
	p.WaitFor(`document.querySelector(".grid-keys").getBoundingClientRect().bottom <= innerHeight`)
	p.Link("Done").Tap()
	p.WaitText("Pot of game 3, Bowler A: 48 becomes 0")
	p.WaitText("Pot of game 3, Bowler B: 0 becomes 48")
	p.Link("Money").Tap()
	p.WaitFor(`document.querySelector(".event-money tbody tr:last-child").innerText.split(/\s+/).join() == "Total,964,854,10,964"`)
	shootPhones(p, "money")
	p.Tap("Noted")

	p.Link("Leaders").Tap()
	p.Link("Print or share").Tap()
	csv, err := os.ReadFile(p.Download(func() { p.Tap("Share CSV") }))
	p.must(err)
	if want := "1,Bowler A,250,250,244,744,+144,+99\r\n"; !strings.Contains(string(csv), want) {
		t.Errorf("the CSV is %q, want it to have %q", csv, want)
	}
	keepShot(p, "results.pdf", Call(p, page.PrintToPDF, page.PrintToPDFParams{}).Data)
	p.Tap("Share link")
	member := Open(t)
	member.Run(fmt.Sprintf("location.hash = new URL(%q).hash", EvalOn[string](p.Textbox("Link"), "e => e.value")))
	member.WaitText("Final standings")
	member.Shot("link")

	tv.WaitText("744")
	tv.Shot("display")
}

func TestALaneHandsItsGamesIn(t *testing.T) {
	t.Parallel()
	lane := Open(t)
	lane.Type("xxxxxxxxxxxx")
	lane.Run(`location.hash = "#/share"`)
	link := EvalOn[string](lane.Textbox("Link"), "e => e.value")

	p := Open(t)
	newTournament(p)
	addEntrants(p, "Ann 180, Bob 165, Me")
	enterGame(p, 1, "190160170")
	p.Run(fmt.Sprintf("location.hash = new URL(%q).hash", link))
	p.Tap("Enter these games in Winter Open")
	p.Find("combobox", "You").Fill("Bob")
	p.WaitText("Game 1, Bob: 160 becomes 300")
	shootPhones(p, "lane")
	p.Find("combobox", "Their first game is").Fill("2")
	p.Tap("Take these games")
	leaderboard(p).WaitContains("160 300")

	p.Link("Ann").Tap()
	p.Find("checkbox", "Keep these games in History and Stats").Tap()
	p.Run(`location.hash = "#/history"`)
	p.WaitText("190")
	p.WaitText("170")
	if strings.Contains(Eval[string](p, "document.body.innerText"), "Bob") {
		t.Error("History has the games of an entrant who was not chosen")
	}
}

func TestTwoHelpersEnterDifferentLanes(t *testing.T) {
	t.Parallel()
	send := func(p *Page) string {
		file, err := os.ReadFile(p.Download(func() { p.Tap("Send to another phone") }))
		p.must(err)
		return string(file)
	}
	p := Open(t)
	newTournament(p)
	addEntrants(p, "Lane 2: Cy, Dee\nLane 1: Ann, Bob")
	p.Link("Side action").Tap()
	p.Find("checkbox", "Everyone: Pots").Tap()
	p.Link("Leaders").Tap()
	leaderboard(p).Wait()
	file, address := send(p), Eval[string](p, "location.hash")
	for first, digits := range map[string]string{"Ann": "190160", "Cy": "141215"} {
		helper := Open(t)
		restoreText(t, helper, file)
		helper.Run(fmt.Sprintf("location.hash = %q", address+"/grid/1"))
		helper.Tap(first + ", game 1")
		helper.Type(digits)
		helper.Link("Done").Tap()
		restoreText(t, p, send(helper))
	}
	p.Run(fmt.Sprintf("location.hash = %q", address))
	p.Link("Enter game 2").Wait()
	leaderboard(p).WaitContains("141")
	p.Link("Side action").Tap()
	p.WaitText("Dee: 8")
}

func TestSideActionOnALeagueWeek(t *testing.T) {
	t.Parallel()
	p := openGrid(t)
	p.Link("Enter scores").Tap()
	p.Group("Keypad").Wait()
	p.Type("190171201160150177141162139215188209165182160201195178133150149170181190")
	p.WaitText("All in.")
	p.Run(`location.hash = "#/event"`)
	p.Find("combobox", "Week").Fill("1")
	shootPhones(p, "list")
	p.Tap("Brackets and pots for week 1")
	p.Find("checkbox", "Everyone: Pots").Tap()
	p.Find("checkbox", "Sam: Pots").Tap()
	p.WaitText("Dee: 16")
	p.Link("Pot of game 2 Ed: 16").Tap()
	p.WaitText("★ 227")

	p.Resize(1920, 1080)
	p.Run(`location.hash = "#/event"`)
	p.CSS(`a[href$="/display"]:not([href*="sheet"])`).Tap()
	p.WaitText("Gutter Kings")
	p.Shot("standings")
}

func TestTheDisplayHasSixteenBowlersAndFollowsAnotherTab(t *testing.T) {
	t.Parallel()
	p := Open(t)
	p.Run(`location.hash = "#/setup"`)
	for i := range 15 {
		p.Textbox("Add a bowler").Fill(fmt.Sprintf("Bowler %c", 'B'+i))
		p.Tap("Add")
		p.WaitText(fmt.Sprintf("Bowler %c added", 'B'+i))
	}
	p.Run(`location.hash = "#/"`)
	p.Tap("Strike")
	tv := p.NewTab(Desktop, Size(1920, 1080))
	tv.Run(`location.hash = "#/event"`)
	tv.Link("The games on the sheet").Tap()
	tv.Tap("Full screen")
	tv.WaitFor("document.fullscreenElement !== null")
	p.Type("7/")
	tv.WaitText("7 /")
	tv.WaitFor(`document.querySelectorAll(".display tbody tr").length === 16`)
	tv.WaitFor(`(sheet => sheet.scrollHeight <= sheet.clientHeight)(document.querySelector(".display .weekly"))`)
	tv.Shot("night")
}
