// Package compact writes numbers and strings as short text that is quick to read
// back, for where JSON is too slow. The text names nothing, so both sides must agree on the order.
package compact

import (
	"time"

	"example.com/pinfall/score/series"
)

// A number is written six bits to a byte, low bits first. That keeps the whole
// encoding valid UTF-8, so that it survives being a JavaScript string.
const (
	digitBits = 6
	digitMask = 1<<digitBits - 1
	moreBit   = 1 << digitBits
)

// repeatBit is set in a string's length if it is instead the place of an
// earlier copy. Names and ids, which every game repeats, are most of a text.
const repeatBit = 1

// Flag returns bit if it is set, and otherwise 0.
func Flag(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}

// Writer makes a text. Its zero value is ready.
type Writer struct {
	text   []byte
	places map[string]int
}

// Bytes returns what has been written.
func (w *Writer) Bytes() []byte { return w.text }

// Number writes n.
func (w *Writer) Number(n int64) {
	bits := uint64(n) // a negative number keeps its bits, and is read back whole
	for ; bits > digitMask; bits >>= digitBits {
		w.text = append(w.text, byte(bits&digitMask)|moreBit)
	}
	w.text = append(w.text, byte(bits&digitMask))
}

// Numbers writes each in turn.
func (w *Writer) Numbers(numbers ...int) {
	for _, n := range numbers {
		w.Number(int64(n))
	}
}

// Date writes d.
func (w *Writer) Date(d series.Date) { w.Numbers(d.Year, int(d.Month), d.Day) }

// Optional writes o.
func (w *Writer) Optional(o series.Optional) { w.Numbers(o.N, Flag(o.Set, 1)) }

// Texts writes each in turn.
func (w *Writer) Texts(texts ...string) {
	if w.places == nil {
		w.places = map[string]int{}
	}
	for _, text := range texts {
		if place, written := w.places[text]; written && text != "" {
			w.Numbers(place<<1 | repeatBit)
			continue
		}
		w.places[text] = len(w.text)
		w.Numbers(len(text) << 1)
		w.text = append(w.text, text...)
	}
}

// Reader gives zero values for what it cannot read, so that its caller checks only once.
type Reader struct {
	// Failed means that something could not be read. A caller may set it too.
	Failed bool

	text string
	at   int
}

// Read returns a reader at the start of text. The strings that it gives share text's memory.
func Read(text string) Reader { return Reader{text: text} }

// Rest returns what has not been read.
func (r *Reader) Rest() string { return r.text[r.at:] }

// Number reads one.
func (r *Reader) Number() int64 {
	var n int64
	for shift := 0; r.at < len(r.text); shift += digitBits {
		digit := r.text[r.at]
		r.at++
		n |= int64(digit&digitMask) << shift
		if digit < moreBit {
			return n
		}
	}
	r.Failed = true
	return 0
}

// Int reads a number.
func (r *Reader) Int() int { return int(r.Number()) }

// UpTo reads a number from 0 to most.
func (r *Reader) UpTo(most int) int {
	if n := r.Number(); 0 <= n && n <= int64(most) {
		return int(n)
	}
	r.Failed = true
	return 0
}

// Enum reads a number from 0 to last.
func (r *Reader) Enum(last byte) byte { return byte(r.UpTo(int(last)) & 0xff) }

// Count reads the length of a list. Damage cannot make it ask for more memory
// than the text could fill.
func (r *Reader) Count() int { return r.UpTo(len(r.text) - r.at) }

// Date reads one.
func (r *Reader) Date() series.Date {
	return series.Date{Year: r.Int(), Month: time.Month(r.UpTo(12)), Day: r.UpTo(31)}
}

// Optional reads one.
func (r *Reader) Optional() series.Optional { return series.Optional{N: r.Int(), Set: r.UpTo(1) == 1} }

// Text reads a string.
func (r *Reader) Text() string {
	head := r.UpTo(len(r.text) << 1)
	if head&repeatBit == 0 {
		return r.take(head >> 1)
	}
	earlier := Reader{text: r.text[:r.at], at: head >> 1}
	text := earlier.take(earlier.UpTo(r.at<<1) >> 1)
	r.Failed = r.Failed || earlier.Failed
	return text
}

func (r *Reader) take(size int) string {
	if size > len(r.text)-r.at {
		r.Failed = true
		return ""
	}
	r.at += size
	return r.text[r.at-size : r.at]
}
