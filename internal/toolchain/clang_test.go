package toolchain

import (
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// builtBy builds a source as Language.Build would if this were the only compiler.
func builtBy(t *testing.T, compiler, name, text string) (*Executable, error) {
	language := *Of(name, false)
	language.tools = []*tool{{names: []string{compiler}, probe: version}}
	return language.Build(t.Context(), source.File{Name: name, Text: text}, newSetup(t))
}

// Each prints 7 if the judge's GCC takes it, and the test holds the cases to that too.
func TestClangsOwnObjectionsAreNotTheProgramsFault(t *testing.T) {
	const (
		header        = "#include <cstdio>\nusing namespace std;\n"
		cannotJudge   = "^this computer's compiler, Clang, cannot judge"
		dirtiesStack  = "__attribute__((noinline)) void dirty() { volatile char a[999]; for (auto &c : a) c = 9; }\n"
		sortsAndPrint = "int main() { P p[] = {{9}, {7}}; sort(p, p + 2); printf(\"%d\", p[0].x); }"
	)
	cases := []struct {
		name, text string
		gccTakesIt bool
		want       string // a pattern of its outcome
	}{
		{"arrays", dirtiesStack + `volatile int three = 3; struct Cell { int first; };
			int main() { dirty(); int n = three; int a[n] = {0,}, fixed[2] = {1, 2}, b[n] = {5}; Cell c[n][n] = {};
			bool d[n][2]{{false}};
			printf("%d", a[2] + fixed[1] + b[0] + b[1] + c[2][2].first + d[2][1]); }`, true, "^7$"},
		{"a name of libc++'s", "#include <queue>\nint visit[9] = {3}, y1 = 4;\nint main() { printf(\"%d\", visit[0] + y1); }", true, "^7 This computer's library also uses the name visit"},
		{"a listed array", `int main(int n, char **) { int a[n + 1] = {3, 4}; printf("%d", a[0] + a[1]); }`, true, cannotJudge},
		{"a name of the header's", "#include <variant>\nint visit = 7; int f = visit;\nint main() { printf(\"%d\", f); }", false, `^7 It compiles as C\+\+14`},
		{"main without a type", `main() { printf("7"); }`, true, "^7$"},
		{"what C++17 has removed", "#include <algorithm>\nint main() { int a[] = {7}; random_shuffle(a, a + 1); printf(\"%d\", *a); }", true, "^7$"},
		{"an order that is not const", "#include <algorithm>\nstruct P { int x; bool operator<(const P &p) { return x < p.x; } };\n" + sortsAndPrint, true, cannotJudge},
		{"a header of GCC's", "#include <ext/numeric_traits.h>\nint main() { printf(\"7\"); }", true, cannotJudge},
		{"a real error too", "#include <cstring>\nint index[9];\nint main(int n, char **) { int a[n] = {0};\nreturn index[0] + undeclared; }", false,
			`^compile error: .*undeclared.*\nreturn index\[0\].*\n.*\n1 error generated`},
		{"a no-break space", "int main() {\u00a0}", false, "^compile error"},
	}
	for _, c := range Thinned(t, cases, len(cases)) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			gcc := exec.Command(Tool(t, "g++"), "-std=gnu++17", "-fsyntax-only", WriteFile(t.TempDir(), "a.cpp", header+c.text))
			if takesIt := gcc.Run() == nil; takesIt != c.gccTakesIt {
				t.Errorf("GCC takes it: %v", takesIt)
			}
			p, err := builtBy(t, MacCompiler(t), "a.cpp", header+c.text)
			if got := outcomeOf(p, err); !regexp.MustCompile(c.want).MatchString(got) {
				t.Error(got)
			}
		})
	}
}

// outcomeOf tells of a build's error, or else what the program prints and its notes.
func outcomeOf(p *Executable, err error) string {
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return "compile error: " + failure.Output
	}
	if err != nil {
		return msg.Of(err).En
	}
	outcome, _ := RunWithInput("", p.exe())
	for _, note := range p.Notes {
		outcome += " " + note.En
	}
	return outcome
}

func TestAFrameWithoutALineMisleadsNobody(t *testing.T) {
	p := planned(t, "darwin", "clang++", "a.cpp", strings.Repeat("\n", 9))
	const known, unknown = "/b/main.cpp:3\n/b/main.cpp:8\n", "/b/main.cpp:0\n/b/main.cpp:8\n"
	if stacks := p.Stacks(stackMarker + unknown + stackMarker + known); fmt.Sprint(stacks) != "[[3 8]]" {
		t.Error(stacks)
	}
	if line := p.CrashLine(unknown); line != 8 {
		t.Error(line)
	}
}

// The stand-in's programs spin before main if they have AddressSanitizer.
func TestTheOtherChecksRemainIfAddressSanitizerHangs(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	spin := WriteFile(t.TempDir(), "spin.h", "__attribute__((constructor(101))) static void spin(void) { for (volatile int n = 1; n;) {} }")
	script := `case "$*" in *-fsanitize=address*) exec "$real" -include '` + spin + `' "$@";; esac; exec "$real" "$@"`
	const text = `#include <stdio.h>
		int cells[4]; volatile int n;
		int main(void) {
			int choice = getchar();
			if (choice == 'i') cells[choice] = 1;
			if (choice == 'p') *(volatile int *)(long)(choice * 4) = 1;
			while (1) n = 1;
		}`
	p := Must(builtBy(t, standIn(t, "clang", script), "a.c", text))
	inspection := p.Inspect(t.Context())
	if inspection == nil {
		t.Fatal("no inspection")
	}
	stderr := func(input string, interval time.Duration) string {
		command := inspection.Command(interval)
		command.Path, command.Args = "/bin/sh", []string{"-c", `ulimit -t 20; echo ` + input + ` | "$0"`, command.Path}
		return Must(p.runOnce(t.Context(), command, nil, compileLimits)).Stderr
	}
	for input, want := range map[string]int{"i": 5, "p": 6} {
		if line, words := p.Objection(stderr(input, 0)); line != want {
			t.Errorf("%s: line %d, %s", input, line, words)
		}
	}
	if stacks := p.Stacks(stderr("loop", 10*time.Millisecond)); !slices.ContainsFunc(stacks, func(s []int) bool { return s[0] == 7 }) {
		t.Error(stacks)
	}
}
