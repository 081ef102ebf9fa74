// Package check judges a program: it searches for a failure, fixes in a copy whatever a judge
// would refuse, shrinks the failure and explains it. Each step hands a value to the next.
package check

import (
	"context"
	"errors"
	"sync"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Task is a subject, and what it is held to.
type Task struct {
	program.Subject
	Match      Match
	Suite      *suite.Suite
	First      []*suite.Case // to try before the suite
	References References    // that give the suite's answers; nil if the puzzle's rules do
}

// Options steer a check.
type Options struct {
	Build  program.Options
	Effort trial.Effort

	Records  bool                    // the program's own run on a counterexample is wanted
	Others   func() []*puzzle.Puzzle // that a program may be meant for instead; may be nil
	Progress func(trial.Progress)    // may be nil
}

// pipeline is the order of a check.
func (j *job) pipeline(bench *trial.Bench) *Result {
	asWritten := j.search(bench, nil)

	logic := asWritten
	for fix := j.remedyFor(logic); fix != nil; fix = j.remedyFor(logic) {
		logic = j.search(fix.Bench, append(logic.fixes, *fix))
		if logic.refusals() == nil {
			asWritten = logic // a judge takes it so, as it takes Python under PyPy
		}
	}
	if remedy.Backfired(logic.fixes, logic.Failure) {
		logic = asWritten
	}
	j.stopMakingCases()
	if logic.Failure == nil {
		return j.result(asWritten, logic, explanation{})
	}

	logic = assumingLeast(pastSlowness(logic))
	failure := logic.smallest()
	found := j.explain(logic.bench, failure)
	found.inDoubt = mayBreakGuarantee(logic.bench, found)
	result := j.result(asWritten, logic, found)
	j.record(result, asWritten.bench.Program.Source, logic.bench)
	return result
}

// explain keeps nothing of a step that was interrupted, since that has seen only a part of its trials.
func (j *job) explain(bench *trial.Bench, failure *trial.Counterexample) explanation {
	cause := explain.First(bench, failure, j.Others)
	if bench.Stopped() {
		return withoutClues(bench, failure, nil)
	}
	failure = shrinkByModel(bench, failure, cause)
	clues := explain.CluesTo(bench, failure, cause)
	if bench.Stopped() {
		return withoutClues(bench, failure, cause)
	}
	return explanation{failure: failure, cause: cause, clues: clues}
}

// record adds the program's own run to a result, which may be nil.
func (j *job) record(result *Result, asWritten source.File, bench *trial.Bench) {
	if !j.Records || result == nil || bench.Stopped() {
		return
	}
	logic := result.OfLogic()
	if logic.Counterexample == nil || !logic.Cause.MayBeLogic() {
		return
	}
	var references []*trial.Bench
	if j.References != nil {
		references = j.References.Benches()
	}
	run, note := explain.Record(bench, logic.Counterexample, references)
	logic.note(note)
	if run != nil {
		run.Lines = asWritten.Lines()
		logic.OwnRun = run
	}
}

// A job is one task being checked.
type job struct {
	Task
	Options
	mayRun          bool // the source may be launched, and not only compiled
	stopMakingCases func()
}

// Check builds a task's subject and checks it. It leaves nothing behind. The error is a
// *MismatchError if the subject's path seems to have misled.
//
// If ctx ends, the result is the best so far, and is marked as interrupted. There is none, and
// the error is that of ctx, until a failure has been confirmed or the fixed suite has passed.
func Check(ctx context.Context, task Task, options Options) (*Result, error) {
	return check(ctx, task, options, func() (*program.Program, error) {
		if options.Progress != nil && task.Path != "" {
			options.Progress(trial.Progress{Phase: trial.Compiling})
		}
		return program.Build(ctx, task.Subject, task.Suite.Puzzle, options.Build)
	})
}

// Function checks a function in this process in place of the task's subject. The launcher
// warm may be nil.
func Function(ctx context.Context, task Task, options Options, cold, warm program.Launcher) (*Result, error) {
	return check(ctx, task, options, func() (*program.Program, error) {
		return &program.Program{Launch: cold, LaunchWarm: warm}, nil
	})
}

func check(ctx context.Context, task Task, options Options, build func() (*program.Program, error)) (result *Result, err error) {
	// Making a case may launch a reference, which the caller closes once this has returned.
	var making sync.WaitGroup
	defer making.Wait()
	ahead, stopAhead := context.WithCancel(ctx)
	defer stopAhead()
	if options.Effort.Jobs > 1 { // compiling leaves a core idle
		making.Go(func() { task.Suite.MakeAhead(ahead) })
	}
	j := &job{Task: task, Options: options, stopMakingCases: stopAhead}
	err = panics.Catch(func() error {
		p, err := build()
		if err != nil {
			return err
		}
		result, err = j.run(ctx, p)
		return err
	})
	switch {
	case err == nil:
		return result, nil
	case ctx.Err() != nil:
		return nil, ctx.Err() // any other error has only followed from it
	}
	return nil, err
}

// run also closes the program.
func (j *job) run(ctx context.Context, p *program.Program) (result *Result, err error) {
	defer func() {
		if failure := p.Close(); failure != nil && result != nil { // that must not cost the verdict
			result.note(msg.New("Cleaning up failed: %s", "임시 파일을 정리하지 못했습니다: %s", msg.Of(failure)))
		}
	}()
	// A file that nothing but its path takes for a solution may be a script that does harm.
	// A solution that is too broken to show what it is still gets its compile error.
	j.mayRun = j.Match == Named || p.Source.MayBeSolution()
	if !j.mayRun && p.CompileError == nil {
		return nil, errNotRun(j.Suite.Puzzle)
	}
	result, err = trial.OnBench(ctx, p, j.Suite, j.Effort, j.Progress, j.pipeline)
	if ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) && result != nil {
		result.Interrupted = true
		err = nil
	}
	if err != nil || j.References == nil {
		return result, err
	}
	return result, askReferences(ctx, j.References, result)
}
