package judge

import (
	"os"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/check"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// Options.Progress is called from each goroutine of a check, so it can plant a panic in any phase.
func TestAPanicCostsOneProgramAndLeavesNothing(t *testing.T) {
	wrong := Subject{Path: Root("examples", "shark", "wrong", "main.go")}
	needToolchain(t, wrong.Path, false)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	tasks := []Task{{Subject: wrong, Suite: suiteOf("shark")}, {Subject: wrong, Suite: suiteOf("shark")}}

	for _, phase := range []check.Phase{check.Compiling, check.Searching, check.Shrinking} {
		var results []*Result
		var failures []error
		var options Options
		options.Progress = func(at check.Progress) {
			if at.Phase == phase && len(results) == 0 {
				panic("planted")
			}
		}
		CheckAll(t.Context(), tasks, options, func(_ int, r *Result, err error) {
			results, failures = append(results, r), append(failures, err)
		})
		if failures[0] == nil || !strings.Contains(failures[0].Error(), "planted, at judge/many_test.go") {
			t.Errorf("phase %d: %v", phase, failures[0])
		}
		if failures[1] != nil || results[1].Verdict != check.WrongAnswer || len(Must(os.ReadDir(temporary))) > 0 {
			t.Errorf("phase %d: the next program got %v, and %v is left", phase, failures[1], Must(os.ReadDir(temporary)))
		}
	}
}
