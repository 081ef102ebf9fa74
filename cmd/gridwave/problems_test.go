package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A verdictLine is the keys of check --json that these tests look at.
type verdictLine struct {
	Puzzle, Verdict, Input, Expected, Detail, Error string
	Assumed, Complete                               bool
	Line                                            int
	Notes                                           []string
	Logic                                           *verdictLine
}

// checkAgainst checks a program against the example's problem, with some files changed. An empty one is left out.
func checkAgainst(t *testing.T, changes map[string]string, program string, flags ...string) (line verdictLine) {
	t.Helper()
	NeedToolchain(t, "main.py", toolchain.Named("Python"))
	dir := Folder(t)
	files := map[string]string{}
	for _, path := range Must(filepath.Glob(Root("examples", "problems", "towers", "*"))) {
		files[filepath.Base(path)] = ReadFile(path)
	}
	maps.Copy(files, changes)
	for name, text := range files {
		if text != "" {
			WriteFile(dir, "towers/"+name, text)
		}
	}
	r := inProcess("", append([]string{"check", WriteFile(dir, "main.py", program), "--problems", filepath.Join(dir, "towers"), "--json"}, flags...)...)
	if r.stdout == "" {
		return verdictLine{Error: r.stderr}
	}
	Must(0, json.Unmarshal([]byte(r.stdout), &line))
	return line
}

// towers is right. It counts the towers that are taller than all before them in their row.
const towers = `rows, cols = map(int, input().split())
seen = 0
for r in range(rows):
    tallest = 0
    for height in map(int, input().split()):
        if height > tallest:
            seen += 1
            tallest = height
print(seen)
`

func towersWith(old, changed string) string { return strings.Replace(towers, old, changed, 1) }

func TestAFailureIsShrunkUnderTheValidator(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	got := checkAgainst(t, nil, towersWith(">", ">="))
	if got.Verdict != "WA" || got.Input != "1 2\n1 1\n" || got.Assumed || got.Puzzle != "towers" {
		t.Errorf("got %+v", got)
	}
}

func TestInputsGoBeyondTheGenerator(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	shortArray := checkAgainst(t, nil, towersWith("tallest = 0", "tallest = ([0] * 39)[r]"))
	if shortArray.Verdict != "RE" || shortArray.Input != "40 1\n"+strings.Repeat("1\n", 40) || shortArray.Line != 4 {
		t.Errorf("a short array: %+v", shortArray)
	}
	magic := checkAgainst(t, nil, towersWith("height > tallest", "777 != height > tallest"))
	if magic.Input != "1 1\n777\n" {
		t.Errorf("a magic number: %+v", magic)
	}
	if right := checkAgainst(t, nil, towersWith("print(seen)", "print(seen, ' ')")); right.Verdict != "AC" || !right.Complete || right.Notes != nil {
		t.Errorf("a right program: %+v", right)
	}
}

func TestNobodyIsAccusedWhereTheSolutionsDiffer(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	wrongWhenTall := towersWith("height > tallest", "900 > height > tallest")
	got := checkAgainst(t, map[string]string{"correct_a.py": wrongWhenTall, "correct.py": "", "correct_b.py": towers}, towers)
	if got.Verdict != "AC" || !strings.Contains(strings.Join(got.Notes, " "), "differ on a legal input") {
		t.Errorf("got %+v", got)
	}
}

func TestWithoutAValidatorTheResultIsAssumed(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	got := checkAgainst(t, map[string]string{"validator.py": "", "sample_1.in": ""}, towersWith(">", ">="))
	if got.Verdict != "WA" || !got.Assumed || !strings.Contains(strings.Join(got.Notes, " "), "no validator") {
		t.Errorf("got %+v", got)
	}
}

// This validator would take a count that is too low for its lines, and a program that reads them all would seem wrong.
func TestALaxValidatorLetsNoMangledInputThrough(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	lax := "rows, cols = map(int, input().split())\nassert 1 <= rows <= 40 and 1 <= cols <= 40\n" +
		"for _ in range(rows):\n    assert all(1 <= int(word) <= 1000 for word in input().split())\n"
	readsAll := "import sys\n" + strings.NewReplacer("r in range(rows)", "row in sys.stdin", "height in map(int, input()", "height in map(int, row").Replace(towers)
	if got := checkAgainst(t, map[string]string{"validator.py": lax}, readsAll); got.Verdict != "AC" {
		t.Errorf("got %+v", got)
	}
}

// Here the generator's rows all rise, as a statement may promise, and the validator does not check that.
func TestAGuaranteeThatTheValidatorLacksLeavesADoubt(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	rising := "import random, sys\nrandom.seed(sys.argv[1])\nprint(2, 5)\nfor _ in range(2):\n    print(*sorted(random.choices(range(1, 9), k=5)))\n"
	countsHeights := "rows, _ = map(int, input().split())\nprint(sum(len(set(input().split())) for _ in range(rows)))\n"
	changes := map[string]string{"generator.py": rising, "sample_1.in": ""}
	if got := checkAgainst(t, changes, countsHeights); got.Verdict != "WA" || !got.Assumed || !strings.Contains(strings.Join(got.Notes, " "), "shuffled") {
		t.Errorf("a program that relies on it: %+v", got)
	}
	if got := checkAgainst(t, changes, towersWith("height > tallest", "900 > height > tallest")); got.Verdict != "WA" || got.Assumed {
		t.Errorf("one that fails on tall towers: %+v", got)
	}
}

