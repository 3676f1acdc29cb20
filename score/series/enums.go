package series

import (
	"fmt"
	"slices"
)

// Kind is the occasion of a series.
type Kind uint8

// The kinds of series.
const (
	Practice Kind = iota
	LeagueNight
	Tournament
)

// Team is one of the two sides of a match.
type Team uint8

// The teams.
const (
	Home Team = iota
	Away
)

// Entry is how a line gets its score.
type Entry uint8

// The ways to get a score.
const (
	ByBall  Entry = iota
	ByTotal       // only the final score is typed
	Absent        // the average, less the league's penalty
	Vacant        // the league's vacancy score
)

// These names are stored, so they never change.
var (
	kindNames  = []string{Practice: "practice", LeagueNight: "league", Tournament: "tournament"}
	teamNames  = []string{Home: "home", Away: "away"}
	entryNames = []string{ByBall: "balls", ByTotal: "total", Absent: "absent", Vacant: "vacant"}
)

func (k Kind) String() string  { return kindNames[k] }
func (t Team) String() string  { return teamNames[t] }
func (e Entry) String() string { return entryNames[e] }

// Other returns the opposing team.
func (t Team) Other() Team { return 1 - t }

// MarshalText implements [encoding.TextMarshaler].
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// MarshalText implements [encoding.TextMarshaler].
func (t Team) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// MarshalText implements [encoding.TextMarshaler].
func (e Entry) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (k *Kind) UnmarshalText(name []byte) error { return lookUp(k, kindNames, "kind", name) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Team) UnmarshalText(name []byte) error { return lookUp(t, teamNames, "team", name) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *Entry) UnmarshalText(name []byte) error { return lookUp(e, entryNames, "entry", name) }

func lookUp[T ~uint8](value *T, names []string, what string, name []byte) error {
	i := slices.Index(names, string(name))
	if i < 0 {
		return fmt.Errorf("unknown %s %q", what, name)
	}
	*value = T(i)
	return nil
}
