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
	if !f.hasEndMarker() {
		return false
	}
	head := *f
	head.Cases = nil
	first, _, _ := strings.Cut(head.Format(Input{b}), "\n")
	return first == f.Cases.End
}

// guaranteeFault is for a board that keeps the text.
func (f *Form) guaranteeFault(b *Board) error {
	if f.Guarantee == nil || b.Area() > f.SolvableCells() {
		return nil
	}
	return f.Guarantee(b)
}

// An EntryError is how a Guarantee blames one entry of a list, and not the whole board.
type EntryError struct {
	msg.Text
	Field string
	Entry int
}
