package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"io"
	"math/bits"
	"os"
	"path"
	"strings"

	"github.com/andybalholm/brotli"
)

// Content is a file's bytes in each encoding. Gzip and Brotli are nil for a
// file that compression would not shrink.
type Content struct {
	Plain, Gzip, Brotli []byte
}

// File is one file of a Bundle.
type File struct {
	Name string
	Content
	sum    digest
	hashed bool // the name changes with the content, so it may be cached for good
}

var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

func newFile(name string, content Content) File {
	return File{Name: name, Content: content, sum: sha256.Sum256(content.Plain)}
}

// newHashedFile puts the content's hash in the name, so that the files of two
// versions can never be taken for each other.
func newHashedFile(name string, content Content) File {
	file, ext := newFile(name, content), path.Ext(name)
	file.Name = strings.TrimSuffix(name, ext) + "." + file.sum.short() + ext
	file.hashed = true
	return file
}

type digest [sha256.Size]byte

func (d digest) short() string { return hex.EncodeToString(d[:5]) }

// integrity is the form that content security policies and fetch use.
func (d digest) integrity() string { return "sha256-" + base64.StdEncoding.EncodeToString(d[:]) }

// Quick reports whether PINFALL_QUICK asks for light compression, which takes
// a second where the best takes half a minute.
func Quick() bool { return os.Getenv("PINFALL_QUICK") != "" }

func compress(plain []byte) Content {
	gzipLevel, brotliLevel := gzip.BestCompression, brotli.BestCompression
	if Quick() {
		gzipLevel, brotliLevel = gzip.BestSpeed, 2
	}
	// A window that holds the whole file, within the bounds of the format.
	window := min(max(bits.Len(uint(len(plain))), 10), 24)
	var gz, br bytes.Buffer
	gzipWriter, _ := gzip.NewWriterLevel(&gz, gzipLevel) // both levels are valid
	brotliWriter := brotli.NewWriterOptions(&br, brotli.WriterOptions{Quality: brotliLevel, LGWin: window})
	for _, w := range []io.WriteCloser{gzipWriter, brotliWriter} {
		_, _ = w.Write(plain) // a bytes.Buffer takes everything
		_ = w.Close()
	}
	if gz.Len() >= len(plain) {
		return Content{Plain: plain}
	}
	return Content{Plain: plain, Gzip: gz.Bytes(), Brotli: br.Bytes()}
}
