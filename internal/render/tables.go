package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trace"
)

// tables returns the arrival times of the last frame.
func (t Terminal) tables(f *trace.Frame) []string {
	switch {
	case f.WaveName.IsZero():
		return nil
	case len(f.Cells) > 400 && !t.All:
		return []string{"", msg.New("--all adds the tables of arrival times.", "--all을 붙이면 도착 시간 표도 보여 줍니다.").In(t.Lang)}
	}
	return slices.Concat(t.timeTables(f), term.Wrap(msg.New("A cell with no number was not reached before the end.",
		"숫자가 없는 칸은 끝날 때까지 닿지 않은 칸입니다.").In(t.Lang), term.Columns))
}

// timeTables has that of the search, after that of what spreads if there is one.
func (t Terminal) timeTables(f *trace.Frame) []string {
	search := t.table(f, f.WaveName, f.Distance)
	if f.SpreadName.IsZero() {
		return search
	}
	spread := t.table(f, f.SpreadName, f.Painted)
	if left := term.Widest(spread) + 3; left+term.Widest(search) <= term.Columns {
		return term.Beside(spread, left, search)
	}
	return slices.Concat(spread, search)
}

// table spreads over several blocks of columns if it is too wide for one.
func (t Terminal) table(f *trace.Frame, title msg.Text, values []int32) []string {
	margin := len(strconv.Itoa(f.Rows))
	width := max(len(strconv.Itoa(max(int(slices.Max(values)), f.Cols, 10))), innerWidth(f)) + 1
	lines := []string{"", t.Colour.Paint(term.Bold, title.In(t.Lang))}
	for left, block := 0, (term.Columns-margin)/width; left < f.Cols; left += block {
		right, header := min(left+block, f.Cols), strings.Repeat(" ", margin)
		for col := left; col < right; col++ {
			header += fmt.Sprintf("%*d", width, col+1)
		}
		lines = append(lines, t.Colour.Paint(term.Faint, header))
		for row := range f.Layers * f.Rows {
			if f.Layers > 1 && row%f.Rows == 0 {
				lines = append(lines, t.Colour.Paint(term.Faint, f.Titles[row/f.Rows].In(t.Lang)))
			}
			line := t.Colour.Paint(term.Faint, fmt.Sprintf("%*d", margin, row%f.Rows+1))
			for cell := row*f.Cols + left; cell < row*f.Cols+right; cell++ {
				text := "." // a cell's own number would pass for one of the table's
				switch {
				case values[cell] != trace.None:
					text = strconv.Itoa(int(values[cell]))
				case f.Symbol(f.Cells[cell]) >= 0:
					text = glyphOf(f.Run, f.Cells[cell])
				}
				line += fmt.Sprintf("%*s", width, text)
			}
			lines = append(lines, line)
		}
	}
	return lines
}
