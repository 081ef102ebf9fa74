package robot

import (
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// movesToLastCleaning counts the steps forward and back, up to the last that adds to the answer.
func movesToLastCleaning(b *form.Board) (last int) {
	g, moves := rightRules(), 0
	g.worth = func(r *robot) int { // it is asked at the start, and after each move
		if r.dirt() > 0 {
			last = moves
		}
		moves++
		return r.dirt()
	}
	g.Play(b, nil)
	return last
}

func TestSuiteHasMoreMovesThanTheLargestRoomHasCells(t *testing.T) {
	most := 0
	for _, c := range Must(suite.New(New()).All(t.Context())) {
		most = max(most, movesToLastCleaning(c.Input[0]))
	}
	if most <= maxSide*maxSide {
		t.Errorf("the most moves are %d", most)
	}
}
