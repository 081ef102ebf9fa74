package check

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A pass means that something was tested. This is what a check says where too little was.

func errTooFew(search trial.Search) error {
	inputs := search.Runs
	if search.TooHard {
		return msg.New("the program goes over a limit, but every input is hard for the problem's own solution too, so it cannot be judged. Raise the limit with --time-limit or --memory-limit",
			"프로그램이 제한을 넘었지만, 문제의 정답 코드도 모든 입력에서 시간이나 메모리를 많이 써서 채점할 수 없습니다. --time-limit이나 --memory-limit으로 제한을 늘려 보세요")
	}
	if inputs == 0 {
		return puzzle.ErrRefused
	}
	return msg.New("only %s could be made, which is too few to say that the program is right. Give more samples, or save the input format with gridwave form and write in the real limits",
		"입력을 %s밖에 만들지 못해서, 통과해도 맞았다고 할 수 없습니다. 예제를 더 주거나, gridwave form으로 입력 형식을 저장한 뒤 실제 제한을 적으세요",
		msg.Count(inputs, "input", "different inputs", "가지"))
}

// gapOf says what a search has left out of the fixed suite, or nothing.
func gapOf(a attempt) msg.Text {
	leftOut := msg.Count(a.LeftOut, "input was", "inputs were", "개")
	if a.TooHard {
		return msg.New("it goes over a limit on inputs that are hard for the problem's own solution too, so %s left out, starting at this size: %s",
			"문제의 정답 코드도 시간이나 메모리를 많이 쓰는 입력에서 제한을 넘어서, 입력 %s는 채점하지 않았습니다(크기: %s부터)",
			leftOut, a.LeftOutFrom.Extent())
	}
	if a.LeftOut > 0 {
		return msg.New("%s left out, starting at this size: %s", "입력 %s를 검사하지 못했습니다(크기: %s부터)",
			leftOut, a.LeftOutFrom.Extent())
	}
	if !a.suitePassed { // the suite may still be in the making, and asking it would wait for that
		return msg.Text{}
	}
	if maker := a.bench.Suite.Maker; maker != nil {
		return maker.Gap()
	}
	return gapOfDropped(a.bench)
}

// gapOfDropped says which sizes went untested because the reference had no answer, or nothing.
func gapOfDropped(bench *trial.Bench) msg.Text {
	dropped := bench.Suite.Dropped()
	if dropped.Inputs == 0 {
		return msg.Text{}
	}
	var tested suite.Reach
	for _, t := range bench.History() {
		tested.Add(t.Input)
	}
	switch moreRows, moreCols := dropped.Rows > tested.Rows, dropped.Cols > tested.Cols; {
	case moreRows && moreCols:
		return msg.New("no input with more than %d rows or %d columns could be tested", "%d행이나 %d열을 넘는 입력은 검사하지 못했습니다", tested.Rows, tested.Cols)
	case moreRows:
		return msg.New("no input with more than %d rows could be tested", "%d행을 넘는 입력은 검사하지 못했습니다", tested.Rows)
	case moreCols:
		return msg.New("no input with more than %d columns could be tested", "%d열을 넘는 입력은 검사하지 못했습니다", tested.Cols)
	case dropped.Size > tested.Size:
		return msg.New("no input with more than %d values could be tested", "값이 %d개를 넘는 입력은 검사하지 못했습니다", tested.Size)
	}
	return msg.New("the reference had no answer for %d of the fixed inputs", "고정 입력 %d개는 정답 코드가 답을 내지 못해 검사하지 못했습니다", dropped.Inputs)
}
