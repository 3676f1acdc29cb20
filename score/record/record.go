// Package record is the one kind of record that Pinfall stores: a series, the
// roster, a season, a drill or an event, as fields that package merge can join.
// Every write is a [Change], and [Apply] makes it. docs/maintainers/merging.md gives the rules.
//
// It is not for import: its API may change in any release.
package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"example.com/pinfall/score/merge"
	"example.com/pinfall/score/series"
)

// Key names a record.
type Key = series.Key

// Record is a stored record. It never changes, but works out its fields only when
// they are needed, and so is for one goroutine at a time. A nil Record is one that is not stored.
type Record struct {
	Key
	// Text is the JSON of what it shows, followed by its [merge.History].
	Text string
	// Body is what it shows. A season, drill or event has none once it has left the bin.
	Body Body
	// Deleted is when it went to the bin, in milliseconds since 1970.
	Deleted int64

	json   []byte // of Body
	fields merge.Record
	shown  merge.Values
}

// ErrMisfiled means that a record's own id is not the one that it is stored under.
var ErrMisfiled = errors.New("not readable: it is stored under another's id")

// Parse reads and validates a record of this or an earlier release. One from a later release gets [series.ErrNewerVersion].
func Parse(key Key, text string) (*Record, error) {
	r, err := kindOf(key).parse([]byte(text))
	switch {
	case err != nil:
		return nil, err
	case r.Key != key:
		return nil, ErrMisfiled
	}
	r.Text = text
	return r, nil
}

// Series returns what a series' record shows.
func (r *Record) Series() series.Series {
	s, _ := r.Body.(series.Series)
	return s
}

// Live reports whether the record is stored, and not deleted.
func (r *Record) Live() bool { return r != nil && r.Deleted == 0 }

// tail follows the body in a record's text.
type tail struct {
	merge.History
	// Differs spares a search for differences the work of reading every record's fields.
	Differs bool `json:"differs,omitempty"`
}

// Differs reports whether a record's text has any [Difference].
func Differs(text string) bool { return strings.HasSuffix(text, `"differs":true}`) }

// HasPast reports whether a record's text holds anything but what it shows, such as the fact that a ball was taken back.
func HasPast(text string) bool { return strings.Contains(text, `"others":`) }

// Emptied reports whether the record has left the bin, so that only the fact of its deletion is left.
func (r *Record) Emptied() bool {
	return r.Deleted != 0 && (r.Body == nil || r.Kind == series.SeriesRecord && len(r.Series().Games) == 0)
}

// open returns the record's fields, and the values that it shows.
func (r *Record) open() (merge.Record, merge.Values) {
	if r == nil {
		return nil, nil
	}
	if r.fields == nil {
		h, text := r.history(), []byte(r.Text)
		if len(h.Stamps)+len(h.Others) == 0 { // it may be in an earlier release's form
			text = r.body()
		}
		r.shown = kindOf(r.Key).flatten(text)
		r.fields = h.Record(r.shown)
	}
	return r.fields, r.shown
}

func (r *Record) history() merge.History {
	var t struct {
		Version int
		merge.History
	}
	_ = json.Unmarshal([]byte(r.Text), &t)                                                        // damaged stamps count as none
	if t.Version < series.RecordVersion && r.Kind == series.SeriesRecord && len(t.Changes) == 0 { // a file that a program wrote
		t.Changes = map[merge.Writer]int{writerFrom(r.body()): 1}
	}
	return t.History
}

// body returns the JSON of what the record shows, in today's form.
func (r *Record) body() []byte {
	if r.json == nil {
		r.json = kindOf(r.Key).marshal(r)
	}
	return r.json
}

func (r *Record) sameBody(other *Record) bool {
	return other != nil && bytes.Equal(r.body(), other.body())
}

// Fresh returns a record that one write has made. Any device that makes it from the same body gives it the same stamp.
func Fresh(body Body) *Record {
	r := bare(body)
	text := kindOf(r.Key).marshal(r)
	r.Text = withTail(text, tail{History: merge.History{Changes: map[merge.Writer]int{writerFrom(text): 1}}})
	return r
}

// Suggested returns a record that nobody has written, so that each of its values gives way to any other.
func Suggested(body Body) *Record {
	r := bare(body)
	r.Text = string(r.body())
	return r
}

func withTail(body []byte, t tail) string {
	end, _ := json.Marshal(t) // it holds only text, numbers and JSON
	if len(end) <= len("{}") {
		return string(body)
	}
	return string(body[:len(body)-1]) + "," + string(end[1:])
}

// writerLength gives 30 bits, which is ample to tell one record's writers apart.
const writerLength = 6

func writerFrom(seed []byte) merge.Writer { return merge.Writer(series.DerivedID(seed)[:writerLength]) }

// Device names one browser profile, or one page while it cannot save.
type Device string

// NewDevice returns a fresh device id.
func NewDevice() Device { return Device(series.NewID()) }

// in returns the device's name in one record. It differs in each, so that the
// counts of two records that are joined do not mix, and a link does not identify a phone.
func (d Device) in(key Key) merge.Writer { return writerFrom([]byte(string(d) + key.ID)) }

// build returns the record that has the given fields. If they show just a [bare] record that is known, that spares mending it.
func build(key Key, fields merge.Record, known *Record) (*Record, error) {
	k := kindOf(key)
	values := fields.Values(k.rules)
	r := &Record{Key: key, fields: fields, shown: values}
	if known != nil && known.Key == key && maps.Equal(known.values(), values) {
		r.Body, r.Deleted, r.json = known.Body, known.Deleted, known.body()
		r.writeText()
		return r, nil
	}
	mended, err := k.mend(key, values.Tree())
	if err != nil {
		return nil, fmt.Errorf("%s %s cannot be merged: %w", key.Kind, key.ID, err)
	}
	r.Body, r.Deleted = mended.Body, mended.Deleted
	r.shown = k.flatten(r.body())
	r.writeText()
	return r, nil
}

func (r *Record) writeText() {
	r.Text = withTail(r.body(), tail{r.fields.History(r.shown), len(r.Differences()) > 0})
}

// Merge returns the record that has all that two copies have. Either may be nil.
// What is each phone's own, such as who "me" is, stays as ours has it.
func Merge(ours, theirs *Record) (*Record, error) {
	if ours == nil || theirs == nil || ours.Text == theirs.Text {
		return cmp.Or(ours, theirs), nil
	}
	a, _ := ours.open()
	b, _ := theirs.open()
	merged := merge.Merge(a, b)
	for _, p := range kindOf(ours.Key).local {
		if own, has := a[p]; has {
			merged[p] = own
		}
	}
	switch {
	case merged.Equal(a):
		return ours, nil
	case merged.Equal(b):
		return theirs, nil
	}
	return build(ours.Key, merged, nil)
}

// SameShown reports whether two copies show the same, but for what is minor, such as a copy of a name.
func SameShown(a, b *Record) bool {
	if a == b {
		return true
	}
	_, was := a.open()
	_, now := b.open()
	for p := range merge.Compare(was, now) {
		if !kindOf(a.Key).rules.Minor(p) {
			return false
		}
	}
	return true
}
