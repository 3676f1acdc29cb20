package ui

import (
	"cmp"
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/words"
)

// section is a part of the app that has a tab.
type section struct {
	to    Route
	icon  Icon
	label words.Phrase
	name  words.Phrase // where the label is short for it
}

// sections is the one list of the app's parts, in the order of their tabs.
var sections = []section{
	{to: ToHistory, icon: IconClock, label: words.MenuHistory},
	{to: ToStats, icon: IconChart, label: words.MenuStats},
	{to: ToLeagues, icon: IconTrophy, label: words.MenuLeagues},
	{to: ToEvents, icon: IconBracket, label: words.Events},
	{to: ToDrills, icon: IconTarget, label: words.DrillsTitle},
	{to: ToPeople, icon: IconBall, label: words.MenuPeopleTab, name: words.MenuPeople},
	{to: ToData, icon: IconDownload, label: words.MenuDataTab, name: words.MenuData},
	{to: ToHelp, icon: IconHelp, label: words.MenuHelp},
}

// Tabs has a link to each part of the app, with the one at the given route marked. It is on most screens, so it is mounted in one call.
func Tabs(here Route) app.UI {
	links := make([]string, len(sections))
	for i, s := range sections {
		links[i] = `<a href="` + s.to.Href() + `" aria-label="` + html.EscapeString(cmp.Or(s.name, s.label).String()) + `"` +
			When(s.to == here, ` aria-current="page"`) + `>` + s.icon.markup() + html.EscapeString(s.label.String()) + `</a>`
	}
	return app.Raw(`<nav class="tabs" aria-label="` + html.EscapeString(words.MenuPages.String()) + `">` + strings.Join(links, "") + `</nav>`)
}

// tabs draws [Tabs] on a section's own page, and on one that is only a step inside it.
func (p Page) tabs() app.UI {
	here := CurrentRoute()
	for _, s := range sections {
		if here == s.to && p.Back == "" || strings.HasPrefix(string(here), string(s.to)) && p.Back == s.to.Href() {
			return Tabs(s.to)
		}
	}
	return app.Div()
}
