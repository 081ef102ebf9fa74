package races

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) Shapes() []puzzle.Shape {
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(g.random)},
		puzzle.Shapes(func(rng *rand.Rand, ground puzzle.Ground, rows, cols int) *puzzle.Board {
			return g.course(rng, g.lay(rng, ground, rows, cols)).chase(rng, 1)
		}),
		[]puzzle.Shape{{
			Name: "close-race", About: msg.New("won or lost by a single minute", "단 1분 차이로 성패가 갈리는 격자"),
			Build: func(rng *rand.Rand, rows, cols int) *puzzle.Board {
				return g.course(rng, g.lay(rng, puzzle.Rocks, rows, cols)).chase(rng, rng.IntN(2))
			},
		}, {
			Name: "ties", About: msg.New("many cells that both sides reach in the same minute", "양쪽이 같은 시각에 닿는 칸이 많은 격자"),
			Build: func(rng *rand.Rand, rows, cols int) *puzzle.Board {
				c := g.course(rng, g.lay(rng, puzzle.Open, rows, cols))
				c.chase(rng, 2*rng.IntN(2)) // an even lead gives both sides the same parity
				return c.chase(rng, 2)
			},
		}})
}

// lay returns the ground; where the border is the goal, inside a closed wall.
func (g *game) lay(rng *rand.Rand, ground puzzle.Ground, rows, cols int) *puzzle.Board {
	if g.Den != 0 || rows < 3 || cols < 3 {
		return ground.Lay(rng, rows, cols, pursuit.Floor, g.Wall)
	}
	b, inner := puzzle.NewBoard(rows, cols, g.Wall), ground.Lay(rng, rows-2, cols-2, pursuit.Floor, g.Wall)
	for row := range inner.Rows {
		copy(b.Cells[(row+1)*cols+1:], inner.Cells[row*inner.Cols:][:inner.Cols])
	}
	return b
}

func (g *game) random(rng *rand.Rand, rows, cols int) *puzzle.Board {
	b := puzzle.NewBoard(rows, cols, pursuit.Floor)
	b.Scatter(rng, rng.IntN(40), pursuit.Floor, g.Wall)
	if g.Den == 0 {
		g.fence(rng, b, puzzle.Pick(rng, 0, 50, 80))
	}
	for range rng.IntN(4) {
		b.Cells[rng.IntN(len(b.Cells))] = g.Hazard
	}
	start := rng.IntN(len(b.Cells))
	if g.Den == 0 && rows > 2 && cols > 2 && rng.IntN(8) > 0 {
		start = b.Cell(grid.Point{Row: 1 + rng.IntN(rows-2), Col: 1 + rng.IntN(cols-2)})
	}
	b.Cells[start] = g.Runner
	if g.Den != 0 {
		b.Cells[(start+1+rng.IntN(len(b.Cells)-1))%len(b.Cells)] = g.Den
	}
	return b
}

// fence walls up about percent of the border.
func (g *game) fence(rng *rand.Rand, b *puzzle.Board, percent int) {
	for cell := range b.Cells {
		if b.OnBorder(cell) && rng.IntN(100) < percent {
			b.Cells[cell] = g.Wall
		}
	}
}

// A course is a board with the runner far from its one goal, and no hazard yet.
type course struct {
	*game
	*puzzle.Board
	start, door int // door is the last cell at which the hazard could stop the runner
}

func (g *game) course(rng *rand.Rand, b *puzzle.Board) course {
	if g.Den == 0 {
		return g.courseToBorder(rng, b)
	}
	return g.courseTo(b, b.FarEnd(rng, pursuit.Floor, g.Wall))
}

// courseTo puts the den on a cell, or else opens the border there.
func (g *game) courseTo(b *puzzle.Board, goal int) course {
	b.Cells[goal] = pursuit.Floor
	distance, order := b.Distances(goal, g.Wall)
	c := course{game: g, Board: b, start: int(order[len(order)-1]), door: goal}
	if g.Den != 0 {
		if c.start == goal {
			c.start = (goal + 1) % len(b.Cells)
		}
		// One step back along a longest way, so that the hazard has room behind.
		var buffer [8]int
		for cell, steps := c.start, 0; distance[cell] > 0; steps++ {
			if c.door = cell; steps == 1 {
				c.start = cell
			}
			beside := b.Neighbours(cell, puzzle.FourWays, &buffer)
			cell = beside[slices.IndexFunc(beside, func(next int) bool { return distance[next] == distance[cell]-1 })]
		}
		b.Cells[goal] = g.Den
	} else if len(order) > 3 {
		c.start = int(order[max(slices.IndexFunc(order, func(cell int32) bool { return distance[cell] == distance[c.start]-1 }), 0)])
	}
	b.Cells[c.start] = g.Runner
	return c
}

// courseToBorder makes one gap in the wall around the ground.
func (g *game) courseToBorder(rng *rand.Rand, ground *puzzle.Board) course {
	if ground.Rows < 3 || ground.Cols < 3 {
		return g.courseTo(ground, rng.IntN(len(ground.Cells)))
	}
	_, room := ground.Distances(ground.FarEnd(rng, pursuit.Floor, g.Wall), g.Wall)
	var buffer [8]int
	for _, cell := range slices.Backward(room) {
		for _, next := range ground.Neighbours(int(cell), puzzle.FourWays, &buffer) {
			if ground.OnBorder(next) {
				return g.courseTo(ground, next)
			}
		}
	}
	return g.courseTo(ground, ground.Somewhere(rng, pursuit.Floor))
}

// chase adds a source that reaches the door lead minutes after the runner, or
// as near to that as the board allows. With a lead of 0 the runner loses the tie.
func (c course) chase(rng *rand.Rand, lead int) *puzzle.Board {
	closed := c.Board
	if c.Den != 0 {
		closed = c.Clone()
		closed.Cells[closed.Find(c.Den)] = c.Wall
	}
	distance, order := closed.Distances(c.door, c.Wall)
	want := min(distance[c.start]+int32(lead), distance[order[len(order)-1]])
	var spots []int32
	for _, cell := range order {
		if distance[cell] == want && c.Cells[cell] == pursuit.Floor {
			spots = append(spots, cell)
		}
	}
	if len(spots) > 0 {
		c.Cells[puzzle.Pick(rng, spots...)] = c.Hazard
	} else if lead == 0 && len(order) > 1 && c.Cells[order[1]] == pursuit.Floor {
		c.Cells[order[1]] = c.Hazard
	}
	return c.Board
}
