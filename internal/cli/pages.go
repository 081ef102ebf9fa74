package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/suite"
)

// The pages and samples that --like names.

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

// readPages joins all that --like names. It must have a sample, unless there is a saved form.
func (c *custom) readPages(saved *puzzle.Puzzle) (*page.Page, error) {
	joined := &page.Page{Order: c.order}
	parameters := c.parameters()
	if saved != nil {
		joined.Arguments = saved.Arguments
		parameters = saved.Arguments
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
	const draws, side = 3, 4 // a few small ones show whether a reference runs
	rng := gen.NewRand(suite.FixedSeed, 0)
	for range draws {
		if in := saved.Draw(rng, side); in != nil {
			inputs = append(inputs, saved.Form.Format(in))
		}
	}
	return inputs
}
