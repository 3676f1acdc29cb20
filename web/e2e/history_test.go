//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/pinfall/score/series"
)

// waitRows waits until History lists series with just these first scores.
func waitRows(p *Page, want ...string) {
	p.tb.Helper()
	p.Until(func() error {
		got, err := tryEval[[]string](p, `[...document.querySelectorAll(".history-scores")].map(row => String(parseInt(row.firstChild.textContent)))`)
		if err == nil && !slices.Equal(got, want) {
			err = fmt.Errorf("History lists %q, want %q", got, want)
		}
		return err
	})
}

func scoreRange(from, to, step int) (scores []string) {
	for n := from; n <= to; n += step {
		scores = append(scores, strconv.Itoa(n))
	}
	return scores
}

// openSeason opens History on 45 weeks, whose first games run from 100 in the
// latest to 144. Every third is Bo's practice, and the rest are Ann's league.
func openSeason(t *testing.T, options ...Option) *Page {
	t.Helper()
	p := Open(t, options...)
	var season []series.Series
	for week := range 45 {
		bowler, details := series.Bowler{ID: "ann", Name: "Ann"}, series.Details{Kind: series.LeagueNight, Event: "Monday Trios", Place: "Star Lanes"}
		if week%3 == 0 {
			bowler, details = series.Bowler{ID: "bo", Name: "Bo"}, series.Details{Place: "<b>Bowl & Co #1</b>"}
		}
		s := series.New(series.Start{}, bowler)
		s.Details, s.Games = details, nil
		s.Date = series.DateOf(time.Date(2025, 12, 29-7*week, 0, 0, 0, 0, time.UTC))
		for _, total := range []int{100 + week, 187, 203} {
			s.Games = append(s.Games, series.Game{ID: s.NextGameID(), Lines: []series.Line{{Bowler: bowler.ID, Entry: series.ByTotal, Total: series.Some(total)}}})
		}
		season = append(season, s)
	}
	writeSeries(p, season...)
	p.Link("History").Tap()
	waitRows(p, scoreRange(100, 119, 1)...)
	return p
}

// shootPhones takes pictures on both phones in both themes, and checks that nothing runs off the side.
func shootPhones(p *Page, name string) {
	p.tb.Helper()
	for _, size := range [][2]int64{{320, 568}, {390, 844}} {
		p.Resize(size[0], size[1])
		p.WaitFor(fmt.Sprintf("document.documentElement.scrollWidth === %d", size[0]))
		inBothThemes(p, fmt.Sprint(name, "-", size[0]))
	}
}

func TestHistoryPagesSearchAndFilters(t *testing.T) {
	t.Parallel()
	p := openSeason(t)
	p.Link("135 games have no backup").WaitAttr("href", "#/data")
	p.WaitText("<b>Bowl & Co #1</b>")
	shootPhones(p, "list")
	p.Tap("Older", "Older")
	waitRows(p, scoreRange(140, 144, 1)...)
	p.Button("Older").WaitEnabled(false)
	p.Reload()
	waitRows(p, scoreRange(140, 144, 1)...)

	p.Find("searchbox", "Search").Tap()
	p.Type("& co #1")
	waitRows(p, scoreRange(100, 142, 3)...)
	p.Tap("Filters")
	p.Named("From").Fill("2025-11-01")
	waitRows(p, "100", "103", "106")
	shootPhones(p, "filters")

	p.CSS(".history-row:last-child .history-open").Tap()
	p.WaitText("MON 8 DEC 2025")
	p.Back()
	waitRows(p, "100", "103", "106")
	p.Reload()
	waitRows(p, "100", "103", "106")
	p.Find("searchbox", "Search").WaitText("& co #1")
	p.Find("combobox", "Bowler").Fill("Ann")
	p.WaitText("No series matches")

	p.Tap("Show all")
	waitRows(p, scoreRange(100, 119, 1)...)
	p.Find("searchbox", "Search").WaitText("")
	p.Find("combobox", "Bowler").WaitText("")

	for _, day := range []string{"12/22", "Dec 22"} {
		p.Find("searchbox", "Search").Tap()
		p.Type(day)
		waitRows(p, "101")
		p.Tap("Show all")
		p.Find("searchbox", "Search").WaitText("")
		waitRows(p, scoreRange(100, 119, 1)...)
	}
}

func TestHistoryOpensCorrectsAndDeletes(t *testing.T) {
	t.Parallel()
	p := Open(t)
	p.Tap("7", "2", "Menu", "New game", "Strike")
	p.Link("History").Tap()
	waitRows(p, "10", "9")
	p.CSS(".history-row:last-child .history-open").Tap()
	p.Textbox("Frame 1, ball 1").WaitText("7")
	p.Run(`location.hash = "#/"`) // reading it left tonight's game on the sheet
	p.Textbox("Frame 1, ball 1").WaitText("X")
	p.Back()
	p.Tap("Change this series")
	p.Button("Menu").Wait()
	p.Textbox("Frame 1, ball 1").WaitText("7")
	p.Textbox("Frame 1, ball 1").Tap()
	p.Tap("3")
	waitStored(p, "32", "X")
	p.Link("History").Tap()
	waitRows(p, "10", "5")

	p.CSS(".history-row .icon-only").WaitGone()
	p.Tap("Choose series to delete")
	remove := p.CSS(".history-row:last-child .icon-only")
	remove.Tap()
	waitRows(p, "10")
	p.Button("Undo that").WaitFocused()
	shootPhones(p, "deleted")
	remove.Tap()
	p.WaitText("No games yet")
	if kept := slices.DeleteFunc(storedSeries(p), func(s series.Series) bool { return s.Deleted != 0 }); len(kept) > 0 {
		t.Errorf("%d series are not in the bin", len(kept))
	}
	p.Tap("Undo that")
	waitRows(p, "10")
	p.Tap("Undo that")
	waitRows(p, "10", "5")
	waitStored(p, "32", "X")
	p.Link("Back to the sheet").Tap()
	p.Named("Game total").WaitText("5")
}

