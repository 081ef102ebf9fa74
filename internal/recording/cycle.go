package recording

import "slices"

// EndInCycle marks a run as endless. If its last steps repeat, it keeps only their first two turns.
func (r *Recording) EndInCycle() {
	r.IsEndless = true
	if !r.IsCut && len(r.Steps) < manySteps { // it has stopped writing, and loops somewhere else
		return
	}
	// A distance may count up for ever, so if the values do not repeat, the cells will do.
	for _, alike := range []func(a, b Step) bool{sameWithValues, sameCell} {
		if start, length := r.findCycle(alike); length > 0 {
			r.Steps = r.Steps[:start+2*length]
			r.Cycle = length
			r.IsCut = false
			return
		}
	}
}

// manySteps is more than a run on a small board takes before it is stuck.
const manySteps = 1000

func sameCell(a, b Step) bool { return a.Kind == b.Kind && a.Line == b.Line && a.Index == b.Index }

func sameWithValues(a, b Step) bool { return sameCell(a, b) && slices.Equal(a.Changes, b.Changes) }

// findCycle returns the shortest cycle that fills at least the second half of the run; or a length of 0.
func (r *Recording) findCycle(alike func(a, b Step) bool) (start, length int) {
	const leastTurns = 3 // an ordinary loop may well do the same twice
	steps := r.Steps
	for length = 1; leastTurns*length <= len(steps)/2; length++ {
		start = len(steps) - length
		for start > 0 && alike(steps[start-1], steps[start-1+length]) {
			start--
		}
		if 2*start <= len(steps) {
			return start, length
		}
	}
	return 0, 0
}
