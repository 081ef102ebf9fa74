package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

func (w *writer) fieldRelations(f *form.Form, boards []*form.Board) (relations []relation) {
	for _, line := range f.Lines {
		relations = slices.Concat(relations, w.listRelations(f, line), numberPairs(line), w.pointRelations(f, line, boards))
	}
	for _, field := range f.Fields(form.Size, form.Count, form.Number) {
		if !field.Line().IsList {
			relations = slices.Concat(relations, w.kindsOfNumber(f, field), w.beyondTheSample(field))
		}
	}
	return slices.Concat(relations, w.comparisons(f), w.anyNotation(f))
}

// valuesOf spells a field's value in each entry.
func valuesOf(b *form.Board, field *form.Field) []string {
	values := slices.Clone(b.Words[field.Name])
	for _, number := range b.Numbers[field.Name] {
		values = append(values, fmt.Sprint(number))
	}
	for _, p := range b.Points[field.Name] {
		values = append(values, fmt.Sprint(b.Cell(p)))
	}
	return values
}

func distinct(line *form.Line, fields ...*form.Field) relation {
	var names []string
	for _, field := range fields {
		names = append(names, field.Name)
	}
	listed := strings.Join(names, ",")
	return relation{
		about:  msg.New("no two entries have the same %s", "%s 값이 같은 항목이 없습니다", listed),
		unless: msg.New("two entries may have the same %s", "%s 값이 같은 항목이 있어도 됨", listed),
		cue:    distinctCue, line: line, option: "distinct=" + listed,
		holds: func(b *form.Board) bool {
			keys := valuesOf(b, fields[0])
			for _, field := range fields[1:] {
				for entry, value := range valuesOf(b, field) {
					keys[entry] += " " + value
				}
			}
			return len(different(keys)) == len(keys)
		},
	}
}

func (w *writer) listRelations(f *form.Form, line *form.Line) (relations []relation) {
	if !line.IsList {
		return nil
	}
	first := line.Fields[0]
	beginsWithPair := len(line.Fields) > 1 && first.Kind == line.Fields[1].Kind && (first.Kind == form.Number || first.Kind == form.Point)
	if beginsWithPair {
		relations = append(relations, distinct(line, line.Fields[:2]...))
	}
	for i, field := range line.Fields {
		if field.Kind == form.Letter || field.Kind == form.Choice {
			continue
		}
		r := distinct(line, field)
		if beginsWithPair && i < 2 && f.Outer(first.High) == f.Outer(line.Fields[1].High) { // a promise is then about both together
			r.cue = ""
		}
		if field.Kind == form.Point && isBoundedByArea(f, line) { // a limit such as N×M suggests one point to a cell
			r.source = w.named(line.Count).highSource
		}
		relations = append(relations, r)
	}
	if first.Kind != form.Number {
		return relations
	}
	return append(relations, relation{
		about:  msg.New("the list is sorted by %s", "목록이 %s 기준 오름차순입니다", first.Name),
		unless: msg.New("%s may decrease from one entry to the next", "%s 값이 앞 항목보다 작아도 됨", first.Name),
		cue:    `증가|오름차순|정렬|increasing|ascending|sorted|non-decreasing`,
		holds:  func(b *form.Board) bool { return slices.IsSorted(b.Numbers[first.Name]) },
		mend:   func(b *form.Board) { slices.Sort(b.Numbers[first.Name]) },
	})
}

// isBoundedByArea reports whether the limit on a list's length is made of the board's sides.
func isBoundedByArea(f *form.Form, line *form.Line) bool {
	if line.Count == "" {
		return false
	}
	names := f.Field(line.Count).High.Names()
	return slices.Equal(different(names), different([]string{f.Rows.Name, f.Cols.Name}))
}

// numberPairs relates the numbers of an entry that are near each other, and mean the same kind of thing.
func numberPairs(line *form.Line) (relations []relation) {
	for i, later := range line.Fields {
		for j, earlier := range line.Fields[:i] {
			areEnds := line.IsList && 2*(i-j) == len(line.Fields) // of a stretch, or of a rectangle's side
			isAlike := areEnds || earlier.High.String() == later.High.String()
			if earlier.Kind != form.Number || later.Kind != form.Number || !isAlike {
				continue
			}
			a, b := earlier.Name, later.Name
			always := func(holds func(x, y int) bool) func(*form.Board) bool {
				return func(board *form.Board) bool { return slices.EqualFunc(board.Numbers[a], board.Numbers[b], holds) }
			}
			relations = append(relations, relation{
				about:  msg.New("%s ≠ %s", "%s ≠ %s입니다", a, b),
				unless: msg.New("%s may equal %s", "%s 값과 %s 값이 같아도 됨", a, b),
				cue:    a + ` ?≠ ?` + b + `|자기 자신|itself|` + distinctCue, line: line, option: "apart=" + a + "," + b,
				holds: always(func(x, y int) bool { return x != y }),
			}, relation{
				about:  msg.New("%s ≤ %s", "%s ≤ %s입니다", a, b),
				unless: msg.New("%s may be greater than %s", "%s 값이 %s 값보다 커도 됨", a, b),
				holds:  always(func(x, y int) bool { return x <= y }),
				mend: func(board *form.Board) {
					for entry, x := range board.Numbers[a] {
						y := board.Numbers[b][entry]
						board.Numbers[a][entry], board.Numbers[b][entry] = min(x, y), max(x, y)
					}
				},
			})
		}
	}
	return relations
}
