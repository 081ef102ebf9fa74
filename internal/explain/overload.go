package explain

import (
	"iter"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// overload explains a crash or a runaway by the inputs on which it happens. A mistake must
// be bearable wherever the program passes, and the program must pass where it is harmless.
func overload(q *inquiry) *Cause {
	if q.failure.Verdict != program.RuntimeError && !q.failure.Verdict.Runaway() {
		return nil
	}
	var mistakes []*puzzle.Mistake
	for _, m := range q.Puzzle.Mistakes() {
		if overloads(&m, q.failure.Trial) && q.accountsForHistory(&m) && q.passesWhereHarmless(&m) && q.needsTheLoad(&m) {
			mistakes = append(mistakes, &m)
		}
	}
	// The launches for a later mistake may have refuted an earlier one.
	mistakes = slices.DeleteFunc(mistakes, func(m *puzzle.Mistake) bool { return !q.accountsForHistory(m) })
	if len(mistakes) == 0 {
		return nil
	}
	return &Cause{Mistakes: mistakes, Certainty: Likely}
}

// overloads reports whether a mistake's load on an input accounts for the trial of it.
func overloads(m *puzzle.Mistake, t trial.Trial) bool {
	switch {
	case m.Overload == nil:
		return false
	case t.Passed():
		return m.Overload.Load(t.Input) < puzzle.Fatal
	case t.Wrong():
		return len(m.Models) > 0 && m.Overload.Load(t.Input) >= 1
	}
	return m.Overload.Crash == (t.Verdict == program.RuntimeError) && m.Overload.Load(t.Input) >= 1
}

func (q *inquiry) accountsForHistory(m *puzzle.Mistake) bool {
	return !slices.ContainsFunc(q.History(), func(t trial.Trial) bool { return !overloads(m, t) })
}

// launchWhere yields the trials of small inputs that have a certain load.
func (q *inquiry) launchWhere(m *puzzle.Mistake, wanted func(load float64) bool) iter.Seq[trial.Trial] {
	const (
		mostDraws = 5000 // the wanted load may be rare, and a draw costs far less than a launch
		side      = 6
	)
	return func(yield func(trial.Trial) bool) {
		for range mostDraws {
			in := q.Puzzle.Draw(q.rng, side)
			if in != nil && wanted(m.Overload.Load(in)) && !yield(q.tryQuickly(in)) {
				return
			}
		}
	}
}

func (q *inquiry) passesWhereHarmless(m *puzzle.Mistake) bool {
	const harmlessLoad = 0.01 // far below 1, from which a program may fail
	passed := 0
	for t := range q.launchWhere(m, func(load float64) bool { return load <= harmlessLoad }) {
		if !t.Passed() {
			return false
		}
		passed++
		if passed == usualTests {
			return true
		}
	}
	return false
}

// needsTheLoad tests a mistake against the rival that has no name: some other fault, whose
// failures happen to have a load.
func (q *inquiry) needsTheLoad(m *puzzle.Mistake) bool {
	if m.Overload.Crash {
		return q.oftenFailsUnderLoad(m)
	}
	return q.passesAsLargeWithoutLoad(m)
}

// oftenFailsUnderLoad rules out a rare crash: most boards are not square, so it would first
// be seen on one that is not.
func (q *inquiry) oftenFailsUnderLoad(m *puzzle.Mistake) bool {
	const enoughFailures = usualTests / 5
	tried, failed := 0, 0
	for t := range q.launchWhere(m, func(load float64) bool { return load >= 1 }) {
		tried++
		if t.Wrong() || t.Verdict == program.RuntimeError {
			failed++
		}
		if failed == enoughFailures || tried == usualTests {
			break
		}
	}
	return failed == enoughFailures
}

// passesAsLargeWithoutLoad rules out a program that is slow on every large input.
func (q *inquiry) passesAsLargeWithoutLoad(m *puzzle.Mistake) bool {
	isAsLarge := func(in form.Input) bool { return 2*in.Size() >= q.failure.Input.Size() && m.Overload.Load(in) < 1 }
	if slices.ContainsFunc(q.History(), func(t trial.Trial) bool { return t.Passed() && isAsLarge(t.Input) }) {
		return true
	}
	cases := q.SmallCases(math.MaxInt)
	index := slices.IndexFunc(cases, func(c *suite.Case) bool { return isAsLarge(c.Input) })
	return index >= 0 && q.Try(cases[index].Input, trial.FullLimit).Passed()
}
