package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
)

// A warm launch only screens: the judge starts a new process, so only a cold launch
// is ever reported.

// ErrWarmDiffers ends a check in which a warm and a cold launch have disagreed.
// None of its results can be trusted, so it must be made again without Options.Warm.
var ErrWarmDiffers = errors.New("warm and cold launches differ")

// On more cells than this, a runtime's start is the smaller part of a launch.
const largestWarm = 10_000

// screen launches a case warm, unless it is a sample or decides time and memory.
func (s *session) screen(ctx context.Context, c *Case, shortLimit time.Duration) (trial, error) {
	if s.options.Warm == nil || c.Sample || c.heavy || c.Input.Cells() > largestWarm {
		return s.launch(ctx, c, shortLimit)
	}
	return s.launchBy(ctx, s.options.Warm, c, shortLimit)
}

// cold returns a trial as it is in a new process.
func (s *session) cold(ctx context.Context, t trial) (trial, error) {
	if !t.Warm {
		return t, nil
	}
	again, err := s.launch(ctx, t.Case, 0)
	if err == nil && !t.same(again) {
		return t, ErrWarmDiffers
	}
	return again, err
}

// checkWarmFails makes sure that warm launches see a failure, before they shrink it.
func (s *session) checkWarmFails(ctx context.Context, failure trial) error {
	if s.options.Warm == nil || failure.Verdict.Runaway() || failure.Input.Cells() > largestWarm {
		return nil
	}
	warm, err := s.launchBy(ctx, s.options.Warm, failure.Case, 0)
	if err == nil && warm.Warm && !warm.same(failure) {
		return ErrWarmDiffers
	}
	return err
}

// measureCold launches again the cases that passed warm and are likeliest to take the
// most time or memory: the slowest few, and the longest.
func (s *session) measureCold(ctx context.Context) error {
	const slowest = 3
	warm := slices.DeleteFunc(slices.Clone(s.history), func(t trial) bool { return !t.Warm })
	if len(warm) == 0 {
		return nil
	}
	longest := slices.MaxFunc(warm, func(a, b trial) int { return len(a.Text) - len(b.Text) })
	cases := []*Case{longest.Case}
	slices.SortFunc(warm, func(a, b trial) int { return cmp.Compare(b.Time, a.Time) })
	for _, t := range warm[:min(len(warm), slowest)] {
		cases = append(cases, t.Case)
	}
	trials, err := s.inOrder(ctx, 0, listed(cases), s.launch)
	for _, t := range trials {
		if t.failed() {
			return ErrWarmDiffers
		}
		s.measure(t)
	}
	return err
}
