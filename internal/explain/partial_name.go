package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/trial"
)

// partialName is for a program with two faults, which fits no one model. It names a mistake
// if the program behaves like it on a failure, and on the inputs that expose it. If no mistake
// explains the counterexample, it tries the suite's witnesses, which each show one mistake.
func partialName(q *inquiry) *Cause {
	if !q.failure.Wrong() || q.flaky || !q.Puzzle.CanSimulate() {
		return nil
	}
	tested := map[suspectKey]bool{}
	if cause := q.nameInPart(q.failure.Trial, tested); cause != nil {
		return q.unlessUndefined(cause, q.failure.Trial)
	}
	for _, c := range q.SmallCases(form.SmallSize) {
		if !c.Witness || len(tested) == mostClaims {
			continue
		}
		t := q.tryQuickly(c.Input)
		if !t.Wrong() {
			continue
		}
		if cause := q.nameInPart(t, tested); cause != nil {
			cause.Example = &t
			return q.unlessUndefined(cause, t)
		}
	}
	return nil
}

// mostClaims is how many suspects are tested. It bounds the time for a program that fits nothing.
const mostClaims = 10

func (q *inquiry) unlessUndefined(cause *Cause, failure trial.Trial) *Cause {
	if q.isUndefinedOn(failure) {
		return nil
	}
	return cause
}

// nameInPart tests the suspects that explain a failure, the likeliest first, and adds them
// to tested. It returns those that hold and explain the most, or nil.
func (q *inquiry) nameInPart(failure trial.Trial, tested map[suspectKey]bool) *Cause {
	leads := slices.DeleteFunc(everySuspect(q.Puzzle), func(s suspect) bool { return tested[s.key()] || !s.predicts(failure) })
	var upheld []suspect
	for len(tested) < mostClaims {
		leads = q.bestFirst(leads)
		if len(leads) == 0 {
			break
		}
		lead := leads[0]
		leads = leads[1:]
		tested[lead.key()] = true
		if q.claimHolds(lead, failure) {
			upheld = append(upheld, lead)
			leads = slices.DeleteFunc(leads, func(s suspect) bool { return s.ID == lead.ID })
		}
	}
	upheld = q.bestFirst(upheld)
	if len(upheld) == 0 {
		return nil
	}
	cause := &Cause{Certainty: Partial, Model: upheld[0].model}
	best := q.weigh(upheld[0])
	for _, s := range upheld {
		if q.weigh(s) == best {
			cause.Mistakes = append(cause.Mistakes, s.Mistake)
		}
	}
	return cause
}

// A weight is how the program has fared on the inputs that expose a suspect.
type weight struct {
	alike int // it was wrong as the suspect is
	right int // it was right all the same
}

func (w weight) net() int { return w.alike - 2*w.right }

func (q *inquiry) weigh(s suspect) (w weight) {
	const latestTrials, largestSize = 150, 400 // simulating all of the history would be slow
	history := q.History()
	for _, t := range history[max(len(history)-latestTrials, 0):] {
		if t.Input.Size() > largestSize || !t.Ended() {
			continue
		}
		alike := s.predicts(t)
		if t.Wrong() && alike {
			w.alike++
		}
		if t.Passed() && !alike && !t.Accepts(s.model.Answer(t.Input)) {
			w.right++
		}
	}
	return w
}

// bestFirst also drops the suspects that the results so far speak against.
func (q *inquiry) bestFirst(suspects []suspect) []suspect {
	net := map[suspectKey]int{}
	for _, s := range suspects {
		net[s.key()] = q.weigh(s).net()
	}
	suspects = slices.DeleteFunc(suspects, func(s suspect) bool { return net[s.key()] < 0 })
	slices.SortStableFunc(suspects, func(a, b suspect) int { return net[b.key()] - net[a.key()] })
	return suspects
}
