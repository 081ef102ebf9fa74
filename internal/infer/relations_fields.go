package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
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
		if field.Kind == form.Point && line.Count != "" && slices.Equal(different(f.Field(line.Count).High.Names()), different([]string{f.Rows.Name, f.Cols.Name})) {
			r.source = w.named(line.Count).highSource // there are at most as many as cells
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

func (w *writer) pointRelations(f *form.Form, line *form.Line, boards []*form.Board) (relations []relation) {
	points := slices.DeleteFunc(slices.Clone(line.Fields), func(field *form.Field) bool { return field.Kind != form.Point })
	if len(points) > 0 && f.Grid != nil {
		relations = append(relations, ground(f.Grid, points, boards))
	}
	for i := 1; i < len(points); i++ {
		a, b := points[i-1].Name, points[i].Name
		always := func(holds func(p, q grid.Point) bool) func(*form.Board) bool {
			return func(board *form.Board) bool { return slices.EqualFunc(board.Points[a], board.Points[b], holds) }
		}
		relations = append(relations, relation{
			about:  msg.New("%s and %s are different cells", "%s 위치와 %s 위치가 서로 다릅니다", a, b),
			unless: msg.New("%s and %s may be the same cell", "%s 위치와 %s 위치가 같아도 됨", a, b),
			cue:    distinctCue + `|다르다|≠`, line: line, option: "apart=" + a + "," + b,
			holds: always(func(p, q grid.Point) bool { return p != q }),
		}, relation{
			about:  msg.New("%s is neither above nor left of %s", "%s 위치가 %s 위치보다 위나 왼쪽에 있지 않습니다", b, a),
			unless: msg.New("%s may be above or left of %s", "%s 위치가 %s 위치보다 위나 왼쪽이어도 됨", b, a),
			line:   line, option: "ordered=" + a + "," + b, source: w.statedOrder(a, b),
			holds: always(func(p, q grid.Point) bool { return p.Row <= q.Row && p.Col <= q.Col }),
		})
	}
	return relations
}

// statedOrder returns where the statement says x1 ≤ x2 of the points x1_y1 and x2_y2, or nil.
func (w *writer) statedOrder(a, b string) *page.Sentence {
	first, _, _ := strings.Cut(a, "_")
	second, _, isOwn := strings.Cut(b, "_")
	if !isOwn {
		return nil
	}
	for _, bound := range w.statement.BoundsOf(second) {
		if bound.Low != nil && slices.Contains(bound.Low.Names(), first) {
			return &bound.Source
		}
	}
	return nil
}

// ground keeps the points of a line on the kinds of cell that they are on in the samples.
func ground(g *form.Grid, points []*form.Field, boards []*form.Board) relation {
	under := func(b *form.Board) (spans []int) {
		for _, field := range points {
			for _, p := range b.Points[field.Name] {
				spans = append(spans, g.SpanOf(b.Cells[b.Cell(p)]))
			}
		}
		return spans
	}
	var seen []int
	for _, b := range boards {
		seen = append(seen, under(b)...)
	}
	seen = slices.Compact(slices.Sorted(slices.Values(seen)))
	var values []string
	for _, i := range seen {
		values = append(values, strings.Join(slices.Compact([]string{g.Spell(form.Cell(g.Spans[i].Low)), g.Spell(form.Cell(g.Spans[i].High))}), ".."))
	}
	listed, name := strings.Join(values, ","), points[0].Name
	return relation{
		about:  msg.New("%s is on a cell of '%s'", "%s 위치가 '%s' 칸입니다", name, listed),
		unless: msg.New("%s need not be on a cell of '%s'", "%s 위치가 '%s' 칸이 아니어도 됨", name, listed),
		cue:    `빈 ?칸|벽|장애물|위치|empty|wall|free`, line: points[0].Line(), option: "on=" + listed,
		holds: func(b *form.Board) bool {
			return len(seen) < len(g.Spans) && all(under(b), func(span int) bool { return slices.Contains(seen, span) })
		},
	}
}

// anyNotation keeps the points on the board under every notation that fits the samples.
func (w *writer) anyNotation(f *form.Form) (relations []relation) {
	everyPoint := func(holds func(b *form.Board, p grid.Point) bool) func(*form.Board) bool {
		return func(b *form.Board) bool {
			return all(f.Fields(form.Point), func(field *form.Field) bool {
				return all(b.Points[field.Name], func(p grid.Point) bool { return holds(b, p) })
			})
		}
	}
	if len(w.notations) > 1 {
		relations = append(relations, relation{
			about:  msg.New("the positions are on the board in more than one reading (counted from 0 or 1, row or column first)", "좌표를 여러 방식(0 또는 1부터, 행 또는 열 먼저)으로 읽어도 격자 안에 있습니다"),
			isSure: true,
			holds: everyPoint(func(b *form.Board, p grid.Point) bool {
				return all(w.notations, func(n notation) bool { return b.Inside(n.reread(w.notations[0], p)) })
			}),
		})
	}
	if w.notations != nil && f.Grid == nil && f.Square() { // it may be a graph, and then this is no loop
		relations = append(relations, relation{
			about:  msg.New("the two numbers of a pair differ", "한 쌍의 두 수가 서로 다릅니다"),
			unless: msg.New("the two numbers of a pair may be equal", "한 쌍의 두 수가 같아도 됨"),
			cue:    `≠|자기 자신|itself`, chance: byHand, holds: everyPoint(func(_ *form.Board, p grid.Point) bool { return p.Row != p.Col }),
		})
	}
	return relations
}
