package check

import (
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// smallest returns the counterexample of an attempt that has failed.
func (a attempt) smallest() *trial.Counterexample {
	if a.hang != nil {
		return &a.hang.Counterexample
	}
	return shrinkByEdits(a.bench, *a.Failure)
}

// shrinkByEdits returns a smaller input with the same kind of failure, confirmed under the
// full limits; or else the failure itself.
func shrinkByEdits(bench *trial.Bench, first trial.Trial) *trial.Counterexample {
	failure := &trial.Counterexample{Trial: first, First: first}
	if first.Verdict == program.CompileError {
		return failure
	}
	if bench.Effort.Jobs > 1 { // shrinking leaves a core idle
		bench.Program.InspectSoon()
	}
	bench.ConfirmWarm(first)
	s := runShrinker(bench, first)
	failure.CutShort = s.cutShort
	failure.Hangs = len(s.hangs)

	// A runaway that needs a large input is slowness, and then the input is kept as it was found.
	failure.Slow = first.MayBeSlow()
	if s.best.Text != first.Text && !s.best.MayBeSlow() {
		again := bench.Confirm(s.best)
		if again.Verdict.Like(first.Verdict) {
			failure.Trial = again
			failure.Slow = false
		} else if again.Ended() && first.Verdict.Runaway() { // it only needed more time than shrinking gave it
			failure.Slow = true
		}
	}
	failure.AlsoWrong = failure.Slow && slices.ContainsFunc(bench.History(), trial.Trial.Wrong)
	bench.Announce(failure.Trial)
	return failure
}

// A shrinker launches smaller inputs for as long as the bench has work left.
type shrinker struct {
	bench    *trial.Bench
	limit    time.Duration
	first    trial.Trial
	best     trial.Trial
	cutShort bool
	hangs    map[string]bool // the inputs that ran away, where the failure is of another kind
}

func runShrinker(bench *trial.Bench, first trial.Trial) *shrinker {
	bench.Begin(trial.Shrinking)
	s := &shrinker{bench: bench, first: first, best: first, limit: bench.ShortLimit(), hangs: map[string]bool{}}
	work := bench.Work()
	switch {
	case !first.Verdict.Runaway():
		s.limit += 3 * first.Time
	case first.MayBeSlow():
		work /= 3 // it has passed every small case, so it is most likely just slow
	}
	spare := work / 4 // for a second start
	bench.SetWork(work - spare)
	s.edit()
	bench.SetWork(bench.Work() + spare)
	if s.findSmallerStart() || s.cutShort {
		s.edit()
	}
	return s
}

// isOnlySlow reports whether a program that may be slow or stuck has come near the short limit on
// a smaller input, and ended. To meet that limit is then no sign of an endless loop, and
// shrinking would only find the size at which it does.
func (s *shrinker) isOnlySlow() bool {
	isInDoubt := s.first.MayBeSlow() || s.first.CutOff()
	return isInDoubt && s.bench.HasEndedAfter(s.limit/2, s.best.Input.Size())
}

func (s *shrinker) edit() {
	shrink.Run(s.bench.Puzzle.Form, s.best.Input, func(in form.Input) (fails, more bool) {
		s.cutShort = s.bench.Spent() || s.isOnlySlow()
		if s.cutShort {
			return false, false
		}
		return s.fails(in), true
	})
}

// fails keeps an input as the best so far if the program fails on it in the same way.
func (s *shrinker) fails(in form.Input) bool {
	t := s.bench.Try(in, s.limit)
	if t.Verdict.Like(s.best.Verdict) {
		s.best = t
		if !t.CutOff() {
			s.bench.Announce(t)
		}
		return true
	}
	if t.Verdict.Runaway() {
		s.hangs[t.Text] = true
	}
	return false
}

// findSmallerStart reports whether a small case of the suite fails too. It may be a far
// better start than the one that edits have reached.
func (s *shrinker) findSmallerStart() bool {
	const mostCases = 60
	size := s.best.Input.Size()
	if size <= form.TinySize || s.isOnlySlow() || s.bench.Stopped() {
		return false
	}
	cases := s.bench.SmallCases(min(size, 2*form.TinySize) - 1)
	slices.SortStableFunc(cases, func(a, b *suite.Case) int { return a.Input.Size() - b.Input.Size() })
	return slices.ContainsFunc(cases[:min(len(cases), mostCases)], func(c *suite.Case) bool { return s.fails(c.Input) })
}

// shrinkByModel looks for a smaller input than edits have reached. Once a mistake is named,
// its model can try thousands in the time of one launch. The cause may be nil.
func shrinkByModel(bench *trial.Bench, failure *trial.Counterexample, cause *explain.Cause) *trial.Counterexample {
	if cause == nil || cause.Model == nil || bench.Effort.Shrink == 0 {
		return failure
	}
	best := smallestLike(bench, failure.Trial, cause.Model)
	if best.Text == failure.Text {
		return failure
	}
	best = bench.Confirm(best)
	if !best.Wrong() || !best.Fits(cause.Model) {
		return failure
	}
	bench.Announce(best)
	return &trial.Counterexample{Trial: best, First: failure.First, Hangs: failure.Hangs}
}

// smallestLike returns start, unless the program also follows the model on a smaller input.
func smallestLike(bench *trial.Bench, start trial.Trial, model puzzle.Model) trial.Trial {
	smallest := suite.SmallestWitness(bench.Puzzle, model, start.Input)
	if smallest.Size() >= start.Input.Size() {
		return start
	}
	if t := bench.Try(smallest, trial.FullLimit); t.Wrong() && t.Fits(model) {
		return t
	}
	return start
}
