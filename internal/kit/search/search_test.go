package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

const floor = 0

// eachBoard visits small boards, with some of their floor as starts.
func eachBoard(visit func(s *Search, b *form.Board, starts []int)) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n := range 1000 {
		b := form.BoardOf(1+rng.IntN(6), 1+rng.IntN(6), func(grid.Point) form.Cell { return rng.Int32N(3) / 2 })
		starts := slices.DeleteFunc(b.All(floor), func(int) bool { return rng.IntN(6) > 0 })
		visit(&Search{Moves: []form.Moves{form.FourWays, form.EightWays}[n%2]}, b, starts)
	}
}

// naiveDistances goes over the whole board once for each distance.
func naiveDistances(b *form.Board, moves form.Moves, starts ...int) []int32 {
	distances := b.Filled(Never)
	for _, start := range starts {
		distances[start] = 0
	}
	for distance := range int32(b.Area()) {
		for cell := range b.Cells {
			for _, next := range b.Neighbours(cell, moves) {
				if distances[cell] == distance && distances[next] == Never && b.Cells[next] == floor {
					distances[next] = distance + 1
				}
			}
		}
	}
	return distances
}

func TestExploreAgreesWithNaiveDistances(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, starts []int) {
		want := naiveDistances(b, s.Moves, starts...)
		w := s.Explore(s.Flat(b, Onto(b, floor)), starts...)
		if !slices.Equal(w.Distance, want) || w.Farthest() != int(slices.Max(want)) {
			t.Fatalf("%+v from %v: got %v, want %v", b, starts, w.Distance, want)
		}
		if !slices.Equal(slices.Concat(w.Rings()...), w.Order) {
			t.Fatalf("%+v from %v: the order %v is not by distance", b, starts, w.Order)
		}
	})
}

func TestExploreEndsAtANearestGoal(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, starts []int) {
		space := s.Flat(b, Onto(b, floor))
		space.Goal = func(p Place) bool { return p.Row == b.Rows-1 }
		w := s.Explore(space, starts...)
		lastRow := naiveDistances(b, s.Moves, starts...)[b.Area()-b.Cols:]
		reached := slices.DeleteFunc(lastRow, func(distance int32) bool { return distance == Never })
		if (w.End == Never) != (len(reached) == 0) {
			t.Fatalf("%+v from %v: ends at %d", b, starts, w.End)
		}
		if w.End != Never && len(w.PathTo(w.End)) != int(slices.Min(reached)) {
			t.Fatalf("%+v from %v: the path is %v", b, starts, w.PathTo(w.End))
		}
	})
}

func TestRegionsAgreeWithNaiveDistances(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, _ []int) {
		regions := s.CensusOf(b, floor).Regions
		if cells := slices.Sorted(slices.Values(slices.Concat(regions...))); !slices.Equal(cells, b.All(floor)) {
			t.Fatalf("%+v: %v do not have each cell once", b, regions)
		}
		for _, region := range regions {
			for cell, distance := range naiveDistances(b, s.Moves, region[0]) {
				if slices.Contains(region, cell) != (distance != Never) {
					t.Fatalf("%+v: %v is wrong about %d", b, region, cell)
				}
			}
		}
	})
}

// With marks that come late, a queue has an entry for each shortest way.
func TestCountShortestWays(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, starts []int) {
		w := s.Explore(s.Flat(b, Onto(b, floor)), starts...)
		queue := slices.Clone(starts)
		for head := 0; head < len(queue); head++ {
			for _, next := range b.Neighbours(queue[head], s.Moves) {
				if w.Distance[next] == w.Distance[queue[head]]+1 {
					queue = append(queue, next)
				}
			}
		}
		if got := countShortestWays(w); got != float64(len(queue)) {
			t.Fatalf("%+v from %v: got %v, want %d", b, starts, got, len(queue))
		}
	})
}
