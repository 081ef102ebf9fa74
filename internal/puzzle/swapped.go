package puzzle

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// Swapped is the mistake of taking rows for columns, without its models.
func Swapped(form *Form) Mistake {
	order := msg.New("the rows first, then the columns", "행 수, 열 수")
	if form.WidthFirst {
		order = msg.New("the columns first, then the rows", "열 수(너비), 행 수(높이)")
	}
	return Mistake{
		ID:    "rows-cols-swapped",
		Title: msg.New("Rows and columns are swapped", "행과 열이 바뀌었습니다"),
		Why: msg.New("The program is right on square boards, and on others it sees a board of the wrong shape.",
			"정사각형 격자에서는 맞지만, 그 밖의 격자에서는 모양이 다른 격자를 보게 됩니다."),
		Hint: msg.New("The header gives %s. Check where you read it, the array's size, and the bounds test.",
			"첫 줄은 %s 순서입니다. 입력을 읽는 곳, 배열 크기, 범위 검사를 확인하세요.", order),
		Overload: &Overload{Crash: true, Load: func(in Input) float64 {
			for _, b := range in {
				if b.Rows != b.Cols {
					return 1
				}
			}
			return 0
		}},
	}
}

// Reflowed is the board as read cell by cell with its sizes swapped.
func (b *Board) Reflowed() *Board { return &Board{Rows: b.Cols, Cols: b.Rows, Cells: b.Cells} }

// Reframed is the board read rightly but bounded by its sizes swapped, with pad
// where the array was never filled.
func (b *Board) Reframed(pad byte) *Board {
	return BoardOf(b.Cols, b.Rows, func(p grid.Point) byte {
		if b.Inside(p) {
			return b.Cells[b.Cell(p)]
		}
		return pad
	})
}
