package reading

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"example.com/pinfall/score/series"
)

// mostRemarks is more than anyone pages through, and few enough to decode at once.
const mostRemarks = 1000

// A part has only nights, or else lines, each of which begins with its kind and goes on in JSON.
const (
	nightsPart = 'n'
	seriesLine = 's'
	restLine   = 'r'
)

// rest is all of a file but its nights and series.
type rest struct {
	File   File
	Roster series.Roster
}

// Encoder sends a [File] in small parts, so that a page can decode each, and take its turn, while the next is made.
type Encoder struct {
	// Send must not keep the part.
	Send func(part []byte)

	part []byte
	err  error
}

// Nights sends some of the file's ahead.
func (e *Encoder) Nights(nights []Night) {
	for some := range slices.Chunk(nights, 2000) {
		text, err := encodeNights(some)
		e.err = cmp.Or(e.err, err)
		e.Send(append([]byte{nightsPart}, text...))
	}
}

// Series sends one of the file's ahead.
func (e *Encoder) Series(s series.Series) {
	const partSize = 64 << 10
	text, err := s.MarshalJSON()
	e.part, e.err = append(append(append(e.part, seriesLine), text...), '\n'), cmp.Or(e.err, err)
	if len(e.part) >= partSize {
		e.Send(e.part)
		e.part = e.part[:0]
	}
}

// End returns the last part, which has all of f but its nights and series.
func (e *Encoder) End(f File) ([]byte, error) {
	f.MoreSkipped, f.MoreWarnings = max(0, len(f.Skipped)-mostRemarks), max(0, len(f.Warnings)-mostRemarks)
	f.Skipped, f.Warnings = f.Skipped[:len(f.Skipped)-f.MoreSkipped], f.Warnings[:len(f.Warnings)-f.MoreWarnings]
	text, err := json.Marshal(rest{f, f.Roster})
	return append(append(e.part, restLine), text...), cmp.Or(e.err, err)
}

// Decode adds one of an [Encoder]'s parts to f.
func (f *File) Decode(part []byte) (err error) {
	if text, ok := bytes.CutPrefix(part, []byte{nightsPart}); ok {
		f.Nights, err = appendNights(f.Nights, text)
		return err
	}
	for line := range bytes.Lines(part) {
		switch text := line[1:]; line[0] {
		case seriesLine:
			var s series.Series
			s, err = series.Decode(text) // the reader has validated it
			f.Series = append(f.Series, s)
		default:
			r := rest{File: *f}
			err = json.Unmarshal(text, &r)
			*f = r.File
			f.Roster = r.Roster
		}
		if err != nil {
			return err
		}
	}
	return nil
}
