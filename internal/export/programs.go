package export

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// The programs that go with the cases. A built-in puzzle's follow Kattis's conventions, and a
// jury's follow testlib's, so each is adapted to the judge that it is for.

var (
	//go:embed cpp/kattis.cpp
	kattisAdapter string
	//go:embed cpp/hustoj.cpp
	hustojAdapter string
)

const cpp = ".cpp"

// HasChecker reports whether an input may have several right outputs.
func HasChecker(p *puzzle.Puzzle) bool {
	return p.Validator != "" || p.Jury != nil && p.Jury.Sources().Checker.Text != ""
}

// ojChecker is for a puzzle that has one. online-judge-tools passes its files in testlib's order.
func ojChecker(p *puzzle.Puzzle) File {
	if p.Jury == nil {
		return File{"checker.cpp", checker(p, outputFirst)}
	}
	own := p.Jury.Sources().Checker
	return File{"checker" + own.Extension, own.Text}
}

func hustojChecker(p *puzzle.Puzzle) (string, error) {
	if p.Jury == nil {
		return checker(p, answerFirst), nil
	}
	own := p.Jury.Sources().Checker
	if own.Extension != cpp {
		return "", errNotCPP()
	}
	return own.Text + "\n" + hustojAdapter, nil
}

func errNotCPP() error {
	return msg.New("this format needs the problem's validator and checker in C++: use --format oj", "이 형식으로 내보내려면 문제의 검증기와 체커가 C++이어야 합니다. --format oj를 쓰세요")
}

// kattisPrograms returns the validators and the solution of a package.
func kattisPrograms(p *puzzle.Puzzle) (files []File, err error) {
	add := func(path, content string) {
		if content != "" {
			files = append(files, File{path, content})
		}
	}
	const checkerPath, solutionPath = "output_validators/checker/checker.cpp", "submissions/accepted/solution"
	if p.Jury == nil {
		add(checkerPath, p.Validator)
		add("input_validators/validate.py", inputValidator(p.Form))
		add(solutionPath+cpp, p.Solution)
		return files, nil
	}
	own := p.Jury.Sources()
	if !isCPPOrMissing(own.Checker) || !isCPPOrMissing(own.Validator) {
		return nil, errNotCPP()
	}
	add(checkerPath, adaptedToKattis(own.Checker, true))
	add("input_validators/validate.cpp", adaptedToKattis(own.Validator, false))
	add(solutionPath+own.Solution.Extension, own.Solution.Text)
	return files, nil
}

func isCPPOrMissing(source puzzle.Source) bool { return source.Text == "" || source.Extension == cpp }

// adaptedToKattis returns "" for a program that the problem does not have.
func adaptedToKattis(source puzzle.Source, isChecker bool) string {
	if source.Text == "" {
		return ""
	}
	return source.Text + "\n" + strings.Replace(kattisAdapter, "IS_CHECKER", strconv.FormatBool(isChecker), 1)
}
