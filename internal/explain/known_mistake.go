package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/puzzle"
)

// knownMistake names the one mistake of the puzzle whose model predicts every launch.
func knownMistake(q *inquiry) *Cause {
	suspects := q.convincing()
	mistakes := mistakesOf(suspects)
	if len(mistakes) != 1 {
		return nil
	}
	// A model that always gives up fits any program that prints one answer, whatever its fault.
	tested := len(q.History())
	if q.printsAlwaysTheSame() {
		return nil
	}
	for _, t := range q.History()[tested:] {
		if !suspects[0].predicts(t) {
			return nil
		}
	}
	return &Cause{Mistakes: mistakes, Certainty: q.certaintyOf(mistakes), Model: suspects[0].model}
}

// certaintyOf takes mistakes that predict every output.
func (q *inquiry) certaintyOf(mistakes []*puzzle.Mistake) Certainty {
	for _, t := range q.History() {
		explains := func(m *puzzle.Mistake) bool { return overloads(m, t) }
		if !t.Ended() && !slices.ContainsFunc(mistakes, explains) {
			return Partial
		}
	}
	return Tested
}
