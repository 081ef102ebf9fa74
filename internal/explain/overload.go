package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// overload explains a crash or a runaway by the inputs on which it happens. A mistake must
// be harmless wherever the program passes, and the program must pass where it is harmless.
func overload(q *inquiry) *Cause {
	if q.failure.Verdict != program.RuntimeError && !q.failure.Verdict.Runaway() {
		return nil
	}
	var mistakes []*puzzle.Mistake
	for _, m := range q.Puzzle.Mistakes() {
		if overloads(&m, q.failure.Trial) && q.accountsForHistory(&m) && q.passesWhereHarmless(&m) {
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

func (q *inquiry) passesWhereHarmless(m *puzzle.Mistake) bool {
	const mostDraws, harmlessLoad = 5000, 0.01
	passed := 0
	for draws := 0; draws < mostDraws && passed < usualTests; draws++ {
		in := q.Puzzle.Draw(q.rng, 6)
		if in == nil || m.Overload.Load(in) > harmlessLoad {
			continue
		}
		if q.tryQuickly(in).Failed() {
			return false
		}
		passed++
	}
	return passed == usualTests
}
