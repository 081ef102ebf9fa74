package babyshark

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/catalog/nearest"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// rules are the parts of a hunt. A mistake replaces one of them.
type rules struct {
	size   int
	left   byte // what stays in the shark's first cell
	passes func(fish, size int) bool
	eats   func(fish, size int) bool
	digest func(*hunt)
	nearest.Way
	stranded bool // it prints garbage if edible fish are left out of reach
}

func rightRules() rules {
	return rules{
		size: 2, left: empty, Way: nearest.Way{Rule: nearest.ReadingOrder, Moves: puzzle.FourWays},
		passes: func(fish, size int) bool { return fish <= size },
		eats:   func(fish, size int) bool { return fish < size },
		digest: func(h *hunt) {
			if h.fed++; h.fed == h.size {
				h.size, h.fed = h.size+1, 0
			}
		},
	}
}

func (g *game) Rules() puzzle.Model {
	right := rightRules()
	return &right
}

// A hunt is one board being played.
type hunt struct {
	nearest.Search
	at, size, fed, seconds, meals int
}

func (h *hunt) fish(cell int) int { return int(h.Cells[cell] - empty) }

// play hunts to the end. It calls watch, if there is one, at each meal, when the
// shark has arrived and not yet eaten.
func (g *rules) play(b *puzzle.Board, watch func(h *hunt, steps int)) *hunt {
	h := &hunt{at: b.Find(marker), size: g.size}
	h.Search = nearest.Search{
		Board: b.Clone(), Moves: g.Moves,
		Open:   func(cell int) bool { return g.passes(h.fish(cell), h.size) },
		Target: func(cell int) bool { return h.fish(cell) > 0 && g.eats(h.fish(cell), h.size) },
	}
	h.Cells[h.at] = g.left
	for {
		h.Begin(h.at)
		prey, steps := g.Rule(&h.Search)
		if prey < 0 {
			return h
		}
		h.at, h.seconds, h.meals = prey, h.seconds+steps, h.meals+1
		if watch != nil {
			watch(h, steps)
		}
		h.Cells[prey] = empty
		g.digest(h)
	}
}

func (g *rules) answer(h *hunt) string {
	if g.stranded && len(h.Everywhere()) > 0 {
		return puzzle.Garbage
	}
	return strconv.Itoa(h.seconds)
}

func (g *rules) Answer(in puzzle.Input) string { return g.answer(g.play(in[0], nil)) }
