package remedy

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// withoutDebugOutput is for a program that prints more than its answer. It learns where in the
// output the answer stands, and judges only that part.
func withoutDebugOutput(bench *trial.Bench, failure trial.Trial) *Fix {
	const (
		inputs = 40      // enough to have several different answers among them
		stream = 1 << 60 // keeps them apart from the inputs of the search
	)
	if !isWordy(failure) || bench.Program.Function != nil { // what a function prints is never judged
		return nil
	}
	rng := gen.NewRand(bench.Effort.Seed, stream)
	sides := []int{2, 3, 4, 6} // on the smallest, a fault of logic seldom hides the right answer
	for n := range inputs {
		bench.Try(bench.Puzzle.Draw(rng, sides[n%len(sides)]), trial.FullLimit)
	}
	finders := bestFinders(bench.History(), failure)
	if finders == nil || bench.Denied() > 0 || mistakePrintsMore(bench) {
		return nil
	}
	reader := &answerReader{finders: finders}
	return &Fix{Bench: bench.Adapted(reader.adapt), Refusal: refusal(debugOutput(), explain.InPrinting)}
}

func isWordy(t trial.Trial) bool { return t.Wrong() && hasExtraWords(t.Output, t.Answer) }

func hasExtraWords(output, answer string) bool { return len(wordsOf(output)) > len(wordsOf(answer)) }

func wordsOf(output string) []string {
	return strings.FieldsFunc(output, func(c rune) bool { return c <= ' ' || c == ':' || c == '=' })
}

// mistakePrintsMore reports whether a known mistake predicts every output, and one with too
// many words to the letter. Those words are then the mistake's doing, and no debug output.
func mistakePrintsMore(bench *trial.Bench) bool {
	for _, m := range bench.Puzzle.Mistakes() {
		for _, model := range m.Models {
			misfits := func(t trial.Trial) bool { return !t.Fits(model) }
			isSpelt := func(t trial.Trial) bool { return isWordy(t) && model.Answer(t.Input) != puzzle.Garbage }
			if !slices.ContainsFunc(bench.History(), misfits) && slices.ContainsFunc(bench.History(), isSpelt) {
				return true
			}
		}
	}
	return false
}

// An answerReader passes on only the part of each output that is the answer.
type answerReader struct {
	finders     []finder
	tooSlowFrom atomic.Int64 // the size from which inputs are left out, or 0
}

// printingMayBeToBlame reports whether a limit says nothing of the logic. On a large input any
// printing may be too slow. On a small one it takes a flood, and on a tiny one that is an endless loop.
func printingMayBeToBlame(in form.Input, o program.Outcome) bool {
	isFlood := o.Verdict == program.OutputLimit || len(o.Output) > trial.KeptOutput
	return o.Verdict.Runaway() && (!in.IsSmall() || isFlood && in.Size() > form.TinySize)
}

func (r *answerReader) adapt(bench *trial.Bench, c *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	size := int64(c.Input.Size())
	if from := r.tooSlowFrom.Load(); from > 0 && size >= from {
		return program.Outcome{Verdict: program.Skipped}
	}
	o := next(launch)
	switch {
	case printingMayBeToBlame(c.Input, o):
		if launch.Limit == trial.FullLimit {
			from := min(size, form.SmallSize+1) // or each large input would be waited for in turn
			r.tooSlowFrom.Store(from)
			bench.Note(msg.New("With its debug output it cannot finish the large boards, so those of %d cells or more were not tested.",
				"디버그 출력을 그대로 두면 큰 격자에서 제한을 넘으므로, %d칸 이상인 격자는 검사하지 않았습니다.", from))
		}
		o.Verdict = program.Skipped
	case o.Verdict == program.Accepted || o.Crash.Kind == program.ExitCode: // a later remedy may overlook that
		answer, ok := r.answerIn(c, o.Output)
		if !ok {
			o.Verdict = program.Skipped
		}
		o.Output = strings.Clone(answer) // a part would keep all of the output in memory
	}
	return o
}

// answerIn returns the part of an output to judge. If the right answer is there, but not where
// it usually is, there is no telling.
func (r *answerReader) answerIn(c *suite.Case, output string) (answer string, ok bool) {
	if !hasExtraWords(output, c.Answer) || c.Accepts(output) {
		return output, true
	}
	for _, find := range r.finders {
		if part := find(output, c.Answer); c.Accepts(part) {
			return part, true
		}
	}
	if ownLines(output, c.Answer) == c.Answer {
		return "", false
	}
	return r.finders[0](output, c.Answer), true
}

func debugOutput() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "debug-output",
		Title: msg.New("The answer is buried in other output", "답이 다른 출력에 섞여 있습니다"),
		Why:   msg.New("The program prints more than its answer, and a judge compares the whole output.", "답 말고도 출력하는 것이 있는데, 채점기는 출력 전체를 비교합니다."),
		Hint:  msg.New("Remove debug prints and prompts, or send them to stderr, and print the answer once.", "디버그 출력과 안내 문구를 지우거나 stderr로 보내고, 답은 한 번만 출력하세요."),
	}
}
