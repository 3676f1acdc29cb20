package transfer

import (
	"cmp"
	"slices"
	"sort"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/files/backup"
	"example.com/pinfall/app/internal/files/export"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
	"example.com/pinfall/score/series"
)

// format is a kind of file that the page writes.
type format struct {
	stem, extension, mimeType string
	write                     func(series.Collection, series.Progress) ([]byte, error)
}

var (
	backupFormat = &format{"pinfall-backup", ".json", "application/json", backup.Write}
	csvFormat    = &format{"pinfall-games", ".csv", "text/csv", func(c series.Collection, progress series.Progress) ([]byte, error) {
		return export.CSV(c.Series, progress), nil
	}}
)

// saved is a file that went out, or failed to.
type saved struct {
	format  *format
	name    string
	data    []byte
	games   int
	partial bool // storage could not be read, so it holds only what was open
	how     device.Saved
	err     error
}

func (p *Page) backupCard() app.UI {
	// The count comes late, so its line is held open lest the button move under a finger.
	pending := "\u00a0"
	if p.unbackedUp.Set {
		pending = words.Number(p.unbackedUp.N)
	}
	return app.Elem("section").Class("card board stack").Body(
		app.Elem("h2").Class("sr-only").Text(words.BackupHeading.String()),
		app.Div().Body(
			app.P().Class("eyebrow").Text(words.BackupPending.String()),
			app.P().Class("leading reminder").Text(pending),
		),
		app.P().Class("muted").Text(words.BackupWhy.String()),
		p.button(words.BackupSave.String(), func() { p.save(backupFormat) }).Class("primary"),
		p.savedStatus(backupFormat),
	)
}

func (p *Page) exportCard() app.UI {
	return ui.Card(words.BackupExport.String(),
		app.P().Class("muted").Text(words.BackupExportWhy.String()),
		p.button(words.BackupExportCSV.String(), func() { p.save(csvFormat) }),
		p.savedStatus(csvFormat),
	)
}

func (p *Page) save(f *format) {
	p.saved = saved{format: f}
	p.start(words.BackupGathering.String(), func(progress series.Progress) func() {
		file := write(p.Library, f, progress)
		return func() {
			if file.err != nil {
				p.saved = file
			} else {
				p.offer(file)
			}
		}
	})
}

// offer leaves the page usable, as a share sheet may never say how it ended.
func (p *Page) offer(file saved) {
	p.ctx.Async(func() {
		file.how = device.SaveFile(file.name, file.format.mimeType, file.data)
		p.ctx.Dispatch(func(app.Context) { p.noteSaved(file) })
	})
}

func write(library *store.Library, f *format, progress series.Progress) saved {
	file := saved{format: f, name: f.stem + "-" + device.Now().Today.String() + f.extension}
	c, err := library.Everything(progress.Stage(0, 2))
	file.partial = err != nil
	c = store.WithoutBlanks(c)
	sort.Slice(c.Series, func(i, j int) bool {
		a, b := &c.Series[i], &c.Series[j]
		return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.Created, b.Created), cmp.Compare(a.ID, b.ID)) < 0
	})
	listed := series.Collection{Series: slices.DeleteFunc(slices.Clone(c.Series), func(s series.Series) bool { return s.Deleted != 0 })}
	if f == csvFormat {
		c = listed
	}
	if len(c.Series)+len(c.Documents) == 0 {
		file.err = cmp.Or(err, words.BackupNoGames.Err())
		return file
	}
	file.games = listed.Games()
	file.data, file.err = f.write(c, progress.Stage(1, 2))
	return file
}

func (p *Page) noteSaved(file saved) {
	p.saved = file
	if file.format == backupFormat && file.how.Done() && !file.partial {
		p.unbackedUp = series.Some(0)
		p.ctx.Async(p.Library.NoteBackup)
	}
}

func (p *Page) download() {
	file := p.saved
	device.DownloadFile(file.name, file.format.mimeType, file.data)
	file.how = device.SavedByDownload
	p.noteSaved(file)
}

// savedStatus is always there, so that a screen reader hears it fill.
func (p *Page) savedStatus(f *format) app.UI {
	status, file := app.Div().Role("status"), p.saved
	switch {
	case file.format != f:
		return status
	case p.work != nil:
		return status.Body(p.work.UI())
	case file.err != nil:
		return status.Body(app.Div().Class("notice problem").Body(app.P().Text(words.BackupFailed.With(words.Cause(file.err)))))
	case file.name == "":
		return status
	}
	parts := []app.UI{app.P().Text(file.outcome())}
	if file.partial {
		parts = append(parts, app.P().Text(words.BackupPartial.String()))
	}
	switch {
	case file.how != device.SavedByDownload && device.CanDownload():
		parts = append(parts, p.button(words.BackupDownload.String(), p.download))
	case !file.how.Done(): // the file is ready, so this tap is recent enough for a share sheet
		parts = append(parts, p.button(words.BackupShare.String(), func() { p.offer(p.saved) }))
	}
	return status.Body(app.Div().Class("notice", ui.When(file.partial, "problem"), ui.When(!file.partial && file.how.Done(), "done")).Body(parts...))
}

func (file saved) outcome() string {
	switch file.how {
	case device.SavedByShare:
		return words.BackupShared.Count(file.games, device.SharedName(file.name))
	case device.SavedByDownload:
		return words.BackupDownloaded.Count(file.games, file.name)
	case device.SaveCancelled:
		return words.BackupCancelled.String()
	case device.SaveBusy:
		return words.BackupBusy.String()
	default:
		return words.BackupRefused.String()
	}
}
