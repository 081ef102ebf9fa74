package gen

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Ground lays out floor and walls; a puzzle then places its own things.
type Ground struct {
	Name  string
	About msg.Text
	Plan  func(rng *rand.Rand, rows, cols int) *Plan
}

// The grounds that every puzzle with a grid offers as shapes.
var (
	Open  = Ground{"open", msg.Text{En: "open ground", Ko: "탁 트인 격자"}, planOpen}
	Rocks = Ground{"rocks", msg.Text{En: "scattered obstacles", Ko: "장애물이 흩어져 있는 격자"}, planRocks}
	Maze  = Ground{"maze", msg.Text{En: "winding corridors", Ko: "구불구불한 미로"}, planMaze}
	Lanes = Ground{"snake", msg.Text{En: "one long corridor", Ko: "길게 이어진 외길"}, planLanes}

	Grounds = []Ground{Open, Rocks, Maze, Lanes}
)

// Zigzag has the longest corridor that fits: two thirds of the cells, where Lanes has half.
var Zigzag = Ground{Name: "zigzag", Plan: planZigzag}

// Lay returns a board of the ground.
func (g Ground) Lay(rng *rand.Rand, rows, cols int, floor, wall form.Cell) *form.Board {
	return g.Plan(rng, rows, cols).Build(floor, wall)
}

// Thickened returns a board of this size that has every odd row and column of the
// ground twice, so that the walls of a maze are two cells thick.
func (g Ground) Thickened(rng *rand.Rand, rows, cols int, floor, wall form.Cell) *form.Board {
	thin := func(line int) int { return line/3*2 + min(line%3, 1) }
	plan := g.Plan(rng, thin(rows-1)+1, thin(cols-1)+1)
	return planOf(rows, cols, func(p grid.Point) bool {
		return plan.Wall(plan.Cell(grid.Point{Row: thin(p.Row), Col: thin(p.Col)}))
	}).Build(floor, wall)
}

func planOpen(_ *rand.Rand, rows, cols int) *Plan { return newPlan(rows, cols) }

func planRocks(rng *rand.Rand, rows, cols int) *Plan {
	percent := Between(rng, 15, 33)
	return planOf(rows, cols, func(grid.Point) bool { return rng.IntN(100) < percent })
}

// planMaze digs depth first, two cells at a time.
func planMaze(rng *rand.Rand, rows, cols int) *Plan {
	dug := newPlan(rows, cols)
	dug.Close(0)
	var at grid.Point
	var way []uint8 // the moves that led here
	for {
		options := make([]uint8, 0, 4)
		for i, move := range form.FourWays {
			if p := at.Add(move).Add(move); dug.Inside(p) && !dug.Wall(dug.Cell(p)) {
				options = append(options, uint8(i))
			}
		}
		switch {
		case len(options) > 0:
			move := Pick(rng, options...)
			way = append(way, move)
			for range 2 {
				at = at.Add(form.FourWays[move])
				dug.Close(dug.Cell(at))
			}
		case len(way) > 0:
			back := form.FourWays[3-way[len(way)-1]]
			way = way[:len(way)-1]
			at = at.Add(back).Add(back)
		default:
			return turned(rng, rows, cols, func(p grid.Point) bool { return !dug.Wall(dug.Cell(p)) })
		}
	}
}

// planLanes walls every other line, with a gap at each end in turn.
func planLanes(rng *rand.Rand, rows, cols int) *Plan {
	upright := rng.IntN(2) == 0
	return turned(rng, rows, cols, func(p grid.Point) bool {
		lane, along, length := p.Row, p.Col, cols
		if upright {
			lane, along, length = p.Col, p.Row, rows
		}
		return lane%4 == 1 && along != length-1 || lane%4 == 3 && along != 0
	})
}

// planZigzag walls every third diagonal, with a gap at each end in turn.
func planZigzag(rng *rand.Rand, rows, cols int) *Plan {
	shift := rng.IntN(3)
	return turned(rng, rows, cols, func(p grid.Point) bool { return isZigzagWall(p, rows, cols, shift) })
}

func isZigzagWall(p grid.Point, rows, cols, shift int) bool {
	diagonal := p.Row + p.Col + shift
	gap := p.Row == 0 || p.Col == cols-1
	if diagonal/3%2 == 1 {
		gap = p.Col == 0 || p.Row == rows-1
	}
	return diagonal%3 == 2 && !gap
}

func turned(rng *rand.Rand, rows, cols int, isWall func(grid.Point) bool) *Plan {
	mirror := newMirror(rng, rows, cols)
	return planOf(rows, cols, func(p grid.Point) bool { return isWall(mirror(p)) })
}

// Turn returns a board's grid mirrored at random, so that no direction is favoured.
func Turn(rng *rand.Rand, b *form.Board) *form.Board {
	mirror := newMirror(rng, b.Rows, b.Cols)
	return form.BoardOf(b.Rows, b.Cols, func(p grid.Point) form.Cell { return b.Cells[b.Cell(mirror(p))] })
}

func newMirror(rng *rand.Rand, rows, cols int) func(grid.Point) grid.Point {
	upsideDown := rng.IntN(2) == 0
	backwards := rng.IntN(2) == 0
	return func(p grid.Point) grid.Point {
		if upsideDown {
			p.Row = rows - 1 - p.Row
		}
		if backwards {
			p.Col = cols - 1 - p.Col
		}
		return p
	}
}
