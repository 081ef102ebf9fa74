package explain

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// deepRecursion finds calls that outgrow the stack, or would if the program had the time.
func deepRecursion(q *inquiry) *Cause {
	if q.failure.Ended() {
		return nil
	}
	if q.failure.Crash.Kind != program.StackOverflow && !locate(q.Bench, q.failure).tooDeep {
		return nil
	}
	return NewCause(&puzzle.Mistake{
		ID:    "deep-recursion",
		Title: msg.New("The recursion goes too deep", "재귀가 너무 깊습니다"),
		Why:   msg.New("The calls go deeper than the stack allows, or never end.", "재귀 호출이 스택의 한도를 넘거나 끝나지 않습니다."),
		Hint:  msg.New("Check that the recursion ends, or use a loop with a queue. In Python, raise sys.setrecursionlimit.", "재귀가 끝나는지 확인하거나, 큐와 반복문으로 바꾸세요. Python이라면 sys.setrecursionlimit으로 재귀 한도를 높이세요."),
	}, Likely, InLogic)
}
