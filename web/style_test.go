package web

import (
	"io/fs"
	"regexp"
	"testing"
)

func TestStyleSheetsAvoidWhatIsSlowOrTooNew(t *testing.T) {
	// A fault is excused where the same match also has its fallback, which the first group finds.
	faults := map[string]*regexp.Regexp{
		"Safari before 17.4 drops content with alternative text: give it plain first": regexp.MustCompile(`(content: [^;]*;\s*)?content: [^;]*" / "`),
		"Chrome before 108 has no dvh: give vh first":                                 regexp.MustCompile(`(\dvh[^;]*;\s*)?[\w-]+: [^;{]*\d[dsl]vh`),
		"Safari before 16.4 has no ranges in @media: use min- and max-":               regexp.MustCompile(`()@media[^{]*[<>]`),
		// Chromium pools what follows every :has(), so one such rule restyles the whole page at each ball.
		"name a class after :has()": regexp.MustCompile(`():has\([^{]*\)[ >+~]+(?:\*|div|span|:[\w-]+)[\w:-]* ?[{,]`),
		"a :has() of the whole page searches it at each ball: give a path of children":   regexp.MustCompile(`(?m)()^(?:html|body|\.app):has\([^>][^)]*\) ?[{,]`),
		"this is tried on every element, and so widens each restyling: name an ancestor": regexp.MustCompile(`(?m)()^ *\.[\w-]+ [+~] \*`),
	}
	names, _ := fs.Glob(static, "static/css/*.css")
	if len(names) == 0 {
		t.Fatal("found no style sheet")
	}
	for _, name := range names {
		sheet, _ := static.ReadFile(name) // it was just listed
		for advice, fault := range faults {
			for _, match := range fault.FindAllStringSubmatch(string(sheet), -1) {
				if match[1] == "" {
					t.Errorf("%s: %s: %s", name, match[0], advice)
				}
			}
		}
	}
}
