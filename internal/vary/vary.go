// Package vary makes new inputs out of legal ones whose layout is not known: other values, other
// sizes, and the largest that a validator takes. It edits by guesses, and keeps what is legal.
package vary

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/sheet"
)

// A Validator says whether a text is a legal input, and else what it has printed.
type Validator func(text string) (legal bool, complaint string)

// A Varier is for one goroutine. Its results depend only on its random numbers and on the validator.
type Varier struct {
	Validate Validator
	Rand     *rand.Rand

	// Capped is set once an input could have been larger than MostBytes allows.
	Capped bool
}

// MostBytes is about the largest input that is made. It holds a board of 1000 by 1000 small numbers, and
// a larger one would take too long to pass through the validator and each solution.
const MostBytes = 4 << 20

func (v *Varier) isLegal(s sheet.Sheet) bool {
	legal, _ := v.Validate(s.Text())
	return legal
}

// firstLegal returns the first of some attempts that is legal, or nil. An attempt may return nil.
func (v *Varier) firstLegal(attempts ...func() sheet.Sheet) sheet.Sheet {
	for _, attempt := range attempts {
		if s := attempt(); s != nil && v.isLegal(s) {
			return s
		}
	}
	return nil
}

// Walk tries so many edits, each on the result of the last, and returns the legal results.
func (v *Varier) Walk(text string, edits int) (inputs []string) {
	s := sheet.Parse(text)
	for range edits {
		edit := gen.Pick(v.Rand, v.resize, v.resize, v.redraw, v.redraw, v.nudge)
		if next := edit(s); next != nil {
			s = next
			inputs = append(inputs, s.Text())
		}
	}
	return inputs
}

// resize gives a list one of the shortest lengths, or one near its own.
func (v *Varier) resize(s sheet.Sheet) sheet.Sheet {
	const mostGuesses = 3
	axes := s.Uncounted()
	if counts := countsOf(s); counts != nil {
		axes = s.AxesOf(gen.Pick(v.Rand, counts...))
	}
	for _, axis := range axes[:min(len(axes), mostGuesses)] {
		n := axis.Length
		length := gen.Pick(v.Rand, 0, 1, 1, 2, 2, 3, 4, n/2, n-1, n+1, 2*n)
		if length == n {
			length++
		}
		entries := axis.Stretch(length)
		if length < n && v.Rand.IntN(2) == 0 {
			entries = v.Rand.Perm(n)[:length]
		}
		if resized := withRareAsBefore(axis.Resized(entries), s); v.isLegal(resized) {
			return resized
		}
	}
	return nil
}

// countsOf returns the first few numbers that may count something.
func countsOf(s sheet.Sheet) (counts []sheet.Place) {
	const most = 4
	for _, head := range s.Heads() {
		if len(counts) < most && s.AxesOf(head) != nil {
			counts = append(counts, head)
		}
	}
	return counts
}

// anyField returns one that is no count, and prefers the long ones.
func (v *Varier) anyField(s sheet.Sheet) (field sheet.Field, ok bool) {
	var fields []sheet.Field
	for _, f := range s.Fields() {
		switch {
		case f.First.Line == 0 && len(s) > 1 && f.Cols > 1 && !f.Packed: // the sizes of a first line have nothing in common
		case f.Len() > 1:
			fields = append(fields, f, f)
		case s.AxesOf(f.First) == nil || v.Rand.IntN(4) == 0:
			fields = append(fields, f)
		}
	}
	if fields == nil {
		return field, false
	}
	return gen.Pick(v.Rand, fields...), true
}

// nudge changes a value or two: to another of the field, to an end of its range, or by one.
func (v *Varier) nudge(s sheet.Sheet) sheet.Sheet {
	field, ok := v.anyField(s)
	if !ok {
		return nil
	}
	values := field.Values()
	one := gen.Pick(v.Rand, 0, len(values)-1, v.Rand.IntN(len(values)), v.Rand.IntN(len(values)))
	other := v.Rand.IntN(len(values))
	number, isNumber := sheet.Number(values[one])
	switch kind := v.Rand.IntN(4); {
	case kind == 0 && values[one] != values[other]:
		values[one], values[other] = values[other], values[one]
	case kind <= 1 && values[one] != values[other]:
		values[one] = values[other]
	case !isNumber || field.Packed:
		return nil
	case kind == 2:
		values[one] = strconv.Itoa(number + gen.Pick(v.Rand, -1, 1))
	default:
		values[one] = v.paletteOf(s, field).ends()
	}
	return v.firstLegal(func() sheet.Sheet { return field.With(values) })
}

// redraw gives a whole field new values.
func (v *Varier) redraw(s sheet.Sheet) sheet.Sheet {
	field, ok := v.anyField(s)
	if !ok {
		return nil
	}
	return v.redrawn(s, field, gen.Pick(v.Rand, styles...))
}

// Shuffled returns a legal input that has the values of the longest possible field in another order.
func (v *Varier) Shuffled(text string) (shuffledText string, ok bool) {
	const mostFields = 3
	fields := sheet.Parse(text).Fields()
	slices.SortStableFunc(fields, func(a, b sheet.Field) int { return b.Len() - a.Len() })
	for _, field := range fields[:min(len(fields), mostFields)] {
		values := field.Values()
		shuffled(palette{rng: v.Rand}, values)
		if s := field.With(values); s.Text() != text && v.isLegal(s) {
			return s.Text(), true
		}
	}
	return "", false
}

// Aim returns inputs in which a number is a value or a length.
func (v *Varier) Aim(text string, number int) (inputs []string) {
	s := sheet.Parse(text)
	if field, ok := v.anyField(s); ok && !field.Packed {
		values := field.Values()
		for i := range values {
			if i == 0 || v.Rand.IntN(2) == 0 {
				values[i] = strconv.Itoa(number)
			}
		}
		if aimed := field.With(values); v.isLegal(aimed) {
			inputs = append(inputs, aimed.Text())
		}
	}
	const longest = 300 // a board with longer sides would be a heavy input
	counts := countsOf(s)
	if counts == nil || number < 1 || number > longest {
		return inputs
	}
	axis := s.AxesOf(gen.Pick(v.Rand, counts...))[0]
	if aimed := withRareAsBefore(axis.Resized(axis.Stretch(number)), s); v.isLegal(aimed) {
		inputs = append(inputs, aimed.Text())
	}
	return inputs
}
