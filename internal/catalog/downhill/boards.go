package downhill

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func shapes(f *form.Form) []puzzle.Shape {
	random := puzzle.RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board { return anyValley(f, rng, size.Rows, size.Cols) })
	onGrounds := puzzle.GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
		return valley(f, rng, ground, size.Rows, size.Cols)
	})
	return slices.Concat([]puzzle.Shape{random}, onGrounds, []puzzle.Shape{{
		Name: "noise", About: msg.New("heights at random, which seldom leave a route", "높이가 무작위라 경로가 드문 지도"),
		Build: func(rng *rand.Rand, size gen.Size) *form.Board { return gen.Draw(f, rng, size, gen.Style{}) },
	}})
}

func recipes(f *form.Form) []puzzle.Recipe {
	tiny := func(rng *rand.Rand, n int) *form.Board {
		return gen.Draw(f, rng, gen.Size{Layers: 1, Rows: 1 + n%3, Cols: 1 + n/3%3}, gen.Style{})
	}
	valleys := func(rng *rand.Rand, n int) *form.Board {
		most := []int{3, 5, 8, 12, 18, 40}[n%6]
		return anyValley(f, rng, gen.Between(rng, most/3, most), gen.Between(rng, most/3, most))
	}
	thin := func(rng *rand.Rand, n int) *form.Board {
		sides := []int{maxSide, 1 + n/2%4}
		return anyValley(f, rng, sides[n%2], sides[1-n%2])
	}
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 45, msg.New("the smallest maps, with any heights", "높이가 제각각인 가장 작은 지도"), tiny),
		puzzle.NewRecipe("valleys", 150, msg.New("routes that wind, part and meet, past cells of equal height", "구불구불 갈라졌다 만나는 경로와 높이가 같은 칸"), valleys),
		puzzle.NewRecipe("thin", 24, msg.New("one side as long as it can be: arrays that are one cell too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열"), thin),
		puzzle.HeavyRecipe("largest", 5, msg.New("the most routes, dead ends and cells, and the longest route", "경로, 막다른 길, 칸이 가장 많은 지도와 가장 긴 경로"), largest),
	}
}

func anyValley(f *form.Form, rng *rand.Rand, rows, cols int) *form.Board {
	return valley(f, rng, gen.Pick(rng, gen.Open, gen.Open, gen.Rocks, gen.Rocks, gen.Maze, gen.Lanes), rows, cols)
}

// valley has a floor that falls toward the goal, with bumps. Its walls are peaks, pits or anything.
func valley(f *form.Form, rng *rand.Rand, ground gen.Ground, rows, cols int) *form.Board {
	const floor, wall = 0, 1
	b := ground.Lay(rng, rows, cols, floor, wall)
	goal := b.Area() - 1
	b.Cells[0], b.Cells[goal] = floor, floor
	gen.Dig(b, 0, goal, wall, floor)
	distance, _ := gen.Distances(b, goal, wall)
	length := int(distance[0]) + 1
	slope := max(min(gen.Pick(rng, 1, 2, 5, 10, maxHeight), maxHeight/length), 1)
	bump := gen.Pick(rng, 0, slope, 3*slope/2, 3*slope)
	bumps := gen.Pick(rng, 4, 16, 64) // about so many on a route
	lowest := gen.Pick(rng, 1, 1, max(maxHeight-slope*(length-1), 1))
	highest := lowest + slope*length
	walls := gen.Pick(rng, form.Range{Low: highest, High: highest}, form.Range{Low: 1, High: 1}, form.Range{Low: lowest, High: highest})
	for cell := range b.Cells {
		height := lowest + slope*int(distance[cell])
		switch {
		case distance[cell] < 0:
			height = gen.Between(rng, walls.Low, walls.High)
		case cell != goal && rng.IntN(length) < bumps && ground.Name != gen.Lanes.Name:
			height += rng.IntN(bump + 1)
		}
		b.Cells[cell] = form.Cell(min(height, maxHeight))
	}
	if !f.Mended(b) {
		return nil
	}
	return b
}

// slope falls to the right and downward, and has peaks wherever it is not open.
func slope(rows, cols int, open func(row, col int) bool) *form.Board {
	return form.BoardOf(rows, cols, func(p grid.Point) form.Cell {
		if open(p.Row, p.Col) {
			return form.Cell(rows + cols - 1 - p.Row - p.Col)
		}
		return form.Cell(rows + cols)
	})
}

// ladder has exactly so many routes. A chain of squares doubles them for each binary
// digit, and where that is 1 a lane from the top row brings one more.
func ladder(_ *rand.Rand, routes int) *form.Board {
	routes = min(routes, maxRoutes)
	squares := bits.Len(uint(routes)) - 1
	return slope(squares+3, 3*squares+1, func(row, col int) bool {
		square := col / 3
		top := square + 2
		switch {
		case row == 0:
			return true
		case row < top:
			return col%3 == 0 && routes>>(squares-square)&1 == 1
		}
		return row == top+1 || row == top && col%3 < 2
	})
}

func largest(_ *rand.Rand, n int) *form.Board {
	const last = maxSide - 1
	const field = 17 // the side of the largest open square that keeps the guarantee
	switch n {
	case 0: // a field, and one way on from its far corner
		return slope(maxSide, maxSide, func(row, col int) bool {
			return max(row, col) < field || row == field-1 || row >= field && col == last
		})
	case 1: // a field that leads nowhere
		return slope(maxSide, maxSide, func(row, col int) bool { return row == 0 || col == last || max(row, col) < field })
	case 2:
		return terraces(func(p grid.Point) (along, across int) { return p.Col, p.Row })
	case 3:
		return terraces(func(p grid.Point) (along, across int) { return p.Row, p.Col })
	}
	return longRoute()
}

// terraces are level lines below a first one that falls, so every cell is reached.
func terraces(place func(grid.Point) (along, across int)) *form.Board {
	return form.BoardOf(maxSide, maxSide, func(p grid.Point) form.Cell {
		along, across := place(p)
		if across == 0 {
			return form.Cell(maxHeight - along)
		}
		return form.Cell(maxSide - across)
	})
}

// longRoute winds through about 9,500 cells. That is a little under the most, since
// 10,000 is a limit that people set for a recursion.
func longRoute() *form.Board {
	const side = 137
	b := form.NewBoard(side, side, maxHeight)
	for step, cell := range gen.Winding(gen.Size{Layers: 1, Rows: side, Cols: side}, maxHeight) {
		b.Cells[cell] = form.Cell(maxHeight - step)
	}
	return b
}
