package cli

import (
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/value"
)

// A puzzle of the user's own: a .form file or samples, and reference solutions.

// A custom is the flags that describe such a puzzle, and what they have led to.
type custom struct {
	refPaths, samplePaths      []string
	generatorPaths             []string
	validatorPath, checkerPath string
	trust                      bool
	order                      value.Order

	references *reference.Set // nil without --ref
	draft      *infer.Draft   // nil if the form was saved
}

func (a *app) addRefFlag(c *cobra.Command, own *custom) {
	c.Flags().StringArrayVar(&own.refPaths, "ref", nil, a.say("an accepted solution, in `FILE`, to compare with, for a puzzle that is not built in; may be repeated",
		"내장되지 않은 문제에서 비교할 정답 코드 파일(`FILE`). 여러 번 쓸 수 있습니다"))
}

func (a *app) addLikeFlag(c *cobra.Command, own *custom) {
	c.Flags().StringArrayVar(&own.samplePaths, "like", nil, a.say("the problem's page, pasted or saved in `FILE`, or just a sample input; may be repeated", "문제 페이지를 붙여 넣거나 저장한 파일(`FILE`), 또는 예제 입력 파일. 여러 번 쓸 수 있습니다"))
}

// refuseFor says what is wrong with the flags beside a puzzle, which is nil if none is named.
func (c *custom) refuseFor(p *puzzle.Puzzle) msg.Text {
	switch {
	case p != nil && p.Jury != nil:
		return msg.Text{}
	case p != nil && p.CanSimulate() && c.hasParts():
		return msg.New("%s is built in, so it takes no --gen, --validator or --checker", "%s 문제는 규칙이 내장되어 있어서 --gen, --validator, --checker가 필요 없습니다", p.Name)
	case p != nil && p.CanSimulate() && len(c.refPaths)+len(c.samplePaths) > 0:
		return msg.New("%s is built in, so it takes no --ref or --like", "%s 문제는 규칙이 내장되어 있어서 --ref와 --like가 필요 없습니다", p.Name)
	case p != nil && p.CanSimulate() && c.order != value.InOrder:
		return msg.New("%s is built in, so it takes no --any-order", "%s 문제는 규칙이 내장되어 있어서 --any-order가 필요 없습니다", p.Name)
	case (p == nil || !p.CanSimulate()) && len(c.refPaths) == 0:
		return msg.New("gridwave does not know the right answers: name an accepted solution with --ref", "이 문제의 정답을 알 수 없습니다. --ref로 정답 코드 파일을 지정하세요")
	case p == nil && len(c.samplePaths)+len(c.generatorPaths) == 0:
		return msg.New("--ref needs the problem's page or a sample with --like, a generator with --gen, or a .form file", "--ref만으로는 입력을 만들 수 없습니다. 문제 페이지나 예제(--like), 생성기(--gen), .form 파일 중 하나를 함께 지정하세요")
	}
	return msg.Text{}
}

// open builds the references, and returns the puzzle that they answer: with the form of
// a saved one, or with a draft if that is nil. A built-in puzzle stays as it is. Without references it only makes the draft.
func (c *custom) open(ctx context.Context, saved *puzzle.Puzzle, options program.Options) (*puzzle.Puzzle, error) {
	if saved != nil && saved.CanSimulate() {
		return saved, nil
	}
	p, err := c.readPages(saved)
	if err != nil {
		return nil, err
	}
	if len(c.refPaths) == 0 {
		c.draft, err = infer.From(ctx, p, nil)
		return nil, err
	}
	if c.references, err = reference.Build(ctx, c.refPaths, firstInputs(saved, p.Samples), p, options); err != nil {
		return nil, err
	}
	var made *puzzle.Puzzle
	if saved == nil {
		made, c.draft, err = c.references.Puzzle(ctx, "custom", p, nil)
	} else {
		made, _, err = c.references.Puzzle(ctx, saved.Name, p, saved.Form)
	}
	if err == nil && saved == nil {
		made.Title = c.title()
	}
	return made, err
}

// title is that of a puzzle which has no name.
func (c *custom) title() msg.Text {
	if len(c.refPaths) == 0 {
		return msg.New("Your own puzzle", "직접 지정한 문제")
	}
	return msg.New("Compared with %s", "정답 코드(%s)와 비교", filepath.Base(c.refPaths[0]))
}

// suiteOf returns the suite of a puzzle that open has returned, unless its answers say nothing.
func (c *custom) suiteOf(ctx context.Context, p *puzzle.Puzzle) (*suite.Suite, error) {
	s := suite.New(p)
	if c.references == nil {
		return s, nil
	}
	return s, c.references.RefuseIfConstant(ctx, s)
}

// closeReferences also tells what was unusual about them, some of which only their launches can show.
func (a *app) closeReferences(c *custom) {
	if c.references == nil {
		return
	}
	for _, note := range c.references.Notes() {
		a.note(note)
	}
	_ = c.references.Close() // what is left is in the system's temporary folder
}
