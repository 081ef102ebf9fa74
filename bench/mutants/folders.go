package main

import (
	"cmp"
	"context"
	"errors"
	"log"
	"runtime"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
)

// folderCases are those of check --problems, where nothing is known of a puzzle but its folder.
type folderCases struct {
	suite     *suite.Suite
	usual     []*suite.Case // the suite, and the fresh cases that a C program gets
	generated []*suite.Case // as many, all of them from the generators
}

// casesOfFolder returns nil if the collection lacks the puzzle, or cannot judge it.
func casesOfFolder(collection *problem.Collection, p *puzzle.Puzzle) *folderCases {
	ctx := context.Background()
	inFolder := collection.Find(p.Origin.Number)
	if inFolder == nil || p.Origin.Judge != puzzle.Baekjoon {
		return nil
	}
	inFolder.Jobs = runtime.GOMAXPROCS(0)
	cases := &folderCases{suite: inFolder.Suite()}
	if err := inFolder.Open(ctx); err != nil {
		log.Print(err)
		return nil
	}
	cases.usual = usualCases(cases.suite)
	for seed := range cases.usual {
		if text, err := inFolder.Generate(ctx, puzzle.Request{Seed: uint64(seed)}); err == nil {
			cases.generated = withCase(cases.generated, inFolder.Puzzle(), form.Verbatim(text))
		}
	}
	return cases
}

func withCase(cases []*suite.Case, p *puzzle.Puzzle, in form.Input) []*suite.Case {
	c, err := suite.NewCase(context.Background(), p, "", in)
	if errors.Is(err, puzzle.ErrRefused) {
		return cases
	}
	return append(cases, must(c, err))
}

// judgeByFolder is for a mutant that counts.
func (a *arena) judgeByFolder(ctx context.Context, f *fate, m mutant, launch program.Launcher, firstFailure func([]*suite.Case) *suite.Case) {
	cases := slices.Clone(a.folder.usual)
	for _, aimed := range must(a.folder.suite.Aim(ctx, source.File{Name: "main.c", Text: m.source}.Numbers())) {
		cases = withCase(cases, a.folder.suite.Puzzle, aimed.Input)
	}
	f.byGenerator = firstFailure(a.folder.generated) != nil
	failed := firstFailure(cases)
	f.byFolder = failed != nil
	if !f.byFolder || !f.caught {
		return
	}
	shrunkCells := func(s *suite.Suite, first *suite.Case) int {
		result := must(check.Function(ctx, check.Task{Suite: s, First: []*suite.Case{first}}, shrinking(), launch, nil))
		text := cmp.Or(result.CaseToKeep(), first).Text
		in, err := a.suite.Puzzle.Form.Read(strings.NewReader(text), grid.MaxCells)
		if err != nil {
			log.Printf("the validator takes what the built-in form does not: %v\n%.200s", err, text)
			return len(text)
		}
		return in.Cells()
	}
	f.cells = shrunkCells(a.suite, f.exposedBy)
	f.folderCells = shrunkCells(a.folder.suite, failed)
}
