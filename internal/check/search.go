package check

import (
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// An attempt is the search of the program as it is written, or after some fixes.
type attempt struct {
	trial.Search
	bench *trial.Bench
	fixes []remedy.Fix
}

// refusals returns why a judge would not take the program without the fixes.
func (a attempt) refusals() []*explain.Cause {
	var causes []*explain.Cause
	for _, fix := range a.fixes {
		if fix.Refusal != nil {
			causes = append(causes, fix.Refusal)
		}
	}
	return causes
}

func (j *job) search(bench *trial.Bench, fixes []remedy.Fix) attempt {
	search := bench.Search(j.casesFor(bench))
	if search.Failure == nil && search.Runs == 0 {
		bench.Stop(puzzle.ErrRefused) // a pass on nothing is none
	}
	return attempt{search, bench, fixes}
}

func (j *job) remedyFor(a attempt) *remedy.Fix {
	if !j.mayRun { // a copy that compiles would be launched
		return nil
	}
	return remedy.Find(a.bench, a.Failure, a.fixes)
}

// casesFor gives the order of a search: the task's own cases, the suite, inputs that are
// aimed at the numbers in the source, and fresh ones.
func (j *job) casesFor(bench *trial.Bench) trial.Cases {
	fresh := freshCount(bench)
	aimed := sync.OnceValue(func() []suite.Aimed { return j.Suite.Aim(bench.Program.Source.Numbers()) })
	deadline := sync.OnceValue(func() time.Time { return time.Now().Add(j.Effort.Budget) })
	return func(ctx context.Context, n int) (*suite.Case, error) {
		if n < len(j.First) {
			asked := *j.First[n]
			asked.Required = true
			return &asked, nil
		}
		n -= len(j.First)
		if fixed, err := j.Suite.Case(ctx, n); fixed != nil || err != nil {
			return fixed, err
		}
		fixed, err := j.Suite.All(ctx)
		if err != nil {
			return nil, err
		}
		n -= len(fixed)
		if n < len(aimed()) {
			return aimed()[n].Case(ctx, j.Suite.Puzzle)
		}
		n -= len(aimed())
		hadEnough := n >= fresh || bench.Spent()
		if until := deadline(); hadEnough && !time.Now().Before(until) {
			return nil, nil
		}
		return j.Suite.Fresh(ctx, j.Effort.Seed, n)
	}
}

// FreshWithReference is the usual number of fresh inputs for a native program, where a
// reference must be launched for each too.
const FreshWithReference = 300

// freshCount is about as many inputs as cold launches get through in five seconds. A count,
// unlike a time, gives the same inputs on a busy machine.
func freshCount(bench *trial.Bench) int {
	const mostIfBrief = 100
	onWindows := runtime.GOOS == "windows"
	switch language := bench.Program.Language; {
	case bench.Effort.Fresh != trial.UsualFresh:
		return bench.Effort.Fresh
	case bench.Effort.Brief:
		return mostIfBrief
	case language == toolchain.Named("Python") && !onWindows:
		return 800
	case language == nil || !language.Native:
		return 200
	case !bench.Puzzle.CanSimulate():
		return FreshWithReference
	case onWindows:
		return 500
	}
	return 4000
}

// pastSlowness tests the logic of a program that has met a limit on a large input, with the
// small cases that the search had not come to. If it fails one, that is the failure to explain.
func pastSlowness(a attempt) attempt {
	slow := *a.Failure
	if !slow.MayBeSlow() {
		return a
	}
	more := a.bench.Search(trial.Listed(a.bench.SmallCases(form.SmallSize)))
	a.Passed += more.Passed
	if more.Failure == nil {
		return a
	}
	if !more.Failure.Verdict.Runaway() {
		a.bench.Forget(slow.Case) // a mistake need not explain that too
		a.bench.Note(msg.New("It also went over a limit on a larger input: %s.", "더 큰 입력(%s)에서는 제한도 넘었습니다.", slow.Input.Extent()))
	}
	a.Failure = more.Failure
	a.Runs += more.Runs
	return a
}
