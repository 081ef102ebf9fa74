package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/depart"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
	"github.com/gridwave/gridwave/internal/term"
)

// A program's own run in a terminal: the table that matters, and the steps around the focus.

func (w *writer) ownRun(o *OwnRun) {
	w.heading(OwnRunTitle())
	w.paragraph("", o.Departs)
	if step := o.Steps[o.Focus]; o.Departure != nil && o.Departure.Kind != depart.Missing && step.Line <= len(o.Lines) {
		w.WriteString("  " + excerpt(fmt.Sprintf("%d | %s", step.Line, strings.TrimSpace(o.Lines[step.Line-1])), 1) + "\n")
	}
	w.paragraph("", o.Evidence)
	w.paragraph("", o.Ending)
	w.blocks(w.table(o), w.steps(o))
}

// steps lists a few before the focus, and fewer after it.
func (w *writer) steps(o *OwnRun) []string {
	const before, after = 4, 2
	const mostOfCycle = 8 // the focus is where an endless loop starts, so its steps come after that
	first := max(o.Focus-before, 0)
	following := max(after, min(o.Cycle, mostOfCycle))
	last := min(o.Focus+following, len(o.Steps)-1)
	lines := []string{w.colour.Paint(term.Faint, msg.New("   step  line", "   단계    줄").In(w.lang))}
	for i := first; i <= last; i++ {
		pointer := " "
		if i == o.Focus {
			pointer = ">"
		}
		label := fmt.Sprintf("%s%6d%6d  ", pointer, i+1, o.Steps[i].Line)
		words := term.SafeLine(o.stepWords(o.Steps[i]).In(w.lang))
		lines = append(lines, strings.Split(term.Hang(label, words), "\n")...)
	}
	if rest := len(o.Steps) - 1 - last; rest > 0 {
		lines = append(lines, msg.New("   and %d more", "   이후 %d단계", rest).In(w.lang))
	}
	return lines
}

func (o *OwnRun) stepWords(s recording.Step) msg.Text {
	table := o.Tables[s.Table]
	if !s.IsWrite() {
		return msg.Join(" ", msg.Raw(table.Name), FoundWords())
	}
	words := msg.Raw(cellName(table, s.Index))
	if s.Kind == recording.Write {
		words = msg.Join(" = ", words, valueWords(s.Value()))
	}
	if stray := o.StrayOf(s); stray != "" {
		words = msg.Join("", words, msg.Raw(" ("), StrayWords()[stray], msg.Raw(")"))
	}
	return words
}

// table draws the one that the focus is about, as it is then. Of a large one it draws the part around the cell.
func (w *writer) table(o *OwnRun) []string {
	const mostRows, mostCols, longestValue = 12, 14, 10 // so that it fits on one screen
	step := o.Steps[o.Focus]
	number, focus, isMarked := step.Table, step.Cell(), step.IsWrite()
	if d := o.Departure; d != nil && d.Kind != depart.Early {
		number, focus, isMarked = d.Table, d.Cell, true
	}
	table, cells := o.Tables[number], o.After(number, o.Focus)
	layerAxis := table.LayerAxis(o.Rows, o.Cols)
	axes := slices.Delete([]int{0, 1, 2}, layerAxis, layerAxis+1)
	around := func(axis, most int) (numbers []int) {
		low, high := table.Window.Low[axis], table.Window.High[axis]
		low = max(low, min(focus[axis]-most/2, high-most))
		for n := low; n < min(high, low+most); n++ {
			numbers = append(numbers, n)
		}
		return numbers
	}
	text := func(row, col int) string {
		cell := focus
		cell[axes[0]], cell[axes[1]] = row, col
		value := term.SafeLine(cmp.Or(cells[cell], "_"))
		if letters := []rune(value); len(letters) > longestValue {
			value = string(letters[:longestValue-2]) + ".."
		}
		if isMarked && cell == focus {
			return w.colour.Paint(term.Bad, "["+value+"]")
		}
		return " " + value + " "
	}
	caption := msg.New("%s after step %d", "%[2]d단계 직후의 %[1]s", layerName(table, layerAxis, focus), o.Focus+1)
	title := w.colour.Paint(term.Faint, term.SafeLine(caption.In(w.lang)))
	for cols := mostCols; ; cols-- { // columns are dropped until it fits
		grid := w.grid(around(axes[0], mostRows), around(axes[1], cols), text)
		if term.Widest(grid) <= term.Columns {
			return slices.Insert(grid, 0, title)
		}
	}
}

// layerName is the table's, with the index of the layer that has a cell.
func layerName(table recording.Table, axis int, cell recording.Index) string {
	if table.Depth == 2 {
		return table.Name
	}
	indexes := []string{"[]", "[]", "[]"}
	indexes[axis] = fmt.Sprintf("[%d]", cell[axis])
	return table.Name + strings.Join(indexes, "")
}

// grid has the numbers of its rows and columns beside it.
func (w *writer) grid(rows, cols []int, text func(row, col int) string) []string {
	column := func(head string, cell func(row int) string) (texts []string) {
		texts = append(texts, w.colour.Paint(term.Faint, head))
		for _, row := range rows {
			texts = append(texts, cell(row))
		}
		return texts
	}
	columns := [][]string{column("", func(row int) string { return w.colour.Paint(term.Faint, strconv.Itoa(row)+" ") })}
	for _, col := range cols {
		columns = append(columns, column(fmt.Sprintf(" %d ", col), func(row int) string { return text(row, col) }))
	}
	lines := make([]string, len(rows)+1)
	for _, texts := range columns {
		for i, text := range texts {
			lines[i] += strings.Repeat(" ", term.Widest(texts)-term.Width(text)) + text
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
