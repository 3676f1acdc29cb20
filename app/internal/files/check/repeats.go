package check

import (
	"encoding/binary"
	"math"
	"slices"

	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// usualTotals is how many different totals one bowler's games are as good as drawn from.
const usualTotals = 50

// A repeat is sure if chance gives it more seldom than the first, and worth asking about below the second.
const (
	sureChance  = 1e-4
	doubtChance = 2e-3
)

// seenGames holds the games of a file's tables so far.
type seenGames struct {
	totals map[night]*pool
	// steps holds the first score of each row of several, by how its other games differ from that.
	steps map[rowKey][]int
}

// night is one bowler's. With no day and no week it is all their undated games.
type night struct {
	bowler, day string
	week        int
	isAny       bool // it is all their games
}

type pool struct {
	counts map[int]int // by total
	size   int
}

type rowKey struct {
	night
	steps string
}

func (r Row) night(bowler string) night {
	return night{bowler: bowler, day: r.Day, week: r.Games[0].Week}
}

// keyOf is equal for two rows whose games differ by one amount, as a handicap makes them. A row of one or equal games has none.
func keyOf(r Row) (key rowKey, first int, ok bool) {
	if len(r.scores) < 2 || slices.Min(r.scores) == slices.Max(r.scores) {
		return key, 0, false
	}
	g, first := r.Games[0], r.scores[0]
	steps := binary.AppendVarint(make([]byte, 0, 32), int64(g.Number))
	for _, total := range r.scores {
		steps = binary.AppendVarint(steps, int64(total-first))
	}
	return rowKey{r.night(r.bowler), string(steps) + "\n" + g.Event + "\n" + g.Outing}, first, true
}

func (s *seenGames) add(rows []Row) {
	for _, r := range rows {
		if key, first, ok := keyOf(r); ok {
			s.steps[key] = append(s.steps[key], first)
		}
		for i, total := range r.scores {
			own := r.night(r.bowlers[i])
			for _, n := range []night{own, {bowler: own.bowler, isAny: true}} {
				if s.totals[n] == nil {
					s.totals[n] = &pool{counts: map[int]int{}}
				}
				s.totals[n].counts[total]++
				s.totals[n].size++
			}
		}
	}
}

func (s *seenGames) hasNightOf(r Row) bool { return s.totals[r.night(r.bowler)] != nil }

// overlap is how many of a block's games were seen before.
type overlap struct {
	games, seen int
	expected    float64 // by chance
	holdsAll    bool    // it has every game that its bowlers had on its nights, as a table has the best of it
	chance      float64 // of them all
}

// overlapOf looks each game up among those of its night. A block that is unlike the others may give the wrong night, or none.
func (s *seenGames) overlapOf(b block, unlike bool) overlap {
	o := overlap{chance: 1}
	type use struct {
		pool  *pool
		total int
	}
	used, taken, touched := map[use]int{}, map[*pool]int{}, map[*pool]bool{}
	for _, r := range b.rows {
		for i, total := range r.scores {
			if o.games++; len(s.totals) == 0 {
				continue
			}
			own := r.night(r.bowlers[i])
			p := s.totals[own]
			if unlike && (r.Day == "" || !b.has(reading.Date)) {
				p = s.totals[night{bowler: own.bowler, isAny: true}]
			} else if p == nil {
				p = s.totals[night{bowler: own.bowler}]
			}
			if p == nil {
				continue
			}
			touched[p] = true
			chance := 1 - math.Pow(1-1.0/usualTotals, float64(p.size-taken[p]))
			o.expected += chance
			if u := (use{p, total}); used[u] < p.counts[u.total] {
				used[u]++
				taken[p]++
				o.seen, o.chance = o.seen+1, o.chance*chance
			}
		}
	}
	o.holdsAll = o.seen > 1
	for p := range touched {
		o.holdsAll = o.holdsAll && taken[p] == p.size
	}
	return o
}

// withoutRepeats returns a block's rows, less those that only list again what is above them.
func (f *Findings) withoutRepeats(b block, seen *seenGames, unlike bool) []Row {
	o := seen.overlapOf(b, unlike)
	allSeen := o.games > 0 && o.seen == o.games
	var shifted []Row
	kept := make([]Row, 0, len(b.rows))
	same, own := 0, map[rowKey][]int{}
	for _, r := range b.rows {
		key, first, ok := keyOf(r)
		isAgain := ok && (slices.Contains(seen.steps[key], first) || slices.Contains(own[key], first))
		switch {
		case isAgain && (r.Day != "" || key.week > 0):
			f.stray(b, r, reading.Say(words.FilesRepeated))
			continue
		case isAgain:
			same += min(len(seen.steps[key]), 1)
		case ok && len(seen.steps[key]) > 0 && len(r.Games) > 2, ok && len(seen.steps[key]) > 0 && len(b.rows) > 1:
			shifted = append(shifted, r)
		}
		if ok && len(own[key]) < series.MaxGames {
			own[key] = append(own[key], first)
		}
		kept = append(kept, r)
	}
	if !allSeen && len(kept) < len(b.rows) {
		b.rows = kept
		o = seen.overlapOf(b, unlike)
	}
	f.doubtHandicapRows(b, kept)
	switch {
	case allSeen && (o.chance < sureChance || unlike || same == len(kept) && o.games > 3):
		for _, r := range kept {
			f.stray(b, r, reading.Say(words.FilesRepeated))
		}
		return nil
	case allSeen && (o.chance < doubtChance || same == len(kept) && o.games > 2), o.holdsAll && o.expected < 1,
		o.seen > 1 && float64(o.seen) > 1.5+o.expected+4*math.Sqrt(o.expected):
		for _, r := range kept {
			f.doubt(b, r, reading.Say(words.FilesPartlyRepeated))
		}
	case len(shifted) > 0 && 2*(len(shifted)+same) > len(kept) && (len(shifted) > 1 || len(shifted[0].Games) > 2):
		for _, r := range kept {
			f.doubt(b, r, reading.Say(words.FilesShifted))
		}
	}
	return kept
}

// doubtHandicapRows finds rows that are the one above with some pins added to each game, if a good part of the block is.
func (f *Findings) doubtHandicapRows(b block, rows []Row) {
	const leastHandicap = 5
	var shifted []Row
	steps := 0
	for i := 1; i < len(rows); i++ {
		above, was, _ := keyOf(rows[i-1])
		if key, first, ok := keyOf(rows[i]); ok && key == above && key.bowler != "" && distance(first, was) >= leastHandicap {
			shifted, steps = append(shifted, rows[i]), steps+len(rows[i].Games)-1
		}
	}
	if steps < 2 || 4*len(shifted) < len(rows) {
		return
	}
	for _, r := range shifted {
		f.doubt(b, r, reading.Say(words.FilesShifted))
	}
}
