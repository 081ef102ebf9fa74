package shrink

import (
	"fmt"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// An Edit is an input after one change.
type Edit struct {
	Input form.Input
	About msg.Text // such as "without row 2"
}

// Edits returns at most so many legal inputs that are one change from this one, in
// its last case first. Those that leave less to look at come first.
func Edits(f *form.Form, in form.Input, most int) []Edit {
	l := &editList{Form: f, in: in, most: most}
	for board := range slices.Backward(in) {
		l.board = board
		l.changeCells(func(value form.Cell) bool { return value != f.Grid.Blank() })
		l.changeFields()
		l.dropParts()
		l.changeCells(func(value form.Cell) bool { return value == f.Grid.Blank() })
	}
	return l.edits
}

type editList struct {
	*form.Form
	in    form.Input
	board int
	most  int
	edits []Edit
}

func (l *editList) current() *form.Board { return l.in[l.board] }

func (l *editList) add(b *form.Board, about msg.Text) {
	if b == nil || len(l.edits) == l.most || !l.Legal(l.in.With(l.board, b)) {
		return
	}
	if len(l.in) > 1 {
		about = msg.New("%[2]s in case %[1]d", "%d번째 테스트 케이스에서 %s", l.board+1, about)
	}
	l.edits = append(l.edits, Edit{l.in.With(l.board, b), about})
}

func (l *editList) change(about msg.Text, change func(*form.Board)) {
	b := l.current().Clone()
	change(b)
	l.Refit(l.current(), b)
	l.add(b, about)
}

func placeOf(b *form.Board, cell int) msg.Text {
	p := b.Point(cell)
	if b.Layers > 1 {
		return msg.New("(%[2]d, %[3]d) of layer %[1]d", "%d층 (%d, %d)", cell/(b.Rows*b.Cols)+1, p.Row+1, p.Col+1)
	}
	return msg.Raw(fmt.Sprintf("(%d, %d)", p.Row+1, p.Col+1))
}

func (l *editList) changeCells(wanted func(form.Cell) bool) {
	old := l.current()
	for cell, value := range old.Cells {
		if !wanted(value) || len(l.edits) == l.most {
			continue
		}
		if l.Grid.Unique(value) {
			l.moveCell(cell)
			continue
		}
		others := l.Grid.Values(fewValues)
		if others == nil {
			others = slices.Compact([]form.Cell{l.Grid.Blank(), value - 1, value + 1})
		}
		for _, other := range slices.DeleteFunc(others, func(other form.Cell) bool { return other == value }) {
			about := msg.New("with %[2]s at %[1]s", "%s 칸의 값이 %s이면", placeOf(old, cell), l.Grid.Spell(other))
			l.change(about, func(b *form.Board) { b.Cells[cell] = other })
		}
	}
}

func (l *editList) moveCell(cell int) {
	old := l.current()
	for _, other := range old.Neighbours(cell, form.FourWays) {
		about := msg.New("with %s and %s swapped", "%s 칸과 %s 칸을 맞바꾸면", placeOf(old, cell), placeOf(old, other))
		l.change(about, func(b *form.Board) { swapCells(b, cell, other) })
	}
}

func (l *editList) changeFields() {
	for _, field := range l.Fields(form.Number) {
		for entry, number := range l.current().Numbers[field.Name] {
			for _, other := range []int{number - 1, number + 1} {
				about := msg.New("with %s %d, not %d", "%s 값이 %[3]d 대신 %[2]d이면", l.Name(field), other, number)
				l.change(about, func(b *form.Board) { b.Numbers[field.Name][entry] = other })
			}
		}
	}
	for _, field := range l.Fields(form.Point) {
		for entry, p := range l.current().Points[field.Name] {
			for _, move := range form.FourWays {
				about := msg.New("with %s moved by one cell", "%s 좌표를 한 칸 옮기면", l.Name(field))
				l.change(about, func(b *form.Board) { b.Points[field.Name][entry] = p.Add(move) })
			}
		}
	}
}

func (l *editList) dropParts() {
	old := l.current()
	for _, count := range l.Fields(form.Count) {
		for entry := range l.Value(old, form.Term{Name: count.Name}, 0) {
			l.change(msg.New("without entry %d of a list", "목록의 %d번째 항목을 지우면", entry+1), func(b *form.Board) { l.DropEntries(b, count.Name, entry, entry+1) })
		}
	}
	for _, row := range slices.Compact([]int{old.Rows - 1, 0}) {
		l.addWithout(grid.Point{Row: row}, 1, 0, msg.New("without row %d", "격자의 %d번째 행을 지우면", row+1))
	}
	for _, col := range slices.Compact([]int{old.Cols - 1, 0}) {
		l.addWithout(grid.Point{Col: col}, 0, 1, msg.New("without column %d", "격자의 %d번째 열을 지우면", col+1))
	}
	last := grid.Point{Row: old.Rows - 1, Col: old.Cols - 1}
	l.addWithout(last, 1, 1, msg.New("without the last row and column", "마지막 행과 열을 지우면"))
}

// addWithout drops so many rows and columns from a point on. If a cell that every board needs was
// in them, it is put somewhere else. The edit's words would then be untrue, so it is left out.
func (l *editList) addWithout(from grid.Point, rows, cols int, about msg.Text) {
	old := l.current()
	var rest []form.Cell
	for cell, value := range old.Cells {
		p := old.Point(cell)
		isInRows := from.Row <= p.Row && p.Row < from.Row+rows
		isInCols := from.Col <= p.Col && p.Col < from.Col+cols
		if !isInRows && !isInCols {
			rest = append(rest, value)
		}
	}
	if b := WithoutLines(l.Form, old, from, rows, cols); b != nil && slices.Equal(b.Cells, rest) {
		l.add(b, about)
	}
}
