package share

import (
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/files/link"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// LinkRoute comes before the payload in a link's fragment.
const LinkRoute = "/s/"

const (
	pngType   = "image/png"
	textField = "share-text"
	linkField = "share-link"
)

// Page shares the open series or the one in its address, whole or one game of it.
type Page struct {
	app.Compo

	Library *store.Library

	ctx     app.Context
	unwatch func()
	past    series.ID // the one in the address
	loaded  bool
	unread  error // why that one could not be read
	series  series.Series
	shown   series.Series // as its league scores it, for the picture and the text
	begun   []int         // indexes of the games that can be shared
	offer   *offer
	said    string // what came of the last tap
	sending bool
	// showsCode outlasts the choice of another game.
	showsCode bool
}

// offer is the chosen game or series in each of its forms. They are made ahead
// of a tap, as a share sheet opens only straight after one.
type offer struct {
	game     int // or link.AllGames
	excerpt  series.Series
	text     string
	link     string
	linkErr  error
	code     code // made only when it is shown
	png      []byte
	pngErr   error
	preview  string // the picture's address, once it is drawn
	withdraw func()
}

// OnMount implements [app.Mounter].
func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.unwatch = p.Library.Watch(func(e store.Event) {
		if e == store.OpenChanged {
			ctx.Dispatch(func(app.Context) { p.load() })
		}
	})
	p.load()
}

// OnDismount implements [app.Dismounter].
func (p *Page) OnDismount() {
	if p.unwatch != nil {
		p.unwatch()
	}
	p.drop()
}

func (p *Page) load() {
	open, _ := p.Library.Opened()
	p.past, _ = ui.ToShare.SeriesInAddress()
	if p.past == "" && open.Series.Match.League == "" {
		p.show(open.Series, open.Series, open.Position.Game)
		return
	}
	s, current, past := open.Series, open.Position.Game, p.past
	p.ctx.Async(func() {
		var unread error
		if past != "" {
			s, unread = p.Library.Load(past)
			current = -1
		}
		shown := s
		if s.Match.League != "" {
			if table, err := stored.Table(p.Library, s.Match.League); err == nil { // the phone may have the match without its league
				shown = table.Shown(s)
			}
		}
		p.ctx.Dispatch(func(app.Context) {
			p.show(s, shown, current)
			if !errors.Is(unread, store.ErrNotFound) { // one that is gone has nothing to share
				p.unread = unread
			}
		})
	})
}

// OnNav implements [app.Navigator].
func (p *Page) OnNav(app.Context) {
	if id, here := ui.ToShare.SeriesInAddress(); here && id != p.past {
		p.load()
	}
}

// show begins with the game on the sheet while it is being bowled, and else with the series.
func (p *Page) show(s, shown series.Series, current int) {
	p.loaded, p.unread, p.series, p.shown, p.begun = true, nil, s, shown, s.Recap().Games
	switch {
	case len(p.begun) == 0:
		p.drop()
	case len(p.begun) == 1:
		p.choose(p.begun[0])
	case slices.Contains(p.begun, current) && !p.series.Games[current].Over():
		p.choose(current)
	default:
		p.choose(link.AllGames)
	}
}

func (p *Page) drop() {
	if p.offer != nil && p.offer.withdraw != nil {
		p.offer.withdraw()
	}
	p.offer, p.said = nil, ""
}

func (p *Page) choose(game int) {
	p.drop()
	o := &offer{game: game, excerpt: link.Excerpt(p.series, game)}
	sum := summarise(link.Excerpt(p.shown, game))
	payload, err := linkTo(p.Library, o.excerpt)
	address := p.ctx.Page().URL()
	address.User, address.RawQuery, address.Fragment = nil, "", LinkRoute+payload
	o.text, o.link, o.linkErr = sum.text(), address.String(), err
	p.offer = o
	p.makeCode()
	p.ctx.Async(func() {
		device.Yield()
		png, err := sum.picture()
		p.ctx.Dispatch(func(app.Context) {
			if o.png, o.pngErr = png, err; err == nil && p.offer == o {
				o.preview, o.withdraw = device.Address(pngType, png)
			}
		})
	})
}

// linkTo returns the payload for an excerpt of a stored series, once its last ball is saved.
func linkTo(library *store.Library, excerpt series.Series) (string, error) {
	whole, err := library.Record(excerpt.ID.Key())
	if err != nil {
		return "", err
	}
	return link.Encode(whole, excerpt, library.Roster().Joins)
}

