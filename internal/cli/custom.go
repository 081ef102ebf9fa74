package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/value"
)

// A puzzle of the user's own: a .form file or samples, and reference solutions.

func isFormFile(arg string) bool { return strings.EqualFold(filepath.Ext(arg), ".form") }

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// readFile hands an ordinary file to use. An error names the file, and the line if it has one.
func readFile(path string, use func(io.Reader) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if !disk.IsFile(path) {
		return msg.New("%s: not an ordinary file", "%s: 일반 파일이 아닙니다", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return inFile(path, use(file))
}

// readFormFile returns a puzzle that has no answers yet.
func readFormFile(path string, willDraw bool) (*puzzle.Puzzle, error) {
	var f *form.Form
	err := readFile(path, func(r io.Reader) (err error) {
		if f, err = form.ReadSaved(r); err != nil || !willDraw {
			return err
		}
		return whyNoInput(f)
	})
	if err != nil {
		return nil, err
	}
	return puzzle.Custom(withoutExtension(filepath.Base(path)), f, nil, nil), nil
}

// whyNoInput returns nil for a form that has one.
func whyNoInput(f *form.Form) error {
	err := gen.Obstacle(f)
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		fault.Err = msg.New("no input could be made that satisfies this line. The last try failed because: %s", "이 줄의 조건에 맞는 입력을 만들지 못했습니다. 마지막 시도가 실패한 이유: %s", msg.Of(fault.Err))
	}
	return err
}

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

// takeSamples returns the paths that are no samples. A shell makes of --like sample*.txt
// one value and more arguments.
func (c *custom) takeSamples(paths []string) (others []string) {
	for _, path := range paths {
		isLike := func(sample string) bool { return filepath.Ext(sample) == filepath.Ext(path) }
		if slices.ContainsFunc(c.samplePaths, isLike) && disk.IsFile(path) && !roster.IsSource(path) {
			c.samplePaths = append(c.samplePaths, path)
		} else {
			others = append(others, path)
		}
	}
	return others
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

// readPages joins all that --like names. It must have a sample, unless there is a saved form.
func (c *custom) readPages(saved *puzzle.Puzzle) (*page.Page, error) {
	joined, parameters := &page.Page{Order: c.order}, c.parameters()
	if saved != nil {
		joined.Arguments, parameters = saved.Arguments, saved.Arguments
	}
	for _, path := range expandPatterns(c.samplePaths) {
		err := readFile(path, func(r io.Reader) error {
			p, err := page.ReadFor(parameters, path, r)
			if err != nil {
				return err
			}
			if len(joined.Samples) > 0 && len(p.Samples) > 0 && len(p.Arguments) != len(joined.Arguments) {
				return msg.New("its samples are not for the same problem as the earlier ones", "앞의 예제와 같은 문제의 예제가 아닙니다")
			}
			if p.Arguments != nil {
				parameters = p.Arguments
			}
			if answer, ok := problem.StoredAnswer(path); ok && len(p.Samples) == 1 && p.Statement == nil {
				p.Samples[0].Answer = &answer
			}
			joined.Add(p)
			return validateSamples(saved, p.Samples)
		})
		if err != nil {
			return nil, err
		}
	}
	if saved == nil && len(joined.Samples) == 0 {
		return nil, msg.New("%s has no sample under a heading such as “Sample Input 1”. Paste the whole page, or name a file with a sample too",
			"%s 파일에서 “예제 입력 1” 같은 제목이 붙은 예제를 찾지 못했습니다. 페이지 전체를 붙여 넣거나, 예제가 든 파일도 함께 지정하세요", strings.Join(c.samplePaths, ", "))
	}
	return joined, nil
}

// validateSamples holds them to a saved form, if there is one.
func validateSamples(saved *puzzle.Puzzle, samples []*page.Sample) error {
	if saved == nil {
		return nil
	}
	for _, sample := range samples {
		in, err := saved.Form.Read(strings.NewReader(sample.Text()), grid.MaxCells)
		if err == nil {
			err = saved.Form.CheckLimits(in)
		}
		if fault, ok := errors.AsType[*grid.Error](err); ok {
			fault.Line += sample.Lines[0].Number - 1
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// firstInputs are those on which references are first tried: the samples, or else a few of a saved form.
func firstInputs(saved *puzzle.Puzzle, samples []*page.Sample) (inputs []string) {
	for _, sample := range samples {
		inputs = append(inputs, sample.Text())
	}
	if inputs != nil {
		return inputs
	}
	const draws, side = 3, 4
	rng := gen.NewRand(suite.FixedSeed, 0)
	for range draws {
		if in := saved.Draw(rng, side); in != nil {
			inputs = append(inputs, saved.Form.Format(in))
		}
	}
	return inputs
}
