package suite

import (
	"context"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Maker makes a suite's inputs with a problem's own programs, in place of a form's recipes.
// The inputs that it returns may be nil or illegal, but its cases have their answers.
type Maker interface {
	// Stage returns the next fixed cases, samples first and heavy ones last, and whether more will come.
	Stage(ctx context.Context, n int) (cases []*Case, more bool, err error)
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

// MadeBy returns the suite of a puzzle that has a jury.
func MadeBy(p *puzzle.Puzzle, maker Maker) *Suite { return &Suite{Puzzle: p, Maker: maker} }

// caseByMaker is Case for such a suite. The caller holds the lock.
func (s *Suite) caseByMaker(ctx context.Context, n int) (*Case, error) {
	for len(s.cases) <= n && !s.isWhole {
		cases, more, err := s.Maker.Stage(ctx, s.stages)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			c.late = c.Heavy
		}
		s.stages++
		s.isWhole = !more
		s.cases = append(s.cases, cases...)
		s.made.Store(new(s.cases))
	}
	if len(s.cases) <= n {
		return nil, nil
	}
	return s.cases[n], nil
}
