package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trial"
)

// Clues help a learner to find a fault, whether or not it has a name.
type Clues struct {
	Place     Place
	Neighbour *Neighbour // or nil
	Needs     []msg.Text // what the failure needs, such as a long side
}

// CluesTo gathers those of a counterexample. Its cause may be nil.
func CluesTo(bench *trial.Bench, failure *trial.Counterexample, cause *Cause) Clues {
	clues := Clues{Place: CrashPlace(bench, failure.Trial)}
	if !cause.MayBeLogic() {
		return clues
	}
	if !cause.Modelled() { // a model says more than a line could, and a second build is slow
		clues.Place = locate(bench, failure)
	}
	// A program that has passed no input has no passing one to be compared with.
	if slices.ContainsFunc(bench.History(), trial.Trial.Passed) {
		clues.Neighbour = findNeighbour(bench, failure)
		clues.Needs = findNeeds(bench, failure)
	}
	return clues
}
