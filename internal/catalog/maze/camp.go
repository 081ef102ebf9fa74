package maze

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Camp returns the puzzle in which there may be no way.
func Camp() *puzzle.Puzzle {
	f := form.MustParse(`
		arguments maps
		N:1..100 M:1..100
		maps = grid NxM words 1 0 first=1`)
	f.MaxCells = 2000 * 2000
	f.MinCells = 2
	f.Guarantee = hasTwoCells
	f.TryOnlyIf = isGoalOpen
	f.Mend = openGoal
	return puzzle.New(puzzle.Puzzle{
		Name:   "camp",
		Origin: puzzle.Origin{Judge: puzzle.Programmers, Number: "1844", Title: "게임 맵 최단거리"},
		Title:  msg.New("To the other camp", "게임 맵 최단거리"),
		Story: msg.New(
			"You stand at the top left of a map, and the other team's camp is at its bottom right. A step goes one cell up, down, left or right, and never into a wall. The walls may cut the camp off.",
			"내 캐릭터는 맵의 왼쪽 위 칸에, 상대 진영은 오른쪽 아래 칸에 있습니다. 벽을 피해 상하좌우로 한 칸씩 움직이며, 벽에 막혀 길이 없을 수도 있습니다."),
		Input: msg.New("solution(maps) gets the rows as lists of numbers: 1 is open, 0 a wall. The map has at least two cells.",
			"solution(maps)는 각 행을 수의 배열로 받습니다. 1은 열린 칸, 0은 벽이고, 칸은 두 개 이상입니다."),
		Output: msg.New("Return the number of cells on a shortest path, counting both ends, or -1 if there is no way.",
			"최단 경로가 지나는 칸의 수를 출발 칸과 도착 칸까지 세어 반환합니다. 길이 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,1],[0,0,0,0,1]]\n", Output: "11"},
			{Input: "[[1,0,1,1,1],[1,0,1,0,1],[1,0,1,1,1],[1,1,1,0,0],[0,0,0,0,1]]\n", Output: "-1"},
		},
		Form:       f,
		Rules:      puzzle.EachCase(campRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return campMistakes(f) },
		Recipes:    func() []puzzle.Recipe { return campRecipes(f) },
		AnswerNear: corridor,
	})
}

func hasTwoCells(b *form.Board) error {
	if b.Area() < 2 {
		return msg.New("the map is never 1 x 1", "1 x 1 맵은 주어지지 않습니다")
	}
	return nil
}

// isGoalOpen spares the many programs that write distances into the map, and would return a wall's 0.
func isGoalOpen(b *form.Board) error {
	if b.Cells[b.Area()-1] == wall {
		return msg.New("the camp's own cell is a wall", "상대 진영 칸이 벽입니다")
	}
	return nil
}

func openGoal(b *form.Board) { b.Cells[b.Area()-1] = open }

func campRules() rules {
	g := rightRules()
	g.noWay = "-1"
	return g
}

func campRecipes(f *form.Form) []puzzle.Recipe {
	winding := func(rng *rand.Rand, n int) *form.Board {
		side := []int{6, 9, 14, 30}[n%4]
		b := form.NewBoard(gen.Between(rng, 3, side), gen.Between(rng, 3, side), open)
		gen.Scatter(rng, b, gen.Between(rng, 25, 50), open, wall)
		b.Cells[0] = open
		digWay(b)
		if n%5 == 0 { // one wall more, which mostly leaves no way
			g := campRules()
			g.KeepsRoutes = true
			b.Cells[gen.Pick(rng, g.explore(b).Route()...)] = wall
			openGoal(b)
		}
		return b
	}
	about := msg.New("ways that wind between many walls, and some that one wall cuts", "많은 벽 사이로 굽이치는 길과, 벽 하나로 끊긴 길")
	longest := puzzle.HeavyRecipe("longest", 1, msg.New("a way over two thirds of the map: too small an INF", "맵의 3분의 2를 지나는 경로: 너무 작은 INF"),
		func(rng *rand.Rand, _ int) *form.Board { return gen.Staircase(rng, maxSide, open, wall) })
	return []puzzle.Recipe{puzzle.Stretched(f, 36), puzzle.NewRecipe("winding", 40, about, winding), longest}
}

func campMistakes(f *form.Form) []puzzle.Mistake {
	swapped := puzzle.Swapped(f, campRules(), puzzle.Reframing(wall), puzzle.Squaring(wall))
	shared := sharedMistakes(campRules(), swapped, "[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1]]\n", "[[1,1,1],[0,0,1],[1,1,1],[1,0,0],[1,1,1]]\n")
	return append(shared, search.NoWayMisreturned(campRules(), "[[1,0,1]]\n"), onlyNeighboursTested(), search.EveryWayTried(wall))
}

func onlyNeighboursTested() puzzle.Mistake {
	isCutOffFarAway := func(b *form.Board) bool {
		for _, cell := range b.Neighbours(b.Area()-1, form.FourWays) {
			if b.Cells[cell] == open {
				return hasWay(b) != nil
			}
		}
		return false
	}
	return puzzle.Mistake{
		ID:       "only-walled-in-goal",
		Title:    msg.New("-1 is returned only if the camp itself is walled in", "상대 진영이 벽에 바로 둘러싸인 경우에만 -1을 반환합니다"),
		Why:      msg.New("The walls that cut the way can be anywhere on the map.", "길을 끊는 벽은 맵의 어디에나 있을 수 있습니다."),
		Hint:     msg.New("Search first, and return -1 if the search has not reached the camp.", "먼저 탐색한 뒤, 상대 진영에 닿지 못했으면 -1을 반환하세요."),
		Models:   []puzzle.Model{puzzle.Misprinting(campRules(), isCutOffFarAway)},
		Examples: []string{"[[1,0,1,1]]\n"},
	}
}
