package explain

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// findNeeds says what shrinking has shown a failure to need.
func findNeeds(bench *trial.Bench, failure *trial.Counterexample) []msg.Text {
	if failure.CutShort || failure.Slow || failure.Hangs > 0 || bench.Record().Flaky {
		return nil
	}
	var needs []msg.Text
	if len(failure.Input) > 1 && !differsOnlyInFormat(failure.Trial) && passesEachAlone(bench, failure.Input) {
		needs = append(needs, msg.New("It fails only from the second case on: it gets each case right when that is given alone. Look for a value that is not reset, or input that a case leaves unread.",
			"테스트 케이스를 하나씩 따로 주면 맞히는데, 이어서 주면 두 번째 이후의 케이스에서 틀립니다. 초기화하지 않은 값이나, 앞 케이스에서 덜 읽은 입력이 있는지 찾아보세요."))
	}
	measures := measuresOf(bench.Puzzle.Form)
	for i, m := range measures {
		others := slices.Concat(measures[:i], measures[i+1:])
		if m.isNeeded(bench, failure.Case, others) {
			needs = append(needs, msg.New("Of the inputs tried, it failed only those with %s of %d or more.",
				"실행해 본 입력 중에서는 %s %d 이상일 때만 틀렸습니다.", msg.Subject(m.name), m.of(failure.Case)))
			break
		}
	}
	return needs
}

func passesEachAlone(bench *trial.Bench, in form.Input) bool {
	for _, board := range in {
		if !bench.Try(form.Input{board}, bench.ShortLimit()).Passed() {
			return false
		}
	}
	return true
}

// A measure is something of an input that a failure may need to be large.
type measure struct {
	name  msg.Text
	large int // the least value that is worth mentioning
	of    func(*suite.Case) int
}

func measuresOf(f *form.Form) []measure {
	// Most faults need a few cells and a few steps, so it is no clue that a failure needs less than this.
	const (
		largeSide     = 10
		aboveSmallest = 4 // for a puzzle whose smallest board is nearly that large
		largeAnswer   = 30
	)
	greatest := func(of func(*form.Board) int) func(*suite.Case) int {
		return func(c *suite.Case) (most int) {
			for _, b := range c.Input {
				most = max(most, of(b))
			}
			return most
		}
	}
	side := max(largeSide, f.Outer(f.Rows).Low+aboveSmallest)
	rows := greatest(func(b *form.Board) int { return b.Rows })
	measures := []measure{{msg.New("a side", "한 변"), side, rows}}
	if !f.Square() {
		measures = []measure{
			{msg.New("a width", "가로 길이"), side, greatest(func(b *form.Board) int { return b.Cols })},
			{msg.New("a height", "세로 길이"), side, rows},
		}
	}
	answer := func(c *suite.Case) int {
		number, _ := strconv.Atoi(c.Answer) // any other answer is not large
		return number
	}
	return append(measures, measure{msg.New("an answer", "정답"), largeAnswer, answer})
}

// failsOnlyFrom reports whether many inputs below a value have been tried, and all passed.
func (m measure) failsOnlyFrom(value int, history []trial.Trial) bool {
	const fewestPassed = 10 // fewer may all have passed by chance
	below := slices.DeleteFunc(slices.Clone(history), func(t trial.Trial) bool { return m.of(t.Case) >= value })
	return value >= m.large && len(below) >= fewestPassed && !slices.ContainsFunc(below, trial.Trial.Failed)
}

// isNeeded reports whether a failure needs this measure to be large, and not only another that
// grows with it. So the program must pass an input that is smaller in this, and in nothing else.
func (m measure) isNeeded(bench *trial.Bench, failure *suite.Case, others []measure) bool {
	const mostLaunches = 10
	value := m.of(failure)
	if !m.failsOnlyFrom(value, bench.History()) {
		return false
	}
	isControl := func(c *suite.Case) bool {
		isSmallerIn := func(other measure) bool { return other.of(c) < other.of(failure) }
		return m.of(c) < value && c.Input.Size() >= failure.Input.Size() && !slices.ContainsFunc(others, isSmallerIn)
	}
	controls := slices.DeleteFunc(bench.SmallCases(form.SmallSize), func(c *suite.Case) bool { return !isControl(c) })
	for _, c := range controls[:min(len(controls), mostLaunches)] {
		if !bench.Try(c.Input, bench.ShortLimit()).Passed() {
			return false
		}
	}
	return slices.ContainsFunc(bench.History(), func(t trial.Trial) bool { return isControl(t.Case) })
}
