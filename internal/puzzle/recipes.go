package puzzle

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Recipe makes test inputs of one kind.
type Recipe struct {
	Name  string
	About msg.Text // what they catch
	Count int      // how many the fixed suite has
	Heavy bool     // slow to judge: run last, and never as a fresh board
	// Build returns the n-th, or nil if it finds none. Fresh boards continue past Count.
	Build func(rng *rand.Rand, n int) form.Input
}

// A Builder returns the n-th board of a recipe, or nil if it finds none.
type Builder = func(rng *rand.Rand, n int) *form.Board

// NewRecipe returns a recipe whose inputs are one board each.
func NewRecipe(name string, count int, about msg.Text, build Builder) Recipe {
	return Recipe{Name: name, About: about, Count: count, Build: func(rng *rand.Rand, n int) form.Input {
		if b := build(rng, n); b != nil {
			return form.Input{b}
		}
		return nil
	}}
}

// HeavyRecipe is NewRecipe for inputs that are slow to judge.
func HeavyRecipe(name string, count int, about msg.Text, build Builder) Recipe {
	recipe := NewRecipe(name, count, about, build)
	recipe.Heavy = true
	return recipe
}
