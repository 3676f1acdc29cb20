package score_test

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
)

// table returns the rows of a tab-separated file in testdata, without its header.
func table(t *testing.T, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	if len(rows) < 2 {
		t.Fatalf("%s has no cases", name)
	}
	return rows[1:]
}

func parse(tb testing.TB, text string, rules score.Rules) score.Game {
	tb.Helper()
	g, err := notation.Parse(text, rules)
	if err != nil {
		tb.Fatalf("%q: %v", text, err)
	}
	return g
}

func runningTotals(g score.Game) string {
	var totals []string
	for _, frame := range g.Scores() {
		if frame.Settled {
			totals = append(totals, strconv.Itoa(frame.Total))
		}
	}
	return strings.Join(totals, " ")
}

func TestTenPinCases(t *testing.T) {
	for _, row := range table(t, "tenpin.tsv") {
		g := parse(t, row[0], score.TenPin)
		got := []string{notation.Format(g), runningTotals(g), strconv.Itoa(g.Total()), strconv.Itoa(g.Max())}
		for i, column := range []string{"notation", "running totals", "total", "max"} {
			if got[i] != row[i] {
				t.Errorf("%s: %s = %q, want %q", row[0], column, got[i], row[i])
			}
		}
		if want := len(strings.Fields(row[1])) == score.Frames; g.Complete() != want {
			t.Errorf("%s: Complete = %t, want %t", row[0], g.Complete(), want)
		}
	}
}

func TestOtherRulesCases(t *testing.T) {
	for _, row := range table(t, "other-rules.tsv") {
		rules, err := score.ParseRules(row[0])
		if err != nil {
			t.Fatal(err)
		}
		g := parse(t, row[1], rules)
		if got := runningTotals(g); got != row[2] {
			t.Errorf("%s %s: running totals = %q, want %q", rules, row[1], got, row[2])
		}
		if got := notation.Format(g); got != row[1] {
			t.Errorf("%s %s: written as %q", rules, row[1], got)
		}
	}
}

func TestTypedCases(t *testing.T) {
	for _, row := range table(t, "typed.tsv") {
		if got := strings.Join(notation.Marks(parse(t, row[0], score.TenPin)), " "); got != row[1] {
			t.Errorf("%q reads as %q, want %q", row[0], got, row[1])
		}
	}
}

func TestRefusedCases(t *testing.T) {
	// Where the error words a cause differently from the table.
	wording := map[string]string{
		"more pins than stood":                       "make more than 10 pins",
		"a strike on a second ball: this is a spare": "taking the rest is a spare",
	}
	for _, row := range table(t, "refused.tsv") {
		_, err := notation.Parse(row[0], score.TenPin)
		refusal, ok := errors.AsType[*score.BallError](err)
		if !ok {
			t.Errorf("%q: error = %v, want a BallError", row[0], err)
			continue
		}
		cause := row[2]
		if words, differs := wording[cause]; differs {
			cause = words
		}
		if !strings.HasPrefix(refusal.Error(), "frame "+row[1]+": ") || !strings.Contains(refusal.Error(), cause) {
			t.Errorf("%q: error = %q, want frame %s and %q", row[0], refusal, row[1], cause)
		}
	}
}
