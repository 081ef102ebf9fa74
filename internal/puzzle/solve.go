package puzzle

import (
	"context"
	"io"
	"iter"

	"github.com/gridwave/gridwave/grid"
)

// A Library solves boards that are too large for the rules.
type Library struct {
	// Solve returns the judge's output.
	Solve func(io.Reader) (string, error)
	// Route returns that output without its last newline, and how it is reached.
	Route func(io.Reader) (string, Object, error)
}

// NewLibrary returns the Library of a package that parses an input into one board.
// The answer has no newline, and the route is a value as in an Object.
func NewLibrary[B any](parse func(io.Reader) (B, error), answer func(B) string, route func(B) any) *Library {
	return &Library{
		Solve: func(r io.Reader) (string, error) {
			b, err := parse(r)
			if err != nil {
				return "", err
			}
			return answer(b) + "\n", nil
		},
		Route: func(r io.Reader) (string, Object, error) {
			b, err := parse(r)
			if err != nil {
				return "", nil, err
			}
			return answer(b), Object{{Key: "route", Value: route(b)}}, nil
		},
	}
}

// An Object is a JSON object. A value that is an iter.Seq of any or of grid.Point
// is written as an array without being held in memory.
type Object []Member

// A Member is one key of an Object.
type Member struct {
	Key   string
	Value any
}

// Objects returns the array that has an object for each item.
func Objects[T any](items iter.Seq[T], object func(T) Object) iter.Seq[any] {
	return func(yield func(any) bool) {
		for item := range items {
			if !yield(object(item)) {
				return
			}
		}
	}
}

// Solve reads an input and returns the judge's output.
func (p *Puzzle) Solve(ctx context.Context, r io.Reader) (string, error) {
	if p.Library != nil {
		return p.Library.Solve(r)
	}
	in, err := p.Form.Read(r, p.SolveCells())
	if err != nil {
		return "", err
	}
	answer, err := p.Answer(ctx, in)
	return Printed(answer), err
}

// Route is Solve without the last newline, and with a route if there is a library.
func (p *Puzzle) Route(ctx context.Context, r io.Reader) (string, Object, error) {
	if p.Library != nil {
		return p.Library.Route(r)
	}
	output, err := p.Solve(ctx, r)
	return Tidy(output), Object{{Key: "route"}}, err
}

// SolveCells returns the most cells of an input that Solve takes.
func (p *Puzzle) SolveCells() int {
	if p.Library != nil {
		return grid.MaxCells
	}
	return max(p.Form.SolvableCells(), p.Form.JudgeCells())
}
