package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Finding is the result of one program, in words of both languages. The page reads it as JSON.
type Finding struct {
	Program  string          `json:"program"`
	Heading  msg.Text        `json:"puzzle"`  // its puzzle, if a report has several
	Verdict  program.Verdict `json:"verdict"` // empty if it was not judged
	Gist     msg.Text        `json:"gist"`    // the cause of a failure, in a few words
	Headline msg.Text        `json:"headline"`
	Summary  msg.Text        `json:"summary"` // what was tried

	Given *Given `json:"given"` // or nil

	Input    string   `json:"input"`
	Call     *Call    `json:"call"` // nil unless it is a function
	Expected string   `json:"expected"`
	Got      string   `json:"got"`
	Stderr   string   `json:"stderr"`
	Fault    msg.Text `json:"fault"` // what is wrong with the run, beyond Got
	Place    msg.Text `json:"place"` // what happens at a line of the source
	Quote    string   `json:"quote"` // that line, after its number

	Lead   msg.Text   `json:"lead"` // how sure the causes are
	Causes []Cause    `json:"causes"`
	Notes  []msg.Text `json:"notes"`

	Needs     []msg.Text `json:"needs"`
	Neighbour *Neighbour `json:"neighbour"`
	Next      *Next      `json:"next"`

	OwnRun   *OwnRun `json:"-"`        // or nil
	HasRules bool    `json:"hasRules"` // so that there is a right run to show
	Form     string  `json:"form"`     // of a puzzle that the user has described, or empty

	// Logic is the finding on a copy without what a judge refuses, or nil.
	Logic *Finding `json:"-"`

	// Stage shows the counterexample, and Board is its failing case. It is nil if there is none.
	Stage *puzzle.Stage `json:"-"`
	Board int           `json:"-"`

	index     int
	puzzle    *puzzle.Puzzle
	seed      uint64
	judgement *check.Judgement // nil if it was not judged

	agree         []string // as in a Result
	differ        int
	assumes       msg.Text // what the counterexample takes for granted; also among the Notes
	interrupted   bool
	named         []Cause      // those that count as its mistakes in a tally
	exposure      msg.Text     // why a source ran unconfined, if it did
	parting       *trace.Scene // of the failing board, if it has two runs that part
	showsRightRun bool         // the failure is in the logic, and small enough to follow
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

// A Next is one command that goes further.
type Next struct {
	Why     msg.Text `json:"why"`
	Command string   `json:"command"`
}

// A Cause is a mistake without its models.
type Cause struct {
	ID    string   `json:"id"`
	Title msg.Text `json:"title"`
	Why   msg.Text `json:"why"`
	Hint  msg.Text `json:"hint"`
}

// CauseOf returns the words of a mistake.
func CauseOf(m *puzzle.Mistake) Cause { return Cause{m.ID, m.Title, m.Why, m.Hint} }

// LogicLead introduces Finding.Logic.
func LogicLead() msg.Text {
	return msg.New("If that were fixed", "위 부분을 고쳤을 때의 결과")
}

func wordUnjudged(task check.Task, cause error) *Finding {
	f := &Finding{
		Program: task.Name(), Headline: msg.New("Not judged", "채점하지 못했습니다"), Summary: msg.Of(cause), Gist: notJudged(),
		puzzle: task.Suite.Puzzle,
	}
	if mismatch, ok := errors.AsType[*check.MismatchError](cause); ok {
		f.Gist = msg.Join(": ", f.Gist, mismatch.Doubt)
	}
	if _, ok := errors.AsType[*problem.Fault](cause); ok {
		f.Gist = msg.Join(": ", f.Gist, msg.New("the fault is in the problem's files, not in this program", "이 프로그램이 아니라 문제의 채점용 파일에 오류가 있습니다"))
	}
	return f
}

func wordResult(r *check.Result) *Finding {
	logic := wordJudgement(r, r.OfLogic())
	logic.addCause()
	logic.addShrinkingNotes()
	logic.addExposure()
	logic.addInterruption()
	if r.Logic == nil {
		return logic
	}

	f := wordJudgement(r, &r.Judgement)
	f.Logic = logic
	f.Lead = msg.New("Why a judge would reject it", "제출하면 통과하지 못하는 이유")
	for _, refusal := range r.Refusals {
		f.Causes = append(f.Causes, CauseOf(refusal.Mistake()))
	}
	f.Gist = msg.New("%s; once that is fixed: %s", "%s; 이를 고치면: %s", f.Gist, msg.Join(", ", msg.Raw(string(logic.Verdict)), logic.Gist))
	f.exposure = logic.exposure
	for _, cause := range slices.Concat(f.Causes, logic.named) {
		if !slices.ContainsFunc(f.named, func(c Cause) bool { return c.ID == cause.ID }) {
			f.named = append(f.named, cause)
		}
	}
	return f
}

// wordJudgement words what happened, and leaves out why.
func wordJudgement(r *check.Result, j *check.Judgement) *Finding {
	f := &Finding{
		Program: r.Subject.Name(), Verdict: j.Verdict, Gist: gist(j), Headline: headline(j.Verdict), Notes: slices.Clone(j.Notes),
		puzzle: r.Puzzle, seed: r.Seed, judgement: j, interrupted: r.Interrupted,
	}
	f.HasRules = r.Puzzle.CanSimulate()
	if !f.HasRules && j == r.OfLogic() {
		f.Form = r.Puzzle.Form.Text
	}
	if j.Counterexample != nil && j.Counterexample.Case == r.CaseToKeep() {
		f.agree, f.differ = r.Agree, r.Differ
	}
	switch {
	case j.CompileError != nil:
		f.Stderr = j.CompileError.Output
		if j.CompileError.Excess {
			f.Fault = msg.New("The compiler went past its limits on time, memory or output.", "컴파일러가 시간, 메모리 또는 출력 제한을 넘었습니다.")
		}
	case j.Counterexample != nil:
		f.addCounterexample()
	default:
		f.Summary = passed(j.Search, j.Gap.IsZero() && !r.Interrupted)
	}
	if j.Search.OutOfTime {
		f.Notes = append(f.Notes, msg.New("The program is slow, so the larger inputs were skipped. To run them all, check this file by itself.",
			"실행이 오래 걸려서 큰 입력은 건너뛰었습니다. 이 파일만 따로 검사하면 모두 실행합니다."))
	}
	f.wordAgainstReference(j == r.OfLogic())
	if j.Verdict == program.Accepted && !j.Gap.IsZero() {
		f.Headline = msg.New("%s, but %s", "%s. 다만 %s", f.Headline, j.Gap)
	}
	return f
}

// addInterruption marks a finding as the best so far.
func (f *Finding) addInterruption() {
	if !f.interrupted {
		return
	}
	mark := msg.New("(interrupted)", "(중단됨)")
	f.Headline = msg.Join(" ", f.Headline, mark)
	f.Gist = msg.Join(" ", f.Gist, mark)
	f.Notes = append(f.Notes, msg.New("The check was interrupted, so this is only the best result so far.", "검사가 도중에 중단되어, 그때까지 알아낸 결과만 보여 줍니다."))
}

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
		f.Board = min(max(puzzle.FirstDifference(f.Expected, f.Got), 0), len(f.Stage.Input)-1)
	}
	if failure.Wrong() && f.Stage.Compares() {
		if scene := f.Stage.Scene(f.Board); scene.Parting >= 0 {
			f.parting = scene
		}
	}
	f.showsRightRun = j.Cause.MayBeLogic() && f.puzzle.CanSimulate() && !failure.Slow && len(f.Input) <= shownInput
}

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
	several := len(cause.Mistakes) > 1
	switch {
	case cause.Certainty == explain.Partial:
		f.Lead = msg.New("It answers like a program with this mistake, and also crashes on some inputs", "다음 실수를 한 프로그램과 답이 같고, 일부 입력에서는 런타임 에러도 납니다")
	case cause.Certainty == explain.Likely && several:
		f.Lead = msg.New("The cause is likely one of these", "유력한 원인 후보")
	case cause.Certainty == explain.Likely:
		f.Lead = msg.New("Likely cause", "유력한 원인")
	case several:
		f.Lead = msg.New("It could be any of these mistakes: no input told them apart", "다음 실수 중 하나로 보이지만, 어느 것인지는 가려내지 못했습니다")
	case cause.Model != nil: // its code may have another fault with the same effect
		f.Lead = msg.New("It behaves like a program with this mistake", "다음 실수를 한 프로그램과 똑같이 동작합니다")
	default:
		f.Lead = msg.New("Mistake", "틀린 이유")
	}
}

