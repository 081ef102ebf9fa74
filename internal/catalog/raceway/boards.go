package raceway

import (
	"math"
	"math/rand/v2"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes(f *form.Form) []puzzle.Recipe {
	usable := func(build puzzle.Builder) puzzle.Builder {
		return func(rng *rand.Rand, n int) *form.Board {
			for {
				if b := build(rng, n); b != nil && f.Usable(b) {
					return b
				}
			}
		}
	}
	cluttered := func(rng *rand.Rand, n int) *form.Board { return scattered(rng, []int{5, 7, 9, 12, 16, maxSide}[n%6]) }
	return []puzzle.Recipe{
		puzzle.NewRecipe("rivals", 32, msg.New("the best road reaches a cell at a higher cost than another does", "최선의 도로가 어떤 칸에 다른 도로보다 비싸게 닿는 부지"), usable(rivals)),
		puzzle.NewRecipe("late", 16, msg.New("the best road reaches a cell later than another does, and at a higher cost", "최선의 도로가 어떤 칸에 다른 도로보다 늦고 비싸게 닿는 부지"), usable(late(f))),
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
	const mostTries = 400 // after which the best so far will do, since a wide margin is rare
	margin := (1 + n%4) * pieceCost
	var best *form.Board
	bestMargin := 0
	for try := 0; try < mostTries && bestMargin < margin; try++ {
		b := scattered(rng, gen.Between(rng, 6, 12))
		if found := marginOf(b); found > bestMargin {
			best, bestMargin = b, found
		}
	}
	return best
}

// On these a road that is longer, and so comes later in a queue, is costlier at some cell and cheaper in the
// end. Both roads begin in one direction. Only one board in thousands is like that by chance.
var lateWinners = []string{
	"[[0,0,0,0,1,0,0],[1,1,1,0,0,0,0],[0,0,0,0,0,1,0],[0,1,1,1,0,0,1],[0,0,0,0,1,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0]]\n",
	"[[0,1,0,0,0,0,0],[0,1,0,1,0,0,0],[0,1,0,1,0,0,0],[0,0,0,1,0,0,0],[1,0,0,0,1,0,0],[0,0,1,0,0,0,0],[0,0,0,1,0,0,0]]\n",
	"[[0,1,0,0,0,0,0],[0,0,1,0,0,0,0],[0,0,0,1,0,0,0],[0,1,0,0,0,1,0],[0,1,0,0,0,1,0],[0,1,0,0,0,1,0],[0,0,0,0,0,1,0]]\n",
	"[[0,0,0,0,0,0,0],[0,0,1,0,1,1,0],[1,0,0,1,0,0,0],[0,1,0,0,0,0,0],[0,0,0,0,1,1,1],[0,0,1,0,0,0,0],[0,0,0,0,0,0,0]]\n",
}

// On these the best road is not even the first to reach that cell from its direction.
var secondWinners = []string{
	"[[0,0,0,1,0,0,0,0],[0,0,0,0,0,0,0,0],[1,1,0,1,1,0,0,0],[0,0,0,0,0,0,0,0],[0,1,1,0,0,0,0,1],[0,0,0,0,0,0,1,0],[0,0,0,1,1,1,0,0],[1,0,0,0,0,0,0,0]]\n",
	"[[0,0,1,0,0,0,0,1],[0,0,1,0,1,0,0,0],[0,0,0,0,1,0,0,0],[1,0,1,0,0,0,1,0],[0,0,1,0,0,0,1,0],[0,0,0,0,0,0,1,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0]]\n",
}

// late moves the walls of such a board at random, for as long as it stays one.
func late(f *form.Form) puzzle.Builder {
	mistaken := rightRules()
	byCell(cheaperOrEqual, walkByQueue, twice)(&mistaken)
	misleads := func(b *form.Board) int {
		if isBuildable(b) && mistaken.survey(b).cost() != rightRules().survey(b).cost() {
			return 1
		}
		return 0
	}
	return func(rng *rand.Rand, n int) *form.Board {
		in, err := f.Read(strings.NewReader(lateWinners[n/2%len(lateWinners)]), grid.MaxCells)
		if err != nil {
			panic(err) // the tests read them all
		}
		b := in[0]
		if n%2 == 1 {
			b = b.Transposed()
		}
		return gen.Climb(rng, b, 100, flip, misleads)
	}
}

func flip(rng *rand.Rand, b *form.Board) { b.Cells[rng.IntN(b.Area())] ^= wall }

func isBuildable(b *form.Board) bool { return b.Cells[0] == free && hasWay(b) == nil }

// marginOf returns the most by which the best road is costlier than another to the same cell.
func marginOf(b *form.Board) (margin int) {
	s := rightRules().survey(b)
	least := s.leastCosts()
	for _, r := range s.underdogs() {
		margin = max(margin, r.cost-least[s.cellOf(r)])
	}
	return margin
}

func quantities() []puzzle.Quantity {
	return []puzzle.Quantity{{
		Name: "pieces", About: msg.New("the number of pieces in the cheapest road", "가장 싼 도로의 칸 수"),
		Of: func(b *form.Board) []int { return []int{len(rightRules().survey(b).bestRoad()) - 1} },
	}, {
		Name: "corners", About: msg.New("the number of corners in the cheapest road", "가장 싼 도로의 코너 수"),
		Of: func(b *form.Board) []int { return []int{rightRules().survey(b).corners()} },
	}}
}

// costing begins with a road that turns at nearly every cell, and moves walls to bring it near a cost.
func costing(rng *rand.Rand, cost int) *form.Board {
	const costOfACell = 350 // about, with the walls
	side := min(minSide+int(math.Sqrt(float64(max(cost, 0)/costOfACell))), maxSide)
	closeness := func(b *form.Board) int {
		if !isBuildable(b) {
			return math.MinInt
		}
		miss := cost - rightRules().survey(b).cost()
		return -max(miss, -miss)
	}
	b := gen.Climb(rng, gen.Staircase(rng, side, free, wall), 20, flip, closeness)
	if hasTooManyTies(b) {
		return nil
	}
	return b
}
