package races

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) shapes() []puzzle.Shape {
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board { return g.random(rng, size.Rows, size.Cols) })},
		puzzle.GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
			return g.course(rng, g.lay(rng, ground, size.Rows, size.Cols)).chase(rng, 1)
		}),
		[]puzzle.Shape{{
			Name: "close-race", About: g.timed("won or lost by a single minute", "단 1분 차이로 성패가 갈리는 격자"),
			Build: func(rng *rand.Rand, size gen.Size) *form.Board {
				return g.course(rng, g.lay(rng, gen.Rocks, size.Rows, size.Cols)).chase(rng, rng.IntN(2))
			},
		}, {
			Name: "ties", About: g.timed("many cells that both sides reach in the same minute", "양쪽이 같은 시각에 닿는 칸이 많은 격자"),
			Build: func(rng *rand.Rand, size gen.Size) *form.Board {
				c := g.course(rng, g.lay(rng, gen.Open, size.Rows, size.Cols))
				c.chase(rng, 2*rng.IntN(2)) // an even lead gives both sides the same parity
				return c.chase(rng, 2)
			},
		}})
}

// lay returns the ground; where the border is the goal, inside a closed wall.
func (g *game) lay(rng *rand.Rand, ground gen.Ground, rows, cols int) *form.Board {
	if g.den != 0 || rows < 3 || cols < 3 {
		return ground.Lay(rng, rows, cols, floor, g.wall)
	}
	return ground.Plan(rng, rows-2, cols-2).Walled().Build(floor, g.wall)
}

func (g *game) random(rng *rand.Rand, rows, cols int) *form.Board {
	b := form.NewBoard(rows, cols, floor)
	gen.Scatter(rng, b, rng.IntN(40), floor, g.wall)
	if g.den == 0 {
		g.fence(rng, b, gen.Pick(rng, 0, 50, 80))
	}
	for range rng.IntN(4) {
		b.Cells[rng.IntN(len(b.Cells))] = g.hazard
	}
	start := rng.IntN(len(b.Cells))
	if g.den == 0 && rows > 2 && cols > 2 && rng.IntN(8) > 0 {
		start = b.Cell(grid.Point{Row: 1 + rng.IntN(rows-2), Col: 1 + rng.IntN(cols-2)})
	}
	b.Cells[start] = g.runner
	if g.den != 0 {
		b.Cells[(start+1+rng.IntN(len(b.Cells)-1))%len(b.Cells)] = g.den
	}
	return b
}

// fence walls up about percent of the border.
func (g *game) fence(rng *rand.Rand, b *form.Board, percent int) {
	for cell := range b.Cells {
		if b.OnBorder(cell) && rng.IntN(100) < percent {
			b.Cells[cell] = g.wall
		}
	}
}

func (g *game) recipes() []puzzle.Recipe {
	side := min(g.form.MaxSide(), 60) // as large as is cheap in any language
	recipes := []puzzle.Recipe{
		g.recipe("tiny", 50, 30, g.tiny, msg.New("the smallest boards, and every edge", "가장 작은 격자와 모든 가장자리")),
		g.recipe("telling", 66, 20, g.deciding, msg.New("small boards on which many cells decide the answer", "여러 칸이 답을 좌우하는 작은 격자")),
		g.recipe("close", 50, 8, func(rng *rand.Rand, n int) *form.Board {
			ground := gen.Grounds[n/2%4]
			return g.course(rng, g.lay(rng, ground, gen.Between(rng, 4, side/2), gen.Between(rng, 4, side/2))).chase(rng, n%2)
		}, g.timed("races won by one minute or lost on a tie", "1분 차이로 이기거나 동시 도착으로 지는 경주")),
		g.recipe("long", 24, 1, func(rng *rand.Rand, n int) *form.Board { return g.long(rng, n, side, side) },
			msg.New("long routes and late arrivals: integer overflow, or too small an INF", "긴 경로와 늦은 도착: 자료형 오버플로, 너무 작은 INF")),
		g.recipe("head-on", 12, 1, func(rng *rand.Rand, n int) *form.Board { return g.headOn(rng, side, n%3/2) },
			g.timed("both sides walk far, and one minute decides: a search that stops too soon", "양쪽이 멀리서 와서 1분 차이로 갈리는 경주: 도중에 멈추는 탐색")),
		g.recipe("detour", 6, 1, func(rng *rand.Rand, n int) *form.Board { return g.detour(rng, side, n) },
			msg.New("a goal next door, reached around the far corner: pruning by distance", "바로 옆의 목표까지 반대편 구석을 돌아가는 격자: 거리로 하는 가지치기")),
		g.recipe("thin", 20, 2, g.thin, msg.New("one side as long as it can be: arrays that are one cell too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열")),
		g.recipe("crowded", 12, 1, func(rng *rand.Rand, n int) *form.Board { return g.crowded(rng, n, side) },
			msg.New("as many starting cells as fit: small queues and lists", "시작 칸이 가득한 격자: 작은 큐와 목록")),
		g.recipe("inlet", 8, 1, g.inlet, msg.New("a danger that can get past the walls only by leaving the board: missing bounds tests", "위험 요소가 격자 밖으로 돌아야만 벽을 넘는 격자: 빠뜨린 범위 검사")),
		g.recipe("wide-open", 8, 1, func(rng *rand.Rand, n int) *form.Board { return g.wideOpen(rng, n, side) },
			msg.New("a board with few walls: searches that visit a cell more than once", "탁 트인 격자: 같은 칸을 여러 번 방문하는 탐색")),
	}
	if g.Cases {
		recipes = append(recipes, g.recipe("mixed", 10, 12, func(rng *rand.Rand, _ int) *form.Board {
			return g.random(rng, gen.Between(rng, 1, 100), gen.Between(rng, 1, 100))
		}, msg.New("cases of very different sizes: values left over from the case before", "크기가 제각각인 테스트 케이스: 이전 케이스에서 남은 값")))
	}
	if g.form.MaxSide() > side {
		huge := g.recipe("largest", 9, 1, g.largest, msg.New("the largest boards: slow code, deep recursion, small arrays", "가장 큰 격자: 느린 코드, 깊은 재귀, 작은 배열"))
		huge.Heavy = true
		recipes = append(recipes, huge)
	}
	return recipes
}

