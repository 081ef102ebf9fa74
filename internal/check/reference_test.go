package check

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// referring returns a suite whose answers come from a reference, and from no rules.
func referring(reference puzzle.Reference) *suite.Suite {
	return suite.New(puzzle.New(puzzle.Puzzle{Form: form.MustParse(toys.Markers), Reference: reference}))
}

func countWalls(input string) string { return strconv.Itoa(strings.Count(input, "X")) }

func checkText(ctx context.Context, s *suite.Suite, answer func(input string) string) (*Result, error) {
	launch := func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		return prints(answer(launch.Stdin)), nil
	}
	return Function(ctx, Task{Suite: s}, Options{Effort: usual()}, launch, nil)
}

func TestRefusedInputsAreNeverLaunched(t *testing.T) {
	refusals := 0
	s := referring(func(_ context.Context, input string) (string, error) {
		if !strings.Contains(input, "*") {
			refusals++
			return "", puzzle.ErrRefused
		}
		return countWalls(input) + "\n", nil
	})
	r := Must(checkText(t.Context(), s, func(input string) string {
		if !strings.Contains(input, "*") {
			t.Errorf("launched %q", input)
		}
		return strconv.Itoa(min(strings.Count(input, "X"), 2))
	}))
	if r.Verdict != program.WrongAnswer || r.Counterexample.Answer != "3" || r.Counterexample.Input.Cells() != 6 || refusals == 0 {
		t.Errorf("%s after %d refusals, on\n%s", r.Verdict, refusals, r.Counterexample.Text)
	}
}

// The caller closes the reference next, which must not meet a launch that is under way.
func TestNoReferenceRunsOnceACheckHasReturned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int32
		s := referring(func(ctx context.Context, _ string) (string, error) {
			running.Add(1)
			defer running.Add(-1)
			<-ctx.Done()
			time.Sleep(time.Second) // a process takes a while to end
			return "", ctx.Err()
		})
		defer s.Forget()
		options := Options{Effort: usual()}
		options.Effort.Jobs = 2
		_, err := check(t.Context(), Task{Suite: s}, options, func() (*program.Program, error) {
			synctest.Wait() // until the reference is at work on the first case
			return nil, io.ErrClosedPipe
		})
		if !errors.Is(err, io.ErrClosedPipe) || running.Load() != 0 {
			t.Errorf("got %v, with %d launches under way", err, running.Load())
		}
	})
}

func TestRefusingEverythingIsNoPass(t *testing.T) {
	s := referring(func(context.Context, string) (string, error) { return "", puzzle.ErrRefused })
	if _, err := checkText(t.Context(), s, countWalls); !errors.Is(err, puzzle.ErrRefused) {
		t.Errorf("got %v", err)
	}
}

func TestFailingOrCancelledReferenceSpoilsNoLaterCheck(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	s := referring(func(ctx context.Context, input string) (string, error) {
		calls++
		switch calls {
		case 10:
			return "", io.ErrClosedPipe
		case 20:
			cancel()
		}
		return countWalls(input), ctx.Err()
	})
	for _, want := range []error{io.ErrClosedPipe, context.Canceled} {
		if _, err := checkText(ctx, s, countWalls); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	undisturbed := referring(func(_ context.Context, input string) (string, error) { return countWalls(input), nil })
	r := Must(checkText(t.Context(), s, countWalls))
	if r.Verdict != program.Accepted || r.Search.Runs != len(Must(undisturbed.All(t.Context()))) {
		t.Errorf("%s after %d runs", r.Verdict, r.Search.Runs)
	}
}

func TestAPassNamesTheSizesThatHadNoAnswer(t *testing.T) {
	s := referring(func(_ context.Context, input string) (string, error) {
		if strings.Count(input, "\n") > 1+12 {
			return "", puzzle.ErrRefused
		}
		return countWalls(input), nil
	})
	if r := Must(checkText(t.Context(), s, countWalls)); r.Verdict != program.Accepted || !strings.Contains(r.Gap.En, "more than 12 rows") {
		t.Errorf("%s: %s", r.Verdict, r.Gap.En)
	}
}

func TestAFewInputsCanFailAProgramButNotPassIt(t *testing.T) {
	echo := func(_ context.Context, input string) (string, error) { return input, nil }
	one := suite.New(puzzle.New(puzzle.Puzzle{Form: form.MustParse("a:5..5"), Reference: echo}))
	if r, err := checkText(t.Context(), one, func(string) string { return "5" }); err == nil || !strings.Contains(err.Error(), "only 1 input") {
		t.Errorf("%+v, %v", r, err)
	}
	if r := Must(checkText(t.Context(), one, func(string) string { return "6" })); r.Verdict != program.WrongAnswer {
		t.Error(r.Verdict)
	}
}

func TestTheFailureThatAssumesLeastIsReported(t *testing.T) {
	s := referring(func(_ context.Context, input string) (string, error) { return countWalls(input), nil })
	s.Puzzle.Form.Assumes = func(b *form.Board) []msg.Text {
		if len(b.All('*')) < 3 {
			return []msg.Text{msg.Raw("there may be little water")}
		}
		return nil
	}
	r := Must(checkText(t.Context(), s, func(string) string { return "0" }))
	if found := r.Counterexample.Text; strings.Count(found, "*") != 3 || strings.Count(found, "X") != 1 {
		t.Error(found)
	}
}
