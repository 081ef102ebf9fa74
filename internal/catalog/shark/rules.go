package shark

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/trace"
)

// rules are the parts of a hunt. A mistake replaces one of them.
type rules struct {
	size   int
	left   form.Cell // what stays in the shark's first cell
	passes func(fish, size int) bool
	eats   func(fish, size int) bool
	digest func(*hunt)
	nearest.Way
}

func rightRules() rules {
	return rules{
		size:   2,
		left:   empty,
		Way:    nearest.Way{Rule: nearest.ReadingOrder, Moves: form.FourWays},
		passes: func(fish, size int) bool { return fish <= size },
		eats:   func(fish, size int) bool { return fish < size },
		digest: func(h *hunt) {
			h.fed++
			if h.fed == h.size {
				h.size++
				h.fed = 0
			}
		},
	}
}

// A hunt is one board being played.
type hunt struct {
	nearest.Search
	at, size, fed, seconds, meals int
}

func (h *hunt) fish(cell int) int { return int(h.Cells[cell]) }

// hunt goes on to the end. It calls watch, if there is one, at each meal, when the
// shark has arrived and not yet eaten.
func (g rules) hunt(b *form.Board, watch func(h *hunt, steps int)) *hunt {
	h := &hunt{at: b.Find(marker), size: g.size}
	h.Search = nearest.Search{
		Board: b.Clone(), Moves: g.Moves, Admits: g.Admits,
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
		h.at = prey
		h.seconds += steps
		h.meals++
		if watch != nil {
			watch(h, steps)
		}
		h.Cells[prey] = empty
		g.digest(h)
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if rec == nil {
		return strconv.Itoa(g.hunt(b, nil).seconds)
	}
	return strconv.Itoa(g.tell(b, rec).seconds)
}
