package suite

import (
	"context"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Case is an input and its right answer.
type Case struct {
	Name   string
	About  msg.Text // what it catches; empty if it is no part of a suite
	Input  form.Input
	Text   string // the input in the judge's exact form
	Answer string // without the last newline

	Sample   int  // its number among the statement's samples, or 0
	Required bool // it is never left out, however slow the program is
	Heavy    bool // it decides time or memory
	Fresh    bool // it was made for one check, after the suite

	late  bool         // it is slow to make or to judge, and comes after all that are not
	rules puzzle.Model // nil if the answer is a reference's
}

// NewCase works out an input's text and answer. The error is puzzle.ErrRefused if
// it has no answer, or if the input is nil or illegal.
func NewCase(ctx context.Context, p *puzzle.Puzzle, name string, in form.Input) (*Case, error) {
	if !p.Form.Legal(in) {
		return nil, puzzle.ErrRefused
	}
	answer, err := p.Answer(ctx, in)
	if err != nil {
		return nil, err
	}
	return &Case{Name: name, Input: in, Text: p.Form.Format(in), Answer: answer, rules: p.Rules}, nil
}

// IsSample reports whether the case is printed in the puzzle's statement.
func (c *Case) IsSample() bool { return c.Sample > 0 }

// Accepts reports whether a judge would take an output. Some puzzles have several right ones.
func (c *Case) Accepts(output string) bool {
	return puzzle.Accepts(c.rules, c.Input, c.Answer, output)
}

// Renamed returns the same input and answer as a case of no suite.
func (c *Case) Renamed(name string) *Case {
	return &Case{Name: name, Input: c.Input, Text: c.Text, Answer: c.Answer, rules: c.rules}
}
