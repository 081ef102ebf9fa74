package shrink

import (
	"maps"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
)

// The passes that make values plainer.

// fewValues is the most for which every plainer value of a cell is tried.
const fewValues = 12

// things returns the cells of a grid that are neither blank nor unique nor fixed. The grid may be nil.
func (e *editor) things(g *form.Grid) (cells []int) {
	if g == nil {
		return nil
	}
	b := g.Of(e.Board())
	for cell, value := range b.Cells {
		if value != g.Blank() && !g.Unique(value) && g.Fixed(b, cell) == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

func clearCells(e *editor) {
	for _, g := range e.Grids() {
		cells := e.things(g)
		e.Chunks(func() int { return len(cells) }, func(from, to int) {
			if e.offerCells(g, cells[from:to], g.Blank()) {
				cells = slices.Delete(cells, from, to)
			}
		})
	}
}

func (e *editor) offerCells(g *form.Grid, cells []int, value form.Cell) bool {
	return e.Offer(func(b *form.Board) { g.Of(b).SetAll(cells, value) })
}

func lowerValues(e *editor) { e.Shrink(e) }

func (e *editor) LowerCells(g *form.Grid) {
	for _, cell := range e.things(g) {
		e.lowerAlike(g, []int{cell})
	}
}

// lowerAlike gives cells that have one value a plainer one.
func (e *editor) lowerAlike(g *form.Grid, cells []int) {
	value := g.Of(e.Board()).Cells[cells[0]]
	if values := g.Values(fewValues); values != nil {
		for _, plainer := range values[1:] { // clearCells tries the blank
			if plainer == value || e.offerCells(g, cells, plainer) {
				return
			}
		}
		return
	}
	for _, span := range g.Spans[:g.SpanOf(value)] {
		if e.offerCells(g, cells, form.Cell(span.Plainest())) {
			return
		}
	}
	plainest := g.Spans[g.SpanOf(value)].Plainest()
	e.Approach(int(value), plainest, func(to int) bool { return e.offerCells(g, cells, form.Cell(to)) })
}

// Approach brings a number toward the plainest: to it, to a round number, and
// then by bisection. try reports whether a value was taken.
func (e *editor) Approach(value, plainest int, try func(to int) bool) {
	if value == plainest || try(plainest) {
		return
	}
	for _, round := range []int{10, 100, 1000} {
		if plainest < round && round < value && try(round) {
			value = round
			break
		}
	}
	for step := (value - plainest) / 2; step != 0 && e.more; step /= 2 {
		if try(value - step) {
			value -= step
		}
	}
}

// lowerTogether changes several numbers at once, since what fails is often how
// they compare: a tie, a difference, a ratio.
func lowerTogether(e *editor) {
	for e.Offer(e.halveAll) {
	}
	for _, field := range e.Fields(form.Number) {
		if field.Rising {
			e.closeGaps(field)
		}
	}
	if e.Grid == nil || e.holdsKinds() {
		return
	}
	e.shiftCells()
	alike := map[form.Cell][]int{}
	for _, cell := range e.things(e.Grid) {
		value := e.Board().Cells[cell]
		alike[value] = append(alike[value], cell)
	}
	for _, value := range slices.Sorted(maps.Keys(alike)) {
		if len(alike[value]) > 1 {
			e.lowerAlike(e.Grid, alike[value])
		}
	}
}

// holdsKinds reports whether cells stand for a few kinds of thing. Many values, or a
// few large ones, are amounts.
func (e *editor) holdsKinds() bool {
	values := e.Grid.Values(fewValues)
	return values != nil && (e.Grid.Letters || slices.Max(values) <= fewValues)
}

// halveAll halves every number, in the grid too if that holds amounts.
func (e *editor) halveAll(b *form.Board) {
	for _, field := range e.Fields(form.Number) {
		for entry, number := range b.Numbers[field.Name] {
			b.Numbers[field.Name][entry] = e.Bounds(b, field, entry).Clamp(number / 2)
		}
	}
	if e.Grid == nil || e.Grid.Letters || e.holdsKinds() {
		return
	}
	for cell, value := range b.Cells {
		b.Cells[cell] = e.halfCell(value)
	}
}

// halfCell keeps a value in its span, unless that has no other.
func (e *editor) halfCell(value form.Cell) form.Cell {
	span := e.Grid.Spans[e.Grid.SpanOf(value)]
	if span.Low == span.High && value > 1 && e.Grid.SpanOf(value/2) >= 0 {
		return value / 2
	}
	return form.Cell(span.Clamp(int(value) / 2))
}

// shiftCells lowers all cells that are not blank by one amount, which keeps their differences.
func (e *editor) shiftCells() {
	cells, old := e.things(e.Grid), e.Board()
	if len(cells) < 2 {
		return
	}
	byRank := func(a, b int) int { return e.Grid.Rank(old.Cells[a]) - e.Grid.Rank(old.Cells[b]) }
	least := old.Cells[slices.MinFunc(cells, byRank)]
	e.Approach(int(least), e.Grid.Spans[e.Grid.SpanOf(least)].Plainest(), func(to int) bool {
		return e.Offer(func(b *form.Board) {
			for _, cell := range cells {
				b.Cells[cell] = old.Cells[cell] - least + form.Cell(to)
			}
		})
	})
}

// closeGaps lowers each number of a rising list together with all after it.
func (e *editor) closeGaps(field *form.Field) {
	numbers := func() []int { return e.Board().Numbers[field.Name] }
	for entry := range numbers() {
		least := e.Bounds(e.Board(), field, entry).Low
		if entry > 0 {
			least = numbers()[entry-1] + 1
		}
		e.Approach(numbers()[entry], least, func(to int) bool {
			by := numbers()[entry] - to
			return e.Offer(func(b *form.Board) { subtract(b.Numbers[field.Name][entry:], by) })
		})
	}
}

func subtract(numbers []int, amount int) {
	for i := range numbers {
		numbers[i] -= amount
	}
}

// moveThings moves each thing up or left, which empties lines for dropLines.
func moveThings(e *editor) {
	const largest = 100 // cells; the pass asks up to two questions for each
	moves := []grid.Point{form.Up, form.Left}
	for cell := 0; cell < len(e.Board().Cells) && e.Board().Area() <= largest; cell++ {
		for _, other := range e.Board().Neighbours(cell, moves) {
			e.Offer(func(b *form.Board) { swapCells(b, cell, other) })
		}
	}
}

func swapCells(b *form.Board, one, other int) {
	b.Cells[one], b.Cells[other] = b.Cells[other], b.Cells[one]
}
