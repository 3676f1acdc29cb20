package written

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

var numberWords = [...]string{
	1: "one first premiere premier erstes erster primer primera primero",
	2: "two second deuxieme zweites zweiter segundo segunda",
	3: "three third troisieme drittes dritter tercer tercera tercero",
	4: "four fourth quatrieme viertes cuarto cuarta",
	5: "five fifth",
	6: "six sixth",
}

// Shape returns a name's letters as Fold gives them, with # for each of its numbers.
func Shape(name string) (shape string, numbers []int) {
	name = Fold(name)
	for name != "" {
		digits := name[:len(name)-len(strings.TrimLeft(name, "0123456789"))]
		word := name[:len(name)-len(strings.TrimLeftFunc(name, unicode.IsLetter))]
		name = name[max(1, len(digits), len(word)):]
		afterNumber := strings.HasSuffix(shape, "#")
		spelled := slices.IndexFunc(numberWords[:], func(words string) bool { return IsOneOf(word, words) })
		switch {
		case digits != "":
			n, _ := Whole(digits)
			shape, numbers = shape+"#", append(numbers, n)
		case spelled > 0 && strings.Trim(name, " _") != "name":
			shape, numbers = shape+"#", append(numbers, spelled)
		case afterNumber && name == "" && IsOneOf(word, "a b c"): // Frame 10c
			shape, numbers = shape+"#", append(numbers, int(word[0]-'a')+1)
		case afterNumber && IsOneOf(word, "st nd rd th er re ere e eme o a"):
		default:
			shape += word
		}
	}
	return shape, numbers
}

// Fold returns text in lower case, without Latin accents or full-width forms.
func Fold(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		isAccent := runes.Predicate(func(r rune) bool { return '\u0300' <= r && r <= '\u036F' })
		text, _, _ = transform.String(transform.Chain(norm.NFKD, runes.Remove(isAccent), norm.NFC), text)
	}
	return strings.ToLower(text)
}

// IsOneOf reports whether a word is in a list of them.
func IsOneOf(word, list string) bool {
	for from := 0; word != ""; from++ {
		at := strings.Index(list[from:], word)
		if from += at; at < 0 {
			break
		}
		if end := from + len(word); (from == 0 || list[from-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return !strings.Contains(word, " ")
		}
	}
	return false
}

// Words returns the runs of letters in text, as Fold gives them.
func Words(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HasWordOf reports whether any word of text is in a list.
func HasWordOf(text, list string) bool {
	return slices.ContainsFunc(Words(text), func(word string) bool { return IsOneOf(word, list) })
}
