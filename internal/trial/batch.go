package trial

import (
	"context"
	"errors"
	"math"
	"sync"

	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// A starter launches a case, which is the n-th of its search, or skips it.
type starter func(ctx context.Context, n int, c *suite.Case) (Trial, error)

// inOrder launches cases from first on, several at a time, and returns their trials up to the
// earliest failure. A later case that happens to fail sooner does not count, so the result does
// not depend on the number of jobs.
func (b *Bench) inOrder(cases Cases, first int, start starter) []Trial {
	shared := &batch{end: math.MaxInt, running: map[int]context.CancelFunc{}}
	launchNext := func() (more bool) {
		ctx, cancel := context.WithCancel(b.ctx)
		defer cancel()
		i, ok := shared.take(cancel)
		if !ok {
			return false
		}
		var t Trial
		err := panics.Catch(func() (err error) {
			t, err = b.launchNth(ctx, cases, first+i, start)
			return err
		})
		shared.finish(i, t, err)
		return true
	}
	var workers sync.WaitGroup
	for range max(b.Effort.Jobs, 1) {
		workers.Go(func() {
			for launchNext() {
			}
		})
	}
	workers.Wait()
	b.Stop(shared.err)
	return shared.trials[:shared.end]
}

// launchNth returns a trial without a case if there is none.
func (b *Bench) launchNth(ctx context.Context, cases Cases, n int, start starter) (Trial, error) {
	if err := ctx.Err(); err != nil {
		return Trial{}, err
	}
	c, err := cases(ctx, n)
	if errors.Is(err, puzzle.ErrRefused) {
		return skipped(), nil
	}
	if c == nil {
		return Trial{}, err
	}
	t, err := start(ctx, n, c)
	t.crowded = b.Program.SharesFolder && b.Effort.Jobs > 1
	return t, err
}

// A batch is the trials that the workers of inOrder share.
type batch struct {
	mu      sync.Mutex
	trials  []Trial
	end     int // no case from here on matters
	running map[int]context.CancelFunc
	err     error // of the case at end
}

// take hands out the next case, if it matters.
func (b *batch) take(cancel context.CancelFunc) (i int, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	i = len(b.trials)
	if i >= b.end {
		return 0, false
	}
	b.trials = append(b.trials, Trial{})
	b.running[i] = cancel
	return i, true
}

func (b *batch) finish(i int, t Trial, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.running, i)
	b.trials[i] = t
	switch {
	case i >= b.end: // an earlier case has ended the batch
	case t.Case == nil || err != nil:
		b.stopAt(i, err)
	case t.Failed():
		b.stopAt(i+1, nil)
	case t.Fresh && (i >= keptTrials || t.isBulky()):
		b.trials[i].Case, b.trials[i].Output = &passedFresh, ""
	}
}

func (b *batch) stopAt(end int, err error) {
	b.end, b.err = end, err
	for i, cancel := range b.running {
		if i >= end {
			cancel()
		}
	}
}

// passedFresh stands for a fresh case that is counted and not kept.
var passedFresh = suite.Case{Fresh: true}
