package raceway

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes(f *form.Form) []puzzle.Recipe {
	usable := func(build puzzle.Builder) puzzle.Builder {
		return func(rng *rand.Rand, n int) *form.Board {
			if b := build(rng, n); b != nil && f.Usable(b) {
				return b
			}
			return nil
		}
	}
	cluttered := func(rng *rand.Rand, n int) *form.Board { return scattered(rng, []int{5, 7, 9, 12, 16, maxSide}[n%6]) }
	return []puzzle.Recipe{
		puzzle.NewRecipe("rivals", 48, msg.New("the best road reaches a cell at a higher cost than another does", "최선의 도로가 어떤 칸에 다른 도로보다 비싸게 닿는 부지"), usable(rivals)),
		puzzle.NewRecipe("cluttered", 36, msg.New("many walls, so that short roads have many corners", "벽이 많아서 짧은 도로일수록 코너가 많은 부지"), usable(cluttered)),
		puzzle.Stretched(f, 12),
	}
}

func scattered(rng *rand.Rand, side int) *form.Board {
	b := form.NewBoard(side, side, free)
	gen.Scatter(rng, b, gen.Between(rng, 20, 40), free, wall)
	b.Cells[0] = free
	digWay(b)
	return b
}

// rivals draws boards until the best road is behind another somewhere: by each margin in turn that still pays.
func rivals(rng *rand.Rand, n int) *form.Board {
	margin := (1 + n%4) * pieceCost
	var best *form.Board
	bestMargin := 0
	for try := 0; try < 400 && bestMargin < margin; try++ {
		b := scattered(rng, gen.Between(rng, 6, 12))
		if found := marginOf(b); found > bestMargin {
			best, bestMargin = b, found
		}
	}
	return best
}

// marginOf returns the most by which the best road is dearer than another to the same cell.
// A whole corner is no margin, since the other road can turn for that.
func marginOf(b *form.Board) (margin int) {
	s := rightRules().survey(b)
	least := s.leastCosts()
	for _, r := range s.bestRoad() {
		margin = max(margin, (r.cost-least[s.cellOf(r)])%cornerCost)
	}
	return margin
}

func quantities() []puzzle.Quantity {
	return []puzzle.Quantity{{
		Name: "pieces", About: msg.New("the pieces of the cheapest road", "가장 싼 도로의 칸 수"),
		Of: func(b *form.Board) []int { return []int{len(rightRules().survey(b).bestRoad()) - 1} },
	}, {
		Name: "corners", About: msg.New("its corners", "가장 싼 도로의 코너 수"),
		Of: func(b *form.Board) []int { return []int{rightRules().survey(b).corners()} },
	}}
}

// costing begins with a winding road, and moves walls to bring it near a cost.
func costing(rng *rand.Rand, cost int) *form.Board {
	const costOfACell = 250 // about, on a zigzag
	side := min(minSide+int(math.Sqrt(float64(max(cost, 0)/costOfACell))), maxSide)
	b := gen.Zigzag.Lay(rng, side, side, free, wall)
	b.Cells[0] = free
	digWay(b)
	closeness := func(b *form.Board) int {
		if b.Cells[0] == wall || b.Cells[b.Area()-1] == wall || hasWay(b) != nil {
			return math.MinInt
		}
		miss := cost - rightRules().survey(b).cost()
		return -max(miss, -miss)
	}
	flip := func(rng *rand.Rand, b *form.Board) { b.Cells[rng.IntN(b.Area())] ^= wall }
	b = gen.Climb(rng, b, 60, flip, closeness)
	if hasTooManyTies(b) {
		return nil
	}
	return b
}
