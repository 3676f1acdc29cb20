package recognise

import (
	"cmp"
	"slices"
	"sort"

	"example.com/pinfall/score/series"
)

// pairing works out which nights at hand the nights of a file are, and which of their games are twins.
type pairing struct {
	have, file   []series.Series
	isLink       bool
	ours, theirs map[int][]entry // of each series that was looked at, those with no twin

	twins   map[lineAt]lineAt // from the file's lines
	nightOf map[int]int       // from the file's series
	paired  map[int]bool      // the series at hand that are one of the file's
}

func newPairing(have, file []series.Series, isLink bool) *pairing {
	return &pairing{
		have: have, file: file, isLink: isLink, ours: map[int][]entry{}, theirs: map[int][]entry{},
		twins: map[lineAt]lineAt{}, nightOf: map[int]int{}, paired: map[int]bool{},
	}
}

// entriesLeft returns the entries of the ith series that have no twin, which it keeps in left.
func entriesLeft(left map[int][]entry, all []series.Series, i int) []entry {
	entries, listed := left[i]
	if !listed {
		entries = entriesIn(all[i], i)
		left[i] = entries
	}
	return entries
}

func (p *pairing) compare(ours, theirs int) likeness {
	own, other := entriesLeft(p.ours, p.have, ours), entriesLeft(p.theirs, p.file, theirs)
	if len(own) == 0 || len(other) == 0 {
		return likeness{ours: ours, theirs: theirs}
	}
	return compareEntries(own, other)
}

func (p *pairing) accept(l likeness) {
	if _, has := p.nightOf[l.theirs]; !has {
		p.nightOf[l.theirs] = l.ours
	}
	p.paired[l.ours] = true
	taken := map[lineAt]bool{}
	for _, t := range l.twins {
		p.twins[t[1].at], taken[t[0].at] = t[0].at, true
	}
	p.ours[l.ours] = slices.DeleteFunc(p.ours[l.ours], func(e entry) bool { return taken[e.at] })
	p.theirs[l.theirs] = slices.DeleteFunc(p.theirs[l.theirs], func(e entry) bool { _, isTwin := p.twins[e.at]; return isTwin })
}

// sign is something by which a night is looked up. A look-up sets only some of it.
type sign struct {
	bowler  series.BowlerID
	date    series.Date
	week    int
	total   series.Optional
	outline string
}

// signsOf returns what a night shares with any other copy of it on its own day: a bowler,
// and the date. With no date, that is the week or a total.
func signsOf(s series.Series) []sign {
	var signs []sign
	for _, r := range allGames(s) {
		for _, l := range r.Game.Lines {
			found := []sign{{bowler: l.Bowler, date: s.Date}}
			if s.Date.IsZero() {
				found[0].total.N, found[0].total.Set = l.Bowled()
			}
			if s.Date.IsZero() && s.Week > 0 {
				found = append(found, sign{bowler: l.Bowler, week: s.Week})
			}
			for _, one := range found {
				if l.Begun() && len(signs) < mostCandidates && !slices.Contains(signs, one) {
					signs = append(signs, one)
				}
			}
		}
	}
	return signs
}

// outline is equal for two copies of a night, whatever its day.
func outline(s series.Series) sign {
	var text []byte
	for _, g := range s.Games {
		for _, l := range g.Lines {
			if total, ok := l.Bowled(); ok {
				text = append(append(text, l.Bowler...), byte(total>>8), byte(total))
			}
		}
	}
	return sign{outline: string(text)}
}

