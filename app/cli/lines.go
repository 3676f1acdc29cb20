package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

// lines yields each line of r, however long, without its line end. It gives up
// when ctx ends, so that Ctrl-C stops a command that is waiting for input.
func lines(ctx context.Context, r io.Reader) iter.Seq2[string, error] {
	type read struct {
		line string
		err  error
	}
	return func(yield func(string, error) bool) {
		input, reads := bufio.NewReader(r), make(chan read, 1)
		for {
			go func() {
				line, err := input.ReadString('\n')
				reads <- read{line, err}
			}()
			var next read
			select {
			case next = <-reads:
			case <-ctx.Done():
				yield("", errors.New("interrupted"))
				return
			}
			if next.err != nil && !errors.Is(next.err, io.EOF) {
				yield("", fmt.Errorf("reading standard input: %w", next.err))
				return
			}
			if next.line == "" || !yield(strings.TrimRight(next.line, "\r\n"), nil) || next.err != nil {
				return
			}
		}
	}
}
