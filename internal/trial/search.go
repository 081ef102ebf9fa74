package trial

import (
	"context"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/form"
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

// A Search is how the program did on some cases, up to the first that it failed. An input
// that comes twice counts once.
type Search struct {
	// Failure is nil if there is none. It is confirmed, unless it is CutOff; see stall.go.
	Failure *Trial
	Runs    int // with the failure; the same for any number of jobs
	Passed  int
	Fresh   int // how many of the runs were fresh cases

	Time   time.Duration
	Memory int64 // both the most that a new process took

	LeftOut     int        // cases other than fresh ones that have an answer, and were not judged
	LeftOutFrom form.Input // the smallest of them
	TooHard     bool       // some were, because they are hard and the program goes over a limit on one
	OutOfTime   bool       // they were left out because the check is brief, and the program slow

	counted map[inputKey]bool
}

// keptTrials bounds the memory of a long search. A whole suite always fits.
const keptTrials = 5000

// Search tries cases in order, several at a time, until one fails.
func (b *Bench) Search(cases Cases) Search {
	if b.Program.CompileError != nil {
		failure := b.Probe(&suite.Case{}, FullLimit) // it launches nothing
		b.Announce(failure)
		return Search{Failure: &failure}
	}
	return b.SearchOn(Search{counted: map[inputKey]bool{}}, cases)
}

// SearchOn goes on with more cases, unless the search has found its failure.
func (b *Bench) SearchOn(search Search, cases Cases) Search {
	if search.Failure != nil {
		return search
	}
	b.Begin(Searching)
	start := b.eachInputOnce()
	for next := 0; search.Failure == nil; {
		trials := b.inOrder(cases, next, start)
		next += len(trials)
		for _, t := range trials {
			b.addTo(&search, t)
		}
		if len(trials) == 0 || !trials[len(trials)-1].Failed() {
			break
		}
	}
	if search.Failure != nil {
		b.Stop(b.Program.CheckMachine(b.ctx, search.Failure.Outcome, search.Passed > 0))
	}
	return search
}

// eachInputOnce returns the starter of a search. It launches no input that has passed before.
func (b *Bench) eachInputOnce() starter {
	var passedAs sync.Map // the number of the case, by its key
	return func(ctx context.Context, n int, c *suite.Case) (Trial, error) {
		if known := b.known[c.Text]; known.Passed() { // nothing writes to that during a batch
			known.Case = c
			return known, nil
		}
		// A later case may have overtaken this one, and would not count after a failure between them.
		if earlier, ok := passedAs.Load(keyOf(c)); ok && earlier.(int) < n {
			return skipped(), nil
		}
		if b.leavesOut(c) {
			t := leftOut(c)
			t.outOfTime = true
			return t, nil
		}
		t, err := b.launchUntil(ctx, c, b.quickest(c), b.limitInSearch(c))
		if t.Passed() {
			passedAs.LoadOrStore(t.key, n)
		}
		return t, err
	}
}

func (b *Bench) addTo(search *Search, t Trial) {
	if t.Failed() && !t.cutOff {
		t = b.confirmed(t)
	}
	if t.Skipped() {
		search.leaveOut(t)
		return
	}
	if t.Case != &passedFresh && t.Passed() && !b.known[t.Text].Passed() {
		b.remember(t)
	}
	if t.Passed() && search.counted[t.key] {
		return
	}
	search.counted[t.key] = true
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

// confirmed returns what counts of a failure: its rerun, since the program may not have been
// to blame the first time. But a program that fails by chance has failed.
func (b *Bench) confirmed(failure Trial) Trial {
	if rerun, ok := b.rerunUnderPyPy(failure); ok {
		return rerun
	}
	again := b.Confirm(failure)
	switch {
	case b.record.Flaky:
		b.remember(failure)
		again = failure
	case again.Failed() && !again.same(failure):
		return b.confirmed(again) // this is another failure, which has been seen only once
	}
	if again.Failed() {
		b.Announce(again)
		b.keepHashSeedOf(again)
	}
	return again
}

func (s *Search) measure(t Trial) {
	if !t.Warm {
		s.Time = max(s.Time, t.Time)
		s.Memory = max(s.Memory, t.Memory)
	}
}

// leaveOut counts a skipped trial, unless its input is fresh or has no answer.
func (s *Search) leaveOut(t Trial) {
	if t.Input == nil || t.Fresh {
		return
	}
	s.LeftOut++
	s.OutOfTime = s.OutOfTime || t.outOfTime
	s.TooHard = s.TooHard || t.Hard && !t.outOfTime
	if s.LeftOutFrom == nil || t.Input.Size() < s.LeftOutFrom.Size() {
		s.LeftOutFrom = t.Input
	}
}
