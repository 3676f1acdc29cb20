package series

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/pinfall/score"
)

// Status is the two lines of words above the keypad.
type Status struct {
	Headline string
	Detail   string
	Perfect  bool // a 300 was just bowled
}

// Status says where the game stands.
func (s *Session) Status() Status {
	st := &s.now
	var status Status
	switch l := st.sheet(st.Cursor.Line); {
	case st.selected():
		return Status{Headline: st.explanation(*l), Detail: "Press a key to correct this ball"}
	case st.game().Over():
		status = st.result()
	case !l.wantsBall():
		status.Headline = fmt.Sprintf("%s finished with %d", st.series.Name(*l), l.Balls.Total())
	default:
		status = st.prompt(*l)
	}
	if l := st.sheet(st.Last.Line); l != nil && !l.wantsBall() {
		st.remark(&status, *l)
	}
	return status
}

// solo reports whether the game has one sheet, so that names would be noise.
func (st *state) solo() bool { return len(st.game().Lines) == 1 }

func (st *state) explanation(l Line) string {
	frame := st.Cursor.Box.Frame
	sum := l.Balls.Explain(frame)
	if !strings.Contains(sum, "?") {
		earned := l.Balls.Scores()[frame-1]
		sum = fmt.Sprintf("%s = %d", sum, earned.Pins+earned.Bonus)
	}
	return fmt.Sprintf("%s: %s", st.place(l, frame), sum)
}

// place names a frame, and its bowler where there is more than one.
func (st *state) place(l Line, frame int) string {
	if st.solo() {
		return fmt.Sprintf("Frame %d", frame)
	}
	name := st.series.Name(l)
	if thrower := st.game().Thrower(l, frame); thrower != "" {
		name = st.series.Bowler(thrower).Name
	}
	return fmt.Sprintf("%s · Frame %d", name, frame)
}

func (st *state) prompt(l Line) Status {
	at := st.Cursor.Box
	rack, _ := l.Balls.Rack(at)
	facing := "first ball"
	switch {
	case rack.Standing == 1:
		facing = "1 pin standing"
	case !rack.Fresh:
		facing = fmt.Sprintf("%d pins standing", rack.Standing)
	case at.Ball > 1:
		facing = "fill ball"
	}
	status := Status{Headline: st.place(l, at.Frame) + " · " + facing}
	live, _ := l.Balls.Live()
	switch next, _ := l.Balls.Next(); {
	case at != live:
		status.Detail = "A correction left this ball open"
	case at == next && at.Frame >= endgameFrame:
		status.Detail = st.series.Need(*st.game(), l).String()
	}
	return status
}

func (st *state) result() Status {
	sides := st.series.Sides(*st.game())
	if i := slices.IndexFunc(sides, func(side Side) bool { return side.Missing }); i >= 0 {
		return Status{Headline: "Game over", Detail: "Enter the missing score for " + sides[i].Name}
	}
	if len(sides) == 1 {
		status := Status{Headline: fmt.Sprintf("Game over: %d", sides[0].Scratch)}
		if sides[0].Handicap > 0 {
			status.Detail = fmt.Sprintf("%d with handicap", sides[0].Total())
		}
		return status
	}
	return Status{Headline: "Game over", Detail: Verdict(Winners(sides))}
}

// Verdict names the winner, or those who tied. It is empty for no winner.
func Verdict(winners []Side) string {
	var names []string
	for _, side := range winners {
		names = append(names, side.Name)
	}
	switch len(winners) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%s won with %d", names[0], winners[0].Total())
	}
	return fmt.Sprintf("%s tied at %d", strings.Join(names, " and "), winners[0].Total())
}

// remark adds a word for a line that has just ended at either extreme.
func (st *state) remark(status *Status, l Line) {
	var words string
	switch l.Balls.Total() {
	case score.Perfect:
		status.Perfect, words = true, "A perfect game!"
	case 0:
		words = "It can only go up from here."
	default:
		return
	}
	if !st.solo() {
		words = st.series.Name(l) + ": " + words
	}
	status.Detail = strings.TrimSuffix(words+" "+status.Detail, " ")
}

// Report says what the last ball was and what it made the score, for a screen
// reader. What the next ball faces is left out, but not who is up or what they need.
func (s *Session) Report() string {
	st := &s.now
	var parts []string
	if l := st.sheet(st.Last.Line); l != nil {
		ball := spoken(l.Balls.Mark(st.Last.Box))
		if l.Balls.Ball(st.Last.Box).IsSplit() {
			ball += ", split"
		}
		parts = append(parts, st.place(*l, st.Last.Box.Frame)+": "+ball)
		if !st.solo() || l.wantsBall() { // "Game over" gives the total
			parts = append(parts, fmt.Sprintf("Total %d", l.Balls.Total()))
		}
	}
	status := s.Status()
	if st.Cursor.Line != st.Last.Line || st.game().Over() {
		parts = append(parts, status.Headline)
	}
	if status.Detail != "" {
		parts = append(parts, status.Detail)
	}
	return strings.ReplaceAll(strings.Join(parts, ". "), " · ", ", ")
}

func spoken(mark score.Mark) string {
	switch mark {
	case score.MarkStrike:
		return "strike"
	case score.MarkSpare:
		return "spare"
	case score.MarkMiss:
		return "miss"
	case score.MarkFoul:
		return "foul"
	default:
		return mark.String()
	}
}

// Sentence returns text with a capital first letter, as errors are written without one.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
