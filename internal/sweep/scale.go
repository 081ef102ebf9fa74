package sweep

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A scale is the values of one quantity that have been seen.
type scale struct {
	*puzzle.Quantity
	form    *form.Form
	passes  int
	boards  map[int]*form.Board // the smallest for each, and of those the latest
	covered map[int]bool        // some board that is launched has it
	edits   []edit              // to pick from; one that has worked is there several times
}

func (s *scale) measure(b *form.Board) []int {
	values := s.Of(b)
	for _, value := range values {
		if old := s.boards[value]; value > 0 && (old == nil || b.Area() <= old.Area()) {
			s.boards[value] = b
		}
	}
	return values
}

func (s *scale) values() []int { return slices.Sorted(maps.Keys(s.boards)) }

func (s *scale) highest() (highest int) {
	for value := range s.boards {
		highest = max(highest, value)
	}
	return highest
}

// The work that one value is worth: so many edits, and fewer of a large board.
const (
	mostEdits   = 2000
	fewestEdits = 30
	playedCells = 2_000_000
)

// reach reports whether it has found a board for a value. Above the highest so
// far it does not search, since most such values are impossible.
func (s *scale) reach(rng *rand.Rand, wanted int) bool {
	if s.boards[wanted] == nil && s.Near != nil && wanted > 0 {
		s.offer(s.Near(rng, wanted))
	}
	if wanted < 1 || wanted > s.highest() {
		return false
	}
	cells := 0
	for edits := 0; s.boards[wanted] == nil && edits < mostEdits && (edits*s.passes < fewestEdits || cells < playedCells); edits++ {
		near := s.near(rng, wanted)
		cells += s.boards[near].Area() * s.passes
		change := gen.Pick(rng, s.edits...)
		s.offer(change.apply(s.form, rng, s.boards[near], max(wanted-near, near-wanted)))
		if s.boards[wanted] != nil {
			s.edits = append(s.edits, change, change, change)
		}
	}
	return s.boards[wanted] != nil
}

// near picks a value close to one that has no board: mostly the next above or
// below, but also others, since some boards lead nowhere.
func (s *scale) near(rng *rand.Rand, wanted int) int {
	values := s.values()
	above, _ := slices.BinarySearch(values, wanted)
	index := above + gen.Pick(rng, 0, 0, 0, -1, -1, rng.IntN(9)-4)
	return values[max(min(index, len(values)-1), 0)]
}

func (s *scale) offer(b *form.Board) {
	if b != nil && s.form.Legal(form.Input{b}) {
		s.measure(b)
	}
}

// climb looks for higher values than any so far.
func (s *scale) climb(rng *rand.Rand) {
	if s.Near != nil {
		s.offer(s.Near(rng, math.MaxInt))
		return
	}
	for edits, cells := 0, 0; len(s.boards) > 0 && edits < mostEdits/10 && cells < playedCells/8; edits++ {
		top := s.boards[s.near(rng, s.highest()+1)]
		cells += top.Area() * s.passes
		s.offer(gen.Pick(rng, s.edits...).apply(s.form, rng, top, 1+rng.IntN(8)))
	}
}

// spread returns the highest value, and one in each part of the range below that
// no launched board is in.
func (s *scale) spread() []int {
	const parts = 8
	highest := s.highest()
	filled := map[int]bool{}
	for value := range s.covered {
		filled[value*parts/max(highest, 1)] = true
	}
	wanted := []int{highest}
	for part := range parts {
		if !filled[part] {
			wanted = append(wanted, (2*part+1)*highest/(2*parts))
		}
	}
	return wanted
}
