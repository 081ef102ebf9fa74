package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/value"
)

// otherPuzzle finds a program that fails a sample because it solves another of the puzzles.
func otherPuzzle(q *inquiry) *Cause {
	if !q.failsSample() || q.others == nil {
		return nil
	}
	prober := q.NewProber()
	for _, other := range q.others() {
		if other != q.Puzzle && q.takesInputOf(other) && prober.Solves(other, other.Form.Format) {
			return NewCause(otherPuzzleMistake(other, q.Puzzle), Likely, InPurpose)
		}
	}
	return nil
}

// takesInputOf reports whether the program can be launched on another puzzle's inputs at all. A typed function
// cannot take other values than its own.
func (q *inquiry) takesInputOf(other *puzzle.Puzzle) bool {
	if !q.Puzzle.IsFunction() || !other.IsFunction() {
		return q.Puzzle.IsFunction() == other.IsFunction()
	}
	own, ownErr := value.ReadCall(q.failure.First.Text)
	others, othersErr := value.ReadCall(other.Samples[0].Input)
	isAlike := func(a, b value.Value) bool {
		return a.Depth() == b.Depth() && a.Has(value.String) == b.Has(value.String)
	}
	return ownErr == nil && othersErr == nil && slices.EqualFunc(own.Arguments, others.Arguments, isAlike)
}

func otherPuzzleMistake(solved, named *puzzle.Puzzle) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "other-puzzle",
		Title: msg.New("It seems to be for %s (%s), not %s (%s)", "%[3]s(%[4]s) 문제가 아니라 %[1]s(%[2]s) 문제의 풀이로 보입니다", solved.Name, solved.Source, named.Name, named.Source),
		Why:   msg.New("It passes the samples of that puzzle.", "그 문제의 예제를 모두 통과합니다."),
		Hint:  msg.New("Check it against that puzzle: gridwave check %s", "그 문제로 검사하세요: gridwave check %s", solved.Name),
	}
}
