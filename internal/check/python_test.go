package check

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// housesWith is a right program for houses, which runs some more lines before it prints its sizes.
func housesWith(t *testing.T, lines string) string {
	const source = `import sys, time
n = int(input())
left = [list(input()) for _ in range(n)]
sizes = []
for start in range(n * n):
    stack, size = [divmod(start, n)], 0
    while stack:
        r, c = stack.pop()
        if 0 <= r < n and 0 <= c < n and left[r][c] == "1":
            left[r][c] = "0"
            size += 1
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    if size:
        sizes.append(size)
is_pypy = "PyPy" in sys.version
def compute(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
%s
print(len(sizes), *sorted(sizes), sep="\n")
`
	return WriteFile(t.TempDir(), "a.py", fmt.Sprintf(source, lines))
}

func TestTheOrderOfASetIsCaughtEveryTimeAndAlikeForOneSeed(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	path := housesWith(t, `if n == 6 and list({"up", "down"})[0] == "up": sizes.append(1)`)
	for seed := range uint64(Rounds(t, 1, 3)) {
		withSeed := func(o *Options) { o.Effort.Seed = seed }
		r := judged(t, "houses", path, withSeed, noShrink)
		if r.Verdict != program.WrongAnswer || !r.Flaky || !hasNote(&r.Judgement, "PYTHONHASHSEED") {
			t.Fatalf("seed %d: %s, %v", seed, r.Verdict, r.Notes)
		}
		cold := judged(t, "houses", path, withSeed, noShrink, twoJobs, func(o *Options) { o.Build.Cold = true })
		if cold.Search.Runs != r.Search.Runs || fmt.Sprint(cold.Notes) != fmt.Sprint(r.Notes) {
			t.Errorf("seed %d: run %d and %v, but cold run %d and %v", seed, r.Search.Runs, r.Notes, cold.Search.Runs, cold.Notes)
		}
	}
}

func needPyPy(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	NeedToolchain(t, "a.py", toolchain.Named("PyPy"))
}

// Under CPython alone it would take a minute to come to the fault.
func TestPyPyScreensForASlowProgramAndCPythonJudgesIt(t *testing.T) {
	needPyPy(t)
	path := housesWith(t, "if n > 7 and not is_pypy: compute(0.3)\nif len(sizes) == 99: sizes.pop()")
	r := judged(t, "houses", path, noShrink)
	if r.Verdict != program.WrongAnswer || r.Language != "Python" || r.Counterexample.Warm || !strings.HasPrefix(r.Counterexample.Answer, "99\n") {
		t.Errorf("%s under %s: %+v", r.Verdict, r.Language, r.Counterexample)
	}
}

func TestAProgramThatPyPyCannotRunIsStillChecked(t *testing.T) {
	needPyPy(t)
	path := housesWith(t, "assert not is_pypy\nif n == 7 and sorted(sizes) == [7, 8, 9]: compute(0.3)")
	if r := judged(t, "houses", path); r.Verdict != program.Accepted || r.Language != "Python" {
		t.Errorf("%s under %s: %v", r.Verdict, r.Language, r.Notes)
	}
}

func TestPyPyIsNotAdvisedIfItIsTooSlowToo(t *testing.T) {
	needPyPy(t)
	for lines, want := range map[string]string{
		"if n > 20: compute(9)": "PyPy did not finish that input either",
		"if n > 20 and not is_pypy or len(sizes) == 99: compute(9)": "over a limit there too",
	} {
		r := judged(t, "houses", housesWith(t, lines), limitedTo(time.Second), noShrink)
		if r.Verdict != program.TimeLimit || !hasNote(&r.Judgement, want) || hasNote(&r.Judgement, "Submit") {
			t.Errorf("%s: %s, %v", lines, r.Verdict, r.Notes)
		}
	}
}
