package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/pinfall/app/internal/files/gather"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/files/written"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
	"example.com/pinfall/score/series"
)

// played is a game with the columns that it came from.
type played struct {
	*gather.Game
	*play
}

// games returns the row's games. One that cannot be read is skipped, unless none can.
func (r *row) games() ([]played, error) {
	shared, err := r.details()
	if err != nil {
		return nil, err
	}
	games := make([]played, 0, len(r.plays))
	var problems []error
	for _, p := range r.plays {
		g := shared
		g.Number, g.Name = cmp.Or(p.number, g.Number), cmp.Or(gather.Name(p.bowler), g.Name)
		g.Placed = p.total != nil && p.number > 0 && p.total.shape != "week#"
		if p.owner != nil {
			g.Name = gather.Name(r.cell(p.owner))
		}
		if r.own == nil {
			r.readThrowers(&g, p)
		}
		if listed := listedTotals(g, r.cell(p.total), p); listed != nil {
			games = append(games, listed...)
			continue
		}
		switch bowled, err := r.score(&g, p); {
		case err != nil:
			problems = append(problems, err)
		case bowled:
			games = append(games, played{&g, p})
		}
	}
	if len(games)+len(problems) == 0 && r.own == nil && shared.Name != "" && shared.TeamName != "" {
		shared.Blank = true
		return []played{{new(shared), r.plays[0]}}, nil
	}
	if len(games) == 0 {
		return nil, cmp.Or(append(problems, reading.Say(words.FilesRowHasNoGame))...)
	}
	for _, problem := range problems {
		r.remarks.Skip(r.where, problem)
	}
	if games[0].listed {
		r.checkSum(games)
		r.shareHandicap(games)
	}
	return games, nil
}

// listedTotals returns the games of a cell such as "150, 160, 170", or nil.
func listedTotals(shared gather.Game, cell string, p *play) []played {
	const mostGames = 8
	if _, isOne := written.Whole(cell); isOne || p.listed {
		return nil
	}
	items := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" ,;/-", r) })
	if len(items) < 2 || len(items) > mostGames || slices.ContainsFunc(items, exceeds(shared.Balls.Rules())) ||
		wholeGame(cell, shared.Balls.Rules()).Complete() ||
		len(items) == 2 && !strings.Contains(cell, " ") { // 172,50 is one number
		return nil
	}
	var games []played
	for _, item := range items {
		if !written.IsScore(item) {
			return nil
		}
		g := shared
		g.Number, g.Entry, g.Total.Set = 0, series.ByTotal, true
		g.Total.N, _ = written.Whole(item)
		games = append(games, played{&g, p})
	}
	return games
}

// score gives a game its balls or its total. It reports false if the row has neither.
func (r *row) score(g *gather.Game, p *play) (bool, error) {
	rules, cell := g.Balls.Rules(), written.WithoutFlourish(r.cell(p.total))
	highest := rules.Perfect()
	if g.Whole && !g.Baker {
		highest *= series.MaxBowlers
	}
	stated, statedErr := r.total(p.total, cell, highest)
	if entry, total, ok := written.StandIn(cell); ok && total.N <= highest {
		g.Entry, stated, statedErr = entry, total, nil
	} else if r.own == nil && isVacancy(g.Name) && stated.Set {
		g.Entry = series.Vacant
	}
	if g.Entry == series.Absent || g.Entry == series.Vacant {
		g.Total = stated
		return r.own != nil || !written.IsBlank(cell), statedErr
	}
	running := r.frameTotals(p)
	final, hasFinal := running.final()
	if !hasFinal {
		final, hasFinal = written.Whole(r.cell(p.running[score.Frames-1]))
	}
	if hasFinal && written.IsBlank(cell) && 0 <= final && final <= highest {
		stated = series.Some(final)
	}
	balls, err := r.balls(p, rules, stated)
	_, begun := balls.Last()
	if !begun && err == nil && statedErr != nil {
		if balls = wholeGame(cell, rules); !balls.Complete() {
			return false, statedErr
		}
		begun, statedErr = true, nil
	}
	switch {
	case err != nil:
		return false, err
	case !begun && !stated.Set:
		return false, nil
	case !begun && stated.N == 0 && p.listed && p.total != nil:
		return false, reading.Say(words.FilesZeroGame, reading.Plain(p.total.name))
	case !begun && stated.N == 0 && r.own == nil:
		return false, reading.Say(words.FilesZeroScore)
	case statedErr != nil:
		r.warn(words.FilesBallsKept, reading.Reason(statedErr))
	}
	if whole := r.cell(p.total); whole != cell && strings.HasSuffix(whole, ")") {
		r.warn(words.FilesReadAs, reading.Quote(whole), reading.Plain(cell))
	}
	r.settle(g, balls, stated, running)
	return true, nil
}

// total is figure, with a hint for a score that only five-pin allows.
func (r *row) total(c *column, cell string, highest int) (series.Optional, error) {
	total, err := figure(c, cell, highest)
	if n, _ := written.Whole(cell); err != nil && highest < n && n <= score.FivePin.Perfect() && r.plain[reading.Rules] == nil {
		err = reading.Say(words.FilesPerhapsFivePin, reading.Reason(err))
	}
	return total, err
}

func isVacancy(name string) bool {
	return len(name) > 2 && slices.ContainsFunc([]string{"va", "bl", "ab"}, func(start string) bool { return strings.EqualFold(name[:2], start) }) &&
		written.IsOneOf(strings.Join(written.Words(name), ""), written.VacancyWords+" blind absent absentee")
}

