package infer

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// Relations about what is joined to what.

// pieces is for a grid without markers, where the cells that are not blank are all of one sort, such as land.
func (g flatGrid) pieces() []relation {
	if slices.ContainsFunc(g.Spans, form.Span.Limited) {
		return nil
	}
	piecesOf := func(b *form.Board) [][]int {
		return pieces(g.Of(b), func(value form.Cell) bool { return value != g.Blank() })
	}
	return []relation{{
		about:  msg.New("the cells other than %s are all connected", "%s 이외의 칸이 한 덩어리로 이어져 있습니다", g.quoteBlank()),
		unless: msg.New("the cells other than %s need not all be connected", "%s 이외의 칸이 한 덩어리가 아니어도 됨", g.quoteBlank()),
		chance: byHand, cue: `덩어리|하나로 (연결|이어)|connected|one island`,
		holds: func(b *form.Board) bool { return len(piecesOf(b)) <= 1 },
		mend: func(b *form.Board) {
			groups := piecesOf(b)
			slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
			g.Of(b).SetAll(slices.Concat(groups[1:]...), g.Blank())
		},
	}, {
		about:  msg.New("the cells other than %s form several separate groups", "%s 이외의 칸이 여러 덩어리로 나뉘어 있습니다", g.quoteBlank()),
		unless: msg.New("the cells other than %s need not form several separate groups", "%s 이외의 칸이 여러 덩어리가 아니어도 됨", g.quoteBlank()),
		chance: 1, cue: `(두|2) ?개 이상|at least two`,
		holds: func(b *form.Board) bool { return len(g.Spans) == 2 && len(piecesOf(b)) > 1 },
	}}
}

// ways has a relation for each value that may be the wall: it does not part the marked cells, or else the two corners.
func ways(f *form.Form) (relations []relation) {
	g := f.Grid
	for _, wall := range g.Values(mostKinds) {
		floors := slices.DeleteFunc(g.Values(mostKinds), func(value form.Cell) bool { return value == wall || isMarker(g, value) })
		if isMarker(g, wall) || len(floors) == 0 {
			continue
		}
		isOpen := func(value form.Cell) bool { return value != wall }
		relations = append(relations, relation{
			about: msg.New("a path that avoids %s joins the special cells, such as start and goal (or else the first and last cell)",
				"%s 칸을 지나지 않고 출발점, 도착점 같은 특별한 칸(없으면 첫 칸과 마지막 칸) 사이를 오갈 수 있습니다", quoteCell(g, wall)),
			unless: msg.New("%s may block every path between the special cells, such as start and goal (or else the first and last cell)",
				"출발점, 도착점 같은 특별한 칸(없으면 첫 칸과 마지막 칸) 사이가 %s 칸으로 막혀 있어도 됨", quoteCell(g, wall)),
			cue: wayCue, chance: byHand,
			holds: func(b *form.Board) bool {
				ends := endsOf(f, b)
				return len(cutOff(b, ends, isOpen)) == 0 && isOpen(b.Cells[ends[0]])
			},
			mend: func(b *form.Board) {
				const mostDigs = 10 // each is a search of the whole board
				ends := endsOf(f, b)
				lost := cutOff(b, ends, isOpen)
				for _, end := range append(lost[:min(len(lost), mostDigs)], ends[0]) {
					gen.Dig(b, ends[0], end, wall, floors[0])
				}
			},
		})
	}
	return relations
}

func isMarker(g *form.Grid, value form.Cell) bool { return g.Spans[g.SpanOf(value)].Limited() }

// endsOf returns the cells that a way would join.
func endsOf(f *form.Form, b *form.Board) (ends []int) {
	for cell, value := range b.Cells {
		if isMarker(f.Grid, value) {
			ends = append(ends, cell)
		}
	}
	for _, field := range f.Fields(form.Point) {
		for _, p := range b.Points[field.Name] {
			ends = append(ends, b.Cell(p))
		}
	}
	if ends == nil {
		return []int{0, b.Area() - 1}
	}
	return ends
}

// cutOff returns the ends that no way joins to the first.
func cutOff(b *form.Board, ends []int, isOpen func(form.Cell) bool) []int {
	reached := make([]bool, b.Area())
	flood(b, ends[0], isOpen, reached)
	return slices.DeleteFunc(slices.Clone(ends), func(end int) bool { return reached[end] })
}

// pieces returns the groups of such cells that share sides, in reading order.
func pieces(b *form.Board, belongs func(form.Cell) bool) (groups [][]int) {
	seen := make([]bool, b.Area())
	for start, value := range b.Cells {
		if !seen[start] && belongs(value) {
			groups = append(groups, flood(b, start, belongs, seen))
		}
	}
	return groups
}

func flood(b *form.Board, start int, belongs func(form.Cell) bool, seen []bool) []int {
	seen[start] = true
	group := []int{start}
	for i := 0; i < len(group); i++ {
		for _, next := range b.Neighbours(group[i], form.FourWays) {
			if !seen[next] && belongs(b.Cells[next]) {
				seen[next] = true
				group = append(group, next)
			}
		}
	}
	return group
}
