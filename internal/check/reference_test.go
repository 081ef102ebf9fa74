package check

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// referring returns a suite whose answers come from a reference, and from no rules.
func referring(reference puzzle.Reference) *Suite {
	return NewSuite(puzzle.New(puzzle.Puzzle{Form: form.MustParse(toys.Markers), Reference: reference}))
}

func countWalls(input string) string { return strconv.Itoa(strings.Count(input, "X")) }

func launching(program func(input string) string) Launcher {
	return func(_ context.Context, input string, _ time.Duration) (Outcome, error) {
		return prints(program(input)), nil
	}
}

func TestRefusedInputsAreNeverLaunched(t *testing.T) {
	suite := referring(func(_ context.Context, input string) (string, error) {
		if !strings.Contains(input, "*") {
			return "", puzzle.ErrRefused
		}
		return countWalls(input) + "\n", nil
	})
	r := Must(Run(t.Context(), suite, launching(func(input string) string {
		if !strings.Contains(input, "*") {
			t.Errorf("launched %q", input)
		}
		return strconv.Itoa(min(strings.Count(input, "X"), 2))
	}), Options{Jobs: 2}))
	if r.Verdict != WrongAnswer || r.Case.Answer != "3" || r.Case.Input.Cells() != 6 || r.Refused == 0 {
		t.Errorf("%s after %d refusals, on\n%s", r.Verdict, r.Refused, r.Case.Text)
	}
}

func TestRefusingEverythingIsNoPass(t *testing.T) {
	suite := referring(func(context.Context, string) (string, error) { return "", puzzle.ErrRefused })
	if _, err := Run(t.Context(), suite, launching(countWalls), Options{}); !errors.Is(err, puzzle.ErrRefused) {
		t.Errorf("got %v", err)
	}
}

func TestFailingOrCancelledReferenceSpoilsNoLaterCheck(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	suite := referring(func(ctx context.Context, input string) (string, error) {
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
		if _, err := Run(ctx, suite, launching(countWalls), Options{}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	undisturbed := referring(func(_ context.Context, input string) (string, error) { return countWalls(input), nil })
	r := Must(Run(t.Context(), suite, launching(countWalls), Options{}))
	if r.Verdict != Accepted || r.Runs != len(Must(undisturbed.All(t.Context()))) {
		t.Errorf("%s after %d runs", r.Verdict, r.Runs)
	}
}
