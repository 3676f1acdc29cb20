//go:build !js

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// teamNight returns the address of a version 1 link to a night that has one of
// everything that a scoresheet can show. The part is "game", for the first, or "series".
func teamNight(t *testing.T, part string) string {
	t.Helper()
	return "#/s/" + contentOf(t, "testdata/team-"+part+"-v1.link")
}

// addLinkAs adds the link on screen to the history, as the named bowler unless the name is empty.
func addLinkAs(p *Page, bowler string) {
	if bowler != "" {
		p.Find("combobox", "Which bowler are you?").Fill(bowler)
	}
	p.Tap("Add to my history")
	p.WaitText("Added to your history")
}

const senderOption = "“You”, who sent it"

// pictureWholePage checks that the page fits two phones' widths, and pictures all of it in both themes.
func pictureWholePage(p *Page, name string) {
	for _, width := range []int64{320, 390} {
		p.Resize(width, 568)
		p.WaitFor(fmt.Sprintf("innerWidth == %d && document.scrollingElement.scrollWidth <= innerWidth", width))
		p.Resize(width, Eval[int64](p, "document.scrollingElement.scrollHeight"))
		inBothThemes(p, fmt.Sprintf("%s-%d", name, width))
	}
	p.Resize(390, 844)
}

func openShare(p *Page) {
	p.Tap("Menu")
	p.Link("Share").Tap()
}

func TestALinkOpensOfflineAndLeavesTheGameInProgressAlone(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	sender, receiver := site.Open(), site.Open(AllowErrors("ERR_"))
	bowl(sender, usualGame)
	sender.Named("Game total").WaitText("167")
	openShare(sender)
	address := sender.Textbox("Link").Text()
	sender.Go(address)
	sender.WaitText("This is already in your history")

	receiver.Tap("Strike", "8")
	receiver.CSS(".app").WaitAttr("data-saved", "true")
	receiver.WaitOffline()
	site.Stop()
	receiver.Go(address)
	receiver.Group("You").Named("Game total").WaitText("167")
	receiver.Textbox("Frame 1, ball 1").Tap()
	receiver.Type("5")
	receiver.Textbox("Who sent it?").Fill("Bo")
	addLinkAs(receiver, "")
	receiver.Reload()
	receiver.WaitText("This is already in your history")
	receiver.Textbox("Frame 1, ball 1").WaitText("X")

	receiver.Link("Back to the sheet").Tap()
	receiver.Tap("Spare")
	receiver.Named("Frame 1 total").WaitText("20")
	receiver.Go("#/stats")
	receiver.WaitText("You have no complete game yet")
	receiver.Find("combobox", "Bowler").Fill("Bo")
	waitFigure(receiver, "Games", "1", "167 pins")
}

func TestALaterLinkAddsOnlyItsNewGames(t *testing.T) {
	t.Parallel()
	p := Open(t, At(teamNight(t, "game")))
	p.Group("Split Happens").Named("Game total").WaitText("487")
	p.WaitText("Monday <b>Mixed</b>")
	pictureWholePage(p, "link-game")
	addLinkAs(p, senderOption)
	p.Tap("Undo")
	addLinkAs(p, senderOption)

	p.Go(teamNight(t, "series"))
	p.WaitText("You have this night already")
	pictureWholePage(p, "link-series")
	addLinkAs(p, "")
	p.Go("#/stats")
	waitFigure(p, "Games", "2", "467 pins")
}

func TestAFriendsLinkToMyOwnNightCountsItOnce(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	friend, me := site.Open(), site.Open()
	bowl(friend, usualGame)
	openShare(friend)
	friend.Tap("Show QR code")
	friend.Find("image", "QR code of the link").Wait()
	friend.Shot("share-code")
	address := friend.Textbox("Link").Text()

	bowl(me, usualGame)
	me.CSS(".app").WaitAttr("data-saved", "true")
	me.Go(address)
	me.WaitText("This is already in your history")
}

