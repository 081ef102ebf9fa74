package puzzle

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// Swapped is the mistake of taking rows for columns. It has a model for each
// misreading, and with none it only explains a crash.
func Swapped(f *form.Form, rules Player, misreadings ...Misreading) Mistake {
	return Mistake{
		ID:    "rows-cols-swapped",
		Title: msg.New("Rows and columns are swapped", "행과 열이 바뀌었습니다"),
		Why: msg.New("The program is right on square boards, but on other boards it sees a board of the wrong shape.",
			"정사각형 격자에서는 맞지만, 그 밖의 격자에서는 모양이 다른 격자를 보게 됩니다."),
		Hint:     whereSidesAre(f),
		Models:   Misreads(rules, misreadings...),
		Overload: &Overload{Crash: true, Load: LoadIf(func(b *form.Board) bool { return b.Rows != b.Cols }, 1)},
	}
}

func whereSidesAre(f *form.Form) msg.Text {
	if f.IsCall() {
		name := f.Lines[slices.IndexFunc(f.Lines, func(line *form.Line) bool { return line.IsGrid })].Argument
		return msg.New("There are len(%s) rows and len(%s[0]) columns. Check the sizes of your arrays, and the bounds test.",
			"행 수는 len(%s), 열 수는 len(%s[0])입니다. 배열 크기와 범위 검사를 확인하세요.", name, name)
	}
	order := msg.New("the rows first, then the columns", "행 수, 열 수")
	if f.WidthFirst() {
		order = msg.New("the columns first, then the rows", "열 수(너비), 행 수(높이)")
	}
	return msg.New("The first line gives %s. Check where you read it, the array's size, and the bounds test.",
		"첫 줄은 %s 순서입니다. 입력을 읽는 곳, 배열 크기, 범위 검사를 확인하세요.", order)
}

// A Misreading returns the board that a program with that mistake sees.
type Misreading = func(*form.Board) *form.Board

// Reframing has the cells in their places, and pad where the array was never filled.
func Reframing(pad form.Cell) Misreading {
	return func(b *form.Board) *form.Board { return reframe(b, pad) }
}

// Squaring takes the number of rows for that of the columns too, and has pad past the end of a row.
func Squaring(pad form.Cell) Misreading {
	return func(b *form.Board) *form.Board { return form.BoardOf(b.Rows, b.Rows, padded(b, b.Cells, pad)) }
}

// Transposing has the row and the column swapped in each point of a field.
func Transposing(field string) Misreading {
	return func(b *form.Board) *form.Board {
		seen := b.Clone()
		for i, p := range b.Points[field] {
			seen.Points[field][i] = grid.Point{Row: p.Col, Col: p.Row}
		}
		return seen
	}
}

// Reflowing has the cells flow into rows of the other length.
func Reflowing(b *form.Board) *form.Board {
	seen := *b
	seen.Rows, seen.Cols = b.Cols, b.Rows
	return &seen
}

func reframe(b *form.Board, pad form.Cell) *form.Board {
	seen := Reflowing(b)
	seen.Cells = nil
	for layer := range slices.Chunk(b.Cells, b.Rows*b.Cols) {
		framed := form.BoardOf(b.Cols, b.Rows, padded(b, layer, pad))
		seen.Cells = append(seen.Cells, framed.Cells...)
	}
	return seen
}

// padded returns the value at any point, on one layer of a board or off it.
func padded(b *form.Board, layer []form.Cell, pad form.Cell) func(grid.Point) form.Cell {
	return func(p grid.Point) form.Cell {
		if b.Inside(p) {
			return layer[b.Cell(p)]
		}
		return pad
	}
}
