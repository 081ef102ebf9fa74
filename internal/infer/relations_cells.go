package infer

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// Relations that fix some cells of a grid.

func (g flatGrid) fixedCells(boards []*form.Board) []relation {
	first := g.Of(boards[0])
	value := first.Cells[0]
	border := relation{
		about:  msg.New("the border is all %s", "가장자리 칸이 모두 %s입니다", quoteCell(g.Grid, value)),
		unless: msg.New("the border need not be all %s", "가장자리에 %s 이외의 칸이 있어도 됨", quoteCell(g.Grid, value)),
		cue:    `가장자리|테두리|둘러|바깥|행과 열|border|surround|boundary|edge`, line: g.line, option: "border=" + g.Spell(value),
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
	return g.corners(first)
}

// A corner is one of a grid's four, and what statements call it.
type corner struct {
	name        msg.Text
	option, cue string
	cell        func(b *form.Board) int
}

func allCorners() []corner {
	return []corner{
		{msg.New("top left", "왼쪽 위"), "first=", `\((1, ?1|0, ?0)\)|\[0\]\[0\]|시작|출발|왼쪽 (위|윗)|좌측 상단|start|(top|upper).left`, func(*form.Board) int { return 0 }},
		{msg.New("bottom right", "오른쪽 아래"), "last=", `\([A-Z](-1)?, ?[A-Z](-1)?\)|\[\w ?- ?1\]\[\w ?- ?1\]|도착|끝|마지막 칸|오른쪽 아[래랫]|우측 하단|(bottom|lower).right`, func(b *form.Board) int { return b.Area() - 1 }},
		{msg.New("top right", "오른쪽 위"), "", `오른쪽 (위|윗)|(top|upper).right`, func(b *form.Board) int { return b.Cols - 1 }},
		{msg.New("bottom left", "왼쪽 아래"), "", `왼쪽 아[래랫]|(bottom|lower).left`, func(b *form.Board) int { return b.Area() - b.Cols }},
	}
}

// corners keeps each as it is on one sample. It takes a promise, but for the two ends of a way across a few kinds of cell.
func (g flatGrid) corners(sample *form.Board) (relations []relation) {
	for _, c := range allCorners() {
		value := sample.Cells[c.cell(sample)]
		r := relation{
			about:  msg.New("the %s cell is %s", "%s 칸이 %s입니다", c.name, quoteCell(g.Grid, value)),
			unless: msg.New("the %s cell need not be %s", "%s 칸이 %s 칸이 아니어도 됨", c.name, quoteCell(g.Grid, value)),
			cue:    c.cue, chance: byHand, line: g.line,
			holds: func(b *form.Board) bool { return g.Of(b).Cells[c.cell(g.Of(b))] == value },
			mend:  func(b *form.Board) { g.Of(b).Cells[c.cell(g.Of(b))] = value },
		}
		r.needsPromise = c.option == "" || g.Values(mostKinds) == nil
		if c.option != "" {
			r.option = c.option + g.Spell(value)
		}
		if value == g.Blank() || !isMarker(g.Grid, value) { // a marker is where it is for the sake of an example
			relations = append(relations, r)
		}
	}
	return relations
}

// promisedCells keeps each cell that a promise names, such as (1, 2), as the samples have it.
func (w *writer) promisedCells(g flatGrid, boards []*form.Board) (relations []relation) {
	for p, promise := range w.statement.PromisedCells() {
		first := g.Of(boards[0])
		if p == (grid.Point{}) || !first.Inside(p) {
			continue
		}
		value := first.Cells[first.Cell(p)]
		relations = append(relations, relation{
			about:  msg.New("the cell (%d, %d) is %s", "(%d, %d) 칸이 %s입니다", p.Row+1, p.Col+1, quoteCell(g.Grid, value)),
			source: promise,
			holds:  func(b *form.Board) bool { return !g.Of(b).Inside(p) || g.Of(b).Cells[g.Of(b).Cell(p)] == value },
			mend:   func(b *form.Board) { g.Of(b).Cells[g.Of(b).Cell(p)] = value },
		})
	}
	return relations
}
