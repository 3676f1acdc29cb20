package score_test

import (
	"strconv"
	"testing"

	"example.com/pinfall/score"
)

// ending stands for all the ways to bowl the last frames that start with the
// same two balls, which is all that earlier frames can see of them.
type ending struct {
	example score.Game
	byScore [score.Perfect + 1]uint64
}

// TestGamesPerScore counts every ten-pin game by its score, from the tenth frame
// backwards. Which balls are legal and what a frame is worth come from the package.
func TestGamesPerScore(t *testing.T) {
	endings := map[[2]int]*ending{{}: {byScore: [score.Perfect + 1]uint64{0: 1}}}
	for frame := score.Frames; frame >= 1; frame-- {
		longer := map[[2]int]*ending{}
		for _, later := range endings {
			for _, g := range waysToBowl(later.example, frame) {
				key := firstTwoBalls(g)
				if longer[key] == nil {
					longer[key] = &ending{example: g}
				}
				earned := g.Scores()[frame-1]
				for total, games := range later.byScore {
					if games > 0 {
						longer[key].byScore[total+earned.Pins+earned.Bonus] += games
					}
				}
			}
		}
		endings = longer
	}

	var all uint64
	for total, row := range table(t, "games-per-score.tsv") {
		var games uint64
		for _, e := range endings {
			games += e.byScore[total]
		}
		if row[0] != strconv.Itoa(total) || row[1] != strconv.FormatUint(games, 10) {
			t.Errorf("%d games score %d, want %s scoring %s", games, total, row[1], row[0])
		}
		all += games
	}
	if want := uint64(5_726_805_883_325_784_576); all != want {
		t.Errorf("%d games in all, want %d", all, want)
	}
}

// waysToBowl returns g with a frame finished in every way that the package allows.
func waysToBowl(g score.Game, frame int) []score.Game {
	at, unfinished := g.NextIn(frame)
	if !unfinished {
		return []score.Game{g}
	}
	var games []score.Game
	for pins := -1; pins <= score.RackSize+1; pins++ {
		if next, err := g.Set(at, score.Count(pins)); err == nil {
			games = append(games, waysToBowl(next, frame)...)
		}
	}
	return games
}

func firstTwoBalls(g score.Game) (counts [2]int) {
	n := 0
	for _, ball := range g.Balls() {
		if n < len(counts) {
			counts[n] = ball.Count()
		}
		n++
	}
	return counts
}
