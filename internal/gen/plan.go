package gen

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// A Plan is where the walls of a flat board are. It takes a bit per cell, and its
// searches little more, so that a huge board is in memory only once.
type Plan struct {
	form.Board // its size, with no cells
	walls      []uint64
}

func newPlan(rows, cols int) *Plan {
	return &Plan{form.Board{Layers: 1, Rows: rows, Cols: cols}, make([]uint64, (rows*cols+63)/64)}
}

func planOf(rows, cols int, isWall func(grid.Point) bool) *Plan {
	p := newPlan(rows, cols)
	for row := range rows {
		for col := range cols {
			if isWall(grid.Point{Row: row, Col: col}) {
				p.Close(row*cols + col)
			}
		}
	}
	return p
}

// PlanOf returns the plan in which the cells of this value are the walls.
func PlanOf(b *form.Board, wall form.Cell) *Plan {
	p := newPlan(b.Rows, b.Cols)
	for cell, value := range b.Cells {
		if value == wall {
			p.Close(cell)
		}
	}
	return p
}

// Wall reports whether a cell is a wall.
func (p *Plan) Wall(cell int) bool { return p.walls[cell/64]&(1<<(cell%64)) != 0 }

// Close makes a cell a wall.
func (p *Plan) Close(cell int) { p.walls[cell/64] |= 1 << (cell % 64) }

// Build returns the plan as a board.
func (p *Plan) Build(floor, wall form.Cell) *form.Board {
	b := form.NewBoard(p.Rows, p.Cols, floor)
	p.Paint(b, floor, wall)
	return b
}

// Paint writes the plan over the cells of a board of its size.
func (p *Plan) Paint(b *form.Board, floor, wall form.Cell) {
	for cell := range b.Cells {
		b.Cells[cell] = floor
		if p.Wall(cell) {
			b.Cells[cell] = wall
		}
	}
}

// Walled returns the plan with a closed wall around it.
func (p *Plan) Walled() *Plan {
	return planOf(p.Rows+2, p.Cols+2, func(at grid.Point) bool {
		at = at.Add(form.Up).Add(form.Left)
		return !p.Inside(at) || p.Wall(p.Cell(at))
	})
}

// Rings yields the cells at each distance from one, in the order in which a queue
// finds them. A ring is valid until the next.
func (p *Plan) Rings(from int) iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		seen := &Plan{p.Board, slices.Clone(p.walls)}
		seen.Close(from)
		ring, next := []int{from}, []int(nil)
		for distance := 0; len(ring) > 0 && yield(distance, ring); distance++ {
			for _, cell := range ring {
				for _, neighbour := range p.Neighbours(cell, form.FourWays) {
					if !seen.Wall(neighbour) {
						seen.Close(neighbour)
						next = append(next, neighbour)
					}
				}
			}
			ring, next = next, ring[:0]
		}
	}
}

// A Reach is what a search from one cell finds.
type Reach struct {
	Cells    int // how many, with the first
	Farthest int // the last of them
}

// Reach searches from a cell.
func (p *Plan) Reach(from int) (reach Reach) {
	for _, ring := range p.Rings(from) {
		reach = Reach{reach.Cells + len(ring), ring[len(ring)-1]}
	}
	return reach
}

// WayBack yields a longest way from a cell of floor, backwards and without that cell.
func (p *Plan) WayBack(from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		// Neighbours differ by exactly one step, so one bit tells the nearer from the farther.
		secondBit := newPlan(p.Rows, p.Cols)
		var cell, steps int
		for distance, ring := range p.Rings(from) {
			cell, steps = ring[len(ring)-1], distance
			for i := 0; i < len(ring) && distance&2 != 0; i++ {
				secondBit.Close(ring[i])
			}
		}
		isNearer := func(next int) bool { return !p.Wall(next) && secondBit.Wall(next) == ((steps-1)&2 != 0) }
		for ; steps > 0 && yield(cell); steps-- {
			beside := p.Neighbours(cell, form.FourWays)
			cell = beside[slices.IndexFunc(beside, isNearer)]
		}
	}
}

// Ring returns the cells at one distance from a cell.
func (p *Plan) Ring(from, distance int) []int {
	for steps, ring := range p.Rings(from) {
		if steps == distance {
			return ring
		}
	}
	return nil
}

// Order appends to cells all that can be reached from one, nearest first.
func (p *Plan) Order(cells []int32, from int) []int32 {
	for _, ring := range p.Rings(from) {
		for _, cell := range ring {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}

// Distances returns the steps from a cell to every other, -1 where the walls
// leave no way, and the cells it reaches, nearest first. It is for small boards.
func Distances(b *form.Board, from int, wall form.Cell) (distance, order []int32) {
	distance = b.Filled(-1)
	for steps, ring := range PlanOf(b, wall).Rings(from) {
		for _, cell := range ring {
			distance[cell] = int32(steps)
			order = append(order, int32(cell))
		}
	}
	return distance, order
}

// FarEnd returns one end of a longest walk in a large room of a board.
func FarEnd(rng *rand.Rand, b *form.Board, floor, wall form.Cell) int {
	plan := PlanOf(b, wall)
	const tries = 4 // each is a whole search, and a cell at random is mostly in a large room
	var room Reach
	for try := 0; try < tries && room.Cells <= len(b.Cells)/4; try++ {
		if reach := plan.Reach(Somewhere(rng, b, floor)); reach.Cells > room.Cells {
			room = reach
		}
	}
	return room.Farthest
}
