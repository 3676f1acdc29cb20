package reading

import (
	"cmp"
	"encoding/json"
	"errors"

	"example.com/pinfall/score/compact"
	"example.com/pinfall/score/series"
)

// mostRemarks is more than anyone pages through, and few enough to decode at once.
const mostRemarks = 1000

// A part is a list of items, each of which begins with its kind.
const (
	nightItem = iota
	seriesItem
	restItem
)

var errGarbled = errors.New("the reader's answer is garbled")

// rest is all of a file but its nights and series.
type rest struct {
	File   File
	Roster series.Roster
}

// Encoder sends a [File] in small parts, so that a page can decode each, and take its turn, while the next is made.
// What a large file has most of, nights and totals, is not sent as JSON, which is far slower.
type Encoder struct {
	Send func(part []byte)

	part compact.Writer
	err  error
}

func (e *Encoder) begin(kind int) {
	const partSize = 64 << 10
	if part := e.part.Bytes(); len(part) >= partSize {
		e.Send(part)
		e.part = compact.Writer{}
	}
	e.part.Numbers(kind)
}

func (e *Encoder) json(text []byte, err error) {
	e.part.Texts(string(text))
	e.err = cmp.Or(e.err, err)
}

// End returns the last part, which has all of f but its nights and series.
func (e *Encoder) End(f File) ([]byte, error) {
	f.MoreSkipped, f.MoreWarnings = max(0, len(f.Skipped)-mostRemarks), max(0, len(f.Warnings)-mostRemarks)
	f.Skipped, f.Warnings = f.Skipped[:len(f.Skipped)-f.MoreSkipped], f.Warnings[:len(f.Warnings)-f.MoreWarnings]
	e.begin(restItem)
	e.json(json.Marshal(rest{f, f.Roster}))
	return e.part.Bytes(), e.err
}

// Decode adds one of an [Encoder]'s parts to f.
func (f *File) Decode(part []byte) (err error) {
	r := compact.Read(string(part))
	for r.Rest() != "" && err == nil && !r.Failed {
		switch r.UpTo(restItem) {
		case nightItem:
			err = f.addNight(&r)
		case seriesItem:
			err = f.addSeries(&r)
		case restItem:
			all := rest{File: *f}
			err = json.Unmarshal([]byte(r.Text()), &all)
			*f = all.File
			f.Roster = all.Roster
		}
	}
	if r.Failed {
		return errGarbled
	}
	return err
}
