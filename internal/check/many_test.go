package check

import (
	"os"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// Options.Progress is called from each goroutine of a check, so it can plant a panic in any phase.
func TestAPanicCostsOneProgramAndLeavesNothing(t *testing.T) {
	OnlyLong(t)
	wrong := program.Subject{Path: Root("examples", "shark", "wrong", "main.go")}
	NeedToolchain(t, wrong.Path, toolchain.Named("Go"))
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	tasks := []Task{{Subject: wrong, Suite: suiteOf("shark")}, {Subject: wrong, Suite: suiteOf("shark")}}

	for _, phase := range []trial.Phase{trial.Compiling, trial.Searching, trial.Shrinking} {
		var results []*Result
		var failures []error
		options := Options{Effort: usual()}
		options.Progress = func(at trial.Progress) {
			if at.Phase == phase && len(results) == 0 {
				panic("planted")
			}
		}
		All(t.Context(), tasks, options, func(_ int, r *Result, err error) {
			results, failures = append(results, r), append(failures, err)
		})
		if failures[0] == nil || !strings.Contains(failures[0].Error(), "planted, at check/many_test.go") {
			t.Errorf("phase %d: %v", phase, failures[0])
		}
		if failures[1] != nil || results[1].Verdict != program.WrongAnswer || len(Must(os.ReadDir(temporary))) > 0 {
			t.Errorf("phase %d: the next program got %v, and %v is left", phase, failures[1], Must(os.ReadDir(temporary)))
		}
	}
}
