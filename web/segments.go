package web

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// Numbers from the WebAssembly binary format.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	activeSegment    = "\x00\x41" // in memory 0, at the i32.const that follows
	endOfOffset      = "\x0b"
)

// longestGap is the most zeros worth writing out to join two segments.
const longestGap = 4096

var errUnknownLayout = errors.New("its layout is not the one expected")

// segment is bytes that a module puts in its memory before it starts.
type segment struct {
	offset uint64
	data   []byte
}

// joinSegments returns a module that starts with the same memory as wasm but
// compresses about 7% better. Go's linker cuts the data at every run of eight
// zeros, and the zeros compress to less than the addresses of the pieces do.
func joinSegments(wasm []byte) ([]byte, error) {
	in := wasmReader{rest: wasm}
	in.expect(wasmHeader)
	out := []byte(wasmHeader)
	for len(in.rest) > 0 && !in.failed {
		id, body := in.number(), in.sized()
		switch id {
		case dataCountSection: // the code refers to segments by number
			return nil, errUnknownLayout
		case dataSection:
			segments, err := readSegments(body)
			if err != nil {
				return nil, err
			}
			body = writeSegments(segments)
		}
		out = appendSized(binary.AppendUvarint(out, id), body)
	}
	if in.failed {
		return nil, errUnknownLayout
	}
	return out, nil
}

// readSegments returns a data section's segments in order, with near ones joined.
func readSegments(section []byte) ([]segment, error) {
	in := wasmReader{rest: section}
	var pieces, joined []segment
	for n := in.number(); n > 0 && !in.failed; n-- {
		in.expect(activeSegment)
		offset := in.number()
		in.expect(endOfOffset)
		pieces = append(pieces, segment{offset, in.sized()})
	}
	if in.failed || len(in.rest) > 0 {
		return nil, errUnknownLayout
	}
	slices.SortFunc(pieces, func(a, b segment) int { return cmp.Compare(a.offset, b.offset) })
	var end uint64
	for _, piece := range pieces {
		switch {
		case piece.offset < end || piece.offset > math.MaxInt32:
			return nil, errUnknownLayout
		case len(joined) == 0 || piece.offset-end > longestGap:
			joined = append(joined, segment{piece.offset, slices.Clone(piece.data)})
		default:
			last := &joined[len(joined)-1]
			last.data = append(append(last.data, make([]byte, piece.offset-end)...), piece.data...)
		}
		end = piece.offset + uint64(len(piece.data))
	}
	return joined, nil
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, activeSegment...), s.offset)
		// The offset is signed, so a last byte with its sign bit set needs another.
		if last := &section[len(section)-1]; *last&0x40 != 0 {
			*last |= 0x80
			section = append(section, 0)
		}
		section = appendSized(append(section, endOfOffset...), s.data)
	}
	return section
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// wasmReader notes a failure and reads on, so that it is checked only once.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) expect(prefix string) {
	rest, found := bytes.CutPrefix(r.rest, []byte(prefix))
	r.rest, r.failed = rest, r.failed || !found
}

func (r *wasmReader) number() uint64 {
	value, n := binary.Uvarint(r.rest)
	r.rest, r.failed = r.rest[max(n, 0):], r.failed || n <= 0
	return value
}

func (r *wasmReader) sized() []byte {
	n := r.number()
	if n > uint64(len(r.rest)) {
		r.failed = true
		return nil
	}
	data := r.rest[:n]
	r.rest = r.rest[n:]
	return data
}
