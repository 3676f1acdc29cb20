package scorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/score/session"
)

// ahead is a rendering made before go-app asked for it.
type ahead struct {
	tree app.UI // nil if there is none
	of   pageState
}

// pageState is all that a rendering of the [Page] depends on.
type pageState struct {
	revision desk.Revision
	shell    device.Shell
	aiming   session.Spot
}

func (s *Page) state() pageState { return pageState{s.Desk.Revision(), s.Shell, s.aiming} }

// tapped ends a tap on a key. go-app draws 8 ms after an event, so there is time to render first.
func (s *Page) tapped(o desk.Outcome) {
	buzzIfRefused(o)
	s.ahead = ahead{s.render(), s.state()}
}

// Render implements [app.Composer].
func (s *Page) Render() app.UI {
	made := s.ahead
	s.ahead = ahead{} // a tree can be mounted only once
	if made.tree != nil && made.of == s.state() {
		return made.tree
	}
	return s.render()
}
