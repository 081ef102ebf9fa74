// Package explain says why a program fails on a counterexample.
//
// An explainer is a function, in a file of its own, that looks for one kind of cause. It may
// launch the program through the bench, and changes nothing else. The first in the list that
// finds a cause gives the answer.
package explain

import (
	"math/rand/v2"
	"sync"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// An explainer returns nil if the cause that it knows is not this failure's.
type explainer func(*inquiry) *Cause

// explainers are asked in this order. One that comes later would often fit an earlier one's
// failures too: a program that misreads its input may well print a constant.
var explainers = []explainer{
	knownMistake,

	// The fault is in what the program reads, or what it is for.
	functionOnly,
	readsPastEnd,
	otherPuzzle,
	otherSpelling,
	crashWhileReading,
	missingFile,

	// It crashes or runs away.
	deepRecursion,
	slowQueue,
	overload,

	// Its output is wrong.
	constantOutput,
	severalMistakes,
	nearMiss,
}

// A Cause is why a program fails.
type Cause struct {
	Mistakes  []*puzzle.Mistake // several if nothing has told them apart
	Certainty Certainty
	Kind      Kind

	// SameEffect may be what lies behind the cause: a shark that starts too small eats
	// nothing, and so its output is constant.
	SameEffect []*puzzle.Mistake

	IsConstant bool         // the program prints the same whatever it is given
	Model      puzzle.Model // the variant of the first mistake that the program follows, or nil
}

// Certainty is how well a cause is borne out.
type Certainty uint8

// The degrees.
const (
	Tested  Certainty = iota // launches or messages bear it out, and none speaks against it
	Likely                   // it is inferred, since there was no output to compare
	Partial                  // it explains every output, but not the crashes that the program has on other inputs
)

// A Kind is the part of a program that a cause lies in.
type Kind uint8

// The kinds.
const (
	InLogic Kind = iota
	InReading
	InPrinting
	InSetup   // its files, imports, names or exit code
	InPurpose // it is meant for another puzzle, or another judge
)

// NewCause returns a cause that is one mistake.
func NewCause(mistake *puzzle.Mistake, certainty Certainty, kind Kind) *Cause {
	return &Cause{Mistakes: []*puzzle.Mistake{mistake}, Certainty: certainty, Kind: kind}
}

// Mistake returns the one mistake that explains every result, or nil. The cause may be nil.
func (c *Cause) Mistake() *puzzle.Mistake {
	if c == nil || len(c.Mistakes) != 1 || c.Certainty == Partial {
		return nil
	}
	return c.Mistakes[0]
}

// Modelled reports whether one model has predicted every launch. The cause may be nil.
func (c *Cause) Modelled() bool { return c.Mistake() != nil && c.Model != nil }

// MayBeLogic reports whether the failure may lie in how the puzzle is solved. The cause may be nil.
func (c *Cause) MayBeLogic() bool { return c == nil || c.Kind == InLogic }

// FitsAnyStranger reports whether a right program for another puzzle might well show this cause.
func (c *Cause) FitsAnyStranger() bool {
	return c.Kind == InLogic && (c.Certainty == Likely || c.IsConstant)
}

// An inquiry is what the explainers are given.
type inquiry struct {
	*trial.Bench
	failure *trial.Counterexample
	others  func() []*puzzle.Puzzle // that the program may be meant for
	rng     *rand.Rand
	flaky   bool // as it was before any explainer's launches

	fitting func() []suspect // the variants of known mistakes that predict every launch
}

// First returns the cause that the first explainer finds, or nil. others returns the puzzles
// that the program may be meant for instead, and may be nil.
func First(bench *trial.Bench, failure *trial.Counterexample, others func() []*puzzle.Puzzle) *Cause {
	bench.Begin(trial.Explaining)
	q := &inquiry{
		Bench:   bench,
		failure: failure,
		others:  others,
		rng:     gen.NewRand(bench.Effort.Seed, inquiryStream),
		flaky:   bench.Record().Flaky,
	}
	q.fitting = sync.OnceValue(q.findFitting)
	for _, explain := range explainers {
		denied := bench.Denied()
		cause := explain(q)
		if cause != nil && bench.Denied() == denied { // if launches were denied, the cause was not fully tested
			return cause
		}
	}
	if bench.Denied() > 0 {
		bench.Note(msg.New("The search for the cause ran out of time. Add --shrink 1m to give it more time.",
			"시간이 모자라 원인을 끝까지 찾지 못했습니다. --shrink 1m 옵션을 붙이면 더 오래 찾습니다."))
	}
	return nil
}

// failsSample reports whether the program has failed a sample, other than by waiting.
func (q *inquiry) failsSample() bool { return q.failure.First.IsSample() && !q.failure.Idle }

// tryQuickly gives up on a launch that takes far longer than small inputs have.
func (q *inquiry) tryQuickly(in form.Input) trial.Trial { return q.Try(in, q.ShortLimit()) }

// usualTests is how many fresh inputs a cause must explain before it is named. A second fault that
// shows on a tenth of all inputs is then missed only once in about 24 checks.
const usualTests = 30

// The streams of random numbers. They keep the explainers' inputs apart from those of the search.
const (
	inquiryStream = 1 << 62
	suspectStream = 1 << 61
)

// freshInput returns inputs of any kind, other than those of the search.
func (q *inquiry) freshInput(n int) form.Input { return q.FreshInput(^q.Effort.Seed, n) }
