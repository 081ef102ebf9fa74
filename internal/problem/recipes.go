package problem

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// recipes returns the draft's light or heavy ones: those that any form yields, and two more for a board.
func (d *draft) recipes(heavy bool) []puzzle.Recipe {
	p := d.light
	if heavy {
		p = d.full
	}
	f, recipes := p.Form, p.Recipes()
	const cheapSide = 100
	if f.Grid != nil && f.Fields(form.Point) == nil && f.MaxSide() > 0 && (!f.Square() || f.MaxSide() <= cheapSide) {
		recipes = append(recipes, puzzle.Stretched(f, 48))
	}
	if forms := withOneWall(f); forms != nil {
		recipes = append(recipes, corridors(forms))
	}
	return slices.DeleteFunc(recipes, func(r puzzle.Recipe) bool { return r.Heavy != heavy })
}

// corridors are the largest boards with one long way through them.
func corridors(forms []*form.Form) puzzle.Recipe {
	grounds := []gen.Ground{gen.Lanes, gen.Zigzag, gen.Maze}
	about := msg.New("the largest boards, with long corridors: they overflow small number types and short queues", "긴 통로가 있는 가장 큰 격자: 자료형이나 큐의 크기가 모자라면 틀립니다")
	return puzzle.HeavyRecipe("corridor", len(forms)*len(grounds), about, func(rng *rand.Rand, n int) *form.Board {
		f := forms[n%len(forms)]
		largest := gen.Nearest(f, gen.Size{Layers: math.MaxInt, Rows: math.MaxInt, Cols: math.MaxInt})
		return gen.Draw(f, rng, largest, gen.Style{Ground: &grounds[n/len(forms)]})
	})
}

// withOneWall returns copies of a form whose boards are one value for floor, one for walls, and as little
// else as they may have. Nothing says which value is which, so it tries each pair of the first few.
func withOneWall(f *form.Form) (forms []*form.Form) {
	const mostValues = 3
	if f.Grid == nil {
		return nil
	}
	values := slices.DeleteFunc(slices.Clone(f.Grid.Spans), func(s form.Span) bool { return s.Limited() || s.Low != s.High })
	values = values[:min(len(values), mostValues)]
	for _, floor := range values {
		for _, wall := range values {
			if floor == wall {
				continue
			}
			changed, cells := *f, *f.Grid
			changed.Grid = &cells
			cells.Spans = []form.Span{floor, wall}
			for _, other := range f.Grid.Spans {
				if other != floor && other != wall {
					other.Most = other.Least
					cells.Spans = append(cells.Spans, other)
				}
			}
			forms = append(forms, &changed)
		}
	}
	return forms
}
