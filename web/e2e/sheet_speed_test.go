//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/pinfall/score/league"
)

// largestSheet writes 40 weeks of 48 teams of 8, and returns the file's path.
func largestSheet(b *testing.B) string {
	const weeks = 40
	random, sheet := rand.New(rand.NewPCG(1, 2)), []byte("Date,Team,Opponent,Bowler,Entering average,Game 1,Game 2,Game 3\n")
	for week := range weeks {
		day := time.Date(2025, time.September, 2+7*week, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for team := range league.MaxTeams {
			opponent := (2*week + 1 + league.MaxTeams - team) % league.MaxTeams
			for bowler := range league.MaxLineup {
				sheet = fmt.Appendf(sheet, "%s,Team %d,Team %d,Bowler %[2]d-%[4]d,170,%d,%d,%d\n",
					day, team, opponent, bowler, 120+random.IntN(100), 120+random.IntN(100), 120+random.IntN(100))
			}
		}
	}
	path := filepath.Join(b.TempDir(), "Largest.csv")
	if err := os.WriteFile(path, sheet, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

func BenchmarkImportLargestLeague(b *testing.B) {
	sheet := largestSheet(b)
	prepare := func(app http.Handler) *Page { return install(b, app, func(*Page) {}, NoCodeCache) }
	measure := func(p *Page, got samples) {
		p.settings.slowdown, p.settings.noWait = 0, false
		p.Reopen()
		p.Go("#/data")
		p.Tap("Choose a file")
		time.Sleep(time.Second) // no bowler finds it sooner
		total := 0.0
		step := func(name string, act func(), done string) {
			began := time.Now()
			act()
			p.WaitFor(done + ` && !document.querySelector(".transfer .work")`)
			took := time.Since(began).Seconds()
			got.add(name, took)
			total += took
		}
		step("preview", func() { bringIn(p, sheet) }, `document.querySelector("#as-league")`)
		step("league", func() { p.Run(`document.querySelector("#as-league").click()`) }, `document.querySelector("#league-name")`)
		step("store", func() {
			p.Run(`[...document.querySelectorAll("button")].find(b => b.textContent.startsWith("Add 4")).click()`)
		},
			`document.querySelector('.transfer a[href^="#/league/"]')`)
		got.add("all", total)
		p.Quit()
	}
	got := comparison{samples{}, samples{}}
	for range runs(5, 1) { // each on new phones, as a second import would add nothing
		measure(prepare(BuildOf(b, lastRelease)), got.last)
		measure(prepare(uncached(Bundle(b))), got.today)
	}
	for _, step := range []string{"preview", "league", "store"} {
		got.print(b, "Importing the largest league: "+step, step, 50, "s", 0)
	}
	got.print(b, "  in all", "all", 50, "s", 0.33)
}
