package paper

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Two corners at random make a large rectangle, and a few of those leave one region
// or none. Thin ones cut the sheet up.

const maxSide, maxRectangles = 100, 100

func boardOf(rows, cols int, rectangles []rectangle) *form.Board {
	b := &form.Board{Layers: 1, Rows: rows, Cols: cols}
	for _, r := range rectangles {
		b.AddPoint("corner1", r.first)
		b.AddPoint("corner2", r.last)
	}
	return b
}

// between returns the rectangle that has these two cells at opposite corners.
func between(one, other grid.Point) rectangle {
	return rectangle{
		first: grid.Point{Row: min(one.Row, other.Row), Col: min(one.Col, other.Col)},
		last:  grid.Point{Row: max(one.Row, other.Row), Col: max(one.Col, other.Col)},
	}
}

// mend puts corners in order, and drops rectangles until a cell is bare.
func mend(b *form.Board) {
	all := rectanglesOf(b)
	if len(all) == 0 || slices.ContainsFunc(all, func(r rectangle) bool { return !b.Inside(r.first) || !b.Inside(r.last) }) {
		return
	}
	for i, r := range all {
		all[i] = between(r.first, r.last)
	}
	for len(all) > 1 && !slices.Contains(pile(b, all), 0) {
		all = all[:len(all)/2]
	}
	if !slices.Contains(pile(b, all), 0) {
		all[0].last = all[0].first
	}
	*b = *boardOf(b.Rows, b.Cols, all)
}

func shapes() []puzzle.Shape {
	scattered := func(thickness func(gen.Size) int) func(*rand.Rand, gen.Size) *form.Board {
		return func(rng *rand.Rand, size gen.Size) *form.Board {
			count := gen.Between(rng, 1, min(size.Rows+size.Cols, maxRectangles))
			return scatter(rng, size.Rows, size.Cols, count, thickness(size))
		}
	}
	return []puzzle.Shape{
		puzzle.RandomShape(scattered(func(size gen.Size) int { return 1 + min(size.Rows, size.Cols)/8 })),
		{Name: "strips", About: msg.New("thin rectangles that cut the sheet up", "종이를 잘게 나누는 가느다란 직사각형"), Build: scattered(func(gen.Size) int { return 1 })},
		{Name: "blocks", About: msg.New("large rectangles that overlap", "서로 겹치는 큰 직사각형"), Build: scattered(func(size gen.Size) int { return max(size.Rows, size.Cols) })},
	}
}

// scatter lays rectangles that are at most so thick, and often reach an edge.
func scatter(rng *rand.Rand, rows, cols, count, thickness int) *form.Board {
	line := func(lines int) int { return max(min(gen.Between(rng, -lines/5, lines-1+lines/5), lines-1), 0) }
	all := make([]rectangle, count)
	for i := range all {
		one := grid.Point{Row: rng.IntN(rows), Col: rng.IntN(cols)}
		other := grid.Point{Row: min(one.Row+rng.IntN(thickness), rows-1), Col: min(one.Col+rng.IntN(thickness), cols-1)}
		switch rng.IntN(5) {
		case 0, 1:
			one.Row, other.Row = line(rows), line(rows)
		case 2, 3:
			one.Col, other.Col = line(cols), line(cols)
		}
		all[i] = between(one, other)
	}
	b := boardOf(rows, cols, all)
	mend(b)
	return b
}

func recipes(f *form.Form) []puzzle.Recipe {
	about := msg.New("the largest sheet, cut up by the most rectangles", "가장 큰 종이를 가장 많은 직사각형으로 나눈 입력")
	cut := puzzle.NewRecipe("cut", 8, about, func(rng *rand.Rand, n int) *form.Board {
		return scatter(rng, maxSide-n%4/3, maxSide, maxRectangles, 1+n%2)
	})
	about = msg.New("a cell or two covered, or uncovered, on the largest sheet: full queues, slow drawing", "가장 큰 종이에서 한두 칸만 덮이거나 비는 입력: 가득 차는 큐, 느린 칠하기")
	nearly := puzzle.HeavyRecipe("nearly", 4, about, func(_ *rand.Rand, n int) *form.Board {
		end := grid.Point{Row: maxSide - 1, Col: maxSide - 1}
		choices := [][]rectangle{
			{{}},
			{{end, end}},
			{{last: end.Add(form.Up)}, {last: end.Add(form.Left)}},
			slices.Repeat([]rectangle{{form.Down, end}, {form.Right, end}}, maxRectangles/2),
		}
		return boardOf(maxSide, maxSide, choices[n%len(choices)])
	})
	return append(puzzle.RegionRecipes(f, tile), cut, nearly)
}

// tile covers the cells of a mask that are 0, as far as the rectangles last. Each
// goes right and then down as far as it can.
func tile(rng *rand.Rand, mask *form.Board) *form.Board {
	var all []rectangle
	done := make([]bool, mask.Area())
	for cell := 0; cell < mask.Area() && len(all) < maxRectangles; cell++ {
		if mask.Cells[cell] != 0 || done[cell] {
			continue
		}
		first := mask.Point(cell)
		width := 1
		for first.Col+width < mask.Cols && mask.Cells[cell+width] == 0 {
			width++
		}
		height := 0
		for start := cell; start < mask.Area() && !slices.Contains(mask.Cells[start:start+width], 1); start += mask.Cols {
			copy(done[start:], slices.Repeat([]bool{true}, width))
			height++
		}
		all = append(all, rectangle{first, first.Add(grid.Point{Row: height - 1, Col: width - 1})})
	}
	if len(all) == 0 { // there must be one
		end := mask.Point(mask.Area() - 1)
		all = []rectangle{{end, end}}
	}
	rng.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	b := boardOf(mask.Rows, mask.Cols, all)
	mend(b)
	return b
}

// lattice has so many regions of one cell, between strips along every other row and
// column. The most is a quarter of the sheet.
func lattice(_ *rand.Rand, regions int) *form.Board {
	const most = maxSide / 2 // in a line
	regions = min(regions, most*most)
	across := int(math.Ceil(math.Sqrt(float64(regions))))
	down := (regions + across - 1) / across
	end := grid.Point{Row: 2*down - 2, Col: 2*across - 1}
	var all []rectangle
	for row := 1; row <= end.Row; row += 2 {
		all = append(all, rectangle{grid.Point{Row: row}, grid.Point{Row: row, Col: end.Col}})
	}
	for col := 1; col <= end.Col; col += 2 {
		all = append(all, rectangle{grid.Point{Col: col}, grid.Point{Row: end.Row, Col: col}})
	}
	if spare := across*down - regions; spare > 0 {
		all = append(all, rectangle{grid.Point{Row: end.Row, Col: 2 * (across - spare)}, end})
	}
	return boardOf(end.Row+1, end.Col+1, all)
}
