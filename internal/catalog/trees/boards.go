package trees

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A program pays for every tree in every year. The form would draw hundreds of years
// for most boards, so these choose the years themselves.

const maxSide, maxTrees, maxYears, maxFood, maxAge = 10, 100, 1000, 100, 10

// sow returns a board with some trees, and yearly food in a range. A tree older than
// 5 starves in the first spring, so most are younger.
func sow(rng *rand.Rand, side, count, years int, food form.Range) *form.Board {
	b := form.BoardOf(side, side, func(grid.Point) form.Cell { return form.Cell(gen.Between(rng, food.Low, food.High)) })
	for _, cell := range rng.Perm(b.Area())[:min(count, b.Area(), maxTrees)] {
		b.AddPoint("sapling", b.Point(cell))
		b.AddNumber("z", gen.Between(rng, 1, gen.Pick(rng, 5, 5, maxAge)))
	}
	b.SetNumbers("K", years)
	return b
}

func anyFood(rng *rand.Rand) form.Range {
	return form.Range{Low: 1, High: gen.Pick(rng, 3, 6, 10, 30, maxFood)}
}

func anyCount(rng *rand.Rand, side int) int {
	return gen.Between(rng, 1, gen.Pick(rng, 2, side, side*side))
}

func shapes() []puzzle.Shape {
	sown := func(food func(*rand.Rand) form.Range) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board {
			return sow(rng, size.Rows, anyCount(rng, size.Rows), gen.Between(rng, 1, gen.Pick(rng, 4, 12, 25)), food(rng))
		}
	}
	between := func(low, high int) func(*rand.Rand) form.Range {
		return func(*rand.Rand) form.Range { return form.Range{Low: low, High: high} }
	}
	return []puzzle.Shape{
		puzzle.RandomShape(sown(anyFood)),
		{Name: "poor", About: msg.New("little food, so that many starve", "양분이 적어 많이 죽는 땅"), Build: sown(between(1, 5))},
		{Name: "rich", About: msg.New("much food, so that the cells fill up", "양분이 많아 나무가 빽빽해지는 땅"), Build: sown(between(maxFood/2, maxFood))},
	}
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("brief", 60, msg.New("a few years on a small board", "작은 땅에서 몇 해"), brief),
		puzzle.NewRecipe("crowded", 50, msg.New("generations that compete for food", "여러 세대가 양분을 다투는 숲"), crowded),
		puzzle.NewRecipe("full", 12, msg.New("the longest side, and a tree on every cell: arrays that are one cell too short", "가장 넓은 땅, 모든 칸에 나무: 한 칸 모자란 배열"), full),
		puzzle.NewRecipe("lonely", 16, msg.New("one tree in its last year, or the next: the greatest ages", "나무 한 그루의 마지막 해와 그다음 해: 가장 많은 나이"), lonely),
		puzzle.NewRecipe("lasting", 12, msg.New("hundreds of years on a small board", "작은 땅에서 수백 년"), lasting),
		puzzle.HeavyRecipe("largest", 4, msg.New("the largest forests: slow code, small arrays", "가장 큰 숲: 느린 코드, 작은 배열"), largest),
	}
}

func brief(rng *rand.Rand, n int) *form.Board {
	side := 1 + n%5
	return sow(rng, side, anyCount(rng, side), gen.Between(rng, 1, 10), anyFood(rng))
}

func crowded(rng *rand.Rand, n int) *form.Board {
	side := 2 + n%7
	return sow(rng, side, anyCount(rng, side), gen.Between(rng, 10, 40), anyFood(rng))
}

func full(rng *rand.Rand, n int) *form.Board {
	return sow(rng, maxSide, maxTrees, []int{1, 2, 6, 15}[n%4], anyFood(rng))
}

// lonely has a tree that nothing competes with, and that grows older than any in a forest.
func lonely(rng *rand.Rand, n int) *form.Board {
	food := maxFood
	if n >= 4 {
		food = gen.Between(rng, 5, maxFood)
	}
	b := sow(rng, 1, 1, 1, form.Range{Low: food, High: food})
	b.SetNumbers("z", gen.Between(rng, 1, 5))
	f, years := rightRules().plant(b), 0
	for ; f.living() > 0; years++ {
		f.spring()
		f.winter()
	}
	b.SetNumbers("K", years-n%2)
	return b
}

func lasting(rng *rand.Rand, n int) *form.Board {
	years := gen.Between(rng, 50, 200)
	if n < 6 {
		years = maxYears
	}
	side := 2 + n%2
	return sow(rng, side, side*side, years, form.Range{Low: 1, High: gen.Pick(rng, 10, 30, maxFood)})
}

// largest gives the richest land few years: the time is to be no harder than a judge's.
func largest(rng *rand.Rand, n int) *form.Board {
	richest := form.Range{Low: maxFood, High: maxFood}
	switch n {
	case 0: // the food piles up until the forest arrives, and then feeds the most trees
		b := sow(rng, maxSide, 1, 60, richest)
		b.SetPoints("sapling", grid.Point{})
		b.SetNumbers("z", 1)
		return b
	case 1:
		return sow(rng, maxSide, maxTrees, 100, richest)
	case 2:
		return sow(rng, maxSide, maxTrees, maxYears, form.Range{Low: 1, High: 10})
	}
	return sow(rng, maxSide, maxTrees, maxYears, form.Range{Low: 1, High: maxFood})
}
