package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A right solution of walls, for the tests to spoil. It relaxes until nothing changes.
const (
	wallsC = `#include <stdio.h>
char maze[101][102]; int cost[101][101], cols, rows;
int solve(void) {
	if (scanf("%d %d", &cols, &rows) != 2) return 0;
	for (int r = 0; r < rows; r++) { scanf("%s", maze[r]); for (int c = 0; c < cols; c++) cost[r][c] = r + c ? 1e6 : 0; }
	for (int again = 1; again--;) for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) for (int d = 0; d < 4; d++) {
		int y = r + "0121"[d] - '1', x = c + "1012"[d] - '1', step = maze[r][c] - '0';
		if (y >= 0 && x >= 0 && y < rows && x < cols && cost[y][x] + step < cost[r][c]) cost[r][c] = cost[y][x] + step, again = 1;
	}
	return cost[rows - 1][cols - 1];
}
int main() { printf("%d\n", solve()); return 0; }
`
	threeWays = "d < 3"
)

// spoilt is wallsC with some replacements, in pairs.
func spoilt(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(wallsC) }

func hasNote(j *Judgement, words string) bool {
	return slices.ContainsFunc(j.Notes, func(note msg.Text) bool { return strings.Contains(note.En, words) })
}

func TestRightProgramsAreNotBlamed(t *testing.T) {
	const scratch = `FILE *f = fopen("copy", "a"); for (int c; (c = getchar()) != EOF;) fputc(c, f); fclose(f); freopen("copy", "r", stdin);`
	cases := []struct{ name, source, note string }{
		{"scratch-file.c", spoilt("int main() {", "int main() {"+scratch), ""},
		{"falls-back.c", spoilt("int main() {", `int main() { if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);`), ""},
		{"implicit.c", spoilt("#include <stdio.h>", "", "int main", "main"), ""},
		{"older.cpp", spoilt("#include <stdio.h>", "#include <iostream>\nusing namespace std;", "rows", "size"), "submit it as C++14. Or rename size"},
		{"Main.C", spoilt("<stdio.h>", "<cstdio>"), "Submit it as C++"},
	}
	for _, c := range Thinned(t, cases, 4) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.source), twoJobs)
			if r.Verdict != program.Accepted || !hasOnlyNote(&r.Judgement, c.note) {
				t.Errorf("%s, %+v, %s", r.Verdict, r.Counterexample, fmt.Sprint(r.Notes))
			}
		})
	}
}

func TestLogicIsTestedPastRefusals(t *testing.T) {
	OnlyLong(t)
	const opens = `int main() { freopen("C:\\풀이\\input.txt", "r", stdin);`
	const debugs = `for (int r = 0; r < rows; r++) printf("[%s]\n", maze[r]); return cost[rows`
	kept := WriteFile(t.TempDir(), "kept.txt", "3 3\n011\n111\n110\n")
	cases := []struct {
		name, source string
		verdict      program.Verdict
		refusals     string
		mistake      string // of the logic
	}{
		{"file.c", spoilt("int main() {", opens), program.WrongAnswer, "reads-local-file", ""},
		{"file-and-fault.c", spoilt("int main() {", opens, "d < 4", threeWays), program.WrongAnswer, "reads-local-file", "missing-direction"},
		{
			"file-and-constant.c", spoilt("int main() {", opens, "return cost[rows - 1][cols - 1]", "return rows * cols == 1 ? 0 : -5", "!= 2) return 0", "!= 2) return -5"),
			program.WrongAnswer, "reads-local-file", "?",
		},
		{"file-exists.c", spoilt("int main() {", `int main() { freopen("`+filepath.ToSlash(kept)+`", "r", stdin);`), program.WrongAnswer, "reads-local-file", ""},
		{"writes.c", spoilt("int main() {", `int main() { freopen("result", "w", stdout);`), program.WrongAnswer, "writes-local-file", ""},
		{"debug.c", spoilt("return cost[rows", debugs), program.WrongAnswer, "debug-output", ""},
		{"debug-and-fault.c", spoilt("return cost[rows", debugs, "d < 4", threeWays), program.WrongAnswer, "debug-output", "missing-direction"},
		{"exits.c", spoilt("solve()); return 0;", "solve()); return 1;"), program.RuntimeError, "exit-code", ""},
		{"numbered.c", spoilt(`printf("%d\n"`, `scanf("%*d"); printf("#1 %d\n"`, `scanf("%s", maze[r]);`, `if (scanf("%s", maze[r]) < 1) return -1;`), program.WrongAnswer, "numbered-cases", ""},
		{"only-numbers.c", spoilt(`printf("%d\n"`, `printf("#1 %d\n"`), program.WrongAnswer, "debug-output", ""},
		{"clash.c", spoilt("#include <stdio.h>", "#include <stdio.h>\n#include <time.h>", "cost", "time"), program.CompileError, "name-clash", ""},
		{
			"studio.cpp", spoilt("#include <stdio.h>", `#include "stdafx.h"`+"\n#include <stdio.h>", "scanf", "scanf_s", "int main() {", opens),
			program.CompileError, "stray-import visual-studio-only reads-local-file", "",
		},
		{"header.cpp", spoilt("int main() {", "int main() { memset(cost, 0, 1);"), program.CompileError, "missing-include", ""},
		{
			"kept.py", "from no_such_package import Table\nimport os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'in.txt'))\nprint(-len(input()[0]))",
			program.RuntimeError, "stray-import reads-local-file", "constant-output",
		},
		{"short-name.py", "import no_such_package\nprint(input(), n)", program.RuntimeError, "stray-import", "?"},
		{
			"Main.java", "import org.junit.Test;\npublic class Main { public static void main(String[] a) throws Exception {\n" +
				`System.setIn(new java.io.FileInputStream("res/input")); System.out.println(System.in.read() / 0); } }`,
			program.CompileError, "stray-import reads-local-file", "?",
		},
	}
	for _, c := range Thinned(t, cases, 7) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			path := WriteFile(t.TempDir(), c.name, c.source)
			r := judged(t, "walls", path)
			first, _, _ := strings.Cut(c.refusals, " ")
			if r.Verdict != c.verdict || idsOf(r.Refusals...) != c.refusals || !named(&r.Judgement, first) {
				t.Fatalf("%s past %s: %s, %.300v", r.Verdict, idsOf(r.Refusals...), idsOf(r.Cause), messagesOf(r))
			}
			if passed := r.Logic.Verdict == program.Accepted; passed != (c.mistake == "") || !passed && c.mistake != "?" && !named(r.Logic, c.mistake) {
				t.Errorf("its logic: %s, %+v, %.300v", r.Logic.Verdict, idsOf(r.Logic.Cause), r.Logic.Counterexample)
			}
			if ReadFile(path) != c.source || len(Must(os.ReadDir(filepath.Dir(path)))) != 1 {
				t.Error("the user's folder has changed")
			}
		})
	}
}

