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
	if failure.CutShort || failure.Slow || bench.Record().Flaky {
		return nil
	}
	var needs []msg.Text
	if len(failure.Input) > 1 && passesEachAlone(bench, failure.Input) {
		needs = append(needs, msg.New("It fails only from the second case on: each case alone is answered rightly. Something is left over from the case before.",
			"두 번째 케이스부터만 틀립니다. 케이스를 하나씩 따로 주면 맞으므로, 앞 케이스의 값이 남아 있는 것입니다."))
	}
	for _, m := range measuresOf(bench.Puzzle.Form) {
		if value := m.of(failure.Case); m.failsOnlyFrom(value, bench.History()) {
			needs = append(needs, msg.New("It failed only with %s of %d or more.", "%s %d 이상일 때만 틀렸습니다.", msg.Subject(m.name), value))
			break // the others mostly follow from it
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
	large int // what is worth a word
	of    func(*suite.Case) int
}

func measuresOf(f *form.Form) []measure {
	greatest := func(of func(*form.Board) int) func(*suite.Case) int {
		return func(c *suite.Case) (most int) {
			for _, b := range c.Input {
				most = max(most, of(b))
			}
			return most
		}
	}
	side := max(10, f.Outer(f.Rows).Low+4)
	rows := greatest(func(b *form.Board) int { return b.Rows })
	measures := []measure{{msg.New("a side", "한 변"), side, rows}}
	if !f.Square() {
		measures = []measure{
			{msg.New("a width", "가로 길이"), side, greatest(func(b *form.Board) int { return b.Cols })},
			{msg.New("a height", "세로 길이"), side, rows},
		}
	}
	return append(measures, measure{msg.New("an answer", "정답"), 30, func(c *suite.Case) int {
		number, _ := strconv.Atoi(c.Answer) // any other answer is not large
		return number
	}})
}

// failsOnlyFrom reports whether many inputs below a value have been tried, and all passed.
func (m measure) failsOnlyFrom(value int, history []trial.Trial) bool {
	const fewestPassed = 10
	below := slices.DeleteFunc(slices.Clone(history), func(t trial.Trial) bool { return m.of(t.Case) >= value })
	return value >= m.large && len(below) >= fewestPassed && !slices.ContainsFunc(below, trial.Trial.Failed)
}
