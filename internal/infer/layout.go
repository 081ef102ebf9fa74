package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/page"
)

// A layout is the shape of an input, without its values.
type layout struct {
	cases casing
	parts []part // of one board
}

// A casing is how an input says how many boards it has.
type casing struct {
	counted bool
	end     string // the line after the last
}

func (c casing) several() bool { return c.counted || c.end != "" }

type kind int

const (
	single kind = iota // a line of values
	list               // such a line, so many times
	inline             // so many values on one line
	table              // rows of cells
)

// A part is one line of a form.
type part struct {
	kind               kind
	layers, rows, cols term // how many entries or cells it has
	width              int  // the values of each
	words              int  // how many of those are neither numbers nor single characters
	packed             bool // no spaces between them
}

// isGrid reports whether it has one value to a cell, and so no fields.
func (p part) isGrid() bool { return p.kind == table && p.width == 1 && p.words == 0 }

func (p part) isTable() bool { return p.kind == table }

// hasFormula reports whether its rows or its columns are worked out, as N-1 is.
func (p part) hasFormula() bool { return p.rows.operator != "" || p.cols.operator != "" }

func (p part) terms() []term { return []term{p.layers, p.rows, p.cols} }

// An atom is a word of the single lines, counting from 1, or else a number.
type atom struct{ word, number int }

// A term is an atom, or a formula of two.
type term struct {
	atom
	operator string
	right    atom
}

func fixed(number int) term { return term{atom: atom{number: number}} }

func wordTerm(word int) term { return term{atom: atom{word: word}} }

func (t term) uses(word int) bool { return t.word == word || t.right.word == word }

// with returns the term in a form's words, given what stands for each word of the single lines.
func (t term) with(termOf func(word int) form.Term) form.Term {
	of := func(a atom) form.Term {
		if a.word == 0 {
			return constant(a.number)
		}
		return termOf(a.word)
	}
	if t.operator == "" {
		return of(t.atom)
	}
	return of(t.atom).With(t.operator, of(t.right))
}

func (l layout) with(p part) layout { return layout{l.cases, append(slices.Clip(l.parts), p)} }

func (l layout) equal(other layout) bool {
	return l.cases == other.cases && slices.Equal(l.parts, other.parts)
}

// board returns the index of the table that gives the board its size, or -1.
func (l layout) board() int {
	return slices.IndexFunc(l.parts, func(p part) bool { return p.kind == table && !p.hasFormula() })
}

// sizes returns the parts whose size depends on a word.
func (l layout) sizes(word int) (parts []part) {
	for _, p := range l.parts {
		if p.layers.uses(word) || p.rows.uses(word) || p.cols.uses(word) {
			parts = append(parts, p)
		}
	}
	return parts
}

// A board is one case of a sample, as a layout reads it.
type board struct {
	singles []string      // the words of its single lines
	parts   [][][]string  // of each part: its lines, as values
	lines   [][]page.Line // the same as the sample has them
}

// value is below 0 for a word that is no number.
func (b *board) value(t term) int {
	return t.with(func(word int) form.Term {
		if value, ok := number(b.singles[word-1]); ok {
			return constant(value)
		}
		return constant(-2)
	}).Number
}

// take reads a part from the front of some lines, and returns the rest.
func (b board) take(p part, lines []page.Line) (_ board, rest []page.Line, ok bool) {
	layers, rows, cols := b.value(p.layers), b.value(p.rows), b.value(p.cols)
	least, most := min(layers, rows, cols), max(layers, rows, cols)
	if least < 0 || p.isTable() && least == 0 || most > page.MaxSample {
		return b, lines, false
	}
	height := min(cols, 1) * layers * rows
	if height > len(lines) {
		return b, lines, false
	}
	var values [][]string
	for i, line := range lines[:height] {
		words := line.Words
		if p.packed && len(words) == 1 {
			words = strings.Split(words[0], "")
		}
		if p.packed && len(line.Words) > 1 || len(words) != cols*p.width || !p.canHold(words) {
			return b, lines[i:], false
		}
		values = append(values, words)
	}
	if p.kind == single {
		b.singles = append(slices.Clip(b.singles), values[0]...)
	}
	b.parts = append(slices.Clip(b.parts), values)
	b.lines = append(slices.Clip(b.lines), lines[:height])
	return b, lines[height:], true
}

// canHold allows an entry one word, such as a name. More would make a layout of any text.
func (p part) canHold(words []string) bool {
	if p.kind == table || p.kind == inline {
		return all(words, isValue)
	}
	return all(words, form.AreSymbols) && count(words, isValue) >= len(words)-len(words)/p.width
}

// body returns the lines of a sample's boards, and how many those are; 0 for any number.
func (c casing) body(s *page.Sample) (lines []page.Line, boards int, ok bool) {
	last := len(s.Lines) - 1
	switch {
	case c.counted:
		boards, ok = number(s.Lines[0].Text())
		return s.Lines[1:], boards, ok && boards > 0
	case c.end != "":
		return s.Lines[:last], 0, s.Lines[last].Text() == c.end
	}
	return s.Lines, 1, true
}

// read returns a sample's boards; or else none, and the lines from the first that does not fit.
func (l layout) read(s *page.Sample) (boards []board, unread []page.Line) {
	lines, count, ok := l.cases.body(s)
	if !ok {
		return nil, s.Lines
	}
	for len(boards) < count || count == 0 && len(lines) > 0 {
		var b board
		for _, p := range l.parts {
			b, lines, ok = b.take(p, lines)
			if !ok {
				return nil, lines
			}
		}
		boards = append(boards, b)
	}
	if len(lines) > 0 {
		return nil, lines
	}
	return boards, nil
}
