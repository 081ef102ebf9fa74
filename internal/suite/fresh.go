package suite

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Fresh returns the n-th fresh case of a seed. Its errors are those of NewCase.
func (s *Suite) Fresh(ctx context.Context, seed uint64, n int) (*Case, error) {
	in, err := s.FreshInput(ctx, seed, n)
	if err != nil {
		return nil, err
	}
	return newFreshCase(ctx, s.Puzzle, fmt.Sprintf("fresh-%d", n+1), in)
}

func newFreshCase(ctx context.Context, p *puzzle.Puzzle, name string, in form.Input) (*Case, error) {
	c, err := NewCase(ctx, p, name, in)
	if err == nil {
		c.Fresh = true
	}
	return c, err
}

// FreshInput returns the input of that case, or nil. Only a maker can fail.
func (s *Suite) FreshInput(ctx context.Context, seed uint64, n int) (form.Input, error) {
	if s.Maker != nil {
		return s.Maker.Fresh(ctx, seed, n)
	}
	return s.Drawn(seed, n), nil
}

// Drawn is FreshInput for a suite without a maker. Every other input is made by a recipe.
func (s *Suite) Drawn(seed uint64, n int) form.Input {
	rng := gen.NewRand(seed, 1<<63|uint64(n))
	if n%2 == 1 {
		return s.Puzzle.Draw(rng, gen.Pick(rng, 4, 6, 10, 20))
	}
	recipes := slices.DeleteFunc(slices.Clone(s.recipes), func(r puzzle.Recipe) bool { return r.Heavy })
	recipe := recipes[n/2%len(recipes)]
	return recipe.Build(rng, recipe.Count+rng.IntN(1000))
}

// An Aimed is an input on which one of the puzzle's quantities has a chosen value.
type Aimed struct {
	Name  string
	Input form.Input
}

// Aim returns inputs that give the quantities these values. The suite must be finished. Only a maker can fail.
func (s *Suite) Aim(ctx context.Context, values []int) (aimed []Aimed, err error) {
	if s.Maker != nil {
		inputs, err := s.Maker.Aim(ctx, values)
		for i, in := range inputs {
			aimed = append(aimed, Aimed{fmt.Sprintf("aimed-%d", i+1), in})
		}
		return aimed, err
	}
	if s.swept == nil {
		return nil, nil
	}
	for _, hit := range s.swept.Aim(values) {
		c := caseOf(hit)
		aimed = append(aimed, Aimed{c.Name, c.Input})
	}
	return aimed, nil
}

// Case works out its answer. The errors are those of NewCase.
func (a Aimed) Case(ctx context.Context, p *puzzle.Puzzle) (*Case, error) {
	return newFreshCase(ctx, p, a.Name, a.Input)
}
