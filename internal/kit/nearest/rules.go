package nearest

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// Among returns the rule that takes, of some targets, the first with the least key.
func Among(targets func(*Search) []int, key func(s *Search, cell int) [3]int) Rule {
	return func(s *Search) (cell, steps int) {
		cells := targets(s)
		if len(cells) == 0 {
			return -1, 0
		}
		return s.going(slices.MinFunc(cells, func(a, b int) int {
			x, y := key(s, a), key(s, b)
			return slices.Compare(x[:], y[:])
		}))
	}
}

// TieBy returns the rule that breaks ties by a key of its own.
func TieBy(key func(s *Search, cell int) int) Rule {
	return Among((*Search).Nearest, func(s *Search, cell int) [3]int { return [3]int{key(s, cell)} })
}

// scanning returns the rule that goes through the ties in the order found, and
// takes each that beats the best so far. It is told where the search came from.
func scanning(beats func(cell, parent, best, bestParent grid.Point) bool) Rule {
	return func(s *Search) (cell, steps int) {
		ties := s.Nearest()
		if len(ties) == 0 {
			return -1, 0
		}
		best := ties[0]
		for _, cell := range ties[1:] {
			if beats(s.Point(cell), s.Point(int(s.from[cell])), s.Point(best), s.Point(int(s.from[best]))) {
				best = cell
			}
		}
		return s.going(best)
	}
}

func before(a, b grid.Point) bool { return a.Row < b.Row || a.Row == b.Row && a.Col < b.Col }

func manhattan(s *Search, cell int) int { return s.Point(s.Start).Manhattan(s.Point(cell)) }

// payingManhattan charges a rule's choice as if nothing were in the way.
func payingManhattan(rule Rule) Rule {
	return func(s *Search) (cell, steps int) {
		cell, _ = rule(s)
		if cell < 0 {
			return -1, 0
		}
		return cell, manhattan(s, cell)
	}
}

// CountingUnreachable takes "not reached" for a distance, such as 0 or -1.
func CountingUnreachable(distance int) Rule {
	return func(s *Search) (cell, steps int) {
		cell = -1
		for _, target := range s.Everywhere() {
			d := int(s.Distance[target])
			if d < 0 {
				d = distance
			}
			if cell < 0 || d < steps {
				cell, steps = target, d
			}
		}
		return cell, steps
	}
}

// sortedAsText compares "distance,row,column" as strings, counting from base.
func sortedAsText(base int) Rule {
	return func(s *Search) (cell, steps int) {
		best := ""
		cell = -1
		for _, target := range s.Reachable() {
			p := s.Point(target)
			key := strconv.Itoa(int(s.Distance[target])) + "," + strconv.Itoa(p.Row+base) + "," + strconv.Itoa(p.Col+base)
			if cell < 0 || key < best {
				best, cell, steps = key, target, int(s.Distance[target])
			}
		}
		return cell, steps
	}
}

// RunnerUpAt is the right rule, but for one turn, in which it takes the runner-up:
// the next in a tie, or a target one step farther that comes earlier in reading
// order. If there is one, it notes in rivalry 2 for a tie and 1 for a near miss.
func RunnerUpAt(turn int, rivalry *int) Rule {
	return func(s *Search) (cell, steps int) {
		cell, steps = ReadingOrder(s)
		if s.Turn != turn || cell < 0 {
			return cell, steps
		}
		if ties := s.Nearest(); len(ties) > 1 {
			*rivalry = 2
			return s.going(slices.Sorted(slices.Values(ties))[1])
		}
		s.widen()
		if len(s.found) > 1 && slices.Min(s.found) < cell {
			*rivalry = 1
			return s.going(slices.Min(s.found))
		}
		return cell, steps
	}
}

// DecidingChoices scores a board by the choices that decide its answer: those of the
// first so many turns in which the runner-up would change it.
func DecidingChoices(turns int, answer func(Rule) int) (score int) {
	right := answer(ReadingOrder)
	for turn := 1; turn <= turns; turn++ {
		rivalry := 0
		if answer(RunnerUpAt(turn, &rivalry)) != right {
			score += rivalry
		}
	}
	return score
}

// Rivals returns two or three cells that are equally far from a start, at any
// distance that the board has; or fewer if it has no such cells.
func Rivals(rng *rand.Rand, b *form.Board, start int, wall form.Cell) (cells []int) {
	distance, order := gen.Distances(b, start, wall)
	for try := 0; try < 20 && len(cells) < 2 && len(order) > 1; try++ {
		far := distance[order[1+rng.IntN(len(order)-1)]]
		cells = gen.PlanOf(b, wall).Ring(start, int(far))
	}
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells[:min(len(cells), 2+rng.IntN(2))]
}
