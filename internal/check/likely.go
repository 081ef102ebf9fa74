package check

import (
	"context"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// overloads reports whether a mistake accounts for a trial that is no wrong answer.
func overloads(m *puzzle.Mistake, t trial) bool {
	switch {
	case m.Overload == nil:
		return false
	case t.Verdict == Accepted:
		return m.Overload.Load(t.Input) < puzzle.Fatal
	case t.Verdict == WrongAnswer:
		return len(m.Models) > 0 && m.Overload.Load(t.Input) >= 1
	}
	return m.Overload.Crash == (t.Verdict == RuntimeError) && m.Overload.Load(t.Input) >= 1
}

// likelyCause explains a crash or a runaway by the boards on which it happens:
// a cause must be harmless wherever the program passes, and the program must
// pass fresh boards on which the cause is harmless.
func (q *inquiry) likelyCause(ctx context.Context, failure trial) (Diagnosis, error) {
	if outgrewStack(failure.Crash) {
		return Diagnosis{Mistake: deepRecursion(), Likely: true}, nil
	}
	for _, m := range q.puzzle.Mistakes() {
		if !overloads(&m, failure) || slices.ContainsFunc(q.history, func(t trial) bool { return !overloads(&m, t) }) {
			continue
		}
		fits, err := q.passesWhereHarmless(ctx, &m)
		if err != nil {
			return Diagnosis{}, err
		}
		if fits {
			q.suspects = append(q.suspects, suspect{Mistake: &m})
		}
	}
	q.suspects = slices.DeleteFunc(q.suspects, func(s suspect) bool {
		return slices.ContainsFunc(q.history, func(t trial) bool { return !overloads(s.Mistake, t) })
	})
	d := q.conclude()
	d.Likely = len(q.suspects) > 0
	return d, nil
}

func outgrewStack(crash string) bool {
	mentions := func(word string) bool { return strings.Contains(strings.ToLower(crash), word) }
	return mentions("recursion") || mentions("call stack") || mentions("stack") && mentions("overflow") && !mentions("buffer")
}

func (q *inquiry) passesWhereHarmless(ctx context.Context, m *puzzle.Mistake) (bool, error) {
	shortLimit, asked := q.shortLimit(), 0
	for try := 0; try < 5000 && asked < generalBoards; try++ {
		in := q.puzzle.Draw(q.rng, 6)
		if in == nil || m.Overload.Load(in) > 0.01 {
			continue
		}
		if t, err := q.try(ctx, in, shortLimit); err != nil || t.failed() {
			return false, err
		}
		asked++
	}
	return asked == generalBoards, nil
}

// answersAreBuried reports whether the right answer is in every output, always
// in the same way, with other text around it.
func (q *inquiry) answersAreBuried(ctx context.Context, failure trial) (bool, error) {
	// With many right outputs, any words of the right number may be one.
	right := func(t trial, words []string) bool {
		return puzzle.Accepts(q.puzzle.Rules, t.Input, t.Answer, strings.Join(words, "\n"))
	}
	ways := []func(t trial, words []string, want int) bool{
		func(t trial, words []string, want int) bool { return right(t, words[len(words)-want:]) },
		func(t trial, words []string, want int) bool { return right(t, words[:want]) },
		func(t trial, _ []string, _ int) bool { return hasLines(puzzle.Tidy(t.Output), t.Answer) },
	}
	narrow := func(t trial) {
		words, want := strings.FieldsFunc(t.Output, func(c rune) bool { return c <= ' ' || c == ':' || c == '=' }), len(strings.Fields(t.Answer))
		ways = slices.DeleteFunc(ways, func(way func(trial, []string, int) bool) bool {
			return t.failed() && (t.Verdict != WrongAnswer || len(words) <= want || !way(t, words, want))
		})
	}
	narrow(failure)
	for _, t := range q.history {
		if t.Input.Cells() <= smallBoard { // a dump of a large board is kept only in part
			narrow(t)
		}
	}
	for n := 0; n < generalBoards && len(ways) > 0; n++ {
		t, err := q.try(ctx, q.puzzle.Draw(q.rng, 6), 0)
		if err != nil {
			return false, err
		}
		narrow(t)
	}
	return len(ways) > 0, nil
}

// hasLines reports whether the lines of answer stand in output, in order.
func hasLines(output, answer string) bool {
	want := strings.Split(answer, "\n")
	for line := range strings.SplitSeq(output, "\n") {
		if len(want) > 0 && line == want[0] {
			want = want[1:]
		}
	}
	return len(want) == 0
}

func debugOutput() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "debug-output",
		Title: msg.New("The right answer is buried in other output", "정답이 다른 출력에 섞여 있습니다"),
		Why:   msg.New("The answer is there on every board tried, but a judge compares the whole output.", "시도한 모든 격자에서 정답이 들어 있지만, 채점기는 출력 전체를 비교합니다."),
		Hint:  msg.New("Remove debug prints and prompts, or send them to stderr, and print the answer once.", "디버그 출력과 안내 문구를 지우거나 stderr로 보내고, 답은 한 번만 출력하세요."),
	}
}

func deepRecursion() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "deep-recursion",
		Title: msg.New("The recursion goes too deep", "재귀가 너무 깊습니다"),
		Why:   msg.New("The calls outgrow the stack, or never end.", "호출이 스택보다 깊어지거나 끝나지 않습니다."),
		Hint:  msg.New("Check that the recursion ends, or use a loop with a queue. In Python, raise sys.setrecursionlimit.", "재귀가 끝나는지 확인하거나, 큐와 반복문으로 바꾸세요. 파이썬이라면 sys.setrecursionlimit을 높이세요."),
	}
}
