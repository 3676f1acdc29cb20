// Package written tells what a cell or a heading says, however it is written.
package written

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pinfall/app/internal/files/charset"
	"example.com/pinfall/score/series"
)

// Whole reads 172 however a spreadsheet has dressed it: 172.0, 172,00 or 1.72E+02.
func Whole(cell string) (int, bool) {
	if cell == "" || startsWithLetter(cell) {
		return 0, false
	}
	if n, err := strconv.Atoi(cell); err == nil {
		return n, true
	}
	cell = plainNumber(cell)
	if strings.Trim(cell, "0123456789.eE+-") != "" {
		return 0, false
	}
	f, err := strconv.ParseFloat(cell, 64)
	if err != nil || f != math.Trunc(f) || math.Abs(f) > math.MaxInt32 {
		return 0, false
	}
	return int(f), true
}

func plainNumber(cell string) string {
	return strings.Replace(strings.Replace(charset.Narrow(cell), ",", ".", 1), "−", "-", 1)
}

// IsNumber also takes a fraction.
func IsNumber(cell string) bool {
	switch {
	case isDigits(cell):
		return true
	case startsWithLetter(cell), !strings.ContainsFunc(cell, unicode.IsDigit):
		return false
	}
	_, err := strconv.ParseFloat(plainNumber(cell), 64)
	return err == nil
}

// isDigits reports what most cells of a large sheet are, and spares them the other tests.
func isDigits(cell string) bool {
	for i := range len(cell) {
		if cell[i] < '0' || cell[i] > '9' {
			return false
		}
	}
	return cell != ""
}

// startsWithLetter spares most names the tests for a number.
func startsWithLetter(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return unicode.IsLetter(first)
}

// IsText reports a cell that could be a name or a heading.
func IsText(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) && !IsNumber(cell) }

// WithoutPoint turns 7.0 back into 7.
func WithoutPoint(cell string) string {
	if n, ok := Whole(cell); ok && (strings.Contains(cell, ".") || strings.HasSuffix(cell, ",00") || strings.HasSuffix(cell, ",0")) {
		return strconv.Itoa(n)
	}
	return cell
}

// WithoutFlourish drops what bowlers put after a score to point it out: 171* or 300! or 152 (split).
func WithoutFlourish(cell string) string {
	if isDigits(cell) {
		return cell
	}
	bare := cell
	if before, remark, has := strings.Cut(cell, "("); has && IsScore(strings.TrimRight(before, "*!★ ")) && isAside(remark) {
		bare = before
	}
	if bare = strings.TrimRight(bare, "*!★ "); IsNumber(bare) {
		return bare
	}
	return cell
}

// isAside reports words up to a closing bracket that do not make the number before them another thing than a game.
func isAside(remark string) bool {
	return strings.HasSuffix(remark, ")") && IsText(remark) && !strings.ContainsFunc(remark, unicode.IsDigit) &&
		!HasWordOf(remark, "v hcp dummy tap notap "+absenceWords+" "+VacancyWords+" "+strongWords)
}

// IsMissing reports a cell that says, in some program's way, that it has no value.
func IsMissing(cell string) bool {
	const longest = 4
	return cell == "" || len(cell) <= longest && !isDigits(cell) && IsOneOf(strings.ToLower(cell), "dnb dnp n/a #n/a na nan null none . ?")
}

// IsBlank is IsMissing for a cell in which a dash is no miss.
func IsBlank(cell string) bool { return IsMissing(cell) || strings.TrimLeftFunc(cell, isDash) == "" }

func isDash(r rune) bool { return r == '-' || r == '–' || r == '—' || r == ':' }

// IsEmpty also takes a row of dashes under a header for empty, but not "--", which is a frame.
func IsEmpty(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !IsBlank(cell) || cell == "--" })
}

// IsYes reports a cell that says so, or is ticked.
func IsYes(cell string) bool {
	return IsOneOf(Fold(cell), "true yes y x 1 ✓ ✔ ○ vrai oui wahr ja verdadero si")
}

// StandIn reads the score of an absence or a vacancy, as leagues write it: "a141", "141 blind", "V120", "absent".
func StandIn(cell string) (series.Entry, series.Optional, bool) {
	if isDigits(cell) || !IsText(cell) {
		return 0, series.Optional{}, false
	}
	entry := series.Absent
	switch shape, numbers := Shape(strings.TrimRight(cell, " ") + " "); {
	case IsOneOf(strings.Trim(shape, "#"), "v "+VacancyWords):
		entry = series.Vacant
		fallthrough
	case IsOneOf(strings.Trim(shape, "#"), absenceWords), shape == "#" && HasWordOf(cell, "a"):
		if len(numbers) == 1 {
			return entry, series.Some(numbers[0]), true
		}
		return entry, series.Optional{}, len(numbers) == 0
	}
	return 0, series.Optional{}, false
}

const absenceWords = "a ab abs absent absentee b blind abwesend ausente 欠席 결석"

// VacancyWords name a place on a team that nobody fills.
const VacancyWords = "vac vacant vacancy vakant vacante"

// The words of a summary row's label. A bowler may be called Max or Best, so
// the weak ones mark a summary only outside the column of names.
const (
	strongWords = "total totals subtotal sum average averages avg ave mean median handicap hdcp series " +
		"summe gesamt schnitt durchschnitt moyenne promedio totale totaal totalt summa snitt gemiddelde " +
		"合計 平均 アベレージ 합계 평균"
	weakWords   = "high highest low lowest best worst max maximum min minimum count"
	fillerWords = "team grand season overall game games pins score scratch my all running weekly monthly league week year to date for the"
)

// IsSummary reports a label such as "Total" or "2026 season average".
func IsSummary(cell string, isName bool) bool {
	summary := false
	for _, word := range Words(cell) {
		switch {
		case isName && word == "ave":
			return false
		case IsOneOf(word, strongWords):
			summary = true
		case IsOneOf(word, weakWords):
			summary = summary || !isName || len(Words(cell)) > 1
		case !IsOneOf(word, fillerWords):
			return false
		}
	}
	return summary
}

// A number in this range may be a game's total. Below it lie frames, balls and game numbers.
const (
	LowestScore  = 31
	HighestScore = 450
)

// IsScore reports a number that may be a game's total.
func IsScore(cell string) bool {
	n, ok := Whole(cell)
	return ok && LowestScore <= n && n <= HighestScore
}
