package races

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A builder returns the n-th board of a recipe.
type builder = func(rng *rand.Rand, n int) *puzzle.Board

func (g *game) Recipes() []puzzle.Recipe {
	side := min(g.info.MaxSide, 60) // as large as is cheap in any language
	recipes := []puzzle.Recipe{
		g.recipe("tiny", 50, 30, g.tiny, msg.New("the smallest boards, and every edge", "가장 작은 격자와 모든 가장자리")),
		g.recipe("telling", 66, 20, g.telling, msg.New("small boards on which many cells decide the answer", "여러 칸이 답을 좌우하는 작은 격자")),
		g.recipe("close", 50, 8, func(rng *rand.Rand, n int) *puzzle.Board {
			ground := puzzle.Grounds[n/2%4]
			return g.course(rng, g.lay(rng, ground, puzzle.Between(rng, 4, side/2), puzzle.Between(rng, 4, side/2))).chase(rng, n%2)
		}, msg.New("races won by one minute or lost on a tie", "1분 차이로 이기거나 동시 도착으로 지는 경주")),
		g.recipe("long", 24, 1, func(rng *rand.Rand, n int) *puzzle.Board { return g.long(rng, n, side, side) },
			msg.New("long routes and late arrivals: small types and small infinities", "긴 경로와 늦은 도착: 작은 자료형, 작은 INF 값")),
		g.recipe("head-on", 12, 1, func(rng *rand.Rand, n int) *puzzle.Board { return g.headOn(rng, side, n%3/2) },
			msg.New("both sides walk far, and one minute decides: a hazard that stops short", "양쪽이 멀리서 와서 1분 차이로 갈리는 경주: 도중에 멈추는 탐색")),
		g.recipe("detour", 6, 1, func(rng *rand.Rand, n int) *puzzle.Board { return g.detour(rng, side, n) },
			msg.New("a goal next door, reached around the far corner: pruning by distance", "바로 옆의 목표까지 반대편 구석을 돌아가는 격자: 거리로 하는 가지치기")),
		g.recipe("thin", 20, 2, g.thin, msg.New("one side as long as it can be: arrays one too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열")),
		g.recipe("crowded", 12, 1, func(rng *rand.Rand, n int) *puzzle.Board { return g.crowded(rng, n, side) },
			msg.New("as many sources as fit: small queues and lists", "시작 칸이 가득한 격자: 작은 큐와 목록")),
		g.recipe("inlet", 8, 1, g.inlet, msg.New("a hazard that is walled off unless it leaves the board: missing bounds tests", "격자 밖으로 나가야만 닿을 수 있는 위험: 빠뜨린 범위 검사")),
		g.recipe("wide-open", 8, 1, func(rng *rand.Rand, n int) *puzzle.Board { return g.wideOpen(rng, n, side) },
			msg.New("open ground: searches that visit a cell more than once", "탁 트인 격자: 같은 칸을 여러 번 방문하는 탐색")),
	}
	if g.Cases {
		recipes = append(recipes, g.recipe("mixed", 10, 12, func(rng *rand.Rand, _ int) *puzzle.Board {
			return g.random(rng, puzzle.Between(rng, 1, 100), puzzle.Between(rng, 1, 100))
		}, msg.New("cases of very different sizes: memory left over from the last", "크기가 제각각인 테스트 케이스: 앞 케이스가 남긴 메모리")))
	}
	if g.info.MaxSide > side {
		huge := g.recipe("largest", 8, 1, g.largest, msg.New("the largest boards: slow code, deep recursion, small arrays", "가장 큰 격자: 느린 코드, 깊은 재귀, 작은 배열"))
		huge.Heavy = true
		recipes = append(recipes, huge)
	}
	return recipes
}

// recipe packs up to so many boards into an input, where an input has cases.
func (g *game) recipe(name string, count, cases int, build builder, about msg.Text) puzzle.Recipe {
	return puzzle.Recipe{Name: name, About: about, Count: count, Build: func(rng *rand.Rand, n int) puzzle.Input {
		in := puzzle.Input{build(rng, n)}
		if !g.Cases {
			return in
		}
		more := rng.IntN(cases)
		if cases > 1 && n == 5 && len(in[0].Cells) < 100 {
			more = g.info.MaxCases - 2
		}
		for i := range more {
			in = append(in, build(rng, n+i+1))
		}
		// A small case after a larger one shows what was not cleared.
		return append(in, g.course(rng, g.lay(rng, puzzle.Open, puzzle.Between(rng, 3, 6), puzzle.Between(rng, 3, 6))).chase(rng, 1))
	}}
}

