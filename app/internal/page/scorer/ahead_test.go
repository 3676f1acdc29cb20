package scorer

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/desk"
	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
)

func TestARenderingMadeAheadIsUsedOnceAndOnlyWhileItHolds(t *testing.T) {
	d := desk.New(store.InMemory(), desk.World{Now: device.Now, Background: func(func() func()) {}, Kept: func() {}})
	p := &Page{Desk: d}
	p.tapped(d.Press("7"))
	if made := p.ahead.tree; p.Render() != made || p.Render() == made {
		t.Error("it was not used exactly once")
	}
	p.tapped(d.Press("1"))
	d.Press("9")
	if html := app.HTMLString(p.Render()); !strings.Contains(html, `value="9"`) {
		t.Errorf("a ball that came after it is missing from %s", html)
	}
}
