package judge

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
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

func hasNote(r *Result, words string) bool {
	return words == "" && len(r.Notes) == 0 || words != "" && strings.Contains(notesOf(r), words)
}

func notesOf(r *Result) (all string) {
	for _, note := range r.Notes {
		all += note.En + "\n"
	}
	return all
}

func TestRightProgramsAreNotBlamed(t *testing.T) {
	const scratch = `FILE *f = fopen("copy", "a"); for (int c; (c = getchar()) != EOF;) fputc(c, f); fclose(f); freopen("copy", "r", stdin);`
	for _, c := range []struct{ name, source, note string }{
		{"scratch-file.c", spoilt("int main() {", "int main() {"+scratch), ""},
		{"falls-back.c", spoilt("int main() {", `int main() { if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);`), ""},
		{"implicit.c", spoilt("#include <stdio.h>", "", "int main", "main"), ""},
		{"older.cpp", spoilt("#include <stdio.h>", "#include <iostream>\nusing namespace std;", "rows", "size"), "submit it as C++14. Or rename size"},
		{"Main.C", spoilt("<stdio.h>", "<cstdio>"), "Submit it as C++"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.source), Options{Options: check.Options{Jobs: 2}})
			if r.Verdict != check.Accepted || !hasNote(r, c.note) {
				t.Errorf("%s, %+v, %s", r.Verdict, r.Outcome, notesOf(r))
			}
		})
	}
}

// launched builds a source that prints the first number of its input, and returns the notes.
func launched(t *testing.T, name, text string) string {
	path := WriteFile(t.TempDir(), name, text)
	needToolchain(t, path, false)
	p := Must(Prepare(t.Context(), suiteOf("shark"), Subject{Path: path}, Options{}))
	defer p.discard()
	if o := Must(p.Launch(t.Context(), "2\n", 0)); o.Output != "2\n" {
		t.Errorf("%+v", o)
	}
	return notesOf(&Result{Report: check.Report{Notes: p.built.Notes}})
}

func TestTheEnvironmentDoesNotReachAProgram(t *testing.T) {
	t.Setenv("FORCE_COLOR", "1")
	t.Setenv("PYTHONINSPECT", "1")
	t.Setenv("JAVA_TOOL_OPTIONS", "-verbose:class")
	launched(t, "a.js", "console.log(2)")
	launched(t, "a.py", "import sys\nprint(2 + sys.flags.inspect)")
	launched(t, "Main.java", "public class Main { public static void main(String[] a) { System.out.println(2); } }")
}

func TestWhatAJudgeMayLackIsNoted(t *testing.T) {
	t.Parallel()
	if notes := launched(t, "a.rs", `fn main() { let array = [2]; for n in array.into_iter() { println!("{}", *n); } }`); !strings.Contains(notes, "Rust 2018") {
		t.Error(notes)
	}
	if _, version, _ := toolchain.Named("Java").Toolchain(); version >= "javac 16" {
		notes := launched(t, "Main.java", "public class Main { record P(int r) {} public static void main(String[] a) { System.out.println(new P(2).r()); } }")
		if !strings.Contains(notes, "newer than 11") {
			t.Error(notes)
		}
	}
}

func TestLogicIsTestedPastObstacles(t *testing.T) {
	const opens = `int main() { freopen("C:\\풀이\\input.txt", "r", stdin);`
	const debugs = `for (int r = 0; r < rows; r++) printf("[%s]\n", maze[r]); return cost[rows`
	kept := WriteFile(t.TempDir(), "kept.txt", "3 3\n011\n111\n110\n")
	cases := []struct {
		name, source string
		verdict      check.Verdict
		obstacles    string
		mistake      string // of the logic
	}{
		{"file.c", spoilt("int main() {", opens), check.WrongAnswer, "reads-local-file", ""},
		{"file-and-fault.c", spoilt("int main() {", opens, "d < 4", threeWays), check.WrongAnswer, "reads-local-file", "missing-direction"},
		{"file-exists.c", spoilt("int main() {", `int main() { freopen("`+filepath.ToSlash(kept)+`", "r", stdin);`), check.WrongAnswer, "reads-local-file", ""},
		{"writes.c", spoilt("int main() {", `int main() { freopen("result", "w", stdout);`), check.WrongAnswer, "writes-local-file", ""},
		{"debug.c", spoilt("return cost[rows", debugs), check.WrongAnswer, "debug-output", ""},
		{"debug-and-fault.c", spoilt("return cost[rows", debugs, "d < 4", threeWays), check.WrongAnswer, "debug-output", "missing-direction"},
		{"exits.c", spoilt("solve()); return 0;", "solve()); return 1;"), check.RuntimeError, "exit-code", ""},
		{"numbered.c", spoilt(`printf("%d\n"`, `scanf("%*d"); printf("#1 %d\n"`, `scanf("%s", maze[r]);`, `if (scanf("%s", maze[r]) < 1) return -1;`), check.WrongAnswer, "numbered-cases", ""},
		{"clash.c", spoilt("#include <stdio.h>", "#include <stdio.h>\n#include <time.h>", "cost", "time"), check.CompileError, "name-clash", ""},
		{
			"studio.cpp", spoilt("#include <stdio.h>", `#include "stdafx.h"`+"\n#include <stdio.h>", "scanf", "scanf_s", "int main() {", opens),
			check.CompileError, "stray-import visual-studio-only reads-local-file", "",
		},
		{"header.cpp", spoilt("int main() {", "int main() { memset(cost, 0, 1);"), check.CompileError, "missing-include", ""},
		{
			"kept.py", "from no_such_package import Table\nimport os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'in.txt'))\nprint(-len(input()[0]))",
			check.RuntimeError, "stray-import reads-local-file", "constant-output",
		},
		{
			"Main.java", "import org.junit.Test;\npublic class Main { public static void main(String[] a) throws Exception {\n" +
				`System.setIn(new java.io.FileInputStream("res/input")); System.out.println(System.in.read() / 0); } }`,
			check.CompileError, "stray-import reads-local-file", "?",
		},
	}
	for _, c := range Thinned(t, cases, 5) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			path := WriteFile(t.TempDir(), c.name, c.source)
			r := judged(t, "walls", path, Options{})
			var ids []string
			for _, m := range r.Obstacles {
				ids = append(ids, m.ID)
			}
			if r.Verdict != c.verdict || strings.Join(ids, " ") != c.obstacles || !named(r, ids[0]) {
				t.Fatalf("%s past %v: %+v, %.300v", r.Verdict, ids, r.Diagnosis, r.Outcome)
			}
			if passed := r.Logic.Verdict == check.Accepted; passed != (c.mistake == "") || !passed && c.mistake != "?" && !named(r.Logic, c.mistake) {
				t.Errorf("its logic: %s, %+v, %.300v", r.Logic.Verdict, r.Logic.Diagnosis, r.Logic.Outcome)
			}
			if ReadFile(path) != c.source || len(Must(os.ReadDir(filepath.Dir(path)))) != 1 {
				t.Error("the user's folder has changed")
			}
		})
	}
}

