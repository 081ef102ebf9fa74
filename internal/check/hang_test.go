package check

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trial"
)

const (
	fullTime = 5 * time.Second
	forEver  = time.Hour
)

// timed checks a right program that claims to need so long for a board, and counts the launches that use up its full time.
// Without a limit of its own it is never cut off early, which is the plain way.
func timed(t *testing.T, ownLimit time.Duration, needs func(*form.Board) time.Duration) (r *Result, fullWaits int) {
	var waits atomic.Int64
	p := &program.Program{Limits: proc.Limits{Time: ownLimit}}
	p.Launch = func(_ context.Context, launch program.Launch) (program.Outcome, error) {
		in, err := markers.Puzzle.Form.Read(strings.NewReader(launch.Stdin), 1<<20)
		if err != nil { // an experiment has spelt it in another way
			return program.Outcome{Verdict: program.RuntimeError}, nil
		}
		o := prints(markers.Puzzle.Rules.Answer(in))
		o.Time = needs(in[0])
		switch {
		case launch.Limit != trial.FullLimit && o.Time > launch.Limit:
			o = program.Outcome{Verdict: program.TimeLimit, Time: launch.Limit}
		case o.Time > fullTime:
			waits.Add(1)
			o = program.Outcome{Verdict: program.TimeLimit, Time: fullTime}
		}
		return o, nil
	}
	r = Must(check(t.Context(), Task{Suite: markers}, Options{Effort: usual()}, func() (*program.Program, error) { return p, nil }))
	return r, int(waits.Load())
}

func TestAHangIsWaitedForOnceAndIsThePlainWaysCounterexample(t *testing.T) {
	for about, hangs := range map[string]func(*form.Board) bool{
		"always":          func(*form.Board) bool { return true },
		"beside a wall":   func(b *form.Board) bool { return b.Find('X') >= 0 },
		"from three rows": func(b *form.Board) bool { return b.Rows >= 3 },
	} {
		needs := func(b *form.Board) time.Duration {
			if hangs(b) {
				return forEver
			}
			return time.Millisecond
		}
		r, waits := timed(t, fullTime, needs)
		plain, plainWaits := timed(t, 0, needs)
		failure := r.Counterexample
		if waits != 1 || plainWaits < 2 || failure.CutOff() || failure.Time != fullTime || failure.Slow {
			t.Errorf("%s: %d waits against %d, and %+v", about, waits, plainWaits, failure)
		}
		if r.Verdict != program.TimeLimit || failure.Text != plain.Counterexample.Text || r.Search.Runs != plain.Search.Runs {
			t.Errorf("%s: %s on\n%sagainst\n%s", about, r.Verdict, failure.Text, plain.Counterexample.Text)
		}
	}
}

func TestAProgramThatOnlyStallsIsNotAccused(t *testing.T) {
	for about, needs := range map[string]func(*form.Board) time.Duration{
		"on every input": func(*form.Board) time.Duration { return 2 * time.Second },
		"by degrees": func(b *form.Board) time.Duration {
			return min(time.Duration(b.Area())*50*time.Millisecond, 4*time.Second)
		},
		"all at once": func(b *form.Board) time.Duration { return time.Duration(min(b.Rows/3, 1)) * 4 * time.Second },
	} {
		r, _ := timed(t, fullTime, needs)
		if r.Verdict != program.Accepted || r.Search.Runs != len(Must(markers.All(t.Context()))) || len(r.Notes) > 0 {
			t.Errorf("%s: %s after %d runs, %v", about, r.Verdict, r.Search.Runs, r.Notes)
		}
	}
}

func TestASlowProgramIsNotShrunkToWhereItMeetsAShortLimit(t *testing.T) {
	r, waits := timed(t, fullTime, func(b *form.Board) time.Duration { return time.Duration(b.Area()*b.Area()) * time.Microsecond })
	if !r.Counterexample.Slow || waits != 2 || r.Launches > r.Search.Passed+5 {
		t.Errorf("slow: %v, after %d waits and %d launches for %d passes", r.Counterexample.Slow, waits, r.Launches, r.Search.Passed)
	}
}

func TestATimeoutOnASmallInputIsSlownessIfASmallerOneEndsLate(t *testing.T) {
	r, _ := timed(t, 0, func(b *form.Board) time.Duration {
		switch {
		case b.Rows < 3:
			return time.Millisecond
		case b.Cols < 2:
			return 3 * time.Second
		}
		return 6 * time.Second
	})
	if !r.Counterexample.Slow || !r.Counterexample.Input.IsSmall() {
		t.Errorf("%+v", r.Counterexample)
	}
}