// Render implements [app.Composer].
func (p *Page) Render() app.UI {
	page := ui.Page{Title: words.ShareTitle.String(), Back: ui.When(p.past != "", ui.ToPast.HrefFor(p.past))}
	if !p.loaded {
		return page.Body()
	}
	if p.unread != nil {
		return page.Body(app.P().Class("notice problem").Role("alert").Text(words.Capital(words.Cause(p.unread))))
	}
	if p.offer == nil {
		return page.Body(app.Div().Class("empty").Body(
			app.Elem("h2").Text(words.ShareNothing.String()),
			app.P().Text(words.ShareNothingHelp.String()),
			app.A().Class("button primary").Href(ui.ToSheet.Href()).Text(words.ShareScoreGame.String()),
			app.A().Class("button").Href(ui.ToHistory.Href()).Text(words.ShareOpenHistory.String()),
		), &opener{})
	}
	return page.Body(p.choices(), p.pictureCard(), p.linkCard(), p.textCard(), &opener{}, ui.Notice{Text: p.said}.Toast())
}

func (p *Page) choices() app.UI {
	if len(p.begun) == 1 {
		return app.Div()
	}
	chip := func(label string, game int) app.UI {
		return app.Button().Type("button").Class("chip").Aria("pressed", p.offer.game == game).Text(label).
			OnClick(func(app.Context, app.Event) { p.choose(game) }, app.EventScope(game))
	}
	chips := []app.UI{chip(words.ShareWholeSeries.String(), link.AllGames)}
	for _, game := range p.begun {
		chips = append(chips, chip(words.GameNumber.With(words.Digits(game+1)), game))
	}
	return app.Div().Class("share-choices").Role("group").Attr("aria-label", words.ShareWhat.String()).Body(chips...)
}

func (p *Page) pictureCard() app.UI {
	o, title := p.offer, words.SharePicture.String()
	switch {
	case errors.Is(o.pngErr, errTooTall):
		return ui.Card(title, app.P().Text(words.ShareTooTall.String()))
	case o.pngErr != nil:
		return ui.Card(title, app.P().Text(words.ShareNoCanvas.String()))
	}
	return app.Elem("section").Class("card stack").Attr("aria-label", title).Body(
		app.Div().Class("share-preview").TabIndex(0).Role("group").Attr("aria-label", words.SharePreview.String()).Body(app.If(o.preview != "", func() app.UI {
			return app.Img().Src(o.preview).Attr("alt", words.SharePictureAlt.String())
		})),
		actions("primary", words.ShareSendPicture, p.sharePicture, words.ShareSavePicture, p.savePicture, o.preview != ""),
		app.If(hasUnnamed(o.excerpt), func() app.UI {
			return app.P().Class("muted").Body(
				app.Text(words.ShareUnnamed.With(words.You.String())+" "), app.A().Href(ui.ToSetup.Href()).Text(words.ShareAddName.String()),
			)
		}),
	)
}

func hasUnnamed(s series.Series) bool {
	return slices.ContainsFunc(s.Bowlers, func(b series.Bowler) bool { return b.Name == "" })
}

func (p *Page) linkCard() app.UI {
	o, title := p.offer, words.ShareLink.String()
	if o.linkErr != nil {
		return ui.Card(title, app.P().Text(words.ShareTooLong.String()))
	}
	var shown app.UI
	toggle := words.ShareShowCode
	if p.showsCode {
		shown, toggle = o.code.ui(), words.ShareHideCode
	}
	return ui.Card(title,
		ui.Button(toggle.String()).OnClick(p.toggleCode),
		app.Div().Body(shown),
		actions("", words.ShareSendLink, p.shareLink, words.ShareCopyLink, p.copyLink, true),
		app.Div().Class("field").Body(app.Input().ID(linkField).ReadOnly(true).Attr("aria-label", title).Value(o.link)),
		app.P().Class("muted").Text(words.ShareLinkHelp.String()),
	)
}

func (p *Page) toggleCode(ctx app.Context, _ app.Event) {
	p.showsCode = !p.showsCode
	p.makeCode()
	ctx.Defer(func(app.Context) { device.Reveal(".share-code") })
}

func (p *Page) makeCode() {
	if p.showsCode {
		p.offer.code = codeOf(p.offer.link)
	}
}

func (p *Page) textCard() app.UI {
	const mostRows = 8
	title := words.ShareText.String()
	return ui.Card(title,
		app.Div().Class("field").Body(app.Textarea().ID(textField).ReadOnly(true).Attr("aria-label", title).
			Rows(min(mostRows, strings.Count(p.offer.text, "\n")+2)).Attr("value", p.offer.text)),
		actions("", words.ShareSendText, p.shareText, words.ShareCopyText, p.copyText, true),
	)
}

// actions is a button for the share sheet, where there is one, and a button that needs none. The first gets the class.
func actions(class string, shareLabel words.Phrase, share app.EventHandler, label words.Phrase, other app.EventHandler, ready bool) app.UI {
	row, last := app.Div().Class("share-actions fields"), ui.EnabledIf(ready, ui.Button(label.String()).OnClick(other))
	if !device.HasShareSheet() {
		return row.Body(last.Class(class))
	}
	return row.Body(ui.EnabledIf(ready, ui.Button(shareLabel.String()).Class(class).OnClick(share)), last)
}
