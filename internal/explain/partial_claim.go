package explain

import (
	"iter"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// The test of one partial name. One tiny input fits many mistakes, and a broken program fits
// any that prints the commonest answer. So the program is launched on three kinds of input.
const (
	// The smallest that expose the mistake leave no room for another fault to get in the way.
	// On nearly all of them the program must print what the mistake does.
	smallestInputs = 6
	// Roomy ones expose it too, but are not shrunk. A program whose fault only resembles the
	// mistake on tiny inputs is right on these, so it must fail nearly all of them.
	roomyInputs = 12
	// On harmless ones the mistake changes nothing. A program that prints the mistake's output
	// there too prints it for another reason.
	harmlessInputs = 9
)

// A claim is that test, as far as it has come.
type claim struct {
	smallest, smallestMissed int
	roomy, roomyRight        int
	outputs                  map[string]bool // that the mistake has predicted
	alike                    []form.Input    // the roomy inputs on which it has
}

func (c *claim) refuted() bool { return c.smallestMissed > 1 || c.roomyRight > 2 }

// oftenAlike asks less of a claim that nothing speaks against: a second fault may show on most roomy inputs.
func (c *claim) oftenAlike() bool {
	if c.smallestMissed == 0 && c.roomyRight == 0 {
		return len(c.alike) >= 2
	}
	return 3*len(c.alike) >= c.roomy
}

func (q *inquiry) claimHolds(s suspect, failure trial.Trial) bool {
	c := &claim{outputs: map[string]bool{}}
	for in := range q.exposing(s, failure.Input) {
		q.addEvidence(c, s, in)
		if c.refuted() || c.roomy == roomyInputs || q.Denied() > 0 {
			break
		}
	}
	const fewestRoomy, manyOutputs = 6, 4
	if c.refuted() || c.roomy < fewestRoomy || !c.oftenAlike() {
		return false
	}
	if len(c.outputs) >= manyOutputs {
		return true // chance does not give so many
	}
	return q.differsWhereHarmless(s, c.outputs, q.besides(c.alike)) &&
		q.differsWhereHarmless(s, c.outputs, suite.EvenDraws(q.Puzzle, q.rng, 600))
}

// addEvidence launches an input that exposes a suspect, and the smallest that it shrinks to.
func (q *inquiry) addEvidence(c *claim, s suspect, in form.Input) {
	t := q.tryQuickly(in)
	if t.Skipped() {
		return
	}
	c.roomy++
	switch {
	case t.Passed():
		c.roomyRight++
	case t.Wrong() && s.predicts(t):
		c.alike = append(c.alike, in)
		c.outputs[s.model.Answer(in)] = true
	}
	if c.smallest == smallestInputs {
		return
	}
	c.smallest++
	t = q.tryQuickly(suite.ShrinkWitness(q.Puzzle, s.model, in))
	if !t.Wrong() || !s.predicts(t) {
		c.smallestMissed++
	}
}

// exposing yields different inputs on which a suspect shows: drawn ones, and for a
// rare mistake those that edits of a known one lead to.
func (q *inquiry) exposing(s suspect, known form.Input) iter.Seq[form.Input] {
	return func(yield func(form.Input) bool) {
		seen := map[string]bool{}
		for in := range suite.InRounds(1, suite.EvenDraws(q.Puzzle, q.rng, 1500), q.wander(s.model, known)) {
			text := q.Puzzle.Form.Format(in)
			if seen[text] || !puzzle.Exposes(q.Puzzle.Rules, s.model, in) {
				continue
			}
			seen[text] = true
			if !yield(in) {
				return
			}
		}
	}
}

// wander edits an input at random, for as long as it exposes a model.
func (q *inquiry) wander(model puzzle.Model, at form.Input) iter.Seq[form.Input] {
	const stops, steps = 20, 40
	return func(yield func(form.Input) bool) {
		for step := 1; step <= stops*steps && at.IsSmall(); step++ {
			if next := gen.Nudged(q.Puzzle.Form, q.rng, at); q.Puzzle.Form.Legal(next) && puzzle.Exposes(q.Puzzle.Rules, model, next) {
				at = next
			}
			if step%steps == 0 && !yield(at) {
				return
			}
		}
	}
}

// differsWhereHarmless reports whether the program mostly has other outputs than the
// mistake's on those inputs where the mistake would do no harm.
func (q *inquiry) differsWhereHarmless(s suspect, outputs map[string]bool, inputs iter.Seq[form.Input]) bool {
	asked, same := 0, 0
	for in := range inputs {
		if outputs[q.Puzzle.Rules.Answer(in)] || puzzle.Exposes(q.Puzzle.Rules, s.model, in) {
			continue
		}
		t := q.tryQuickly(in)
		if t.Skipped() {
			return false
		}
		if t.Failed() && (outputs[puzzle.Garbage] || outputs[puzzle.Tidy(t.Output)]) {
			same++
		}
		asked++
		if asked == harmlessInputs {
			break
		}
	}
	return asked > 0 && 3*same <= asked
}

// besides yields legal inputs that are one edit from some others. They keep most of what
// those have, so a fault that only needs some of it shows on them too.
func (q *inquiry) besides(inputs []form.Input) iter.Seq[form.Input] {
	const tries = 600
	return func(yield func(form.Input) bool) {
		for n := range tries {
			next := gen.Nudged(q.Puzzle.Form, q.rng, inputs[n%len(inputs)])
			if q.Puzzle.Form.Legal(next) && !yield(next) {
				return
			}
		}
	}
}
