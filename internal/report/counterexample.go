package report

import (
	"fmt"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

func (f *Finding) addCounterexample() {
	j, failure := f.judgement, f.judgement.Counterexample
	f.Input = failure.Text
	f.Call = f.callOf(failure.Text)
	f.Expected = failure.Answer
	f.Got = puzzle.Tidy(failure.Output)
	f.Stderr = strings.Trim(failure.Stderr, "\r\n")
	f.Summary = howFound(j)
	f.Given = givenOf(failure)
	f.Fault = fault(f.puzzle, j)
	if j.Place.Line > 0 {
		f.Place = placeOf(j.Place)
		f.Quote = fmt.Sprintf("%d | %s", j.Place.Line, j.Place.Quote)
	}
	f.Needs = j.Needs
	f.Neighbour = neighbourOf(j)
	f.OwnRun = wordOwnRun(j.OwnRun)
	f.addStage()
}

// addStage chooses the runs to show on the counterexample.
func (f *Finding) addStage() {
	j, failure := f.judgement, f.judgement.Counterexample
	f.Stage = &puzzle.Stage{Puzzle: f.puzzle, Input: failure.Input}
	if drafted, boards := f.puzzle.Boards(failure.Input); drafted != nil {
		f.Stage = &puzzle.Stage{Puzzle: drafted, Input: boards}
	}
	if j.Cause != nil && j.Cause.Model != nil {
		f.Stage.Mistake = j.Cause.Mistakes[0]
		f.Stage.Model = j.Cause.Model
	}
	if failure.Wrong() {
		f.Stage.Output = f.Got
		firstWrongLine := max(puzzle.FirstDifference(f.Expected, f.Got), 0)
		f.Board = min(firstWrongLine, len(f.Stage.Input)-1)
	}
	if failure.Wrong() && f.Stage.Compares() {
		if scene := f.Stage.Scene(f.Board); scene.Parting >= 0 {
			f.parting = scene
		}
	}
	f.showsRightRun = j.Cause.MayBeLogic() && f.puzzle.CanSimulate() && !failure.Slow && len(f.Input) <= shownInput
}

func (f *Finding) addShrinkingNotes() {
	failure := f.judgement.Counterexample
	if failure == nil {
		return
	}
	if f.judgement.Flaky {
		f.Notes = append(f.Notes, msg.New(
			"The program gave different results for the same input. Look for a variable that is never set, a read past the end of an array, or an order that depends on chance.",
			"같은 입력에 서로 다른 결과가 나왔습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 실행할 때마다 달라지는 순서를 찾아보세요."))
	}
	if failure.CutShort && !failure.Slow && !f.interrupted {
		f.Notes = append(f.Notes, msg.New("Shrinking was cut short, so a smaller input may fail too. Add --shrink 1m to search for longer.",
			"반례를 줄이다가 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다. --shrink 1m 옵션을 붙이면 더 오래 찾아봅니다."))
	}
	if failure.Hangs > 0 {
		f.Notes = append(f.Notes, msg.New("On %s it ran far longer than usual, and was stopped. It may also have an endless loop.",
			"더 작은 입력 %s에서는 평소보다 훨씬 오래 걸려서 중단했습니다. 무한 루프도 있을 수 있습니다.", msg.Count(failure.Hangs, "smaller input", "smaller inputs", "개")))
	}
}

// A Given is an input of the user's own that has failed, where the counterexample is a smaller one.
type Given struct {
	Title    msg.Text `json:"title"`
	Input    string   `json:"input"` // empty if it is too large to show
	Expected string   `json:"expected"`
	Got      string   `json:"got"`
}

// givenOf returns nil unless the failure was shrunk from such an input.
func givenOf(failure *trial.Counterexample) *Given {
	first := failure.First
	if !first.Required || first.IsSample() || first.Fresh || first.Text == failure.Text {
		return nil
	}
	given := &Given{Title: msg.New("Before shrinking: %s", "줄이기 전의 입력: %s", first.Name), Expected: first.Answer, Got: puzzle.Tidy(first.Output)}
	if len(first.Text) <= shownInput {
		given.Input = first.Text
	}
	return given
}
