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
		visit(&Search{KeepsRoutes: true, Moves: []form.Moves{form.FourWays, form.EightWays}[n%2]}, b, starts)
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
		if !slices.Equal(slices.Concat(w.Rings()...), w.Order()) {
			t.Fatalf("%+v from %v: the order %v is not by distance", b, starts, w.Order())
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

// The usual queue holds indexes, and ExploreAll lists no starts.
func TestTheLeanSearchAgreesWithAQueueOfPlaces(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, _ []int) {
		const source = 1
		plain := *s
		plain.change.walk = walkByQueue
		want := plain.Explore(plain.Flat(b, Onto(b, floor)), b.All(source)...)

		s.KeepsRoutes = false
		from := make([]int32, b.Area())
		space := s.Flat(b, Onto(b, floor))
		space.OnStep = func(one, next int) { from[next] = int32(one) }
		got := s.ExploreAll(space, source)
		if !slices.Equal(got.Distance, want.Distance) || !slices.Equal(got.Order(), want.Order()) {
			t.Fatalf("%+v: got %v, want %v", b, got.Order(), want.Order())
		}
		for cell, distance := range got.Distance {
			if distance > 0 && int(from[cell]) != want.From(cell) {
				t.Fatalf("%+v: %d is reached from %d, not %d", b, cell, from[cell], want.From(cell))
			}
		}
	})
}

func TestLabelsAgreeWithTheCensus(t *testing.T) {
	eachBoard(func(s *Search, b *form.Board, _ []int) {
		want := b.Filled(Never)
		census := s.CensusOf(b, floor)
		for number, region := range census.Regions {
			for _, cell := range region {
				want[cell] = int32(number)
			}
		}
		if labels, count := s.Label(b, floor); count != census.Count() || !slices.Equal(labels, want) {
			t.Fatalf("%+v: got %d regions %v, want %v", b, count, labels, want)
		}
	})
}