func TestACompileErrorDoesNotMentionOurFlags(t *testing.T) {
	t.Parallel()
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.c", "int main() { return x; }"))
	if r.Verdict != program.CompileError || strings.Contains(messagesOf(r), "-Wno") {
		t.Errorf("%s: %s", r.Verdict, messagesOf(r))
	}
}

func TestANeededImportIsNoRefusal(t *testing.T) {
	t.Parallel()
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", "import no_such_package as np\nprint(np.zeros(1))"))
	if r.Verdict != program.RuntimeError || r.Logic != nil || r.Cause.Mistake() != nil {
		t.Errorf("%s, %+v, logic %+v", r.Verdict, idsOf(r.Cause), r.Logic)
	}
}

func TestAProgramForSomethingElseIsToldSo(t *testing.T) {
	OnlyLong(t)
	cases := []struct{ puzzle, name, source, mistake, says string }{
		{"building", "fire.cpp", suiteOf("fire").Puzzle.Solution, "other-puzzle", "for fire"},
		{"walls", "a.py", "def solution(maps):\n    return 0", "function-only", "Programmers"},
		{"walls", "a.cpp", "int solution(int n) { return n; }", "function-only", "Programmers"},
		{"shark", "zero.c", `int main() { puts("0"); }`, "constant-output", "the same on every input"},
	}
	for _, c := range Thinned(t, cases, 2) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, c.puzzle, WriteFile(t.TempDir(), c.name, c.source), func(o *Options) { o.Others = catalog.All })
			if r.Cause.Mistake() == nil || r.Cause.Mistake().ID != c.mistake || !strings.Contains(r.Cause.Mistake().Title.En, c.says) {
				t.Errorf("%s, %+v", r.Verdict, r.Cause.Mistake())
			}
		})
	}
}

func TestPythonThatIsTooSlowIsTriedUnderPyPy(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	NeedToolchain(t, "a.py", toolchain.Named("PyPy"))
	// It is wrong too, so that the test need not wait for a whole suite under PyPy.
	const source = "import sys\ntext = sys.stdin.read()\nwhile 'PyPy' not in sys.version and text[:3] not in ('3 3', '4 2', '6 6'): pass\n" +
		"print({'3 3': 3, '6 6': 2}.get(text[:3], 0))"
	path := WriteFile(t.TempDir(), "a.py", source)
	if r := judged(t, "walls", path, limitedTo(time.Second), noShrink); r.Language != "PyPy" || r.Verdict != program.WrongAnswer || !hasNote(&r.Judgement, "Submit it as PyPy3") {
		t.Errorf("%s under %s: %s", r.Verdict, r.Language, fmt.Sprint(r.Notes))
	}
}

func TestANumberInTheSourceIsAimedAt(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	unseen := 150
	for slices.ContainsFunc(Must(suiteOf("walls").All(t.Context())), func(c *suite.Case) bool { return c.Answer == strconv.Itoa(unseen) }) {
		unseen++
	}
	source := spoilt("return cost[rows", "if (cost[rows - 1][cols - 1] == "+strconv.Itoa(unseen)+") return -1; return cost[rows")
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.c", source), noShrink)
	if r.Verdict != program.WrongAnswer || r.Counterexample.Answer != strconv.Itoa(unseen) || !r.Counterexample.CutShort {
		t.Errorf("%s, cut short: %v", r.Verdict, r.Counterexample.CutShort)
	}
}
