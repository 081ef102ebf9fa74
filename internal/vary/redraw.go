package vary

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/sheet"
)

// A palette is what the values of a field may be: a range, or else the words that it has.
type palette struct {
	rng   *rand.Rand
	words []string // in order; nil for a range
	form.Range
}

func (v *Varier) paletteOf(s sheet.Sheet, field sheet.Field) palette {
	if _, isNumber := s.At(field.First); isNumber && !field.Packed {
		if named, ok := v.NamedRange(s, field.First); ok && named.Low <= named.High {
			return palette{rng: v.Rand, Range: named}
		}
	}
	_, words := sheet.Tally(field.Values())
	slices.SortFunc(words, inOrder)
	return v.paletteOfWords(words)
}

func (v *Varier) paletteOfWords(words []string) palette {
	return palette{rng: v.Rand, words: words, Range: form.Range{Low: 0, High: len(words) - 1}}
}

func inOrder(a, b string) int {
	left, _ := sheet.Number(a)
	right, _ := sheet.Number(b)
	return cmp.Or(cmp.Compare(left, right), cmp.Compare(a, b))
}

func (p palette) spell(value int) string {
	if p.words != nil {
		return p.words[p.Clamp(value)]
	}
	return strconv.Itoa(p.Clamp(value))
}

func (p palette) uniform() string { return p.spell(gen.Between(p.rng, p.Low, p.High)) }

func (p palette) ends() string { return p.spell(gen.Pick(p.rng, p.Low, p.High)) }

// A style overwrites some values.
type style func(p palette, values []string)

// styles has twice those that should be picked twice as often.
var styles = []style{uniform, least, greatest, ends, ties, ties, mostlyOne, mostlyOne, rising, falling, shuffled}

func fill(values []string, next func() string) {
	for i := range values {
		values[i] = next()
	}
}

func uniform(p palette, values []string) { fill(values, p.uniform) }

func least(p palette, values []string) { fill(values, func() string { return p.spell(p.Low) }) }

func greatest(p palette, values []string) { fill(values, func() string { return p.spell(p.High) }) }

func ends(p palette, values []string) { fill(values, p.ends) }

// ties has a few neighbouring values: around 0, or at the top.
func ties(p palette, values []string) {
	low := gen.Pick(p.rng, p.Clamp(-1), p.Clamp(-1), p.Clamp(p.High-2))
	width := gen.Between(p.rng, 1, 3)
	fill(values, func() string { return p.spell(gen.Between(p.rng, low, low+width)) })
}

func mostlyOne(p palette, values []string) {
	common := gen.Pick(p.rng, p.ends, p.uniform)()
	percent := gen.Pick(p.rng, 60, 80, 95)
	fill(values, func() string {
		if p.rng.IntN(100) < percent {
			return common
		}
		return p.uniform()
	})
}

func rising(p palette, values []string) {
	step := max((p.High-p.Low)/max(len(values), 1), 1)
	step = gen.Pick(p.rng, 1, step)
	for i := range values {
		values[i] = p.spell(p.Low + i*step)
	}
}

func falling(p palette, values []string) {
	rising(p, values)
	slices.Reverse(values)
}

func shuffled(p palette, values []string) {
	p.rng.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
}

// redrawn returns a legal sheet with a field in a style, or nil. If all of the field cannot be
// drawn anew, it keeps what a statement often fixes: the border, and the rare values.
func (v *Varier) redrawn(s sheet.Sheet, field sheet.Field, draw style) sheet.Sheet {
	p := v.paletteOf(s, field)
	whole := func() sheet.Sheet {
		values := field.Values()
		draw(p, values)
		return field.With(values)
	}
	plainPart := func() sheet.Sheet {
		values := field.Values()
		common := commonValues(values)
		if field.Cols == 1 || len(common) == 0 {
			return nil
		}
		var free []int
		var drawn []string
		for i, value := range values {
			if slices.Contains(common, value) && !field.OnBorder(i) {
				free = append(free, i)
				drawn = append(drawn, value)
			}
		}
		draw(v.paletteOfWords(common), drawn)
		for i, index := range free {
			values[index] = drawn[i]
		}
		return field.With(values)
	}
	return v.firstLegal(whole, plainPart)
}

// commonValues returns those that a board is mostly made of, or nil if its values are amounts and not kinds.
func commonValues(values []string) []string {
	const (
		mostKinds = 10 // as many as there are digits
		rareShare = 8  // a value is rare if it has less than one cell in so many
	)
	counts, byCount := sheet.Tally(values)
	if len(byCount) > mostKinds {
		return nil
	}
	return slices.DeleteFunc(byCount, func(value string) bool { return counts[value] == 1 || counts[value]*rareShare < len(values) })
}

// withRareAsBefore clears the copies that resizing has made of a board's rare values, such as its one start.
func withRareAsBefore(resized, before sheet.Sheet) sheet.Sheet {
	old, wasBoard := boardOf(before)
	board, isBoard := boardOf(resized)
	if !wasBoard || !isBoard || board.Len() <= old.Len() || board.Packed != old.Packed {
		return resized
	}
	common := commonValues(old.Values())
	if len(common) == 0 {
		return resized
	}
	left, _ := sheet.Tally(old.Values())
	values := board.Values()
	for i, value := range values {
		left[value]--
		if left[value] < 0 && !slices.Contains(common, value) {
			values[i] = common[0]
		}
	}
	return board.With(values)
}

// boardOf returns the largest field, if that has rows and is no list of a few words a line.
func boardOf(s sheet.Sheet) (board sheet.Field, ok bool) {
	for _, field := range s.Fields() {
		if field.Len() > board.Len() {
			board = field
		}
	}
	const narrowest = 4
	return board, board.Rows > 1 && (board.Packed || board.Cols >= narrowest)
}
