package conformance

import (
	"math"
	"slices"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestLibrariesOnEveryTinyBoard(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		if p.Library == nil {
			t.Skip("has only its rules")
		}
		tried := 0
		for size := range Rounds(t, 8, 9) { // the last is 3 x 3
			everyBoard(p.Form, form.NewBoard(1+size/3, 1+size%3, 0), func(in form.Input) {
				checkSolvedFromText(t, p, in)
				tried++
			})
		}
		if tried == 0 || Long() && tried < 150 {
			t.Errorf("only %d boards were legal", tried)
		}
	})
}

// everyBoard visits the legal boards of one size.
func everyBoard(f *form.Form, b *form.Board, visit func(form.Input)) {
	if !f.Fits(1, b.Rows, b.Cols) {
		return
	}
	values := f.Grid.Values(math.MaxInt8)
	plain := slices.DeleteFunc(slices.Clone(values), f.Grid.Unique)
	unique := slices.DeleteFunc(values, func(value form.Cell) bool { return !f.Grid.Unique(value) })
	if b.Area() == 9 && len(plain) > 3 {
		plain = []form.Cell{plain[0], plain[1], plain[3]} // seven would be fifty million boards
	}
	fill(b, 0, plain, unique, func() {
		place(f, b, makePoints(f, b), func() {
			for _, number := range []int{2, 3, 6}[:1+2*min(len(f.Fields(form.Number)), 1)] {
				for _, field := range f.Fields(form.Number) {
					b.SetNumbers(field.Name, number)
				}
				if in := (form.Input{b}); f.Legal(in) {
					visit(in)
				}
			}
		})
	})
}

func fill(b *form.Board, cell int, plain, unique []form.Cell, visit func()) {
	if cell == len(b.Cells) {
		if len(unique) == 0 {
			visit()
		}
		return
	}
	for _, b.Cells[cell] = range plain {
		fill(b, cell+1, plain, unique, visit)
	}
	for i, value := range unique {
		b.Cells[cell] = value
		fill(b, cell+1, plain, slices.Delete(slices.Clone(unique), i, i+1), visit)
	}
}

// makePoints gives each list two entries on the smallest boards and one on others.
func makePoints(f *form.Form, b *form.Board) (all []*grid.Point) {
	for _, field := range f.Fields(form.Point) {
		points := make([]grid.Point, 1)
		if field.Line().IsList && b.Area() <= 4 {
			points = make([]grid.Point, 2)
		}
		b.SetPoints(field.Name, points...)
		for i := range points {
			all = append(all, &points[i])
		}
	}
	return all
}

// place puts the points on blank cells in every way.
func place(f *form.Form, b *form.Board, points []*grid.Point, visit func()) {
	if len(points) == 0 {
		visit()
		return
	}
	for _, cell := range b.All(f.Grid.Blank()) {
		*points[0] = b.Point(cell)
		place(f, b, points[1:], visit)
	}
}
