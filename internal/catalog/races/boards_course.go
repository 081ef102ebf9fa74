package races

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// A course is a board with the runner far from its one goal, and no hazard yet.
type course struct {
	*game
	*form.Board
	start, door int // door is the last cell at which the hazard could stop the runner
}

func (g *game) course(rng *rand.Rand, b *form.Board) course {
	if g.den == 0 {
		return g.courseToBorder(rng, b)
	}
	return g.courseTo(b, gen.FarEnd(rng, b, floor, g.wall))
}

// courseTo puts the den on a cell, or else opens the border there. The runner
// starts one step short of the farthest cell, so that the hazard has room behind.
func (g *game) courseTo(b *form.Board, goal int) course {
	b.Cells[goal] = floor
	c := course{game: g, Board: b, door: goal}
	if g.den != 0 {
		c.startBeforeDen(goal)
	} else {
		c.startBeforeGap(goal)
	}
	b.Cells[c.start] = g.runner
	return c
}

func (c *course) startBeforeDen(den int) {
	c.start = (den + 1) % len(c.Cells) // if the den is walled in
	steps := 0
	for cell := range gen.PlanOf(c.Board, c.wall).WayBack(den) {
		if steps <= 1 {
			c.start = cell
		}
		c.door = cell
		steps++
	}
	c.Cells[den] = c.den
}

func (c *course) startBeforeGap(gap int) {
	var firstOfRing, firstOfRingBefore, cells int
	for _, ring := range gen.PlanOf(c.Board, c.wall).Rings(gap) {
		firstOfRingBefore, firstOfRing = firstOfRing, ring[0]
		c.start = ring[len(ring)-1]
		cells += len(ring)
	}
	if cells > 3 {
		c.start = firstOfRingBefore
	}
}

// courseToBorder makes one gap in the wall around the ground.
func (g *game) courseToBorder(rng *rand.Rand, ground *form.Board) course {
	if ground.Rows < 3 || ground.Cols < 3 {
		return g.courseTo(ground, rng.IntN(len(ground.Cells)))
	}
	gap := -1
	for _, ring := range gen.PlanOf(ground, g.wall).Rings(gen.FarEnd(rng, ground, floor, g.wall)) {
		for _, cell := range ring {
			beside := ground.Neighbours(cell, form.FourWays)
			if i := slices.IndexFunc(beside, ground.OnBorder); i >= 0 {
				gap = beside[i]
			}
		}
	}
	if gap < 0 {
		gap = gen.Somewhere(rng, ground, floor)
	}
	return g.courseTo(ground, gap)
}

// chase adds a source that reaches the door lead minutes after the runner, or
// as near to that as the board allows. With a lead of 0 the runner loses the tie.
func (c course) chase(rng *rand.Rand, lead int) *form.Board {
	plan := gen.PlanOf(c.Board, c.wall)
	if c.den != 0 {
		plan.Close(c.Find(c.den))
	}
	spots := slices.DeleteFunc(c.ringBehindRunner(plan, lead), func(cell int) bool { return c.Cells[cell] != floor })
	if len(spots) > 0 {
		c.Cells[gen.Pick(rng, spots...)] = c.hazard
		return c.Board
	}
	if beside := plan.Ring(c.door, 1); lead == 0 && len(beside) > 0 && c.Cells[beside[0]] == floor {
		c.Cells[beside[0]] = c.hazard
	}
	return c.Board
}

// ringBehindRunner returns the cells that are lead steps farther from the door
// than the runner is, or else the farthest.
func (c course) ringBehindRunner(plan *gen.Plan, lead int) []int {
	toRunner, farthest := -1, 0
	for distance, ring := range plan.Rings(c.door) {
		farthest = distance
		if slices.Contains(ring, c.start) {
			toRunner = distance
		}
	}
	return plan.Ring(c.door, min(toRunner+lead, farthest))
}
