package series

import (
	"fmt"
	"strconv"
	"strings"
)

// Optional is a whole number that may not have been given. The zero value is not given.
type Optional struct {
	N   int
	Set bool
}

// Some returns n as a given number.
func Some(n int) Optional { return Optional{N: n, Set: true} }

// NotANumberError is text that was typed for a number.
type NotANumberError string

func (e NotANumberError) Error() string { return fmt.Sprintf("%q is not a whole number", string(e)) }

// ParseOptional reads a number as typed into a field. Blank text is not given.
func ParseOptional(text string) (Optional, error) {
	if text = strings.TrimSpace(text); text == "" {
		return Optional{}, nil
	}
	n, err := strconv.Atoi(Fold(text)) // a Japanese keyboard types wide digits
	if err != nil {
		return Optional{}, NotANumberError(text)
	}
	return Some(n), nil
}

// String returns the number, or "" if it is not given.
func (o Optional) String() string {
	if !o.Set {
		return ""
	}
	return strconv.Itoa(o.N)
}

// MarshalJSON writes the number, or null.
func (o Optional) MarshalJSON() ([]byte, error) {
	if !o.Set {
		return []byte("null"), nil
	}
	return []byte(o.String()), nil
}

// UnmarshalJSON reads a whole number, or null.
func (o *Optional) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	if n, err := strconv.Atoi(string(data)); err == nil { // nearly all, and a league has very many
		*o = Some(n)
		return nil
	}
	var err error
	*o, err = ParseOptional(string(data))
	return err
}
