// Package shrink rewrites the data of a WebAssembly program from Go's linker, so
// that it is smaller and compresses better, yet starts with the same memory.
//
// It is not for import: its API may change in any release.
package shrink

import "errors"

var errUnknownLayout = errors.New("its layout is not the one expected")

// Program returns wasm rewritten, or an error if it is not laid out as Go's are.
func Program(wasm []byte) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, err
	}
	data := m.index(dataSection)
	// With a count of segments, the code may refer to them by number.
	if data < 0 || m.index(dataCountSection) >= 0 {
		return nil, errUnknownLayout
	}
	segments, err := readSegments(m[data].body)
	if err != nil {
		return nil, err
	}
	segments, table := cutLookupTable(segments)
	m[data].body = writeSegments(segments)
	if table.functions > 0 {
		if m, err = m.withStart(table.writer()); err != nil {
			return nil, err
		}
	}
	return m.bytes(), nil
}
