package series

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// CleanName returns a name on one line, without stray spaces or control characters.
func CleanName(name string) string {
	if isPlain(name) { // a large import asks this of every cell
		return name
	}
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || ReordersText(r) }), " ")
}

// isPlain reports whether a name is printable ASCII, with single spaces between its words.
func isPlain(name string) bool {
	for i := range len(name) {
		if c := name[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(name)-1 || name[i-1] == ' ') {
			return false
		}
	}
	return true
}

// ReordersText reports the characters, such as U+202E, that turn round the text and figures after them.
func ReordersText(r rune) bool {
	return '\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

// Fold returns text in a form for comparing: in lower case, and the same
// however a keyboard or a file system composed its letters.
func Fold(text string) string { return strings.ToLower(norm.NFKC.String(text)) }

// NameKey is equal for two spellings of one name.
func NameKey(name string) string {
	if isPlain(name) {
		return cmp.Or(strings.TrimRight(strings.ToLower(name), "."), name)
	}
	return cmp.Or(strings.TrimRight(Fold(CleanName(name)), "."), name)
}

// NameKeys is [NameKey] for names that come many times.
type NameKeys map[string]string

// Of returns a name's key.
func (keys NameKeys) Of(name string) string {
	key, known := keys[name]
	if !known {
		key = NameKey(name)
		keys[name] = key
	}
	return key
}
