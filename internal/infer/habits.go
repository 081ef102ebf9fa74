package infer

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// A habit is something that statements often promise and a form cannot say. If all
// samples have it, a draft keeps it.
type habit struct {
	about msg.Text
	holds func(*form.Board) bool
	mend  func(*form.Board) // for one that few boards have by chance; else nil
}

func sharedHabits(f *form.Form, boards []*form.Board, possible []notation) []habit {
	habits := slices.Concat(gridHabits(f), sparseHabits(f, boards), pointHabits(f, possible), numberHabits(f))
	return slices.DeleteFunc(habits, func(h habit) bool {
		return slices.ContainsFunc(boards, func(b *form.Board) bool { return !h.holds(b) })
	})
}

// keep makes a form avoid the boards that lack a habit.
func keep(f *form.Form, habits []habit) {
	f.TryOnlyIf = func(b *form.Board) error {
		if i := slices.IndexFunc(habits, func(h habit) bool { return !h.holds(b) }); i >= 0 {
			return msg.New("unlike the samples: %s", "예제와 다른 점이 있습니다: %s", habits[i].about)
		}
		return nil
	}
	f.Mend = func(b *form.Board) {
		for _, h := range habits {
			if h.mend != nil && !h.holds(b) {
				h.mend(b)
			}
		}
	}
}

func gridHabits(f *form.Form) []habit {
	g := f.Grid
	if g == nil || f.Layers.Name != "" {
		return nil
	}
	isThing := func(value form.Cell) bool { return value != g.Blank() }
	habits := []habit{{about: msg.New("nothing floats above an empty cell", "빈 칸 위에 떠 있는 것이 없음"), holds: func(b *form.Board) bool {
		return slices.Contains(b.Cells, g.Blank()) && isSettled(b, isThing)
	}, mend: func(b *form.Board) { letFall(b, isThing) }}}
	if g.Border != nil && !isThing(*g.Border) {
		habits = append(habits, habit{about: msg.New("what is on the board is one piece", "격자 위의 것이 한 덩어리임"), holds: func(b *form.Board) bool { return len(pieces(b, isThing)) == 1 }})
	}
	if len(g.Values(2)) == 2 {
		habits = append(habits, twoValueHabits(g, isThing)...)
	}
	for _, span := range g.Spans {
		if span.Least == span.Most && span.Least.Number > 1 {
			habits = append(habits, markerHabit(g, form.Cell(span.Low)))
		}
	}
	return habits
}

// sparseHabits are for a few things of many kinds, over which a search may be exponential.
func sparseHabits(f *form.Form, boards []*form.Board) []habit {
	if f.Grid == nil || len(f.Grid.Spans) <= fewKinds {
		return nil
	}
	things := func(b *form.Board) int { return b.Area() - len(b.All(f.Grid.Blank())) }
	most := 0
	for _, b := range boards {
		if 2*things(b) > b.Area() && b.Area() > shortSide*shortSide {
			return nil
		}
		most = max(most, things(b))
	}
	return []habit{{about: msg.New("at most %d cells are not empty", "비어 있지 않은 칸이 %d개 이하임", most), holds: func(b *form.Board) bool { return things(b) <= most }}}
}

func twoValueHabits(g *form.Grid, isThing func(form.Cell) bool) []habit {
	if g.First != nil && g.Last != nil {
		return []habit{{about: msg.New("a way leads from corner to corner", "두 구석을 잇는 길이 있음"), holds: func(b *form.Board) bool {
			ways := pieces(b, func(value form.Cell) bool { return value == *g.First })
			return len(ways) > 0 && ways[0][0] == 0 && slices.Contains(ways[0], b.Area()-1)
		}, mend: func(b *form.Board) { gen.Dig(b, 0, b.Area()-1, otherThan(g, *g.First), *g.First) }}}
	}
	return []habit{
		{about: msg.New("there are several pieces", "덩어리가 둘 이상임"), holds: func(b *form.Board) bool { return len(pieces(b, isThing)) > 1 }},
		{about: msg.New("each value is in two neighbouring cells somewhere", "값마다 이웃한 두 칸에 나오는 곳이 있음"), holds: func(b *form.Board) bool {
			isLarge := func(piece []int) bool { return len(piece) > 1 }
			isBlank := func(value form.Cell) bool { return !isThing(value) }
			return slices.ContainsFunc(pieces(b, isThing), isLarge) && slices.ContainsFunc(pieces(b, isBlank), isLarge)
		}},
	}
}

