//go:build !js

package e2e

import (
	"context"
	"errors"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/pinfall/app/cli"
	"example.com/pinfall/web"
	"example.com/pinfall/web/internal/build"
)

var loadApp = sync.OnceValues(func() (web.App, error) { return cli.WebApp(os.DirFS("../..")) })

var loadBundle = sync.OnceValues(func() (*web.Bundle, error) {
	app, err := loadApp()
	if err != nil {
		return nil, err
	}
	bundle, err := web.Load(context.Background(), os.DirFS("../.."), app, os.Stderr)
	// The size of the later versions that tests make does not matter, and they make dozens.
	return bundle, errors.Join(err, os.Setenv("PINFALL_QUICK", "1"))
})

// lightlyCompressed is true if the app under test is not of a release's size.
var lightlyCompressed = build.Quick()

// Bundle returns the app under test, which is built once for a run.
func Bundle(tb testing.TB) *web.Bundle {
	tb.Helper()
	needBrowser(tb)
	bundle, err := loadBundle()
	if err != nil {
		tb.Fatal(err)
	}
	return bundle
}

// Site is a server on a loopback port. It stops when the test ends.
type Site struct {
	URL string // of the app, ending in a slash

	tb     testing.TB
	addr   string
	server *http.Server

	mu      sync.Mutex
	handler http.Handler
}

// Serve serves the app at the root of a new Site.
func Serve(tb testing.TB) *Site {
	tb.Helper()
	return ServeHandler(tb, "/", readyUnpacked(tb))
}

// ServeHandler starts a Site on which handler has the app at the path base.
func ServeHandler(tb testing.TB, base string, handler http.Handler) *Site {
	tb.Helper()
	s := &Site{tb: tb, addr: "127.0.0.1:0", handler: handler}
	s.Start()
	s.URL = "http://" + s.addr + base
	tb.Cleanup(s.Stop)
	return s
}

// Start starts a stopped server again, at the same address.
func (s *Site) Start() {
	s.tb.Helper()
	listener, err := new(net.ListenConfig).Listen(s.tb.Context(), "tcp", s.addr)
	if err != nil {
		s.tb.Fatal(err)
	}
	server := &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: time.Minute}
	s.addr, s.server = listener.Addr().String(), server
	go func() { _ = server.Serve(listener) }() // it ends with Stop
}

// Stop closes the port and every connection. This is how to test offline use:
// under the browser's own emulation a service worker still reaches the server.
func (s *Site) Stop() { _ = s.server.Close() }

// Handle replaces what the site serves, with a fault or another version.
func (s *Site) Handle(handler http.Handler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = handler
}

func (s *Site) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handler := s.handler
	s.mu.Unlock()
	handler.ServeHTTP(w, r)
}

// plainHost is a name that the test browser resolves to loopback, but does not
// trust as it does localhost.
const plainHost = "pinfall.test"

// PlainURL is URL by a name that makes the page an insecure context.
func (s *Site) PlainURL() string { return strings.Replace(s.URL, "127.0.0.1", plainHost, 1) }
