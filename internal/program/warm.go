package program

import (
	"cmp"
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/proc"
)

// launchWarm runs the program in a runtime that is already up. Where that cannot tell how a
// new process would fare, it starts one.
func (p *Program) launchWarm(ctx context.Context, launch Launch) (Outcome, error) {
	if p.warmIsUseless.Load() {
		return p.launchCold(ctx, launch)
	}
	// A warm launch is quicker and its heap is another, so it counts only if it is far from the limits.
	limits := p.Limits
	limits.Time /= 3
	limits.Memory /= 2
	result, err := p.runWarm(ctx, launch, limits)
	if errors.Is(err, proc.ErrNotWarm) && ctx.Err() == nil { // a start that was cancelled says nothing of the runtime
		p.warmIsUseless.Store(true)
		return p.launchCold(ctx, launch)
	}
	o := p.outcome(result)
	// A new process would only meet a short time limit again, since it has its start to pay for too.
	metShortLimit := o.Verdict == TimeLimit && launch.Limit != 0 && launch.Limit <= limits.Time
	if err == nil && o.Verdict.Runaway() && !metShortLimit {
		return p.launchCold(ctx, launch)
	}
	o.Warm = true
	return o, cmp.Or(err, p.notCalled(o))
}

func (p *Program) runWarm(ctx context.Context, launch Launch, limits proc.Limits) (proc.Result, error) {
	s := p.seats.takeWarm(launch.HashSeed)
	defer p.seats.giveBack(s)
	if err := s.readyWarm(p); err != nil {
		return proc.Result{}, err
	}
	// A program that costs a runtime for each input is quicker cold.
	const fewStarts, runsPerStart = 8, 3
	s.warmRuns++
	if s.warm.Starts > fewStarts && s.warmRuns < runsPerStart*s.warm.Starts {
		return proc.Result{}, errors.Join(proc.ErrNotWarm, s.warm.Stop())
	}
	return withFiles(s.warmDir, launch.File, func() (proc.Result, error) {
		return s.warm.Run(ctx, launch.Stdin, launch.shortened(limits))
	})
}
