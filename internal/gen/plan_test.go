package gen

import (
	"slices"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
)

// plainDistances is the twin of a plan's searches: a queue and a table.
func plainDistances(b *form.Board, from int) (distance, order []int32) {
	distance, order = b.Filled(-1), []int32{int32(from)}
	distance[from] = 0
	for i := 0; i < len(order); i++ {
		for _, next := range b.Neighbours(int(order[i]), form.FourWays) {
			if distance[next] < 0 && b.Cells[next] == 0 {
				distance[next] = distance[order[i]] + 1
				order = append(order, int32(next))
			}
		}
	}
	return distance, order
}

func TestPlanSearchesLikeAQueue(t *testing.T) {
	rng := NewRand(1, 0)
	for range 500 {
		b := Pick(rng, Open, Rocks, Maze, Lanes, Zigzag).Lay(rng, Between(rng, 1, 20), Between(rng, 1, 20), 0, 1)
		from := rng.IntN(b.Area())
		b.Cells[from] = 0
		want, wantOrder := plainDistances(b, from)
		if got, order := Distances(b, from, 1); !slices.Equal(got, want) || !slices.Equal(order, wantOrder) {
			t.Fatalf("from %d of %+v", from, b)
		}
		steps := slices.Max(want)
		for cell := range PlanOf(b, 1).WayBack(from) {
			if want[cell] != steps {
				t.Fatalf("the way back to %d of %+v", from, b)
			}
			steps--
		}
		if steps != 0 {
			t.Fatalf("the way back to %d of %+v ends early", from, b)
		}
	}
}
