package cli

import (
	"flag"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"example.com/pinfall/web"
)

func TestCommandLine(t *testing.T) {
	busy, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()

	for _, c := range []struct {
		line   string
		status int
		says   string // on standard output for status 0, else on standard error
	}{
		{"--help", 0, "pinfall export [--base /PATH/] DIR"},
		{"help", 0, "With no command, pinfall runs serve"},
		{"help export", 0, "Usage: pinfall export"},
		{"serve --addr :0 -h", 0, "--tls-cert FILE"},
		{"--version", 0, "pinfall " + web.Release + "\n"},
		{"export --version", 0, "pinfall " + web.Release + "\n"},
		{"bowl", 2, `no command "bowl"`},
		{"--port 80", 2, "no flag --port"},
		{"serve --addr", 2, "--addr needs a value"},
		{"serve site", 2, `unexpected argument "site"`},
		{"serve --tls-key key.pem", 2, "go together"},
		{"serve --tls-cert none.pem --tls-key none.pem", 1, "none.pem"},
		{"--addr " + busy.Addr().String(), 1, "choose another address with --addr"},
		{"export", 2, "name one folder"},
		{"export a b", 2, "name one folder"},
		{"export site --base https://example.com/", 2, "only a path"},
	} {
		var stdout, stderr strings.Builder
		status := Run(t.Context(), Env{Stdout: &stdout, Stderr: &stderr}, strings.Fields(c.line))
		said, other := stdout.String(), stderr.String()
		if c.status != 0 {
			said, other = other, said
		}
		if status != c.status || !strings.Contains(said, c.says) || other != "" {
			t.Errorf("pinfall %s: status %d\nstdout: %s\nstderr: %s\nwant status %d and %q", c.line, status, &stdout, &stderr, c.status, c.says)
		}
	}
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, cmd := range commands {
		var stdout strings.Builder
		status := Run(t.Context(), Env{Stdout: &stdout, Stderr: io.Discard}, []string{cmd.name, "--help"})
		if status != 0 || cmd.summary == "" || !strings.HasPrefix(stdout.String(), "Usage: pinfall "+cmd.name) {
			t.Errorf("%s --help: status %d\n%s", cmd.name, status, &stdout)
		}
	}
}

func TestParseArgs(t *testing.T) {
	for _, c := range []struct {
		line     string
		json     bool
		to       string
		operands []string
	}{
		{"a --json b", true, "", []string{"a", "b"}},
		{"-to csv --json=false -", false, "csv", []string{"-"}},
		{"--to=a=b -/", false, "a=b", []string{"-/"}},
		{"--json -- --to", true, "", []string{"--to"}},
		{"--json --", true, "", []string{"--"}},
	} {
		var flags flag.FlagSet
		json, to := flags.Bool("json", false, ""), flags.String("to", "", "")
		operands, err := parseArgs(&flags, strings.Fields(c.line), func(string) bool { return true })
		if err != nil || *json != c.json || *to != c.to || !slices.Equal(operands, c.operands) {
			t.Errorf("%s: json %v, to %q, operands %q, %v", c.line, *json, *to, operands, err)
		}
	}
}