func (g *game) tiny(rng *rand.Rand, n int) *puzzle.Board {
	rows, cols := 1+n%4, 1+n/4%4
	if !g.info.Fits(rows, cols) {
		rows, cols = 2, 2
	}
	b := g.random(rng, rows, cols)
	return puzzle.Climb(rng, b, n/16%3*4, g.nudge, g.decidingCells)
}

func (g *game) telling(rng *rand.Rand, n int) *puzzle.Board {
	b := g.random(rng, puzzle.Between(rng, 3, 6), puzzle.Between(rng, 3, 7))
	steps := 25
	if g.Cases {
		steps = 3 // an input has many of them
	}
	right := g.rules()
	return puzzle.Climb(rng, b, steps, g.nudge, func(b *puzzle.Board) int {
		if escapes := right.play(b, nil).end >= 0; escapes == (n%3 == 0) {
			return 0
		}
		return g.decidingCells(b)
	})
}

// nudge swaps two cells, or changes one that is not unique.
func (g *game) nudge(rng *rand.Rand, b *puzzle.Board) {
	cell, other := rng.IntN(len(b.Cells)), rng.IntN(len(b.Cells))
	if g.info.Unique(b.Cells[cell]) || rng.IntN(2) == 0 {
		b.Cells[cell], b.Cells[other] = b.Cells[other], b.Cells[cell]
	} else {
		b.Cells[cell] = puzzle.Pick(rng, pursuit.Floor, pursuit.Floor, g.Wall, g.Hazard)
	}
}

// decidingCells counts the cells that change the answer if floor becomes wall or
// anything else becomes floor. A source counts most.
func (g *game) decidingCells(b *puzzle.Board) (score int) {
	right := g.rules()
	outcome := func() [2]int {
		r := right.play(b, nil)
		return [2]int{min(r.end, 0), r.steps}
	}
	want := outcome()
	for cell, symbol := range b.Cells {
		other, worth := byte(pursuit.Floor), 1
		switch symbol {
		case pursuit.Floor:
			other = g.Wall
		case g.Hazard:
			worth = 4
		case g.Runner, g.Den:
			continue
		}
		if b.Cells[cell] = other; outcome() != want {
			score += worth
		}
		b.Cells[cell] = symbol
	}
	return score
}

// long is a corridor or a maze: with no hazard, with one close behind, or with
// one that just wins.
func (g *game) long(rng *rand.Rand, n, rows, cols int) *puzzle.Board {
	ground := []puzzle.Ground{puzzle.Zigzag, puzzle.Snake, puzzle.Maze, puzzle.Rocks}[n/3%4]
	c := g.course(rng, g.lay(rng, ground, rows, cols))
	if n%3 == 0 {
		return c.Board
	}
	return c.chase(rng, 2-n%3)
}

// headOn has the goal beside the middle of a corridor, the runner at one end and
// a source at the other, lead minutes farther away.
func (g *game) headOn(rng *rand.Rand, side, lead int) *puzzle.Board {
	b := g.lay(rng, puzzle.Snake, side, side)
	distance, order := b.Distances(b.FarEnd(rng, pursuit.Floor, g.Wall), g.Wall)
	var buffer, beside [8]int
	for door := len(order)/2 - 1; ; door-- {
		for _, goal := range b.Neighbours(int(order[door]), puzzle.FourWays, &buffer) {
			earlier := slices.ContainsFunc(b.Neighbours(goal, puzzle.FourWays, &beside), func(cell int) bool {
				return distance[cell] >= 0 && int(distance[cell]) < door
			})
			if b.Cells[goal] == g.Wall && !earlier && (g.Den != 0 || b.OnBorder(goal)) {
				b.Cells[goal], b.Cells[order[0]], b.Cells[order[2*door+lead]] = max(g.Den, pursuit.Floor), g.Runner, g.Hazard
				return b
			}
		}
	}
}

// detour has a diagonal wall between the runner and the goal, which are both at one end of it.
func (g *game) detour(rng *rand.Rand, side, n int) *puzzle.Board {
	b, edge := g.lay(rng, puzzle.Open, side, side), 0
	if g.Den == 0 {
		edge = 1
	}
	for i := edge; i < side-edge-2; i++ {
		b.Cells[i*side+i] = g.Wall
	}
	c := course{game: g, Board: b, start: (edge+1)*side + edge, door: edge*side + edge + 2}
	if b.Cells[c.start], b.Cells[edge+1] = g.Runner, max(g.Den, pursuit.Floor); n%3 > 0 {
		c.chase(rng, 2-n%3)
	}
	return b.Turn(rng)
}

