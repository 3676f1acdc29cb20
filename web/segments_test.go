package web

import "testing"

func TestJoinSegments(t *testing.T) {
	const other = "\x01\x02ab" // a section that must pass through
	module := func(data string) string { return wasmHeader + other + "\x0b" + string(rune(len(data))) + data + other }
	for _, c := range []struct{ name, in, want string }{
		{"near, and out of order", module("\x02\x00\x41\x08\x0b\x01c\x00\x41\x03\x0b\x02ab"), module("\x01\x00\x41\x03\x0b\x06ab\x00\x00\x00c")},
		{"far apart", module("\x02\x00\x41\x03\x0b\x01a\x00\x41\x80\x80\x01\x0b\x01b"), module("\x02\x00\x41\x03\x0b\x01a\x00\x41\x80\x80\x01\x0b\x01b")},
		{"an offset of 64 stays positive", module("\x01\x00\x41\xc0\x00\x0b\x01a"), module("\x01\x00\x41\xc0\x00\x0b\x01a")},
		{"overlapping", module("\x02\x00\x41\x03\x0b\x02ab\x00\x41\x04\x0b\x01c"), ""},
		{"passive", module("\x01\x01\x01a"), ""},
		{"counted", wasmHeader + "\x0c\x01\x00", ""},
		{"cut off", wasmHeader + "\x0b\x09\x01", ""},
		{"not a module", "<html>", ""},
	} {
		got, err := joinSegments([]byte(c.in))
		if string(got) != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}
