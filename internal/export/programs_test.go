package export

import (
	"runtime"
	"testing"

	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// sourcesOnly is a jury that is never asked to judge.
type sourcesOnly struct {
	puzzle.Jury
	sources puzzle.Sources
}

func (s sourcesOnly) Sources() puzzle.Sources { return s.sources }

func withPrograms(sources puzzle.Sources) *puzzle.Puzzle {
	return &puzzle.Puzzle{Jury: sourcesOnly{sources: sources}}
}

// As testlib's do, these end with 0 for yes, 1 for a wrong output and 3 for a failure.
const (
	positiveValidator = "#include <iostream>\nint main() { int n = 0; std::cin >> n; return n > 0 ? 0 : 3; }"
	multipleChecker   = `#include <fstream>
int main(int, char **argv) {
    int output = 0, answer = 0;
    std::ifstream(argv[2]) >> output;
    std::ifstream(argv[3]) >> answer;
    if (answer == 0) return 3;
    return output % answer == 0 ? 0 : 1;
}`
)

func TestAJurysProgramsFollowEachJudgesConventions(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	if runtime.GOOS == "windows" {
		t.Skip("these judges run on Unix")
	}
	p := withPrograms(puzzle.Sources{
		Validator: puzzle.Source{Extension: cpp, Text: positiveValidator},
		Checker:   puzzle.Source{Extension: cpp, Text: multipleChecker},
	})
	kattis := byPath(Must(kattisPrograms(p)))
	compile := func(text string) string { return CompileCpp(t, WriteFile(Folder(t), "main.cpp", text)) }
	validator := compile(kattis["input_validators/validate.cpp"])
	checker := compile(kattis["output_validators/checker/checker.cpp"])
	hustoj := compile(Must(hustojChecker(p)))
	dir := Folder(t)
	zero, three, six := WriteFile(dir, "0", "0\n"), WriteFile(dir, "3", "3\n"), WriteFile(dir, "6", "6\n")
	for i, c := range []struct {
		stdin string
		argv  []string
		want  int
	}{
		{"5\n", []string{validator}, 42},
		{"0\n", []string{validator}, 43},
		{"6\n", []string{checker, zero, three, dir}, 42},
		{"3\n", []string{checker, zero, six, dir}, 43},
		{"3\n", []string{checker, zero, zero, dir}, 1},
		{"", []string{hustoj, zero, three, six}, 0},
		{"", []string{hustoj, zero, six, three}, 1},
	} {
		if _, code := RunWithInput(c.stdin, c.argv...); code != c.want {
			t.Errorf("launch %d ends with %d, not %d", i, code, c.want)
		}
	}
}

func TestACheckerInAnotherLanguageIsNeverLeftOut(t *testing.T) {
	p := withPrograms(puzzle.Sources{Checker: puzzle.Source{Extension: ".py", Text: "pass"}})
	_, forKattis := kattisPrograms(p)
	_, forHustoj := hustojChecker(p)
	if forKattis == nil || forHustoj == nil || byPath(OJ(p, nil))["checker.py"] != "pass" {
		t.Errorf("got %v, %v and %v", forKattis, forHustoj, OJ(p, nil))
	}
}
