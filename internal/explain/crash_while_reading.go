package explain

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
)

// crashWhileReading finds a program that cannot even read a sample.
func crashWhileReading(q *inquiry) *Cause {
	crash := q.failure.Crash
	line := q.Program.Source.Line(crash.Line)
	lineReads := strings.Contains(line, "input(") || strings.Contains(line, "readline")
	isInReading := crash.Kind == program.BadInput || crash.Kind == program.Unpacking && lineReads
	isAsOnSample := crash.Line == q.failure.First.Crash.Line // shrinking may have come upon another crash
	if !q.failsSample() || q.Program.Function != nil || !isInReading || !isAsOnSample {
		return nil
	}
	why := msg.New("It crashes while it reads: the input is not laid out as it expects.", "입력을 읽다가 런타임 에러가 납니다. 코드가 가정한 입력 형식이 실제와 다릅니다.")
	hint := msg.New("Compare the input above, line by line, with the code that reads it.", "위의 입력을 한 줄씩, 입력을 읽는 코드와 맞춰 보세요.")
	return NewCause(MisreadsInput(why, hint), Likely, InReading)
}
