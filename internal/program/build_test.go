package program

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// limits are those of a typical puzzle.
var limits = puzzle.Custom("", nil, nil, nil)

func built(t *testing.T, name, text string, options Options) *Program {
	path := WriteFile(t.TempDir(), name, text)
	NeedToolchain(t, path, options.LanguageOf(path))
	p := Must(Build(t.Context(), Subject{Path: path}, limits, options))
	t.Cleanup(func() { _ = p.Close() })
	if p.CompileError != nil {
		t.Fatal(p.CompileError)
	}
	return p
}

// pyPyFor runs a file of that name with PyPy.
func pyPyFor(name string) Options {
	if name == "pypy.py" {
		return Options{PyPy: PyPyAlways}
	}
	return Options{}
}

func TestSourcesAsLearnersKeepThem(t *testing.T) {
	OnlyLong(t)
	cp949 := func(text string) string { return Must(korean.EUCKR.NewEncoder().String(text)) }
	const javaBody = `{ public static void main(String[] a) { /* 주석 */ System.out.println(new java.util.Scanner(System.in).nextInt()); } }`
	cases := []struct {
		name, source string
		notes        int
	}{
		{"내 풀이/아기 상어.java", cp949("package 백준.골드;\npublic class 아기상어 " + javaBody), 2},
		{"Other.java", "\ufeffclass Helper {}\nclass Solution " + javaBody, 1},
		{"Two.java", "class Helper { public static void main(String[] a) {} }\npublic class Main " + javaBody, 0},
		{"module.mjs", "const fs = await import('fs'); console.log(fs.readFileSync(0, 'utf8')[0])", 1},
		{"a b.py", cp949("# -*- coding: cp949 -*-\n크기 = input()\nprint(크기)"), 0},
		{"pypy.py", "import sys\nassert 'PyPy' in sys.version\nprint(input())", 0},
		{"-dash.js", "console.log(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt', 'utf8').split('\\n')[0])", 0},
		{"MAIN.CPP", cp949("#include <bits/stdc++.h>\n// 상어\r\nint main() { int n; std::cin >> n;\n#ifdef ONLINE_JUDGE\nstd::cout << n;\n#endif\n}"), 0},
	}
	for _, c := range Thinned(t, cases, 2) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			path := WriteFile(dir, c.name, c.source)
			options := pyPyFor(c.name)
			NeedToolchain(t, path, options.LanguageOf(path))
			p := Must(Build(t.Context(), Subject{Path: path}, limits, options))
			outcome := Must(p.Launch(t.Context(), Launch{Stdin: "2\n9 0\n0 0\n"}))
			if strings.TrimSpace(outcome.Output) != "2" || len(p.Notes) != c.notes {
				t.Errorf("%+v, notes %v", outcome, p.Notes)
			}
			Must(0, p.Close())
			if _, err := os.Stat(p.setup.Root); err == nil || ReadFile(path) != c.source || len(Must(os.ReadDir(filepath.Dir(path)))) != 1 {
				t.Error("something was left behind or changed")
			}
		})
	}
}

// launched builds a source that prints 2, and returns the notes of the build.
func launched(t *testing.T, name, text string) string {
	p := built(t, name, text, Options{})
	if o := Must(p.Launch(t.Context(), Launch{Stdin: "2\n"})); o.Output != "2\n" {
		t.Errorf("%+v", o)
	}
	return msg.Join(" ", p.Notes...).En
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
	OnlyLong(t)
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