func TestAddAPastSeries(t *testing.T) {
	t.Parallel()
	p := Open(t, At("#/history"))
	p.WaitText("No games yet")
	shootPhones(p, "empty")
	p.Link("Add past scores").Tap()
	p.Tap("Save")
	p.WaitText("at least one game")
	p.Named("Date").Fill("2025-03-10")
	p.Named("Event").Fill("Monday Trios")
	p.Textbox("Game 1").Fill("180")
	p.Textbox("Game 2").Fill("301")
	p.Tap("Save")
	p.WaitText(`Game 2: “301” is not a score from 0 to 300`)
	p.Textbox("Game 2").WaitFocused()
	shootPhones(p, "refused")
	waitStored(p)

	p.Textbox("Game 2").Fill("30")
	p.Type("0") // with no change event, as when the phone is put away
	p.Reload()
	p.Textbox("Game 2").WaitText("300")
	p.Link("Back").Tap()
	p.Link("Add past scores").Tap()
	p.Named("Event").WaitText("Monday Trios")
	p.Named("Series total").WaitText("480")
	p.Tap("Another game")
	p.Textbox("Game 4").WaitFocused()
	p.Type("95")
	p.Tap("Save and add another")
	waitStored(p, "180|300|95")
	p.Textbox("Game 1").WaitFocused()
	p.Textbox("Game 1").WaitText("")
	p.Type("111")
	p.Tap("Save and add another")
	waitStored(p, "180|300|95", "111")
	p.Tap("Save and add another")
	p.CSS(".toast").WaitContains("Saved 1 game")
	p.Tap("Undo that")
	waitStored(p, "180|300|95")
	p.Textbox("Game 1").WaitText("111")

	p.Named("Date").Fill("2025-03-17")
	p.Named("Rules").Fill("Five-pin")
	p.Named("Type marks, ball by ball").Tap()
	p.Textbox("Game 1").Fill("312")
	p.Textbox("Game 2").Fill(strings.Repeat("X ", 12))
	shootPhones(p, "marks")
	p.Tap("Save")
	waitRows(p, "312", "180")
	p.CSS(".history-row:first-child .history-total").WaitText("762")
	p.CSS(".history-row:last-child .history-total").WaitText("575")
	p.WaitText("avg 191")
	p.WaitOffline()
	p.Site.Stop()
	p.AllowErrors("ERR_", "fetch")
	p.Reload()
	waitRows(p, "312", "180")
}

func TestBinRestoresASeriesAndAGame(t *testing.T) {
	t.Parallel()
	p := Open(t)
	ann := series.Bowler{ID: "ann", Name: "Ann"}
	match := series.New(series.Start{Today: series.Date{Year: 2025, Month: 12, Day: 20}}, ann)
	match.Kind, match.Event, match.Teams, match.Games = series.LeagueNight, "Monday Trios", [2]series.TeamInfo{{Name: "Pin Pals"}, {Name: "Gutter Kings"}}, nil
	for i, total := range []int{190, 171, 201} {
		match.Games = append(match.Games, series.Game{ID: series.GameID(i + 1), Format: series.Format{TwoTeams: true}, Lines: []series.Line{
			{Bowler: ann.ID, Entry: series.ByTotal, Total: series.Some(total)}, {Team: series.Away, Entry: series.ByTotal, Total: series.Some(180)},
		}})
	}
	match.Games, match.Removed = match.Games[:2], []series.RemovedGame{{Game: match.Games[2], At: time.Now().Add(-49 * time.Hour).UnixMilli()}}
	writeSeries(p, match)
	p.Link("History").Tap()
	p.CSS(".history-result").WaitText("Tied 1–1")
	p.Tap("Choose series to delete", "Delete Monday Trios · Sat 20 Dec 2025")
	p.WaitText("No games yet")

	p.Reload()
	p.Link("Bin").Tap()
	p.WaitText("30 days left")
	p.Tap("Restore Monday Trios · Sat 20 Dec 2025")
	p.WaitText("28 days left")
	shootPhones(p, "bin")
	p.Tap("Restore A game of Monday Trios · Sat 20 Dec 2025")
	p.WaitText("The bin is empty")
	p.Link("Back").Tap()
	p.CSS(".history-total").WaitText("562")
	p.CSS(".history-result").WaitText("Won 2–1")
	shootPhones(p, "match")
}
