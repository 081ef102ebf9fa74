package explain

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// testAtTheEdge tests the suspects against related faults that are not among the known mistakes.
//
// A related fault is wrong on nearly the same inputs, so inputs at random seldom tell the two
// apart. They differ at the edge: where one edit makes the suspect harmless, the relative often
// still shows. So this wanders among the inputs that expose a suspect, and launches each step
// that leads out of them.
func (q *inquiry) testAtTheEdge(suspects []suspect) []suspect {
	const (
		mostSteps    = 600 // a step is only simulated, which costs far less than a launch
		mostLaunches = 40
		insideEvery  = 15 // once in so many steps, an input that still exposes the suspect is launched too
	)
	walkers := q.latestSmallFailures()
	if len(walkers) == 0 {
		return suspects
	}
	rng := gen.NewRand(suite.FixedSeed, suspectStream)
	launches := 0
	for step := 0; step < mostSteps && launches < mostLaunches && len(suspects) > 0; step++ {
		walker := step % len(walkers)
		next := gen.Nudged(q.Puzzle.Form, rng, walkers[walker])
		if !q.Puzzle.Form.Legal(next) {
			continue
		}
		isInside := puzzle.Exposes(q.Puzzle.Rules, suspects[0].model, next)
		if isInside {
			walkers[walker] = next
		}
		if !isInside || step%insideEvery == 0 {
			suspects = q.testOn(suspects, next)
			launches++
		}
	}
	return suspects
}

// latestSmallFailures prefers the latest, since those of shrinking are all alike.
func (q *inquiry) latestSmallFailures() []form.Input {
	const most = 12
	var inputs []form.Input
	for _, t := range q.History() {
		if t.Wrong() && t.Input.IsSmall() {
			inputs = append(inputs, t.Input)
		}
	}
	return inputs[max(len(inputs)-most, 0):]
}
