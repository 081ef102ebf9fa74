package trial

import (
	"context"
	"errors"
	"io"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// withToy runs steps on a function that stands in for a program of a toy puzzle.
func withToy(t *testing.T, launch func(program.Launch) (program.Outcome, error), steps func(b *Bench, try func(text string, limit time.Duration) Trial)) error {
	toy := toys.New("markers", toys.Markers, "1 3\nS.D\n")
	p := &program.Program{Launch: func(_ context.Context, l program.Launch) (program.Outcome, error) { return launch(l) }}
	_, err := OnBench(t.Context(), p, suite.New(toy), Effort{}, nil, func(b *Bench) struct{} {
		b.Begin(Explaining)
		steps(b, func(text string, limit time.Duration) Trial { return b.Try(toy.MustRead(text), limit) })
		return struct{}{}
	})
	return err
}

func wrong(program.Launch) (program.Outcome, error) {
	return program.Outcome{Verdict: program.Accepted, Output: "-7"}, nil
}

func TestAKnownInputIsLaunchedAgainOnlyToConfirmIt(t *testing.T) {
	_ = withToy(t, wrong, func(b *Bench, try func(string, time.Duration) Trial) {
		first := try("1 2\nSD\n", FullLimit)
		if again := try("1 2\nSD\n", time.Second); !again.Wrong() || b.Record().Launches != 1 {
			t.Errorf("%s after %d launches", again.Verdict, b.Record().Launches)
		}
		if again := b.Confirm(first); !again.Wrong() || b.Record().Launches != 2 {
			t.Errorf("%s after %d launches", again.Verdict, b.Record().Launches)
		}
	})
}

func TestATimeoutUnderAShortLimitProvesNothing(t *testing.T) {
	slow := func(l program.Launch) (program.Outcome, error) {
		if l.Limit != FullLimit {
			return program.Outcome{Verdict: program.TimeLimit}, nil
		}
		return wrong(l)
	}
	_ = withToy(t, slow, func(b *Bench, try func(string, time.Duration) Trial) {
		if cut := try("1 2\nSD\n", time.Second); !cut.Verdict.Runaway() || len(b.History()) != 0 {
			t.Errorf("%s, with %d trials in the history", cut.Verdict, len(b.History()))
		}
		if full := try("1 2\nSD\n", FullLimit); !full.Wrong() {
			t.Error(full.Verdict)
		}
	})
}

func TestWithoutWorkOnlyKnownInputsAreAnswered(t *testing.T) {
	_ = withToy(t, wrong, func(b *Bench, try func(string, time.Duration) Trial) {
		b.SetWork(LaunchWork)
		try("1 2\nSD\n", FullLimit)
		if !try("1 2\nDS\n", FullLimit).Skipped() || !try("1 2\nSD\n", FullLimit).Wrong() || b.Denied() != 1 {
			t.Errorf("%d launches, %d denied", b.Record().Launches, b.Denied())
		}
	})
}

func TestAfterAnErrorNothingIsLaunched(t *testing.T) {
	launches := 0
	broken := func(program.Launch) (program.Outcome, error) {
		launches++
		return program.Outcome{Verdict: program.RuntimeError}, io.ErrClosedPipe
	}
	err := withToy(t, broken, func(b *Bench, try func(string, time.Duration) Trial) {
		if !try("1 2\nSD\n", FullLimit).Skipped() || !try("1 2\nDS\n", FullLimit).Skipped() || b.Search(Listed(b.Samples())).Runs != 0 {
			t.Error("the error was held against the program")
		}
	})
	if !errors.Is(err, io.ErrClosedPipe) || launches != 1 {
		t.Errorf("%v after %d launches", err, launches)
	}
}
