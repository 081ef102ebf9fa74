package check

import (
	"runtime"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/remedy"
	"github.com/gridwave/gridwave/internal/trial"
)

// remarks tell where this computer and the judge differ, in ways that may bear on a verdict.
func remarks(bench *trial.Bench, j *Judgement) []msg.Text {
	var notes []msg.Text
	p := bench.Program
	if p.Source.UsesScanfS() {
		notes = append(notes, msg.New("scanf_s exists only in Visual Studio. Use scanf when you submit.", "scanf_s는 Visual Studio 전용입니다. 채점기에서는 scanf를 써야 합니다."))
	}
	if j.CompileError != nil && j.Cause == nil && j.Language != "Node" { // JavaScript allows most of them
		if found := p.Source.InvisibleSpaces(); found.InCode {
			notes = append(notes, msg.New("Line %d also has an invisible character (%U), which is common in code copied from a web page. Replace each one with a plain space.",
				"%d번째 줄에는 보이지 않는 문자(%U)도 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 모두 일반 공백으로 바꾸세요.", found.Line, found.First))
		}
	}
	if p.Source.Respelt && showsMoreThanASCII(j) {
		notes = append(notes, msg.New("The file is not saved as UTF-8, so its Hangul was replaced with other letters for this check. Save it as UTF-8, and check again.",
			"파일이 UTF-8이 아니어서 한글을 다른 글자로 바꿔 검사했습니다. UTF-8로 저장한 뒤 다시 검사하세요."))
	}
	if note := overJudgesTime(bench, j); !note.IsZero() {
		notes = append(notes, note)
	}

	failure := j.Counterexample
	if note := remedy.PyPyNote(p, failure); !note.IsZero() {
		notes = append(notes, note)
	}
	if failure == nil {
		return notes
	}
	if j.Language == "Node" && runtime.GOOS == "windows" && failure.Crash.Kind == program.StackOverflow {
		notes = append(notes, msg.New("On Windows, Node has only a ninth of the stack that it has on the judge. Unless the recursion is endless, the program may still pass there.",
			"Windows의 Node는 스택이 채점기의 9분의 1입니다. 무한 재귀가 아니라면 채점기에서는 통과할 수도 있습니다."))
	}
	// A crash that confinement has caused must not pass for a fault of logic.
	if failure.Crash.Forbidden && p.IsConfined() && j.Cause.MayBeLogic() {
		notes = append(notes, msg.New("The program tried something that is not allowed while it runs confined to its own folder. So the rest of its code was not tested. "+
			"Take that step out, or add --trust if you trust the program.",
			"프로그램을 임시 폴더 안에 격리해 실행하는데, 그 안에서 허용되지 않는 작업을 시도했습니다. 그 뒤의 코드는 검사하지 못했습니다. "+
				"그 부분을 지우거나, 믿을 수 있는 프로그램이라면 --trust를 붙이세요."))
	}
	return notes
}

// showsMoreThanASCII looks at what a report would quote of the program, and of what it has printed.
func showsMoreThanASCII(j *Judgement) bool {
	shown := j.Place.Quote
	if j.CompileError != nil {
		shown += j.CompileError.Output
	}
	if j.Counterexample != nil {
		shown += j.Counterexample.Output + j.Counterexample.Stderr
	}
	return strings.ContainsFunc(shown, func(c rune) bool { return c > unicode.MaxASCII && unicode.IsLetter(c) })
}