// markerHabit is for a thing of several cells, such as a machine at the left wall.
func markerHabit(g *form.Grid, value form.Cell) habit {
	const margin = 2 // rows
	return habit{about: msg.New("the cells of %s are together in the first column, away from its ends", "%s 칸이 첫 열의 안쪽에 붙어 있음", g.Spell(value)), holds: func(b *form.Board) bool {
		all := pieces(b, func(other form.Cell) bool { return other == value })
		return len(all) == 1 && !slices.ContainsFunc(all[0], func(cell int) bool {
			p := b.Point(cell)
			return p.Col > 0 || p.Row < margin || p.Row >= b.Rows-margin
		})
	}, mend: func(b *form.Board) {
		cells := b.All(value)
		b.SetAll(cells, g.Blank())
		for row := margin; row < min(margin+len(cells), b.Rows); row++ {
			b.Cells[row*b.Cols] = value
		}
	}}
}

// otherThan is for a grid of two values.
func otherThan(g *form.Grid, value form.Cell) form.Cell {
	values := g.Values(2)
	return values[1-slices.Index(values, value)]
}

func letFall(b *form.Board, isThing func(form.Cell) bool) {
	for range b.Rows {
		for cell, below := range b.Cells[b.Cols:] {
			if !isThing(below) {
				b.Cells[cell], b.Cells[cell+b.Cols] = b.Cells[cell+b.Cols], b.Cells[cell]
			}
		}
	}
}

func isSettled(b *form.Board, isThing func(form.Cell) bool) bool {
	for cell, below := range b.Cells[b.Cols:] {
		if isThing(b.Cells[cell]) && !isThing(below) {
			return false
		}
	}
	return true
}

// pieces returns the groups of such cells that share sides, in reading order.
func pieces(b *form.Board, belongs func(form.Cell) bool) (groups [][]int) {
	seen := make([]bool, b.Area())
	for start, value := range b.Cells {
		if seen[start] || !belongs(value) {
			continue
		}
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
		groups = append(groups, group)
	}
	return groups
}

// pointHabits keep a point on the board under every notation that fits the samples.
func pointHabits(f *form.Form, possible []notation) []habit {
	fields := f.Fields(form.Point)
	everyPoint := func(holds func(b *form.Board, p grid.Point) bool) func(*form.Board) bool {
		return func(b *form.Board) bool {
			return !slices.ContainsFunc(fields, func(field *form.Field) bool {
				return slices.ContainsFunc(b.Points[field.Name], func(p grid.Point) bool { return !holds(b, p) })
			})
		}
	}
	if fields == nil {
		return nil
	}
	var habits []habit
	if len(possible) > 1 {
		habits = append(habits, habit{about: msg.New("points are on the board, whether they count from 0 or 1 and row or column first", "0과 1 중 어디서부터 세든, 행과 열 중 무엇이 먼저든 좌표가 격자 안임"), holds: everyPoint(func(b *form.Board, p grid.Point) bool {
			return !slices.ContainsFunc(possible, func(n notation) bool { return !b.Inside(n.reread(possible[0], p)) })
		})})
	}
	if f.Grid == nil && f.Square() { // it may be a graph, and then this is no loop
		habits = append(habits, habit{about: msg.New("the two numbers of a pair differ", "한 쌍의 두 수가 서로 다름"), holds: everyPoint(func(_ *form.Board, p grid.Point) bool { return p.Row != p.Col })})
	}
	if f.Grid == nil {
		habits = append(habits, habit{about: msg.New("no point is the first cell", "첫 칸을 가리키는 좌표가 없음"), holds: everyPoint(func(_ *form.Board, p grid.Point) bool { return p != grid.Point{} })})
	}
	return habits
}

// reread returns what a point means in this notation, if it was written in another.
func (n notation) reread(written notation, p grid.Point) grid.Point {
	if n.colFirst != written.colFirst {
		p.Row, p.Col = p.Col, p.Row
	}
	shift := written.base - n.base
	return p.Add(grid.Point{Row: shift, Col: shift})
}

// numberHabits keep a number above the one that bounds it, where a form can only say "not below".
func numberHabits(f *form.Form) (habits []habit) {
	for _, field := range f.Fields(form.Number) {
		if field.Low.Name == "" || field.Low == field.High {
			continue
		}
		habits = append(habits, habit{about: msg.Raw(field.Name + " > " + field.Low.Name), holds: func(b *form.Board) bool {
			for entry, value := range b.Numbers[field.Name] {
				if value == f.Value(b, field.Low, entry) {
					return false
				}
			}
			return true
		}})
	}
	return habits
}
