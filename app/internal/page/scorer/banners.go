package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/differences"
	"example.com/pinfall/app/internal/page/help"
	"example.com/pinfall/app/internal/page/recap"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// banners holds what the bowler should know but need not answer. None blocks the keypad.
type banners struct {
	app.Compo

	Desk        *desk.Desk
	Revision    desk.Revision
	UpdateReady bool
}

func (b *banners) Render() app.UI {
	return app.Div().Class("banners").Body(
		app.Div().Role("alert").Body(b.storage()...),
		app.Div().Role("status").Body(b.offer()),
	)
}

func (b *banners) storage() []app.UI {
	var notices []app.UI
	if health := b.Desk.Trouble(); health.Err != nil {
		notices = append(notices, ui.NotSaved(health))
	}
	if text := words.StorageNotice(b.Desk.Trouble()); text != "" {
		notices = append(notices, app.Div().Class("notice").Body(
			app.P().Text(text),
			ui.IconButton(ui.IconClose, words.BannerDismiss.String()).OnClick(func(app.Context, app.Event) { b.Desk.Library().DismissNotice() }),
		))
	}
	// It waits its turn: a notice may be about the same record, and a small phone has room for one.
	if n := b.Desk.Trouble().SetAside; n > 0 && b.Desk.Trouble().Notice == "" {
		notices = append(notices, b.dismissible(words.BannerSetAside.Count(n), app.A().Class("button").Href(ui.ToHistory.Href()).Text(words.BannerDetails.String())))
	}
	return notices
}

// offer is the most pressing thing that the bowler could do. The rest wait, as a small phone has room for one.
func (b *banners) offer() app.UI {
	if b.Desk.Trouble().Err != nil {
		return nil
	}
	if library := b.Desk.Library(); library.OpenDiffers() {
		return differences.OnSheet(library, b.Desk.Series().ID)
	}
	offer := b.otherDay()
	if offer == nil && b.UpdateReady && b.betweenGames() {
		offer = b.update()
	}
	if offer == nil && b.betweenGames() {
		offer = help.LanguageOffer(b.Desk.Redraw)
	}
	return offer
}

// otherDay offers a way on from a series that is not today's.
func (b *banners) otherDay() app.UI {
	d := b.Desk
	s := d.Series()
	switch d.Day() {
	case desk.Visiting: // it cannot be closed, as nothing else says where the next ball would go
		back := ui.Button(words.BannerToToday.String()).Class("primary").OnClick(func(app.Context, app.Event) { d.BackToToday() })
		return app.Div().Class("notice").Body(app.P().Text(dateWords(s.Date)), back)
	case desk.Earlier:
		return b.dismissible(dateWords(s.Date), ui.Button(words.NewGame.String()).Class("primary yields-to-tonight").OnClick(recap.NewGame(d)))
	}
	return nil
}

func dateWords(date series.Date) string {
	if date.IsZero() {
		return words.BannerUndated.String()
	}
	return words.BannerOtherDay.With(words.Day(date))
}

func (b *banners) betweenGames() bool {
	game := b.Desk.Game()
	return !game.Begun() || game.Over()
}

func (b *banners) update() app.UI {
	return b.dismissible(words.BannerUpdate.String(), ui.Button(words.MenuUpdate.String()).Class("primary").OnClick(applyUpdate))
}

func applyUpdate(app.Context, app.Event) { device.ApplyUpdate() }

// dismissible draws a notice, or nothing once the bowler has closed one with that text.
func (b *banners) dismissible(text string, action app.UI) app.UI {
	d := b.Desk
	if d.Dismissed(text) {
		return nil
	}
	dismiss := ui.IconButton(ui.IconClose, words.BannerDismiss.String()).OnClick(func(app.Context, app.Event) {
		d.Dismiss(text)
	}, app.EventScope(text))
	return app.Div().Class("notice").Body(app.P().Text(text), action, dismiss)
}
