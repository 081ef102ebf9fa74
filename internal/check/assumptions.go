package check

import (
	"context"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/suite"
)

// assumingLeast looks for a failure that takes less for granted than the one that was found first.
// The less it does, the likelier it is legal.
func assumingLeast(a attempt) attempt {
	// Drawing an input is cheap and launching it is not, so only the better half can be launched.
	const mostFresh, mostTried = 600, 300
	bench, f := a.bench, a.bench.Puzzle.Form
	assumed := len(f.Assumptions(a.Failure.Input))
	if assumed == 0 || a.hang != nil || a.Failure.Required {
		return a
	}
	byCount := make([][]form.Input, assumed)
	for n := range mostFresh {
		in := bench.Suite.Drawn(bench.Effort.Seed, n)
		if !f.Legal(in) {
			continue
		}
		if count := len(f.Assumptions(in)); count < assumed {
			byCount[count] = append(byCount[count], in)
		}
	}
	inputs := slices.Concat(byCount...)
	bench.BePatient()
	more := bench.Search(func(ctx context.Context, n int) (*suite.Case, error) {
		if n >= min(len(inputs), mostTried) {
			return nil, nil
		}
		return suite.NewCase(ctx, bench.Puzzle, "fresh", inputs[n])
	})
	if more.Failure != nil && !more.Failure.Verdict.Runaway() {
		bench.Forget(a.Failure.Case)
		a.Failure = more.Failure
		a.Runs += more.Runs
		a.Passed += more.Passed
	}
	return a
}
