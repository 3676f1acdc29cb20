package reading

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"example.com/pinfall/score"
	"example.com/pinfall/score/compact"
	"example.com/pinfall/score/series"
)

// Night is one bowler's games on one night of a season.
type Night struct {
	Where                  Place
	Season                 string // if the file has several
	Date                   series.Date
	Week                   int // if the file numbers them
	Team, Opponent, Bowler string
	Average                series.Optional // the entering one
	Handicap               series.Optional // for each game
	Rules                  score.Rules
	Games                  []NightGame
	// Unread is a score that could not be read, in this night's row or in one that was skipped after it.
	Unread *Remark
}

// NightGame is one game of a [Night]. A blank cell makes none.
type NightGame struct {
	Number   int          // from 1
	Entry    series.Entry // only for an absence or a vacancy
	Total    series.Optional
	Handicap series.Optional // if it is not the night's
}

var errGarbled = errors.New("the nights are garbled")

// encodeNights does not use JSON, which would take a seventh of a large league's import.
func encodeNights(nights []Night) ([]byte, error) {
	var w compact.Writer
	for i := range nights {
		n := &nights[i]
		var unread []byte
		if n.Unread != nil {
			var err error
			if unread, err = json.Marshal(n.Unread); err != nil {
				return nil, err
			}
		}
		w.Texts(n.Where.Sheet, n.Season, n.Team, n.Opponent, n.Bowler, string(unread))
		w.Numbers(n.Where.Row, n.Where.Line, n.Where.Game, n.Week, int(n.Rules))
		w.Date(n.Where.Day)
		w.Date(n.Date)
		w.Optional(n.Average)
		w.Optional(n.Handicap)
		w.Numbers(len(n.Games))
		for _, g := range n.Games {
			w.Numbers(g.Number, int(g.Entry))
			w.Optional(g.Total)
			w.Optional(g.Handicap)
		}
	}
	return w.Bytes(), nil
}

// appendNights reads what [encodeNights] wrote.
func appendNights(nights []Night, text []byte) ([]Night, error) {
	r := compact.Read(string(text))
	for r.Rest() != "" && !r.Failed {
		var n Night
		n.Where.Sheet, n.Season, n.Team, n.Opponent, n.Bowler = r.Text(), r.Text(), r.Text(), r.Text(), r.Text()
		if unread := r.Text(); unread != "" {
			n.Unread = new(Remark)
			r.Failed = json.Unmarshal([]byte(unread), n.Unread) != nil || r.Failed
		}
		n.Where.Row, n.Where.Line, n.Where.Game, n.Week, n.Rules = r.Int(), r.Int(), r.Int(), r.Int(), score.Rules(r.Enum(math.MaxUint8))
		n.Where.Day, n.Date, n.Average, n.Handicap = r.Date(), r.Date(), r.Optional(), r.Optional()
		games := r.Count()
		n.Games = slices.Grow(n.Games, games)
		for range games {
			n.Games = append(n.Games, NightGame{r.Int(), series.Entry(r.Enum(math.MaxUint8)), r.Optional(), r.Optional()})
		}
		nights = append(nights, n)
	}
	if r.Failed {
		return nil, errGarbled
	}
	return nights, nil
}
