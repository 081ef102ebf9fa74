// Package report words the result of a check, once for the terminal, the JSON
// line and the page.
package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Finding is a result in words.
type Finding struct {
	Program  string        `json:"program"`
	Puzzle   msg.Text      `json:"puzzle"` // its name and title, for the caller to set among several
	Verdict  check.Verdict `json:"verdict"`
	Gist     msg.Text      `json:"gist"` // the cause of a failure, in a few words
	Headline msg.Text      `json:"headline"`
	Summary  msg.Text      `json:"summary"` // what was tried

	Input    string   `json:"input"`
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
	Next      *Next      `json:"next"` // for the caller to set

	// Logic is the finding on a copy without what is in the way, or nil.
	Logic *Finding `json:"-"`

	// Stage shows the counterexample, and Board is its failing case. It is nil
	// if there is none.
	Stage *puzzle.Stage `json:"-"`
	Board int           `json:"-"`

	// Index is its place among the findings of one command, for the caller to set.
	Index int `json:"-"`

	time          time.Duration
	memory        int64
	named         []Cause  // those that count as its mistakes in a tally
	exposure      msg.Text // why a source ran unconfined, if it did
	assumed       bool     // the form is only inferred
	showsRightRun bool     // the failure is in the logic, and small enough to follow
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

// New words a result.
func New(p *puzzle.Puzzle, r *judge.Result) *Finding {
	f := &Finding{Program: r.Program, Verdict: r.Verdict, Headline: headline(r.Verdict), Notes: slices.Clone(r.Notes)}
	f.time, f.memory = r.Time, r.Memory
	if r.Mistake != nil {
		f.named = []Cause{CauseOf(r.Mistake)}
	}
	if r.Logic != nil {
		f.Logic = New(p, r.Logic)
		f.named = append(f.named, f.Logic.named...)
	}
	f.noteExposure(r)
	f.Gist = gist(r)
	if p.Rules == nil {
		f.wordAgainstReference(p, r)
	}
	switch r.Verdict {
	case check.CompileError:
		f.Stderr = r.Outcome.Stderr
		if r.CompilerHung {
			f.Fault = msg.New("The compiler went past its limits of time, memory or output.", "컴파일러가 시간, 메모리 또는 출력 제한을 넘었습니다.")
		}
		if r.Mistake != nil {
			f.diagnose(r)
		}
		return f
	case check.Accepted:
		f.Summary = msg.New("Passed %d inputs: %d fixed and %d fresh. The most that one took was %s and %s. That is strong evidence, not a proof.",
			"입력 %d개(고정 %d개, 새로 만든 것 %d개)를 모두 통과했습니다. 최대 %s, %s를 썼습니다. 통과해도 정답이 보장되지는 않습니다.",
			r.Runs, r.Runs-r.Fresh, r.Fresh, Millis(r.Time), Mebibytes(r.Memory))
		return f
	}
	f.Input, f.Expected, f.Got = r.Case.Text, r.Case.Answer, puzzle.Tidy(r.Outcome.Output)
	f.Summary, f.Fault = howFound(r), fault(p, r)
	f.Stderr = strings.Trim(r.Outcome.Stderr, "\r\n")
	f.Stage = &puzzle.Stage{Puzzle: p, Input: r.Case.Input, Mistake: r.Mistake, Model: r.Model}
	if r.Partly != nil {
		f.Stage.Mistake = r.Partly[0]
	}
	if r.Verdict == check.WrongAnswer {
		f.Stage.Output = f.Got
		f.Board = min(max(puzzle.FirstDifference(f.Expected, f.Got), 0), len(r.Case.Input)-1)
	}
	if r.Line > 0 {
		f.Place, f.Quote = placeOf(r), fmt.Sprintf("%d | %s", r.Line, r.Quote)
	}
	isInLogic := r.Logic == nil && (r.Mistake == nil || r.Mistake.Overload != nil || r.Verdict == check.WrongAnswer && !r.Likely)
	f.showsRightRun = isInLogic && p.Rules != nil && !r.Slow && len(f.Input) <= shownInput
	f.Needs, f.Neighbour = r.Needs, neighbourOf(r)
	f.diagnose(r)
	f.addNotes(r)
	return f
}

// noteExposure says that a source ran unconfined: once, and not of a command, which always does.
func (f *Finding) noteExposure(r *judge.Result) {
	ran := r.Verdict != check.CompileError || r.Logic != nil
	if r.Exposure.IsZero() || r.Language == "" || !ran {
		return
	}
	f.exposure = r.Exposure
	note := msg.New("It was not confined, and ran with all your rights: %s.", "격리하지 않고 내 계정의 모든 권한으로 실행했습니다: %s.", r.Exposure)
	if f.Logic == nil || !slices.Contains(f.Logic.Notes, note) {
		f.Notes = append(f.Notes, note)
	}
}

func (f *Finding) addNotes(r *judge.Result) {
	if r.Flaky {
		f.Notes = append(f.Notes, msg.New(
			"The program gave different results for the same input. Look for a variable that is never set, a read past the end of an array, or an order that depends on chance.",
			"같은 입력에 서로 다른 결과가 나왔습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 실행할 때마다 달라지는 순서를 찾아보세요."))
	}
	if r.Logic != nil {
		return // its own counterexample is the one that matters
	}
	if r.CutShort && !r.Slow {
		f.Notes = append(f.Notes, msg.New("Shrinking was cut short, so a smaller board may fail too. --shrink 1m gives it more work.",
			"반례를 줄이다가 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다. --shrink 1m을 주면 더 줄입니다."))
	}
	if r.Hangs > 0 {
		f.Notes = append(f.Notes, msg.New("On %s it ran far longer than usual, and was stopped. It may also have an endless loop.",
			"%s에서는 평소보다 훨씬 오래 실행되어 중단했습니다. 무한 루프도 있을 수 있습니다.", msg.Count(r.Hangs, "smaller board", "smaller boards", "개의 더 작은 격자")))
	}
}

func headline(v check.Verdict) msg.Text {
	return map[check.Verdict]msg.Text{
		check.Accepted:     msg.New("No fault found", "틀린 곳을 찾지 못했습니다"),
		check.WrongAnswer:  msg.New("Wrong answer", "틀렸습니다"),
		check.RuntimeError: msg.New("Runtime error", "런타임 에러"),
		check.TimeLimit:    msg.New("Time limit exceeded", "시간 초과"),
		check.MemoryLimit:  msg.New("Memory limit exceeded", "메모리 초과"),
		check.OutputLimit:  msg.New("Output limit exceeded", "출력 초과"),
		check.CompileError: msg.New("Compile error", "컴파일 에러"),
	}[v]
}

// Millis spells a time.
func Millis(d time.Duration) string {
	return fmt.Sprintf("%d ms", d.Round(time.Millisecond).Milliseconds())
}

// Mebibytes spells an amount of memory.
func Mebibytes(bytes int64) string { return fmt.Sprintf("%d MiB", (bytes+1<<19)>>20) }

func howFound(r *judge.Result) msg.Text {
	// The name of a suite's case is left out: it would read as a diagnosis.
	found := msg.New("Input %d failed.", "%d번째 입력에서 실패했습니다.", r.Runs)
	if r.Found.Sample {
		found = msg.New("Input %d failed: a sample from the statement.", "%d번째 입력(문제의 예제)에서 실패했습니다.", r.Runs)
	} else if r.Found.About.IsZero() {
		found = msg.New("Input %d failed (%s).", "%d번째 입력(%s)에서 실패했습니다.", r.Runs, r.Found.Name)
	}
	switch before, after := r.Found.Input.Cells(), r.Case.Input.Cells(); {
	case r.Slow:
		return msg.Join(" ", found, msg.New("It was right on %d inputs, and goes over the limit from about this size: %s.",
			"입력 %d개는 맞혔지만, 이 정도 크기부터 제한을 넘습니다: %s.", r.Right, sizeOf(r.Case.Input)))
	case after < before:
		return msg.Join(" ", found, msg.New("Shrunk from %d cells to %d.", "반례를 %d칸에서 %d칸으로 줄였습니다.", before, after))
	}
	return found
}

func sizeOf(in form.Input) msg.Text {
	b := slices.MaxFunc(in, func(a, b *form.Board) int { return a.Area() - b.Area() })
	size := msg.Raw(fmt.Sprintf("%d x %d", b.Rows, b.Cols))
	if b.Layers > 1 {
		size = msg.Raw(fmt.Sprintf("%d x %s", b.Layers, size))
	}
	if len(in) == 1 {
		return size
	}
	return msg.New("%d cases of up to %s", "케이스 %d개, 최대 %s", len(in), size)
}

func fault(p *puzzle.Puzzle, r *judge.Result) msg.Text {
	switch r.Verdict {
	case check.RuntimeError:
		if code, exited := strings.CutPrefix(r.Outcome.Crash, "exit status "); exited {
			return msg.New("It ended with exit code %s, which a judge counts as a crash.",
				"종료 코드가 %s입니다. 채점기는 0이 아닌 종료 코드를 런타임 에러로 봅니다.", code)
		}
		if r.Line > 0 && r.Event == judge.Crashes {
			return msg.New("Crashed at line %d: %s", "%d번째 줄에서 비정상 종료: %s", r.Line, r.Outcome.Crash)
		}
		return msg.New("Crashed: %s", "비정상 종료: %s", r.Outcome.Crash)
	case check.TimeLimit:
		if r.Outcome.Idle {
			return msg.New("Stopped after %v of waiting without computing. Does it sleep, or wait for more input?",
				"계산 없이 기다리기만 해서 %v 뒤에 중단했습니다. sleep을 하거나 입력을 더 기다리고 있지 않나요?", r.Limits.Idle)
		}
		return msg.New("It needs more than the %v of CPU time allowed.", "CPU 시간 제한(%v)을 넘었습니다.", r.Limits.Time)
	case check.MemoryLimit:
		return msg.New("It needs more than the %s allowed.", "메모리 제한(%s)을 넘었습니다.", Mebibytes(r.Limits.Memory))
	case check.OutputLimit:
		if r.Outcome.Noisy {
			return msg.New("It wrote more than %s to stderr, and was stopped. A judge ignores stderr, but not the time that takes.",
				"stderr에 %s 넘게 써서 중단했습니다. 채점기는 stderr를 무시하지만, 쓰는 데 걸리는 시간은 셉니다.", Mebibytes(proc.StderrLimit))
		}
		return msg.New("It printed more than the %s allowed.", "출력 제한(%s)을 넘었습니다.", Mebibytes(r.Limits.Output))
	}
	if checker, ok := p.Rules.(puzzle.Checker); ok {
		return msg.New("The output is wrong: %s.", "출력이 틀렸습니다. %s.", checker.Fault(r.Case.Input, r.Outcome.Output))
	}
	if len(r.Case.Input) > 1 || strings.Contains(r.Case.Answer, "\n") {
		line := puzzle.FirstDifference(r.Case.Answer, r.Outcome.Output)
		return msg.New("The outputs first differ on line %d.", "출력의 %d번째 줄부터 다릅니다.", line+1)
	}
	return msg.Text{}
}

func (f *Finding) diagnose(r *judge.Result) {
	for _, m := range r.Candidates {
		f.Causes = append(f.Causes, CauseOf(m))
	}
	switch {
	case r.Logic != nil:
		f.Causes, f.Lead = nil, msg.New("Why a judge would refuse it", "채점기가 거부하는 이유")
		for _, m := range r.Obstacles {
			f.Causes = append(f.Causes, CauseOf(m))
		}
	case r.Mistake != nil:
		for _, c := range f.Causes {
			f.Notes = append(f.Notes, msg.New("One known mistake has that effect: %s [%s]. %s", "이런 결과를 내는 흔한 실수: %s [%s]. %s", c.Title, c.ID, c.Hint))
		}
		f.Causes, f.Lead = []Cause{CauseOf(r.Mistake)}, msg.New("Mistake", "틀린 이유")
		if r.Likely {
			f.Lead = msg.New("Likely cause", "유력한 원인")
		}
	case r.Partly != nil:
		for _, m := range r.Partly {
			f.Causes = append(f.Causes, CauseOf(m))
		}
		f.Lead = msg.New("Here it behaves like this mistake, and something else is wrong too", "이 반례에서는 다음 실수처럼 동작하며, 다른 곳도 틀렸습니다")
	case len(f.Causes) > 0 && r.Likely:
		f.Lead = msg.New("Likely one of these", "유력한 원인 후보")
	case len(f.Causes) > 0:
		f.Lead = msg.New("These mistakes all fit, and no board told them apart", "다음 실수가 모두 들어맞고, 어느 격자로도 구별되지 않았습니다")
	case r.Slow && r.Verdict == check.TimeLimit:
		f.Lead = msg.New("Every answer that it gave was right: it is only too slow. Look for work that is done again for each step or each cell.",
			"낸 답은 모두 맞았고 느리기만 합니다. 매 단계나 칸마다 되풀이하는 계산이 있는지 찾아보세요.")
	case r.Slow && r.Verdict == check.MemoryLimit:
		f.Lead = msg.New("Every answer that it gave was right: it only needs too much memory. Look at what it keeps for each cell, and how long its queue gets.",
			"낸 답은 모두 맞았고 메모리만 너무 많이 씁니다. 칸마다 저장하는 값과 큐의 길이를 살펴보세요.")
	case r.Line == 0 && f.Stage.Puzzle.Rules != nil:
		f.Lead = msg.New("It is no known mistake. Go through this input by hand, beside your code.",
			"알려진 실수는 아닙니다. 이 입력을 코드와 나란히 놓고 손으로 따라가 보세요.")
	}
}

// LogicLead introduces Finding.Logic.
func LogicLead() msg.Text {
	return msg.New("Its logic, in a copy with that stepped around", "그 부분을 피해 간 사본으로 검사한 풀이 로직")
}

// Unjudged is the finding on a program that could not be run.
func Unjudged(program string, cause error) *Finding {
	f := &Finding{Program: program, Headline: msg.New("Not judged", "채점하지 못했습니다"), Summary: msg.Of(cause), Gist: notJudged()}
	if mismatch, ok := errors.AsType[*judge.MismatchError](cause); ok {
		f.Gist = msg.Join(": ", f.Gist, mismatch.Doubt)
	}
	return f
}

// wordAgainstReference claims no more than a reference and an inferred form can show.
func (f *Finding) wordAgainstReference(p *puzzle.Puzzle, r *judge.Result) {
	f.assumed = p.Assumed
	inDoubt := p.Assumed && r.Case != nil && !r.Case.Sample && r.Logic == nil
	switch {
	case r.Verdict == check.Accepted:
		f.Headline = msg.New("No difference from the reference found", "기준 풀이와 다른 곳을 찾지 못했습니다")
	case r.Verdict == check.WrongAnswer && inDoubt:
		f.Headline = msg.New("Differs from the reference, if this input is legal", "이 입력이 조건에 맞는다면, 기준 풀이와 다릅니다")
	case r.Verdict == check.WrongAnswer:
		f.Headline = msg.New("Differs from the reference", "기준 풀이와 다릅니다")
	case inDoubt:
		f.Headline = msg.New("%s, if this input is legal", "이 입력이 조건에 맞는다면, %s", f.Headline)
	}
	switch {
	case inDoubt:
		f.Notes = append(f.Notes, msg.New("Samples show no limits or guarantees, so compare this input with the statement. If it is illegal, add a second --ref, or save the form with gridwave form and tighten it.",
			"예제만으로는 제한과 보장 조건을 알 수 없으니, 이 입력이 문제의 조건에 맞는지 확인하세요. 맞지 않으면 --ref를 하나 더 주거나, gridwave form으로 형식을 저장해 고치세요."))
	case p.Assumed && r.Verdict == check.Accepted:
		f.Notes = append(f.Notes, msg.New("The inputs were about as small as the samples, and kept what those share, so an empty board may not have been tried. To go further, save the form with gridwave form and write in the real limits.",
			"예제만큼 작고 예제의 공통점을 지키는 입력으로만 검사했으므로, 빈 격자 같은 입력은 빠졌을 수 있습니다. 더 검사하려면 gridwave form으로 형식을 저장한 뒤 실제 제한을 적으세요."))
	}
}
