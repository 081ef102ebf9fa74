package dust

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A board costs its cells times its seconds. The form would draw hundreds of seconds
// for most, so these choose the seconds themselves.

const minSide, maxSide, maxSeconds, maxDust = 6, 50, 1000, 1000

// fill returns a room with the purifier as high or as low as it may be, or anywhere.
func fill(rng *rand.Rand, rows, cols, seconds int, dust func() int) *form.Board {
	b := form.BoardOf(rows, cols, func(grid.Point) form.Cell { return form.Cell(dust()) })
	placePurifier(b, gen.Pick(rng, 0, rows, rng.IntN(rows)))
	b.SetNumbers("T", seconds)
	return b
}

// anyDust is thin or thick, in a few cells or in all.
func anyDust(rng *rand.Rand) func() int {
	most := gen.Pick(rng, 9, 30, 100, maxDust, maxDust)
	percent := gen.Pick(rng, 10, 40, 100, 100)
	return func() int {
		if rng.IntN(100) >= percent {
			return 0
		}
		return gen.Between(rng, 1, most)
	}
}

func thickDust(rng *rand.Rand) func() int { return func() int { return rng.IntN(maxDust + 1) } }

func extremeDust(rng *rand.Rand) func() int {
	return func() int { return gen.Pick(rng, 0, maxDust, maxDust) }
}

func shapes() []puzzle.Shape {
	filled := func(dust func(*rand.Rand) func() int) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board {
			return fill(rng, size.Rows, size.Cols, gen.Between(rng, 1, gen.Pick(rng, 3, 10, 30)), dust(rng))
		}
	}
	return []puzzle.Shape{
		puzzle.RandomShape(filled(anyDust)),
		{Name: "thick", About: msg.New("much dust in every cell", "모든 칸에 미세먼지가 많은 방"), Build: filled(thickDust)},
		{Name: "extremes", About: msg.New("no dust or the most, cell by cell", "칸마다 미세먼지가 없거나 최대인 방"), Build: filled(extremeDust)},
	}
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("brief", 60, msg.New("a few seconds in a small room", "작은 방에서 몇 초"), brief),
		puzzle.NewRecipe("round", 60, msg.New("time for the dust to go round: a slip anywhere on a ring", "미세먼지가 한 바퀴 도는 시간: 고리 위의 모든 실수"), round),
		puzzle.NewRecipe("thin", 12, msg.New("one side as long as it can be: arrays that are one cell too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열"), thin),
		puzzle.NewRecipe("lasting", 8, msg.New("the most seconds, and runs that are cut short", "가장 긴 시간: 도중에 끝내는 코드"), lasting),
		puzzle.HeavyRecipe("largest", 3, msg.New("the largest room: slow code, small arrays", "가장 큰 방: 느린 코드, 작은 배열"), largest),
	}
}

func brief(rng *rand.Rand, n int) *form.Board {
	return fill(rng, gen.Between(rng, minSide, 8), gen.Between(rng, minSide, 8), 1+n%6, anyDust(rng))
}

func round(rng *rand.Rand, n int) *form.Board {
	side := []int{7, 9, 12, 16}[n%4]
	rows, cols := gen.Between(rng, minSide, side), gen.Between(rng, minSide, side)
	return fill(rng, rows, cols, gen.Between(rng, cols, rows+2*cols), gen.Pick(rng, anyDust, anyDust, thickDust, extremeDust)(rng))
}

func thin(rng *rand.Rand, n int) *form.Board {
	rows, cols := maxSide, minSide+n/2%2
	if n%2 == 1 {
		rows, cols = cols, rows
	}
	seconds := gen.Between(rng, 1, 10)
	if n < 12 { // those of the suite; a fresh one must be cheap
		seconds += 2 * maxSide
	}
	return fill(rng, rows, cols, seconds, thickDust(rng))
}

func lasting(rng *rand.Rand, n int) *form.Board {
	seconds := gen.Between(rng, 50, 200)
	if n < 4 {
		seconds = maxSeconds
	}
	return fill(rng, minSide+n%2, minSide+n%3, seconds, gen.Pick(rng, thickDust, extremeDust)(rng))
}

// largest has one run of the greatest length. Its dust never settles, so every second counts.
func largest(rng *rand.Rand, n int) *form.Board {
	switch n {
	case 0:
		return fill(rng, maxSide, maxSide, 20, func() int { return maxDust })
	case 1:
		return fill(rng, maxSide, maxSide, 200, extremeDust(rng))
	}
	return fill(rng, maxSide, maxSide, maxSeconds, thickDust(rng))
}

// heap has so much dust after one second: none of it is near the purifier.
func heap(_ *rand.Rand, dust int) *form.Board {
	dust = min(dust, maxSide*(maxSide-2)*maxDust)
	side := minSide
	for side*(side-2)*maxDust < dust {
		side++
	}
	b := form.NewBoard(side, side, 0)
	for cell := range b.Cells {
		if cell%side >= 2 {
			b.Cells[cell] = form.Cell(min(dust, maxDust))
			dust -= int(b.Cells[cell])
		}
	}
	placePurifier(b, side/2)
	b.SetNumbers("T", 1)
	return b
}
