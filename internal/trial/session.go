package trial

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// A session is what the benches of one check share.
type session struct {
	shortcuts

	ctx        context.Context
	graceCtx   context.Context // outlasts an interruption by gracePeriod
	stop       func(error)
	background sync.WaitGroup

	telling  sync.Mutex
	progress Progress
	listener func(Progress) // or nil
}

// shortcuts save time, and on some programs they mislead.
type shortcuts struct {
	mayWarm   bool // see warm.go
	mayCutOff bool // see stall.go
}

// OnBench calls steps with a bench for the program. progress may be nil.
//
// If a shortcut turns out to have misled, nothing that steps has found can be trusted.
// It is then called again, with a new bench that does without that shortcut.
//
// If ctx ends, steps runs on with every trial skipped, and its result comes with that error.
func OnBench[T any](ctx context.Context, p *program.Program, s *suite.Suite, effort Effort, progress func(Progress), steps func(*Bench) T) (T, error) {
	run := func(allowed shortcuts) (T, error) {
		session := newSession(ctx, allowed, progress)
		defer session.background.Wait()
		defer session.stop(nil)
		result := steps(newBench(session, p, s, effort))
		return result, context.Cause(session.ctx)
	}
	allowed := shortcuts{mayWarm: true, mayCutOff: true}
	for {
		result, err := run(allowed)
		switch {
		case errors.Is(err, errWarmDiffers):
			allowed.mayWarm = false
		case errors.Is(err, errNoHang):
			allowed.mayCutOff = false
		default:
			return result, err
		}
	}
}

func newSession(ctx context.Context, allowed shortcuts, listener func(Progress)) *session {
	s := &session{shortcuts: allowed, listener: listener}
	var stopLaunches context.CancelCauseFunc
	var stopConfirming context.CancelFunc
	s.ctx, stopLaunches = context.WithCancelCause(ctx)
	s.graceCtx, stopConfirming = WithLastWord(ctx)
	s.stop = func(err error) {
		stopLaunches(err)
		if ctx.Err() == nil || err == nil { // an error after an interruption is only its echo
			stopConfirming()
		}
	}
	return s
}

// gracePeriod is how long a check may go on after Ctrl-C. It is enough to confirm the best
// result so far, and too short for anybody to press Ctrl-C a second time.
const gracePeriod = time.Second

// WithLastWord returns a context that ends gracePeriod after ctx does.
func WithLastWord(ctx context.Context) (context.Context, context.CancelFunc) {
	graceCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	forget := context.AfterFunc(ctx, func() { time.AfterFunc(gracePeriod, cancel) })
	return graceCtx, func() {
		forget()
		cancel()
	}
}

// Context ends when the check is stopped.
func (s *session) Context() context.Context { return s.ctx }

// Stop ends the check with an error, unless that is nil.
func (s *session) Stop(err error) {
	if err != nil {
		s.stop(err)
	}
}

// Stopped reports whether the check has been interrupted, or has met an error. What a step has
// concluded meanwhile may rest on trials that were skipped.
func (s *session) Stopped() bool { return s.ctx.Err() != nil }

// inBackground does some work beside the steps of the check, which does not end before it has.
func (s *session) inBackground(work func()) {
	s.background.Go(func() {
		s.Stop(panics.Catch(func() error {
			work()
			return nil
		}))
	})
}
