package problem

import (
	"context"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// Judge is that of a puzzle.Jury.
func (p *Problem) Judge(ctx context.Context, input, answer, output string) (isRight bool, objection string, err error) {
	j, err := p.open(ctx)
	if err != nil {
		return false, "", err
	}
	return j.judge(ctx, input, answer, output)
}

// judge takes a line end for a space, as the collection and its judge do.
func (j *jury) judge(ctx context.Context, input, answer, output string) (isRight bool, objection string, err error) {
	output = puzzle.Tidy(output)
	switch {
	case j.Puzzle().Same(answer, output):
		return true, "", nil
	case j.checker == nil:
		return strings.ReplaceAll(output, "\n", " ") == strings.ReplaceAll(answer, "\n", " "), "", nil
	}
	return j.askChecker(ctx, input, answer, output)
}

// wrongCodes are testlib's exit codes for a wrong answer, a wrong format, text after the end, and an early end.
var wrongCodes = []int{1, 2, 4, 8}

func (j *jury) askChecker(ctx context.Context, input, answer, output string) (isRight bool, objection string, err error) {
	o, err := j.checker.run(ctx, program.Launch{
		Args:  []string{"input.txt", "output.txt", "answer.txt"},
		Files: map[string]string{"input.txt": input, "output.txt": puzzle.Printed(output), "answer.txt": puzzle.Printed(answer)},
	})
	if err != nil || o.Verdict == program.Accepted {
		return err == nil, "", err
	}
	// An exception ends Python, Java and Node with 1 too, and that is no word on the output.
	isDeliberate := o.Crash.Kind == program.ExitCode || toolchain.Of(j.Checker, false).Native
	if o.Verdict == program.RuntimeError && isDeliberate && slices.Contains(wrongCodes, o.ExitCode) {
		return false, complaintOf(o), nil
	}
	return false, "", j.fault(msg.New("%s fails on the output %.60q: %s", "%s가 출력(%.60q)을 판정하지 못합니다: %s", j.checker.title, output, howItEnded(o)))
}

// tryChecker makes sure that it takes the first solution's output for an input.
func (j *jury) tryChecker(ctx context.Context, input string) error {
	o, err := j.solutions[0].run(ctx, program.Launch{Stdin: input})
	if err != nil || o.Verdict != program.Accepted { // then the input will be dropped
		return err
	}
	answer := puzzle.Tidy(o.Output)
	isRight, objection, err := j.askChecker(ctx, input, answer, answer)
	if err != nil || isRight {
		return err
	}
	return j.fault(msg.New("%s refuses the output of %s on %.100q: %s", "%[1]s가 %.100[3]q 입력에서 %[2]s의 출력을 오답으로 판정합니다: %[4]s", j.checker.title, j.solutions[0].title, input, objection))
}
