package report

import (
	"errors"
	"slices"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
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

// A Next is one command that goes further.
type Next struct {
	Why     msg.Text `json:"why"`
	Command string   `json:"command"`
}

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
		f.Gist = msg.Join(": ", f.Gist, msg.New("the fault is in the problem's files, not in this program", "이 프로그램이 아니라 문제의 채점 자료에 오류가 있습니다"))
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
	onceFixed := msg.Join(", ", msg.Raw(string(logic.Verdict)), logic.Gist)
	f.Gist = msg.New("%s; once that is fixed: %s", "%s; 이를 고치면: %s", f.Gist, onceFixed)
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
	isLogic := j == r.OfLogic()
	f.HasRules = r.Puzzle.CanSimulate()
	if !f.HasRules && isLogic {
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
	f.wordAgainstReference(isLogic)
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

// addExposure says that a source ran unconfined. A command always does, so it needs no note.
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
