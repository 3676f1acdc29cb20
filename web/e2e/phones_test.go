//go:build !js

package e2e

import (
	"strings"
	"testing"
)

// passBackup restores one phone's backup on another, and leaves both on the page for backups.
func passBackup(t *testing.T, from, to *Page) {
	t.Helper()
	from.CSS(".app").WaitAttr("data-saved", "true")
	openData(from)
	openData(to)
	bringIn(to, fileWith(t, "backup.txt", takeBackup(t, from)))
	to.Tap("Restore")
	to.Button("Undo").Wait()
	to.Tap("Done")
}

// settleWith chooses a value of the first difference, whether that is the one shown or the other.
func settleWith(p *Page, value string) {
	difference := p.CSS(".difference")
	difference.WaitContains(value)
	if keep := difference.Button("Keep " + value); keep.Exists() {
		keep.Tap()
	} else {
		difference.Button("Use " + value).Tap()
	}
	difference.WaitGone()
}

// correctLastBall changes the last ball of a game in the one night that a phone has.
func correctLastBall(p *Page, game, key string) {
	p.Go("#/history")
	p.CSS(".history-open").Tap()
	p.Tap("Change this series", game)
	p.Textbox("Frame 10, ball 3").Tap()
	p.Tap(key)
}

func TestAPhoneAndALaptopEndWithOneNight(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	phone, laptop := site.Open(), site.Open()
	spares := func(first, last string) string { return strings.Repeat(first+"/ ", 9) + first + "/" + last }
	for i, first := range []string{"5", "8", "9"} {
		if i > 0 {
			phone.Tap("Next game")
		}
		paste(phone, spares(first, first))
	}
	passBackup(t, phone, laptop)

	correctLastBall(phone, "Game 1 150", "7")
	correctLastBall(laptop, "Game 3 190", "1")
	passBackup(t, phone, laptop)
	passBackup(t, laptop, phone)
	for _, p := range []*Page{phone, laptop} {
		waitStored(p, spares("5", "7")+"|"+spares("8", "8")+"|"+spares("9", "1"))
	}

	correctLastBall(phone, "Game 2 180", "2")
	correctLastBall(laptop, "Game 2 180", "3")
	passBackup(t, phone, laptop)
	passBackup(t, laptop, phone)
	phone.Go("#/history")
	phone.WaitText("two devices disagree")
	laptop.Go("#/history")
	laptop.WaitText("two devices disagree")
	shootPhones(laptop, "history")
	settleWith(laptop, "8/2")
	passBackup(t, laptop, phone)
	phone.Go("#/history")
	waitStored(phone, spares("5", "7")+"|"+spares("8", "2")+"|"+spares("9", "1"))
	waitRows(phone, "152")
	phone.CSS(".difference").WaitGone()
}

func TestAForfeitAndASubstituteMakeOneLeague(t *testing.T) {
	t.Parallel()
	secretary, captain := openGrid(t), Open(t)
	secretary.Link("Enter scores").Wait()
	match := Eval[string](secretary, "location.hash")
	season, _, _ := strings.Cut(match, "/match/")
	passBackup(t, secretary, captain)

	secretary.Go(match)
	secretary.Find("checkbox", "Forfeited by Gutter Kings").Tap()
	captain.Go(match)
	captain.Link("Enter scores").Tap()
	captain.Tap("Sub…")
	captain.Textbox("Someone else").Fill("Zoe")
	captain.Tap("Substitute")
	captain.Type("190")
	passBackup(t, secretary, captain)
	passBackup(t, captain, secretary)

	for _, p := range []*Page{secretary, captain} {
		if seasons := strings.Count(takeBackup(t, p), `"kind":"season"`); seasons != 1 {
			t.Errorf("a phone has %d leagues", seasons)
		}
		p.Go(match)
		p.WaitText("Forfeit")
		p.WaitText("Zoe")
		p.Go(season)
		p.WaitFor(tableRows("Standings") + `.includes("Pin Pals")`)
		p.CSS(".difference").WaitGone()
	}
	waitTable(captain, "Standings", Eval[string](secretary, tableRows("Standings")))
}

func TestForkedCopiesAreOfferedForJoining(t *testing.T) {
	t.Parallel()
	p := Open(t, Size(320, 568))
	copies := objectStore{}
	for id, frames := range map[string]string{"NIGHT2NIGHT2NIGH": "X 72", "NIGHT2NIGHT2NIGH-ABCDEFGH": "X 72 9/"} {
		copies[id] = `{"version":2,"id":"` + id + `","created":1794942000000,"date":"2026-11-17","event":"Tuesday",` +
			`"bowlers":[{"id":"a","name":"Ana"}],"games":[{"id":1,"lines":[{"bowler":"a","frames":"` + frames + `"}]}]}`
	}
	writeStore(p, "series", copies)
	p.Go("#/history")
	p.WaitText("1 thing is here twice")
	shootPhones(p, "history")
	p.Tap("Join the copies")
	waitStored(p, "X 72 9/")
	p.Link("Bin").Tap()
	shootPhones(p, "recent")
	p.Tap("Undo: Joined 1 copy")
	waitStored(p, "X 72", "X 72 9/")
}

func TestEveryPageSaysWhenItIsNotSaved(t *testing.T) {
	t.Parallel()
	p := openGrid(t, OwnBrowser, BeforeLoad(storageFaults), Size(320, 568))
	p.Link("Enter scores").Tap()
	p.Button("Ann, game 1").WaitAttr("aria-current", "true")
	setFault(p, "aborted")
	p.Type("190171")
	waitNotSaved(p, "closed its storage")
	p.WaitFor("document.documentElement.scrollHeight === innerHeight")
	shootPhones(p, "grid")

	p.Reload()
	p.Button("Ann, game 2: 171").Wait()
	setFault(p, "")
	p.Link("Save a backup").WaitGone()
	p.CSS(".app").WaitAttr("data-saved", "true")
	p.Quit()
	p.Reopen()
	waitStored(p, "190,,,,,,,|171,,,,,,,|,,,,,,,")
}
