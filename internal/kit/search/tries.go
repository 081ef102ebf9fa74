package search

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// Tells reports whether the run of a search that tries everything shows the n-th try,
// from 1. The first few show the method; after them only a better one is worth a step.
func Tells(rec *trace.Recorder, n int, better bool) bool {
	const few = 8
	return rec != nil && (n <= few || better)
}

// SayIfBest adds to the step of a try that none before it was as good.
func SayIfBest(rec *trace.Recorder, better bool) {
	if better {
		rec.Say(msg.New("That is the best so far.", "지금까지 중 가장 좋습니다."))
	}
}
