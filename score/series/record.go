package series

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/pinfall/score/notation"
)

// RecordVersion is the version of the stored form that this release writes.
// Raise it for any change that an older release would misread or drop.
const RecordVersion = 3

// ErrNewerVersion means that a later release of Pinfall wrote the record.
var ErrNewerVersion = errors.New("saved by a newer version of Pinfall")

// fields is a Series without its methods, so that JSON goes by its tags.
type fields Series

// record is a series as the database, backups and links hold it, which
// docs/maintainers/records.md describes. It adds only what a tag cannot say.
type record struct {
	Version int `json:"version"`
	fields
	Games   []gameRecord `json:"games,omitempty"`
	Removed []gameRecord `json:"removed,omitempty"`
}

type gameRecord struct {
	Game
	Terms *Terms       `json:"terms,omitempty"` // absent for DefaultTerms
	Lines []lineRecord `json:"lines"`
	At    int64        `json:"at,omitempty"` // when it was removed
}

type lineRecord struct {
	*Line         // which is too large to copy
	Frames string `json:"frames,omitempty"`
}

// ensureLine is for one that was read with no field of a [Line].
func (r *lineRecord) ensureLine() {
	if r.Line == nil {
		r.Line = new(Line)
	}
}

// MarshalJSON writes the series in its stored form.
func (s Series) MarshalJSON() ([]byte, error) {
	if r, ok := s.totalsRecord(); ok {
		return json.Marshal(r)
	}
	return json.Marshal(s.record())
}

func (s *Series) record() record {
	r := record{Version: RecordVersion, fields: fields(*s)}
	for _, g := range s.Games {
		r.Games = append(r.Games, recordOfGame(g, 0))
	}
	for _, removed := range s.Removed {
		r.Removed = append(r.Removed, recordOfGame(removed.Game, removed.At))
	}
	return r
}

func recordOfGame(g Game, removedAt int64) gameRecord {
	r := gameRecord{Game: g, At: removedAt, Lines: slices.Grow([]lineRecord(nil), len(g.Lines))}
	if g.Terms != DefaultTerms {
		r.Terms = &g.Terms
	}
	for i := range g.Lines {
		r.Lines = append(r.Lines, lineRecord{&g.Lines[i], notation.Format(g.Lines[i].Balls)})
	}
	return r
}

// UnmarshalJSON reads and validates a stored series of this or an earlier
// version. One from a later release gets [ErrNewerVersion]. Calling it directly
// rather than through [json.Unmarshal] saves a pass over the data.
func (s *Series) UnmarshalJSON(data []byte) error {
	read, err := Decode(data)
	if err == nil {
		err = read.Validate()
	}
	if err == nil {
		*s = read
	}
	return err
}

// Decode reads a stored series without validating it, as a merge may give one that must be [Series.Mended].
func Decode(data []byte) (Series, error) {
	var (
		r   record
		err error
	)
	switch version := versionOf(data); {
	case version > RecordVersion:
		return Series{}, ErrNewerVersion
	case version == 1:
		r, err = upgradeVersion1(data)
	default:
		err = json.Unmarshal(data, &r)
	}
	if err == nil && r.Version < 2 {
		err = errors.New("it has no version")
	}
	if err != nil {
		return Series{}, fmt.Errorf("not a readable series: %w", err)
	}
	return r.series()
}

// versionOf spares a pass over a record that begins as Pinfall wrote it.
func versionOf(data []byte) int {
	if rest, ok := bytes.CutPrefix(data, []byte(`{"version":`)); ok && len(rest) > 1 && rest[1] == ',' && '0' <= rest[0] && rest[0] <= '9' {
		return int(rest[0] - '0')
	}
	var header struct {
		Version int `json:"version"`
	}
	_ = json.Unmarshal(data, &header) // reading the whole record reports it
	return header.Version
}

func (r record) series() (Series, error) {
	s := Series(r.fields)
	for i, stored := range append(r.Games, r.Removed...) {
		g, err := stored.game()
		switch {
		case err != nil:
			return Series{}, fmt.Errorf("game %d: %w", i+1, err)
		case i < len(r.Games):
			s.Games = append(s.Games, g)
		default:
			s.Removed = append(s.Removed, RemovedGame{g, stored.At})
		}
	}
	return s, nil
}

func (r gameRecord) game() (Game, error) {
	g := r.Game
	if g.Terms = DefaultTerms; r.Terms != nil {
		g.Terms = *r.Terms
	}
	g.Lines = slices.Grow(g.Lines, len(r.Lines))
	for _, l := range r.Lines {
		l.ensureLine()
		var err error
		if l.Balls, err = notation.Parse(l.Frames, g.Rules); err != nil {
			return Game{}, err
		}
		g.Lines = append(g.Lines, *l.Line)
	}
	return g, nil
}
