// Package stored reads a league from the library, and stores its matches. All of it blocks.
package stored

import (
	"cmp"
	"errors"
	"slices"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/files/backup"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// Seasons returns the device's seasons, with bowlers as it now knows them.
func Seasons(library *store.Library) ([]league.Season, error) {
	seasons, err := store.Live[league.Season](library)
	for i, s := range seasons {
		seasons[i] = s.Renamed(library.Roster())
	}
	return seasons, err
}

// History returns the digest of every series.
func History(library *store.Library) ([]*digest.Series, error) {
	digests, err := library.Digests()
	all := make([]*digest.Series, len(digests))
	for i := range digests {
		all[i] = &digests[i]
	}
	return all, err
}

// Table works out a stored season.
func Table(library *store.Library, id series.LeagueID) (*league.Table, error) {
	seasons, err := Seasons(library)
	i := slices.IndexFunc(seasons, func(s league.Season) bool { return s.ID == id })
	if i < 0 {
		return nil, cmp.Or(err, words.LeagueMissing.Err())
	}
	history, err := History(library)
	if err != nil {
		return nil, err
	}
	return league.Tabulate(seasons[i], history), nil
}

// Opening returns how a match is opened now, for one way of scoring it.
func Opening(entry series.Entry) league.Opening {
	return league.Opening{Entry: entry, Vacancy: words.Vacancy}
}

// lineupKey holds the [league.Table.LineupMark] of the match that was last put on the scoring screen, where it can be set up by hand.
const lineupKey store.Key = "league-lineup"

// Open returns a match's series ready to be scored, which it need not have saved, and what a change to it starts from:
// that series as it is stored, or else as it is opened. Pre-bowls that were kept under another pairing move into it.
func Open(library *store.Library, t *league.Table, m *league.Match, entry series.Entry) (opened, stored series.Series, err error) {
	id := t.SeriesID(m)
	for stored, err = library.Load(id); err == nil && stored.Deleted != 0; stored, err = library.Load(id) {
		id = series.DerivedID([]byte(id)) // the one in the bin stays there, on every phone
	}
	if errors.Is(err, store.ErrNotFound) {
		stored, err = series.Series{}, nil
	}
	if err != nil {
		return opened, stored, err
	}
	o := Opening(entry)
	o.AsSetUp = library.Preference(lineupKey) == t.LineupMark(m)
	opened = t.Open(m, stored, o)
	opened.ID = id
	if stored.ID == "" {
		stored = opened
	}
	var released record.Change
	for _, other := range t.Superseded(opened) {
		s, err := library.Load(other)
		if err != nil {
			return opened, stored, err
		}
		rest := league.Released(s, opened)
		if !rest.Begun() {
			rest.Deleted = device.Now().Now
		}
		released = released.And(record.Update(s, rest))
	}
	if released.Empty() {
		return opened, stored, nil
	}
	_, err = library.Apply(store.Step{Change: record.UpdateSeries(library.Roster(), stored, opened).And(released)})
	return opened, opened, err
}

// Save stores a change to a match, as a step of a topic if it has one. It alone returns at once.
func Save(library *store.Library, before, after series.Series, topic store.Topic) error {
	_, err := library.Apply(store.Step{Change: record.UpdateSeries(library.Roster(), before, after), Topic: topic})
	return err
}

// Bowl puts a match on the scoring screen.
func Bowl(library *store.Library, t *league.Table, m *league.Match) error {
	s, before, err := Open(library, t, m, series.ByBall)
	if err != nil {
		return err
	}
	if err := Save(library, before, s, ""); err != nil {
		return err
	}
	library.SetPreference(lineupKey, t.LineupMark(m))
	return library.Show(s.ID)
}

// CatchUp follows a change to a league: a match of it that waits on the scoring screen becomes what the league now says.
func CatchUp(library *store.Library, id series.LeagueID) {
	open, ok := library.Opened()
	if !ok || open.Series.Match.League != id {
		return
	}
	t, err := Table(library, id)
	if err != nil {
		return // storage that fails is reported by its banner
	}
	if m := t.Awaiting(open.Series); m != nil {
		catchUp(library, t, m, open)
	}
}

// Follow is [CatchUp] for a change that may have come from another phone. It acts only if the pairing
// or a line-up has changed, and so otherwise leaves alone a figure that was typed in set-up.
func Follow(library *store.Library, t *league.Table) {
	open, ok := library.Opened()
	if !ok || open.Series.Match.League != t.Season.ID {
		return
	}
	if m := t.Awaiting(open.Series); m != nil && library.Preference(lineupKey) != t.LineupMark(m) {
		catchUp(library, t, m, open)
	}
}

func catchUp(library *store.Library, t *league.Table, m *league.Match, open store.Open) {
	switch now, before, err := Open(library, t, m, series.ByBall); {
	case err != nil:
	case now.ID != open.Series.ID: // its team has another opponent
		_ = Bowl(library, t, m)
	default:
		if !now.SameContent(open.Series) {
			err = Save(library, before, now, "")
		}
		if err == nil {
			library.SetPreference(lineupKey, t.LineupMark(m))
		}
	}
}

// File returns what other people's phones need of a season or an event.
func File(library *store.Library, key record.Key, progress series.Progress) ([]byte, error) {
	all, err := library.Everything(progress.Stage(0, 3))
	if err == nil {
		all, err = record.Public(all, key, progress.Stage(1, 3))
	}
	if err != nil {
		return nil, err
	}
	return backup.Write(all, progress.Stage(2, 3))
}

// Nameless reports whether the phone's owner bowls in a league as "You", which tells nobody else who that is.
func Nameless(library *store.Library, t *league.Table) bool {
	owner := library.Roster().Owner()
	return owner.Name == "" && t.Bowler(owner.ID) != nil
}
