package scan

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Number is one that a line must have, and its range.
type Number struct {
	Name     msg.Text
	Min, Max int
}

// The numbers of a board's size.
var (
	RowCount = Number{msg.Text{En: "rows", Ko: "행 수"}, 1, grid.MaxSide}
	ColCount = Number{msg.Text{En: "columns", Ko: "열 수"}, 1, grid.MaxSide}
	Side     = Number{msg.Text{En: "N", Ko: "N"}, 1, 1 << 15}
)

// HeaderName is what errors call the line that gives a board's size.
var HeaderName = msg.Text{En: "the header", Ko: "크기를 적은 줄"}

// Header reads the numbers that announce what follows.
func (r *Reader) Header(wanted ...Number) ([]int, error) {
	values, err := r.Numbers(HeaderName, wanted...)
	r.MarkHeader()
	return values, err
}

// MarkHeader makes the current line the one that is blamed for a board of the wrong shape.
func (r *Reader) MarkHeader() {
	r.headerLine = r.line
	r.headerText = string(r.text)
}

// Size reads a header of rows and columns.
func (r *Reader) Size(widthFirst bool) (rows, cols int, err error) {
	wanted, rowsAt := []Number{RowCount, ColCount}, 0
	if widthFirst {
		wanted, rowsAt = []Number{ColCount, RowCount}, 1
	}
	size, err := r.Header(wanted...)
	if err != nil {
		return 0, 0, err
	}
	return size[rowsAt], size[1-rowsAt], nil
}

// Numbers reads a line that has exactly these numbers. Errors call it what.
func (r *Reader) Numbers(what msg.Text, wanted ...Number) ([]int, error) {
	missing := func() msg.Text {
		names := make([]msg.Text, len(wanted))
		for i, number := range wanted {
			names[i] = number.Name
		}
		return Missing(what, len(wanted), names)
	}
	if !r.Next() {
		return nil, r.EndedEarly(missing())
	}
	words := r.Words()
	values := make([]int, len(words))
	for i, word := range words {
		var ok bool
		values[i], ok = word.Number()
		if !ok || i >= len(wanted) {
			return nil, r.ErrorAt(word.Column, missing())
		}
	}
	if len(words) < len(wanted) {
		return nil, r.ErrorAt(1, missing())
	}
	for i, number := range wanted {
		if values[i] < number.Min || values[i] > number.Max {
			return nil, r.ErrorAt(words[i].Column, number.Refuse(values[i], words[i].Text))
		}
	}
	return values, nil
}

// Missing says that a line lacks its values.
func Missing(what msg.Text, count int, names []msg.Text) msg.Text {
	return msg.New("%s is missing or wrong: expected %s (%s)", "%s이 없거나 잘못되었습니다. 여기에는 값 %s(%s)가 와야 합니다",
		what, msg.Count(count, "value", "values", "개"), msg.Join(", ", names...))
}

// Refuse says that a value, written as text, is out of range. An upper bound that
// only memory sets would puzzle whoever wrote too little, so it is left out for them.
func (n Number) Refuse(value int, text string) msg.Text {
	if value < n.Min && n.Max >= grid.MaxCells {
		return msg.New("%s must be at least %d, not %.20s", "%s 값은 %d 이상이어야 하는데 %.20s입니다", n.Name, n.Min, text)
	}
	return msg.New("%s must be from %d to %d, not %.20s", "%s 값은 %d 이상 %d 이하여야 하는데 %.20s입니다", n.Name, n.Min, n.Max, text)
}

// ErrorAtNumber blames the n-th number, from 0, of the line just read.
func (r *Reader) ErrorAtNumber(n int, cause msg.Text) error {
	return r.ErrorAt(r.Words()[n].Column, cause)
}