func (r *row) settle(g *gather.Game, balls score.Game, stated series.Optional, running frameTotals) {
	var remarks reading.Remarks
	g.Settle(balls, stated, &remarks)
	// Pinfall's own CSV says that a game is unfinished by leaving its total out, or by its bowler's having stopped.
	if r.own != nil && (!stated.Set || g.Record != nil && g.Record.Line.Stopped() && !balls.Complete() && balls != score.NewGame(balls.Rules())) {
		g.Entry, g.Balls, g.Total = series.ByBall, balls, series.Optional{}
		return
	}
	if warning, differs := running.check(g.Balls); differs && len(remarks.Warnings) == 0 {
		remarks.Warn(g.Where, warning)
	}
	r.remarks.Append(remarks)
}

func (r *row) frameTotals(p *play) frameTotals {
	totals := r.numbers(p.running[:score.Frames])
	if len(totals) > 0 || p.listed {
		return totals
	}
	for item := range strings.FieldsFuncSeq(r.text(reading.RunningTotals), func(r rune) bool { return strings.ContainsRune(" ,;|[]", r) }) {
		n, ok := written.Whole(item)
		if !ok {
			return nil
		}
		totals = append(totals, n)
	}
	return totals
}

// balls returns a game's balls, from whichever columns hold them. It is empty if the row has none.
func (r *row) balls(p *play, rules score.Rules, stated series.Optional) (score.Game, error) {
	none := score.NewGame(rules)
	if p.marks == nil && !p.hasBalls() && !p.hasFrames() && stated.N > 0 {
		return none, nil
	}
	var t throws
	if p.hasBalls() {
		t = r.ballThrows(p)
	}
	if p.hasFrames() && !t.hitAny() {
		t = r.frameThrows(p)
	}
	if marks := r.cell(p.marks); !t.hitAny() && !written.IsMissing(marks) && (!stated.Set || !written.IsBlank(marks) || len(marks) > 3) {
		balls, err := notation.Parse(marks, rules)
		if err != nil {
			return none, reading.Refused(none, marks)
		}
		return balls, nil
	}
	if !t.hitAny() && (stated.N > 0 || r.cell(p.total) != "" && !stated.Set) {
		return none, nil
	}
	player, err := t.play(rules)
	if t.boxed && (err != nil || !player.game.Complete() || len(player.guessed) > 0) && strings.Count(p.balls[1][0].shape, "#") == 1 &&
		p.balls[1][0].basis != reading.ByCells {
		// Columns such as "Roll 17" may leave no blank after a strike.
		if inOrder := wholeGame(strings.Join(slices.Concat(t.frames[:]...), " "), rules); inOrder.Complete() {
			return inOrder, nil
		}
	}
	if err != nil {
		return none, err
	}
	return r.addLeaves(player.finish(stated, r), p), nil
}

// checkSum sets a row's games against its series, allowing for a handicap given for one game or for all.
func (r *row) checkSum(games []played) {
	stated, ok := written.Whole(r.cell(r.sum))
	if !ok {
		return
	}
	sum, bowled := 0, 0
	for _, g := range games {
		sum += g.Score().N
		if g.Entry != series.Absent && g.Entry != series.Vacant {
			bowled += g.Score().N
		}
	}
	handicap, _ := written.Whole(r.text(reading.Handicap))
	switch equal := !slices.ContainsFunc(games, func(g played) bool { return g.Entry != series.ByTotal || g.Total != games[0].Total }); {
	case stated == 0 && equal && len(games) > 1:
		for _, g := range games {
			g.Entry = series.Absent
		}
		r.warn(words.FilesAbsence)
	case !slices.Contains([]int{sum, bowled, sum + handicap, sum + handicap*len(games)}, stated):
		r.warn(words.FilesSeriesDiffers, reading.Digits(sum), reading.Plain(r.sum.name), reading.Digits(stated))
	}
}

// nightSums checks the series that a sheet with a row for each game states, whether so far or for the whole night.
type nightSums struct {
	sums   map[nightKey]int
	stated []statedSum
}

type nightKey struct{ date, bowler, event string }

type statedSum struct {
	night  nightKey
	where  reading.Place
	column string
	stated int
}

func (n *nightSums) add(r *row, g *gather.Game) {
	if r.sum == nil {
		return
	}
	if n.sums == nil {
		n.sums = map[nightKey]int{}
	}
	night := nightKey{r.dateText(), series.NameKey(g.Name), series.NameKey(g.Event)}
	n.sums[night] += g.Score().N
	handicap, _ := written.Whole(r.text(reading.Handicap))
	// A low number counts series rather than adding one up.
	if stated, ok := written.Whole(r.cell(r.sum)); ok && stated >= g.Score().N && stated != n.sums[night] && handicap == 0 && night.date != "" {
		n.stated = append(n.stated, statedSum{night, r.where, r.sum.name, stated})
	}
}

func (n *nightSums) check(remarks *reading.Remarks) {
	for _, s := range n.stated {
		if sum, unchecked := n.sums[s.night]; unchecked && sum != s.stated {
			remarks.Warn(s.where, reading.Say(words.FilesSeriesDiffers, reading.Digits(sum), reading.Plain(s.column), reading.Digits(s.stated)))
			delete(n.sums, s.night)
		}
	}
}
