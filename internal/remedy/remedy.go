// Package remedy steps around what keeps a program from its logic, such as a kept
// open("input.txt"), so that the logic can be tested too. The user's file is never changed.
//
// A remedy is a function that looks at a program's first failure. If it
// knows what is in the way, it returns a new bench: for an edited copy (Bench.Rebuilt), or for
// the same build with something overlooked (Bench.Adapted).
package remedy

import (
	"context"
	"slices"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A remedy returns nil if what it steps around is not this failure's cause.
type remedy func(*trial.Bench, trial.Trial) *Fix

// compileRemedies are for a source that does not compile, in the order in which they are tried.
var compileRemedies = []remedy{
	withPlainSpaces, // first, since they make any line look wrong
	withoutImports,
	withoutVisualStudio,
	withoutClashes,
	withIncludes,
}

// launchRemedies are for a program that has failed on an input.
var launchRemedies = []remedy{
	underPyPy,
	withoutImports,
	withPlainSpaces,
	withFiles,
	withStreamsInStep,
	withAnyExitCode,
	withCaseCount,
	withoutDebugOutput,
}

// referenceRemedies are those of launchRemedies that need no right answer to go by.
var referenceRemedies = []remedy{
	withoutImports,
	withFiles,
}

// A Fix is what a remedy has found.
type Fix struct {
	Bench   *trial.Bench   // on which to search again
	Refusal *explain.Cause // why a judge refuses the program as it was; nil if it only needs another language

	// Repeats is set if the same remedy may be needed again, as for a second import.
	Repeats bool
	// Broke reports whether a later failure is the fix's own doing. It may be nil.
	Broke func(trial.Trial) bool

	by *remedy // its place in a list
}

// mostFixes bounds how often one check starts its search again. A fix that repeats could otherwise go on for ever.
const mostFixes = 8

// Find returns the fix of the first remedy that has one, or nil. earlier are the fixes that have led to this bench.
func Find(bench *trial.Bench, failure *trial.Trial, earlier []Fix) *Fix {
	return findAmong(launchRemedies, bench, failure, earlier)
}

// A Remedied is a program whose answers are not known, once no remedy finds anything more to do.
type Remedied struct {
	Bench *trial.Bench
	Fixes []Fix
	First trial.Trial // on the first sample
}

// WithoutAnswers tries such a program on some inputs, with a puzzle's limits, and steps around all that it can.
// The error may be a *toolchain.CompileError.
func WithoutAnswers(ctx context.Context, p *program.Program, limits *puzzle.Puzzle, inputs []string) (Remedied, error) {
	var cases []*suite.Case
	for i, input := range inputs {
		cases = append(cases, &suite.Case{Text: input, Sample: i + 1})
	}
	r, err := trial.OnBench(ctx, p, suite.Of(limits, cases), trial.Effort{}, nil, remedyAll)
	if err == nil && r.Bench.Program.CompileError != nil {
		err = r.Bench.Program.CompileError
	}
	return r, err
}

// remedyAll applies one fix after another. No answer is known, so the remedies are given the
// trial of the first sample whether or not it is a failure.
func remedyAll(bench *trial.Bench) Remedied {
	asWritten := Remedied{Bench: bench, First: bench.Probe(bench.Samples()[0], trial.FullLimit)}
	r := asWritten
	for {
		fix := findAmong(referenceRemedies, r.Bench, &r.First, r.Fixes)
		if fix == nil {
			break
		}
		r.Bench = fix.Bench
		r.Fixes = append(r.Fixes, *fix)
		r.First = fix.Bench.Probe(bench.Samples()[0], trial.FullLimit)
	}
	if Backfired(r.Fixes, &r.First) {
		return asWritten
	}
	return r
}

// findAmong tries these remedies, or compileRemedies if the program has not compiled.
func findAmong(remedies []remedy, bench *trial.Bench, failure *trial.Trial, earlier []Fix) *Fix {
	if failure == nil || len(earlier) == mostFixes {
		return nil
	}
	bench.Begin(trial.Explaining)
	if failure.Verdict == program.CompileError {
		remedies = compileRemedies
	}
	for i := range remedies {
		remedy := &remedies[i]
		if slices.ContainsFunc(earlier, func(f Fix) bool { return f.by == remedy && !f.Repeats }) {
			continue
		}
		if fix := (*remedy)(bench, *failure); fix != nil && fix.Bench != nil {
			fix.by = remedy
			return fix
		}
	}
	return nil
}

// Backfired reports whether the failure after some fixes says nothing of the program's logic:
// the copy does not compile, or a fix has broken it. The failure may be nil.
func Backfired(fixes []Fix, failure *trial.Trial) bool {
	if failure == nil {
		return false
	}
	broke := func(f Fix) bool { return f.Broke != nil && f.Broke(*failure) }
	return failure.Verdict == program.CompileError || slices.ContainsFunc(fixes, broke)
}

func refusal(mistake *puzzle.Mistake, kind explain.Kind) *explain.Cause {
	return explain.NewCause(mistake, explain.Tested, kind)
}

// alike reports whether two experiments ended in the same way, and if well, with the same output.
func alike(a, b trial.Trial) bool {
	if a.Ended() {
		return b.Ended() && a.Output == b.Output
	}
	return a.Verdict == b.Verdict && a.Crash.Text == b.Crash.Text
}
