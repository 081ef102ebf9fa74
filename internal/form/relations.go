package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// The rules between values that hold for every kind of field: distinct, rising and apart.

// twinOf returns an earlier field that has the same value in an entry and may not, or nil.
func (f *Form) twinOf(b *Board, field *Field, entry int) *Field {
	for _, name := range field.Apart {
		if other := f.Field(name); f.areEqual(b, entry, field, other) {
			return other
		}
	}
	return nil
}

func (f *Form) areEqual(b *Board, entry int, field, other *Field) bool {
	if field.Kind == Point && other.Kind == Point { // they may count differently
		return b.Points[field.Name][field.index(entry)] == b.Points[other.Name][other.index(entry)]
	}
	return f.spellKey(b, entry, field.Name) == f.spellKey(b, entry, other.Name)
}

// spellKey returns the values of some fields in an entry.
func (f *Form) spellKey(b *Board, entry int, names ...string) string {
	var buffer [32]byte
	key := buffer[:0]
	for _, name := range names {
		field := f.Field(name)
		key = append(field.kind.spell(key, f, b, field.index(entry)), ' ')
	}
	return string(key)
}

func (f *Form) apartFault(b *Board, field *Field, entries int) *fault {
	for entry := 0; entry < entries && field.Apart != nil; entry++ {
		twin := f.twinOf(b, field, entry)
		switch {
		case twin == nil:
		case field.Kind == Point:
			return &fault{field: field, entry: entry, cause: msg.New("%s and %s are the same cell", "%s 위치와 %s 위치가 같은 칸입니다", f.Name(twin), f.Name(field))}
		default:
			return &fault{field: field, entry: entry, cause: msg.New("%s and %s are the same", "%s 값과 %s 값이 같습니다", f.Name(twin), f.Name(field))}
		}
	}
	return nil
}

func (f *Form) risingFault(b *Board, field *Field) *fault {
	numbers := b.Numbers[field.Name]
	for entry := 1; entry < len(numbers); entry++ {
		if numbers[entry] <= numbers[entry-1] {
			return &fault{field: field, entry: entry, cause: msg.New("%s must be greater than the one before, %d",
				"%s 값은 바로 앞의 값(%d)보다 커야 합니다", f.Name(field), numbers[entry-1])}
		}
	}
	return nil
}

// orderFault holds a list to Key and Rising. Its points must be on the board.
func (f *Form) orderFault(b *Board, field *Field) *fault {
	switch {
	case field.Rising:
		return f.risingFault(b, field)
	case field.Key == nil || field.IsDistinct() && isFreeOfRepeats(b, field):
		return nil
	}
	seen := map[string]int{}
	for entry := range f.Entries(b, field.line) {
		key := f.spellKey(b, entry, field.Key...)
		if first, ok := seen[key]; ok {
			name := f.Name(field)
			if !field.IsDistinct() {
				name = msg.Raw(strings.Join(field.Key, ", "))
			}
			return &fault{field: field, entry: entry, cause: msg.New("%s is the same as in entry %d", "%s 값이 %d번째 항목과 같습니다", name, first+1)}
		}
		seen[key] = entry
	}
	return nil
}

// isFreeOfRepeats is the quick way to a pass: a sorted copy takes a fraction of a map's time and memory.
// It reports false for words.
func isFreeOfRepeats(b *Board, field *Field) bool {
	keys := slices.Clone(b.Numbers[field.Name])
	for _, p := range b.Points[field.Name] {
		keys = append(keys, b.Cell(p))
	}
	slices.Sort(keys)
	return len(slices.Compact(keys)) == b.length(field.Name)
}