func TestACompileErrorDoesNotMentionOurFlags(t *testing.T) {
	t.Parallel()
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.c", "int main() { return x; }"), Options{})
	if r.Verdict != check.CompileError || strings.Contains(r.Outcome.Stderr, "-Wno") {
		t.Errorf("%s: %s", r.Verdict, r.Outcome.Stderr)
	}
}

func TestANeededImportIsNoObstacle(t *testing.T) {
	t.Parallel()
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", "import no_such_package as np\nprint(np.zeros(1))"), Options{})
	if r.Verdict != check.RuntimeError || r.Logic != nil || r.Mistake != nil {
		t.Errorf("%s, %+v, logic %+v", r.Verdict, r.Diagnosis, r.Logic)
	}
}

func TestAProgramForSomethingElseIsToldSo(t *testing.T) {
	for _, c := range []struct{ puzzle, name, source, mistake, says string }{
		{"building", "fire.cpp", suiteOf("fire").Puzzle.Solution, "other-puzzle", "for fire"},
		{"walls", "a.py", "def solution(maps):\n    return 0", "function-only", "Programmers"},
		{"walls", "a.cpp", "int solution(int n) { return n; }", "function-only", "Programmers"},
		{"shark", "zero.c", `int main() { puts("0"); }`, "constant-output", "does not depend"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, c.puzzle, WriteFile(t.TempDir(), c.name, c.source), Options{Puzzles: catalog.All})
			if r.Mistake == nil || r.Mistake.ID != c.mistake || !strings.Contains(r.Mistake.Title.En, c.says) {
				t.Errorf("%s, %+v", r.Verdict, r.Mistake)
			}
		})
	}
}

func TestPythonThatIsTooSlowIsTriedUnderPyPy(t *testing.T) {
	t.Parallel()
	needToolchain(t, "a.py", true)
	// It is wrong too, so that the test need not wait for a whole suite under PyPy.
	const source = "import sys\ntext = sys.stdin.read()\nwhile 'PyPy' not in sys.version and text[:3] not in ('3 3', '4 2', '6 6'): pass\n" +
		"print({'3 3': 3, '6 6': 2}.get(text[:3], 0))"
	path := WriteFile(t.TempDir(), "a.py", source)
	options := Options{Time: time.Second, Options: check.Options{Shrink: time.Nanosecond}}
	if r := judged(t, "walls", path, options); r.Language != "PyPy" || r.Verdict != check.WrongAnswer || !hasNote(r, "Submit it as PyPy3") {
		t.Errorf("%s under %s: %s", r.Verdict, r.Language, notesOf(r))
	}
}

func TestAPassOverTheJudgesRealLimitIsNoted(t *testing.T) {
	for name, want := range map[string]string{"walls": "1s in every language", "escape": ""} {
		r := &Result{Report: check.Report{Verdict: check.Accepted, Time: 2 * time.Second}}
		(&job{suite: suiteOf(name)}).addNotes(&Program{}, r)
		if !hasNote(r, want) {
			t.Errorf("%s: %s", name, notesOf(r))
		}
	}
}

func TestANumberInTheSourceIsAimedAt(t *testing.T) {
	t.Parallel()
	unseen := 150
	for slices.ContainsFunc(Must(suiteOf("walls").All(t.Context())), func(c *check.Case) bool { return c.Answer == strconv.Itoa(unseen) }) {
		unseen++
	}
	source := spoilt("return cost[rows", "if (cost[rows - 1][cols - 1] == "+strconv.Itoa(unseen)+") return -1; return cost[rows")
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.c", source), Options{Options: check.Options{Shrink: time.Nanosecond}})
	if r.Verdict != check.WrongAnswer || r.Case.Answer != strconv.Itoa(unseen) || !r.CutShort {
		t.Errorf("%s, cut short: %v", r.Verdict, r.CutShort)
	}
}
