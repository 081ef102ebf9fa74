package judge

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

var suites sync.Map

func suiteOf(name string) *check.Suite {
	suite, _ := suites.LoadOrStore(name, check.NewSuite(Must(catalog.Find(name))))
	return suite.(*check.Suite)
}

func needToolchain(t *testing.T, path string, pypy bool) {
	if filepath.Ext(path) == ".kt" {
		OnlyLong(t) // compiling takes ten seconds
	}
	if _, _, err := toolchain.Of(path, pypy).Toolchain(); err != nil {
		Missing(t, err)
	}
}

func judged(t *testing.T, name, path string, options Options) *Result {
	needToolchain(t, path, options.PyPy)
	return Must(Check(t.Context(), suiteOf(name), Subject{Path: path}, options))
}

func named(r *Result, id string) bool {
	return slices.ContainsFunc(append(r.Candidates, r.Mistake), func(m *puzzle.Mistake) bool { return m != nil && m.ID == id })
}

// programs returns the learner programs whose paths, as KIND/PUZZLE/FILE, match a pattern.
func programs(pattern string) []string {
	return Must(filepath.Glob(Root("testdata", "programs", pattern)))
}

func eachProgram(t *testing.T, paths []string, test func(t *testing.T, puzzleName, path string)) {
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		name := filepath.Base(filepath.Dir(path))
		t.Run(name+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			test(t, name, path)
		})
	}
}

// Each is named after its mistake.
func TestWrongProgramsAreNamed(t *testing.T) {
	paths := programs(QuickOrLong("wrong/*/*.c", "wrong/*/*"))
	eachProgram(t, Thinned(t, paths, 3), func(t *testing.T, name, path string) {
		id, options := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Options{}
		if filepath.Ext(path) == ".py" {
			options.Time = 2 * time.Second // less to wait for those that hang
			options.NeverPyPy = true
		}
		r := judged(t, name, path, options)
		if r.Verdict == check.Accepted || !named(r, id) {
			t.Errorf("%s, %+v", r.Verdict, r.Diagnosis)
		}
		if id == "no-visited-marks" && (r.Event != Loops || !strings.HasPrefix(r.Quote, "while")) {
			t.Errorf("the loop is not found: %+v", r.Place)
		}
	})
}

// They run side by side, so every core is busy.
func TestRightProgramsPass(t *testing.T) {
	eachProgram(t, programs(QuickOrLong("right/escape/*", "right/*/*")), func(t *testing.T, name, path string) {
		if r := judged(t, name, path, Options{}); r.Verdict != check.Accepted {
			t.Errorf("%s: %+v", r.Verdict, r.Outcome)
		}
	})
}

func TestPublishedPrograms(t *testing.T) {
	t.Parallel()
	for seed := range QuickOrLong[uint64](1, 3) {
		r := judged(t, "shark", Shared(t, "programs", "shark", "main.cpp"), Options{Options: check.Options{Seed: seed, Jobs: 2}})
		if r.Runs > 100 || r.Case.Input.Cells() != 16 || r.Mistake == nil || r.Mistake.ID != "tie-by-parent-cell" {
			t.Errorf("seed %d: run %d, %+v\n%s", seed, r.Runs, r.Diagnosis, r.Case.Text)
		}
	}
	if r := judged(t, "escape", Shared(t, "programs", "escape", "Main.java"), Options{}); r.Verdict != check.Accepted {
		t.Error(r.Verdict)
	}
}

func TestSourcesAsLearnersKeepThem(t *testing.T) {
	cp949 := func(text string) string { return Must(korean.EUCKR.NewEncoder().String(text)) }
	const javaBody = `{ public static void main(String[] a) { /* 주석 */ System.out.println(new java.util.Scanner(System.in).nextInt()); } }`
	for _, c := range []struct {
		name, source string
		notes        int
		pypy         bool
	}{
		{"내 풀이/아기 상어.java", cp949("package 백준.골드;\npublic class 아기상어 " + javaBody), 2, false},
		{"Other.java", "\ufeffclass Helper {}\nclass Solution " + javaBody, 1, false},
		{"Two.java", "class Helper { public static void main(String[] a) {} }\npublic class Main " + javaBody, 0, false},
		{"module.mjs", "const fs = await import('fs'); console.log(fs.readFileSync(0, 'utf8')[0])", 0, false},
		{"a b.py", cp949("# -*- coding: cp949 -*-\n크기 = input()\nprint(크기)"), 0, false},
		{"pypy.py", "import sys\nassert 'PyPy' in sys.version\nprint(input())", 0, true},
		{"-dash.js", "console.log(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt', 'utf8').split('\\n')[0])", 0, false},
		{"MAIN.CPP", cp949("#include <bits/stdc++.h>\n// 상어\r\nint main() { int n; std::cin >> n;\n#ifdef ONLINE_JUDGE\nstd::cout << n;\n#endif\n}"), 0, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			path := WriteFile(dir, c.name, c.source)
			needToolchain(t, path, c.pypy)
			p := Must(Prepare(t.Context(), suiteOf("shark"), Subject{Path: path}, Options{PyPy: c.pypy}))
			outcome := Must(p.Launch(t.Context(), "2\n9 0\n0 0\n", 0))
			if strings.TrimSpace(outcome.Output) != "2" || len(p.built.Notes) != c.notes {
				t.Errorf("%+v, notes %v", outcome, p.built.Notes)
			}
			Must(0, p.Close())
			if _, err := os.Stat(p.setup.Root); err == nil || ReadFile(path) != c.source || len(Must(os.ReadDir(filepath.Dir(path)))) != 1 {
				t.Error("something was left behind or changed")
			}
		})
	}
}

