package report

import (
	"fmt"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// heading is how a table of several puzzles calls one.
func heading(p *puzzle.Puzzle) msg.Text {
	if p.Jury == nil && !p.CanSimulate() {
		return msg.New("%s (compared with each other)", "%s (서로 비교)", p.Name)
	}
	if p.Jury != nil { // its name is its number
		return msg.Join(" ", msg.Raw(p.Name+":"), p.Title)
	}
	return msg.Join(" ", msg.Raw(p.Name+":"), p.Title, msg.Raw("("+p.Origin.Number+")"))
}

func notJudged() msg.Text { return msg.New("not judged", "채점 불가") }

// gist is the cause of a failure in a few words, for a table.
func gist(j *check.Judgement) msg.Text {
	switch {
	case j.Verdict == program.Accepted && j.Search.OutOfTime:
		return msg.New("Incomplete: it is slow, so %s", "검사 미완료: 느려서 %s", j.Gap)
	case j.Verdict == program.Accepted && !j.Gap.IsZero():
		return msg.New("Incomplete: %s", "검사 미완료: %s", j.Gap)
	case j.Verdict == program.Accepted:
		return msg.Text{}
	case j.Cause != nil:
		return causeGist(j.Cause)
	case j.CompileError != nil:
		return msg.New("It does not compile", "컴파일되지 않습니다")
	}
	return unnamedGist(j)
}

func causeGist(cause *explain.Cause) msg.Text {
	// In English the id leads, since it reads as words and can be searched for.
	first := cause.Mistakes[0]
	title := msg.Text{En: fmt.Sprintf("%s: %s", first.ID, first.Title.En), Ko: first.Title.Ko}
	switch {
	case cause.Certainty == explain.Partial:
		return msg.New("%s (and it also crashes)", "%s (런타임 에러도 있음)", title)
	case len(cause.Mistakes) > 1:
		return msg.New("%s (or %d more possible)", "%s (그 밖에 후보 %d개)", title, len(cause.Mistakes)-1)
	case cause.Certainty == explain.Likely:
		return msg.New("%s (likely)", "%s (추정)", title)
	}
	return title
}

func unnamedGist(j *check.Judgement) msg.Text {
	failure, place := j.Counterexample, j.Place
	switch {
	case failure.Slow && !failure.AlsoWrong:
		return msg.New("Right, but over the limit on an input of %s", "답은 맞지만 큰 입력(%s)에서 제한을 넘습니다", failure.Input.Extent())
	case place.Line > 0 && place.Event == explain.Undefined:
		return msg.New("Line %d: %s", "%d번째 줄: %s", place.Line, plainly(place.Words))
	case place.Line > 0 && place.Event != explain.Crashes:
		return placeOf(place)
	case j.Verdict == program.RuntimeError && place.Line > 0:
		return msg.New("Line %d: %.80s", "%d번째 줄: %.80s", place.Line, crashWords(j))
	case j.Verdict == program.RuntimeError:
		return msg.New("Crashed: %.80s", "런타임 에러: %.80s", crashWords(j))
	case failure.First.IsSample() && !failure.First.StandIn:
		return msg.New("It fails a sample", "예제를 통과하지 못합니다")
	}
	return msg.New("It fails on an input of %s", "반례가 있습니다(크기: %s)", failure.Input.Extent())
}
