// Package archive reads any file of games that a bowler may bring, telling its
// kind from its content. Each format, and each stage of reading, is a package
// below this one.
//
// It is not for import: its API may change in any release.
package archive

import (
	"time"

	"example.com/pinfall/score/archive/backup"
	"example.com/pinfall/score/archive/dates"
	"example.com/pinfall/score/archive/found"
)

// Options are what a file cannot say for itself.
type Options struct {
	// Order is used for dates such as 3/4/2026 when the file does not settle it.
	Order dates.Order
	// Zone turns a PinPal backup's instants into days. Nil means UTC.
	Zone     *time.Location
	Progress found.Progress
}

// File is what a file holds.
type File struct {
	found.Result
}

// Read reads a file of games.
func Read(data []byte, options Options) (File, error) {
	result, err := backup.Read(data, options.Progress)
	return File{Result: result}, err
}
