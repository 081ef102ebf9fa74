// Package puzzle is what the tools know of a puzzle: its form, its rules and its
// texts. Package catalog lists the puzzles.
package puzzle

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/internal/value"
)

// A Puzzle comes from New, and never changes once it is in use.
type Puzzle struct {
	Name    string
	Origin  Origin
	Aliases []string // its other names; New puts the origin's number and title first
	Title   msg.Text
	Source  string // whose puzzle and samples these are; the origin, if left out

	Story, Input, Output msg.Text
	Samples              []Sample

	Time     time.Duration
	MemoryMB int
	// NoExtraTime is set if the judge does not give slow languages its usual allowance. Each
	// then has Time, unless the statement lists it in LanguageTimes, by its toolchain's name.
	NoExtraTime   bool
	LanguageTimes map[string]time.Duration
	// GentleTime, if not 0, is what programs are held to in place of Time: where that is
	// tight or the search exponential, the judge's own inputs may be kinder than ours.
	GentleTime time.Duration
	// GentleMemoryMB is the same for memory.
	GentleMemoryMB int

	Form *form.Form
	// Arguments are the names of its function's, or nil if its programs read their input. New takes them from the form.
	Arguments []string
	Order     value.Order // of a function's result
	// The answers come from Rules: the plain simulation, which also records runs.
	// If there is none they come from Reference, or from a Jury.
	Rules     Model
	Reference Reference
	Jury      Jury
	// Assumed is set if the form is only inferred, so that an input may be illegal.
	Assumed bool
	// Caveats are sentences of the statement that such a form may not keep.
	Caveats []msg.Text
	// Caution goes with a Reference, and may be nil.
	Caution Caution

	// The rest is optional.

	Look     trace.Look
	ViewSide int // of the largest square board that is traced, if larger than a judge's

	Mistakes func() []Mistake
	// Shapes are the kinds of board that gen offers, in place of those that the
	// form yields. The first is the default.
	Shapes func() []Shape
	// Recipes make the part of the suite that no mistake has asked for, together
	// with those that the form yields, unless OwnRecipesOnly.
	Recipes        func() []Recipe
	OwnRecipesOnly bool
	// LargestInputs is how many inputs of the largest size the form yields, if not the usual
	// twelve. Lower it where a learner's program is slow on each.
	LargestInputs int
	// Quantities are swept by the suite, as the answer always is.
	Quantities []Quantity
	AnswerNear Near
	// Passes is how often the rules typically go over a board, if more than once.
	// The sweep plays that many times fewer boards, and so stays quick.
	Passes int

	Library *Library
	// Solution is the C++ solution of an exported package, which the catalog fills in.
	// Validator is its output validator, in C++ too, if the rules are a Checker.
	Solution, Validator string
	// Mixups are what to tell someone who brings an input of another puzzle, by its name.
	Mixups map[string]msg.Text

	dullAnswer func() string
}

// A Sample is an input from the statement, with its answer.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// A Reference returns the output for an input in its exact form. It is a program,
// so it may fail, or be cancelled, or return ErrRefused.
type Reference func(ctx context.Context, input string) (output string, err error)

// A Caution knows inputs that say little against a program, although the reference has an answer.
type Caution interface {
	// IsHard is as in a Ruling, for an input that has been answered.
	IsHard(input string) bool
	// StepsOutside reports whether the answer may be chance, since the reference does something undefined.
	StepsOutside(ctx context.Context, input string) bool
}

// ErrRefused means that an input has no answer, and so says nothing of a program.
var ErrRefused error = msg.New("no input was found that fits the input format and that the reference solution can answer", "입력 형식에 맞으면서 정답 코드가 답을 내는 입력을 찾지 못했습니다")

// New fills in what a puzzle leaves out, from its origin and its form.
func New(p Puzzle) *Puzzle {
	p.completeFromOrigin()
	p.completeLook()
	if p.Form.IsCall() {
		p.TakeArguments(p.Form.Arguments)
	}
	p.dullAnswer = sync.OnceValue(p.findDullAnswer)
	if p.Mistakes == nil {
		p.Mistakes = func() []Mistake { return nil }
	}
	if p.Shapes == nil {
		p.Shapes = p.plainShapes
	}
	switch own := p.Recipes; {
	case own == nil:
		p.Recipes = p.plainRecipes
	case !p.OwnRecipesOnly:
		p.Recipes = func() []Recipe { return append(own(), p.plainRecipes()...) }
	}
	return &p
}

// MustRead reads an input from the puzzle's own source, all of which the tests read.
func (p *Puzzle) MustRead(text string) form.Input {
	in, err := p.Form.Read(strings.NewReader(text), grid.MaxCells)
	if err != nil {
		panic(err)
	}
	return in
}

// CanSimulate reports whether the puzzle has rules, which run in process and record their
// runs. Without them each answer costs a launch of the reference, and there is no run to show.
func (p *Puzzle) CanSimulate() bool { return p.Rules != nil }

// Answer returns the right output, without its last newline.
func (p *Puzzle) Answer(ctx context.Context, in form.Input) (string, error) {
	ruling, err := p.Rule(ctx, in)
	return ruling.Answer, err
}

// Rule is Answer with all else that is known of the input.
func (p *Puzzle) Rule(ctx context.Context, in form.Input) (Ruling, error) {
	switch {
	case p.CanSimulate():
		return Ruling{Answer: p.Rules.Answer(in)}, nil
	case p.Jury != nil:
		return p.Jury.Rule(ctx, p.Form.Format(in))
	}
	text := p.Form.Format(in)
	output, err := p.Reference(ctx, text)
	isHard := p.Caution != nil && p.Caution.IsHard(text)
	return Ruling{Answer: Tidy(output), Hard: isHard}, err
}

// ViewCells returns the most cells of a board that a view shows.
func (p *Puzzle) ViewCells() int { return max(p.ViewSide*p.ViewSide, p.Form.BoardCells()) }

// HeldTime returns the limit for a compiled program on our inputs.
func (p *Puzzle) HeldTime() time.Duration { return max(p.Time, p.GentleTime) }

// HeldMemoryMB is the same for memory.
func (p *Puzzle) HeldMemoryMB() int { return max(p.MemoryMB, p.GentleMemoryMB) }
