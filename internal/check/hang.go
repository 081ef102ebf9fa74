package check

import "github.com/gridwave/gridwave/internal/trial"

// A hang is the smallest input on which a program has stalled. It is being confirmed meanwhile.
type hang struct {
	trial.Counterexample
	confirmed func() trial.Trial
}

// findHang returns nil if the program seems only slow, or shrinking cannot tell.
func findHang(bench *trial.Bench, stalled trial.Trial) *hang {
	s := runShrinker(bench, stalled)
	if s.cutShort || s.isOnlySlow() {
		return nil
	}
	return &hang{trial.Counterexample{Trial: s.best, First: stalled}, bench.ConfirmHang(s.best)}
}

// confirm waits for the hang's full launch, and puts that in place of the one that was cut off.
// If the check has been stopped first, nothing has been found.
func (h *hang) confirm(found explanation, search *trial.Search) explanation {
	confirmed := h.confirmed()
	if confirmed.Skipped() {
		return explanation{}
	}
	search.Time = max(search.Time, confirmed.Time)
	search.Memory = max(search.Memory, confirmed.Memory)

	failure := *found.failure
	if failure.Text == confirmed.Text {
		failure.Trial = confirmed
	}
	if failure.First.Text == confirmed.Text {
		failure.Case = failure.First.Case
		failure.First = failure.Trial
	}
	found.failure = &failure
	return found
}
