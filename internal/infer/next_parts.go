package infer

import (
	"slices"

	"github.com/gridwave/gridwave/internal/page"
)

// A length that no number gives is taken for a fixed one only from these on. Fewer lines or
// values are more likely single ones, each with a meaning of its own.
const (
	leastFixedSide = 3
	leastFixedRow  = mostWords - 3
)

// nextParts returns those that could come next, the ones that explain most first.
func nextParts(l layout, b board, lines []page.Line) []part {
	first, once := lines[0].Words, fixed(1)
	entry := part{layers: once, rows: once, cols: once, width: len(first), words: len(first) - count(first, isValue)}
	parts := tables(l, b, lines, false)
	if len(first) == 1 {
		parts = append(parts, tables(l, b, lines, true)...)
		for _, cols := range b.termsFor(len(first[0]), len(first[0])+1) {
			letters := part{kind: inline, layers: once, rows: once, cols: cols, width: 1, packed: true}
			if isNumber(first[0]) && len(first[0]) < shortSide { // more likely just that number
				letters.words = 1
			}
			parts = append(parts, letters)
		}
	}
	for _, cols := range b.termsFor(len(first), leastFixedRow) {
		parts = append(parts, part{kind: inline, layers: once, rows: once, cols: cols, width: 1})
	}
	if entry.width > mostWords {
		return parts
	}
	for _, rows := range b.heights(lines, false) {
		repeated := entry
		repeated.kind, repeated.rows = list, rows
		parts = append(parts, repeated)
	}
	singles := count(l.parts, func(p part) bool { return p.kind == single })
	if singles < mostSingles && len(b.singles)+entry.width <= mostWords {
		parts = append(parts, entry)
	}
	return parts
}

// termsFor returns the terms that have a value, with the bare number if that is at least ungiven.
func (b *board) termsFor(value, ungiven int) (terms []term) {
	const mostTimes = 8 // a larger factor is mostly chance
	for word := 1; word <= len(b.singles); word++ {
		this := atom{word: word}
		terms = append(terms, wordTerm(word))
		if b.value(wordTerm(word)) < 1 {
			continue
		}
		terms = append(terms, term{this, "-", atom{number: 1}}, term{this, "+", atom{number: 1}},
			term{atom{number: 2}, "^", this}, term{this, "*", this})
		if times := value / b.value(wordTerm(word)); 1 < times && times <= mostTimes && times != b.value(wordTerm(word)) {
			terms = append(terms, term{atom{number: times}, "*", this})
		}
		if word > 1 {
			terms = append(terms, term{atom{word: word - 1}, "*", this})
		}
	}
	terms = slices.DeleteFunc(terms, func(t term) bool { return b.value(t) != value })
	slices.SortStableFunc(terms, func(a, b term) int { return a.cost() - b.cost() })
	if value >= ungiven {
		terms = append(terms, fixed(value))
	}
	return terms
}

// heights returns how many lines a part may take of those that are as wide as the first. It takes
// all of them, unless a number says otherwise.
func (b *board) heights(lines []page.Line, packed bool) []term {
	isOther := func(line page.Line) bool {
		return len(line.Words) != len(lines[0].Words) || packed && len(line.Words[0]) != len(lines[0].Words[0])
	}
	alike := slices.IndexFunc(lines, isOther)
	if alike < 0 {
		alike = len(lines)
	}
	terms := b.termsFor(alike, leastFixedSide)
	for word := 1; word <= len(b.singles); word++ {
		if value := b.value(wordTerm(word)); 0 < value && value < alike {
			terms = append(terms, wordTerm(word))
		}
	}
	return terms
}

func tables(l layout, b board, lines []page.Line, packed bool) (parts []part) {
	across, widths := len(lines[0].Words), mostInCell
	if packed {
		across, widths = len(lines[0].Words[0]), 1
	}
	heights := b.heights(lines, packed)
	for width := 1; width <= widths; width++ {
		if across%width != 0 {
			continue
		}
		for _, cols := range b.termsFor(across/width, leastFixedSide) {
			if cols.operator != "" && (width > 1 || cols.operator == "*" && !packed) { // that is a cell of several values
				continue
			}
			for _, rows := range withSquare(heights, cols) {
				flat := part{kind: table, layers: fixed(1), rows: rows, cols: cols, width: width, packed: packed}
				parts = append(append(parts, flat), stacksOf(l, flat)...)
			}
		}
	}
	return parts
}

func withSquare(heights []term, cols term) []term {
	if slices.Contains(heights, cols) {
		return heights
	}
	return append(slices.Clip(heights), cols)
}

// stacksOf returns a flat grid in layers, where the line before has nothing but its sizes.
func stacksOf(l layout, flat part) (parts []part) {
	const sides = 3
	if len(l.parts) != 1 || l.parts[0].kind != single || l.parts[0].width > sides || !flat.isGrid() || flat.rows.cost()+flat.cols.cost() > 0 {
		return nil
	}
	for word := 1; word <= l.parts[0].width; word++ {
		if !flat.rows.uses(word) && !flat.cols.uses(word) {
			stack := flat
			stack.layers = wordTerm(word)
			parts = append(parts, stack)
		}
	}
	return parts
}
