//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

func wantInstallable(t *testing.T, p *Page) {
	t.Helper()
	for _, fault := range Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}
	for _, fault := range Call(p, page.GetAppManifest, page.GetAppManifestParams{}).Errors {
		t.Errorf("manifest: %s", fault.Message)
	}
}

func TestPlainHTTP(t *testing.T) {
	t.Parallel()
	site := Serve(t)
	p := site.Open(Worker, At(site.PlainURL()))
	p.WaitFor("!isSecureContext")
	bowlOpening(p)
	p.Reload()
	wantOpening(p)
	p.Tap("Menu")
	p.WaitText("plain HTTP")
}

func TestMenuShowsVersionAndOfflineState(t *testing.T) {
	t.Parallel()
	gate := make(chan struct{})
	held, _ := onFile(Bundle(t), "/maskable-*", heldUntil(gate))
	p := ServeHandler(t, "/", held).Open(Worker)
	p.Tap("Menu")
	p.WaitText("Version " + Bundle(t).Version)
	p.WaitText("Not ready for offline use")
	close(gate)
	p.WaitText("Ready for offline use")
}

func TestInstallAction(t *testing.T) {
	t.Parallel()
	// A headless browser makes the offer, but has no dialog to accept it in.
	p := Open(t, Worker, WholeBrowser, BeforeLoad(`addEventListener("beforeinstallprompt", offer => Object.defineProperties(offer, {
		prompt: {value() { window.prompted = true }},
		userChoice: {value: Promise.resolve({outcome: "accepted"})},
	}))`))
	wantInstallable(t, p)
	p.Tap("Menu", "Install")
	p.WaitFor("window.prompted")
	p.Run(`location.hash = "#/install"`)
	p.WaitText("Pinfall is installed")
}

func TestInstallStepsOnIOS(t *testing.T) {
	t.Parallel()
	p := Open(t, Worker, UserAgent("Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"),
		BeforeLoad(`addEventListener("beforeinstallprompt", offer => offer.stopImmediatePropagation())`)) // Safari makes none
	p.Tap("Menu")
	p.Link("Install").Tap()
	p.WaitText("Add to Home Screen")
}