// candidates compares each of the file's series that has games left with those at hand that it may be, the likeliest first.
func (p *pairing) candidates(progress series.Progress) []likeness {
	var open []int
	for i := range p.file {
		if len(p.have) > 0 && len(entriesLeft(p.theirs, p.file, i)) > 0 {
			open = append(open, i)
		}
	}
	if len(open) == 0 {
		return nil
	}
	bySign := map[sign][]int{}
	for i, s := range p.have {
		if left, listed := p.ours[i]; listed && len(left) == 0 {
			continue
		}
		for _, one := range append(withSlips(signsOf(s)), outline(s)) {
			if len(bySign[one]) < mostCandidates {
				bySign[one] = append(bySign[one], i)
			}
		}
	}
	var all []likeness
	for done, i := range open {
		var nights []int
		for _, one := range soughtSigns(p.file[i]) {
			nights = append(nights, bySign[one]...)
		}
		slices.Sort(nights)
		for _, night := range slices.Compact(nights) {
			l := p.compare(night, i)
			if l.agree > 0 || l.differ > 0 && p.sameOccasion(l) {
				all = append(all, l)
			}
		}
		progress.Report(done, len(open))
	}
	// A deleted series must not hide a copy that is still in use.
	sort.SliceStable(all, func(i, j int) bool {
		a, b := all[i], all[j]
		return cmp.Or(cmp.Compare(min(p.have[a.ours].Deleted, 1), min(p.have[b.ours].Deleted, 1)), b.agree-a.agree, a.differ-b.differ) < 0
	})
	return all
}

// soughtSigns adds to a night's own signs those that it would have with another date.
func soughtSigns(s series.Series) []sign {
	signs := withSlips(signsOf(s))
	for days := -slipDays; days <= slipDays && len(signs) > 0 && !s.Date.IsZero(); days++ {
		signs = append(signs, sign{bowler: signs[0].bowler, date: series.DateOf(s.Date.Time().AddDate(0, 0, days))})
	}
	return append(signs, outline(s))
}

// withSlips adds the signs that a night keeps if its year or its month is mistyped, or its day and month change places.
func withSlips(signs []sign) []sign {
	for _, one := range signs {
		if d := one.date; !d.IsZero() {
			low, high := min(d.Day, int(d.Month)), max(d.Day, int(d.Month))
			signs = append(signs,
				sign{bowler: one.bowler, date: series.Date{Month: d.Month, Day: d.Day}},
				sign{bowler: one.bowler, date: series.Date{Year: d.Year, Day: d.Day}},
				sign{bowler: one.bowler, date: series.Date{Year: d.Year, Day: low}, week: high},
			)
		}
	}
	return signs
}

// sameOccasion reports two nights of one date, or with no date and one week's number.
func (p *pairing) sameOccasion(l likeness) bool {
	a, b := &p.have[l.ours], &p.file[l.theirs]
	return a.Date == b.Date && (!a.Date.IsZero() || a.Week == b.Week && a.Week > 0)
}

func (p *pairing) otherWeeks(l likeness) bool {
	a, b := &p.have[l.ours], &p.file[l.theirs]
	return a.Week != b.Week && a.Week > 0 && b.Week > 0
}

// isSure reports a likeness that chance hardly gives, whatever the rest of the file.
func (p *pairing) isSure(l likeness) bool {
	a, b := &p.have[l.ours], &p.file[l.theirs]
	const manyGames = 4
	switch {
	case l.agree == 0 || a.Date != b.Date || p.otherWeeks(l):
		return false
	case l.sameBalls && l.agree >= l.differ, l.agree >= manyGames && l.agree > 2*l.differ:
		return true
	case contradict(a.Details, b.Details):
		return l.differ == 0 && l.agree > 1
	case a.Date.IsZero():
		return l.differ == 0 && (l.agree > 1 || l.whole || p.sameOccasion(l) && l.inPlace > 0)
	}
	// A friend who came late numbers the games differently.
	return l.agree > l.differ || l.agree == l.differ && (l.inPlace == l.agree || p.isLink)
}

// pairSure accepts the candidates that are sure, and returns the others.
func (p *pairing) pairSure(all []likeness) (others []likeness) {
	for _, l := range all {
		if _, has := p.nightOf[l.theirs]; has || p.paired[l.ours] {
			l = p.compare(l.ours, l.theirs)
		}
		if p.isSure(l) {
			p.accept(l)
		} else {
			others = append(others, l)
		}
	}
	return others
}

func (p *pairing) isTaken(l likeness) bool {
	_, has := p.nightOf[l.theirs]
	return has || p.paired[l.ours]
}
