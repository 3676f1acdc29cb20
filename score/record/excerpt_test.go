package record

import (
	"testing"

	"example.com/pinfall/score/series"
)

func TestAWholeSeriesIsItsOwnExcerpt(t *testing.T) {
	s := series.New(series.Start{Now: 5}, series.Bowler{ID: "ann", Name: "Ann"}, series.Bowler{ID: "bob", Name: "Bob"})
	s.Games[0].Lines[1].Entry, s.Games[0].Lines[1].Total = series.ByTotal, series.Some(150)
	for name, r := range map[string]*Record{"written": Fresh(s), "suggested": Suggested(s)} {
		quick, _ := r.Excerpt(s.Public())
		slow, err := r.excerptByField(s.Public())
		if err != nil || quick.Text != slow.Text {
			t.Errorf("%s: got %s, want %s (%v)", name, quick.Text, slow.Text, err)
		}
	}
}
