package desk

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/session"
)

// TestFlows plays each file of testdata on a new phone. A line is an action of [phone.act] or, after
// a question mark, a thing of [phone.see] and what it must be. A # begins a line of comment.
func TestFlows(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.flow") // the pattern is valid
	if len(files) == 0 {
		t.Fatal("found no flow")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			p := newPhone(t)
			for i, line := range strings.Split(string(text), "\n") {
				verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
				if verb == "?" {
					thing, want, _ := strings.Cut(rest, " ")
					if got := p.see(thing); !fits(got, want) {
						t.Fatalf("%s:%d: %s is %q, want %q", file, i+1, thing, got, want)
					}
				} else if verb != "" && verb != "#" {
					p.act(verb, rest)
				}
			}
		})
	}
}

// fits lets "… words" stand for any text that has them.
func fits(got, want string) bool {
	part, isPart := strings.CutPrefix(want, "… ")
	return got == want || isPart && strings.Contains(got, part)
}

func (p *phone) act(verb, text string) {
	switch verb {
	case "keys":
		for key := range strings.FieldsSeq(text) {
			p.ok(p.Press(session.Key(key)))
		}
	case "paste":
		p.Paste(text)
	case "tap": // a ball of the open sheet
		at := session.Spot{Line: p.Position().Cursor.Line}
		if _, err := fmt.Sscanf(text, "%d.%d", &at.Box.Frame, &at.Box.Ball); err != nil {
			p.t.Fatal(err)
		}
		p.Select(at)
	case "pause": // for longer than a frame takes to retype
		p.EndRetyping(p.Revision())
	case "clear":
		p.ok(p.ClearGame())
	case "leave": // pins, on the deck. Commas part the balls
		for pins := range strings.SplitSeq(text, ",") {
			for pin := range strings.FieldsSeq(pins) {
				p.TogglePins(score.PinsOf(p.number(pin)))
			}
			p.ok(p.EnterLeave())
		}
	case "turns": // marks for each bowler in turn
		p.keys(text)
	case "next":
		p.ok(p.NextGame())
	case "players":
		p.ok(p.SetPlayers(text, true))
	case "rules":
		rules, err := score.ParseRules(text)
		if err != nil {
			p.t.Fatal(err)
		}
		p.setUp(session.SetRules(rules))
	case "match": // with handicap, against a team that is known only by its totals
		p.setUp(session.SetTwoTeams(true), session.SetTerms(func(t *series.Terms) { t.Handicapped = true }))
	case "average", "handicap", "total":
		p.enterFigure(verb, text)
	default:
		p.t.Fatalf("%q is not an action", verb)
	}
}

// enterFigure takes a name and a number. Them is the other team.
func (p *phone) enterFigure(figure, text string) {
	name, digits, _ := strings.Cut(text, " ")
	key, n := series.Away.Key(), series.Some(p.number(digits))
	if name != "Them" {
		key = p.key(name)
	}
	switch figure {
	case "average":
		p.setUp(session.SetFigures(key, func(f *series.Figures) { f.Average = n }))
	case "handicap":
		p.setUp(session.SetFigures(key, func(f *series.Figures) { f.Handicap = n }))
	default:
		p.ok(p.SetTotal(key, digits))
	}
}

func (p *phone) number(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		p.t.Fatal(err)
	}
	return n
}

func (p *phone) see(thing string) string {
	cursor := p.Position().Cursor
	open, _ := p.Game().Line(cursor.Line)
	switch thing {
	case "marks":
		return notation.Format(open.Balls)
	case "drawn":
		return drawnMarks(open.Balls)
	case "score":
		return words.Digits(open.Balls.Total())
	case "sheets":
		var all []string
		for _, l := range p.Game().BallSheets() {
			all = append(all, notation.Format(l.Balls))
		}
		return strings.Join(all, "; ")
	case "sides":
		sides := p.Game().Result().Sides
		return fmt.Sprint(sides[series.Home].Total(), sides[series.Away].Total())
	case "series": // the home team's scratch pins
		pins := 0
		for _, g := range p.Series().Games {
			pins += g.Result().Sides[series.Home].Scratch
		}
		return words.Digits(pins)
	case "night":
		return words.Verdict(p.Series(), p.Series().Recap().PinWinners)
	case "totals":
		return settledTotals(open)
	case "cursor":
		return fmt.Sprintf("%d.%d", cursor.Box.Frame, cursor.Box.Ball)
	case "status":
		return words.Sentences(words.Status(p.Series(), p.Status()))
	case "answer":
		return p.Outcome().Text
	}
	p.t.Fatalf("%q is not a thing to see", thing)
	return ""
}

// drawnMarks writes what the boxes of a sheet hold.
func drawnMarks(g score.Game) string {
	var frames [score.Frames]string
	for at := range g.Balls() {
		frames[at.Frame-1] += g.Text(at)
	}
	return strings.Join(frames[:], " ")
}

// settledTotals writes the running totals, with a dot for each frame that has none.
func settledTotals(l series.Line) string {
	totals := make([]string, score.Frames)
	for i, earned := range l.Balls.Scores() {
		if totals[i] = "."; earned.Settled {
			totals[i] = words.Digits(earned.Total)
		}
	}
	return strings.Join(totals, " ")
}
