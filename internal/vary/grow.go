package vary

import (
	"iter"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/sheet"
)

// Largest yields inputs at the edge of what is legal: with every size and setting at its greatest,
// and in several styles. Each costs a few launches of the validator on a large text.
func (v *Varier) Largest(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		s, hasGrown := v.grownAll(sheet.Parse(text))
		if !hasGrown || !yield(s.Text()) {
			return
		}
		for _, draw := range []style{uniform, greatest, least, falling, ends} {
			if styled := v.inStyle(s, draw); styled != nil && !yield(styled.Text()) {
				return
			}
		}
	}
}

// Thin returns inputs in which one size or setting at a time is at its greatest.
func (v *Varier) Thin(text string) (inputs []string) {
	s := sheet.Parse(text)
	for _, head := range firstHeads(s) {
		if grown := v.grown(s, head); grown != nil {
			inputs = append(inputs, grown.Text())
		}
	}
	return inputs
}

func firstHeads(s sheet.Sheet) []sheet.Place {
	const most = 6
	heads := s.Heads()
	return heads[:min(len(heads), most)]
}

// grownAll goes through the numbers in order, since a later range may depend on an earlier number.
func (v *Varier) grownAll(s sheet.Sheet) (largest sheet.Sheet, hasGrown bool) {
	for i := 0; i < len(firstHeads(s)); i++ {
		if grown := v.grown(s, firstHeads(s)[i]); grown != nil {
			s, hasGrown = grown, true
		}
	}
	if countsOf(s) != nil {
		return s, hasGrown
	}
	for i := 0; i < len(s.Uncounted()); i++ {
		if grown := v.grownAlong(s, s.Uncounted()[i], 0); grown != nil {
			s, hasGrown = grown, true
		}
	}
	return s, hasGrown
}

// grown returns the sheet with one number at its greatest, or nil if that cannot be greater.
func (v *Varier) grown(s sheet.Sheet, p sheet.Place) sheet.Sheet {
	number, _ := s.At(p)
	named, isNamed := v.NamedRange(s, p)
	if isNamed && named.High <= number {
		return nil
	}
	if !v.isLegal(s.With(p, number+1)) { // so it may count something
		for _, axis := range s.AxesOf(p) {
			if grown := v.grownAlong(s, axis, named.High); grown != nil {
				return grown
			}
		}
	}
	takes := func(value int) bool { return v.isLegal(s.With(p, value)) }
	greatest := named.High
	if !isNamed || !takes(greatest) {
		greatest = edge(number, Farthest+1, takes, number)
	}
	if greatest == number {
		return nil
	}
	return s.With(p, greatest)
}

// grownAlong lengthens a list as far as it can. named is the validator's own bound, or 0.
//
// The number of test cases is left alone: statements seldom limit it, so a validator's bound is a guess.
func (v *Varier) grownAlong(s sheet.Sheet, axis sheet.Axis, named int) (longest sheet.Sheet) {
	if axis.IsCases() {
		return nil
	}
	takes := func(length int) bool {
		resized := v.resized(s, axis, length)
		if resized != nil {
			longest = resized
		}
		return resized != nil
	}
	room := longestLength(s, axis)
	if named == 0 {
		if edge(axis.Length, room+1, takes, axis.Length) == axis.Length {
			return nil
		}
		return longest
	}
	// A wrong guess at the axis is far cheaper to find out with a short list. The length may have to be a power of 2 or 3.
	factor := 2
	if !takes(axis.Length+1) && !takes(2*axis.Length) {
		factor = 3
		takes(3 * axis.Length) // it sets longest, if the list may be that long
	}
	length := named
	for length > room {
		length /= factor
	}
	if longest == nil || length <= axis.Length {
		return longest
	}
	v.Capped = v.Capped || length < named
	if !takes(length) {
		edge(axis.Length, length, takes, 0)
	}
	return longest
}

// longestLength returns the length at which the input comes to MostBytes, were it all on this axis.
func longestLength(s sheet.Sheet, axis sheet.Axis) int {
	bytes := len(s.Text())
	doubled := len(axis.Resized(axis.Stretch(2 * axis.Length)).Text())
	added := max(doubled-bytes, 1)
	if axis.IsSquare() {
		factor := math.Sqrt(3 * MostBytes / float64(added)) // doubling the side has added three boards
		return axis.Length * max(int(factor), 1)
	}
	return axis.Length + axis.Length*max(MostBytes-bytes, 0)/added
}

// resized returns a legal sheet with a list of this length, or nil.
func (v *Varier) resized(s sheet.Sheet, axis sheet.Axis, length int) sheet.Sheet {
	repeated := axis.Resized(axis.Stretch(length))
	return v.firstLegal(
		func() sheet.Sheet { return withRareAsBefore(repeated, s) },
		func() sheet.Sheet { return v.allDifferent(repeated, length) },
	)
}

// allDifferent counts up through each column of a list, for entries that must not repeat. A column
// with room enough starts one above the last, which makes of edges a path. Others count as the
// digits of one number do, as rows and columns must.
func (v *Varier) allDifferent(s sheet.Sheet, length int) (different sheet.Sheet) {
	period := 1
	for _, field := range s.Fields() {
		isColumn := !field.Packed && (field.Cols == 1 || field.Rows == 1) && field.Len() > 1 && field.First.Line > 0
		if !isColumn || !slices.Contains([]int{length, length - 1, length * length}, field.Len()) {
			continue
		}
		p := v.paletteOf(s, field)
		if p.words != nil {
			continue
		}
		values := field.In(s).Values()
		width := p.High - p.Low + 1
		for i := range values {
			switch {
			case width >= len(values):
				values[i] = p.spell(p.Low + (i+field.First.Word)%width)
			case period < len(values):
				values[i] = p.spell(p.Low + i/period%width)
			}
		}
		if width < len(values) && period < len(values) {
			period *= width
		}
		s = field.In(s).With(values)
		different = s
	}
	return different
}

// inStyle redraws each of the long fields that can be, and returns nil if none can.
func (v *Varier) inStyle(s sheet.Sheet, draw style) (styled sheet.Sheet) {
	const shortest = 10
	fields := slices.DeleteFunc(s.Fields(), func(f sheet.Field) bool { return f.Len() < shortest })
	for i, field := range fields {
		hasColumns := i+1 < len(fields) && fields[i+1].First == field.First && !field.Packed
		if hasColumns {
			continue // each has a range of its own
		}
		if redrawn := v.redrawn(s, field.In(s), draw); redrawn != nil {
			s, styled = redrawn, redrawn
		}
	}
	return styled
}
