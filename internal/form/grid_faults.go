package form

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
)

// The rules of a grid: the cells that it fixes, and how many cells may have each value.

// rowFault returns the first cell of a row that is not what the form fixes there.
func (g *Grid) rowFault(b *Board, row int) (col int, cause msg.Text) {
	for col := 0; col < b.Cols && g.fixesAny(); col++ {
		cell := row*b.Cols + col
		fixed := g.Fixed(b, cell)
		if fixed == nil || *fixed == b.Cells[cell] {
			continue
		}
		switch fixed {
		case g.First:
			return col, msg.New("the top left cell must be %s", "왼쪽 위 칸은 %s이어야 합니다", g.Spell(*fixed))
		case g.Last:
			return col, msg.New("the bottom right cell must be %s", "오른쪽 아래 칸은 %s이어야 합니다", g.Spell(*fixed))
		}
		return col, msg.New("every cell of the border must be %s", "가장자리 칸은 모두 %s이어야 합니다", g.Spell(*fixed))
	}
	return 0, msg.Text{}
}

// Tally returns how many cells have a value of each span. They may add up to less than all.
func (g *Grid) Tally(b *Board) []int {
	tally := make([]int, len(g.Spans))
	for _, value := range b.Cells {
		if span := g.SpanOf(value); span >= 0 {
			tally[span]++
		}
	}
	return tally
}

// tallyFault takes a grid that is resolved.
func (f *Form) tallyFault(g *Grid, b *Board) msg.Text {
	known := 0
	for i, count := range g.Tally(b) {
		known += count
		span := g.Spans[i]
		least, most := span.Least.Number, span.Most.Number
		switch {
		case count < least:
			return msg.New("cells of %s: the board has %d, and needs at least %d", "%s 칸이 %d개인데, %d개 이상이어야 합니다", f.spanName(g, span), count, least)
		case count > most:
			return msg.New("cells of %s: the board has %d, and may have at most %d", "%s 칸이 %d개인데, %d개 이하여야 합니다", f.spanName(g, span), count, most)
		}
	}
	if known != b.Area() {
		return msg.New("every cell must be one of %s", "칸에는 %s 중 하나가 와야 합니다", g.describeAll())
	}
	return msg.Text{}
}

// spanName gives a span's values, with the names of its ends if they have any.
func (f *Form) spanName(g *Grid, span Span) msg.Text {
	low, high := f.Names[g.Spell(Cell(span.Low))], f.Names[g.Spell(Cell(span.High))]
	names := msg.Join(", ", slices.Compact([]msg.Text{low, high})...)
	if names.IsZero() {
		return g.describe(span.Range)
	}
	return msg.Join("", g.describe(span.Range), msg.Raw(" ("), names, msg.Raw(")"))
}
