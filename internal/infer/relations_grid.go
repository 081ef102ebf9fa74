package infer

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

func (w *writer) gridRelations(f *form.Form, boards []*form.Board) (relations []relation) {
	for _, line := range f.Lines {
		if !line.IsGrid || line.Layers != constant(1) {
			continue
		}
		g := flatGrid{f.GridOf(line), line}
		relations = slices.Concat(relations, g.fixedCells(boards), g.present(), g.matrix(), g.distinctCells(f), g.sorted(),
			g.resting(boards), g.inSets(boards), g.pieces(), w.promisedCells(g, boards))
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
		about:  msg.New("the board is square", "격자가 정사각형입니다"),
		unless: msg.New("the board need not be square", "격자가 정사각형이 아니어도 됨"),
		holds:  func(b *form.Board) bool { return b.Rows == b.Cols }, chance: 1,
	}
	if w.mayBeTurned {
		r.unless = msg.New("%s is the number of rows, and %s of columns", "%s 값이 행 수, %s 값이 열 수임", f.Rows.Name, f.Cols.Name)
		r.isSure = len(w.boards) > 1
	}
	return r
}

// A flatGrid is a grid of one layer, with its line.
type flatGrid struct {
	*form.Grid
	line *form.Line
}

// quoteCell spells a cell for a sentence, in which a bare dot would read as its end.
func quoteCell(g *form.Grid, value form.Cell) string { return "'" + g.Spell(value) + "'" }

func (g flatGrid) quoteBlank() string { return quoteCell(g.Grid, g.Blank()) }

// present is for each kind of cell, where there are few.
func (g flatGrid) present() (relations []relation) {
	for _, value := range g.Values(fewKinds) {
		relations = append(relations, relation{
			about:  msg.New("some cell is %s", "%s 칸이 하나 이상 있습니다", quoteCell(g.Grid, value)),
			unless: msg.New("a board may have no %s", "%s 칸이 하나도 없어도 됨", quoteCell(g.Grid, value)),
			holds:  func(b *form.Board) bool { return g.Of(b).Find(value) >= 0 }, chance: 1,
		})
	}
	return relations
}

// matrix is for a square grid that may be a table of distances.
func (g flatGrid) matrix() []relation {
	if g.line.Down != g.line.Across {
		return nil
	}
	eachPair := func(board *form.Board, visit func(one, mirror *form.Cell)) {
		b := g.Of(board)
		for row := range b.Rows {
			for col := range b.Cols {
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
	symmetric := relation{
		about:  msg.New("the grid is symmetric about its diagonal", "격자가 대각선을 기준으로 대칭입니다"),
		unless: msg.New("the grid need not be symmetric", "격자가 대칭이 아니어도 됨"),
		cue:    `대칭|symmetric|\[i\]\[i\]|\[j\]\[i\]`,
	}
	diagonal := relation{
		about:  msg.New("the diagonal is all %s", "대각선의 칸이 모두 %s입니다", g.quoteBlank()),
		unless: msg.New("the diagonal need not be all %s", "대각선에 %s 이외의 칸이 있어도 됨", g.quoteBlank()),
		cue:    `ii|\[i\]\[i\]|자기 자신|diagonal`,
	}
	offDiagonal := relation{
		about:  msg.New("%s is on the diagonal and nowhere else", "%s 칸이 대각선에만 있습니다", g.quoteBlank()),
		unless: msg.New("%s may be off the diagonal, or missing from it", "%s 칸이 대각선 밖에 있거나 대각선에서 빠져도 됨", g.quoteBlank()),
	}
	offDiagonal = byPairs(offDiagonal, func(one, mirror *form.Cell) form.Cell {
		if one == mirror {
			return g.Blank()
		}
		return max(*one, g.Blank()+1)
	})
	return []relation{
		offDiagonal,
		byPairs(symmetric, func(_, mirror *form.Cell) form.Cell { return *mirror }),
		byPairs(diagonal, func(one, mirror *form.Cell) form.Cell {
			if one == mirror {
				return g.Blank()
			}
			return *one
		}),
	}
}
