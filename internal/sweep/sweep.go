// Package sweep finds boards on which a puzzle's quantities have given values. A
// program may take any number for "not found", a cap or an array's size, and
// fail only when a quantity meets it.
//
// It keeps the smallest board for each value that it has seen, and edits the one
// nearest to the value wanted by about the gap that is left.
package sweep

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Hit is a legal board on which a quantity has a value.
type Hit struct {
	*puzzle.Quantity
	Value int
	Board *form.Board
}

// A Sweep is what a suite's boards cover. After Fixed it is safe for concurrent use.
type Sweep struct {
	form   *form.Form
	scales []*scale
	large  []*form.Board // of the suite, and not yet measured
}

// Larger boards than this are slow to measure and to judge.
const cheapBoard = 10_000 // cells

// New measures the boards that a suite has so far. The puzzle must have rules.
func New(p *puzzle.Puzzle, boards []*form.Board) *Sweep {
	s := &Sweep{form: p.Form}
	for _, quantity := range p.AllQuantities() {
		s.scales = append(s.scales, &scale{
			Quantity: &quantity, form: p.Form, passes: max(p.Passes, 1), edits: editsOf(p.Form),
			boards: map[int]*form.Board{}, covered: map[int]bool{},
		})
	}
	for _, b := range boards {
		if b.Area() > cheapBoard {
			s.large = append(s.large, b)
		} else {
			s.cover(b)
		}
	}
	return s
}

// cover notes that a board will be launched.
func (s *Sweep) cover(b *form.Board) {
	for _, sc := range s.scales {
		for _, value := range sc.measure(b) {
			sc.covered[value] = true
		}
	}
}

// Liked returns the values that programs tend to give a meaning, with their neighbours.
func Liked(f *form.Form) []int {
	return withNeighbours([]int{10, 99, 100, 127, 128, 255, 256, 999, 1000, f.MaxSide(), f.BoardCells()})
}

func withNeighbours(values []int) (all []int) {
	for _, value := range values {
		all = append(all, value-1, value, value+1)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Fixed returns the boards that the suite lacks: for each quantity the highest value
// found, a spread of values below it, and the liked ones.
func (s *Sweep) Fixed() (hits []Hit) {
	rng := gen.NewRand(0, 0)
	for _, sc := range s.scales {
		sc.climb(rng)
		hits = append(hits, s.hit(sc, rng, slices.Concat(Liked(s.form), sc.spread()))...)
	}
	return hits
}

// Aim returns boards for these values and their neighbours, where the suite has none.
func (s *Sweep) Aim(values []int) (hits []Hit) {
	const most = 20 // the greatest, since small values come about anyway
	own := s.clone()
	rng := gen.NewRand(0, 1)
	for _, sc := range own.scales {
		if slices.ContainsFunc(values, func(value int) bool { return sc.highest() < value && value < s.form.BoardCells() }) {
			for _, b := range s.large {
				sc.measure(b)
			}
		}
		limit := 2 * sc.highest() // infinities are far past every value
		if sc.Near != nil {
			limit = max(limit, s.form.BoardCells()/2)
		}
		wanted := slices.DeleteFunc(slices.Clone(values), func(value int) bool { return value > limit })
		hits = append(hits, own.hit(sc, rng, withNeighbours(wanted[max(len(wanted)-most, 0):]))...)
	}
	return hits
}

func (s *Sweep) clone() *Sweep {
	clone := &Sweep{form: s.form}
	for _, sc := range s.scales {
		clone.scales = append(clone.scales, &scale{sc.Quantity, sc.form, sc.passes, maps.Clone(sc.boards), maps.Clone(sc.covered), slices.Clone(sc.edits)})
	}
	return clone
}

func (s *Sweep) hit(sc *scale, rng *rand.Rand, values []int) (hits []Hit) {
	for _, value := range values {
		if !sc.covered[value] && sc.reach(rng, value) {
			hits = append(hits, Hit{sc.Quantity, value, sc.boards[value]})
			s.cover(sc.boards[value])
		}
	}
	return hits
}
