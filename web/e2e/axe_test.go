//go:build axe && !js

package e2e

import (
	"os"
	"testing"
)

const axeViolations = `axe.run({rules: {"target-size": {enabled: true}}}).then(found => found.violations
	.flatMap(rule => rule.nodes.map(node => rule.id + ": " + node.target + ": " + node.failureSummary)).join("\n"))`

func TestAxeFindsNoViolation(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("PINFALL_AXE"))
	if err != nil {
		t.Fatalf("run this with \"make test-axe\", which fetches axe-core: %v", err)
	}
	p := Open(t, BeforeLoad(string(axe)))
	tour(p, func(name string) {
		for _, scheme := range []string{"dark", "light"} {
			p.SetScheme(scheme)
			p.Shot(name + "-" + scheme)
			if found := Eval[string](p, axeViolations); found != "" {
				t.Errorf("%s, %s:\n%s", name, scheme, found)
			}
		}
	})
}
