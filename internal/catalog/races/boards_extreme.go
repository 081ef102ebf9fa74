package races

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// The boards of the recipes that go to an extreme.

// goalCell returns the den, or else the floor of a gap in the border.
func (g *game) goalCell() form.Cell {
	if g.den == 0 {
		return floor
	}
	return g.den
}

// long is a corridor or a maze: with no hazard, with one close behind, or with
// one that just wins.
func (g *game) long(rng *rand.Rand, n, rows, cols int) *form.Board {
	ground := []gen.Ground{gen.Zigzag, gen.Lanes, gen.Maze, gen.Rocks}[n/3%4]
	c := g.course(rng, g.lay(rng, ground, rows, cols))
	if n%3 == 0 {
		return c.Board
	}
	return c.chase(rng, 2-n%3)
}

// headOn has the goal beside the middle of a corridor, the runner at one end and
// a source at the other, lead minutes farther away.
func (g *game) headOn(rng *rand.Rand, side, lead int) *form.Board {
	b := g.lay(rng, gen.Lanes, side, side)
	distance, order := gen.Distances(b, gen.FarEnd(rng, b, floor, g.wall), g.wall)
	for door := len(order)/2 - 1; ; door-- {
		for _, goal := range b.Neighbours(int(order[door]), form.FourWays) {
			earlier := slices.ContainsFunc(b.Neighbours(goal, form.FourWays), func(cell int) bool {
				return distance[cell] >= 0 && int(distance[cell]) < door
			})
			if b.Cells[goal] == g.wall && !earlier && (g.den != 0 || b.OnBorder(goal)) {
				b.Cells[goal] = g.goalCell()
				b.Cells[order[0]] = g.runner
				b.Cells[order[2*door+lead]] = g.hazard
				return b
			}
		}
	}
}

// detour has a diagonal wall between the runner and the goal, which are both at one end of it.
func (g *game) detour(rng *rand.Rand, side, n int) *form.Board {
	b, edge := g.lay(rng, gen.Open, side, side), 0
	if g.den == 0 {
		edge = 1
	}
	for i := edge; i < side-edge-2; i++ {
		b.Cells[i*side+i] = g.wall
	}
	c := course{game: g, Board: b, start: (edge+1)*side + edge, door: edge*side + edge + 2}
	b.Cells[c.start] = g.runner
	b.Cells[edge+1] = g.goalCell()
	if n%3 > 0 {
		c.chase(rng, 2-n%3)
	}
	return gen.Turn(rng, b)
}

func (g *game) thin(rng *rand.Rand, n int) *form.Board {
	rows, cols := g.form.MaxSide(), 1+n/4%2
	if g.den == 0 {
		cols += 2
	}
	if n%2 == 0 {
		rows, cols = cols, rows
	}
	if n%20 >= 16 && g.den != 0 { // water right behind the den is harmless
		b := form.NewBoard(rows, cols, floor)
		b.Cells[0], b.Cells[len(b.Cells)-2], b.Cells[len(b.Cells)-1] = g.runner, g.den, g.hazard
		return gen.Turn(rng, b)
	}
	return gen.Turn(rng, g.course(rng, g.lay(rng, gen.Open, rows, cols)).chase(rng, 1-n/8%2))
}

// crowded has sources everywhere but in one walled corridor. In every other
// board the last or the first of them leaks in and ends the race.
func (g *game) crowded(rng *rand.Rand, n, side int) *form.Board {
	b := form.NewBoard(side, side, floor)
	gen.Scatter(rng, b, []int{100, 100, 50, 8}[n/2%4], floor, g.hazard)
	at := func(row, col int) *form.Cell { return &b.Cells[b.Cell(grid.Point{Row: row, Col: col})] }
	for col := range side {
		*at(side-3, col), *at(side-2, col), *at(side-1, col) = g.wall, floor, g.wall
	}
	*at(side-2, 0), *at(side-2, 1), *at(side-2, side-1) = g.wall, g.runner, g.goalCell()
	if n%2 == 1 {
		*at(side-3, side-2) = floor
	}
	if n >= 8 {
		return gen.Turn(rng, b)
	}
	return b
}

// inlet is all sources but for a walled corridor that opens on one of the four
// edges. A hazard that steps off the board, or wraps around it, gets there first.
func (g *game) inlet(_ *rand.Rand, n int) *form.Board {
	const breadth, middle, length = 7, 3, 6
	depth := []int{length + 3, g.form.MaxSide()}[n/4%2]
	symbol := func(along, across int) form.Cell {
		if n%2 == 1 {
			along = depth - 1 - along
		}
		switch {
		case along > length+1 || across < middle-1 || across > middle+1:
			return g.hazard
		case along == 0 && across == middle+1 && g.den != 0:
			return g.den
		case along > length || across != middle:
			return g.wall
		case along == length:
			return g.runner
		}
		return floor
	}
	if n/2%2 == 0 {
		return form.BoardOf(depth, breadth, func(p grid.Point) form.Cell { return symbol(p.Row, p.Col) })
	}
	return form.BoardOf(breadth, depth, func(p grid.Point) form.Cell { return symbol(p.Col, p.Row) })
}

// wideOpen makes one side cross the whole board, or both half of it.
func (g *game) wideOpen(rng *rand.Rand, n, side int) *form.Board {
	b := g.lay(rng, gen.Open, side, side)
	last := len(b.Cells) - 1
	corners := []int{last, 0, side - 1, last - side + 1}
	if g.den == 0 {
		corners = []int{last - 1, 1, 2*side - 1, last - 2*side + 1}
	}
	c := g.courseTo(b, corners[n%4])
	if n%4 == 0 {
		return c.Board
	}
	return c.chase(rng, n%2)
}

// largest has few boards, since each takes a slow language a second or two.
func (g *game) largest(rng *rand.Rand, n int) *form.Board {
	side := g.form.MaxSide()
	boards := []func() *form.Board{
		func() *form.Board { return g.long(rng, 1, 400, 400) }, // more steps than 16 bits hold
		func() *form.Board { return g.headOn(rng, 600, 0) },
		func() *form.Board { return g.wideOpen(rng, 0, side) },
		func() *form.Board { return g.long(rng, 0, side, side) },
		func() *form.Board { return g.crowded(rng, 1, side) },
		func() *form.Board { return g.wideOpen(rng, 1, side) },
		func() *form.Board { return g.long(rng, 4, side, side) },
		func() *form.Board { return g.lateFlood(rng, side) },
		func() *form.Board { return g.bank(rng, 800) },
	}
	return boards[n%len(boards)]()
}

// lateFlood has the hazard cross open ground, and take the exit of the runner's
// separate corridor at the very end of its own search.
func (g *game) lateFlood(rng *rand.Rand, side int) *form.Board {
	b := g.lay(rng, gen.Open, side, side)
	at := func(row, col int) *form.Cell { return &b.Cells[b.Cell(grid.Point{Row: row, Col: col})] }
	for i := 1; i < side-2; i++ {
		*at(side-3, i) = g.wall
		*at(min(i, side-3), 2) = g.wall
	}
	// Both are equally far from the corner beside the exit.
	*at(3, 1), *at(1, 3), *at(side-2, side-1) = g.runner, g.hazard, floor
	return b
}

// bank has sources down the first column of open ground. Searched one after another, each
// brings forward the minute of every cell below it. The runner wins in a corridor of its own.
func (g *game) bank(rng *rand.Rand, side int) *form.Board {
	b := g.crowded(rng, 1, side)
	for cell, value := range b.Cells {
		if value == g.hazard && cell%side > 0 {
			b.Cells[cell] = floor
		}
	}
	return b
}
