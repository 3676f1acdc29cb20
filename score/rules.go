package score

import "fmt"

// Rules is a way of scoring. The zero value is [TenPin].
type Rules uint8

// The rule sets.
const (
	// TenPin is standard scoring.
	TenPin Rules = iota
	// NoTap9 counts nine or more on a rack's first ball as a strike.
	NoTap9
	// NoTap8 counts eight or more on a rack's first ball as a strike.
	NoTap8
	// CurrentFrame is World Bowling's scoring: a strike is 30, a spare is 10
	// plus its first ball, and there are no fill balls.
	CurrentFrame
)

var rulesNames = [...]string{TenPin: "tenpin", NoTap9: "notap9", NoTap8: "notap8", CurrentFrame: "current"}

// ParseRules returns the rule set that [Rules.String] calls name.
func ParseRules(name string) (Rules, error) {
	for r, known := range rulesNames {
		if name == known {
			return Rules(r), nil
		}
	}
	return TenPin, fmt.Errorf("unknown rules %q: use tenpin, notap9, notap8 or current", name)
}

// String returns "tenpin", "notap9", "notap8" or "current".
func (r Rules) String() string {
	if int(r) >= len(rulesNames) {
		return fmt.Sprintf("Rules(%d)", uint8(r))
	}
	return rulesNames[r]
}

// MarshalText implements [encoding.TextMarshaler].
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Rules) UnmarshalText(name []byte) error {
	parsed, err := ParseRules(string(name))
	if err == nil {
		*r = parsed
	}
	return err
}

// strikeAt returns the fewest pins that make a first ball a strike.
func (r Rules) strikeAt() int {
	switch r {
	case NoTap9:
		return 9
	case NoTap8:
		return 8
	default:
		return RackSize
	}
}

// looksAhead reports whether a strike or spare takes its bonus from later balls.
func (r Rules) looksAhead() bool { return r != CurrentFrame }
