package puzzle

import (
	"context"

	"github.com/gridwave/gridwave/internal/form"
)

// A Jury is a problem's own programs, in place of its form and its rules. Such a puzzle's
// inputs are verbatim, and its Form says nothing. Package problem makes juries.
type Jury interface {
	// Rule returns ErrRefused for an input that is illegal, or that has no sure answer.
	Rule(ctx context.Context, input string) (Ruling, error)
	// Judge is for an output that differs from the answer, and may be right too. If not, the
	// objection has the checker's words, if there is a checker.
	Judge(ctx context.Context, input, answer, output string) (isRight bool, objection string, err error)
	// Drafted returns an input as boards, with a puzzle that has their form and no answers.
	// It returns nil if no form has been found that the input fits.
	Drafted(input string) (*Puzzle, form.Input)
	// Sources returns its programs, for an export.
	Sources() Sources
}

// Sources are a jury's programs, which follow testlib's conventions. One that it lacks is empty.
type Sources struct{ Solution, Validator, Checker Source }

// A Source is a program that needs no other file.
type Source struct{ Extension, Text string }

// A Ruling is what is known of a legal input.
type Ruling struct {
	Answer string // without the last newline
	// Hard is set if the solution itself needs a good part of the limits. A judge may have
	// no such input, so it proves nothing that a program goes over them.
	Hard bool
	// Edited is set if the input is of our making, and not the problem's own or the user's.
	Edited bool
}

// Boards returns an input as boards that can be edited and drawn, with the puzzle that has
// their form. That is nil for a verbatim input that fits no form.
func (p *Puzzle) Boards(in form.Input) (*Puzzle, form.Input) {
	if !in.IsVerbatim() {
		return p, in
	}
	return p.Jury.Drafted(p.Form.Format(in))
}

// FromBoards is the way back from Boards, for an input of the puzzle that it has returned.
func (p *Puzzle) FromBoards(drafted *Puzzle, in form.Input) form.Input {
	if drafted == p {
		return in
	}
	return form.Verbatim(drafted.Form.Format(in))
}
