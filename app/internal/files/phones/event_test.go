package phones

import (
	"reflect"
	"testing"
	"testing/synctest"

	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/score/event"
	"example.com/pinfall/score/record"
	"example.com/pinfall/score/series"
)

func TestSideActionTakenOnAnotherPhoneComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		director, assistant := newPhone(t, "Sue"), newPhone(t, "Max")
		e := event.New(series.Start{Today: firstNight})
		for _, name := range []string{"Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal"} {
			e = must(e.Enter(event.Entrant{Name: name, Buys: event.Buys{Brackets: 1}}))
		}
		director.apply(record.Create(e))
		send := func(from, to *phone) event.Event {
			to.receive(message{file: string(must(stored.File(from.Library, record.KeyOf(e), nil)))})
			return must(store.Live[event.Event](to.Library))[0]
		}
		before := send(director, assistant)
		ann := before.Named("Ann")
		ann.Buys.Pots = true
		after := before.With(ann).Drawn(func(int) int { return 0 })
		after.Side.PotFee = 300
		assistant.apply(record.Update(before, after))

		back := send(assistant, director)
		director.wantDifferences()
		if !back.Named("Ann").Buys.Pots || len(back.Side.Draw) != 1 || back.Side.BracketFee != 500 || !reflect.DeepEqual(back.Side, after.Side) {
			t.Errorf("Ann has %+v, in %+v", back.Named("Ann").Buys, back.Side)
		}
	})
}
