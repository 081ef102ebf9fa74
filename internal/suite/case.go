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
	StandIn  bool // its problem has no samples, and it serves as that one
	Hard     bool // as in a puzzle.Ruling
	Edited   bool // likewise
	Required bool // it is never left out, however slow the program is
	Heavy    bool // it decides time or memory
	Fresh    bool // it was made for one check, after the suite

	late   bool           // it is slow to make or to judge, and comes after all that are not
	puzzle *puzzle.Puzzle // nil if outputs are only compared as text
}

// NewCase works out an input's text and answer. The error is puzzle.ErrRefused if
// it has no answer, or if the input is nil or illegal.
func NewCase(ctx context.Context, p *puzzle.Puzzle, name string, in form.Input) (*Case, error) {
	if !p.Form.Legal(in) {
		return nil, puzzle.ErrRefused
	}
	ruling, err := p.Rule(ctx, in)
	if err != nil {
		return nil, err
	}
	return &Case{Name: name, Input: in, Text: p.Form.Format(in), Answer: ruling.Answer, Hard: ruling.Hard, Edited: ruling.Edited, puzzle: p}, nil
}

// IsSample reports whether the case is printed in the puzzle's statement, or stands in for one that is.
func (c *Case) IsSample() bool { return c.Sample > 0 }

// Accepts reports whether a judge would take an output. Some puzzles have several right ones.
func (c *Case) Accepts(output string) bool {
	isRight, _, err := c.Judge(context.Background(), output)
	return isRight && err == nil
}

// Judge is Accepts with a checker's objection. Only a jury's checker can fail, or be cancelled.
func (c *Case) Judge(ctx context.Context, output string) (isRight bool, objection string, err error) {
	p := c.puzzle
	switch {
	case p == nil:
		return puzzle.Tidy(output) == c.Answer, "", nil
	case puzzle.Accepts(p.Rules, c.Input, c.Answer, output), p.Same(c.Answer, puzzle.Tidy(output)):
		return true, "", nil
	case p.Jury == nil:
		return false, "", nil
	}
	return p.Jury.Judge(ctx, c.Text, c.Answer, output)
}

// Renamed returns the same input and answer as a case of no suite.
func (c *Case) Renamed(name string) *Case {
	return &Case{Name: name, Input: c.Input, Text: c.Text, Answer: c.Answer, Hard: c.Hard, Edited: c.Edited, puzzle: c.puzzle}
}
