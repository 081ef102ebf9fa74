package puzzle

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// Stretched is the recipe of small boards that are pulled to a side's full length
// by repeating one line. As much then hangs on the outer cells as on a small board,
// while an index that is one off lands in the next row of a full array.
// It is for forms that have a grid and no points.
func Stretched(f *form.Form, count int) Recipe {
	about := msg.New("a side at its longest, where the edges decide the answer: an index that slips into the next row",
		"한 변이 최대 길이이고 가장자리가 답을 좌우하는 격자: 이웃한 행으로 넘어가는 인덱스")
	return NewRecipe("stretched", count, about, func(rng *rand.Rand, n int) *form.Board {
		small := gen.Nearest(f, gen.Size{Layers: gen.Between(rng, 1, 3), Rows: gen.Between(rng, 3, 6), Cols: gen.Between(rng, 3, 6)})
		b := gen.Draw(f, rng, small, gen.Style{})
		if b == nil {
			return nil
		}
		size := small
		switch {
		case n%3 < 2: // in memory, it is the ends of rows that touch
			size.Cols = math.MaxInt
		case n%2 == 1 && f.Layers.Name != "":
			size.Layers = math.MaxInt
		default:
			size.Rows = math.MaxInt
		}
		b = stretch(b, gen.Nearest(f, size))
		if !f.Mended(b) {
			return nil
		}
		return b
	})
}

// stretch repeats the middle layer, row and column until the board has this size.
func stretch(small *form.Board, size gen.Size) *form.Board {
	source := func(line, short, long int) int {
		middle := short / 2
		return max(min(line, middle), line-(long-short))
	}
	b := small.Clone()
	b.Layers, b.Rows, b.Cols = size.Layers, size.Rows, size.Cols
	b.Cells = make([]form.Cell, b.Area())
	for cell := range b.Cells {
		p := b.Point(cell)
		layer := source(cell/(b.Rows*b.Cols), small.Layers, b.Layers)
		row := source(p.Row, small.Rows, b.Rows)
		col := source(p.Col, small.Cols, b.Cols)
		b.Cells[cell] = small.Cells[(layer*small.Rows+row)*small.Cols+col]
	}
	return b
}
