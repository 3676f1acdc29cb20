//go:build release

package web

import (
	"context"
	"embed"
	"io"
	"io/fs"
)

// dist is written by mkdist, which "make build" runs.
//
//go:embed dist
var dist embed.FS

func loadProgram(context.Context, fs.FS, io.Writer) (*Program, error) {
	dir, err := fs.Sub(dist, "dist")
	if err != nil {
		return nil, err
	}
	return readProgram(dir)
}