func TestFailuresAreExplained(t *testing.T) {
	solution := suiteOf("walls").Puzzle.Solution
	cases := []struct {
		name, source string
		verdict      check.Verdict
		mistake      string
		line         int
		says         string
	}{
		{"broken.c", "int main() { return x; }", check.CompileError, "", 0, "broken.c:1"},
		{"broken.py", "def f(:", check.CompileError, "", 0, "broken.py"},
		{"null.c", "int *volatile p;\nint main() {\n*p = 1;\n}", check.RuntimeError, "", 3, "null pointer"},
		{"index.py", "a = []\n\nprint(a[1])", check.RuntimeError, "", 3, "IndexError"},
		{"Main.java", "public class Main {\npublic static void main(String[] a) {\nSystem.out.println(a[0]); } }", check.RuntimeError, "", 3, "ArrayIndexOutOfBounds"},
		{"throw.js", "let a;\na.b;", check.RuntimeError, "", 2, "TypeError"},
		{"panic.go", "package main\nvar a []int\nfunc main() { a[0]++ }", check.RuntimeError, "", 3, "index out of range"},
		{"panic.rs", "fn main() {\nlet a: Vec<i32> = vec![]; println!(\"{}\", a[0]); }", check.RuntimeError, "", 2, "index out of bounds"},
		{"deep.py", "def f(): f()\nf()", check.RuntimeError, "deep-recursion", 1, "RecursionError"},
		{"file.py", "import sys\nsys.stdin = open('input.txt')", check.RuntimeError, "reads-local-file", 2, ""},
		{"file.cpp", strings.Replace(solution, "int main() {", `int main() { if (!freopen("input.txt", "r", stdin)) return 0;`, 1), check.WrongAnswer, "reads-local-file", 0, ""},
		{"unused.py", "path = '/home/me/input.txt'\ninput()[99]", check.RuntimeError, "", 2, "IndexError"},
		{"falls-back.cpp", strings.NewReplacer("int main() {", `int main() { std::cerr << "cannot open input.txt";`, "d < 4; d++", "d < 4; d += 1 + !d").Replace(solution),
			check.WrongAnswer, "missing-direction", 0, ""},
		{"debug.cpp", strings.Replace(solution, "broken[0] = 0;", `broken[0] = 0; std::cout << "rows " << rows << "\n";`, 1), check.WrongAnswer, "debug-output", 0, ""},
		{"loop.c", "int main() { for (volatile unsigned i = 0;;) i++; }", check.TimeLimit, "", 1, ""},
		{"sleep.cpp", "#include <thread>\nint main() { std::this_thread::sleep_for(std::chrono::hours(1)); }", check.TimeLimit, "", 0, ""},
		{"hog.cpp", "#include <vector>\nint main() { for (;;) new std::vector<char>(1 << 20, 1); }", check.MemoryLimit, "", 2, ""},
		{"flood.c", "#include <stdio.h>\nint main() { for (;;) puts(\"yyyyyyyyyyyyyyy\"); }", check.OutputLimit, "", 2, ""},
	}
	for _, c := range Thinned(t, cases, 4) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.source), Options{})
			if r.Verdict != c.verdict || (r.Mistake != nil || c.mistake != "") && !named(r, c.mistake) || !isLine(r, c.line) ||
				!strings.Contains(r.Outcome.Crash+r.Outcome.Stderr, c.says) {
				t.Errorf("%s at line %d, %+v, %.300v", r.Verdict, r.Line, r.Diagnosis, r.Outcome)
			}
		})
	}
}

// isLine lets a runaway go without one: it may meet a limit before the first sample.
func isLine(r *Result, want int) bool { return r.Line == want || r.Line == 0 && r.Verdict.Runaway() }
