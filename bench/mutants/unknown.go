package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/infer"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/reference"
	"github.com/gridwave/gridwave/internal/suite"
)

// unknownCases are those of check --ref, where only a puzzle's samples and its C++ solution are known.
type unknownCases struct {
	inferred []*suite.Case // nil if no layout is found
	saved    []*suite.Case // with the built-in form saved as a file

	draft      *suite.Suite
	largest    int // the cells of the largest inferred case
	references *reference.Set
}

// shrunkCells returns the size of the counterexample that check makes of a failed case.
func (u *unknownCases) shrunkCells(ctx context.Context, launch program.Launcher, failed *suite.Case) int {
	result := must(check.Function(ctx, check.Task{Suite: u.draft, First: []*suite.Case{failed}}, shrinking(), launch, nil))
	return cmp.Or(result.CaseToKeep(), failed).Input.Cells()
}

func casesIfUnknown(p *puzzle.Puzzle) (cases *unknownCases) {
	ctx, dir := context.Background(), must(os.MkdirTemp("", "reference-"))
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	path := filepath.Join(dir, "main.cpp")
	must(0, os.WriteFile(path, []byte(p.Solution), 0o600))
	references := must(reference.Build(ctx, []string{path}, []string{p.Samples[0].Input}, &page.Page{}, program.Options{}))

	var samples []*page.Sample
	var answered []puzzle.Sample
	for _, sample := range p.Samples {
		samples = append(samples, must(page.ReadSample(p.Name, strings.NewReader(sample.Input))))
		answered = append(answered, puzzle.Sample{Input: sample.Input})
	}
	cases = &unknownCases{references: references}
	cases.saved = usualCases(suite.New(puzzle.Custom(p.Name, form.MustParse(p.Form.Text), nil, references.Probe)))
	draft, err := infer.From(ctx, &page.Page{Samples: samples}, references.Probe)
	if err != nil {
		log.Print(err)
		return cases
	}
	cases.draft = suite.New(puzzle.Custom(p.Name, draft.Form, answered, references.Probe))
	cases.inferred = usualCases(cases.draft)
	for _, c := range cases.inferred {
		cases.largest = max(cases.largest, c.Input.Cells())
	}
	return cases
}

// usualCases are the suite, and as many fresh boards as check tries on a C program.
func usualCases(s *suite.Suite) []*suite.Case {
	cases := must(s.All(context.Background()))
	count := check.FreshWithReference
	if s.Maker != nil {
		count = min(count, s.Maker.Affords())
	}
	for n := range count {
		c, err := s.Fresh(context.Background(), 1, n)
		if !errors.Is(err, puzzle.ErrRefused) {
			cases = append(cases, must(c, err))
		}
	}
	return cases
}
