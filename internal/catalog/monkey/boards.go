package monkey

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func recipes(f *form.Form) []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("saving", 30, msg.New("a jump must be saved for the end, though it could be used earlier", "마지막을 위해 점프를 아껴 두어야 하는 격자"), saving),
		puzzle.NewRecipe("stones", 45, msg.New("one chain of free cells: every direction, and just enough jumps or one too few",
			"징검다리 외길: 모든 방향, 딱 맞거나 한 번 모자란 점프"), stones),
		puzzle.Stretched(f, 18),
	}
}

func saving(rng *rand.Rand, n int) *form.Board {
	side := []int{6, 10, 20}[n%3]
	ground := gen.Pick(rng, gen.Grounds...)
	b := search.Saving(rng, ground, gen.Between(rng, 3, side), gen.Between(rng, 3, side), free, blocked)
	b.SetNumbers("K", gen.Pick(rng, 1, 1, 2, 3))
	return b
}

// stones lays a winding chain from the start to the goal, with no short cut. Every
// fifth has about as many jumps as K can allow.
func stones(rng *rand.Rand, n int) *form.Board {
	const tries = 200
	side, wanted := gen.Between(rng, 7, 14), 0
	if n%5 == 4 {
		side, wanted = 20, maxJumps+n/5%2
	}
	for range tries {
		b := form.NewBoard(gen.Between(rng, side-3, side), gen.Between(rng, side-3, side), blocked)
		used, arrived := layChain(rng, b)
		if arrived && used <= maxJumps+1 && used >= wanted {
			b.SetNumbers("K", min(max(used-gen.Pick(rng, 0, 0, 0, 0, 1), wanted-1, 0), maxJumps))
			return b
		}
	}
	return nil
}

// layChain frees cells depth first, each in reach of only the one before, until the
// goal is among them. It returns the jumps on the way there.
func layChain(rng *rand.Rand, b *form.Board) (used int, arrived bool) {
	moves := rightRules().Moves
	goal := b.Point(b.Area() - 1)
	tried := make([]bool, b.Area())
	touches := func(p grid.Point) (count int) {
		for _, move := range moves {
			if near := p.Add(move); b.Inside(near) && isFree(b, near) {
				count++
			}
		}
		return count
	}
	var extend func(p grid.Point) bool
	extend = func(p grid.Point) bool {
		tried[b.Cell(p)] = true
		b.Cells[b.Cell(p)] = free
		if p == goal {
			return true
		}
		order := slices.Clone(moves)
		rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		for _, move := range order {
			next := p.Add(move)
			if !b.Inside(next) || tried[b.Cell(next)] || touches(next) > 1 || !extend(next) {
				continue
			}
			if isJump(move) {
				used++
			}
			return true
		}
		b.Cells[b.Cell(p)] = blocked
		return false
	}
	arrived = extend(grid.Point{})
	return used, arrived
}