func TestACorrectionFollowsItsLink(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	sender, receiver := site.Open(), site.Open()
	send := func() {
		openShare(sender)
		receiver.Go(sender.Textbox("Link").Text())
		sender.Link("Back to the sheet").Tap()
	}
	sender.Tap("Strike", "7")
	send()
	addLinkAs(receiver, "")
	sender.Tap("Undo", "8")
	send()
	receiver.WaitText("The link has changes")
	pictureWholePage(receiver, "link-corrected")
	addLinkAs(receiver, "")
	waitStored(receiver, "X 8")
	receiver.Tap("Undo")
	waitStored(receiver, "X 7")
}

func TestBadLinksAreRefused(t *testing.T) {
	t.Parallel()
	p := Open(t)
	p.Tap("Strike")
	p.CSS(".app").WaitAttr("data-saved", "true")
	whole := teamNight(t, "game")
	for address, says := range map[string]string{
		whole[:len(whole)-20]:                "cut off",
		"#/s/":                               "cut off",
		"#/s/100%":                           "cut off",
		"#/s/<b>hello":                       "cut off",
		"#/s/" + strings.Repeat("A", 70_000): "over 64 kB",
	} {
		p.Go(address)
		p.Find("alert", "").WaitContains(says)
	}
	p.Run(`location.hash = "#/s/cut%"`) // as when a link is opened in a tab that is running
	p.WaitFor(`location.hash == "#/s/cut%25"`)
	pictureWholePage(p, "link-refused")
	p.Link("Go to the sheet").Tap()
	p.Named("Game total").WaitText("10")
}

// shareTeamNight opens the Share page on teamNight.
func shareTeamNight(t *testing.T, options ...Option) *Page {
	t.Helper()
	p := Open(t, append(options, At(teamNight(t, "series")))...)
	addLinkAs(p, senderOption)
	p.Link("Open History").Tap()
	p.CSS(".history-open").Tap()
	p.Tap("Change this series")
	openShare(p)
	p.Tap("Whole series")
	return p
}

func TestThePictureIsSaved(t *testing.T) {
	t.Parallel()
	p := shareTeamNight(t)
	p.WaitFor(`document.querySelector(".share-preview img")?.naturalWidth`)
	pictureWholePage(p, "share")
	p.Tap("Show QR code")
	p.Find("image", "QR code of the link").Wait()
	p.Shot("share-code-series")
	heights := map[string]int{}
	for choice, name := range map[string]string{"Whole series": "pinfall-2026-03-02.png", "Game 1": "pinfall-2026-03-02-game-1.png"} {
		p.Tap(choice)
		p.Button(choice).WaitAttr("aria-pressed", "true")
		path := p.Download(func() { p.Tap("Save picture") })
		p.WaitText("Picture saved as " + name)
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(file)
		if file.Close(); err != nil || filepath.Base(path) != name || picture.Bounds().Dx() != 1080 {
			t.Fatalf("%s: %v", path, err)
		}
		heights[choice] = picture.Bounds().Dy()
		for what, colour := range map[string]color.RGBA{"strike": {0xf7, 0xb7, 0x33, 0xff}, "spare": {0x74, 0xbc, 0xff, 0xff}, "split": {0xff, 0x7a, 0x85, 0xff}} {
			if !hasColour(picture, colour) {
				t.Errorf("%s shows no %s", name, what)
			}
		}
	}
	if heights["Whole series"] < 2*heights["Game 1"]-500 {
		t.Errorf("the pictures' heights are %v", heights)
	}
}

