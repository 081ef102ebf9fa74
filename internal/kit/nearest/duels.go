package nearest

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

// A Duel is a choice between targets at the extremes of row, column and distance,
// where a key that packs the three into one number first goes wrong.
type Duel struct {
	*form.Board
	Start   int
	Targets []int
}

// newDuel returns the n-th kind of duel, on a square of floor and wall.
func newDuel(rng *rand.Rand, n, side int, floor, wall form.Cell) Duel {
	last, open := side-1, form.NewBoard(side, side, floor)
	switch row := []int{0, last - 1, rng.IntN(last)}[n/7%3]; n % 7 {
	case 0: // the end of a row ties with the start of the next
		return between(rng, open, grid.Point{Row: row, Col: last}, grid.Point{Row: row + 1}, 0)
	case 1: // the last cell is one step nearer than the first
		return between(rng, open, grid.Point{Row: last, Col: last - n/7%2}, grid.Point{Col: 1 - n/7%2}, 1)
	case 2: // both ends of one row tie
		return between(rng, open, grid.Point{Row: row, Col: last % 2}, grid.Point{Row: row, Col: last}, 0)
	case 3:
		return strungOut(rng, gen.Zigzag.Lay(rng, side, side, floor, wall), floor, wall)
	case 4:
		return ring(rng, side, floor, wall)
	}
	return farFork(rng, []gen.Ground{gen.Lanes, gen.Zigzag}[n%2].Lay(rng, side, side, floor, wall), floor, wall)
}

// between starts where the winner is lead steps nearer than the loser, and adds
// a third target that tells which came first.
func between(rng *rand.Rand, b *form.Board, winner, loser grid.Point, lead int) Duel {
	d := Duel{Board: b, Targets: []int{b.Cell(winner), b.Cell(loser)}}
	for {
		d.Start = rng.IntN(len(b.Cells))
		start, third := b.Point(d.Start), b.Point(rng.IntN(len(b.Cells)))
		steps, toThird := start.Manhattan(loser), start.Manhattan(third)
		comesLast := toThird > steps || toThird == steps && b.Cell(third) > max(d.Targets[0], d.Targets[1])
		if steps-start.Manhattan(winner) == lead && comesLast {
			d.Targets = append(d.Targets, b.Cell(third))
			return d
		}
	}
}

// ring has a target on every cell at one distance, and rocks that make a search
// find the winner late, so that a short list of candidates loses it.
func ring(rng *rand.Rand, side int, floor, wall form.Cell) (best Duel) {
	latest := -1
	for try := 0; try < 20 || latest < 0; try++ {
		d := Duel{Board: gen.Rocks.Lay(rng, side, side, floor, wall)}
		d.Start = gen.Somewhere(rng, d.Board, floor)
		d.Targets = gen.PlanOf(d.Board, wall).Ring(d.Start, gen.Between(rng, 4, 12))
		if len(d.Targets) > 1 && slices.Index(d.Targets, slices.Min(d.Targets)) > latest {
			best, latest = d, slices.Index(d.Targets, slices.Min(d.Targets))
		}
	}
	return best
}

// lateWinner has a wide ring of targets below a wall. The topmost is behind it, by
// a way that starts down and to the right, and so the last that most searches find.
func lateWinner(rng *rand.Rand, side int, floor, wall form.Cell) Duel {
	const top, far = 6, 13
	middle := side / 2
	d := Duel{Board: form.NewBoard(side, side, floor)}
	d.Start = d.Cell(grid.Point{Row: top + 1, Col: middle})
	for col := range middle + 3 {
		d.Cells[d.Cell(grid.Point{Row: top, Col: col})] = wall
	}
	for row := top; row <= top+2; row++ {
		d.Cells[d.Cell(grid.Point{Row: row, Col: middle + 2})] = wall
	}
	d.Targets = gen.PlanOf(d.Board, wall).Ring(d.Start, far-rng.IntN(2))
	return d
}

// strungOut has targets all along one corridor, so that a key which overflows
// puts a far one first.
func strungOut(rng *rand.Rand, b *form.Board, floor, wall form.Cell) Duel {
	d := Duel{Board: b, Start: gen.FarEnd(rng, b, floor, wall)}
	_, order := gen.Distances(b, d.Start, wall)
	for i := len(order) - 1; i > len(order)/8; i -= len(order)/8 + rng.IntN(9) {
		d.Targets = append(d.Targets, int(order[i]))
	}
	return d
}

// farFork has a tie in a small room at the far end of a long corridor.
func farFork(rng *rand.Rand, b *form.Board, floor, wall form.Cell) Duel {
	d := Duel{Board: b, Start: gen.FarEnd(rng, b, floor, wall)}
	end := b.Point(gen.PlanOf(b, wall).Reach(d.Start).Farthest)
	for cell := range b.Cells {
		if b.Point(cell).Manhattan(end) <= 5 {
			b.Cells[cell] = floor
		}
	}
	distance, order := gen.Distances(b, d.Start, wall)
	room := order[len(order)-16:]
	for len(d.Targets) < 2 {
		far := distance[gen.Pick(rng, room...)]
		d.Targets = nil
		for _, i := range rng.Perm(len(room)) {
			if distance[room[i]] == far && len(d.Targets) < 3 {
				d.Targets = append(d.Targets, int(room[i]))
			}
		}
	}
	if farthest := int(order[len(order)-1]); !slices.Contains(d.Targets, farthest) {
		d.Targets = append(d.Targets, farthest)
	}
	return d
}

// Duels returns the recipe of duels. The puzzle turns one into a board, and says
// how much its answer hangs on the choices.
func Duels(side int, floor, wall form.Cell, place func(*rand.Rand, Duel) *form.Board, deciding func(*form.Board) int) puzzle.Recipe {
	about := msg.New("choices at the extremes of row, column and distance: sort keys that are packed into one number, capped or boxed", "행, 열, 거리가 극단적인 선택: 합쳐 만들거나 넘치는 정렬 키")
	return puzzle.NewRecipe("duels", 42, about, func(rng *rand.Rand, n int) *form.Board {
		first := place(rng, newDuel(rng, n, side, floor, wall))
		another := func(rng *rand.Rand, b *form.Board) { *b = *place(rng, newDuel(rng, n, side, floor, wall)) }
		return gen.Climb(rng, first, 8, another, deciding)
	})
}

// WinnersPlace is how many of the nearest targets a search must keep to have the
// right one among them, where one fewer changes the answer.
func WinnersPlace(side int, floor, wall form.Cell, place func(*rand.Rand, Duel) *form.Board, answer func(*form.Board, Rule) int) puzzle.Quantity {
	about := msg.New("the place of the right target among equally near ones", "거리가 같은 후보 중 정답 후보가 발견되는 순번")
	near := func(rng *rand.Rand, value int) *form.Board {
		if value < math.MaxInt {
			return nil
		}
		return place(rng, lateWinner(rng, side, floor, wall))
	}
	return puzzle.Quantity{Name: "place", About: about, Near: near, Of: func(b *form.Board) []int {
		latest := 0
		right := answer(b, func(s *Search) (cell, steps int) {
			cell, steps = ReadingOrder(s)
			latest = max(latest, slices.Index(s.Nearest(), cell)+1)
			return cell, steps
		})
		firstFew := func(s *Search) []int { return s.Nearest()[:min(len(s.Nearest()), latest-1)] }
		if latest < 2 || answer(b, Among(firstFew, func(_ *Search, cell int) [3]int { return [3]int{cell} })) == right {
			return nil
		}
		return []int{latest}
	}}
}
