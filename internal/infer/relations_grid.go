package infer

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

func (w *writer) gridRelations(f *form.Form, boards []*form.Board) (relations []relation) {
	for _, line := range f.Lines {
		if !line.IsGrid || line.Layers.Name != "" {
			continue
		}
		g := gridOf{f.GridOf(line), line}
		relations = slices.Concat(relations, g.fixedCells(boards), g.present(), g.matrix(), g.distinctCells(f), g.pieces(), w.promisedCells(g, boards))
		if line.Other == nil {
			relations = append(relations, ways(f)...)
		}
	}
	if f.Rows.Name != "" && f.Cols.Name != "" && !f.Square() {
		relations = append(relations, w.square(f))
	}
	return relations
}

// square is kept only where nothing tells the rows from the columns, and several boards have it.
func (w *writer) square(f *form.Form) relation {
	r := relation{
		about: msg.New("the board is square", "격자가 정사각형임"), unless: msg.New("the board need not be square", "격자가 정사각형이 아니어도 됨"),
		holds: func(b *form.Board) bool { return b.Rows == b.Cols }, chance: 1,
	}
	if w.mayBeTurned {
		r.unless = msg.New("%s is the number of rows, and %s of columns", "%s 값이 행 수, %s 값이 열 수임", f.Rows.Name, f.Cols.Name)
		r.isSure = len(w.boards) > 1
	}
	return r
}

// A gridOf is a grid of one layer, with its line.
type gridOf struct {
	*form.Grid
	line *form.Line
}

func (g gridOf) fixedCells(boards []*form.Board) []relation {
	first := g.Of(boards[0])
	value, last := first.Cells[0], first.Cells[len(first.Cells)-1]
	border := relation{
		about: msg.New("the border is all %s", "가장자리가 모두 %s임", g.Spell(value)), unless: msg.New("the border need not be all %s", "가장자리가 모두 %s이 아니어도 됨", g.Spell(value)),
		cue: `가장자리|테두리|둘러|바깥|행과 열|border|surround|boundary|edge`, line: g.line, option: "border=" + g.Spell(value),
		holds: func(board *form.Board) bool {
			b := g.Of(board)
			for cell, other := range b.Cells {
				if other != value && b.OnBorder(cell) {
					return false
				}
			}
			return true
		},
	}
	hasInside := func(b *form.Board) bool { return min(g.Of(b).Rows, g.Of(b).Cols) > 2 }
	if all(boards, border.holds) && slices.ContainsFunc(boards, hasInside) {
		return []relation{border}
	}
	if g.Values(mostKinds) == nil {
		return nil
	}
	corners := []relation{{
		chance: byHand,
		about:  msg.New("the top left cell is %s", "왼쪽 위 칸이 %s임", g.Spell(value)), unless: msg.New("the top left cell need not be %s", "왼쪽 위 칸이 %s이 아니어도 됨", g.Spell(value)),
		cue: `\((1, ?1|0, ?0)\)|시작|출발|왼쪽 위|start|(top|upper).left`, line: g.line, option: "first=" + g.Spell(value),
		holds: func(b *form.Board) bool { return g.Of(b).Cells[0] == value },
	}, {
		chance: byHand,
		about:  msg.New("the bottom right cell is %s", "오른쪽 아래 칸이 %s임", g.Spell(last)), unless: msg.New("the bottom right cell need not be %s", "오른쪽 아래 칸이 %s이 아니어도 됨", g.Spell(last)),
		cue: `\([A-Z](-1)?, ?[A-Z](-1)?\)|도착|끝|마지막 칸|오른쪽 아래|(bottom|lower).right`, line: g.line, option: "last=" + g.Spell(last),
		holds: func(b *form.Board) bool { return g.Of(b).Cells[g.Of(b).Area()-1] == last },
	}}
	var ofFloor []relation // a marker is where it is for the sake of an example
	for i, corner := range []form.Cell{value, last} {
		if corner == g.Blank() || !isMarker(g.Grid, corner) {
			ofFloor = append(ofFloor, corners[i])
		}
	}
	return ofFloor
}

// promisedCells keeps each cell that a promise names, such as (1, 2), as the samples have it.
func (w *writer) promisedCells(g gridOf, boards []*form.Board) (relations []relation) {
	for p, promise := range w.statement.PromisedCells() {
		first := g.Of(boards[0])
		if p == (grid.Point{}) || !first.Inside(p) {
			continue
		}
		value := first.Cells[first.Cell(p)]
		relations = append(relations, relation{
			about: msg.New("the cell (%d, %d) is %s", "(%d, %d) 칸이 %s임", p.Row+1, p.Col+1, g.Spell(value)), source: promise,
			holds: func(b *form.Board) bool { return !g.Of(b).Inside(p) || g.Of(b).Cells[g.Of(b).Cell(p)] == value },
			mend:  func(b *form.Board) { g.Of(b).Cells[g.Of(b).Cell(p)] = value },
		})
	}
	return relations
}

// present is for each kind of cell, where there are few.
func (g gridOf) present() (relations []relation) {
	for _, value := range g.Values(fewKinds) {
		relations = append(relations, relation{
			about: msg.New("some cell is %s", "%s 칸이 있음", g.Spell(value)), unless: msg.New("a board may have no %s", "%s 칸이 하나도 없어도 됨", g.Spell(value)),
			holds: func(b *form.Board) bool { return g.Of(b).Find(value) >= 0 }, chance: 1,
		})
	}
	return relations
}

