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
	return newFreshCase(ctx, s.Puzzle, fmt.Sprintf("fresh-%d", n+1), s.FreshInput(seed, n))
}

func newFreshCase(ctx context.Context, p *puzzle.Puzzle, name string, in form.Input) (*Case, error) {
	c, err := NewCase(ctx, p, name, in)
	if err == nil {
		c.Fresh = true
	}
	return c, err
}

// FreshInput returns the input of that case. Every other one is made by a recipe.
func (s *Suite) FreshInput(seed uint64, n int) form.Input {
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

// Aim returns inputs that give the quantities these values. The suite must be finished.
func (s *Suite) Aim(values []int) []Aimed {
	if s.swept == nil {
		return nil
	}
	var aimed []Aimed
	for _, hit := range s.swept.Aim(values) {
		c := caseOf(hit)
		aimed = append(aimed, Aimed{c.Name, c.Input})
	}
	return aimed
}

// Case works out its answer. The errors are those of NewCase.
func (a Aimed) Case(ctx context.Context, p *puzzle.Puzzle) (*Case, error) {
	return newFreshCase(ctx, p, a.Name, a.Input)
}
