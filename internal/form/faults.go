package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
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
	_, found := f.firstFault(b)
	return found == nil && f.guaranteeFault(b) == nil && !f.spellsEndMarker(b)
}

// firstFault returns the first rule of the text that a board breaks, and the line that has it; or nil.
func (f *Form) firstFault(b *Board) (*Line, *fault) {
	for _, line := range f.Lines {
		if found := line.kind.fault(f, b); found != nil {
			return line, found
		}
	}
	return nil, nil
}

// BrokenLine returns a *grid.Error at the first line of the form's text that a board does not keep, or nil.
func (f *Form) BrokenLine(b *Board) error {
	line, found := f.firstFault(b)
	if found == nil {
		return nil
	}
	return &grid.Error{Line: line.number, Column: 1, Err: found.cause}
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

// guaranteeFault is for a board that keeps the text.
func (f *Form) guaranteeFault(b *Board) error {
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

// An EntryError is how a Guarantee blames one entry of a list, and not the whole board.
type EntryError struct {
	msg.Text
	Field string
	Entry int
}
