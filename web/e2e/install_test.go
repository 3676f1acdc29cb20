package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

func TestInstallable(t *testing.T) {
	p := Open(t)
	p.WaitOffline()
	for _, fault := range Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", fault.ErrorID)
	}
	for _, fault := range Call(p, page.GetAppManifest, page.GetAppManifestParams{}).Errors {
		t.Errorf("manifest: %s", fault.Message)
	}
}
