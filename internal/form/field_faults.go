package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/scan"
)

// A fieldFault is a wrong value in one entry of a line.
type fieldFault struct {
	field  *Field
	entry  int
	second bool // it is the second word of a point
	cause  msg.Text
}

// word returns the index of the wrong word in its entry.
func (fault *fieldFault) word() (index int) {
	for _, field := range fault.field.line.Fields {
		if field == fault.field {
			break
		}
		index += field.Words()
	}
	if fault.second {
		index++
	}
	return index
}

// fieldFault returns the fault that comes first in the input, or nil.
func (f *Form) fieldFault(b *Board) *fieldFault {
	for _, line := range f.Lines {
		var first *fieldFault
		sound := f.Entries(b, line) // the entries before the first fault
		for _, field := range line.Fields {
			if fault := f.faultAmong(b, field, sound); fault != nil {
				first, sound = fault, fault.entry
			}
		}
		if first == nil {
			first = f.orderFault(b, line)
		}
		if first != nil {
			return first
		}
	}
	return nil
}

// faultAmong returns the first fault of a field in so many entries, or nil.
func (f *Form) faultAmong(b *Board, field *Field, entries int) *fieldFault {
	if field.Kind == Number || field.Kind == Size || field.Kind == Count {
		return f.numberFault(b, field, entries)
	}
	for entry := range entries {
		if cause, second := f.valueFault(b, field, entry); !cause.IsZero() {
			return &fieldFault{field: field, entry: entry, second: second, cause: cause}
		}
	}
	return nil
}

// valueFault is for a point or a letter.
func (f *Form) valueFault(b *Board, field *Field, entry int) (cause msg.Text, second bool) {
	if field.Kind == Point {
		return f.pointFault(b, field, entry)
	}
	if letter := rune(b.Numbers[field.Name][entry]); !strings.ContainsRune(field.Letters, letter) {
		cause = f.wrongLetter(field, string(letter))
	}
	return cause, false
}

func (f *Form) numberFault(b *Board, field *Field, entries int) *fieldFault {
	allowed := f.Readable(field)
	for entry, value := range f.values(b, field)[:entries] {
		// A bound that names a field is a rule of the puzzle, and no mere limit.
		if field.Low.Name != "" {
			allowed.Low = f.Value(b, field.Low, entry)
		}
		if field.High.Name != "" {
			allowed.High = f.Value(b, field.High, entry)
		}
		if !allowed.Has(value) {
			return &fieldFault{field: field, entry: entry, cause: f.outOfBounds(field, allowed, value)}
		}
	}
	return nil
}

// values returns those of a number, a size or a count: one for each entry of its line.
func (f *Form) values(b *Board, field *Field) []int {
	if field.Kind == Number {
		return b.Numbers[field.Name]
	}
	return []int{f.Value(b, Term{Name: field.Name}, 0)}
}

// outOfBounds is outOfRange with the field that sets the bound, if one does.
func (f *Form) outOfBounds(field *Field, allowed Range, value int) msg.Text {
	cause := f.outOfRange(field, allowed, value, strconv.Itoa(value))
	switch {
	case value < allowed.Low && field.Low.Name != "":
		cause = msg.New("%s: it cannot be less than %s", "%s. %s 값보다 작을 수 없습니다", cause, f.Name(f.Field(field.Low.Name)))
	case value > allowed.High && field.High.Name != "":
		cause = msg.New("%s: it cannot be greater than %s", "%s. %s 값보다 클 수 없습니다", cause, f.Name(f.Field(field.High.Name)))
	}
	return cause
}

func (f *Form) outOfRange(field *Field, allowed Range, value int, text string) msg.Text {
	return scan.Number{Name: f.Name(field), Min: allowed.Low, Max: allowed.High}.Refuse(value, text)
}

func (f *Form) wrongLetter(field *Field, text string) msg.Text {
	return msg.New("%s must be one of %s, not %.20q", "%s 값은 %s 중 하나여야 하는데 %.20q입니다",
		f.Name(field), strings.Join(strings.Split(field.Letters, ""), " "), text)
}

func (f *Form) pointFault(b *Board, field *Field, entry int) (cause msg.Text, second bool) {
	p, line := b.Points[field.Name][entry], field.line
	outside := func(axis msg.Text, value, lines int) msg.Text {
		number := scan.Number{Name: msg.New("the %[2]s of %[1]s", "%s의 %s", f.Name(field), axis), Min: field.Base, Max: lines - 1 + field.Base}
		return number.Refuse(value+field.Base, strconv.Itoa(value+field.Base))
	}
	switch {
	case p.Row < 0 || p.Row >= b.Rows:
		return outside(msg.New("row", "행"), p.Row, b.Rows), field.ColFirst
	case p.Col < 0 || p.Col >= b.Cols:
		return outside(msg.New("column", "열"), p.Col, b.Cols), !field.ColFirst
	case line.On != nil && b.Cells[b.Cell(p)] != *line.On:
		here := f.Grid.Spell(b.Cells[b.Cell(p)])
		return msg.New("%s must be on a cell of %s, and this one is %s (%s)", "%s 위치는 %s 칸이어야 하는데 이 칸은 %s(%s)입니다",
			f.Name(field), f.Grid.Spell(*line.On), here, f.cellName(here)), false
	}
	for _, earlier := range line.Fields[:slices.Index(line.Fields, field)] {
		if line.Apart && earlier.Kind == Point && b.Points[earlier.Name][entry] == p {
			return msg.New("%s and %s are the same cell", "%s 위치와 %s 위치가 같은 칸입니다", f.Name(earlier), f.Name(field)), false
		}
	}
	return msg.Text{}, false
}

// orderFault holds a list to Distinct and Rising. Its points must be on the board.
func (f *Form) orderFault(b *Board, line *Line) *fieldFault {
	if !line.Distinct && !line.Rising {
		return nil
	}
	first := line.Fields[0]
	keys := b.Numbers[first.Name]
	if line.Rising {
		for entry := 1; entry < len(keys); entry++ {
			if keys[entry] <= keys[entry-1] {
				return &fieldFault{field: first, entry: entry, cause: msg.New("%s must be greater than the one before, %d",
					"%s 값은 바로 앞의 값(%d)보다 커야 합니다", f.Name(first), keys[entry-1])}
			}
		}
		return nil
	}
	if first.Kind == Point {
		keys = make([]int, len(b.Points[first.Name]))
		for entry, p := range b.Points[first.Name] {
			keys[entry] = b.Cell(p)
		}
	}
	entry := firstRepeat(keys)
	if entry < 0 {
		return nil
	}
	return &fieldFault{field: first, entry: entry, cause: msg.New("%s is the same as in entry %d",
		"%s: %d번째 항목과 겹칩니다", f.Name(first), slices.Index(keys, keys[entry])+1)}
}

// firstRepeat returns the index of the first number that has come before, or -1. A sorted copy
// tells whether there is one, in a fifth of a map's memory.
func firstRepeat(numbers []int) int {
	sorted := slices.Clone(numbers)
	slices.Sort(sorted)
	if len(slices.Compact(sorted)) == len(numbers) {
		return -1
	}
	seen := map[int]bool{}
	return slices.IndexFunc(numbers, func(number int) bool {
		repeats := seen[number]
		seen[number] = true
		return repeats
	})
}
