package check

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

var suites sync.Map

func suiteOf(name string) *suite.Suite {
	shared, _ := suites.LoadOrStore(name, suite.New(Must(catalog.Find(name))))
	return shared.(*suite.Suite)
}

// judged checks a source file with the usual effort, unless a change says otherwise.
func judged(t *testing.T, name, path string, changes ...func(*Options)) *Result {
	options := Options{Effort: usual()}
	for _, change := range changes {
		change(&options)
	}
	NeedToolchain(t, path, options.Build.LanguageOf(path))
	return Must(Check(t.Context(), Task{Subject: program.Subject{Path: path}, Suite: suiteOf(name)}, options))
}

func twoJobs(o *Options)  { o.Effort.Jobs = 2 }
func noShrink(o *Options) { o.Effort.Shrink = 0 }

// limitedTo leaves less to wait for where a program hangs.
func limitedTo(limit time.Duration) func(*Options) {
	return func(o *Options) { o.Build.Time = limit }
}

func neverPyPy(o *Options) { o.Build.PyPy = program.PyPyNever }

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
	inC := Thinned(t, programs("wrong/*/*.c"), 8)
	eachProgram(t, slices.Concat(inC, programs("wrong/*/*.cpp"), programs("wrong/*/*.py")), func(t *testing.T, name, path string) {
		if filepath.Ext(path) != ".c" {
			OnlyLong(t)
		}
		id := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		var changes []func(*Options)
		if filepath.Ext(path) == ".py" {
			changes = append(changes, limitedTo(2*time.Second), neverPyPy)
		}
		r := judged(t, name, path, changes...)
		if !named(&r.Judgement, id) {
			t.Errorf("%s, %+v", r.Verdict, idsOf(r.Cause))
		}
		if id == "no-visited-marks" && (r.Place.Event != explain.Loops || !strings.HasPrefix(r.Place.Quote, "while")) {
			t.Errorf("the loop is not found: %+v", r.Place)
		}
	})
}

// They run side by side, so every core is busy.
func TestRightProgramsPass(t *testing.T) {
	eachProgram(t, programs("right/*/*"), func(t *testing.T, name, path string) {
		if name != "escape" || !slices.Contains([]string{".c", ".go", ".py"}, filepath.Ext(path)) {
			OnlyLong(t)
		}
		if r := judged(t, name, path); r.Verdict != program.Accepted {
			t.Errorf("%s: %+v", r.Verdict, r.Counterexample)
		}
	})
}

func TestPublishedPrograms(t *testing.T) {
	t.Parallel()
	for seed := range Rounds(t, 1, 3) {
		r := judged(t, "shark", Shared(t, "programs", "shark", "main.cpp"), twoJobs, func(o *Options) { o.Effort.Seed = uint64(seed) })
		if r.Search.Runs > 100 || r.Counterexample.Input.Cells() != 16 || !named(&r.Judgement, "tie-by-parent-cell") {
			t.Errorf("seed %d: run %d, %+v\n%s", seed, r.Search.Runs, idsOf(r.Cause), r.Counterexample.Text)
		}
	}
}

func TestAPublishedRightProgramPasses(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	if r := judged(t, "escape", Shared(t, "programs", "escape", "Main.java")); r.Verdict != program.Accepted {
		t.Error(r.Verdict)
	}
}

