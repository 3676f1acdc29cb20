// Package found holds what the readers of every format have in common: the
// games that they find, what they have to say about the rest, and the gathering
// of loose games into series.
//
// It is not for import: its API may change in any release.
package found

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/pinfall/score/series"
)

// MaxGames bounds the memory that a file can take. It is centuries of bowling.
const MaxGames = 200_000

// ErrTooMany refuses a file of more than [MaxGames] games or rows.
var ErrTooMany = errors.New("it has more than 200,000 games or rows: split it into smaller files")

// Collection is series together with the bowlers in them.
type Collection struct {
	Roster series.Roster
	Series []series.Series
}

// Games counts the games of each bowler or team that have a ball or a total.
func (c Collection) Games() int {
	n := 0
	for _, s := range c.Series {
		n += GamesIn(s)
	}
	return n
}

// GamesIn counts the games of each bowler or team in s that have a ball or a total.
func GamesIn(s series.Series) int {
	n := 0
	for _, g := range s.Games {
		for i := range g.Lines {
			if g.Lines[i].Begun() {
				n++
			}
		}
	}
	return n
}

// Remark is something that a bowler should know about one part of a file.
type Remark struct {
	Where  string // such as "row 4"
	Reason string
}

func (r Remark) String() string { return r.Where + ": " + r.Reason }

// Result is all that a reader made of a file.
type Result struct {
	Collection
	Skipped  []Remark // what was left out
	Warnings []Remark // what was taken, but not quite as written
}

// Skip notes that a part of the file was left out.
func (r *Result) Skip(where string, reason error) {
	r.Skipped = append(r.Skipped, Remark{where, reason.Error()})
}

// Warn notes that a part of the file was taken, but not quite as written.
func (r *Result) Warn(where, format string, args ...any) {
	r.Warnings = append(r.Warnings, Remark{where, fmt.Sprintf(format, args...)})
}

// Progress is told how far a stage of long work has come. It is called often,
// so that a page can take its turn. A nil Progress is told nothing.
type Progress func(done, total int)

// Report calls p, if there is one.
func (p Progress) Report(done, total int) {
	if p != nil {
		p(done, total)
	}
}

// Stage returns the Progress of the nth of several equal stages, counting from 0.
func (p Progress) Stage(n, of int) Progress {
	const steps = 1000
	return func(done, total int) { p.Report(n*steps+done*steps/max(total, 1), of*steps) }
}

// Quote returns a file's own text for use in a message, cut short if it is long.
func Quote(text string) string { return strconv.Quote(clip(text, 40)) }