// recipe packs up to so many boards into an input, where an input has cases.
func (g *game) recipe(name string, count, cases int, build puzzle.Builder, about msg.Text) puzzle.Recipe {
	return puzzle.Recipe{Name: name, About: about, Count: count, Build: func(rng *rand.Rand, n int) form.Input {
		in := form.Input{build(rng, n)}
		if !g.Cases {
			return in
		}
		more := rng.IntN(cases)
		if cases > 1 && n == 5 && len(in[0].Cells) < 100 {
			more = g.form.MaxCases() - 2
		}
		for i := range more {
			in = append(in, build(rng, n+i+1))
		}
		// A small case after a larger one shows what was not cleared.
		return append(in, g.course(rng, g.lay(rng, gen.Open, gen.Between(rng, 3, 6), gen.Between(rng, 3, 6))).chase(rng, 1))
	}}
}

func (g *game) tiny(rng *rand.Rand, n int) *form.Board {
	rows, cols := 1+n%4, 1+n/4%4
	if !g.form.Fits(1, rows, cols) {
		rows, cols = 2, 2
	}
	b := g.random(rng, rows, cols)
	return gen.Climb(rng, b, n/16%3*4, g.nudge, g.decidingCells)
}

func (g *game) deciding(rng *rand.Rand, n int) *form.Board {
	b := g.random(rng, gen.Between(rng, 3, 6), gen.Between(rng, 3, 7))
	steps := 25
	if g.Cases {
		steps = 3 // an input has many of them
	}
	right := g.rules()
	return gen.Climb(rng, b, steps, g.nudge, func(b *form.Board) int {
		if escapes := right.race(b).end >= 0; escapes == (n%3 == 0) {
			return 0
		}
		return g.decidingCells(b)
	})
}

// nudge swaps two cells, or changes one that is not unique.
func (g *game) nudge(rng *rand.Rand, b *form.Board) {
	cell, other := rng.IntN(len(b.Cells)), rng.IntN(len(b.Cells))
	if g.form.Grid.Unique(b.Cells[cell]) || rng.IntN(2) == 0 {
		b.Cells[cell], b.Cells[other] = b.Cells[other], b.Cells[cell]
	} else {
		b.Cells[cell] = gen.Pick(rng, floor, floor, g.wall, g.hazard)
	}
}

// decidingCells counts the cells that change the answer if floor becomes wall or
// anything else becomes floor. A source counts most.
func (g *game) decidingCells(b *form.Board) (score int) {
	right := g.rules()
	outcome := func() [2]int {
		r := right.race(b)
		return [2]int{min(r.end, 0), r.steps}
	}
	want := outcome()
	for cell, symbol := range b.Cells {
		other, worth := floor, 1
		switch symbol {
		case floor:
			other = g.wall
		case g.hazard:
			worth = 4
		case g.runner, g.den:
			continue
		}
		b.Cells[cell] = other
		if outcome() != want {
			score += worth
		}
		b.Cells[cell] = symbol
	}
	return score
}
