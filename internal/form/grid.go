package form

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/msg"
)

// A Grid is what the cells of a board may be, and how they are spelt.
type Grid struct {
	Spaced  bool `json:"spaced"`  // a space between cells
	Letters bool `json:"letters"` // a cell is a character's code, and not a number
	Gaps    bool `json:"gaps"`    // an empty line between layers
	// Spans go from plain to special; shrinking replaces a cell by a plainer one.
	Spans []Span `json:"spans"`

	// What some cells always are, or nil.
	Border *Cell `json:"border"`
	First  *Cell `json:"first"` // the top left
	Last   *Cell `json:"last"`  // the bottom right

	other int // 0 for the board's own; else its place among the Others, from 1
}

// Of returns the board that has the grid's cells: this one, or one of its Others.
func (g *Grid) Of(b *Board) *Board {
	if g.other == 0 {
		return b
	}
	return b.Others[g.other-1]
}

// resolved returns a grid as it is on one board, with numbers in the place of all terms.
func (f *Form) resolved(g *Grid, b *Board) *Grid {
	depends := func(s Span) bool { return s.Top != nil || !s.Least.IsConstant() || !s.Most.IsConstant() }
	if !slices.ContainsFunc(g.Spans, depends) {
		return g
	}
	resolved := *g
	resolved.Spans = slices.Clone(g.Spans)
	for i, span := range g.Spans {
		if span.Top != nil {
			span.High = min(span.High, f.Value(b, *span.Top, 0))
		}
		least, most := f.Value(b, span.Least, 0), f.Value(b, span.Most, 0)
		resolved.Spans[i] = Span{Range: span.Range, Least: Term{Number: least}, Most: Term{Number: most}}
	}
	return &resolved
}

// A Span is some values of a cell, and how many cells have one of them.
type Span struct {
	Range
	Top   *Term `json:"top"` // what bounds the values on one board; nil if only High does
	Least Term  `json:"least"`
	Most  Term  `json:"most"`
}

// Unlimited is the Most of a span that any number of cells may have.
const Unlimited = math.MaxInt32

// Unique reports whether a board has the span's one value exactly once.
func (s Span) Unique() bool {
	return s.Low == s.High && s.Least == one && s.Most == one
}

// Limited reports whether only so many cells may have the span's values.
func (s Span) Limited() bool { return s.Most != Term{Number: Unlimited} }

// Blank returns the plainest cell.
func (g *Grid) Blank() Cell { return Cell(g.Spans[0].Plainest()) }

// SpanOf returns the index of the span that has a value, or -1.
func (g *Grid) SpanOf(value Cell) int {
	for i := range g.Spans {
		if g.Spans[i].Has(int(value)) {
			return i
		}
	}
	return -1
}

// Unique reports whether a board has this value exactly once.
func (g *Grid) Unique(value Cell) bool {
	span := g.SpanOf(value)
	return span >= 0 && g.Spans[span].Unique()
}

// Rank is 0 for the blank cell, and greater the more special a value is.
func (g *Grid) Rank(value Cell) (rank int) {
	for i := range g.Spans {
		span := &g.Spans[i]
		if span.Has(int(value)) {
			distance := int(value) - span.Plainest()
			return rank + max(distance, -distance)
		}
		rank += span.High - span.Low + 1
	}
	return rank
}

// Values returns every value from plain to special, or nil if there are more than most.
func (g *Grid) Values(most int) (values []Cell) {
	for _, span := range g.Spans {
		if len(values)+span.High-span.Low >= most {
			return nil
		}
		for value := span.Plainest(); value <= span.High; value++ {
			values = append(values, Cell(value))
		}
		for value := span.Plainest() - 1; value >= span.Low; value-- {
			values = append(values, Cell(value))
		}
	}
	return values
}

// Fixed returns what the form demands of a cell of a board, or nil.
func (g *Grid) Fixed(b *Board, cell int) *Cell {
	switch {
	case g.First != nil && cell == 0:
		return g.First
	case g.Last != nil && cell == b.Area()-1:
		return g.Last
	case g.Border != nil && b.OnBorder(cell):
		return g.Border
	}
	return nil
}

func (g *Grid) fixesAny() bool { return g.Border != nil || g.First != nil || g.Last != nil }

// Fix gives the fixed cells of a board their values.
func (g *Grid) Fix(b *Board) {
	if !g.fixesAny() {
		return
	}
	for cell := range b.Cells {
		if value := g.Fixed(b, cell); value != nil {
			b.Cells[cell] = *value
		}
	}
}

// Spell returns a cell as an input has it.
func (g *Grid) Spell(value Cell) string { return string(g.appendCell(nil, value)) }

func (g *Grid) appendCell(text []byte, value Cell) []byte {
	switch {
	case g.Letters:
		return append(text, byte(value))
	case 0 <= value && value <= 9:
		return append(text, '0'+byte(value))
	}
	return strconv.AppendInt(text, int64(value), 10)
}

// Narrow reports whether every cell is one character, so that spaces do not matter.
func (g *Grid) Narrow() bool {
	for _, span := range g.Spans {
		if !g.Letters && (span.Low < 0 || span.High > 9) {
			return false
		}
	}
	return true
}

func (g *Grid) describeAll() msg.Text {
	var all []Range
	for _, span := range g.Spans {
		all = append(all, span.Range)
	}
	return g.describe(all...)
}

// describe puts some values into words: "0, 1, -1", or "0 to 100".
func (g *Grid) describe(spans ...Range) msg.Text {
	const listed = 3 // more values are shorter as a range
	var parts []msg.Text
	for _, span := range spans {
		if span.High-span.Low >= listed {
			parts = append(parts, msg.New("%s to %s", "%s부터 %s까지", g.Spell(Cell(span.Low)), g.Spell(Cell(span.High))))
			continue
		}
		for value := span.Low; value <= span.High; value++ {
			parts = append(parts, msg.Raw(g.Spell(Cell(value))))
		}
	}
	return msg.Join(", ", parts...)
}
