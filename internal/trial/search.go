package trial

import (
	"context"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// Cases returns the n-th case of a search, or nil past the last. It is called from several
// goroutines. With puzzle.ErrRefused the search goes on to the next.
type Cases func(ctx context.Context, n int) (*suite.Case, error)

// Listed returns the cases of a list.
func Listed(cases []*suite.Case) Cases {
	return func(_ context.Context, n int) (*suite.Case, error) {
		if n >= len(cases) {
			return nil, nil
		}
		return cases[n], nil
	}
}

// A Search is how the program did on some cases, up to the first that it failed.
type Search struct {
	Failure *Trial // nil if there is none
	Runs    int    // with the failure; the same for any number of jobs
	Passed  int
	Fresh   int // how many of the runs were fresh cases

	Time   time.Duration
	Memory int64 // both the most that a new process took

	LeftOut  int        // cases that a slow program had no more time for
	SlowFrom form.Input // they were at least as large as this
}

// keptTrials bounds the memory of a long search. A whole suite always fits.
const keptTrials = 5000

// Search tries cases in order, several at a time, until a failure is confirmed.
func (b *Bench) Search(cases Cases) Search {
	if failure := b.Program.CompileError; failure != nil {
		outcome := program.Outcome{Verdict: program.CompileError, Stderr: failure.Output}
		return Search{Failure: &Trial{Case: &suite.Case{}, Outcome: outcome}}
	}
	b.Begin(Searching)
	var search Search
	for next := 0; search.Failure == nil; {
		trials := b.inOrder(cases, next, b.quickestInTime)
		next += len(trials)
		for _, t := range trials {
			b.addTo(&search, t)
		}
		if len(trials) == 0 || !trials[len(trials)-1].Failed() {
			break
		}
	}
	if search.Failure == nil {
		for _, t := range b.measureCold() {
			search.measure(t)
		}
	} else {
		b.Stop(b.Program.CheckMachine(b.ctx, search.Failure.Outcome, search.Passed > 0))
	}
	search.LeftOut, search.SlowFrom = b.pace.leftOut, b.pace.slowFrom
	return search
}

// quickestInTime returns nil for a case that a slow program has no more time for.
func (b *Bench) quickestInTime(c *suite.Case) program.Launcher {
	if b.leavesOut(c) {
		return nil
	}
	return b.quickest(c)
}

func (b *Bench) addTo(search *Search, t Trial) {
	switch {
	case t.Failed():
		t = b.standing(t)
	case t.Case != &passedFresh:
		b.remember(t)
	}
	if t.Skipped() {
		return
	}
	search.Runs++
	if t.Fresh {
		search.Fresh++
	}
	search.measure(t)
	if t.Failed() {
		search.Failure = &t
	} else {
		search.Passed++
	}
}

// standing returns what counts of a failure: its rerun, since the program may not have been
// to blame the first time. But a program that fails by chance has failed.
func (b *Bench) standing(failure Trial) Trial {
	again := b.Confirm(failure)
	switch {
	case b.record.Flaky:
		b.remember(failure)
		return failure
	case again.Failed() && !again.same(failure):
		return b.standing(again) // this is another failure, which has been seen only once
	}
	return again
}

func (s *Search) measure(t Trial) {
	if !t.Warm {
		s.Time = max(s.Time, t.Time)
		s.Memory = max(s.Memory, t.Memory)
	}
}
