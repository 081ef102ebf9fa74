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

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/suite"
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
func readFormFile(path string) (*puzzle.Puzzle, error) {
	var f *form.Form
	err := readFile(path, func(r io.Reader) (err error) {
		f, err = form.ReadSaved(r)
		return err
	})
	if err != nil {
		return nil, err
	}
	return puzzle.Custom(withoutExtension(filepath.Base(path)), f, nil, nil), nil
}

// A custom is the flags that describe such a puzzle, and what they have led to.
type custom struct {
	refPaths, samplePaths      []string
	generatorPaths             []string
	validatorPath, checkerPath string
	trust                      bool

	references *reference.Set // nil without --ref
	draft      *infer.Draft   // nil if the form was saved
}

func (a *app) addRefFlag(c *cobra.Command, own *custom) {
	c.Flags().StringArrayVar(&own.refPaths, "ref", nil, a.say("an accepted solution, in `FILE`, for a puzzle that gridwave lacks; may be repeated",
		"gridwave에 없는 문제의 기준으로 삼을 정답 풀이 파일(`FILE`). 여러 번 쓸 수 있습니다"))
}

func (a *app) addLikeFlag(c *cobra.Command, own *custom) {
	c.Flags().StringArrayVar(&own.samplePaths, "like", nil, a.say("a sample input of that puzzle, in `FILE`; may be repeated", "그 문제의 예제 입력 파일(`FILE`). 여러 번 쓸 수 있습니다"))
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
		return msg.New("%s has its own rules, so it takes no --gen, --validator or --checker", "%s 문제는 규칙이 내장되어 있어서 --gen, --validator, --checker가 필요 없습니다", p.Name)
	case p != nil && p.CanSimulate() && len(c.refPaths)+len(c.samplePaths) > 0:
		return msg.New("%s has its own rules, so it takes no --ref or --like", "%s 문제는 규칙이 내장되어 있어서 --ref와 --like가 필요 없습니다", p.Name)
	case (p == nil || !p.CanSimulate()) && len(c.refPaths) == 0:
		return msg.New("the answers must come from somewhere: name an accepted solution with --ref", "정답을 알려 줄 풀이가 필요합니다. --ref로 정답 풀이 파일을 지정하세요")
	case p == nil && len(c.samplePaths)+len(c.generatorPaths) == 0:
		return msg.New("--ref needs a sample input with --like, a generator with --gen, or a .form file", "--ref에는 --like로 지정한 예제 입력이나 --gen으로 지정한 생성기, 또는 .form 파일이 필요합니다")
	}
	return msg.Text{}
}

// open builds the references, and returns the puzzle that they answer: with the form of
// a saved one, or with a draft if that is nil. A built-in puzzle stays as it is.
func (c *custom) open(ctx context.Context, saved *puzzle.Puzzle, options program.Options) (*puzzle.Puzzle, error) {
	if saved != nil && saved.CanSimulate() {
		return saved, nil
	}
	samples, err := c.readSamples(saved)
	if err != nil {
		return nil, err
	}
	var answered []puzzle.Sample
	var probe, answer puzzle.Reference
	if len(c.refPaths) > 0 {
		if answered, err = c.prepare(ctx, saved, samples, options); err != nil {
			return nil, err
		}
		probe, answer = c.references.Probe, c.references.Answer
	}
	if saved != nil {
		return puzzle.Custom(saved.Name, saved.Form, answered, answer), nil
	}
	c.draft, err = infer.From(ctx, samples, probe)
	if unclear, ok := errors.AsType[*infer.UnclearError](err); ok {
		return nil, msg.Join(": ", msg.Raw(unclear.Place()), unclear.Cause)
	}
	if err != nil {
		return nil, err
	}
	p := puzzle.Custom("custom", c.draft.Form, answered, answer)
	p.Assumed = true
	return p, nil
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

func (c *custom) readSamples(saved *puzzle.Puzzle) (samples []*infer.Sample, err error) {
	for _, path := range expandPatterns(c.samplePaths) {
		err := readFile(path, func(r io.Reader) error {
			sample, err := infer.ReadSample(path, r)
			if err == nil && saved != nil {
				err = saved.Form.Validate(strings.NewReader(sample.Text()))
			}
			samples = append(samples, sample)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return samples, nil
}

func (c *custom) prepare(ctx context.Context, saved *puzzle.Puzzle, samples []*infer.Sample, options program.Options) (answered []puzzle.Sample, err error) {
	c.references, err = reference.Build(ctx, c.refPaths, firstInputs(saved, samples), options)
	if err != nil {
		return nil, err
	}
	for _, sample := range samples {
		output, err := c.references.AnswerSample(ctx, sample.Name, sample.Text(), storedOutput(sample.Name))
		if err != nil {
			return nil, err
		}
		answered = append(answered, puzzle.Sample{Input: sample.Text(), Output: output})
	}
	return answered, nil
}

// firstInputs are those on which references are first tried: the samples, or else a few of a saved form.
func firstInputs(saved *puzzle.Puzzle, samples []*infer.Sample) (inputs []string) {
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

// storedOutput returns what is in NAME.out or NAME.ans beside a sample, or else is pasted below it; or nil.
func storedOutput(inputPath string) *string {
	for _, text := range storedOutputs(inputPath) {
		return &text
	}
	var pasted string
	_ = readFile(inputPath, func(r io.Reader) error { // it has just been read as a sample
		pasted = scan.PastedAnswer(r)
		return nil
	})
	if pasted == "" {
		return nil
	}
	return &pasted
}
