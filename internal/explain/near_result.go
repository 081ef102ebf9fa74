package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
	"github.com/gridwave/gridwave/internal/value"
)

// waysToMissAResult are those of waysToMiss, for what a function returns.
func waysToMissAResult(p *puzzle.Puzzle) []miss {
	noValue := printsNoValue()
	noValue.Title = msg.New("It returns None, undefined or inf in place of an answer", "답 대신 None, undefined, inf 같은 값을 반환합니다")
	hasOtherType := func(t trial.Trial) bool { return slices.Equal(leavesOf(t.Output), leavesOf(t.Answer)) }
	hasOtherOrder := func(t trial.Trial) bool { return value.AnyOrder.Same(t.Answer, puzzle.Tidy(t.Output)) }
	misses := []miss{
		{mistake: wrongType(), fits: hasOtherType, mayPass: always},
		{mistake: noValue, fits: hasNoValue, mayPass: always},
		{mistake: wrongOrder(p), fits: hasOtherOrder, mayPass: always},
	}
	return append(misses, numberMisses()...)
}

// leavesOf returns the spellings in a result, without its quotes and brackets.
func leavesOf(result string) (texts []string) {
	v, _ := value.Parse(result) // what is no value has no spelling, and so equals no answer
	for _, leaf := range v.Leaves() {
		texts = append(texts, leaf.Text)
	}
	return texts
}

func wrongType() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "wrong-type",
		Title: msg.New("The right answer is returned as the wrong type", "답은 맞지만 반환하는 자료형이 다릅니다"),
		Why:   msg.New("A judge tells a string from a number, and a list of one value from the value itself.", "채점기는 문자열과 수, 값 하나와 그 값만 든 배열을 서로 다른 답으로 봅니다."),
		Hint:  msg.New("Compare the quotes and brackets of the two results.", "두 결과의 따옴표와 괄호를 비교해 보세요."),
	}
}

func wrongOrder(p *puzzle.Puzzle) *puzzle.Mistake {
	hint := msg.New("See which order the statement asks for.", "문제가 어떤 순서를 요구하는지 확인하세요.")
	if !p.CanSimulate() {
		hint = msg.Join(" ", hint, msg.New("If any order is right, check again with --any-order.", "순서가 상관없는 문제라면 --any-order를 붙여 다시 검사하세요."))
	}
	return &puzzle.Mistake{
		ID:    "wrong-order",
		Title: msg.New("The right values are returned in the wrong order", "값은 맞지만 순서가 다릅니다"),
		Why:   msg.New("Every wrong result had the same values as the right answer.", "틀린 결과는 모두 정답과 같은 값으로 이루어져 있었습니다."),
		Hint:  hint,
	}
}
