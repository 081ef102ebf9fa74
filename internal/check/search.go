package check

import (
	"context"
	"runtime"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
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

	suitePassed bool
	hang        *hang // nil unless the failure has only stalled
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
	a := j.searchOnce(bench)
	if a.Failure != nil && a.Failure.CutOff() {
		a.hang = findHang(bench, *a.Failure)
		if a.hang == nil {
			bench.BePatient()
			a = j.searchOnce(bench)
		}
	}
	fewest := suite.FewestInputs
	if j.Suite.Maker != nil && !j.Suite.Puzzle.Assumed {
		fewest = 1 // a validator may take only a few inputs, and the gap says so
	}
	if a.Failure == nil && a.Runs < fewest {
		bench.Stop(errTooFew(a.Search))
	}
	a.fixes = fixes
	return a
}

func (j *job) searchOnce(bench *trial.Bench) attempt {
	a := attempt{Search: bench.Search(j.fixedCases), bench: bench}
	if a.Failure != nil || bench.Stopped() {
		return a
	}
	a.suitePassed = true
	bench.AnnounceSuitePassed()
	a.Search = bench.SearchOn(a.Search, j.freshCases(bench))
	a.Search = bench.MeasureCold(a.Search)
	return a
}

func (j *job) remedyFor(a attempt) *remedy.Fix {
	if !j.mayRun { // a copy that compiles would be launched
		return nil
	}
	fix := remedy.Find(a.bench, a.Failure, a.fixes)
	if a.bench.Stopped() { // its experiments were not all made
		return nil
	}
	return fix
}

// fixedCases are the task's own, and then the suite.
func (j *job) fixedCases(ctx context.Context, n int) (*suite.Case, error) {
	if n >= len(j.First) {
		return j.Suite.Case(ctx, n-len(j.First))
	}
	asked := *j.First[n]
	asked.Required = true
	return &asked, nil
}

// freshCases are those that are aimed at the numbers in the source, and then those of the seed.
func (j *job) freshCases(bench *trial.Bench) trial.Cases {
	count := freshCount(bench)
	if j.Suite.Maker != nil && j.Effort.Fresh == trial.UsualFresh {
		count = min(count, j.Suite.Maker.Affords())
	}
	aimed := bench.AimedAtSource()
	deadline := time.Now().Add(j.Effort.Budget)
	return func(ctx context.Context, n int) (*suite.Case, error) {
		if n < len(aimed) {
			c, err := aimed[n].Case(ctx, j.Suite.Puzzle)
			if err == nil {
				c.Required = !j.Effort.Brief // they are few, and no less sure to matter than the suite's
			}
			return c, err
		}
		n -= len(aimed)
		hadEnough := n >= count || bench.Spent()
		if hadEnough && !time.Now().Before(deadline) {
			return nil, nil
		}
		return j.Suite.Fresh(ctx, j.Effort.Seed, n)
	}
}

// The usual numbers of fresh inputs. Each is about as many as such a program's launches get
// through in a second or two. A count, unlike a time, gives the same inputs on a busy machine.
const (
	freshIfNative        = 1500
	freshNativeOnWindows = 500 // a process is slower to start there
	freshInPython        = 800
	freshOtherwise       = 200
	freshIfBrief         = 100 // the program is one of a whole repository

	// FreshWithReference is for a native program, where a reference must be launched for each input too.
	FreshWithReference = 300
)

func freshCount(bench *trial.Bench) int {
	onWindows := runtime.GOOS == "windows"
	switch language := bench.Program.Language; {
	case bench.Effort.Fresh != trial.UsualFresh:
		return bench.Effort.Fresh
	case bench.Effort.Brief:
		return freshIfBrief
	case language == toolchain.Named("Python") && !onWindows:
		return freshInPython
	case language == nil || !language.Native:
		return freshOtherwise
	case !bench.Puzzle.CanSimulate():
		return FreshWithReference
	case onWindows:
		return freshNativeOnWindows
	}
	return freshIfNative
}

// pastSlowness tests the logic of a program that has met a limit on a large input, with the
// small cases that the search had not come to. If it fails one, that is the failure to explain.
func pastSlowness(a attempt) attempt {
	slow := *a.Failure
	if !slow.MayBeSlow() {
		return a
	}
	a.bench.SampleSoon(slow.Case)
	a.bench.BePatient()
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
