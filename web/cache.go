package web

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// keptPrograms bounds the cache, at about 10 MB a program.
const keptPrograms = 12

// Build returns the browser's program for the module in sources. It compiles it
// the first time, saying so on log, and keeps it in the user's cache folder.
func Build(ctx context.Context, sources fs.FS, log io.Writer) (*Program, error) {
	files, err := browserSources(sources)
	if err != nil {
		return nil, fmt.Errorf("reading the app's sources: %w", err)
	}
	dir, cacheErr := cacheDir(files)
	if cacheErr == nil {
		if program, err := readProgram(os.DirFS(dir)); err == nil {
			return program, nil
		}
	}
	fmt.Fprintln(log, "Compiling the app for the browser. This takes about a minute, once.")
	program, err := compile(ctx, files, log)
	if err != nil {
		return nil, err
	}
	if cacheErr == nil {
		cacheErr = program.Save(dir)
		prune(filepath.Dir(dir))
	}
	if cacheErr != nil {
		fmt.Fprintf(log, "The compiled app could not be kept for next time: %v\n", cacheErr)
	}
	return program, nil
}

// cacheDir names a folder after everything that shapes the program.
func cacheDir(files sourceFiles) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, runtime.Version(), Quick(), recipe, buildFlags, httpStandIn)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(files[name]))
	}
	return filepath.Join(cache, "pinfall", fmt.Sprintf("%.12x", hash.Sum(nil))), nil
}

// prune removes all but the newest programs. A failure costs only disk space.
func prune(cache string) {
	entries, _ := os.ReadDir(cache)
	written := make(map[string]time.Time)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			written[entry.Name()] = info.ModTime()
		}
	}
	newestFirst := slices.SortedFunc(maps.Keys(written), func(a, b string) int { return written[b].Compare(written[a]) })
	for _, name := range newestFirst[min(keptPrograms, len(newestFirst)):] {
		_ = os.RemoveAll(filepath.Join(cache, name))
	}
}
