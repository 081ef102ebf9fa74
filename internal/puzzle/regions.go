package puzzle

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// What the puzzles that count regions share: the colours of a run, and boards.

var countedColours = [...]string{"#d97706", "#8b5cc7", "#0f9488", "#cf4f8b", "#4f5bd5", "#b4532a", "#2b7fd0", "#7a3e65"}

// Counted returns the symbols of cells whose region has been found: one drawing, in
// colours and with letters that take turns.
func Counted(name msg.Text, draw func(colour string) art.Drawing) (symbols []trace.Symbol) {
	for i, colour := range countedColours {
		sprite := func() art.Drawing { return draw(colour) }
		symbols = append(symbols, trace.Symbol{ID: "tinted", Value: CountedValue(i), Glyph: string(rune('A' + i)), Name: name, Sprite: sprite})
	}
	return symbols
}

// CountedValue returns the value of Counted for the n-th region.
func CountedValue(n int) form.Cell {
	const first = 200 // past those of an input
	return form.Cell(first + n%len(countedColours))
}

// A FromMask makes a puzzle's board from a mask, in which the cells of regions are 1 and
// the others 0. It may return nil.
type FromMask func(rng *rand.Rand, mask *form.Board) *form.Board

// RegionRecipes returns the recipes of boards that have regions of telling shapes.
func RegionRecipes(f *form.Form, fromMask FromMask) []Recipe {
	recipe := func(name string, count int, about msg.Text, mask func(rng *rand.Rand, n int) *form.Board) Recipe {
		return Recipe{Name: name, Count: count, About: about, Build: func(rng *rand.Rand, n int) (in form.Input) {
			for i := range min(1+n%3, f.MaxCases()) {
				if b := fromMask(rng, mask(rng, n+i)); b != nil {
					in = append(in, b)
				}
			}
			return in
		}}
	}
	sized := func(rng *rand.Rand, rows, cols int, pattern pattern) *form.Board {
		size := gen.Nearest(f, gen.Size{Layers: 1, Rows: rows, Cols: cols})
		return pattern(rng, size.Rows, size.Cols)
	}
	winding := recipe("winding", 40, msg.New("regions that branch, wind and touch at corners", "갈라지고, 굽이치고, 꼭짓점끼리 닿는 영역"),
		func(rng *rand.Rand, n int) *form.Board {
			side := []int{4, 6, 9, 14, 25}[n%5]
			return sized(rng, gen.Between(rng, side/2, side), gen.Between(rng, side/2, side), gen.Pick(rng, speckled, speckled, frayed))
		})
	brim := recipe("brim", len(patterns), msg.New("the largest board, with the most, the largest and the longest regions", "가장 큰 격자에 가장 많은 영역, 가장 넓은 영역, 가장 긴 영역"),
		func(rng *rand.Rand, n int) *form.Board {
			return sized(rng, math.MaxInt, math.MaxInt, patterns[n%len(patterns)])
		})
	brim.Heavy = true
	return []Recipe{winding, brim}
}

// RegionShapes returns shapes for a puzzle whose form has no grid to lay a ground on.
func RegionShapes(fromMask FromMask) []Shape {
	random := RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board {
		return fromMask(rng, speckled(rng, size.Rows, size.Cols))
	})
	return append([]Shape{random}, GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
		return fromMask(rng, ground.Lay(rng, size.Rows, size.Cols, 1, 0))
	})...)
}

// A pattern returns a mask.
type pattern func(rng *rand.Rand, rows, cols int) *form.Board

var patterns = []pattern{
	speckled, ruled(isChequer), ruled(func(grid.Point) bool { return true }), ruled(isDot),
	grounded(&gen.Zigzag), rimmed, grounded(&gen.Maze), rimmed, speckled,
}

func isChequer(p grid.Point) bool { return (p.Row+p.Col)%2 == 0 }

func isDot(p grid.Point) bool { return p.Row%2 == 0 && p.Col%2 == 0 }

func maskOf(rows, cols int, has func(grid.Point) bool) *form.Board {
	return form.BoardOf(rows, cols, func(p grid.Point) form.Cell {
		if has(p) {
			return 1
		}
		return 0
	})
}

func ruled(has func(grid.Point) bool) pattern {
	return func(_ *rand.Rand, rows, cols int) *form.Board { return maskOf(rows, cols, has) }
}

func grounded(ground *gen.Ground) pattern {
	return func(rng *rand.Rand, rows, cols int) *form.Board { return ground.Lay(rng, rows, cols, 1, 0) }
}

// speckled is about as dense as where regions begin to run together, which gives
// them every size and shape.
func speckled(rng *rand.Rand, rows, cols int) *form.Board {
	percent := gen.Between(rng, 30, 70)
	return maskOf(rows, cols, func(grid.Point) bool { return rng.IntN(100) < percent })
}

// frayed is corridors that are cut here and there.
func frayed(rng *rand.Rand, rows, cols int) *form.Board {
	mask := gen.Pick(rng, gen.Maze, gen.Lanes, gen.Zigzag).Lay(rng, rows, cols, 1, 0)
	gen.Scatter(rng, mask, 10, 1, 0)
	return mask
}

// rimmed has cells only near the edges, where an index slips off the board or into the next row.
func rimmed(rng *rand.Rand, rows, cols int) *form.Board {
	return maskOf(rows, cols, func(p grid.Point) bool {
		return min(p.Row, p.Col, rows-1-p.Row, cols-1-p.Col) < 2 && rng.IntN(100) < 55
	})
}

// ManyRegions returns the Near of a number of regions: lone cells, as close together
// as these moves leave them apart.
func ManyRegions(f *form.Form, moves form.Moves, fromMask FromMask) Near {
	isLone := isChequer
	if len(moves) == len(form.EightWays) {
		isLone = isDot
	}
	return firstCells(f, isLone, fromMask)
}

// firstCells keeps so many cells of a rule, on the smallest square that has them.
func firstCells(f *form.Form, has func(grid.Point) bool, fromMask FromMask) Near {
	return func(rng *rand.Rand, count int) *form.Board {
		side := gen.Nearest(f, gen.Size{Rows: int(math.Sqrt(float64(count)))}).Rows
		mask := maskOf(side, side, has)
		for side < f.MaxSide() && len(mask.All(1)) < count {
			side++
			mask = maskOf(side, side, has)
		}
		cells := mask.All(1)
		mask.SetAll(cells[min(count, len(cells)):], 0)
		return fromMask(rng, mask)
	}
}

// RegionSizes returns the quantity of the sizes that a puzzle prints.
func RegionSizes(f *form.Form, of func(*form.Board) []int, fromMask FromMask) Quantity {
	return Quantity{
		Name: "size", About: msg.New("the size of a region", "영역의 크기"), Of: of,
		Near: firstCells(f, func(grid.Point) bool { return true }, fromMask),
	}
}

// MaskAsBoard is the FromMask of a puzzle whose board is a mask.
func MaskAsBoard(_ *rand.Rand, mask *form.Board) *form.Board { return mask }
