package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Neighbour is an input one edit from the counterexample, on which the program is right.
type Neighbour struct {
	*suite.Case
	Edit msg.Text
}

// neighbourLaunches is the work that looking for a neighbour may do. It is only a clue, so it gets little.
const neighbourLaunches = 40

// findNeighbour returns nil if it finds none soon.
func findNeighbour(bench *trial.Bench, failure *trial.Counterexample) *Neighbour {
	const (
		largestSize = 400 // one edit of a larger input teaches nobody anything
		mostEdits   = 150 // more than are launched, so that there is a choice
	)
	if failure.Input.Size() > largestSize {
		return nil
	}
	drafted, boards := bench.Puzzle.Boards(failure.Input)
	if drafted == nil {
		return nil
	}
	edits := shrink.Edits(drafted.Form, boards, mostEdits)
	if bench.Puzzle.CanSimulate() { // a reference would have to be launched for each
		edits = sameAnswerFirst(bench, failure, edits)
	}
	defer bench.SetWork(bench.Work())
	bench.SetWork(neighbourLaunches * trial.LaunchWork)
	for _, edit := range edits {
		t := bench.Try(bench.Puzzle.FromBoards(drafted, edit.Input), bench.ShortLimit())
		if t.Passed() && bench.Confirm(t).Passed() {
			return &Neighbour{t.Case, edit.About}
		}
	}
	return nil
}

// sameAnswerFirst prefers the edits that keep the answer: there the program does what it failed to do.
func sameAnswerFirst(bench *trial.Bench, failure *trial.Counterexample, edits []shrink.Edit) []shrink.Edit {
	var same, others []shrink.Edit
	for _, edit := range edits {
		if bench.Puzzle.Rules.Answer(edit.Input) == failure.Answer {
			same = append(same, edit)
		} else {
			others = append(others, edit)
		}
	}
	return slices.Concat(same[:min(len(same), neighbourLaunches/2)], others)
}
