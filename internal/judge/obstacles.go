package judge

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
)

// An obstacle is a reason for a judge to refuse a program whatever its logic, and
// the version that steps around it.
type obstacle struct {
	cause  *puzzle.Mistake
	around version
}

// testLogic steps around one obstacle after another, and adds to the result what
// the program then does. It adds nothing if that gets nowhere.
func (j *job) testLogic(ctx context.Context, result *Result, next *obstacle) (err error) {
	const mostObstacles = 8
	var causes []*puzzle.Mistake
	var logic *Result
	var v version
	for next != nil && len(causes) < mostObstacles {
		causes, v = append(causes, next.cause), next.around
		if logic, next, err = j.attempt(ctx, v); err != nil {
			return err
		}
	}
	if next != nil || logic.Verdict == check.CompileError || missesImport(logic, v.dropped) {
		return nil
	}
	if v.reading != nil && logic.Slow {
		logic.Report = check.Report{Verdict: check.Accepted, Runs: logic.Right, Launches: logic.Launches, Warm: logic.Warm, Time: logic.Time, Memory: logic.Memory}
		logic.note(msg.New("With its debug output it cannot finish the large boards, so those were not tested.",
			"디버그 출력이 있는 채로는 큰 격자를 끝내지 못해서, 큰 격자는 검사하지 않았습니다."))
	}
	logic.Notes = slices.DeleteFunc(logic.Notes, func(note msg.Text) bool { return slices.Contains(result.Notes, note) })
	result.Logic, result.Obstacles = logic, causes
	result.Diagnosis = check.Diagnosis{Mistake: causes[0]}
	result.Neighbour, result.Needs = nil, nil
	return nil
}

// missesImport reports whether a crash is for want of a name that was imported.
func missesImport(r *Result, dropped string) bool {
	found := regexp.MustCompile(`(\w+)'? is not defined`).FindStringSubmatch(r.Outcome.Crash)
	return found != nil && (strings.Contains(dropped, found[1]) || strings.Contains(dropped, "*"))
}

func compileObstacle(v version, output string) *obstacle {
	if next := importObstacle(v, v.source.ErrorLines(output)...); next != nil {
		return next
	}
	if v.language.Name != "C" && v.language.Name != "C++" {
		return nil
	}
	for _, remedy := range []struct {
		mend  func(output string) (source.File, string)
		cause func(what string) *puzzle.Mistake
	}{{v.source.WithoutVisualStudio, visualStudioOnly}, {v.source.WithoutClashes, nameClash}, {v.source.WithIncludes, missingInclude}} {
		if mended, what := remedy.mend(output); what != "" {
			v.source = mended
			return &obstacle{remedy.cause(what), v}
		}
	}
	return nil
}

func importObstacle(v version, lines ...int) *obstacle {
	mended, dropped := v.source.WithoutImports(lines...)
	if dropped == "" {
		return nil
	}
	v.source = mended
	v.dropped += dropped
	return &obstacle{strayImport(dropped), v}
}

// runObstacle looks at a failure that has its line, if it is a crash.
func (j *job) runObstacle(ctx context.Context, p *Program, r *Result) *obstacle {
	v := p.version
	if regexp.MustCompile(`ModuleNotFoundError|ImportError|Cannot find module`).MatchString(r.Outcome.Crash) {
		return importObstacle(v, r.Line)
	}
	if next := j.fileObstacle(ctx, p, r); next != nil {
		return next
	}
	if next := j.streamsObstacle(ctx, p, r); next != nil {
		return next
	}
	switch {
	case strings.HasPrefix(r.Outcome.Crash, exitStatus) && r.Outcome.Output != "" && !v.anyExitCode:
		v.anyExitCode = true
		return &obstacle{exitCode(v.language), v}
	case r.Found.Sample && !r.Outcome.Idle && !v.numbersCases && j.wantsCaseCount(ctx, p):
		v.numbersCases = true
		return &obstacle{numberedCases(), v}
	case r.Reading != nil:
		v.reading = r.Reading
		return &obstacle{r.Mistake, v}
	}
	return nil
}

// fileObstacle finds out by experiment whether the files that a source opens matter:
// the code may be dead, or fall back on standard input.
func (j *job) fileObstacle(ctx context.Context, p *Program, r *Result) *obstacle {
	v := p.version
	redirected, opened := v.source.Redirect()
	if v.usesFiles || opened == (source.Opened{}) {
		return nil
	}
	v.source, v.usesFiles = redirected, true
	fed, err := j.prepare(ctx, v)
	if err != nil {
		return nil
	}
	defer fed.discard()

	limits := p.limits
	limits.Time /= 4
	var differs, needsStdin, printed, crashes bool
	for _, input := range j.probes(r) {
		asItIs, _ := p.run(ctx, p.command, input, "", limits) // an error ends the check anyway
		withFile, _ := fed.run(ctx, fed.command, input, input, limits)
		fileAlone, _ := fed.run(ctx, fed.command, "", input, limits)
		differs = differs || !alike(outcome(asItIs), outcome(withFile))
		needsStdin = needsStdin || !alike(outcome(withFile), outcome(fileAlone))
		printed = printed || asItIs.Stdout != ""
		crashes = crashes || asItIs.ExitCode != 0 && withFile.ExitCode == 0
	}
	switch {
	case differs && opened.Input != "" && !needsStdin:
		return &obstacle{readsFile(opened.Input), v}
	case differs && opened.Output != "" && !printed:
		return &obstacle{writesFile(opened.Output), v}
	case crashes:
		return &obstacle{needsFile(opened), v}
	}
	return nil
}

// probes returns the counterexample, and a few inputs that any program should get through.
func (j *job) probes(r *Result) []string {
	inputs := []string{r.Case.Text}
	for _, sample := range j.suite.Puzzle.Samples {
		inputs = append(inputs, sample.Input)
	}
	return inputs[:min(len(inputs), 4)]
}

func alike(a, b check.Outcome) bool {
	if a.Verdict != check.Accepted {
		return a.Verdict == b.Verdict && a.Crash == b.Crash
	}
	return b.Verdict == check.Accepted && a.Output == b.Output
}

// discard is Close for a program whose leftovers are not worth a word.
func (p *Program) discard() { _ = p.Close() }
