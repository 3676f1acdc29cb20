package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Icon is the outline of a 24 × 24 picture, as SVG path data.
type Icon string

// The icons.
const (
	IconBack     Icon = "M15 5l-7 7 7 7"
	IconForward  Icon = "M9 5l7 7-7 7"
	IconUp       Icon = "M5 15l7-7 7 7"
	IconDown     Icon = "M5 9l7 7 7-7"
	IconClose    Icon = "M6 6l12 12M18 6L6 18"
	IconCheck    Icon = "M5 13l4.5 4.5L19 7"
	IconPlus     Icon = "M12 5v14M5 12h14"
	IconMenu     Icon = "M4 7h16M4 12h16M4 17h16"
	IconUndo     Icon = "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4"
	IconRedo     Icon = "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4"
	IconErase    Icon = "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5"
	IconTrash    Icon = "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13"
	IconPeople   Icon = "M9 4.5a3.3 3.3 0 100 6.6 3.3 3.3 0 000-6.6M2.5 20a6.5 6 0 0113 0M16 5a3.2 3.2 0 010 6M18 14.5c2.2.9 3.5 2.8 3.5 5.5"
	IconShare    Icon = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
	IconDownload Icon = "M12 3v12M8 11l4 4 4-4M5 20h14"
	IconTable    Icon = "M4 5h16v14H4zM4 10h16M10 5v14"
	IconRepeat   Icon = "M4 12a8 8 0 0114-5.3L20 9M20 4v5h-5M20 12a8 8 0 01-14 5.3L4 15M4 20v-5h5"
	IconHelp     Icon = "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.1-1.5 2M12 17v.1"
	IconPins     Icon = "M3 4h.1M9 4h.1M15 4h.1M21 4h.1M6 9.5h.1M12 9.5h.1M18 9.5h.1M9 15h.1M15 15h.1M12 20.5h.1"
	IconKeypad   Icon = "M5 5h.1M12 5h.1M19 5h.1M5 12h.1M12 12h.1M19 12h.1M5 19h.1M12 19h.1M19 19h.1"
	IconOptions  Icon = "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4"
	IconFoul     Icon = "M8 20V4h9M8 12h7"
	IconSplit    Icon = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M12 12a2.2 2.2 0 100-4.4 2.2 2.2 0 000 4.4 2.4 2.4 0 100 4.8 2.4 2.4 0 000-4.8"
	IconClock    Icon = "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2"
	IconChart    Icon = "M4 4v16h16M8 15l4-5 3 3 5-6"
	IconTrophy   Icon = "M7 4h10v5a5 5 0 01-10 0zM7 6H4a3.5 4 0 003.5 5M17 6h3a3.5 4 0 01-3.5 5M12 14v6M8 20h8"
	IconBracket  Icon = "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6"
	IconBall     Icon = "M12 3a9 9 0 100 18 9 9 0 000-18M11 8h.1M15 9h.1M12 12.5h.1"
	IconGlobe    Icon = "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"
	IconTarget   Icon = "M12 3a9 9 0 100 18 9 9 0 000-18M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M12 12h.1"
	IconStop     Icon = "M6 6h12v12H6z"
	IconScan     Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z"
	IconPhone    Icon = "M7 3h10v18H7zM11 18h2"
)

// UI draws the icon in the colour of the text around it. Screen readers skip it.
func (i Icon) UI() app.UI { return app.Raw(i.markup()) }

func (i Icon) markup() string {
	return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`
}

// SVG returns an SVG element. Each needs its namespace, or go-app creates it as HTML.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }
