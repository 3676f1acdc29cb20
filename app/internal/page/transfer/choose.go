package transfer

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/files/reading"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

const (
	pickerID = "file-picker"
	notesID  = "pasted-games"

	notesKey store.Key = "pasted-games"
)

func (p *Page) importCard() app.UI {
	return ui.Card(words.ImportTitle.String(),
		app.P().Text(words.ImportAbout.String()),
		p.button(words.ImportChoose.String(), p.pick),
		// No accept filter: iOS would grey out a .pinpal file, whose type it does not know.
		app.Input().ID(pickerID).Type("file").Hidden(true).Aria("label", words.ImportFileLabel.String()).OnChange(p.fileChosen),
		app.Div().Class("field").Body(
			app.Elem("label").Attr("for", notesID).Text(words.ImportPasteLabel.String()),
			app.Textarea().ID(notesID).Rows(3).Placeholder("Ana: X 7/ 9- X -8 8/ -6 X X X81").Spellcheck(false).
				Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr(device.ModelAttribute, device.Model(p.Library.Unsent(notesKey))).
				OnInput(func(ctx app.Context, _ app.Event) {
					ctx.PreventUpdate()
					p.Library.KeepUnsent(notesKey, device.TextOf(notesID))
				}),
		),
		p.button(words.ImportPaste.String(), p.notesPasted),
	)
}

// pick has the reader start while the bowler looks for the file.
func (p *Page) pick() {
	device.OpenPicker(pickerID)
	if p.ready == nil {
		p.ready = device.StartReader()
	}
}

func (p *Page) fileChosen(ctx app.Context, _ app.Event) {
	if file, ok := device.TakeFile(ctx.JSSrc()); ok && p.work == nil {
		p.openFile(file)
	}
}

// openReceived opens the next file, if any, that the system handed to the installed app.
func (p *Page) openReceived() {
	p.ctx.Async(func() {
		if file, ok := device.TakeReceived(); ok {
			p.ctx.Dispatch(func(app.Context) { p.openFile(file) })
		}
	})
}

func (p *Page) openFile(file device.PickedFile) {
	p.open(incoming{name: file.Name}, func() ([]byte, error) {
		if file.Size > reading.MaxSize {
			return nil, words.FilesTooLarge.Err()
		}
		return file.Read()
	})
}

func (p *Page) notesPasted() {
	text := device.TextOf(notesID)
	if strings.TrimSpace(text) == "" {
		device.FocusFirstEnabled(notesID)
		return
	}
	p.Library.KeepUnsent(notesKey, text)
	p.open(incoming{name: words.ImportPasted.String(), typed: true}, func() ([]byte, error) { return []byte(text), nil })
}
