package infer

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// Relations between the values of a grid's cells: their order, and how often each comes.

// sorted is for rows and columns that are promised to be in order. Sorting the columns leaves the rows in order.
func (g flatGrid) sorted() []relation {
	sort := func(board *form.Board) {
		b := g.Of(board)
		for range 2 {
			for row := range slices.Chunk(b.Cells, b.Cols) {
				slices.Sort(row)
			}
			turned := b.Transposed()
			b.Rows, b.Cols, b.Cells = turned.Rows, turned.Cols, turned.Cells
		}
	}
	return []relation{{
		about: msg.New("each row and each column is in ascending order", "각 행과 열이 오름차순입니다"),
		cue:   `오름차순|ascending|non-decreasing|increasing order`, needsPromise: true,
		mend: sort, holds: g.isUnchangedBy(sort),
	}}
}

// resting is for things that are piled up from the bottom.
func (g flatGrid) resting(boards []*form.Board) []relation {
	if !all(boards, func(b *form.Board) bool { return g.Of(b).Find(g.Blank()) >= 0 }) { // without a gap, all is at rest
		return nil
	}
	drop := func(board *form.Board) {
		b := g.Of(board)
		for col := range b.Cols {
			floor := (b.Rows-1)*b.Cols + col
			for cell := floor; cell >= 0; cell -= b.Cols {
				if value := b.Cells[cell]; value != g.Blank() {
					b.Cells[cell], b.Cells[floor] = g.Blank(), value
					floor -= b.Cols
				}
			}
		}
	}
	return []relation{{
		about:  msg.New("no %s is below another kind of cell", "%s 칸 위에 다른 칸이 떠 있지 않습니다", g.quoteBlank()),
		unless: msg.New("a cell may hover above a %s", "%s 칸 위에 다른 칸이 떠 있어도 됨", g.quoteBlank()),
		mend:   drop, holds: g.isUnchangedBy(drop),
	}}
}

func (g flatGrid) isUnchangedBy(mend func(*form.Board)) func(*form.Board) bool {
	return func(b *form.Board) bool {
		mended := b.Clone()
		mend(mended)
		return slices.Equal(g.Of(mended).Cells, g.Of(b).Cells)
	}
}

// inSets is for things that come once or not at all, as keys do, or in pairs, as cards do. It is
// about the values that the samples have just so.
func (g flatGrid) inSets(boards []*form.Board) (relations []relation) {
	const (
		mostValues = 64 // enough for all letters of both cases; more values are amounts
		fewest     = 2  // one such value has a count of its own in the form
	)
	for _, set := range []struct {
		size  int
		about msg.Text
		cue   string
	}{
		{1, msg.New("at most once", "많아야 한 번 나옵니다"), `유일|unique|at most one`},
		{2, msg.New("twice or not at all", "두 번 나오거나 아예 나오지 않습니다"), `(두|2) ?개씩|twice|in pairs`},
	} {
		isInSets := func(b *form.Board, value form.Cell) bool {
			return slices.Contains([]int{0, set.size}, len(g.Of(b).All(value)))
		}
		things := slices.DeleteFunc(g.Values(mostValues), func(value form.Cell) bool {
			return value == g.Blank() || !all(boards, func(b *form.Board) bool { return isInSets(b, value) })
		})
		if len(things) < fewest {
			continue
		}
		relations = append(relations, relation{
			about: msg.New("each of %s appears %s", "%s 칸은 각각 %s", g.spellAll(things), set.about), cue: set.cue, needsPromise: true,
			holds: func(b *form.Board) bool { return all(things, func(value form.Cell) bool { return isInSets(b, value) }) },
			mend: func(board *form.Board) {
				for _, value := range things {
					cells := g.Of(board).All(value)
					if len(cells) >= set.size {
						cells = cells[1 : len(cells)-(set.size-1)] // the first stays, and of a pair the last
					}
					g.Of(board).SetAll(cells, g.Blank())
				}
			},
		})
	}
	return relations
}

func (g flatGrid) spellAll(values []form.Cell) string {
	var spelt []string
	for _, value := range values {
		spelt = append(spelt, g.Spell(value))
	}
	return strings.Join(spelt, " ")
}

// distinctCells is for a grid with enough values for that.
func (g flatGrid) distinctCells(f *form.Form) []relation {
	span := g.Spans[len(g.Spans)-1]
	if span.High-span.Low+1 < f.Outer(g.line.Down.With("*", g.line.Across)).High {
		return nil
	}
	return []relation{{
		about:  msg.New("no two cells are the same", "칸의 값이 모두 다릅니다"),
		unless: msg.New("two cells may be the same", "두 칸의 값이 같아도 됨"),
		cue:    distinctCue,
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
