// Package suite chooses the inputs that a program is tried on: a puzzle's fixed cases,
// and fresh ones from a seed. It launches no learner's program.
package suite

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/sweep"
)

// A Suite is the fixed cases of a puzzle. They are made as they are first asked
// for, so a program that fails early does not wait for the rest.
type Suite struct {
	Puzzle  *puzzle.Puzzle
	Maker   Maker // nil if the puzzle's recipes make the inputs
	recipes []puzzle.Recipe

	made atomic.Pointer[[]*Case] // cases so far, for those who need not wait for the next

	mu      sync.Mutex
	cases   []*Case
	next    func() (*Case, bool)
	stop    func()
	pending *Case        // planned, and still without its answer
	dropped Reach        // of the inputs that have no answer
	swept   *sweep.Sweep // once the recipes are done; nil if the puzzle has no rules
	stage   Stage        // the maker's next
}

// New returns the suite of a puzzle. It is safe for concurrent use.
func New(p *puzzle.Puzzle) *Suite { return &Suite{Puzzle: p, recipes: p.Recipes()} }

// Of returns a suite of just these cases.
func Of(p *puzzle.Puzzle, cases []*Case) *Suite {
	return &Suite{Puzzle: p, cases: cases, next: func() (*Case, bool) { return nil, false }}
}

// Case returns the n-th case, or nil past the last. An input that has no answer
// is left out. After any other error the suite is as it was, for the next caller.
func (s *Suite) Case(ctx context.Context, n int) (*Case, error) {
	if made := s.made.Load(); made != nil && n < len(*made) {
		return (*made)[n], nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Maker != nil {
		return s.caseByMaker(ctx, n)
	}
	if s.next == nil {
		s.next, s.stop = iter.Pull(s.plan)
	}
	for len(s.cases) <= n {
		if s.pending == nil {
			if err := s.pull(); err != nil {
				return nil, err
			}
		}
		if s.pending == nil {
			return nil, nil
		}
		ruling, err := s.Puzzle.Rule(ctx, s.pending.Input)
		s.pending.Answer, s.pending.Hard = ruling.Answer, ruling.Hard
		switch {
		case err == nil:
			s.cases = append(s.cases, s.pending)
			s.made.Store(new(s.cases))
		case errors.Is(err, puzzle.ErrRefused):
			s.dropped.Add(s.pending.Input)
		default:
			return nil, err
		}
		s.pending = nil
	}
	return s.cases[n], nil
}

// pull makes the next input. A panic ends the plan, and the suite would then seem whole to
// the next program, which might pass it. So the suite starts again, and fails for that one too.
func (s *Suite) pull() error {
	err := panics.Catch(func() error {
		s.pending, _ = s.next()
		return nil
	})
	if err != nil {
		s.forget()
	}
	return err
}

// Forget frees the cases. They are made again if they are asked for.
func (s *Suite) Forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.forget()
}

func (s *Suite) forget() {
	if s.stop != nil {
		s.stop()
	}
	if s.Maker != nil {
		s.Maker.Close()
	}
	s.stage = Own
	s.made.Store(nil)
	s.next, s.stop = nil, nil
	s.dropped = Reach{}
	s.cases, s.pending, s.swept = nil, nil, nil
}

// MakeAhead makes the cases until ctx ends, so that they are ready when they are wanted.
func (s *Suite) MakeAhead(ctx context.Context) {
	_ = panics.Catch(func() error { // whoever wants the case meets the error again
		for n := 0; ctx.Err() == nil; n++ {
			if c, err := s.Case(ctx, n); c == nil {
				return err
			}
		}
		return nil
	})
}

// All returns the cases in order.
func (s *Suite) All(ctx context.Context) ([]*Case, error) { return s.First(ctx, math.MaxInt) }

// First returns at most so many cases, and makes no more than that.
func (s *Suite) First(ctx context.Context, count int) ([]*Case, error) {
	if _, err := s.Case(ctx, count-1); err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.cases[:min(len(s.cases), count)]), nil
}

// Light returns the cases that are quick to make and to judge. They are the first of the suite.
func (s *Suite) Light(ctx context.Context) ([]*Case, error) {
	if s.Maker != nil {
		return s.lightByMaker(ctx)
	}
	var cases []*Case
	for {
		c, err := s.Case(ctx, len(cases))
		if c == nil || c.late {
			return cases, err
		}
		cases = append(cases, c)
	}
}
