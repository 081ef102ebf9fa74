package problem

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// The inputs that a problem brings itself: the stored ones, and those of its generators.

func (j *jury) readStored(ctx context.Context) error {
	if j.OutputOnly {
		j.stored = []input{{name: "empty"}}
		j.rememberOwn("")
		return nil
	}
	for _, stored := range j.Stored {
		text, err := stored.Text()
		if j.Dir == "" && j.validator == nil { // the user has pasted it, and nothing would notice a title
			text = asPasted(text)
		}
		if err == nil {
			text, err = j.admit(ctx, text, msg.Raw(stored.Path))
		}
		if err != nil && (stored.IsSample || ctx.Err() != nil) {
			return err
		}
		j.noteSkipped(err)
		if err == nil {
			j.stored = append(j.stored, input{text: text, name: stemOf(stored.Path), origin: stored.Path, isSample: stored.IsSample})
		}
	}
	return nil
}

func stemOf(path string) string {
	stem, _, _ := strings.Cut(nameOf(filepath.Base(path)), ".")
	return stem
}

// admit takes an input of the problem's own, in the spelling that its validator wants. It is
// a fault if there is none.
func (j *jury) admit(ctx context.Context, text string, origin msg.Text) (string, error) {
	exact, err := j.spelling(ctx, text)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return "", j.fault(msg.New("%s refuses the problem's own input (%s): %s", "문제에 딸린 입력(%[2]s)이 %[1]s의 검사를 통과하지 못합니다: %[3]s", j.judgeOfInputs(), origin, refusal.Text))
	}
	if err == nil {
		j.rememberOwn(exact)
	}
	return exact, err
}

// generate returns a generator's input. The error is a *Fault if it has none for these arguments.
func (j *jury) generate(ctx context.Context, generator *part, args ...string) (input, error) {
	o, err := generator.run(ctx, program.Launch{Args: args})
	switch {
	case err != nil:
		return input{}, err
	case o.Verdict != program.Accepted:
		return input{}, j.fault(msg.New("%s fails: %s", "%s 실행에 실패했습니다: %s", generator.title, howItEnded(o)))
	case o.Output == "" && j.validator == nil:
		return input{}, j.fault(msg.New("%s prints nothing", "%s가 아무것도 출력하지 않습니다", generator.title))
	}
	origin := strings.Join(append([]string{generator.path}, args...), " ")
	text, err := j.admit(ctx, withUnixLines(o.Output), msg.Raw(origin))
	return input{text: text, name: stemOf(generator.path), origin: generator.path}, err
}

// generateNth takes the generators in turns. It reports false where one fails for this seed.
func (j *jury) generateNth(ctx context.Context, seed int) (in input, ok bool, err error) {
	if len(j.generators) == 0 {
		return in, false, nil
	}
	in, err = j.generate(ctx, j.generators[seed%len(j.generators)], strconv.Itoa(seed))
	if isFault(err) {
		return in, false, nil
	}
	return in, err == nil, err
}

// firstSeeds is how many inputs of the generators are in the suite. They are mostly small and much alike,
// so the rest of a check is better spent on edits of them.
const firstSeeds = 64

// generateFirst leaves out the generators that do not work, and runs the others on their first seeds.
func (j *jury) generateFirst(ctx context.Context) (err error) {
	failures := make([]error, len(j.generators))
	for i, generator := range j.generators {
		in, failure := j.tryGenerator(ctx, generator)
		if failure == nil {
			j.generated = append(j.generated, in)
		}
		failures[i] = failure
	}
	if j.generators, err = j.thoseThatWork(j.generators, failures); err != nil {
		return err
	}
	more, err := withinBudget(ctx, j, firstSeeds, func(ctx context.Context, n int) ([]input, error) {
		if in, ok, err := j.generateNth(ctx, n+1); ok || err != nil {
			return []input{in}, err
		}
		return nil, nil
	})
	if err != nil {
		return err
	}
	j.generated = append(j.generated, more...)
	if err := j.addWithoutGenerator(ctx); err != nil {
		return err
	}
	j.findOriginals()
	return nil
}

// tryGenerator forgives a few seeds on which it crashes, but waits for only one on which it hangs.
func (j *jury) tryGenerator(ctx context.Context, generator *part) (in input, err error) {
	const tries = 5
	budget := j.newBudget()
	for seed := 0; seed < tries && !budget.isSpent(); seed++ {
		in, err = j.generate(ctx, generator, strconv.Itoa(seed))
		if !isFault(err) {
			break
		}
	}
	return in, err
}

// addWithoutGenerator takes some inputs from the user's form, or from a single generator if there are no others.
func (j *jury) addWithoutGenerator(ctx context.Context) error {
	if j.Form != nil {
		drawn := suite.New(puzzle.Custom(j.Name, j.Form, nil, nil))
		for n := range firstSeeds {
			if in := drawn.Drawn(suite.FixedSeed, n); in != nil && j.validate(ctx, j.Form.Format(in)) == nil {
				j.generated = append(j.generated, input{text: j.Form.Format(in), name: "drawn"})
			}
		}
	}
	switch {
	case len(j.stored)+len(j.generated) > 0:
		return nil
	case len(j.Singles) == 0:
		return j.fault(msg.New("%s refuses every input that the problem has", "문제에 딸린 입력 중 %s의 검사를 통과하는 것이 없습니다", j.judgeOfInputs()))
	}
	in, err := j.generateSingle(ctx, j.Singles[0])
	j.generated = []input{in}
	return err
}

func (j *jury) generateSingle(ctx context.Context, path string) (input, error) {
	generator, err := j.buildTool(ctx, path, asGenerator(path))
	if err != nil {
		return input{}, err
	}
	return j.generate(ctx, generator)
}

// findOriginals keeps the shorter inputs, each once and the shortest first.
func (j *jury) findOriginals() {
	const (
		short  = 2000 // bytes; each edit goes through the validator, so a short input gives more of them
		fewest = 8    // longer ones stay if there would be fewer, or all edits would be alike
	)
	for _, in := range j.ownInputs() {
		if !slices.Contains(j.originals, in.text) && len(in.text) <= lightBytes && in.text != "" {
			j.originals = append(j.originals, in.text)
		}
	}
	slices.SortStableFunc(j.originals, func(a, b string) int { return len(a) - len(b) })
	for len(j.originals) > fewest && len(j.originals[len(j.originals)-1]) > short {
		j.originals = j.originals[:len(j.originals)-1]
	}
}

// writtenAnswer returns the answer that a page prints for an input, or that is kept beside its file.
func (j *jury) writtenAnswer(in input) (answer string, ok bool) {
	for _, stored := range j.Stored {
		if sample := stored.InPage; sample != nil && sample.Answer != nil && sample.Text() == in.text {
			return *sample.Answer, true
		}
	}
	return StoredAnswer(in.origin)
}
