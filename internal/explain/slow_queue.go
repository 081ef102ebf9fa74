package explain

import (
	"regexp"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// slowQueue finds a slow program that spends its time taking from the front of an array.
func slowQueue(q *inquiry) *Cause {
	if !q.failure.Slow {
		return nil
	}
	place := locate(q.Bench, q.failure)
	takesFromFront := regexp.MustCompile(`\.(pop|remove|removeAt)\(\s*0\s*\)|\.shift\(\)|\.erase\(\s*\w+\.begin\(\)\s*\)|\bdel \w+\[0\]`)
	if place.Event != Lingers || !takesFromFront.MatchString(place.Quote) {
		return nil
	}
	return NewCause(slowQueueMistake(), Likely, InLogic)
}

func slowQueueMistake() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "slow-queue",
		Title: msg.New("Using an array as the queue is slow", "배열을 큐로 써서 느립니다"),
		Why:   msg.New("Each time its first entry is removed, all the others have to move.", "맨 앞의 원소를 꺼낼 때마다 나머지 원소가 모두 한 칸씩 옮겨집니다."),
		Hint:  msg.New("Use a deque, or keep the index of the next entry and remove nothing.", "deque를 쓰거나, 원소를 지우지 말고 다음에 볼 위치만 기억하세요."),
	}
}
