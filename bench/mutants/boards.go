package main

import (
	"context"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// Uniform boards stop at this side, or drawing 1000×1000 ones would be the whole run.
const uniformSide = 100

// must is for what cannot fail where the answers come from rules.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func newCase(s *suite.Suite, name string, in form.Input) *suite.Case {
	return must(suite.NewCase(context.Background(), s.Puzzle, name, in))
}

// uniformCases are those of a plain stress test: every size and value is equally likely.
func uniformCases(s *suite.Suite, count int) (cases []*suite.Case) {
	f, rng := s.Puzzle.Form, gen.NewRand(1, 1)
	for len(cases) < count {
		in := make(form.Input, gen.Between(rng, 1, min(f.MaxCases(), 10)))
		for i := range in {
			for in[i] == nil || !f.Mended(in[i]) {
				in[i] = uniform(f, rng)
			}
		}
		cases = append(cases, newCase(s, "uniform", in))
	}
	return cases
}

func uniform(f *form.Form, rng *rand.Rand) *form.Board {
	side := func(term form.Term) int {
		return gen.Between(rng, f.Outer(term).Low, min(f.Outer(term).High, uniformSide))
	}
	size := gen.Size{Layers: side(f.Layers), Rows: side(f.Rows), Cols: side(f.Cols)}
	if f.Square() {
		size.Cols = size.Rows
	}
	b := gen.Draw(f, rng, size, gen.Style{Distribution: gen.Uniform})
	if b == nil || f.Grid == nil {
		return b
	}
	// Draw's cells have a density and a grain, which a plain test's have not.
	values := slices.DeleteFunc(f.Grid.Values(math.MaxInt16), f.Grid.Unique)
	for cell, value := range b.Cells {
		if !f.Grid.Unique(value) {
			b.Cells[cell] = gen.Pick(rng, values...)
		}
	}
	f.Grid.Fix(b)
	for _, field := range f.Fields(form.Point) {
		for _, p := range b.Points[field.Name] {
			if line := field.Line(); line.On != nil {
				b.Cells[b.Cell(p)] = line.Ground()
			}
		}
	}
	return b
}

// deepCases are the longer search that decides whether a survivor is wrong at
// all: fresh boards, every shape at every size, and more of the heavy ones.
func deepCases(s *suite.Suite, count int) (cases []*suite.Case) {
	rng := gen.NewRand(2, 2)
	for n := range count {
		if n%4 == 0 {
			cases = append(cases, newCase(s, "drawn", s.Puzzle.Draw(rng, uniformSide)))
		} else {
			cases = append(cases, must(s.Fresh(context.Background(), 2, n-n/4)))
		}
	}
	for _, recipe := range slices.DeleteFunc(s.Puzzle.Recipes(), func(r puzzle.Recipe) bool { return !r.Heavy }) {
		for n := range recipe.Count {
			cases = append(cases, newCase(s, recipe.Name, recipe.Build(rng, n)), newCase(s, "drawn", s.Puzzle.Draw(rng, s.Puzzle.Form.MaxSide())))
		}
	}
	return cases
}

// paperCells is as much as a person traces with ease.
const paperCells = 16

// smallCases tell a fault that needs a large board from a shrinker that gave up.
func smallCases(s *suite.Suite, count int) (cases []*suite.Case) {
	for rng := gen.NewRand(3, 3); len(cases) < count; {
		if in := s.Puzzle.Draw(rng, 6); in.Cells() <= paperCells {
			cases = append(cases, newCase(s, "small", in))
		}
	}
	return cases
}
