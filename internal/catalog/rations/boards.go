package rations

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes(f *form.Form) []puzzle.Recipe {
	about := msg.New("one huge island among small ones: sorting a sum that does not fit in 16 bits", "작은 섬들 사이의 아주 큰 섬: 16비트를 넘는 합의 정렬")
	return append(puzzle.RegionRecipes(f, stocked), puzzle.Stretched(f, 24), puzzle.HeavyRecipe("continent", 3, about, continent))
}

// continent has enough sea to cut off a few cells here and there.
func continent(rng *rand.Rand, n int) *form.Board {
	b := form.NewBoard(maxSide, maxSide, landWith(mostFood-2*(n%3)))
	gen.Scatter(rng, b, 20, b.Cells[0], sea)
	return b
}

// stocked puts food on the land of a mask: the same on all of it, which makes equal sums, or any.
func stocked(rng *rand.Rand, mask *form.Board) *form.Board {
	least := gen.Pick(rng, 1, 1, 1, mostFood)
	most := gen.Pick(rng, least, mostFood, mostFood)
	b := form.NewBoard(mask.Rows, mask.Cols, sea)
	for _, cell := range mask.All(1) {
		b.Cells[cell] = landWith(gen.Between(rng, least, most))
	}
	return b
}

func quantities(f *form.Form) []puzzle.Quantity {
	largest := func(b *form.Board) []int {
		if sums := rightRules().islands(b).Sizes; len(sums) > 0 {
			return []int{slices.Max(sums)}
		}
		return nil
	}
	return []puzzle.Quantity{{
		Name: "sum", About: msg.New("the most food on one island", "한 섬의 식량의 최댓값"), Of: largest, Near: oneIsland,
	}, {
		Name: "islands", About: msg.New("the number of islands", "섬의 수"), Near: puzzle.ManyRegions(f, form.FourWays, stocked),
		Of: func(b *form.Board) []int { return []int{rightRules().islands(b).Count()} },
	}}
}

// oneIsland has so much food on as few cells as it takes.
func oneIsland(_ *rand.Rand, food int) *form.Board {
	if food < 1 {
		return nil
	}
	side := min(minSide+int(math.Sqrt(float64(food/mostFood))), maxSide)
	b := form.NewBoard(side, side, sea)
	for cell := 0; cell < b.Area() && food > 0; cell++ {
		b.Cells[cell] = landWith(min(food, mostFood))
		food -= mostFood
	}
	return b
}
