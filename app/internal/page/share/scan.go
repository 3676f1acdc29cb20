package share

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"example.com/pinfall/app/internal/device"
	"example.com/pinfall/app/internal/store"
	"example.com/pinfall/app/internal/ui"
	"example.com/pinfall/app/internal/words"
)

const (
	viewfinderID = "scan-video"
	pictureID    = "scan-picture"

	betweenFrames = 100 * time.Millisecond
	// sameCodeWait is how long the last code is passed over, as its phone may still be in view.
	sameCodeWait = 3 * time.Second
)

// Scan reads other phones' codes, one after another, with the camera or from pictures.
type Scan struct {
	app.Compo

	Library *store.Library

	ctx     app.Context
	reader  *device.Reader
	camera  device.Camera
	opening bool // the camera has been asked for
	reading bool // a picture is being read
	round   int  // a search that began in an earlier round is dropped

	payload  string // of the link on screen, if there is one
	lastCode string
	problem  string
}

// OnMount implements [app.Mounter].
func (s *Scan) OnMount(ctx app.Context) {
	s.ctx, s.reader = ctx, device.StartReader()
	s.next(ctx, app.Event{})
}

// OnDismount implements [app.Dismounter].
func (s *Scan) OnDismount() {
	s.round++
	s.reader.Stop()
	s.camera.Close()
}

// next reads the next picture that another app shared, or else looks through the camera.
func (s *Scan) next(app.Context, app.Event) {
	s.payload, s.problem = "", ""
	s.showTop()
	s.ctx.Async(func() {
		file, shared := device.TakeReceived()
		s.dispatch(func() {
			if shared {
				s.readPicture(file)
			} else {
				s.startCamera()
			}
		})
	})
}

// dispatch uses the page's own context, since the element that was tapped may be gone.
func (s *Scan) dispatch(f func()) { s.ctx.Dispatch(func(app.Context) { f() }) }

func (s *Scan) showTop() {
	s.ctx.Defer(func(app.Context) {
		device.ScrollToTop()
		device.Focus("h1")
	})
}

func (s *Scan) startCamera() {
	if s.camera.Live() {
		s.watch()
	}
	if s.camera.Live() || s.opening {
		return
	}
	s.opening, s.problem = true, ""
	s.ctx.Async(func() {
		camera, err := device.OpenCamera()
		if !s.Mounted() { // the bowler left while the browser was asking
			camera.Close()
			return
		}
		s.dispatch(func() {
			s.camera, s.opening = camera, false
			switch {
			case err != nil:
				s.problem = scanProblem(err).String()
			case s.payload == "" && !s.reading:
				s.watch()
			default:
				camera.Pause()
			}
		})
	})
}

// watch reads the camera's frames until one has a link.
func (s *Scan) watch() {
	s.round++
	round, camera, last, began := s.round, s.camera, s.lastCode, time.Now()
	s.ctx.Async(func() {
		for ; s.round == round && camera.Live(); time.Sleep(betweenFrames) {
			frame, ok := camera.Frame(viewfinderID)
			if !ok {
				continue
			}
			text, err := s.reader.Scan(frame)
			if err != nil || text != "" && (text != last || time.Since(began) > sameCodeWait) {
				s.found(round, text, err)
				return
			}
		}
		s.dispatch(func() {}) // offers the camera again, if the system took it away
	})
}

func (s *Scan) pictureChosen(ctx app.Context, _ app.Event) {
	if file, ok := device.TakeFile(ctx.JSSrc()); ok {
		s.readPicture(file)
	}
}

// readPicture tries several sizes, as a photograph of a screen has stripes at some.
func (s *Scan) readPicture(file device.PickedFile) {
	s.round++
	s.reading, s.problem = true, ""
	round := s.round
	s.ctx.Async(func() {
		var text string
		var err error
		for longest := 3000; longest > 600 && text == "" && err == nil; longest = longest * 3 / 4 {
			var pixels device.Pixels
			if pixels, err = file.Pixels(longest); err == nil {
				text, err = s.reader.Scan(pixels)
			}
		}
		s.found(round, text, err)
	})
}

// found shows the link that a search ended with, or says why there is none and goes on looking.
func (s *Scan) found(round int, text string, err error) {
	s.dispatch(func() {
		if round != s.round {
			return
		}
		s.reading, s.lastCode = false, text
		route, problem := routeIn(text)
		switch {
		case errors.Is(err, device.ErrReaderNotLoaded), errors.Is(err, device.ErrReaderStopped):
			s.reader.Stop()
			s.camera.Close()
			s.reader, s.problem = device.StartReader(), words.ScanNoReader.String()
		case err != nil:
			s.lookOn(scanProblem(err).String())
		case text == "":
			s.lookOn(words.ScanNoCode.String())
		case problem != "":
			s.lookOn(problem)
		case payloadOf(route) == "": // a link that has a page of its own
			route.Show(s.ctx)
		default:
			s.payload, s.problem = payloadOf(route), ""
			s.camera.Pause()
			s.showTop()
			device.Vibrate()
		}
	})
}

func (s *Scan) lookOn(problem string) {
	s.problem = problem
	s.watch()
}

func scanProblem(err error) words.Phrase {
	switch {
	case errors.Is(err, device.ErrCameraInsecure):
		return words.ScanInsecure
	case errors.Is(err, device.ErrCameraDenied):
		return words.ScanDenied
	case errors.Is(err, device.ErrNoPicture):
		return words.ScanNoPicture
	}
	return words.ScanNoCamera
}

// Render implements [app.Composer].
func (s *Scan) Render() app.UI {
	if s.payload != "" {
		return app.Div().Body(&Received{Library: s.Library, Payload: s.payload, Scan: s})
	}
	var camera app.UI = app.Elem("video").ID(viewfinderID).Class("viewfinder").
		Attr("playsinline", "playsinline").Attr("aria-label", words.ScanCamera.String())
	status := words.ScanPoint
	if !s.camera.Live() && !s.opening {
		camera, status = ui.Button(words.ScanUseCamera.String()).OnClick(func(app.Context, app.Event) { s.startCamera() }), ""
	}
	if s.reading {
		status = words.ScanReading
	}
	return app.Div().Body(ui.Page{Title: words.ScanTitle.String()}.Body(
		app.Div().Class("scan stack").Body(
			camera,
			app.P().Class("muted").Role("status").Text(status.String()),
			app.P().Class("keeper-problem").Role("alert").Text(s.problem),
			ui.Button(words.ScanChoose.String()).OnClick(func(app.Context, app.Event) { device.OpenPicker(pictureID) }),
			app.Input().ID(pictureID).Type("file").Accept("image/*").Hidden(true).
				Aria("label", words.SharePicture.String()).OnChange(s.pictureChosen),
		),
		&opener{},
	))
}
