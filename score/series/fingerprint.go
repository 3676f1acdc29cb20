package series

import (
	"crypto/sha1"
	"fmt"
	"strconv"

	"example.com/pinfall/score/notation"
)

// DerivedID returns an id that every device derives from the same seed.
func DerivedID(seed []byte) ID {
	const alphabet, length = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16 // as in a random id
	id := sha1.Sum(seed)
	for i, b := range id {
		id[i] = alphabet[int(b)%len(alphabet)]
	}
	return ID(id[:length])
}

// Fingerprint sums up who bowled what, and when. It leaves out what differs
// between devices: ids, and what "me" is called.
func Fingerprint(s Series, me BowlerID) []byte {
	text := fmt.Appendf(nil, "%s %q %q", s.Date, NameKey(s.Event), NameKey(s.Place))
	for _, g := range s.Games {
		text = fmt.Appendf(text, "\n%s", g.Rules)
		for i := range g.Lines {
			l, name := &g.Lines[i], ""
			if l.Bowler != me {
				name = NameKey(s.Name(l.Key()))
			}
			text = strconv.AppendQuote(append(text, ' '), name)
			text = append(text, " "+l.Total.String()+" "+notation.Format(l.Balls)...)
		}
	}
	return text
}
