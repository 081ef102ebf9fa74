package cli

import (
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A problem's programs, given singly: --gen, --validator and --checker, beside --ref.

func (a *app) addPartFlags(c *cobra.Command, own *custom) {
	c.Flags().StringArrayVar(&own.generatorPaths, "gen", nil, a.say("a generator, in `FILE`, that prints an input for the seed in its first argument; may be repeated",
		"첫 인자로 받은 시드에 따라 입력을 출력하는 생성기 파일(`FILE`). 여러 번 쓸 수 있습니다"))
	c.Flags().StringVar(&own.validatorPath, "validator", "", a.say("a validator, in `FILE`, that reads an input and exits with 0 if it is legal",
		"입력을 읽고, 조건에 맞으면 0으로 종료하는 검증기 파일(`FILE`)"))
	c.Flags().StringVar(&own.checkerPath, "checker", "", a.say("a checker, in `FILE`, that takes the files INPUT OUTPUT ANSWER and exits with 0 if the output is right",
		"입력, 출력, 정답 파일을 인자로 받아, 출력이 맞으면 0으로 종료하는 체커 파일(`FILE`)"))
}

func (c *custom) hasParts() bool {
	return len(c.generatorPaths) > 0 || c.validatorPath != "" || c.checkerPath != ""
}

// isGiven reports whether any flag describes a puzzle.
func (c *custom) isGiven() bool { return c.hasParts() || len(c.refPaths)+len(c.samplePaths) > 0 }

// withParts returns the problem that the flags make of a puzzle: a folder's, a saved form's, or nil.
// Any other puzzle stays as it is.
func (c *custom) withParts(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	inFolder := problem.Of(p)
	if !c.hasParts() && (inFolder == nil || !c.isGiven()) {
		return p, nil
	}
	given := problem.Parts{Solutions: c.refPaths, Generators: c.generatorPaths, Validator: c.validatorPath, Checker: c.checkerPath}
	given.Arguments, given.Order = c.parameters(), c.order
	for _, path := range expandPatterns(c.samplePaths) {
		given.Stored = append(given.Stored, storedIn(path, given.Arguments)...)
	}
	for _, path := range slices.Concat(given.Solutions, given.Tools()) {
		if _, err := os.Stat(path); err != nil {
			return nil, err
		}
		if toolchain.Of(path, false) == nil {
			return nil, msg.New("%s: not a source file that gridwave can build", "%s: gridwave가 빌드할 수 있는 소스 파일이 아닙니다", path)
		}
	}
	switch {
	case inFolder != nil:
		return inFolder.With(given).Puzzle(), nil
	case p != nil:
		given.Form, given.Arguments = p.Form, p.Arguments
		return problem.New(p.Name, given).Puzzle(), nil
	}
	own := problem.New("custom", given).Puzzle()
	own.Title = c.title()
	return own, nil
}

// storedIn returns the samples of a page. Any other file is one input, and is left just as it is for the validator.
func storedIn(path string, parameters []string) (stored []problem.Stored) {
	_ = readFile(path, func(r io.Reader) error { // whatever is wrong with it is told when it is read as an input
		p, err := page.ReadFor(parameters, path, r)
		if err != nil || p.IsBare() && parameters == nil {
			return err
		}
		for _, sample := range p.Samples {
			stored = append(stored, problem.Stored{Path: path, IsSample: true, InPage: sample})
		}
		return nil
	})
	if stored == nil {
		return []problem.Stored{{Path: path, IsSample: true}}
	}
	return stored
}
