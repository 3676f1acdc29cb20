// Package reading holds what passes between the readers of files and whoever
// shows their work: the bowler's [Answers] one way, and a [File] the other.
//
// It links no reader, so the two sides can be separate programs.
package reading

import (
	"errors"
	"slices"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/series"
)

const (
	// MaxSize is the size in bytes of the largest file that is read.
	MaxSize = 50_000_000
	// MaxGames bounds the memory that a file can take. It is centuries of bowling.
	MaxGames = 200_000
)

// Format is a kind of file.
type Format uint8

// The kinds of file.
const (
	Notes Format = iota
	Spreadsheet
	PinPal
	Backup
)

func (f Format) String() string {
	return [...]words.Phrase{Notes: words.FilesNotes, Spreadsheet: words.FilesSpreadsheet, PinPal: words.FilesPinPal, Backup: words.FilesBackup}[f].String()
}

// File is what a file holds, under one set of answers. It has games, or a
// Question, or a Problem. Its Sheets and Tables are there in each case.
type File struct {
	Kind              Format
	series.Collection `json:"-"`
	Remarks
	// These count the remarks that [Encoder.End] left off.
	MoreSkipped, MoreWarnings int `json:",omitempty"`
	// Nights are the same games as a league's secretary lists them. They are
	// there if the file names teams and opponents, or if [Answers.Season] asks.
	Nights   []Night   `json:"-"`
	Sheets   []Sheet   `json:",omitempty"` // of a workbook
	Tables   []Table   `json:",omitempty"` // one for each different header
	Grids    []Grid    `json:",omitempty"` // one for each sheet that was read
	Question *Question `json:",omitempty"`
	Problem  *Text     `json:",omitempty"` // why there is no game
	// Legacy means that it is text but not Unicode, and so was read in [Answers.Encoding].
	Legacy bool `json:",omitempty"`
	// JSON is a backup in UTF-8, which is for [ReadBackup].
	JSON []byte `json:",omitempty"`
}

// Err returns the file's Question or Problem, or nil if it has games.
func (f File) Err() error {
	switch {
	case f.Question != nil:
		return f.Question
	case f.Problem != nil:
		return *f.Problem
	}
	return nil
}

// Fail makes an error, if it is not nil, the file's Question or Problem.
func (f *File) Fail(err error) {
	if q, asks := errors.AsType[*Question](err); asks {
		f.Question = q
	} else if err != nil {
		f.Problem = new(Reason(err))
	}
}

// Doubted returns the columns that the file's Question is about.
func (f File) Doubted() []Column {
	for _, t := range f.Tables {
		if q := f.Question; q != nil && t.Key == q.Table && t.Sheet == q.Where.Sheet {
			return slices.DeleteFunc(slices.Clone(t.Columns), func(c Column) bool { return !slices.Contains(q.Columns, c.Name) })
		}
	}
	return nil
}

// Refuse returns a file that has only a problem.
func Refuse(err error) File { return File{Problem: new(Reason(err))} }

// Night is one bowler's games on one night of a season.
type Night struct {
	Where                  Place
	Season                 string // if the file has several
	Date                   series.Date
	Week                   int // if the file numbers them
	Team, Opponent, Bowler string
	Average                series.Optional // the entering one
	Handicap               series.Optional // for each game
	Rules                  score.Rules
	Games                  []NightGame
	// Unread is a score that could not be read, in this night's row or in one that was skipped after it.
	Unread *Remark
}

// NightGame is one game of a [Night]. A blank cell makes none.
type NightGame struct {
	Number   int          // from 1
	Entry    series.Entry // only for an absence or a vacancy
	Total    series.Optional
	Handicap series.Optional // if it is not the night's
}

// Sheet is a workbook's sheet.
type Sheet struct {
	Name   string
	Games  int  // that it holds
	Chosen bool // its games are the file's
}

// Table shows how a header and the rows below it were read.
type Table struct {
	Sheet string `json:",omitempty"`
	// Key is the same for any table with these headings. [Answers.Columns] goes by it.
	Key     string
	Columns []Column // all but the empty ones with no heading
}

// Ignored returns the names of the columns that hold something, but were not read.
func (t Table) Ignored() []string {
	var names []string
	for _, c := range t.Columns {
		if c.Meaning == Ignored && !c.Empty {
			names = append(names, c.Name)
		}
	}
	return names
}

// Has reports whether any column has a meaning.
func (t Table) Has(m Meaning) bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Meaning == m })
}

// Column is what one column was taken for.
type Column struct {
	// Name is the heading, or the column's letter if that is blank or repeated. [Choices] goes by either.
	Name, Letter string
	Heading      string   `json:",omitempty"`
	Cells        []string // of the first few rows
	Meaning      Meaning
	// Number says which game, frame or ball, as "2" or "10.3", if the meaning has several columns.
	Number string `json:",omitempty"`
	Basis  Basis  `json:",omitempty"`
	Empty  bool   `json:",omitempty"` // it has no cell below its heading
}

// Basis is what decided a column's meaning.
type Basis uint8

// The bases.
const (
	ByHeading Basis = iota
	ByCells
	ByAnswer
)
