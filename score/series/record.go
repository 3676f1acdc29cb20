package series

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
)

// RecordVersion is the version of the stored form that this release writes.
// Raise it for any change that an older release would misread or drop.
const RecordVersion = 1

// ErrNewerVersion means that a later release of Pinfall wrote the record.
var ErrNewerVersion = errors.New("saved by a newer version of Pinfall")

// record is a series as the database and backups hold it. docs/storage.md describes it.
type record struct {
	Version int     `json:"version"`
	ID      ID      `json:"id"`
	Changes Changes `json:"changes,omitempty"`
	Created int64   `json:"created,omitempty"`
	Details
	League  *League      `json:"league,omitempty"` // absent for DefaultLeague
	Teams   [2]TeamInfo  `json:"teams,omitzero"`
	Bowlers []Bowler     `json:"bowlers"`
	Games   []gameRecord `json:"games"`
}

type gameRecord struct {
	Rules    score.Rules  `json:"rules,omitempty"`
	Baker    bool         `json:"baker,omitempty"`
	TwoTeams bool         `json:"twoTeams,omitempty"`
	Lines    []lineRecord `json:"lines"`
}

type lineRecord struct {
	Bowler   BowlerID               `json:"bowler,omitempty"`
	Team     Team                   `json:"team,omitempty"`
	Entry    Entry                  `json:"entry,omitempty"`
	Frames   string                 `json:"frames,omitempty"`
	Total    Optional               `json:"total,omitzero"`
	Ball     string                 `json:"ball,omitempty"`
	Throwers [score.Frames]BowlerID `json:"throwers,omitzero"`
	Leaving  bool                   `json:"leaving,omitempty"`
}

// MarshalJSON writes the series in its stored form.
func (s Series) MarshalJSON() ([]byte, error) {
	r := record{
		Version: RecordVersion, ID: s.ID, Changes: s.Changes, Created: s.Created,
		Details: s.Details, Teams: s.Teams, Bowlers: s.Bowlers,
	}
	if s.League != DefaultLeague {
		r.League = &s.League
	}
	for _, g := range s.Games {
		stored := gameRecord{Rules: g.Rules, Baker: g.Baker, TwoTeams: g.TwoTeams}
		for _, l := range g.Lines {
			stored.Lines = append(stored.Lines, lineRecord{
				Bowler: l.Bowler, Team: l.Team, Entry: l.Entry, Frames: notation.Format(l.Balls),
				Total: l.Total, Ball: l.Ball, Throwers: l.Throwers, Leaving: l.Leaving,
			})
		}
		r.Games = append(r.Games, stored)
	}
	return json.Marshal(r)
}

// UnmarshalJSON reads and validates a stored series. A record from a later
// release gets [ErrNewerVersion]. Calling it directly rather than through
// [json.Unmarshal] saves a pass over the data.
func (s *Series) UnmarshalJSON(data []byte) error {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		// A newer record may differ in any field but its version.
		var header struct {
			Version int `json:"version"`
		}
		if json.Unmarshal(data, &header) == nil && header.Version > RecordVersion {
			return ErrNewerVersion
		}
		return fmt.Errorf("not a readable series: %w", err)
	}
	switch {
	case r.Version > RecordVersion:
		return ErrNewerVersion
	case r.Version < 1:
		return errors.New("not a readable series: it has no version")
	}
	read, err := r.series()
	if err == nil {
		*s = read
	}
	return err
}

func (r record) series() (Series, error) {
	s := Series{
		ID: r.ID, Changes: r.Changes, Created: r.Created, Details: r.Details,
		League: DefaultLeague, Teams: r.Teams, Bowlers: r.Bowlers,
	}
	if r.League != nil {
		s.League = *r.League
	}
	for i, stored := range r.Games {
		g := Game{Rules: stored.Rules, Baker: stored.Baker, TwoTeams: stored.TwoTeams}
		for _, l := range stored.Lines {
			balls, err := notation.Parse(l.Frames, g.Rules)
			if err != nil {
				return Series{}, fmt.Errorf("game %d: %w", i+1, err)
			}
			g.Lines = append(g.Lines, Line{
				Bowler: l.Bowler, Team: l.Team, Entry: l.Entry, Balls: balls,
				Total: l.Total, Ball: l.Ball, Throwers: l.Throwers, Leaving: l.Leaving,
			})
		}
		s.Games = append(s.Games, g)
	}
	return s, s.Validate()
}
