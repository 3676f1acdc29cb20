//go:build !js

package e2e

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestMain(m *testing.M) {
	// A test spends much of its time waiting for a frame, which leaves a core free.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // the flag exists
	m.Run()
	for _, c := range idle.chromes {
		c.remove()
	}
}

// needBrowser skips a test under -short.
func needBrowser(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it needs a browser")
	}
}

// findChrome returns the path of Chromium or Chrome. Unless the whole browser is
// wanted, it prefers the headless shell, which takes a quarter less time.
func findChrome(whole bool) (string, error) {
	if path := os.Getenv("PINFALL_CHROME"); path != "" {
		return exec.LookPath(path)
	}
	if path, err := exec.LookPath("chromium-headless-shell"); err == nil && !whole {
		return path, nil
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New(`these tests need Chromium or Chrome: run "sudo apt-get install chromium" or "brew install --cask google-chrome", or name one in PINFALL_CHROME`)
}

// unusedFeatures would each start a process for a part of the window that no test sees.
var unusedFeatures = []string{
	"Translate", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "WebUIReloadButton",
	"PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "OptimizationHints", "MediaRouter",
}

// quickEngine keeps V8 from optimising code that a test is about to throw away. Benchmarks run without it.
const quickEngine = "--liftoff-only"

// chrome is a profile on disk, and the process that has it open, if any.
type chrome struct {
	profile string
	whole   bool            // the headless shell will not do
	ctx     context.Context // of the blank tab that it starts with; nil when the process is gone
	release func()
}

// newChrome makes a profile, with this Preferences file unless that is empty.
func newChrome(preferences string) (*chrome, error) {
	profile, err := os.MkdirTemp("", "pinfall-profile-")
	if err == nil && preferences != "" {
		dir := filepath.Join(profile, "Default")
		err = errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, "Preferences"), []byte(preferences), 0o600))
	}
	return &chrome{profile: profile}, err
}

// start starts a headless browser that can reach only this machine, with these flags for V8.
func (c *chrome) start(engineFlags string) error {
	path, err := findChrome(c.whole)
	if err != nil {
		return err
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path),
		chromedp.UserDataDir(c.profile),
		chromedp.ModifyCmdFunc(ownProcessGroup),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("js-flags", engineFlags),
		chromedp.Flag("disable-features", strings.Join(unusedFeatures, ",")),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		// Chromium does not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, cancelAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	c.ctx, c.release = ctx, func() { cancel(); cancelAllocator(); c.ctx = nil }
	return chromedp.Do(ctx)
}

// kill ends the browser with no chance to write anything more.
func (c *chrome) kill() {
	if c.ctx == nil {
		return
	}
	if browser := chromedp.FromContext(c.ctx).Browser; browser != nil {
		killProcessGroup(browser.Process())
	}
	c.release()
}

// quit closes the browser as its user would.
func (c *chrome) quit() {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	_ = chromedp.Cancel(ctx) // release ends a browser that would not close
	c.release()
}

// remove kills the browser and deletes its profile, in which a dying process may write one more file.
func (c *chrome) remove() {
	c.kill()
	poll(5*time.Second, func() bool { return os.RemoveAll(c.profile) == nil })
}

// idle holds the shared browsers that no test is using. Each serves one phone at
// a time, since a new window would take the focus from another test's.
var idle struct {
	sync.Mutex
	chromes []*chrome
}

// borrowChrome returns a running browser for returnChrome to take back.
func borrowChrome() (*chrome, error) {
	idle.Lock()
	if last := len(idle.chromes) - 1; last >= 0 {
		defer idle.Unlock()
		c := idle.chromes[last]
		idle.chromes = idle.chromes[:last]
		return c, nil
	}
	idle.Unlock()
	c, err := newChrome("")
	if err == nil {
		err = c.start(quickEngine)
	}
	if err != nil {
		c.remove()
	}
	return c, err
}

func returnChrome(c *chrome) {
	idle.Lock()
	defer idle.Unlock()
	idle.chromes = append(idle.chromes, c)
}

// patience is how long any one step may take. It is far more than a step needs,
// so that a busy machine fails no test.
const patience = 90 * time.Second

// poll reports whether done came true within the limit. It asks ever less often,
// to leave the processor to the work that it waits for.
func poll(limit time.Duration, done func() bool) bool {
	pause := 10 * time.Millisecond
	for deadline := time.Now().Add(limit); !done(); pause = min(pause*3/2, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}
