package stats

import (
	"fmt"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats"
	"example.com/pinfall/score/stats/digest"
)

// scattered is nights of one game, each with an event, a place and a friend of its own.
func scattered(me series.BowlerID, nights int) []digest.Series {
	history := make([]digest.Series, nights)
	for i := range history {
		name := fmt.Sprint(i)
		s := series.New(series.Start{Now: int64(nights - i)}, series.Bowler{ID: me}, series.Bowler{ID: series.BowlerID(name), Name: "Friend " + name})
		s.Event, s.Place = "Event "+name, "Place "+name
		for l := range s.Games[0].Lines {
			s.Games[0].Lines[l].Entry, s.Games[0].Lines[l].Total = series.ByTotal, series.Some(100+(i+l)%100)
		}
		history[i] = digest.Of(s)
	}
	return history
}

// drawn does all of the page's work for a view, and returns its markup.
func drawn(library *store.Library, history []digest.Series, asked view) string {
	r := newReport(history, asked, library.Roster().Me)
	c := &comparison{Comparison: stats.Comparison{By: asked.by}}
	r.games.Count(c)
	c.finish()
	return app.HTMLString((&Page{Library: library, asked: asked, report: r, shots: r.games.Shots(), comparison: c, whole: true}).Render())
}

func TestThePageStaysSmallWithManyNames(t *testing.T) {
	library := store.InMemory()
	history := scattered(library.Roster().Me, 10_000)
	page := drawn(library, history, view{by: stats.ByPlace})
	if elements := strings.Count(page, "</"); elements > 600 || !strings.Contains(page, "Show more rows") {
		t.Errorf("the page has %d elements, or does not offer the rest of the places", elements)
	}
	if r := newReport(history, view{Filter: stats.Filter{Place: "place 9999"}}, library.Roster().Me); r.scores.Games != 1 || !r.choices.Places.More {
		t.Errorf("a place that is not listed has %d games, want 1", r.scores.Games)
	}
	if page := drawn(library, history, view{Filter: stats.Filter{Bowler: "9999"}, by: stats.ByGame}); !strings.Contains(page, "Friend 9999") {
		t.Error("a bowler with few games is not on offer while chosen")
	}
}

func TestTheUsualGameComesFirst(t *testing.T) {
	history := scattered("me", 3)
	for i := range 2 {
		history[i].Lines[0].Rules = score.Candlepin
	}
	for asked, want := range map[view]score.Rules{
		{}:               score.Candlepin,
		{hasRules: true}: score.TenPin,
		{hasRules: true, Filter: stats.Filter{Rules: score.FivePin}}: score.Candlepin,
	} {
		if got := newReport(history, asked, "me").filter.Rules; got != want {
			t.Errorf("%s shows %v, want %v", asked.href(), got, want)
		}
	}
}

func BenchmarkPageWithDifferentEventsAndPlaces(b *testing.B) {
	library := store.InMemory()
	for _, nights := range []int{1000, 10_000} {
		history := scattered(library.Roster().Me, nights)
		b.Run(fmt.Sprint(nights), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				drawn(library, history, view{by: stats.ByPlace})
			}
		})
	}
}
