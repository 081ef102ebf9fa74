package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// Legal reports whether a judge could give this input.
func (f *Form) Legal(in Input) bool {
	return f.CheckLimits(in) == nil && !slices.ContainsFunc(in, func(b *Board) bool { return !f.Usable(b) })
}

// Usable reports whether a board is admitted, and neither one to avoid nor too hard.
func (f *Form) Usable(b *Board) bool { return f.Admits(b) && f.whyNotTried(b) == nil && !f.tooHard(b) }

func (f *Form) tooHard(b *Board) bool {
	return f.TooHard != nil && b.Area() <= f.SolvableCells() && f.TooHard(b)
}

// Mended reports whether a board is usable, after mending it if it was not.
func (f *Form) Mended(b *Board) bool {
	if f.Usable(b) {
		return true
	}
	if f.Mend == nil {
		return false
	}
	f.Mend(b)
	return f.Usable(b)
}

func (f *Form) whyNotTried(b *Board) error {
	if f.TryOnlyIf == nil || b.Area() > f.SolvableCells() {
		return nil
	}
	return f.TryOnlyIf(b)
}

// Admits reports whether a board keeps every rule but perhaps the judge's limits,
// so that Read would take it.
func (f *Form) Admits(b *Board) bool {
	if f.Grid != nil {
		for row := range b.Layers * b.Rows {
			if _, cause := f.Grid.rowFault(b, row); !cause.IsZero() {
				return false
			}
		}
	}
	return f.fieldFault(b) == nil && f.boardFault(b) == nil && !f.spellsEndMarker(b)
}

// spellsEndMarker reports whether a program would stop at a board's first line.
func (f *Form) spellsEndMarker(b *Board) bool {
	if f.Cases == nil || f.Cases.End == "" {
		return false
	}
	head := *f
	head.Cases = nil
	first, _, _ := strings.Cut(head.Format(Input{b}), "\n")
	return first == f.Cases.End
}

// rowFault returns the first cell of a row that is not what the form fixes there.
func (g *Grid) rowFault(b *Board, row int) (col int, cause msg.Text) {
	if !g.fixesAny() {
		return 0, msg.Text{}
	}
	for col := range b.Cols {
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

// boardFault returns what is wrong with a board as a whole. Its fields must be in order.
func (f *Form) boardFault(b *Board) error {
	if f.Grid != nil {
		if err := f.tallyFault(b); err != nil {
			return err
		}
	}
	if f.Guarantee == nil || b.Area() > f.SolvableCells() {
		return nil
	}
	return f.Guarantee(b)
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

func (f *Form) tallyFault(b *Board) error {
	g, known := f.Grid, 0
	for i, count := range g.Tally(b) {
		known += count
		span := g.Spans[i]
		least, most := f.Value(b, span.Least, 0), f.Value(b, span.Most, 0)
		switch {
		case count < least:
			return msg.New("cells of %s: the board has %d, and needs at least %d", "%s 칸이 %d개인데, %d개 이상이어야 합니다", f.spanName(span), count, least)
		case count > most:
			return msg.New("cells of %s: the board has %d, and may have at most %d", "%s 칸이 %d개인데, %d개 이하여야 합니다", f.spanName(span), count, most)
		}
	}
	if known != b.Area() {
		return msg.New("a cell is one of %s", "칸에는 %s 중 하나가 와야 합니다", g.describe(g.Spans...))
	}
	return nil
}

// spanName gives a span's values, with the names of its ends if they have any.
func (f *Form) spanName(span Span) msg.Text {
	low, high := f.Names[f.Grid.Spell(Cell(span.Low))], f.Names[f.Grid.Spell(Cell(span.High))]
	names := msg.Join(", ", slices.Compact([]msg.Text{low, high})...)
	if names.IsZero() {
		return f.Grid.describe(span)
	}
	return msg.Join("", f.Grid.describe(span), msg.Raw(" ("), names, msg.Raw(")"))
}

// An EntryError is how a Guarantee blames one entry of a list, and not the whole board.
type EntryError struct {
	msg.Text
	Field string
	Entry int
}
