package toolchain

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/source"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// planned returns a source as it would be built on a system, with a tool at this path.
func planned(t *testing.T, system, toolPath, name, text string) *Executable {
	l := Of(name, false)
	p := &Executable{Language: l, source: source.File{Name: name, Text: text}, system: system, dir: t.TempDir(), tool: &tool{installation: installation{path: toolPath}}, file: "main" + l.Extensions[0]}
	p.source, p.pathSpellings = p.source.WithPathsInside()
	p.extra = map[string]string{}
	l.plan(p)
	Must(0, p.write())
	return p
}

// What Windows gets in place of the judge's habits works on any system.
func TestScriptsRunAsOnTheJudgeOnWindows(t *testing.T) {
	for _, c := range []struct {
		tool       *tool
		name, text string
		exit       int
	}{
		{&node, "a.js", "process.stdout.write(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt'))", 0},
		{&node, "a.js", "require('fs').createReadStream( \"./dev/stdin\" ).pipe(process.stdout)", 0},
		{&python, "a.py", "if __name__ == '__main__': print(open('/dev/stdin').read(), end=''); exit(3)", 3},
	} {
		p := planned(t, "windows", Tool(t, c.tool.names...), c.name, c.text)
		program := exec.Command(p.Command.Path, p.Command.Args...)
		program.Stdin = strings.NewReader("42")
		output, _ := program.CombinedOutput()
		if string(output) != "42" || program.ProcessState.ExitCode() != c.exit || strings.Contains(p.source.Text, "dev/stdin") {
			t.Errorf("%s: %v %s", p.source.Text, program.ProcessState, output)
		}
	}
}

func TestNodesStackFitsTheSystems(t *testing.T) {
	for system, flag := range map[string]string{"linux": "--stack-size=65536", "darwin": "--stack-size=60000", "windows": "--stack-size=7000"} {
		if args := planned(t, system, "node", "a.js", "").Command.Args; !slices.Contains(args, flag) {
			t.Errorf("%s: %v", system, args)
		}
	}
}

func TestPythonAndRustGetALargeStackOnMacOS(t *testing.T) {
	if python := planned(t, "darwin", "python3", "a.py", ""); !slices.Contains(python.Command.Args, python.path("bigstack.py")) {
		t.Error(python.Command.Args)
	}
	if rust := planned(t, "darwin", "rustc", "a.rs", "").builds[0]; !slices.Contains(rust.argv, "-Clink-arg="+darwinStack) {
		t.Error(rust.argv)
	}
}

func compiles(t *testing.T, p *Executable, argv []string) {
	compiler := exec.Command(argv[0], argv[1:]...)
	compiler.Dir = p.dir
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestUnlockedReadingLinksOnWindows(t *testing.T) {
	p := planned(t, "windows", Tool(t, "x86_64-w64-mingw32-g++"), "a.cpp", "#include <cstdio>\nint main() { putchar_unlocked(getchar_unlocked()); }")
	compiles(t, p, p.builds[0].argv)
}

func TestTheStandInHeaderHasTheNewerLibrary(t *testing.T) {
	OnlyLong(t) // it parses all of the library
	p := planned(t, "linux", Tool(t, cxx.names...), "a.cpp", `#include "include/bits/stdc++.h"
		std::span<int> s; std::from_chars_result r; int main() { return std::popcount(1u) + *std::views::iota(0).begin(); }`)
	compiles(t, p, []string{p.tool.path, "-std=gnu++20", "-fsyntax-only", p.file})
}

func TestVisualStudioGetsItsOwnFlags(t *testing.T) {
	b := planned(t, "windows", filepath.Join("VC", "cl.exe"), "a.cpp", "").builds[0]
	if !slices.Contains(b.argv, "-std:c++17") || !slices.Contains(b.argv, "-Femain.exe") || b.note.IsZero() {
		t.Error(b)
	}
}

func TestQuotesInACommandAreDropped(t *testing.T) {
	got := splitWords(`"C:\Program Files\g++" -DX="a b" -DY='"c"' "" {src}`)
	if want := []string{`C:\Program Files\g++`, "-DX=a b", `-DY="c"`, "", "{src}"}; !slices.Equal(got, want) || splitWords(`g++ "open`) != nil {
		t.Errorf("%q", got)
	}
}

func newSetup(t *testing.T) Setup {
	return Setup{Root: t.TempDir()}
}

// The compiler is a script that counts its runs, and prints without end.
func TestACompileAtItsLimitsIsNotTriedAgain(t *testing.T) {
	Tool(t, "/bin/sh")
	setup := newSetup(t)
	runs := filepath.Join(setup.Root, "runs")
	script := WriteFile(setup.Root, "compiler", "#!/bin/sh\necho >> "+runs+"\nexec yes\n")
	Must(0, os.Chmod(script, 0o700))
	p := planned(t, "linux", script, "a.cpp", "")
	p.setup = setup
	if failure, _ := errors.AsType[*CompileError](p.tryBuilds(t.Context())); failure == nil || !failure.Excess || ReadFile(runs) != "\n" {
		t.Errorf("%+v after %d runs", failure, len(ReadFile(runs)))
	}
}

func TestABrokenToolchainIsNoCompileError(t *testing.T) {
	Tool(t, "go")
	t.Setenv("GOCACHE", filepath.Join(WriteFile(t.TempDir(), "file", ""), "cache"))
	_, err := Named("Go").Build(t.Context(), source.File{Name: "a.go", Text: "package main\nfunc main() { println() }"}, newSetup(t))
	if _, isCompileError := errors.AsType[*CompileError](err); err == nil || isCompileError || !strings.Contains(msg.Of(err).En, "set GOCACHE") {
		t.Error(err)
	}
}
