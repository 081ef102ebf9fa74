package suite

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Turn is one fixed input of a recipe, before it is made.
type Turn struct {
	Recipe *puzzle.Recipe
	index  int // of the recipe in its list
	n      int // which of its inputs this is
}

// Turns has the first input of each recipe, then the second of each, and so on. Wherever the list is
// cut short, every recipe has had its share.
func Turns(recipes []puzzle.Recipe) (turns []Turn) {
	for n := range MaxCases {
		for i := range recipes {
			if n < recipes[i].Count {
				turns = append(turns, Turn{Recipe: &recipes[i], index: i, n: n})
			}
		}
	}
	return turns
}

// Input makes the input, which may be nil or illegal. Each turn has random numbers of its own, so
// it is the same whichever others are made.
func (t Turn) Input() form.Input {
	stream := uint64(t.index+1)<<32 | uint64(t.n)
	return t.Recipe.Build(gen.NewRand(FixedSeed, stream), t.n)
}
