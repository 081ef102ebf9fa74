package robot

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("rooms", 60,
			msg.New("rooms with a few pillars: long runs, and many steps back", "기둥이 드문드문 있는 방: 긴 청소, 잦은 후진"), room),
		puzzle.HeavyRecipe("long-run", 1,
			msg.New("more moves than the room has cells: loops that end too soon", "방의 칸 수보다 많은 이동: 너무 일찍 끝나는 반복문"), longRun),
	}
}

// room has few walls, since among many the robot soon stops.
func room(rng *rand.Rand, n int) *form.Board {
	side := func() int { return []int{gen.Between(rng, 4, 8), gen.Between(rng, 6, 20), maxSide}[n%3] }
	b := form.NewBoard(side(), side(), dirty)
	gen.Scatter(rng, b, []int{0, 1, 3, 6, 12}[n%5], dirty, wall)
	wallIn(b)
	line := func(size int) int { return gen.Pick(rng, 1, size-2, gen.Between(rng, 1, size-2)) }
	start := grid.Point{Row: line(b.Rows), Col: line(b.Cols)}
	b.Cells[b.Cell(start)] = dirty
	b.SetPoints("robot", start)
	b.SetNumbers("d", n%4)
	return b
}

// longRun makes the robot back up so often that it is still cleaning after 2,900 moves.
// A search over boards found these pillars.
func longRun(*rand.Rand, int) *form.Board {
	pillars := []int{
		69, 247, 311, 403, 444, 486, 507, 698, 738, 819, 859, 893, 954, 1017, 1053,
		1059, 1223, 1276, 1337, 1477, 1578, 1652, 1783, 1803, 1894, 1913, 1915, 2135, 2289, 2442,
	}
	const west = 3
	b := form.NewBoard(maxSide, maxSide, dirty)
	b.SetAll(pillars, wall)
	wallIn(b)
	b.SetPoints("robot", grid.Point{Row: 24, Col: 25})
	b.SetNumbers("d", west)
	return b
}

func wallIn(b *form.Board) {
	for cell := range b.Cells {
		if b.OnBorder(cell) {
			b.Cells[cell] = wall
		}
	}
}
