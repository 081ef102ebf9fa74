package races

import (
	"io"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/fast/wave"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) solve(r io.Reader) (string, error) {
	var answers []string
	err := g.Each(r, func(b *pursuit.Board) error {
		if g.spelled {
			letters, ok := b.Letters()
			answers = append(answers, g.spell(len(letters), letters, ok))
		} else {
			steps, ok := b.SolveOnce()
			answers = append(answers, g.spell(steps, "", ok))
		}
		return nil
	})
	return strings.Join(answers, "\n") + "\n", err
}

// route keeps a byte for each step, and makes the cells only as they are written.
func (g *game) route(r io.Reader) (string, puzzle.Object, error) {
	var answers []string
	var routes []any
	var members puzzle.Object
	err := g.Each(r, func(b *pursuit.Board) error {
		moves, ok := b.Moves()
		steps, letters := len(moves), ""
		if g.den == 0 {
			steps += g.LastStep
		} else {
			members = append(members, puzzle.Member{Key: "wait", Value: wait(b, ok)})
		}
		if g.spelled {
			letters = pursuit.Spell(moves)
		}
		answers = append(answers, g.spell(steps, letters, ok))
		var route any
		if ok {
			route = wave.Walk(b.Start(), moves)
		}
		routes = append(routes, route)
		return nil
	})
	if err != nil {
		return "", nil, err
	}
	route := puzzle.Member{Key: "route", Value: routes[0]}
	if g.Cases {
		route.Value = slices.Values(routes)
	}
	return strings.Join(answers, "\n"), append(members, route), nil
}

// wait is nil if the runner never arrives, or could wait for ever.
func wait(b *pursuit.Board, arrives bool) any {
	if !arrives {
		return nil
	}
	if minutes := b.Wait(); minutes != pursuit.Forever {
		return minutes
	}
	return nil
}
