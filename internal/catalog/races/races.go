// Package races gives the tools escape, fire, building and monsters. They share
// one simulation, one list of mistakes and one way of being told.
package races

import (
	"io"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/fast/pursuit"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A game is one of the races.
type game struct {
	*pursuit.Kind
	info     puzzle.Info
	noAnswer string
	spelled  bool // the answer is a path in letters, and any safe one is right

	runner, hazard trace.Symbol
}

func newGame(g game, wall trace.Symbol) *game {
	g.runner.Char, g.runner.Name, g.runner.Unique = g.Runner, g.RunnerName, true
	g.hazard.Char, wall.Char = g.Hazard, g.Wall
	g.info.ViewSide, g.info.Kit = 1000, g.kit()
	form := &g.info.Form
	form.MinSide, form.WidthFirst = 1, g.WidthFirst
	form.Symbols = []trace.Symbol{{Char: pursuit.Floor, Sprite: trace.Land, Name: msg.New("empty", "빈 칸")}, wall, g.hazard, g.runner}
	if g.Den != 0 {
		form.Symbols = append(form.Symbols, trace.Symbol{Char: g.Den, Sprite: trace.Den, Name: msg.New("the den", "굴"), Unique: true})
	}
	return &g
}

func (g *game) Info() *puzzle.Info { return &g.info }

func (g *game) Read(r io.Reader, maxCells int) (in puzzle.Input, err error) {
	cells := 0
	err = g.Each(r, func(b *pursuit.Board) error {
		cells += b.Rows * b.Cols
		if err := puzzle.CheckCells(cells, maxCells); err != nil {
			return err
		}
		in = append(in, puzzle.BoardOf(b.Rows, b.Cols, b.At))
		return nil
	})
	return in, err
}

func (g *game) Solve(r io.Reader) (string, error) {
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

// spell returns one board's answer as the judge wants it.
func (g *game) spell(steps int, moves string, ok bool) string {
	switch {
	case !ok:
		return g.noAnswer
	case g.spelled:
		return "YES\n" + strconv.Itoa(steps) + "\n" + moves
	}
	return strconv.Itoa(steps)
}

func (g *game) Route(r io.Reader) (string, []puzzle.Member, error) {
	var answers []string
	var routes []any
	var fields []puzzle.Member
	err := g.Each(r, func(b *pursuit.Board) error {
		path, ok := b.Path()
		steps := len(path) - 1
		if g.Den == 0 {
			steps += g.LastStep
		} else {
			var wait any // null if it never arrives, or could wait for ever
			if minutes := b.Wait(); ok && minutes != pursuit.Forever {
				wait = minutes
			}
			fields = append(fields, puzzle.Member{Key: "wait", Value: wait})
		}
		answers, routes = append(answers, g.spell(steps, pursuit.Moves(path), ok)), append(routes, path)
		return nil
	})
	if err != nil {
		return "", nil, err
	}
	route := puzzle.Member{Key: "route", Value: routes[0]}
	if g.Cases {
		route.Value = routes
	}
	return strings.Join(answers, "\n"), append(fields, route), nil
}
