// Package build compiles the browser's programs, makes them small, and keeps them for next time.
package build

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/pinfall/web/internal/build/shrink"
)

// program is one WebAssembly file.
type program struct {
	name        string
	main        string // its main package's folder
	standIns    string // the folder that has all the stand-ins that it can use
	alsoInlined []string
}

var (
	page   = program{"app.wasm", "app/wasm", "standin", nil}
	reader = program{"reader.wasm", "app/wasm/reader", "standin/net/http", []string{
		"bytes", "encoding/json", "internal/stringslite", "strings", "unicode/...", "example.com/pinfall/...",
	}}
	programs = []program{page, reader}
)

// Inlining is off (-l) because its copies of code, and the tables that trace them, make the download a seventh larger.
var buildFlags = []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}

// inlined are the packages that keep it, as the time goes there. A call is dear in WebAssembly.
var inlined = []string{
	"runtime", "internal/abi", "internal/bytealg", "internal/byteorder", "internal/goarch", "internal/runtime/...",
	"reflect", "syscall/js", "github.com/maxence-charriere/go-app/v10/pkg/app",
	"example.com/pinfall/score", "example.com/pinfall/score/compact",
	"example.com/pinfall/score/stats", "example.com/pinfall/score/stats/digest",
}

// flags returns those for "go build".
func (p program) flags() []string {
	flags := slices.Clone(buildFlags)
	for _, pattern := range slices.Concat(inlined, p.alsoInlined) {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// compile builds p from files, and says in notes if it cannot be made small.
func (p program) compile(ctx context.Context, files sourceFiles, notes *log.Logger) (*Output, error) {
	linked, err := p.link(ctx, files)
	if err != nil {
		return nil, err
	}
	wasm := linked.wasm
	if linked.whyLarge != nil {
		notes.Printf("The download of %s will be about twice as large, because %v.", p.name, linked.whyLarge)
	} else if wasm, err = shrink.Program(wasm); err != nil {
		return nil, fmt.Errorf("shrinking %s: %w", p.name, err)
	}
	return &Output{Programs: map[string]Content{p.name: Compress(Pack(wasm))}, Runtime: linked.runtime}, ctx.Err()
}

// Linked returns the page's program as Go's linker writes it, for tests to compare with.
func Linked(ctx context.Context, sources fs.FS) ([]byte, error) {
	files, err := browserSources(sources)
	if err != nil {
		return nil, err
	}
	linked, err := page.link(ctx, files.importedBy(page.main))
	return linked.wasm, err
}

// linkedProgram is what "go build" made.
type linkedProgram struct {
	wasm     []byte
	runtime  []byte // the JavaScript that runs it
	whyLarge error  // why it has no stand-ins and must not be shrunk, or nil
}

// linking lets one "go build" run at a time, so that the next finds the standard library compiled.
var linking sync.Mutex

// link runs "go build" on files in a temporary folder.
func (p program) link(ctx context.Context, files sourceFiles) (linked linkedProgram, err error) {
	linking.Lock()
	defer linking.Unlock()
	dir, err := os.MkdirTemp("", "pinfall-build-")
	if err != nil {
		return linked, err
	}
	defer os.RemoveAll(dir)
	if err := files.write(dir); err != nil {
		return linked, err
	}
	tools, err := findToolchain(ctx, dir)
	if err != nil {
		return linked, err
	}
	var standInFlags []string
	if linked.whyLarge = tools.prepareForSmallPrograms(); linked.whyLarge == nil {
		if standInFlags, err = p.writeStandIns(dir, tools.Root, files); err != nil {
			return linked, err
		}
	}
	if _, err := tools.run(ctx, slices.Concat([]string{"build", "-o", p.name}, p.flags(), standInFlags, []string{"./" + p.main})...); err != nil {
		return linked, fmt.Errorf("compiling %s, in which some packages are stand-ins (see docs/maintainers/building.md): %w", p.name, err)
	}
	if linked.wasm, err = os.ReadFile(filepath.Join(dir, p.name)); err != nil {
		return linked, err
	}
	linked.runtime, err = os.ReadFile(filepath.Join(tools.Root, "lib", "wasm", runtimeName))
	return linked, err
}
