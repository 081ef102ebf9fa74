package conformance

import (
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// This is the test that a puzzle's rules are right. Its C++ solution is written by another
// method and shares no code with them, so the two would have to be wrong in the same way.
func TestRulesAgreeWithTheCppSolution(t *testing.T) {
	for _, p := range Thinned(t, catalog.All(), 10) {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			solution := CompileCpp(t, WriteFile(t.TempDir(), "solution.cpp", p.Solution))
			for _, c := range casesOf(t, p, 150) {
				output, code := RunWithInput(c.Text, solution)
				if code != 0 || !puzzle.Accepts(p.Rules, c.Input, c.Answer, output) {
					t.Fatalf("%s: the solution says %.100q and exits with %d; the rules say %.100q of\n%.3000s", c.Name, output, code, c.Answer, c.Text)
				}
			}
		})
	}
}
