package form

import "github.com/gridwave/gridwave/grid"

// Number returns the value of a field that is not in a list.
func (b *Board) Number(name string) int { return b.Numbers[name][0] }

// SetNumbers replaces the values of a field.
func (b *Board) SetNumbers(name string, values ...int) {
	if b.Numbers == nil {
		b.Numbers = map[string][]int{}
	}
	b.Numbers[name] = values
}

// SetPoints replaces the points of a field.
func (b *Board) SetPoints(name string, points ...grid.Point) {
	if b.Points == nil {
		b.Points = map[string][]grid.Point{}
	}
	b.Points[name] = points
}

// AddNumber appends to the values of a field.
func (b *Board) AddNumber(name string, value int) {
	b.SetNumbers(name, append(b.Numbers[name], value)...)
}

// AddPoint appends to the points of a field.
func (b *Board) AddPoint(name string, p grid.Point) { b.SetPoints(name, append(b.Points[name], p)...) }

func (b *Board) setWords(name string, words []string) {
	if b.Words == nil {
		b.Words = map[string][]string{}
	}
	b.Words[name] = words
}

// length returns how many values a field has.
func (b *Board) length(name string) int {
	return len(b.Numbers[name]) + len(b.Points[name]) + len(b.Words[name])
}

// clearEntries gives a field so many empty values, unless it is never stored.
func (b *Board) clearEntries(field *Field, entries int) {
	switch field.Kind {
	case Size, Count:
	case Point:
		b.SetPoints(field.Name, make([]grid.Point, entries)...)
	case Word:
		b.setWords(field.Name, make([]string, entries))
	default:
		b.SetNumbers(field.Name, make([]int, entries)...)
	}
}

// keepEntries leaves a field the values of these entries, in this order.
func (b *Board) keepEntries(name string, entries []int) {
	keepIn(b.Numbers, name, entries)
	keepIn(b.Points, name, entries)
	keepIn(b.Words, name, entries)
}

func keepIn[T any](columns map[string][]T, name string, entries []int) {
	old, ok := columns[name]
	if !ok {
		return
	}
	kept := make([]T, len(entries))
	for i, entry := range entries {
		kept[i] = old[entry]
	}
	columns[name] = kept
}
