// Package recognise works out which people and nights a spreadsheet, a link or
// an older record means. That is guesswork, so it returns a plan for the bowler
// to see, and changes nothing itself. docs/maintainers/merging.md gives the rules.
//
// It is not for import: its API may change in any release.
package recognise

import (
	"cmp"
	"slices"

	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// Options are a bowler's answers to a [Plan], and what a merge needs from the world.
type Options struct {
	// People says who, here, a bowler of the file is. "" is somebody new.
	// Several may be one person, unless they bowl in one game.
	People map[series.BowlerID]series.BowlerID
	// Unnamed is what to call a bowler with no name who is nobody here.
	Unnamed string
	// Revive brings back what was deleted here.
	Revive      bool
	Differences Resolution
	// Verdicts settles each [Doubt] by the id of the file's series, and the rest by [EveryDoubt].
	Verdicts map[series.ID]Verdict
	Now      int64 // milliseconds since 1970
	Progress series.Progress
}

// Resolution is what becomes of a [Difference].
type Resolution uint8

// The resolutions.
const (
	KeepOurs Resolution = iota
	TakeTheirs
	KeepBoth // they are two games, so theirs is added in a series of its own
)

// Plan is a merge that has not happened yet.
type Plan struct {
	// Roster and Documents are as they will be, and so is Put for a file whose series have no stamps. [Plan.Change] stores it all.
	Put       []series.Series
	Roster    series.Roster
	Documents []series.Document
	// Err is why the records could not be merged. The plan then changes nothing.
	Err error

	// FileMe is who, on Roster, the file's own "me" is.
	FileMe series.BowlerID
	People []Match
	// United are people here who become one: each who goes, and whom they become.
	United [][2]series.Person

	// These count bowlers' games. Those that are neither new nor here are in the lists below.
	Found, New, Here int

	Added   []series.Series
	Updated []series.Series // newer copies, and nights that gain games, as they will be
	Binned  []series.Series // deleted on the backup's device since, so moved to the bin

	// These were deleted here, and stay so without [Options.Revive].
	Deleted          []series.Series
	DeletedDocuments []series.Document

	Differences []Difference
	Missing     []Difference // games that a bowler has here but not in the file's night, and keeps. They have no Theirs.
	Redated     []Redating
	Amended     []Amendment
	// Doubts are for the bowler to settle. A plan is not to be stored while it is [Plan.Unsettled].
	Doubts []Doubt
	// Differing are the records that will have a [record.Difference] to choose in.
	Differing []*record.Record

	// These are for a file whose records have stamps.
	merged    record.Set
	copies    record.Change
	order     []series.Series
	showsMore bool // of people, the bin or differences
}

// Match is who a bowler of the file is here.
type Match struct {
	Theirs series.Person
	Ours   series.BowlerID
	New    bool // to this device
}

// Difference is one game that the two sides tell in different ways.
type Difference struct {
	Night        series.Series // as it is here
	Game         int           // index into Night.Games
	Ours, Theirs series.Line
}

// Redating is a night that the file has on another day. [TakeTheirs] moves it.
type Redating struct {
	Night series.Series
	Date  series.Date
}

// Amendment is a detail, such as the place or a ball, that the file tells in another way. [TakeTheirs] takes it.
type Amendment struct {
	Night        series.Series
	Ours, Theirs string
}

// Doubt is a series of the file that may be a night at hand with corrections, or another outing.
type Doubt struct {
	Night, Theirs series.Series
	Verdict       Verdict
}

// Verdict settles a [Doubt].
type Verdict uint8

// The verdicts.
const (
	Unsure Verdict = iota
	SameNight
	AnotherOuting
)

// EveryDoubt is the key in [Options.Verdicts] for the doubts that have no verdict of their own.
const EveryDoubt series.ID = ""

// Unsettled returns the first doubt that has no verdict.
func (p Plan) Unsettled() (Doubt, bool) {
	i := slices.IndexFunc(p.Doubts, func(d Doubt) bool { return d.Verdict == Unsure })
	if i < 0 {
		return Doubt{}, false
	}
	return p.Doubts[i], true
}

// SurelyAdded returns the added series less those that await a verdict.
func (p Plan) SurelyAdded() []series.Series {
	unsure := map[series.ID]bool{}
	for _, d := range p.Doubts {
		unsure[d.Theirs.ID] = d.Verdict == Unsure
	}
	return slices.DeleteFunc(slices.Clone(p.Added), func(s series.Series) bool { return unsure[s.ID] })
}

// Changes reports whether the plan changes anything that a screen shows, but for the people that a file with no stamps brings.
func (p Plan) Changes() bool {
	return len(p.Added)+len(p.Updated)+len(p.Binned)+len(p.Documents) > 0 || p.showsMore
}

// OnlyLearns reports a plan that changes no screen, and yet tells this phone what another has seen. It is to be stored unasked.
func (p Plan) OnlyLearns() bool { return !p.Changes() && !p.copies.Empty() }

func (p *Plan) add(s series.Series) {
	p.Added, p.New = append(p.Added, s), p.New+series.GamesIn(s)
}

func seriesID(s series.Series) series.ID { return s.ID }

// upsert returns list with each of items in place of the one with its key, or else added.
func upsert[T any, K comparable](list, items []T, key func(T) K) []T {
	list, places := slices.Grow(slices.Clone(list), len(items)), make(map[K]int, len(list))
	for i, item := range list {
		places[key(item)] = i
	}
	for _, item := range items {
		if i, ok := places[key(item)]; ok {
			list[i] = item
		} else {
			places[key(item)], list = len(list), append(list, item)
		}
	}
	return list
}

func index[T any, K comparable](list []T, key func(T) K) map[K]T {
	byKey := make(map[K]T, len(list))
	for _, item := range list {
		byKey[key(item)] = item
	}
	return byKey
}

// UnderWay returns the latest of the series that the plan adds, if a game of it is still being bowled.
func (p Plan) UnderWay() series.ID {
	if len(p.Added) == 0 {
		return ""
	}
	latest := slices.MaxFunc(p.Added, func(a, b series.Series) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.Created, b.Created)) })
	if !slices.ContainsFunc(latest.Games, func(g series.Game) bool { return g.Begun() && !g.Over() }) {
		return ""
	}
	return latest.ID
}
