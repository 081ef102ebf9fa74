package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// Relations of points: what they stand on, and how they lie to each other.

func (w *writer) pointRelations(f *form.Form, line *form.Line, boards []*form.Board) (relations []relation) {
	points := slices.DeleteFunc(slices.Clone(line.Fields), func(field *form.Field) bool { return field.Kind != form.Point })
	if len(points) > 0 && f.Grid != nil {
		relations = append(relations, standing(f.Grid, points, boards))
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

// standing keeps the points of a line on the kinds of cell that they are on in the samples.
func standing(g *form.Grid, points []*form.Field, boards []*form.Board) relation {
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
		ends := []string{g.Spell(form.Cell(g.Spans[i].Low)), g.Spell(form.Cell(g.Spans[i].High))}
		values = append(values, strings.Join(slices.Compact(ends), ".."))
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