// matrix is for a square grid that may be a table of distances.
func (g gridOf) matrix() []relation {
	if g.line.Down != g.line.Across {
		return nil
	}
	eachPair := func(board *form.Board, visit func(one, mirror *form.Cell)) {
		b := g.Of(board)
		for row := range b.Rows {
			for col := range row + 1 {
				visit(&b.Cells[row*b.Cols+col], &b.Cells[col*b.Cols+row])
			}
		}
	}
	byPairs := func(r relation, wanted func(one, mirror *form.Cell) form.Cell) relation {
		r.mend = func(b *form.Board) { eachPair(b, func(one, mirror *form.Cell) { *one = wanted(one, mirror) }) }
		r.holds = func(b *form.Board) bool {
			holds := true
			eachPair(b, func(one, mirror *form.Cell) { holds = holds && *one == wanted(one, mirror) })
			return holds
		}
		return r
	}
	symmetric := relation{about: msg.New("the grid is symmetric", "격자가 대칭임"), unless: msg.New("the grid need not be symmetric", "격자가 대칭이 아니어도 됨"), cue: `대칭|symmetric`}
	diagonal := relation{
		about: msg.New("the diagonal is all %s", "대각선이 모두 %s임", g.Spell(g.Blank())), unless: msg.New("the diagonal need not be all %s", "대각선이 모두 %s이 아니어도 됨", g.Spell(g.Blank())),
		cue: `ii|자기 자신|diagonal`,
	}
	return []relation{
		byPairs(symmetric, func(_, mirror *form.Cell) form.Cell { return *mirror }),
		byPairs(diagonal, func(one, mirror *form.Cell) form.Cell {
			if one == mirror {
				return g.Blank()
			}
			return *one
		}),
	}
}

// distinctCells is for a grid with enough values for that.
func (g gridOf) distinctCells(f *form.Form) []relation {
	span := g.Spans[len(g.Spans)-1]
	if span.High-span.Low+1 < f.Outer(g.line.Down.With("*", g.line.Across)).High {
		return nil
	}
	return []relation{{
		about: msg.New("no two cells are the same", "칸의 값이 모두 다름"), unless: msg.New("two cells may be the same", "두 칸의 값이 같아도 됨"),
		cue: distinctCue,
		holds: func(b *form.Board) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(g.Of(b).Cells)))) == g.Of(b).Area()
		},
		mend: func(b *form.Board) {
			values := span.Range
			if span.Top != nil {
				values.High = f.Value(b, *span.Top, 0)
			}
			spreadOut(g.Of(b).Cells, values)
		},
	}}
}

// spreadOut makes cells differ, and keeps their order.
func spreadOut(cells []form.Cell, values form.Range) {
	order := make([]int, len(cells))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(cells[a]) - int(cells[b]) })
	least := values.Low
	for rank, cell := range order {
		value := min(max(int(cells[cell]), least), values.High-(len(cells)-1-rank))
		cells[cell], least = form.Cell(value), value+1
	}
}

// pieces is for a grid without markers, where the cells that are not blank are all of one sort, such as land.
func (g gridOf) pieces() []relation {
	if slices.ContainsFunc(g.Spans, form.Span.Limited) {
		return nil
	}
	piecesOf := func(b *form.Board) [][]int {
		return pieces(g.Of(b), func(value form.Cell) bool { return value != g.Blank() })
	}
	return []relation{{
		about:  msg.New("the cells other than %s are one piece", "%s이 아닌 칸이 한 덩어리임", g.Spell(g.Blank())),
		unless: msg.New("the cells other than %s need not be one piece", "%s이 아닌 칸이 한 덩어리가 아니어도 됨", g.Spell(g.Blank())),
		chance: byHand, cue: `덩어리|하나로 (연결|이어)|connected`,
		holds: func(b *form.Board) bool { return len(piecesOf(b)) <= 1 },
		mend: func(b *form.Board) {
			groups := piecesOf(b)
			slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
			g.Of(b).SetAll(slices.Concat(groups[1:]...), g.Blank())
		},
	}, {
		about:  msg.New("the cells other than %s are several pieces", "%s이 아닌 칸이 여러 덩어리임", g.Spell(g.Blank())),
		unless: msg.New("the cells other than %s need not be several pieces", "%s이 아닌 칸이 여러 덩어리가 아니어도 됨", g.Spell(g.Blank())),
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
			about:  msg.New("a way past %s joins the marked cells, or else the corners", "%s 칸을 피해서 표시된 칸끼리, 없으면 두 구석을 잇는 길이 있음", g.Spell(wall)),
			unless: msg.New("%s may cut off the marked cells, or else the corners", "%s 칸이 표시된 칸 사이를, 없으면 두 구석 사이를 막아도 됨", g.Spell(wall)),
			cue:    wayCue, chance: byHand,
			holds: func(b *form.Board) bool {
				ends := endsOf(f, b)
				return len(cutOff(b, ends, isOpen)) == 0 && isOpen(b.Cells[ends[0]])
			},
			mend: func(b *form.Board) {
				const mostDigs = 10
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
