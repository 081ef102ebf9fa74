package check

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A caseLauncher is session.launch or session.screen.
type caseLauncher func(ctx context.Context, c *Case, shortLimit time.Duration) (trial, error)

// inOrder launches cases from first on, several at a time, and returns their
// trials up to the earliest failure. Later cases that happen to fail sooner do
// not count, so the result does not depend on the number of jobs.
func (s *session) inOrder(ctx context.Context, first int, nth caseSource, launch caseLauncher) ([]trial, error) {
	b := &batch{end: math.MaxInt, running: map[int]context.CancelFunc{}}
	work := func() (more bool) {
		caseCtx, cancel := context.WithCancel(ctx)
		defer cancel()
		i, ok := b.take(cancel)
		if ok {
			var t trial
			err := panics.Catch(func() (err error) {
				t, err = launchNth(caseCtx, nth, first+i, launch)
				return err
			})
			b.finish(i, t, err)
		}
		return ok
	}
	var workers sync.WaitGroup
	for range max(s.options.Jobs, 1) {
		workers.Go(func() {
			for work() {
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return b.trials[:b.end], b.err
}

// launchNth returns a trial without a case if there is none.
func launchNth(ctx context.Context, nth caseSource, n int, launch caseLauncher) (trial, error) {
	c, err := nth(ctx, n)
	if errors.Is(err, puzzle.ErrRefused) {
		return skippedTrial(), nil
	}
	if c == nil {
		return trial{}, err
	}
	return launch(ctx, c, 0)
}

// A batch is the trials that the workers of inOrder share.
type batch struct {
	mu      sync.Mutex
	trials  []trial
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
	b.trials = append(b.trials, trial{})
	b.running[i] = cancel
	return i, true
}

func (b *batch) finish(i int, t trial, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.running, i)
	b.trials[i] = t
	switch {
	case i >= b.end:
	case t.Case == nil || err != nil:
		b.stopAt(i, err)
	case t.failed():
		b.stopAt(i+1, nil)
	case i >= keptTrials:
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

// passedFresh stands for a fresh board that is counted and not kept.
var passedFresh = Case{fresh: true}
