package judge

import (
	"context"
	"errors"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/proc"
)

// Screen is a check.Launcher that uses a warm runtime. Where that cannot tell how a
// new process would fare, it launches one.
func (p *Program) Screen(ctx context.Context, input string, shortLimit time.Duration) (check.Outcome, error) {
	if p.warmIsUseless.Load() {
		return p.Launch(ctx, input, shortLimit)
	}
	// A warm run is quicker and its heap is another, so it counts only if it is far from the limits.
	limits := p.limits
	limits.Time /= 3
	limits.Memory /= 2
	result, err := p.runWarm(ctx, p.numbered(input), shortened(limits, shortLimit))
	if errors.Is(err, proc.ErrNotWarm) {
		p.warmIsUseless.Store(true)
		return p.Launch(ctx, input, shortLimit)
	}
	o := p.outcome(result)
	if err == nil && o.Verdict != check.Accepted && o.Verdict != check.RuntimeError {
		return p.Launch(ctx, input, shortLimit)
	}
	o.Warm = true
	return o, err
}

func (p *Program) runWarm(ctx context.Context, input string, limits proc.Limits) (proc.Result, error) {
	s := <-p.idle
	defer func() { p.idle <- s }()
	if err := s.readyWarm(p); err != nil {
		return proc.Result{}, err
	}
	// A program that costs a runtime for each input is quicker cold.
	const fewStarts, runsPerStart = 8, 3
	s.warmRuns++
	if s.warm.Starts > fewStarts && s.warmRuns < runsPerStart*s.warm.Starts {
		return proc.Result{}, errors.Join(proc.ErrNotWarm, s.warm.Stop())
	}
	return p.withFiles(s.warmDir, input, func() (proc.Result, error) { return s.warm.Run(ctx, input, limits) })
}
