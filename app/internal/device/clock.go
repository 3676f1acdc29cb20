package device

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/score/series"
)

// FollowTimeZone brings [time.Local] up to date. In a browser Go fixes it at the
// offset of start-up, which a flight or a change of daylight saving outdates.
func FollowTimeZone() {
	if app.IsServer {
		return
	}
	offset := -app.Window().Get("Date").New().Call("getTimezoneOffset").Int() * 60
	if _, inUse := time.Now().Zone(); offset != inUse {
		time.Local = time.FixedZone("Local", offset)
	}
}

// Hidden reports whether the page is out of sight.
func Hidden() bool { return pageDocument().Get("hidden").Truthy() }

// Now returns the day and the instant, in the phone's present time zone.
func Now() series.Start {
	FollowTimeZone()
	t := time.Now()
	return series.Start{Today: series.DateOf(t), Now: t.UnixMilli()}
}
