package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"example.com/pinfall/score/archive"
	"example.com/pinfall/score/archive/dates"
	"example.com/pinfall/score/archive/found"
)

// fileReader reads the FILE arguments of a command.
type fileReader struct{ order dates.Order }

// filesHelp ends the help of a command that uses a fileReader.
const filesHelp = `
FILE is a Pinfall backup, a spreadsheet saved as CSV, typed notes or a PinPal
backup; "-" is standard input. A game that is in several files counts once.
Skipped rows and warnings go to standard error.

  --dates dmy|mdy  whether 3/4/2026 has its day or its month first, for a file
                   that does not settle it`

// newFileReader adds the flags that reading files needs.
func newFileReader(flags *flag.FlagSet) *fileReader {
	var r fileReader
	flags.Var(&r.order, "dates", "")
	return &r
}

// read returns the games of all the named files. Its series are in the order
// of the files, and call each bowler what its roster does.
func (r *fileReader) read(env Env, names []string) (found.Collection, error) {
	var all found.Collection
	if len(names) == 0 {
		return all, usageError("name at least one file, or - for standard input")
	}
	for _, name := range names {
		file, err := r.readFile(env, name)
		if _, ask := errors.AsType[*dates.OrderError](err); ask {
			return all, fmt.Errorf("%s: %w: add --dates dmy or --dates mdy", name, err)
		} else if err != nil {
			return all, fmt.Errorf("%s: %w", name, err)
		}
		all.Roster, all.Series = file.Roster, append(all.Series, file.Series...)
	}
	return all, nil
}

func (r *fileReader) readFile(env Env, name string) (archive.File, error) {
	source := env.Stdin
	if name != "-" {
		f, err := os.Open(name)
		if err != nil {
			return archive.File{}, errors.Unwrap(err)
		}
		defer f.Close()
		source = f
	}
	data, err := io.ReadAll(source)
	if err != nil {
		return archive.File{}, err
	}
	return archive.Read(data, archive.Options{Order: r.order, Zone: time.Local})
}
