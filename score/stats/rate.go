package stats

import "fmt"

// Rate is how often something happened, with the count that it rests on.
type Rate struct {
	Made    int `json:"made"`
	Chances int `json:"chances"`
}

func (r *Rate) add(made bool) {
	r.Chances++
	if made {
		r.Made++
	}
}

// String returns the count, such as "5 of 11".
func (r Rate) String() string { return fmt.Sprintf("%d of %d", r.Made, r.Chances) }

// Percent returns the rate to the nearest whole percent, such as "45%". So that
// 0% means never and 100% always, the nearest others are "<1%" and ">99%".
func (r Rate) Percent() string {
	if r.Chances == 0 {
		return unknown
	}
	switch percent := roundedQuotient(100*r.Made, r.Chances); {
	case percent == 0 && r.Made > 0:
		return "<1%"
	case percent == 100 && r.Made < r.Chances:
		return ">99%"
	default:
		return fmt.Sprintf("%d%%", percent)
	}
}

// Fraction returns the rate from 0 to 1, or 0 when there was no chance.
func (r Rate) Fraction() float64 { return float64(r.Made) / float64(max(r.Chances, 1)) }

// Decimal returns a ÷ b to two places, such as "7.45".
func Decimal(a, b int) string {
	if b == 0 {
		return unknown
	}
	hundredths := roundedQuotient(100*a, b)
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

// roundedQuotient rounds halves up, as a bowler checking it by hand would.
func roundedQuotient(a, b int) int { return (2*a + b) / (2 * b) }
