package check

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func needConfinement(t *testing.T) {
	if why := Must(program.ProbeConfinement(t.Context(), toolchain.Named("Go"), "")); !why.IsZero() {
		Missing(t, "a system that confines programs: "+why.En)
	}
}

// wallsPython is a right solution of walls, for the tests to put lines before.
func wallsPython() string { return ReadFile(Root("testdata", "programs", "right", "walls", "main.py")) }

// computed is a path as a Python expression that does not spell it out.
func computed(path string) string { return fmt.Sprintf("bytes.fromhex('%x').decode()", path) }

func TestAFileOfTheUsersIsLeftAloneAndExplained(t *testing.T) {
	OnlyLong(t)
	cases := []struct {
		name, before string // with %[1]q for the folder as a string, and %[2]s for it as computed
		confine      program.Confine
		refusal      string
	}{
		{"computed-output", `sys.stdout = open(%[2]s + "/output.txt", "w")`, program.ConfineAlways, "writes-local-file"},
		{"spelt", `sys.stdout = open(%[1]q + "/output.txt", "w")`, program.ConfineNever, "writes-local-file"},
		{"variable", "folder = %[1]q\nsys.stdin = open(folder + '/input.txt')\nsys.stdout = open(folder + '/output.txt', 'w')", program.ConfineNever, "reads-local-file"},
		{"computed-input", `sys.stdin = open(%[2]s + "/input.txt")`, program.ConfineAlways, "reads-local-file"},
		{"log-at-the-end", "# after\nopen(%[2]s + '/output.txt', 'a').write('ran')", program.ConfineAlways, "writes-local-file"},
	}
	for _, c := range Thinned(t, cases, 5) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if c.confine == program.ConfineAlways {
				needConfinement(t)
			}
			dir := filepath.ToSlash(t.TempDir())
			WriteFile(dir, "input.txt", "1 1\n0\n")
			output := WriteFile(dir, "output.txt", "kept")
			before, after, _ := strings.Cut(fmt.Sprintf(c.before, dir, computed(dir)), "# after")
			source := "import sys\n" + before + "\n" + wallsPython() + after
			r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", source), func(o *Options) { o.Build.Confine = c.confine })
			if !named(&r.Judgement, c.refusal) || r.Logic == nil || r.Logic.Verdict != program.Accepted || ReadFile(output) != "kept" {
				t.Errorf("%s, %+v, %+v; the file has %q", r.Verdict, idsOf(r.Cause), r.Counterexample, ReadFile(output))
			}
			if !strings.Contains(r.Counterexample.Crash.Text, dir) {
				t.Errorf("the path is not told as it is spelt: %s", r.Counterexample.Stderr)
			}
		})
	}
}

func TestAnyOtherRefusalIsToldAsOne(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	kept := WriteFile(t.TempDir(), "kept", "")
	source := fmt.Sprintf("import os\nos.remove(%s)", computed(kept))
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", source))
	if r.Verdict != program.RuntimeError || r.Place.Line != 2 || !hasNote(&r.Judgement, "not allowed while it runs confined") || !disk.IsFile(kept) {
		t.Errorf("%s at line %d: %s", r.Verdict, r.Place.Line, fmt.Sprint(r.Notes))
	}
}

// This compiler makes a program that needs a file which confinement hides.
func TestAToolchainThatCannotBeConfinedIsNoFault(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	needConfinement(t)
	NeedToolchain(t, "a.c", toolchain.Named("C"))
	dir := t.TempDir()
	licence := WriteFile(t.TempDir(), "licence", "")
	header := WriteFile(dir, "licence.h", fmt.Sprintf("#include <stdio.h>\n#include <stdlib.h>\n"+
		"__attribute__((constructor)) static void look(void) { if (!fopen(%q, \"r\")) exit(9); }", licence))
	compiler, _, _ := toolchain.Named("C").Toolchain()
	options := Options{Build: program.Options{Compile: fmt.Sprintf("'%s' -include '%s' {src} -o {exe}", compiler, header)}}
	task := Task{Subject: program.Subject{Path: WriteFile(dir, "a.c", wallsC)}, Suite: suiteOf("walls")}

	r := Must(Check(t.Context(), task, options))
	if r.Verdict != program.Accepted || !strings.Contains(r.Exposure.En, "even an empty C program fails when it is confined") {
		t.Errorf("%s, %v", r.Verdict, r.Exposure)
	}
	options.Build.Confine = program.ConfineAlways
	if _, err := Check(t.Context(), task, options); err == nil || !strings.Contains(err.Error(), "--trust") {
		t.Error(err)
	}
}
