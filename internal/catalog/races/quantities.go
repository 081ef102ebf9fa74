package races

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) quantities() []puzzle.Quantity {
	return []puzzle.Quantity{
		{Name: "minute", About: g.timed("the minute at which the way is cut", "길이 막히는 시각"), Of: g.fatalMinute, Near: g.deadHeat},
		{Name: "sources", About: msg.New("the number of starting cells", "시작 칸의 수"), Of: func(b *form.Board) []int { return []int{len(b.All(g.hazard))} }},
	}
}

// fatalMinute returns when the hazard takes the last cell that it denies the runner,
// if the race would be won without the cells of that minute.
func (g *game) fatalMinute(b *form.Board) []int {
	right := g.rules()
	r := right.race(b)
	if r.end >= 0 {
		return nil
	}
	for _, last := range slices.Backward(r.queue) {
		for _, cell := range r.Neighbours(int(last), form.FourWays) {
			if minute := r.floods[cell]; r.reached[cell] < 0 && minute != never {
				right.safe = func(r *run, cell, at int) bool { return at < int(r.floods[cell]) || r.floods[cell] == minute }
				if right.race(b).end < 0 {
					return nil
				}
				return []int{int(minute)}
			}
		}
	}
	return nil
}

// deadHeat has the runner and a source in two winding corridors, each so many
// minutes from one cell of the top row: the way out.
func (g *game) deadHeat(_ *rand.Rand, minutes int) *form.Board {
	const cheapMinutes = 1100 // the largest boards see to more
	if minutes == math.MaxInt {
		minutes = cheapMinutes
	}
	side := min(2*int(math.Sqrt(float64(minutes)))+7, g.form.MaxSide())
	middle := (side - 1) / 2
	b := form.BoardOf(side, 2*middle+1, func(p grid.Point) form.Cell {
		out := max(p.Col-middle, middle-p.Col)
		inLane := p.Row > 0 && p.Row%2 == 0 && out > 0 && out < middle
		inBend := p.Row%4 == 3 && out == middle-1 || (p.Row%4 == 1 || p.Row == 0) && out == 1
		if p.Row < side-1 && (inLane || inBend) || p.Row == 0 && out == 0 {
			return floor
		}
		return g.wall
	})
	ends := gen.PlanOf(b, g.wall).Ring(middle-1, minutes)
	if len(ends) < 2 || minutes < 2 {
		return nil
	}
	slices.SortFunc(ends, func(one, other int) int { return b.Point(one).Col - b.Point(other).Col })
	b.Cells[ends[0]], b.Cells[ends[1]] = g.runner, g.hazard
	if g.den != 0 {
		b.Cells[middle-2] = g.den
	}
	return b
}
