package share

import (
	"cmp"
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/differences"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/league"
	"example.com/pinfall/score/recognise"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

// keeper is the offer to add a link's series to the history.
type keeper struct {
	app.Compo

	Library *store.Library
	Shared  *record.Shared

	ctx     app.Context
	arrival *arrival // nil until the history is read
	plan    recognise.Plan
	canTake bool            // the link's scores could replace those that differ, as a team's total never does its bowlers'
	doubts  []series.Person // who must be asked about
	season  league.Season   // that it is a match of
	// The bowler's answers.
	people map[series.BowlerID]series.BowlerID
	sender string

	busy bool
	undo store.Undo // set once the games are added
	err  error
}

func (k *keeper) OnMount(ctx app.Context) {
	k.ctx, k.people = ctx, map[series.BowlerID]series.BowlerID{}
	k.look(ctx, app.Event{})
}

func (k *keeper) OnUpdate(app.Context) { device.SyncFields() }

func (k *keeper) answers(differences recognise.Resolution) recognise.Options {
	name := series.CleanName(k.sender)
	o := recognise.Options{People: maps.Clone(k.people), Unnamed: cmp.Or(name, words.LinkFriend.String()), Differences: differences, Now: device.Now().Now}
	roster := k.Library.Roster()
	for _, b := range k.Shared.Bowlers {
		if known, ok := roster.Named(name); ok && b.Name == "" && o.People[b.ID] == "" && known.ID != roster.Me {
			o.People[b.ID] = known.ID
		}
	}
	return o
}

func (k *keeper) replan() {
	k.plan = k.arrival.plan(k.answers(recognise.KeepOurs))
	k.canTake = len(k.plan.Differences) > 0 && k.arrival.plan(k.answers(recognise.TakeTheirs)).Changes()
	k.ctx.Defer(func(app.Context) { device.SyncFields() })
}

// run does something to the library, which may block, and then looks at the history afresh. One runs at a time.
func (k *keeper) run(change func() (store.Undo, error)) {
	if k.busy {
		return
	}
	k.busy = true
	k.ctx.Async(func() {
		undo, changeErr := change()
		arrived, err := arrive(k.Library, *k.Shared)
		var season league.Season
		seasons, _ := store.Live[league.Season](k.Library) // arrive has reported any failure
		if i := slices.IndexFunc(seasons, func(s league.Season) bool { return s.ID == arrived.shared.Match.League }); i >= 0 {
			season = seasons[i]
		}
		k.ctx.Dispatch(func(ctx app.Context) {
			if k.arrival != nil {
				ctx.Defer(func(app.Context) { device.Focus(".keeper .button") })
			}
			k.arrival, k.plan, k.undo, k.err, k.busy = &arrived, recognise.Plan{}, undo, cmp.Or(changeErr, err), false
			if err == nil {
				k.season, k.doubts = season, arrived.doubts(arrived.plan(recognise.Options{}).People)
				k.replan()
			}
		})
	})
}

func (k *keeper) look(app.Context, app.Event) { k.run(func() (store.Undo, error) { return "", nil }) }

func (k *keeper) add(app.Context, app.Event) { k.store(recognise.KeepOurs) }

func (k *keeper) takeTheirs(app.Context, app.Event) { k.store(recognise.TakeTheirs) }

func (k *keeper) store(differences recognise.Resolution) {
	answers, earlier := k.answers(differences), k.undo
	k.run(func() (store.Undo, error) {
		device.RememberBowler()
		undo, err := Add(k.Library, *k.Shared, answers)
		return cmp.Or(undo, earlier), err
	})
}

func (k *keeper) takeBack(app.Context, app.Event) {
	if undo := k.undo; undo != "" {
		k.run(func() (store.Undo, error) { return "", k.Library.Undo(undo) })
	}
}

func (k *keeper) Render() app.UI {
	var content []app.UI
	status, onward := "", app.A().Class("button").Href(ui.ToHistory.Href()).Text(words.ShareOpenHistory.String())
	if k.arrival != nil && k.arrival.league != "" {
		onward = app.A().Class("button").Href(ui.ToLeagues.Href() + "/" + string(k.arrival.shared.Match.League)).Text(words.ImportSeeLeague.String())
	}
	switch {
	case k.arrival == nil:
		status = words.LinkLooking.String()
	case k.undo != "":
		status = words.LinkAdded.String()
		if shared := &k.arrival.shared; k.arrival.league != "" {
			status = words.LeagueJoined.With(words.Day(shared.Date), words.Digits(shared.Match.Week))
		}
		content = []app.UI{app.Div().Class("fields").Body(onward, ui.Button(words.UndoLabel.String()).OnClick(k.takeBack))}
	case k.plan.Changes():
		status, content = k.offer(), k.form()
	case k.err != nil:
		content = []app.UI{ui.Button(words.LinkRetry.String()).OnClick(k.look)}
	default:
		status, content = words.LinkHere.String(), []app.UI{onward}
	}
	problem := ""
	if k.err != nil {
		problem = words.LinkFailed.With(words.Cause(k.err))
	}
	return app.Elem("section").Class("keeper card stack").Attr("aria-label", words.LinkKeep.String()).Body(
		app.P().Role("status").Text(status),
		app.Div().Class("stack").Body(content...),
		k.differences(),
		k.unsettled(),
		app.P().Class("keeper-problem").Role("alert").Text(problem),
	)
}

// unsettled shows what the link and this phone disagree on, once its games are added.
func (k *keeper) unsettled() app.UI {
	if k.arrival == nil || k.plan.Changes() {
		return app.Div()
	}
	return app.Div().Body(differences.Of(k.Library, record.Joined{}.And(k.arrival.have.Roster).Key(k.Shared.ID.Key())))
}

// offer says where the link's games will go, unless that is a series of their own.
func (k *keeper) offer() string {
	switch {
	case k.arrival.league != "":
		return words.LinkFillsMatch.With(words.Digits(k.arrival.shared.Match.Week), k.arrival.league)
	case len(k.plan.Updated) == 0:
		return ""
	case k.plan.New == 0:
		return words.LinkHaveNight.String()
	}
	return words.LinkAddsScores.Count(k.plan.New)
}

func (k *keeper) differences() app.UI {
	const mostListed = 12
	all := k.plan.Differences
	if len(all) == 0 {
		return app.Div()
	}
	var items []app.UI
	for i := range all[:min(len(all), mostListed)] {
		items = append(items, app.Elem("li").Attr("dir", "auto").Text(describe(&all[i])))
	}
	return app.Div().Class("keeper-differences stack").Body(
		app.P().Text(words.LinkDiffers.Count(len(all))),
		app.Elem("ul").Class("muted").Body(items...),
		app.If(k.canTake, func() app.UI { return ui.Button(words.LinkTakeTheirs.String()).OnClick(k.takeTheirs) }),
	)
}

func describe(d *recognise.Difference) string {
	g, number, name := d.Night.Games[d.Game], words.Digits(d.Game+1), words.Name(d.Night, d.Ours.Key())
	ours, theirs := words.Digits(g.Tally(d.Ours).Scratch), words.Digits(g.Tally(d.Theirs).Scratch)
	if ours == theirs {
		return words.LinkOtherBalls.With(number, name, ours)
	}
	return words.LinkDifference.With(number, name, ours, theirs)
}
