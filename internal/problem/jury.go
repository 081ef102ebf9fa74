package problem

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A jury is a problem whose parts have been built, and tried on each other.
type jury struct {
	*Problem
	solutions  []*part
	generators []*part
	validator  *part // or nil
	checker    *part // or nil

	stored    []input // the samples first
	generated []input
	originals []string // the short ones of both, shortest first, from which our edits start
	draft     *draft   // or nil
	// trustsEdits is set if the validator alone can tell whether an edited input is legal.
	trustsEdits bool

	legal sync.Map     // has the hash of each text that is known to be legal, with false for an edit of ours
	spent atomic.Int64 // the CPU time of all the parts
	drops drops

	mu    sync.Mutex
	built []*part
	notes []msg.Text
	fixed fixedCases
}

// An input is a legal text, and where it has come from.
type input struct {
	text     string
	name     string // for its case
	origin   string // the path of its file, or of its generator
	isSample bool
}

// ownInputs returns all that the problem has brought itself. There is at least one.
func (j *jury) ownInputs() []input { return slices.Concat(j.stored, j.generated) }

func shortest(inputs []input) input {
	return slices.MinFunc(inputs, func(a, b input) int { return len(a.text) - len(b.text) })
}

// assemble builds the parts, and tries each on what the others give.
func (j *jury) assemble(ctx context.Context) error {
	if err := j.refuseMissing(); err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{j.buildTools, j.readStored, j.generateFirst, j.buildSolutions, j.findDraft} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (j *jury) refuseMissing() error {
	hasInputs := len(j.Generators)+len(j.Singles)+len(j.Stored) > 0 || j.Form != nil || j.OutputOnly
	switch {
	case len(j.Solutions) == 0:
		return j.fault(msg.New("its solution is missing. Give an accepted one with --ref FILE", "정답 코드가 없습니다. --ref 옵션으로 정답 코드 파일을 지정하세요"))
	case !hasInputs:
		return j.fault(msg.New("its generator is missing, and it has no stored input. Give one with --gen FILE or --like SAMPLE",
			"생성기도 저장된 입력도 없습니다. --gen 옵션으로 생성기를, 또는 --like 옵션으로 예제를 지정하세요"))
	case j.SpecialJudge && j.Checker == "":
		return j.fault(msg.New("several outputs are right, and its checker is missing. Give one with --checker FILE", "정답이 여러 개인데 체커가 없습니다. --checker 옵션으로 체커 파일을 지정하세요"))
	}
	return nil
}

// inParallel does some jobs, as many at a time as the user allows, and returns the first error.
func (j *jury) inParallel(ctx context.Context, count int, do func(ctx context.Context, n int) error) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(max(j.Jobs, 1))
	for n := range count {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return panics.Catch(func() error { return do(ctx, n) })
		})
	}
	return workers.Wait()
}

func (j *jury) buildTools(ctx context.Context) error {
	generators := make([]*part, len(j.Generators))
	failures := make([]error, len(j.Generators))
	var builds []func(context.Context) error
	if j.Validator != "" {
		builds = append(builds, func(ctx context.Context) (err error) {
			j.validator, err = j.buildTool(ctx, j.Validator, asValidator(j.Validator))
			return err
		})
	}
	if j.Checker != "" {
		builds = append(builds, func(ctx context.Context) (err error) {
			j.checker, err = j.buildTool(ctx, j.Checker, asChecker(j.Checker))
			return err
		})
	}
	for i, path := range j.Generators {
		builds = append(builds, func(ctx context.Context) error {
			generators[i], failures[i] = j.buildTool(ctx, path, asGenerator(path))
			return nil // another generator may work
		})
	}
	err := j.inParallel(ctx, len(builds), func(ctx context.Context, n int) error { return builds[n](ctx) })
	if err != nil {
		return err
	}
	j.generators, err = j.thoseThatWork(generators, failures)
	return err
}

// thoseThatWork does without some parts of one kind, if another is left. Each has its failure, or nil.
func (j *jury) thoseThatWork(parts []*part, failures []error) (working []*part, err error) {
	for i, p := range parts {
		if failures[i] == nil {
			working = append(working, p)
		}
	}
	if len(parts) > 0 && working == nil {
		return nil, failures[0]
	}
	for _, failure := range failures {
		j.noteSkipped(failure)
	}
	return working, nil
}

func (j *jury) buildSolutions(ctx context.Context) (err error) {
	first := shortest(j.ownInputs())
	solutions := make([]*part, len(j.Solutions))
	failures := make([]error, len(j.Solutions))
	err = j.inParallel(ctx, len(solutions), func(ctx context.Context, n int) error {
		solutions[n], failures[n] = j.buildSolution(ctx, j.Solutions[n], first.text)
		if failures[n] == nil {
			failures[n] = j.trySolution(ctx, solutions[n])
		}
		return nil
	})
	if err == nil {
		j.solutions, err = j.thoseThatWork(solutions, failures)
	}
	if err != nil || j.checker == nil {
		return err
	}
	return j.tryChecker(ctx, first.text)
}

// trySolution holds it to the samples, and to the answers that are stored.
func (j *jury) trySolution(ctx context.Context, solution *part) error {
	for _, in := range j.stored {
		answer, hasAnswer := j.writtenAnswer(in)
		if !in.isSample && !hasAnswer {
			continue
		}
		o, err := solution.run(ctx, program.Launch{Stdin: in.text})
		if err != nil {
			return err
		}
		if o.Verdict != program.Accepted {
			return j.fault(msg.New("%s fails on %s: %s", "%s가 %s 입력에서 실패합니다: %s", solution.title, in.origin, howItEnded(o)))
		}
		if !hasAnswer {
			continue
		}
		isRight, _, err := j.judge(ctx, in.text, puzzle.Tidy(answer), o.Output)
		if err != nil {
			return err
		}
		if !isRight {
			return j.fault(msg.New("%s is wrong on %s: it prints %.60q, and not %.60q", "%s가 %s 입력에서 오답을 냅니다. 출력: %.60q, 정답: %.60q",
				solution.title, in.origin, puzzle.Tidy(o.Output), puzzle.Tidy(answer)))
		}
	}
	return nil
}

func (j *jury) close() {
	for _, p := range j.built {
		_ = p.close() // what is left is in the system's temporary folder
	}
}
