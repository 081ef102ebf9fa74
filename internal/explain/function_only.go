package explain

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// functionOnly finds a source that defines a solution for a judge to call, and reads nothing.
func functionOnly(q *inquiry) *Cause {
	lacksMain := q.failure.Verdict == program.CompileError && strings.Contains(q.failure.Stderr, "main")
	failsAtOnce := lacksMain || q.failure.First.IsSample()
	if !failsAtOnce || q.Puzzle.IsFunction() || !q.Program.Source.IsFunctionOnly() {
		return nil
	}
	return NewCause(functionOnlyMistake(), Likely, InPurpose)
}

func functionOnlyMistake() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "function-only",
		Title: msg.New("It seems to be for a judge that calls a function, such as Programmers", "프로그래머스처럼 함수를 호출하는 채점기용 코드로 보입니다"),
		Why:   msg.New("It defines a solution function or class, but never reads standard input.", "solution 함수나 클래스는 있지만, 표준 입력을 읽는 부분이 없습니다."),
		Hint: msg.New("If it is for this puzzle, add code that reads the input and prints the result. If it is for such a judge, check it like this: gridwave check FILE --ref ACCEPTED --like PAGE",
			"이 문제의 풀이라면 입력을 읽고 결과를 출력하는 부분을 추가하세요. 함수를 제출하는 문제라면 이렇게 검사하세요: gridwave check 파일 --ref 정답코드 --like 페이지"),
	}
}
