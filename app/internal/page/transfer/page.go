// Package transfer is the page where games come and go: backup, restore, import
// and export.
package transfer

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// Page offers a backup and an export, and leads a file in through its preview.
type Page struct {
	app.Compo

	Library *store.Library

	work       *work           // what is being done, if anything
	saved      saved           // the last file that went out
	unbackedUp series.Optional // games since the last backup
	incoming   *incoming       // the file on its way in, which then has the page to itself
	ready      *device.Reader  // started for a file that is not yet chosen

	ctx       app.Context // for handlers that are given none
	stopWatch func()
}

// OnMount implements [app.Mounter].
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.stopWatch = p.Library.Watch(func(e store.Event) {
		if e == store.RecordsChanged {
			p.ctx.Dispatch(func(app.Context) {
				if p.incoming != nil {
					p.incoming.stale = true
				}
			})
		}
	})
	p.countUnbackedUp()
	p.syncFields()
	p.openReceived()
}

// OnDismount implements [app.Dismounter].
func (p *Page) OnDismount() {
	p.stopWatch()
	p.incoming.stop()
	p.ready.Stop()
}

func (p *Page) countUnbackedUp() {
	p.ctx.Async(func() {
		games, err := p.Library.GamesSinceBackup()
		p.ctx.Dispatch(func(app.Context) { p.unbackedUp = series.Optional{N: games, Set: err == nil} })
	})
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	var content []app.UI
	if p.incoming != nil {
		content = p.incomingCards()
	} else {
		content = []app.UI{p.backupCard(), p.importCard(), p.exportCard()}
	}
	return ui.Page{Title: words.BackupTitle.String()}.Body(app.Div().Class("transfer stack").Body(content...))
}

// button is a button that rests while work is being done. Its label scopes its
// handler, as go-app would otherwise keep that of the button drawn there before.
func (p *Page) button(label string, tapped func()) app.HTMLButton {
	return ui.Button(label).Aria("disabled", strconv.FormatBool(p.work != nil)).OnClick(func(app.Context, app.Event) {
		if p.work == nil {
			tapped()
		}
	}, app.EventScope(label))
}

// showTop starts a new view at its heading, for the eye and for a screen reader.
func (p *Page) showTop() {
	p.ctx.Defer(func(app.Context) {
		device.SyncFields()
		device.ScrollToTop()
		if !device.Focus(".transfer [tabindex='-1']") && !device.HasFocus(".transfer [tabindex='-1']") {
			device.Focus("h1")
		}
	})
}