func (g *game) thin(rng *rand.Rand, n int) *puzzle.Board {
	rows, cols := g.info.MaxSide, 1+n/4%2
	if g.Den == 0 {
		cols += 2
	}
	if n%2 == 0 {
		rows, cols = cols, rows
	}
	if n%20 >= 16 && g.Den != 0 { // water right behind the den is harmless
		b := puzzle.NewBoard(rows, cols, pursuit.Floor)
		b.Cells[0], b.Cells[len(b.Cells)-2], b.Cells[len(b.Cells)-1] = g.Runner, g.Den, g.Hazard
		return b.Turn(rng)
	}
	return g.course(rng, g.lay(rng, puzzle.Open, rows, cols)).chase(rng, 1-n/8%2).Turn(rng)
}

// crowded has sources everywhere but in one walled corridor. In every other
// board the last or the first of them leaks in and ends the race.
func (g *game) crowded(rng *rand.Rand, n, side int) *puzzle.Board {
	b := puzzle.NewBoard(side, side, pursuit.Floor)
	b.Scatter(rng, []int{100, 100, 50, 8}[n/2%4], pursuit.Floor, g.Hazard)
	at := func(row, col int) *byte { return &b.Cells[b.Cell(grid.Point{Row: row, Col: col})] }
	for col := range side {
		*at(side-3, col), *at(side-2, col), *at(side-1, col) = g.Wall, pursuit.Floor, g.Wall
	}
	*at(side-2, 0), *at(side-2, 1), *at(side-2, side-1) = g.Wall, g.Runner, max(g.Den, pursuit.Floor)
	if n%2 == 1 {
		*at(side-3, side-2) = pursuit.Floor
	}
	if n >= 8 {
		return b.Turn(rng)
	}
	return b
}

// inlet is all sources but for a walled corridor that opens on one of the four
// edges. A hazard that steps off the board, or wraps around it, gets there first.
func (g *game) inlet(_ *rand.Rand, n int) *puzzle.Board {
	const breadth, middle, length = 7, 3, 6
	depth := []int{length + 3, g.info.MaxSide}[n/4%2]
	symbol := func(along, across int) byte {
		if n%2 == 1 {
			along = depth - 1 - along
		}
		switch {
		case along > length+1 || across < middle-1 || across > middle+1:
			return g.Hazard
		case along == 0 && across == middle+1 && g.Den != 0:
			return g.Den
		case along > length || across != middle:
			return g.Wall
		case along == length:
			return g.Runner
		}
		return pursuit.Floor
	}
	if n/2%2 == 0 {
		return puzzle.BoardOf(depth, breadth, func(p grid.Point) byte { return symbol(p.Row, p.Col) })
	}
	return puzzle.BoardOf(breadth, depth, func(p grid.Point) byte { return symbol(p.Col, p.Row) })
}

// wideOpen makes one side cross the whole board, or both half of it.
func (g *game) wideOpen(rng *rand.Rand, n, side int) *puzzle.Board {
	b := g.lay(rng, puzzle.Open, side, side)
	last := len(b.Cells) - 1
	corners := []int{last, 0, side - 1, last - side + 1}
	if g.Den == 0 {
		corners = []int{last - 1, 1, 2*side - 1, last - 2*side + 1}
	}
	c := g.courseTo(b, corners[n%4])
	if n%4 == 0 {
		return c.Board
	}
	return c.chase(rng, n%2)
}

// largest has few boards, since each takes a slow language a second or two.
func (g *game) largest(rng *rand.Rand, n int) *puzzle.Board {
	side := g.info.MaxSide
	boards := []func() *puzzle.Board{
		func() *puzzle.Board { return g.long(rng, 1, 400, 400) }, // more steps than 16 bits hold
		func() *puzzle.Board { return g.headOn(rng, 600, 0) },
		func() *puzzle.Board { return g.wideOpen(rng, 0, side) },
		func() *puzzle.Board { return g.long(rng, 0, side, side) },
		func() *puzzle.Board { return g.crowded(rng, 1, side) },
		func() *puzzle.Board { return g.wideOpen(rng, 1, side) },
		func() *puzzle.Board { return g.long(rng, 4, side, side) },
		func() *puzzle.Board { return g.lateFlood(rng, side) },
	}
	return boards[n%len(boards)]()
}

// lateFlood has the hazard cross open ground, and take the exit of the runner's
// separate corridor at the very end of its own search.
func (g *game) lateFlood(rng *rand.Rand, side int) *puzzle.Board {
	b := g.lay(rng, puzzle.Open, side, side)
	at := func(row, col int) *byte { return &b.Cells[b.Cell(grid.Point{Row: row, Col: col})] }
	for i := 1; i < side-2; i++ {
		*at(side-3, i) = g.Wall
		*at(min(i, side-3), 2) = g.Wall
	}
	// Both are equally far from the corner beside the exit.
	*at(3, 1), *at(1, 3), *at(side-2, side-1) = g.Runner, g.Hazard, pursuit.Floor
	return b
}
