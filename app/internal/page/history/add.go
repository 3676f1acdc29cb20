package history

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score"
	"example.com/pinfall/score/notation"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

const (
	usualGames = 3
	// suggested is how many recent events, places or bowlers a field offers.
	suggested = 30
	// longestMarks has room for a game with every leave written out.
	longestMarks = 600
)

// AddPage adds a past series from its totals or its marks.
type AddPage struct {
	app.Compo

	Library *store.Library

	actions
	past  pastSeries
	known choices

	badScore string
	message  string
	undo     store.Undo // of the last save
	saved    []string   // its scores, as typed
}

// OnInit implements [app.Initializer].
func (a *AddPage) OnInit() {
	draft := a.Library.Unsent(draftKey)
	a.past = parseDraft(draft)
	if draft == "" {
		a.past.date = device.Now().Today.String()
	}
}

// OnMount implements [app.Mounter].
func (a *AddPage) OnMount(ctx app.Context) {
	a.ctx = ctx
	syncFields(ctx)
	ctx.Async(func() {
		digests, _ := a.Library.Digests() // the form works without suggestions
		known := (&catalog{series: digests}).options()
		ctx.Dispatch(func(ctx app.Context) {
			a.known = known
			if len(digests) > 0 && a.Library.Unsent(draftKey) == "" {
				a.past.rules = digests[0].Games[0].Rules
				syncFields(ctx)
			}
		})
	})
}

// Render implements [app.Composer].
func (a *AddPage) Render() app.UI {
	marks := a.field("marks", words.PastByMarks.String(), "", func(v string) { a.past.marks = v == "true" })
	return ui.Page{Title: words.PastTitle.String(), Back: listRoute}.Body(
		ui.Card(words.PastScores.String(),
			app.Div().Class("history-totals", ui.When(a.past.marks, "marks")).Body(a.scores()...),
			app.P().Class("history-refusal").Role("alert").Text(a.badScore), // here, the phone's keyboard cannot hide it
			app.Div().Class("history-sum").Body(
				ui.EnabledIf(len(a.past.scores) < series.MaxGames, ui.Button(words.PastAnotherGame.String()).OnClick(a.addGame)),
				a.sum(),
			),
			marks.Switch(a.past.marks),
			app.P().Class("muted").Text(ui.When(a.past.marks, words.PastMarksLike.With(sampleMarks(a.past.rules)))),
		),
		ui.Card(words.PastDetails.String(), a.details()),
		app.Div().Class("history-actions").Body(
			ui.Button(words.PastSave.String()).Class("primary").OnClick(a.saveAndLeave),
			ui.Button(words.PastSaveAndAdd.String()).OnClick(a.saveAndStay),
		),
		a.toast(a.notice()),
	)
}

// field keeps the draft whenever it changes.
func (a *AddPage) field(id, label, value string, set func(string)) ui.Field {
	keep := func(value string) {
		set(value)
		a.message = ui.When(a.undo != "", a.message)
		a.Library.KeepUnsent(draftKey, a.past.draft())
	}
	return ui.Field{ID: "past-" + id, Label: label, Value: value, OnInput: keep}
}

func (a *AddPage) scores() []app.UI {
	fields := make([]app.UI, len(a.past.scores))
	for i, text := range a.past.scores {
		field := a.field(strconv.Itoa(i+1), words.GameNumber.With(words.Digits(i+1)), text, func(v string) { a.setScore(i, v) })
		field.MaxLength = longestMarks
		if a.past.marks {
			fields[i] = field.Lines()
		} else {
			fields[i] = field.Number()
		}
	}
	return fields
}

// setScore leaves a refusal standing until the text changes, as leaving the field reports it once more.
func (a *AddPage) setScore(game int, text string) {
	if a.past.scores[game] != text {
		a.past.scores[game], a.badScore = text, ""
	}
}

func (a *AddPage) sum() app.UI {
	pins, games := a.past.sum()
	if games == 0 {
		return nil
	}
	return app.Span().Class("history-outcome").Body(
		ui.Figure(words.PastSeries.String(), words.Digits(pins)).Class("history-total"),
		remark("history-average", words.HistoryAverage.With(words.Digits(series.Average(pins, games)))),
	)
}

