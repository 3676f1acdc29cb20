//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestADoubtfulReadingIsAskedAboutOverTheSheet(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/data"), Size(320, 568))
	bringIn(p, sampleFile("checked/line-up-in-one-row.csv"))
	waitHeading(p, "Is this read right?")
	p.Shot("doubt-column")
	choose(p, "Spieler 2", "Bowler")
	p.Group("New series").WaitContains("Kai Roos: 190")
	waitPreview(p, "4", "0", "0")
	p.Tap("Cancel")

	const sheet = "Date,Bowler,Game 1,Game 2\n2026-09-01,Tim,60,70\n2026-09-01,Sue,71,80\n2026-09-01,Us,131,150\n2026-09-08,Tim,66,91\n"
	p.Resize(390, 844)
	bringIn(p, fileWith(t, "kids.csv", sheet))
	p.WaitText("Rows in doubt: 4")
	p.Shot("doubt-row")
	p.Tap("Leave these rows out")
	p.Textbox("Rows with games").WaitText("1-3,5-")
	p.WaitFor(`document.querySelectorAll(".transfer-grid mark").length == 12`)
	p.SetScheme("dark")
	p.Shot("grid")
	acceptPreview(p, "Add 6 games", "Added 6 games")

	bringIn(p, fileWith(t, "kids.csv", sheet+"2026-09-15,Tim,84,77\n"))
	waitPreview(p, "8", "6", "0")
	p.Textbox("Rows with games").Fill("6")
	p.Group("Games found").WaitContains("2")
}

func TestANightThatMayBeHereIsAskedAbout(t *testing.T) {
	t.Parallel()
	const header = "Date,Name,Score\n2026-09-01,\xB1\xE8\xB9\xCE\xBC\xF6,"
	p := Open(t, At("#/data"))
	bringIn(p, fileWith(t, "first.csv", header+"150\n"))
	choose(p, "Text encoding", "Korean (EUC-KR)")
	p.Group("New series").WaitContains("김민수: 150")
	acceptPreview(p, "Add 1 game", "Added 1 game")

	bringIn(p, fileWith(t, "second.csv", header+"105\n"))
	choose(p, "Text encoding", "Korean (EUC-KR)")
	p.Group("The same night, or another?").WaitContains("김민수: 105")
	p.Shot("doubt-night")
	if p.Button("Add 1 game").Exists() {
		t.Error("the game can be added before the question is answered")
	}
	choose(p, "These two are", "The same night, corrected")
	p.Group("Different in the file").WaitContains("150 here, 105 in the file")
}

func TestSamplesThatNeedNoQuestion(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/data"))
	for name, want := range map[string]string{
		"present-flag.csv": "Tobin Ash: absent, absent", "table-repeated-by-rank.csv": "서누리: 203, 188, 195",
		"side-tables-below.csv":        "Tobin Ash: 203, 188, 195",
		"date-beside-other-labels.csv": "Thu 8 Oct 2026", "first-game-blank.csv": "You: 188, 151", "bulleted-dates.txt": "You: 129, 172",
	} {
		bringIn(p, sampleFile("checked/"+name))
		p.Group("New series").WaitContains(want)
		p.Tap("Cancel")
	}
	bringIn(p, sampleFile("again/weeks-1.csv"))
	acceptPreview(p, "Add 6 games", "Added 6 games")
	bringIn(p, sampleFile("again/weeks-2.csv"))
	p.Group("Different in the file").WaitContains("You: 149 here, 194 in the file")
	acceptPreview(p, "Add 9 games", "Added 9 games")
	bringIn(p, sampleFile("checked/first-game-blank.csv"))
	acceptPreview(p, "Add 5 games", "Added 5 games")
	p.Go("#/history")
	p.WaitText("188")
	p.Shot("history-blank-game")
}

// BenchmarkPreviewAnswer times an answer in the preview of a season's sheet, on a slowed phone that holds a long record.
func BenchmarkPreviewAnswer(b *testing.B) {
	sheet := []string{"Date,Thing,Game 1,Game 2,Game 3"}
	for week := range 30 {
		sheet = append(sheet, fmt.Sprintf("2026-%02d-%02d,Maple,%d,%d,%d", 1+week/4, 1+7*(week%4), 130+week*7%60, 140+week*11%60, 150+week*17%60))
	}
	p := installedWithLongRecord(b)(Bundle(b))
	p.Reopen()
	readyTime(p)
	p.Go("#/data")
	bringIn(p, fileWith(b, "season.csv", strings.Join(sheet, "\n")))
	Eval[bool](p, `new Promise(done => setInterval(() => document.querySelector(".transfer .figures") && done(true), 200))`)
	got := samples{}
	for i := range runs(9, 5) {
		got.add("answer", Eval[float64](p, fmt.Sprintf(`new Promise(done => {
			const field = document.querySelector(".transfer-choice select[id$='-B']"), start = performance.now();
			new MutationObserver((_, observer) => {
				if (document.querySelector(".transfer").textContent.includes("Ignored columns") != %t) return;
				observer.disconnect();
				requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
			}).observe(document.body, {subtree: true, childList: true, characterData: true});
			field.value = %q;
			field.dispatchEvent(new Event("change", {bubbles: true}));
		})`, i%2 == 1, []string{"place", "ignore"}[i%2])))
	}
	row(b, "10,000 games: an answer in the preview", got.median("answer"), "ms", 1000)
}

func TestAQuestionOffersOtherRules(t *testing.T) {
	t.Parallel()
	p := Open(t)
	openSetup(p)
	p.Find("combobox", "Rules").Fill("Five-pin")
	closeSetup(p)
	openData(p)
	bringIn(p, sampleFile("balls.csv"))
	p.Button("It is right as marked").Wait()
	choose(p, "These games are", "Ten-pin")
	p.Group("Skipped").WaitContains("0")
	p.Group("New series").Wait()
}

func TestTheReaderStartsWhileAFileIsChosenAndIsNotLeftRunning(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/data"))
	p.Run(`window.started = window.running = 0;
	window.Worker = class extends Worker {
		constructor(url) { super(url); started++; running++; }
		terminate() { super.terminate(); running--; }
	}`)
	p.Tap("Choose a file")
	p.WaitFor("running === 1")
	bringIn(p, sampleFile("totals.csv"))
	p.Group("New series").Wait()
	p.Tap("Cancel")
	p.WaitFor("started === 1 && running === 0")

	p.Tap("Choose a file")
	p.WaitFor("running === 1")
	bringIn(p, sampleFile("backup-1.json"))
	p.Group("Games found").Wait()
	p.WaitFor("running === 0")
	p.Tap("Cancel", "Choose a file")
	p.WaitFor("running === 1")
	p.Link("History").Tap()
	p.WaitFor("running === 0")
}
