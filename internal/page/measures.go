package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/value"
)

// A measure is a number that a function's statement may bound: an argument, one of its lengths, or
// the values in it. Bounds have these names for them, which no statement can have for anything else.

// LengthOf is the measure of an argument's lists or strings at a depth: 0 for its own length, and 1 for that of its rows.
func LengthOf(argument string, depth int) string { return fmt.Sprintf("%s.%d", argument, depth) }

// ValuesIn is the measure of all the numbers in an argument, or of the one that it is.
func ValuesIn(argument string) string { return argument + "[]" }

// ColumnOf is the measure of one place in an argument's innermost lists, from 0.
func ColumnOf(argument string, column int) string { return fmt.Sprintf("%s[%d]", argument, column) }

// isMeasure tells a measure from a name of the statement's own.
func isMeasure(name string) bool { return strings.ContainsAny(name, ".[") }

// An Argument is what the samples have for one of a function's.
type Argument struct {
	Name   string
	Values []value.Value // by sample
}

// ArgumentsOf returns a function's, or nil.
func (p *Page) ArgumentsOf() (arguments []Argument) {
	for i, name := range p.Arguments {
		a := Argument{Name: name}
		for _, sample := range p.Samples {
			a.Values = append(a.Values, sample.Arguments[i])
		}
		arguments = append(arguments, a)
	}
	return arguments
}

// Depth returns how many lists lie around its values.
func (a Argument) Depth() (depth int) {
	for _, v := range a.Values {
		depth = max(depth, v.Depth())
	}
	return depth
}

// Has reports whether some value in it is of a kind.
func (a Argument) Has(kind value.Kind) bool {
	return slices.ContainsFunc(a.Values, func(v value.Value) bool { return v.Has(kind) })
}

// Levels is its depth, and one more for the characters of its strings.
func (a Argument) Levels() int {
	if a.Has(value.String) {
		return a.Depth() + 1
	}
	return a.Depth()
}

// unknownLength is the length of the rows of an empty list.
const unknownLength = -1

// Lengths returns the one that its lists or strings at a depth have, in each sample. It returns nil if some sample has several.
func (a Argument) Lengths(depth int) (lengths []int) {
	for _, v := range a.Values {
		length := unknownLength
		for _, part := range v.PartsAt(depth) {
			own := len(part.Items) + len(part.Text)
			if length != unknownLength && own != length {
				return nil
			}
			length = own
		}
		lengths = append(lengths, length)
	}
	return lengths
}

// Numbers returns what it is in each sample, or nil unless that is a whole number.
func (a Argument) Numbers() (numbers []int) {
	for _, v := range a.Values {
		number, err := strconv.Atoi(v.Text)
		if err != nil || v.Kind != value.Number {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// OnlyLength returns the one length that all samples have at a depth, or 0.
func (a Argument) OnlyLength(depth int) int {
	seen := slices.Compact(slices.DeleteFunc(a.Lengths(depth), func(length int) bool { return length == unknownLength }))
	if len(seen) != 1 {
		return 0
	}
	return seen[0]
}

// LooksLikeBoard reports whether the samples alone show rows of cells, and not entries that all have one width.
func (a Argument) LooksLikeBoard() bool {
	width := a.Levels() - 1
	return width >= 1 && a.Lengths(width) != nil && (a.OnlyLength(width) == 0 || slices.Equal(a.Lengths(width-1), a.Lengths(width)))
}
