package puzzle

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Mistake is a known way to get a puzzle wrong.
type Mistake struct {
	ID               string // stable: users' scripts depend on it
	Title, Why, Hint msg.Text
	// Models are the variants of it, such as one for each order of directions.
	Models []Model
	// Examples are small inputs for variants that too few boards expose to be found by chance.
	Examples []string
	// Overload is set if it can also make a program hang, blow up or crash.
	Overload *Overload
}

// An Overload predicts failures that leave no output to compare.
type Overload struct {
	Crash bool // else the program runs out of time or memory
	// Load is below 1 where the mistake is harmless, and at least Fatal where no
	// program that has it can pass.
	Load func(form.Input) float64
}

// Fatal is the load that no machine bears.
const Fatal = 1000

// LoadIf returns the Load that is this much on an input with such a board, and else 0.
func LoadIf(holds func(*form.Board) bool, load float64) func(form.Input) float64 {
	return func(in form.Input) float64 {
		if slices.ContainsFunc(in, holds) {
			return load
		}
		return 0
	}
}

// Endless returns the overload of models that answer Garbage where a program's loop
// would never end.
func Endless(models ...Model) *Overload {
	return &Overload{Load: func(in form.Input) float64 {
		for _, model := range models {
			if model.Answer(in) == Garbage {
				return 1 // not Fatal: a program may leave the loop when nothing changes
			}
		}
		return 0
	}}
}
