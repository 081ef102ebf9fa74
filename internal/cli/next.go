package cli

import (
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/report"
)

// nextStep returns this same command with the one flag that would help most, or nil.
func (k *checking) nextStep(r *check.Result) *report.Next {
	logic := r.OfLogic()
	switch {
	case logic.Counterexample == nil || k.watch:
		return nil
	case logic.Counterexample.Slow && k.save == "":
		return k.again(msg.New("To keep the input, and time the program on it yourself:", "이 입력을 저장해서 직접 시간을 재 보려면:"), "--save", "cases")
	case logic.Cause != nil && logic.Cause.Model != nil && k.reportPath == "":
		return k.again(msg.New("To watch both runs step by step, in a browser:", "두 풀이를 브라우저에서 한 단계씩 보려면:"), "--report", "report.html")
	case logic.OwnRun != nil && len(logic.OwnRun.Steps) > 0 && k.reportPath == "":
		return k.again(msg.New("To step through your program's own run, in a browser:", "내 프로그램의 실행 과정을 브라우저에서 한 단계씩 보려면:"), "--report", "report.html")
	case r.Subject.Path != "":
		return k.again(msg.New("To check again on each save, starting with this input, and see what the program prints to stderr:",
			"저장할 때마다 이 입력부터 다시 검사하고, 프로그램이 stderr에 출력한 것도 보려면:"), "--watch")
	case k.save == "":
		return k.again(msg.New("To keep the input as a file:", "이 입력을 파일로 저장하려면:"), "--save", "cases")
	}
	return nil
}

func (k *checking) again(why msg.Text, flags ...string) *report.Next {
	if k.reportPath != "" && !slices.Contains(k.args, "--force") {
		flags = append(flags, "--force") // the report will be there
	}
	end := slices.Index(k.args, "--") // what follows it is the user's own command
	if end < 0 {
		end = len(k.args)
	}
	words := slices.Concat([]string{"gridwave"}, k.args[:end], flags, k.args[end:])
	for i, word := range words {
		words[i] = quoteForShell(word, runtime.GOOS)
	}
	return &report.Next{Why: why, Command: strings.Join(words, " ")}
}

// quoteForShell keeps a word text in a POSIX shell, or on Windows in PowerShell. Where
// double quotes are enough there, they suit cmd too.
func quoteForShell(word, system string) string {
	matches := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(word) }
	switch {
	case matches(`^[\pL\pN_./:=+-]+$`), system == "windows" && matches(`^[\pL\pN_./:\\-]+$`):
		return word
	case system != "windows":
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case matches("[\"$`%“”„]"):
		return "'" + regexp.MustCompile(`['‘’‚‛]`).ReplaceAllString(word, "$0$0") + "'"
	}
	return `"` + word + `"`
}
