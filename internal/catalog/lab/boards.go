package lab

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("rooms", 40, msg.New("few viruses among scattered walls: each of the three new ones counts", "흩어진 벽 사이의 바이러스 몇 개: 새 벽 세 개가 모두 중요한 격자"), rooms),
		puzzle.NewRecipe("fence", 16, msg.New("viruses along one edge and clean cells along the other: an index that leaves the array",
			"한쪽 끝에는 바이러스, 반대쪽 끝에는 안전한 칸: 배열을 벗어나는 인덱스"), fence),
		puzzle.NewRecipe("long-spread", 2, msg.New("a virus that has far to go: too few rounds of spreading",
			"바이러스가 멀리 돌아서 퍼지는 격자: 모자란 확산 횟수"), longSpread),
	}
}

// rooms has a side at its longest, so that a full array is in use.
func rooms(rng *rand.Rand, n int) *form.Board {
	rows, cols := gen.Between(rng, 4, maxSide), maxSide
	if n%3 == 0 {
		rows, cols = cols, rows
	}
	b := form.NewBoard(rows, cols, empty)
	for range gen.Pick(rng, 2, 2, 3, 4) {
		b.Cells[gen.Somewhere(rng, b, empty)] = virus
	}
	for range b.Area() * gen.Between(rng, 33, 50) / 100 {
		b.Cells[gen.Somewhere(rng, b, empty)] = wall
	}
	return b
}

// fence has the viruses in an outer line, behind a wall with three gaps.
func fence(rng *rand.Rand, n int) *form.Board {
	const length = 5 // of a line; few empty cells keep slow programs quick
	b := form.NewBoard(maxSide, length, empty)
	line := gen.Between(rng, 2, maxSide-3)
	for _, col := range rng.Perm(length)[newWalls:] {
		b.Cells[line*length+col] = wall
	}
	inFirstRow := rng.Perm(length)[:gen.Between(rng, 2, length)]
	b.SetAll(inFirstRow, virus)
	gen.Scatter(rng, b, 10, empty, wall)
	if n%2 == 1 {
		slices.Reverse(b.Cells)
	}
	if n%4 < 2 {
		return b
	}
	return b.Transposed()
}

// longSpread needs 28 rounds: with fewer, some choice of walls seems better than the best.
// A plain corridor would not do, since one wall shuts it. A search over boards found this one.
func longSpread(_ *rand.Rand, n int) *form.Board {
	rows := [maxSide]string{
		"00000000",
		"00011110",
		"20100000",
		"01001011",
		"10002000",
		"00100000",
		"01000000",
		"00010000",
	}
	b := form.BoardOf(maxSide, maxSide, func(p grid.Point) form.Cell { return form.Cell(rows[p.Row][p.Col] - '0') })
	if n%2 == 1 {
		slices.Reverse(b.Cells)
	}
	return b
}