func TestFailuresAreExplained(t *testing.T) {
	solution := suiteOf("walls").Puzzle.Solution
	cases := []struct {
		name, source string
		verdict      program.Verdict
		mistake      string
		line         int
		says         string
	}{
		{"broken.c", "int main() { return x; }", program.CompileError, "", 0, "broken.c:1"},
		{"broken.py", "def f(:", program.CompileError, "", 0, "broken.py"},
		{"null.c", "int *volatile p;\nint main() {\n*p = 1;\n}", program.RuntimeError, "", 3, "null pointer"},
		{"index.py", "a = []\n\nprint(a[1])", program.RuntimeError, "", 3, "IndexError"},
		{"Main.java", "public class Main {\npublic static void main(String[] a) {\nSystem.out.println(a[0]); } }", program.RuntimeError, "", 3, "ArrayIndexOutOfBounds"},
		{"throw.js", "let a;\na.b;", program.RuntimeError, "", 2, "TypeError"},
		{"panic.go", "package main\nvar a []int\nfunc main() { a[0]++ }", program.RuntimeError, "", 3, "index out of range"},
		{"panic.rs", "fn main() {\nlet a: Vec<i32> = vec![]; println!(\"{}\", a[0]); }", program.RuntimeError, "", 2, "index out of bounds"},
		{"deep.py", "def f(): f()\nf()", program.RuntimeError, "deep-recursion", 1, "RecursionError"},
		{"file.py", "import sys\nsys.stdin = open('input.txt')", program.RuntimeError, "reads-local-file", 2, ""},
		{"file.cpp", strings.Replace(solution, "int main() {", `int main() { if (!freopen("input.txt", "r", stdin)) return 0;`, 1), program.WrongAnswer, "reads-local-file", 0, ""},
		{"unused.py", "path = '/home/me/input.txt'\ninput()[99]", program.RuntimeError, "", 2, "IndexError"},
		{"falls-back.cpp", strings.NewReplacer("int main() {", `int main() { std::cerr << "cannot open input.txt";`, "d < 4; d++", "d < 4; d += 1 + !d").Replace(solution),
			program.WrongAnswer, "missing-direction", 0, ""},
		{"debug.cpp", strings.Replace(solution, "broken[0] = 0;", `broken[0] = 0; std::cout << "rows " << rows << "\n";`, 1), program.WrongAnswer, "debug-output", 0, ""},
		{"loop.c", "int main() { for (volatile unsigned i = 0;;) i++; }", program.TimeLimit, "", 1, ""},
		{"sleep.cpp", "#include <thread>\nint main() { std::this_thread::sleep_for(std::chrono::hours(1)); }", program.TimeLimit, "", 0, ""},
		{"hog.cpp", "#include <vector>\nint main() { for (;;) new std::vector<char>(1 << 20, 1); }", program.MemoryLimit, "", 2, ""},
		{"flood.c", "#include <stdio.h>\nint main() { for (;;) puts(\"yyyyyyyyyyyyyyy\"); }", program.OutputLimit, "", 2, ""},
	}
	for _, c := range Thinned(t, cases, 6) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.source))
			if r.Verdict != c.verdict || idsOf(r.Cause) != c.mistake || r.Place.Line != c.line || !strings.Contains(messagesOf(r), c.says) {
				t.Errorf("%s at line %d, %+v, %.300v", r.Verdict, r.Place.Line, idsOf(r.Cause), messagesOf(r))
			}
		})
	}
}

// messagesOf returns all that the compiler, the runtime and the sanitizers have said of a failure.
func messagesOf(r *Result) string {
	switch {
	case r.CompileError != nil:
		return r.CompileError.Output
	case r.Counterexample != nil:
		return r.Counterexample.Crash.Text + r.Place.Words + r.Counterexample.Stderr
	}
	return ""
}

func TestAProgramThatDiffersWarmIsCheckedCold(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	// The runner does not undo a change to a module of the library.
	const leaks = "import math\nif hasattr(math, 'seen'): exit(1)\nmath.seen = True\n"
	source := leaks + ReadFile(Root("testdata", "programs", "wrong", "walls", "right-and-down-only.py"))
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", source))
	if r.Verdict != program.WrongAnswer || !named(&r.Judgement, "right-and-down-only") || r.Warm != 0 || len(r.Notes) != 0 {
		t.Errorf("%s, %d warm launches, %+v, %s", r.Verdict, r.Warm, idsOf(r.Cause), fmt.Sprint(r.Notes))
	}
}

func TestOneFaultShrinksAlikeInEveryLanguage(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	boards := map[string]bool{}
	for _, path := range Must(filepath.Glob(Root("testdata", "programs", "right", "escape", "*"))) {
		if edit := lateFaults[filepath.Ext(path)]; edit != nil {
			source := strings.NewReplacer(edit...).Replace(ReadFile(path))
			r := judged(t, "escape", WriteFile(t.TempDir(), filepath.Base(path), source))
			if r.Verdict != program.WrongAnswer || r.Counterexample.CutShort {
				t.Fatalf("%s: %s, cut short: %v", path, r.Verdict, r.Counterexample.CutShort)
			}
			boards[r.Counterexample.Text] = true
		}
	}
	if len(boards) != 1 {
		t.Error(boards)
	}
}

// lateFaults are replacements that make a right solution of escape wrong on long ways only.
var lateFaults = map[string][]string{
	".cpp":  {"cout << t <<", "cout << (t > 20 ? 0 : t) <<"},
	".java": {"println(cur.time + 1)", "println(cur.time >= 20 ? 0 : cur.time + 1)"},
	".py":   {"print(answer)", "print(0 if answer != 'KAKTUS' and answer > 20 else answer)"},
}

func TestStandInsForHangulAreExplainedOnlyWhereTheyShow(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{"[][0]  # 주석": "not saved as UTF-8", "# 주석\n[][0]": ""} {
		path := WriteFile(t.TempDir(), "a.py", Must(korean.EUCKR.NewEncoder().String(source)))
		if r := judged(t, "walls", path, noShrink); r.Verdict != program.RuntimeError || !hasOnlyNote(&r.Judgement, want) {
			t.Errorf("%q: %s, %v", source, r.Verdict, r.Notes)
		}
	}
}
