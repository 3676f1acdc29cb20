package desk

import (
	"slices"

	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
	"example.com/pinfall/score/stats/digest"
)

// Title names the game on screen.
func (d *Desk) Title() string {
	return words.GameTitle(d.Game().Rules, d.Position().Game+1, max(len(d.Series().Games), d.Series().Block.Games))
}

// NextGame moves to the following game, and adds it if need be.
func (d *Desk) NextGame() Outcome {
	o := d.finish(d.session.NextGame(), "")
	if !o.Refused {
		headline, _ := words.Status(d.Series(), d.Status())
		d.Say(words.Sentences(d.Title(), headline))
	}
	return o
}

// AddGame goes on to the game after the last that is begun, even if that was left unfinished.
func (d *Desk) AddGame() Outcome {
	for i, g := range d.Series().Games {
		if g.Begun() {
			d.session.ShowGame(i)
		}
	}
	return d.NextGame()
}

// ClearGame puts the game on screen in the bin, and an empty one in its place.
func (d *Desk) ClearGame() Outcome {
	return d.finish(d.session.ClearGame(d.world.Now().Now), words.GameCleared.String())
}

// RemoveGame takes the game on screen out of the series.
func (d *Desk) RemoveGame() Outcome {
	return d.finish(d.session.RemoveGame(d.world.Now().Now), words.GameRemoved.String())
}

// Prepared reports whether the open series has been set up but not begun, so
// that History would not keep it. An action that replaces it must say so.
func (d *Desk) Prepared() bool {
	s := d.Series()
	return !s.Begun() && len(s.Removed) == 0 && !d.isBlank(s)
}

func (d *Desk) isBlank(s series.Series) bool {
	blank := d.blankSeries()
	blank.ID, blank.Date = s.ID, s.Date
	return s.SameContent(blank)
}

// NewSeries starts a blank series.
func (d *Desk) NewSeries() Outcome { return d.Begin(d.blankSeries()) }

// SamePlayers finds the series that repeats the open one or, if nothing is bowled in that, the
// latest in History. That takes a moment, so it goes to done. It is not offered if it is a blank one.
func (d *Desk) SamePlayers(done func(next series.Series, offered bool)) {
	repeat := func(last series.Series) {
		next := last.Again(d.world.Now())
		done(next, !d.isBlank(next))
	}
	if open := d.Series(); open.Begun() {
		repeat(open)
		return
	}
	d.world.Background(func() func() {
		last, found := d.latestSeries()
		return func() {
			switch {
			case d.Series().Begun(): // the bowler did not wait, and has begun the new game
			case found:
				repeat(d.library.Roster().Rename(last))
			default:
				done(series.Series{}, false)
			}
		}
	})
}

// latestSeries leaves storage that fails to its banner.
func (d *Desk) latestSeries() (last series.Series, found bool) {
	history, _ := d.library.Digests()
	latest := slices.IndexFunc(history, digest.Series.Begun)
	if latest < 0 {
		return last, false
	}
	last, err := d.library.Load(history[latest].ID)
	return last, err == nil
}

// Begin moves on to another series.
func (d *Desk) Begin(next series.Series) Outcome {
	done := words.SeriesStarted
	switch {
	case d.Series().Begun():
		done = words.SeriesInHistory
	case d.Prepared():
		done = words.SetUpReplaced
	}
	d.setPrevious("")
	return d.finish(d.session.Begin(next), done.String())
}

// BackToToday reopens the series that one from History took the place of.
func (d *Desk) BackToToday() { d.show(d.previous) }

// show has the library open a series, which then comes back through [Desk.LibraryChanged].
func (d *Desk) show(id series.ID) {
	d.world.Background(func() func() {
		err := d.library.Show(id)
		return func() {
			if err != nil {
				d.setPrevious("")
				d.Refuse(err)
			}
		}
	})
}
