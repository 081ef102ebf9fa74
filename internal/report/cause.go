package report

import (
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Cause is a mistake without its models.
type Cause struct {
	ID    string   `json:"id"`
	Title msg.Text `json:"title"`
	Why   msg.Text `json:"why"`
	Hint  msg.Text `json:"hint"`
}

// CauseOf returns the words of a mistake.
func CauseOf(m *puzzle.Mistake) Cause { return Cause{m.ID, m.Title, m.Why, m.Hint} }

// addCause is the one place that words why a program fails, and how sure that is.
func (f *Finding) addCause() {
	cause := f.judgement.Cause
	if cause == nil {
		if !f.interrupted { // it may be a known mistake after all
			f.Lead = leadWithoutCause(f.puzzle, f.judgement)
		}
		return
	}
	for _, m := range cause.Mistakes {
		f.Causes = append(f.Causes, CauseOf(m))
	}
	for _, m := range cause.SameEffect {
		f.Notes = append(f.Notes, msg.New("Many different mistakes give this result. Here is one to check for: %s [%s]. %s", "이런 결과가 나오는 원인은 여러 가지입니다. 다음 실수가 아닌지 확인해 보세요: %s [%s]. %s", m.Title, m.ID, m.Hint))
	}
	if cause.Mistake() != nil {
		f.named = f.Causes
	}
	f.Lead = leadOf(cause)
}

// leadOf stands over a cause, and says how sure it is.
func leadOf(cause *explain.Cause) msg.Text {
	several := len(cause.Mistakes) > 1
	switch {
	case cause.Certainty == explain.Partial:
		return msg.New("It answers like a program with this mistake, and also crashes on some inputs", "아래의 실수를 한 프로그램과 답이 같고, 일부 입력에서는 런타임 에러도 납니다")
	case cause.Certainty == explain.Likely && several:
		return msg.New("The cause is likely one of these", "유력한 원인 후보")
	case cause.Certainty == explain.Likely:
		return msg.New("Likely cause", "유력한 원인")
	case several:
		return msg.New("It could be any of these mistakes: no input told them apart", "다음 실수 중 하나로 보이지만, 어느 것인지는 가려내지 못했습니다")
	case cause.Model != nil: // its code may have another fault with the same effect
		return msg.New("It behaves like a program with this mistake", "아래의 실수를 한 프로그램과 똑같이 동작합니다")
	default:
		return msg.New("Mistake", "틀린 이유")
	}
}

// followedByHand is the size of the largest input that anybody would go through.
const followedByHand = 200

// leadWithoutCause says where to look when no mistake has been named. It may be empty.
func leadWithoutCause(p *puzzle.Puzzle, j *check.Judgement) msg.Text {
	switch failure := j.Counterexample; {
	case failure == nil || failure.AlsoWrong:
		return msg.Text{}
	case failure.Slow && j.Verdict == program.TimeLimit:
		return msg.New("Every answer that it gave was right: it is only too slow. Look for work that is done again for each step or each cell.",
			"출력한 답은 모두 맞지만 너무 느립니다. 단계마다 또는 칸마다 반복하는 계산이 있는지 찾아보세요.")
	case failure.Slow && j.Verdict == program.MemoryLimit:
		return msg.New("Every answer that it gave was right: it only needs too much memory. Look at what it keeps for each cell, and how long its queue gets.",
			"출력한 답은 모두 맞지만 메모리를 너무 많이 씁니다. 칸마다 저장하는 값과 큐의 길이를 살펴보세요.")
	case j.Place.Line != 0 || !p.CanSimulate() || j.OwnRun != nil && j.OwnRun.Departure != nil:
		return msg.Text{} // there is a better clue, or gridwave knows no mistakes of this puzzle
	case failure.Input.Size() > followedByHand && failure.CutShort:
		return msg.New("gridwave does not know this mistake.", "어떤 실수인지는 알아내지 못했습니다.")
	case failure.Input.Size() > followedByHand:
		return msg.New("gridwave does not know this mistake. No smaller input was found that fails, so check your array sizes, upper limits and integer overflow.",
			"어떤 실수인지는 알아내지 못했습니다. 더 작은 반례가 나오지 않았으니 배열 크기, 상한값, 오버플로를 살펴보세요.")
	default:
		return msg.New("gridwave does not know this mistake. Go through this input by hand, and compare each step with what your code does.",
			"어떤 실수인지는 알아내지 못했습니다. 이 입력을 손으로 풀어 보면서 코드의 동작과 비교해 보세요.")
	}
}
