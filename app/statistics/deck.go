package statistics

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/ui"
	"example.com/pinfall/score"
	"example.com/pinfall/score/stats"
)

// deckRows is the pins as seen from the foul line.
var deckRows = [][]int{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}}

const (
	pinPitch  = chartWidth / 4.0
	rowPitch  = 66.0
	pinRadius = 23.0
	// darkest is the shade of the pin left most often. Only a pin never left has shade 0.
	darkest = 4
)

func deckCard(leaves *stats.Leaves) app.UI {
	const title = "Pins left standing"
	var (
		left   [score.RackSize + 1]stats.Rate
		most   = 1
		spoken []string
		parts  []app.UI
	)
	for pin := range score.AllPins.Numbers() {
		left[pin] = leaves.Left(pin)
		most = max(most, left[pin].Made)
		spoken = append(spoken, fmt.Sprintf("pin %d, %s", pin, left[pin]))
	}
	for row, pins := range deckRows {
		for i, pin := range pins {
			x, y := pinPitch*(float64(row+1)/2+float64(i)), rowPitch*float64(row)+pinRadius+1
			parts = append(parts, deckPin(pin, left[pin], (darkest*left[pin].Made+most-1)/most, x, y))
		}
	}
	return ui.Card(title,
		chart(rowPitch*float64(len(deckRows)), title+": "+strings.Join(spoken, "; ")+".", parts...),
		app.P().Class("muted").Text(fmt.Sprintf(
			"How often each pin stood after a first ball, out of %d, strikes included. The stronger the colour, the more often.", left[1].Chances)),
	)
}

func deckPin(pin int, left stats.Rate, shade int, x, y float64) app.UI {
	count := left.String()
	if left.Chances > 999 { // no room, and the caption has it
		count = strconv.Itoa(left.Made) + "×"
	}
	return ui.SVG("g").Class("shade-"+strconv.Itoa(shade)).Body(
		ui.SVG("circle").Attr("cx", number(x)).Attr("cy", number(y)).Attr("r", number(pinRadius)),
		label("on-pin", x, y-5, "pin "+strconv.Itoa(pin)),
		label("on-pin share", x, y+10, left.Percent()),
		label("", x, y+pinRadius+12, count),
	)
}