func TestAFivePinLinkOfVersion2IsDrawn(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/s/"+strings.TrimSpace(contentOf(t, "../../app/internal/files/roundtrip/testdata/version2/night.link"))))
	p.Group("Ann").Named("Frame 10 total").WaitText("230")
	pictureWholePage(p, "link-fivepin")
	addLinkAs(p, "Ann")
	p.Link("Open History").Tap()
	p.CSS(".history-open").Tap()
	p.Link("Share").Tap()
	p.Tap("Whole series")
	p.WaitFor(`document.querySelector(".share-preview img")?.naturalWidth == 1080`)
	p.Resize(700, 3000)
	p.Shot("share-fivepin")
}

func hasColour(picture image.Image, colour color.RGBA) bool {
	const heading = 520 // pixels down to the first sheet, above which amber is no strike
	for y := heading; y < picture.Bounds().Dy(); y++ {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == colour {
				return true
			}
		}
	}
	return false
}

// fakeShareSheet records what it is given, and fails in the way that window.failure names.
const fakeShareSheet = `window.shared = [];
	navigator.canShare = () => true;
	navigator.share = async ({files, text, url}) => {
		shared.push(files?.[0].type ?? text ?? url);
		await window.sheetOpen;
		if (window.failure) throw new DOMException("", failure);
	}`

func TestTheShareSheetAndItsFallbacks(t *testing.T) {
	t.Parallel()
	p := Open(t, BeforeLoad(fakeShareSheet))
	p.Tap("Strike", "7")
	openShare(p)
	p.Tap("Share picture", "Share text", "Share link")
	p.WaitFor(fmt.Sprintf(`shared[0] == "image/png" && shared[1]?.endsWith("You: 24 (so far)\nX 7") && shared[2] == %q`, p.Textbox("Link").Text()))
	pictureWholePage(p, "share-solo")

	p.Run(`window.sheetOpen = new Promise(closed => window.closeSheet = closed)`)
	p.Tap("Share picture", "Share picture", "Share link") // while one sheet is open
	p.Run(`closeSheet()`)
	p.Tap("Share text")
	p.WaitFor(`shared.length == 5 && shared[4].endsWith("X 7")`)

	p.Run(`window.failure = "NotAllowedError"`)
	p.Download(func() { p.Tap("Share picture") })
	p.Tap("Share link")
	p.WaitText("Link copied")
}

func TestCopyingOverPlainHTTP(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	p := site.Open(At(site.PlainURL()), BeforeLoad(`addEventListener("copy", ({target: f}) => window.copied = f.value.slice(f.selectionStart, f.selectionEnd))`))
	p.WaitFor("!navigator.clipboard && !navigator.share")
	p.Tap("Strike", "7")
	openShare(p)
	p.Download(func() { p.Tap("Save picture") })
	p.Tap("Copy text")
	p.WaitText("Text copied")
	p.WaitFor(`copied.endsWith("X 7")`)
	p.Tap("Copy link")
	p.WaitText("Link copied")

	p.Textbox("Paste it here").Fill("hello")
	p.Tap("Open")
	p.WaitText("That is not a Pinfall link")
	p.Textbox("Paste it here").Fill("Look: " + Eval[string](p, "copied") + " and weep")
	p.Tap("Open")
	p.Group("You").Named("Game total").WaitText("24")
	p.Back()
	p.Button("Copy link").Wait()
}

func TestALinkWithStorageBlockedSaysSo(t *testing.T) {
	t.Parallel()
	p := Open(t, BlockSiteData, AllowErrors("denied", "Security", "worker"), At(teamNight(t, "game")))
	p.Group("You").Named("Game total").WaitText("167")
	p.WaitText("Nothing was changed: the stored games could not be read")
}

func TestNothingToShare(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/share"))
	p.WaitText("Nothing to share yet")
	pictureWholePage(p, "share-empty")
}

func TestSharingAPastSeriesThatCannotBeReadSaysWhy(t *testing.T) {
	t.Parallel()
	p := Open(t, BlockSiteData, AllowErrors("denied", "Security", "worker"), At("#/share?PAST"))
	p.CSS("main [role=alert]").WaitContains("storage")
}
