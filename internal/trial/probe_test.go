package trial

import (
	"context"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestProbingSoonGivesUpOnlyOnAProgramThatRunsAway(t *testing.T) {
	puzzles := catalog.All()
	for _, verdict := range []program.Verdict{program.TimeLimit, program.MemoryLimit, program.RuntimeError} {
		failing := &program.Program{Launch: func(context.Context, program.Launch) (program.Outcome, error) {
			return program.Outcome{Verdict: verdict}, nil
		}}
		launches := Must(OnBench(t.Context(), failing, suite.New(puzzles[0]), Effort{}, nil, func(b *Bench) int {
			prober := b.NewProber()
			for _, p := range puzzles {
				if prober.Solves(p, p.Form.Format) {
					t.Errorf("%s solves %s", verdict, p.Name)
				}
			}
			return b.Record().Launches
		}))
		const few = 3
		if verdict.Runaway() && launches > few || !verdict.Runaway() && launches < len(puzzles) {
			t.Errorf("%s: %d launches for %d puzzles", verdict, launches, len(puzzles))
		}
	}
}
