package explain

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// otherPuzzle finds a program that fails a sample because it solves another of the puzzles.
func otherPuzzle(q *inquiry) *Cause {
	if !q.failsSample() || q.others == nil {
		return nil
	}
	prober := q.NewProber()
	for _, other := range q.others() {
		if other != q.Puzzle && prober.Solves(other, other.Form.Format) {
			return NewCause(otherPuzzleMistake(other, q.Puzzle), Likely, InPurpose)
		}
	}
	return nil
}

func otherPuzzleMistake(solved, named *puzzle.Puzzle) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "other-puzzle",
		Title: msg.New("It seems to be for %s (%s), not %s (%s)", "%[3]s(%[4]s) 문제가 아니라 %[1]s(%[2]s) 문제의 풀이로 보입니다", solved.Name, solved.Source, named.Name, named.Source),
		Why:   msg.New("It passes the samples of that puzzle.", "그 문제의 예제를 모두 통과합니다."),
		Hint:  msg.New("Check it as that: gridwave check %s", "그 문제로 검사하세요: gridwave check %s", solved.Name),
	}
}
