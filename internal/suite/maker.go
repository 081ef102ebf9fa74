package suite

import (
	"context"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Maker makes a suite's inputs with a problem's own programs, in place of a form's recipes.
// The inputs that it returns may be nil or illegal, but its cases have their answers.
type Maker interface {
	// Make returns the fixed cases of one stage. It is asked for each in order.
	Make(ctx context.Context, stage Stage) ([]*Case, error)
	// Fresh returns the n-th input of a seed.
	Fresh(ctx context.Context, seed uint64, n int) (form.Input, error)
	// Aim returns inputs that have some of these numbers.
	Aim(ctx context.Context, numbers []int) ([]form.Input, error)
	// Smaller returns some more of the generators' inputs, of less than this size.
	Smaller(ctx context.Context, size int) ([]form.Input, error)
	// Shuffled returns some of the generators' inputs, with their values in another order.
	Shuffled(ctx context.Context) ([]form.Input, error)

	// Affords returns how many fresh inputs it can make in a few seconds.
	Affords() int
	// Gap says what the fixed cases have had to leave out, as a clause; or nothing.
	Gap() msg.Text
	// Close ends its programs. They are started again if they are needed.
	Close()
}

// A Stage is some of a maker's fixed cases. A program that fails early does not wait for the later ones.
type Stage uint8

// The stages.
const (
	Own    Stage = iota // the problem's own inputs, samples first
	Varied              // others like them
	Heavy               // the largest

	stages
)

// MadeBy returns the suite of a puzzle that has a jury.
func MadeBy(p *puzzle.Puzzle, maker Maker) *Suite { return &Suite{Puzzle: p, Maker: maker} }

// caseByMaker is Case for such a suite. The caller holds the lock.
func (s *Suite) caseByMaker(ctx context.Context, n int) (*Case, error) {
	for len(s.cases) <= n {
		if s.stage == stages {
			return nil, nil
		}
		if err := s.makeStage(ctx); err != nil {
			return nil, err
		}
	}
	return s.cases[n], nil
}

func (s *Suite) makeStage(ctx context.Context) error {
	cases, err := s.Maker.Make(ctx, s.stage)
	if err != nil {
		return err
	}
	s.stage++
	s.cases = append(s.cases, cases...)
	s.made.Store(new(s.cases))
	return nil
}

// lightByMaker is Light for such a suite.
func (s *Suite) lightByMaker(ctx context.Context) ([]*Case, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.stage < Heavy {
		if err := s.makeStage(ctx); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(slices.Clone(s.cases), func(c *Case) bool { return c.Heavy }), nil
}