// sampleMarks writes a strike, a spare and an open frame in a rule set's notation.
func sampleMarks(rules score.Rules) string {
	g, rack := score.NewGame(rules), rules.RackWorth()
	for _, count := range []int{rack, 7, rack - 7, 7, 0, 0}[:3+rules.BallsPerRack()] {
		g, _ = g.Roll(score.Count(count)) // legal under all of them
	}
	return notation.Format(g)
}

func (a *AddPage) details() app.UI {
	text := func(id string, label words.Phrase, value *string) ui.Field {
		return a.field(id, label.String(), *value, func(v string) { *value = v })
	}
	bowler := text("bowler", words.HistoryBowler, &a.past.bowler)
	bowler.Hint = words.Person(a.Library.Roster().Owner().Name)
	// The lists offer only names that are known, so neither can fail.
	kind := a.field("kind", words.HistoryKind.String(), a.past.kind.String(), func(v string) { _ = a.past.kind.UnmarshalText([]byte(v)) })
	rules := a.field("rules", words.PastRules.String(), a.past.rules.String(), func(v string) { _ = a.past.rules.UnmarshalText([]byte(v)) })
	return app.Div().Class("fields history-details").Body(
		text("date", words.PastDate, &a.past.date).Date(),
		kind.Select(ui.KindOptions()...),
		text("event", words.HistoryEvent, &a.past.event).Text(labels(a.known.events)...),
		text("place", words.HistoryPlace, &a.past.place).Text(labels(a.known.places)...),
		bowler.Text(labels(a.known.bowlers)...),
		rules.Select(ui.RulesOptions()...),
	)
}

func labels(options []ui.Option) []string {
	var texts []string
	for _, o := range options[:min(len(options), suggested)] {
		texts = append(texts, o.Label)
	}
	return texts
}

func (a *AddPage) notice() ui.Notice {
	if a.undo == "" {
		return ui.Notice{Text: a.message}
	}
	return ui.Notice{Text: a.message, Undo: a.undoSave}
}

func (a *AddPage) addGame(ctx app.Context, _ app.Event) {
	a.past.scores = append(a.past.scores, "")
	focusScore(ctx, len(a.past.scores))
}

func focusScore(ctx app.Context, game int) {
	ctx.Defer(func(app.Context) {
		device.SyncFields()
		device.Focus("#past-" + strconv.Itoa(game))
		device.Reveal("#past-" + strconv.Itoa(game))
	})
}

func (a *AddPage) saveAndLeave(app.Context, app.Event) {
	a.save(func(ctx app.Context) { ctx.Navigate(listRoute) })
}

func (a *AddPage) saveAndStay(app.Context, app.Event) {
	a.save(func(ctx app.Context) { focusScore(ctx, 1) })
}

func (a *AddPage) save(then func(app.Context)) {
	s, roster, err := a.past.build(a.Library.Roster(), device.Now())
	bad, isScore := errors.AsType[scoreError](err)
	switch {
	case a.busy > 0:
	case a.undo != "" && a.past.blank(): // it is saved, and nothing is typed since
		then(a.ctx)
	case isScore:
		a.problem, a.badScore = "", bad.Error()
		focusScore(a.ctx, bad.game)
	case err != nil:
		a.problem = words.PastNotSaved.With(words.Cause(err))
	default:
		var undo store.Undo
		done := words.PastSaved.Count(len(s.Games), words.Day(s.Date))
		change := record.Replace(nil, record.Fresh(s)).And(record.UpdateRoster(a.Library.Roster(), roster))
		a.attempt(words.PastNotSaved, func() (err error) {
			undo, err = a.Library.Commit(store.Step{Change: change, Label: done})
			if err == nil {
				a.Library.KeepUnsent(draftKey, "") // here, as the page may be gone by now
			}
			return err
		}, func(ctx app.Context) {
			a.undo, a.message = undo, done
			a.saved, a.past.scores = a.past.scores, make([]string, len(a.past.scores))
			then(ctx)
		})
	}
}

func (a *AddPage) undoSave(app.Context, app.Event) {
	if undo := a.undo; undo != "" {
		a.undo = ""
		a.attempt(words.HistoryNotUndone, func() error { return a.Library.Undo(undo) }, func(ctx app.Context) {
			a.message = words.PastTakenOut.String()
			if a.past.blank() { // to be corrected, rather than typed again
				a.past.scores = a.saved
				a.Library.KeepUnsent(draftKey, a.past.draft())
				syncFields(ctx)
			}
		})
	}
}
