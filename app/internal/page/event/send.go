package event

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/page/league/stored"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/record"
)

// sendButton offers the tournament as a file. A share sheet that would not open needs a fresh tap with no work before it, so the file is kept.
func (p *page) sendButton() app.UI {
	return p.button(words.LeagueSend.String(), func() {
		e, file := p.event(), p.screen.file
		p.work(func() (err error) {
			if file == nil {
				file, err = stored.File(p.Library, record.KeyOf(e), device.InTurns(func(percent int) {
					p.later(func() { p.notice = ui.Saving(percent) })
				}))
			}
			if err != nil {
				return err
			}
			p.later(func() { p.notice = ui.Notice{} })
			how := device.SaveFile(fileName(e)+".json", "application/json", file)
			p.later(func() { p.notice = ui.Notice{Text: ui.When(how.Done(), words.EventSent.String())} })
			if how == device.SaveRefused || how == device.SaveBusy {
				p.later(func() { p.screen.file = file })
				return words.LeagueNotSent.Err()
			}
			return nil
		})
	})
}
