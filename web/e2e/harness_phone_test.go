//go:build !js

package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// phone is one bowler's tabs and what they store: a private context in a shared
// browser, or a whole browser.
type phone struct {
	tb          testing.TB
	chrome      *chrome
	context     cdp.BrowserContextID // empty in a browser of its own
	engineFlags string
	closeTabs   []context.CancelFunc
	front       *Page
}

func newPhone(tb testing.TB, set settings) *phone {
	tb.Helper()
	needBrowser(tb)
	ph := &phone{tb: tb, engineFlags: quickEngine}
	_, timed := tb.(*testing.B)
	if timed {
		ph.engineFlags = set.engineFlags
	}
	var err error
	if timed || set.ownBrowser {
		ph.chrome, err = newChrome(set.preferences)
		ph.chrome.whole = timed || set.wholeBrowser
		tb.Cleanup(ph.chrome.remove)
	} else {
		err = ph.share()
	}
	if err != nil {
		tb.Fatalf("starting the browser: %v", err)
	}
	return ph
}

// share gives the phone a context in a shared browser until the test ends.
func (ph *phone) share() error {
	c, err := borrowChrome()
	if err != nil {
		return err
	}
	made, err := chromedp.CallBrowser(c.ctx, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	ph.chrome, ph.context = c, made.BrowserContextID
	ph.tb.Cleanup(func() {
		ph.quit()
		ctx, cancel := context.WithTimeout(c.ctx, patience)
		defer cancel()
		if _, err := chromedp.CallBrowser(ctx, target.DisposeBrowserContext, target.DisposeBrowserContextParams{BrowserContextID: ph.context}); err != nil {
			c.remove()
		} else {
			returnChrome(c)
		}
	})
	return err
}

// newTab returns a blank tab, and starts the browser if it is not running.
func (ph *phone) newTab() context.Context {
	ph.tb.Helper()
	if ph.chrome.ctx == nil {
		if err := ph.chrome.start(ph.engineFlags); err != nil {
			ph.tb.Fatalf("starting the browser: %v", err)
		}
		return ph.chrome.ctx
	}
	tab, closeTab := chromedp.NewContext(ph.chrome.ctx, chromedp.WithExistingBrowserContext(ph.context))
	ph.closeTabs = append(ph.closeTabs, closeTab)
	if err := chromedp.Do(tab); err != nil {
		ph.tb.Fatalf("opening a tab: %v", err)
	}
	return tab
}

func (ph *phone) kill() {
	ph.tb.Helper()
	if ph.context != "" {
		ph.tb.Fatal("a shared browser cannot be killed: open the page with OwnBrowser")
	}
	ph.chrome.kill()
	ph.closeTabs, ph.front = nil, nil
}

func (ph *phone) quit() {
	if ph.context == "" {
		ph.chrome.quit()
	}
	for _, closeTab := range ph.closeTabs {
		closeTab()
	}
	ph.closeTabs, ph.front = nil, nil
}
