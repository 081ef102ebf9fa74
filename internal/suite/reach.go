package suite

import "github.com/gridwave/gridwave/internal/form"

// FewestInputs is how many different inputs it takes before anything is concluded from their likeness:
// that a program which passes them all is right, or that a reference with one answer for all is not.
const FewestInputs = 10

// A Reach is how many some inputs are, and the most that any of them has.
type Reach struct{ Inputs, Rows, Cols, Size int }

// Add counts one more input.
func (r *Reach) Add(in form.Input) {
	r.Inputs++
	r.Size = max(r.Size, in.Size())
	for _, b := range in {
		r.Rows = max(r.Rows, b.Rows)
		r.Cols = max(r.Cols, b.Cols)
	}
}

// Dropped returns the reach of the inputs that the suite has left out so far, for want of an answer.
func (s *Suite) Dropped() Reach {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dropped
}