// The least height above 1: every generated town has one, as a statement may promise.
func TestAnEditWithoutAnAnswerAccusesNobody(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	least := func(infinity string) string {
		return "import sys\nprint(min([" + infinity + "] + [h for h in map(int, sys.stdin.read().split()[2:]) if h > 1]))\n"
	}
	if got := checkAgainst(t, map[string]string{"correct.py": least("987654321"), "sample_1.in": ""}, least("10**9"), "--budget", "0"); got.Verdict != "AC" {
		t.Errorf("got %+v", got)
	}
}

func TestACheckerDecidesWhatIsRight(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	anySign := map[string]string{"checker.py": `import sys
_, got, answer = (open(path).read() for path in sys.argv[1:4])
if abs(int(got)) != int(answer):
    sys.exit("wrong answer: another size")
`}
	if got := checkAgainst(t, anySign, towersWith("print(seen)", "print(-seen if rows == 2 else seen)"), "--budget", "0"); got.Verdict != "AC" {
		t.Errorf("another right output: %+v", got)
	}
	if got := checkAgainst(t, anySign, towersWith(">", ">=")); got.Verdict != "WA" || !strings.Contains(got.Detail, "another size") {
		t.Errorf("a wrong one: %+v", got)
	}
	if got := checkAgainst(t, anySign, towersWith("print(seen)", "print('many')")); got.Verdict != "" || !strings.Contains(got.Error, "not your program") {
		t.Errorf("one on which the checker crashes: %+v", got)
	}
}

func TestTimeIsJudgedOnlyWhereTheSolutionIsQuick(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	spins := func(seconds string) string {
		return towers + "import time\nend = time.process_time() + " + seconds + "\nwhile rows * cols == 1600 and time.process_time() < end:\n    pass\n"
	}
	flags := []string{"--time-limit", "1s", "--pypy=false", "--budget", "0"}
	if got := checkAgainst(t, nil, spins("9"), flags...); got.Verdict != "TLE" {
		t.Errorf("beside a quick solution: %+v", got)
	}
	if got := checkAgainst(t, map[string]string{"correct.py": spins("0.9")}, spins("9"), flags...); got.Verdict != "AC" || got.Complete {
		t.Errorf("beside a slow solution: %+v", got)
	}
}

func TestASilentSolutionAccusesNobody(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	got := checkAgainst(t, map[string]string{"correct.py": "input()\n", "sample_1.out": ""}, towers)
	if got.Verdict != "" || !strings.Contains(got.Error, "its answers cannot be used") {
		t.Errorf("got %+v", got)
	}
}

func TestRemediesWorkForAProblem(t *testing.T) {
	t.Parallel()
	OnlyLong(t)
	got := checkAgainst(t, nil, "import sys\nsys.stdin = open('input.txt')\n"+towersWith(">", ">="))
	if got.Verdict != "RE" || got.Logic == nil || got.Logic.Input != "1 2\n1 1\n" {
		t.Errorf("got %+v", got)
	}
}

// repaint solves problem 1018: the fewest cells to repaint so that some 8 x 8 part is a chessboard.
const repaint = `#include <algorithm>
#include <cstdio>
char board[50][51];
int main() {
    int rows, cols, fewest = 64;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", board[r]);
    for (int top = 0; top + 8 <= rows; top++)
        for (int left = 0; left + 8 <= cols; left++) {
            int unlike = 0;
            for (int r = 0; r < 8; r++)
                for (int c = 0; c < 8; c++) unlike += (board[top + r][left + c] == 'W') == (r + c) % 2;
            fewest = std::min({fewest, unlike, 64 - unlike});
        }
    printf("%d", fewest);
}
`

func BenchmarkVerdictWithPartsBuilt(b *testing.B) {
	if os.Getenv("GRIDWAVE_PROBLEMS") == "" {
		b.Skip("it needs testcase.ac's collection in GRIDWAVE_PROBLEMS")
	}
	path := WriteFile(Folder(b), "BOJ_1018.cpp", repaint)
	inProcess("", "gen", "1018") // builds the parts
	for b.Loop() {
		if r := inProcess("", "check", path); r.code != 0 {
			b.Fatal(r.stdout, r.stderr)
		}
	}
}

func TestABareNumberIsTheCollectionsBeforeItIsProgrammers(t *testing.T) {
	t.Parallel()
	dir := Folder(t)
	for _, path := range Must(filepath.Glob(Root("examples", "problems", "towers", "*"))) {
		WriteFile(dir, "all/1844/"+filepath.Base(path), ReadFile(path))
	}
	for name, isBuiltIn := range map[string]bool{"1844": false, "pgs1844": true, "159993": true} {
		r := inProcess("", "show", name, "--problems", filepath.Join(dir, "all"))
		if strings.Contains(r.stdout, "solution(maps)") != isBuiltIn || r.stderr != "" {
			t.Errorf("%s: %s%s", name, r.stdout, r.stderr)
		}
	}
}
