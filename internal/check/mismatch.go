package check

import (
	"slices"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Match is why a subject is taken to solve its puzzle. The weaker it is, the more
// the samples must bear it out before anybody is accused.
type Match uint8

// The matches, strongest first.
const (
	Named    Match = iota // the user said so
	Numbered              // its path has the puzzle's number
	Hinted                // its path has a title alone, or a number that could be a date
)

// A MismatchError means that a program does not act like a solution of the puzzle in its path.
type MismatchError struct {
	msg.Text
	Doubt  msg.Text // what it does instead
	NotRun bool     // it does not look like a solution of anything
}

func (e *MismatchError) Unwrap() error { return e.Text }

// howToName tells how to have a file judged whatever its path and its look.
func howToName(p *puzzle.Puzzle) msg.Text {
	return msg.New("If it is for %[1]s, name the puzzle: gridwave check %[1]s FILE", "%[1]s 문제의 풀이가 맞다면 문제를 직접 지정하세요: gridwave check %[1]s 파일", p.Name)
}

func errNotRun(p *puzzle.Puzzle) error {
	doubt := msg.New("It shows no sign of reading input, so it was not run", "입력을 읽는 부분이 보이지 않아 실행하지 않았습니다")
	return &MismatchError{Text: msg.Join(". ", doubt, howToName(p)), Doubt: doubt, NotRun: true}
}

// mismatch returns a *MismatchError if a result may be about another problem than the
// subject's path names. The bench is that of its logic.
func (j *job) mismatch(r *Result, bench *trial.Bench) error {
	if j.Match == Named {
		return nil
	}
	doubt := j.doubt(r, bench)
	if doubt.IsZero() {
		r.note(j.weakMatchNote(r))
		return nil
	}
	claim := msg.New("its path points to %s, but it does not seem to solve that puzzle", "경로는 %s 문제를 가리키지만, 그 문제의 풀이가 아닌 것 같습니다", r.Puzzle.Name)
	return &MismatchError{Text: msg.Join(". ", claim, doubt, howToName(r.Puzzle)), Doubt: doubt}
}

// doubt returns what the program does that a solution of its puzzle would not, or nothing.
func (j *job) doubt(r *Result, bench *trial.Bench) msg.Text {
	logic := r.OfLogic()
	if cause := r.causeIn(explain.InPurpose); cause != nil {
		return cause.Mistake().Title
	}

	failsSample := logic.Counterexample != nil && logic.Counterexample.First.IsSample()
	unexplained := logic.Verdict == program.WrongAnswer && logic.Cause == nil
	if r.Puzzle.Jury != nil { // nearly any number is such a problem's, and no model of a mistake bears one out
		unexplained = logic.Verdict != program.CompileError && (logic.Cause == nil || logic.Cause.FitsAnyStranger())
	}
	if failsSample && (unexplained || r.causeIn(explain.InReading) != nil) && !passesSomeSample(bench) {
		if logic.Counterexample.First.StandIn {
			return msg.New("It gets none of the first inputs right", "처음 몇 개의 입력을 하나도 맞히지 못합니다")
		}
		return msg.New("It gets no sample right", "맞히는 예제가 하나도 없습니다")
	}

	// Another problem with the same title often has the same input, and asks for more output.
	// A collection's problems are never matched by their titles.
	if j.Match == Hinted && r.Puzzle.Jury == nil && r.causeIn(explain.InPrinting) != nil {
		return msg.New("It prints more than the answer, and may be for another problem", "답 이외의 내용도 출력하므로 다른 문제의 풀이일 수 있습니다")
	}
	return msg.Text{}
}

// causeIn returns the first refusal or cause of a kind, or nil.
func (r *Result) causeIn(kind explain.Kind) *explain.Cause {
	for _, cause := range append(slices.Clip(r.Refusals), r.OfLogic().Cause) {
		if cause != nil && cause.Kind == kind {
			return cause
		}
	}
	return nil
}

// weakMatchNote is for a program that fails from the start, as one for another problem would.
func (j *job) weakMatchNote(r *Result) msg.Text {
	logic := r.OfLogic()
	if j.Match != Hinted || logic.Counterexample == nil || !logic.Counterexample.First.IsSample() || logic.Cause.Modelled() {
		return msg.Text{}
	}
	return msg.New("It was taken for a solution of %s by its path alone. If it is for another problem, put that problem's number in the file name.",
		"경로만 보고 %s 문제의 풀이로 판단했습니다. 다른 문제의 풀이라면 파일 이름에 그 문제의 번호를 넣으세요.", r.Puzzle.Name)
}

func passesSomeSample(bench *trial.Bench) bool {
	prober := bench.NewProber()
	return slices.ContainsFunc(bench.Samples(), func(c *suite.Case) bool { return prober.Probe(c).Passed() })
}
