package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// An arena is the boards that every mutant of a puzzle meets.
type arena struct {
	suite          *suite.Suite
	fixed, deep    []*suite.Case
	uniform, small []*suite.Case // nil if only the catch is measured
	unknown        *unknownCases // nil if they are not measured
	folder         *folderCases  // likewise
	built          sync.Map      // the hashes of the programs so far
}

func newArena(p *puzzle.Puzzle, deep int, catchOnly bool) *arena {
	s := suite.New(p)
	a := &arena{suite: s, fixed: must(s.All(context.Background())), deep: deepCases(s, deep)}
	if !catchOnly {
		a.uniform = uniformCases(s, len(a.fixed))
		a.small = smallCases(s, deep/4)
	}
	return a
}

// A fate is what became of a mutant.
type fate struct {
	exposedBy *suite.Case // nil if it does not count
	uniform   bool        // a uniform board caught it
	caught    bool        // the suite did
	cells     int         // of the shrunk counterexample, if there is one
	loose     bool        // that is not small, and a small board would have done

	byInferred, bySaved   bool // it is caught with such a form, and a reference
	byFolder, byGenerator bool // it is caught with a problem's folder, and with its generators alone
	folderCells           int  // of that counterexample, if the suite has one too
	needsSize             bool // no board of the suite that is as small as the inferred ones catches it
}

func (a *arena) judge(ctx context.Context, m mutant) (f fate, err error) {
	dir, err := os.MkdirTemp("", "mutant-")
	if err != nil {
		return f, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path, isNew, err := a.compile(dir, m)
	if !isNew {
		return f, err
	}
	info := a.suite.Puzzle
	built, err := program.Build(ctx, program.Subject{Command: []string{path}}, info, program.Options{Time: info.HeldTime(), MemoryMB: info.MemoryMB})
	if err != nil {
		return f, err
	}
	defer func() { err = errors.Join(err, built.Close()) }()

	firstFailure := func(cases []*suite.Case, shortLimit time.Duration) *suite.Case {
		for _, c := range cases {
			o, failure := built.Launch(ctx, program.Launch{Stdin: c.Text, Limit: shortLimit})
			if err = errors.Join(err, failure); o.Verdict != program.Accepted || !c.Accepts(o.Output) {
				return c
			}
		}
		return nil
	}
	if firstFailure(a.fixed[:len(info.Samples)], 100*time.Millisecond) != nil {
		return f, err
	}
	if a.uniform == nil {
		f.exposedBy = firstFailure(a.fixed, 0)
		f.caught = f.exposedBy != nil
		if !f.caught {
			f.exposedBy = firstFailure(a.deep, 0)
		}
		a.judgeWithoutRules(ctx, &f, m, built.Launch, func(cases []*suite.Case) *suite.Case { return firstFailure(cases, 0) })
		return f, err
	}
	result, err := check.Function(ctx, check.Task{Suite: a.suite}, shrinking(), built.Launch, nil)
	if err != nil {
		return f, err
	}
	f.exposedBy = firstFailure(a.uniform, 0)
	f.uniform = f.exposedBy != nil
	f.caught = result.CaseToKeep() != nil
	if f.caught {
		f.exposedBy, f.cells = result.CaseToKeep(), result.CaseToKeep().Input.Cells()
		f.loose = f.cells > paperCells && firstFailure(a.small, 0) != nil
	} else if !f.uniform {
		f.exposedBy = firstFailure(a.deep, 0)
	}
	return f, err
}

// judgeWithoutRules measures what else is asked for, if the mutant counts.
func (a *arena) judgeWithoutRules(ctx context.Context, f *fate, m mutant, launch program.Launcher, firstFailure func([]*suite.Case) *suite.Case) {
	if f.exposedBy != nil && a.unknown != nil {
		a.judgeAsUnknown(ctx, f, launch, firstFailure)
	}
	if f.exposedBy != nil && a.folder != nil {
		a.judgeByFolder(ctx, f, m, launch, firstFailure)
	}
}

// shrinking is a check without fresh inputs.
func shrinking() check.Options { return check.Options{Effort: trial.Effort{Shrink: trial.UsualShrink}} }

func (a *arena) judgeAsUnknown(ctx context.Context, f *fate, launch program.Launcher, firstFailure func([]*suite.Case) *suite.Case) {
	f.bySaved = firstFailure(a.unknown.saved) != nil
	if failed := firstFailure(a.unknown.inferred); failed != nil {
		f.byInferred = true
		f.cells = a.unknown.shrunkCells(ctx, launch, failed)
		return
	}
	isLarge := func(c *suite.Case) bool { return c.Input.Cells() > a.unknown.largest }
	f.needsSize = firstFailure(slices.DeleteFunc(slices.Clone(a.fixed), isLarge)) == nil
}

// compile reports whether a mutant gives a program that no earlier one gave.
func (a *arena) compile(dir string, m mutant) (path string, isNew bool, err error) {
	if err := os.WriteFile(filepath.Join(dir, "main.c"), []byte(m.source), 0o600); err != nil {
		return "", false, err
	}
	compiler := exec.Command("cc", "-O2", "-std=gnu11", "-w", "main.c", "-o", "main")
	compiler.Dir, path = dir, filepath.Join(dir, "main")
	if err := compiler.Run(); errors.Is(err, exec.ErrNotFound) {
		return "", false, err
	} else if !compiler.ProcessState.Success() {
		return "", false, nil
	}
	binary, err := os.ReadFile(path)
	_, seen := a.built.LoadOrStore(sha256.Sum256(binary), true)
	return path, err == nil && !seen, err
}
