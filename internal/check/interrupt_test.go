package check

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trial"
)

// interruptedWhen checks a function on escape, and interrupts that at the first progress for which when is true.
func interruptedWhen(t *testing.T, f function, when func(trial.Progress) bool) (*Result, error) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	s := suiteOf("escape")
	options := Options{Effort: usual()}
	options.Effort.Fresh = 100
	options.Progress = func(at trial.Progress) {
		if when(at) {
			interrupt()
		}
	}
	return Function(ctx, Task{Suite: s}, options, func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		in, err := s.Puzzle.Form.Read(strings.NewReader(launch.Stdin), 1<<20)
		if err != nil {
			return program.Outcome{Verdict: program.RuntimeError}, nil
		}
		return f(in, s.Puzzle.Rules.Answer(in)), nil
	}, nil)
}

func losingTies() function {
	return playing(Must(catalog.FindMistake(suiteOf("escape").Puzzle, "runner-wins-ties")).Models[0])
}

func TestAnInterruptionAtAnyLaunchKeepsWhatIsSureAndNoMore(t *testing.T) {
	launchesToFailure := 0
	whole := Must(interruptedWhen(t, losingTies(), func(at trial.Progress) bool {
		if at.Failure == nil {
			launchesToFailure = at.Launches
		}
		return false
	}))
	if whole.Interrupted || launchesToFailure != whole.Search.Runs+1 {
		t.Fatalf("the failure of run %d was told after %d launches", whole.Search.Runs, launchesToFailure)
	}
	for launches := 1; launches < whole.Launches; launches += 1 + launches/8 {
		r, err := interruptedWhen(t, losingTies(), func(at trial.Progress) bool { return at.Launches == launches })
		switch {
		case launches < whole.Search.Runs:
			if !errors.Is(err, context.Canceled) {
				t.Errorf("after %d launches: %+v, %v", launches, r, err)
			}
		case err != nil || !r.Interrupted || r.Verdict != program.WrongAnswer || r.Counterexample.Accepts(r.Counterexample.Output):
			t.Errorf("after %d launches: %+v, %v", launches, r, err)
		case r.Cause != nil && !named(&r.Judgement, "runner-wins-ties"):
			t.Errorf("after %d launches: %s", launches, idsOf(r.Cause))
		}
	}
}

func TestAnInterruptionKeepsTheSmallestFailureSoFar(t *testing.T) {
	var first, smaller *trial.Trial
	r := Must(interruptedWhen(t, wrongIf(wide, prints("-7")), func(at trial.Progress) bool {
		if first == nil {
			first = at.Failure
		} else if smaller == nil && at.Failure.Text != first.Text {
			smaller = at.Failure
		}
		return smaller != nil
	}))
	if failure := r.Counterexample; !r.Interrupted || !failure.CutShort || failure.Text != smaller.Text || failure.First.Text != first.Text {
		t.Errorf("%+v", failure)
	}
}

func TestAnInterruptedPassNeedsTheWholeFixedSuite(t *testing.T) {
	fixed := len(Must(suiteOf("escape").All(t.Context())))
	if r, err := interruptedWhen(t, right, func(at trial.Progress) bool { return at.Launches == fixed-1 }); !errors.Is(err, context.Canceled) {
		t.Errorf("%+v, %v", r, err)
	}
	r := Must(interruptedWhen(t, right, func(at trial.Progress) bool { return at.SuitePassed }))
	if !r.Interrupted || r.Verdict != program.Accepted || r.Search.Runs != fixed {
		t.Errorf("%+v", r)
	}
}