// followedByHand is the size of the largest input that anybody would go through.
const followedByHand = 200

func leadWithoutCause(p *puzzle.Puzzle, j *check.Judgement) msg.Text {
	switch failure := j.Counterexample; {
	case failure == nil || failure.AlsoWrong:
	case failure.Slow && j.Verdict == program.TimeLimit:
		return msg.New("Every answer that it gave was right: it is only too slow. Look for work that is done again for each step or each cell.",
			"출력한 답은 모두 맞지만 너무 느립니다. 단계마다 또는 칸마다 반복하는 계산이 있는지 찾아보세요.")
	case failure.Slow && j.Verdict == program.MemoryLimit:
		return msg.New("Every answer that it gave was right: it only needs too much memory. Look at what it keeps for each cell, and how long its queue gets.",
			"출력한 답은 모두 맞지만 메모리를 너무 많이 씁니다. 칸마다 저장하는 값과 큐의 길이를 살펴보세요.")
	case j.Place.Line != 0 || !p.CanSimulate() || j.OwnRun != nil && j.OwnRun.Departure != nil:
	case failure.Input.Size() > followedByHand && failure.CutShort:
		return msg.New("gridwave does not know this mistake.", "어떤 실수인지는 알아내지 못했습니다.")
	case failure.Input.Size() > followedByHand:
		return msg.New("gridwave does not know this mistake. No smaller input was found that fails, so check your array sizes, upper limits and integer overflow.",
			"어떤 실수인지는 알아내지 못했습니다. 더 작은 반례가 나오지 않았으니 배열 크기, 상한값, 오버플로를 살펴보세요.")
	default:
		return msg.New("gridwave does not know this mistake. Go through this input by hand, and compare each step with what your code does.",
			"어떤 실수인지는 알아내지 못했습니다. 이 입력을 손으로 풀어 보면서 코드의 동작과 비교해 보세요.")
	}
	return msg.Text{}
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

// addExposure says that a source ran unconfined. A command always does, so that is no news.
func (f *Finding) addExposure() {
	j := f.judgement
	if j.Exposure.IsZero() || j.Language == "" || j.CompileError != nil {
		return
	}
	f.exposure = j.Exposure
	f.Notes = append(f.Notes, notConfined(j.Exposure))
}

func notConfined(why msg.Text) msg.Text {
	return msg.New("It was not confined, and ran with all your rights: %s.", "격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s.", why)
}
