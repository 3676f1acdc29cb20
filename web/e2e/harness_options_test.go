//go:build !js

package e2e

// Option changes how a page is opened. With none it is a 390 × 844 touch screen
// in the light theme, at the app's first page, ready to take a ball.
type Option func(*settings)

type settings struct {
	width, height int64
	scheme        string
	desktop       bool
	userAgent     string
	address       string
	scripts       []string
	allowed       []string
	noWait        bool
	worker        bool
	madeUp        bool
	ownBrowser    bool
	wholeBrowser  bool
	preferences   string
	slowdown      float64
	engineFlags   string
}

func (s settings) with(options []Option) settings {
	for _, option := range options {
		option(&s)
	}
	return s
}

// Worker lets the service worker install as soon as the app asks. Otherwise that waits for Page.WaitOffline.
func Worker(s *settings) { s.worker = true }

// OwnBrowser gives the phone a browser process and a profile on disk, as every
// benchmark has. It is slower, and is for tests that kill, restart or install.
func OwnBrowser(s *settings) { s.ownBrowser = true }

// WholeBrowser is OwnBrowser with the parts that the headless shell lacks, such as settings and installing.
func WholeBrowser(s *settings) { s.ownBrowser, s.wholeBrowser = true, true }

// Size sets the screen's size in CSS pixels.
func Size(width, height int64) Option {
	return func(s *settings) { s.width, s.height = width, height }
}

// Dark chooses the dark theme.
func Dark(s *settings) { s.scheme = "dark" }

// Desktop gives the page a mouse instead of a touch screen.
func Desktop(s *settings) { s.desktop = true }

// SlowCPU slows the page four times, to the pace of a modest phone.
func SlowCPU(s *settings) { s.slowdown = 4 }

// NoCodeCache stops the browser from keeping compiled WebAssembly for later starts.
// Heavy work sometimes makes it do so, which would favour one side of a comparison.
func NoCodeCache(s *settings) { s.engineFlags = "--wasm-caching-threshold=2000000000" }

// NoWait makes every load return without waiting for the app to be ready.
func NoWait(s *settings) { s.noWait = true }

// BlockSiteData turns on the browser's setting that denies sites all storage.
func BlockSiteData(s *settings) {
	WholeBrowser(s)
	s.preferences = `{"profile":{"default_content_setting_values":{"cookies":2}}}`
}

// At opens an address as Page.Go does, such as "#/history".
func At(address string) Option { return func(s *settings) { s.address = address } }

// UserAgent sets what the browser calls itself.
func UserAgent(name string) Option { return func(s *settings) { s.userAgent = name } }

// BeforeLoad runs script ahead of the page's own, at every load.
func BeforeLoad(script string) Option {
	return func(s *settings) { s.scripts = append(s.scripts, script) }
}

// AllowErrors is Page.AllowErrors from the first load on.
func AllowErrors(parts ...string) Option {
	return func(s *settings) { s.allowed = append(s.allowed, parts...) }
}
