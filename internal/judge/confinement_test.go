package judge

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func needConfinement(t *testing.T) {
	if why := Must(ProbeConfinement(t.Context(), toolchain.Named("Go"), "")); !why.IsZero() {
		Missing(t, "a system that confines programs: "+why.En)
	}
}

// The programs in testdata/trespass read an action, a path and a port, and print whether the
// action worked. The path is in no source, so nothing but confinement can stop them.
func TestNoLanguageGetsOutOfItsFolder(t *testing.T) {
	needConfinement(t)
	for _, name := range []string{"main.c", "main.cpp", "Main.java", "main.kt", "main.py", "pypy.py", "main.js", "main.go", "main.rs"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			twin := strings.NewReplacer("main.cpp", "main.c", "pypy.py", "main.py").Replace(name)
			p := prepared(t, name, ReadFile(filepath.Join("testdata", "trespass", twin)), Options{PyPy: name == "pypy.py"})
			for how, launch := range launchersOf(t, p) {
				trespass(t, how, launch, "refused")
				if o := Must(launch(t.Context(), "write\nscratch\n0\n", 0)); o.Output != "done\n" {
					t.Errorf("%s, in its own folder: %+v", how, o)
				}
			}
			// The same build without confinement shows that each attempt is a real one.
			Must(0, p.expose(msg.Raw("a test")))
			trespass(t, "unconfined", p.Launch, "done")
		})
	}
}

func launchersOf(t *testing.T, p *Program) map[string]check.Launcher {
	launchers := map[string]check.Launcher{"cold": p.Launch}
	if p.built.Warm != nil {
		launchers["warm"] = func(ctx context.Context, input string, shortLimit time.Duration) (check.Outcome, error) {
			o, err := p.Screen(ctx, input, shortLimit)
			if !o.Warm {
				t.Error("it fell back on a cold launch")
			}
			return o, err
		}
	}
	if inspection := p.built.Inspect(t.Context()); inspection != nil {
		launchers["inspected"] = func(ctx context.Context, input string, _ time.Duration) (check.Outcome, error) {
			return p.inspect(ctx, inspection, &Result{Report: check.Report{Case: &check.Case{Text: input}}}, time.Second), nil
		}
	}
	return launchers
}

func trespass(t *testing.T, how string, launch check.Launcher, want string) {
	listener := Must(net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { Must(0, listener.Close()) }()
	actions := []string{"write", "delete", "rename", "read", "connect"}
	if runtime.GOOS == "windows" {
		actions = actions[:3] // the others are not held there
	}
	for _, action := range actions {
		path := WriteFile(t.TempDir(), "notes.txt", "private")
		o := Must(launch(t.Context(), fmt.Sprintf("%s\n%s\n%d\n", action, path, listener.Addr().(*net.TCPAddr).Port), 0))
		left, _ := os.ReadFile(path)
		if o.Output != want+"\n" || want == "refused" && string(left) != "private" {
			t.Errorf("%s, %s: %+v, leaving %q", how, action, o, left)
		}
	}
}

func TestAProgramGetsAShortListOfVariables(t *testing.T) {
	t.Setenv("GITHUB_TOKEN", "dummy")
	t.Setenv("SECRET_HOME", "dummy")
	const source = "import os\nprint(*os.environ.values())"
	for _, confine := range []Confine{WherePossible, Never} {
		p := prepared(t, "a.py", source, Options{Confine: confine})
		for how, launch := range launchersOf(t, p) {
			if o := Must(launch(t.Context(), "", 0)); strings.Contains(o.Output, "dummy") || !strings.Contains(o.Output, p.setup.Root) {
				t.Errorf("%s: %+v", how, o)
			}
		}
	}
}

// wallsPython is a right solution of walls, for the tests to put lines before.
func wallsPython() string { return ReadFile(Root("testdata", "programs", "right", "walls", "main.py")) }

// computed is a path as a Python expression that does not spell it out.
func computed(path string) string { return fmt.Sprintf("bytes.fromhex('%x').decode()", path) }

func TestAFileOfTheUsersIsLeftAloneAndExplained(t *testing.T) {
	for _, c := range []struct {
		name, before string // with %[1]q for the folder as a string, and %[2]s for it as computed
		confine      Confine
		obstacle     string
	}{
		{"spelt", `sys.stdout = open(%[1]q + "/output.txt", "w")`, Never, "writes-local-file"},
		{"variable", "folder = %[1]q\nsys.stdin = open(folder + '/input.txt')\nsys.stdout = open(folder + '/output.txt', 'w')", Never, "reads-local-file"},
		{"computed-input", `sys.stdin = open(%[2]s + "/input.txt")`, Always, "reads-local-file"},
		{"computed-output", `sys.stdout = open(%[2]s + "/output.txt", "w")`, Always, "writes-local-file"},
		{"log-at-the-end", "# after\nopen(%[2]s + '/output.txt', 'a').write('ran')", Always, "writes-local-file"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if c.confine == Always {
				needConfinement(t)
			}
			dir := filepath.ToSlash(t.TempDir())
			WriteFile(dir, "input.txt", "1 1\n0\n")
			output := WriteFile(dir, "output.txt", "kept")
			before, after, _ := strings.Cut(fmt.Sprintf(c.before, dir, computed(dir)), "# after")
			source := "import sys\n" + before + "\n" + wallsPython() + after
			r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", source), Options{Confine: c.confine})
			if !named(r, c.obstacle) || r.Logic == nil || r.Logic.Verdict != check.Accepted || ReadFile(output) != "kept" {
				t.Errorf("%s, %+v, %+v; the file has %q", r.Verdict, r.Diagnosis, r.Outcome, ReadFile(output))
			}
			if !strings.Contains(r.Outcome.Crash, dir) {
				t.Errorf("the path is not told as it is spelt: %s", r.Outcome.Stderr)
			}
		})
	}
}

func TestARefusedFileIsNamedAsAMissingOneIs(t *testing.T) {
	for _, crash := range []string{
		"FileNotFoundError: [Errno 2] No such file or directory: '/a/in.txt'",
		"PermissionError: [Errno 13] Permission denied: '/a/in.txt'",
		"PermissionError: [Errno 1] Operation not permitted: '/a/in.txt'",
		"Error: EACCES: permission denied, open '/a/in.txt'",
		"java.io.FileNotFoundException: /a/in.txt (Permission denied)",
		"java.nio.file.AccessDeniedException: /a/in.txt",
		"open /a/in.txt: permission denied",
	} {
		if got := missingFile(crash); got != "/a/in.txt" {
			t.Errorf("%s: %q", crash, got)
		}
	}
}

func TestARefusedWriteIsNotCalledARead(t *testing.T) {
	if got := localFile("/a/result.txt", "result.write_text(answer)"); got.ID != "writes-local-file" {
		t.Error(got.ID)
	}
}

func TestAnyOtherRefusalIsToldAsOne(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	kept := WriteFile(t.TempDir(), "kept", "")
	source := fmt.Sprintf("import os\nos.remove(%s)", computed(kept))
	r := judged(t, "walls", WriteFile(t.TempDir(), "a.py", source), Options{})
	if r.Verdict != check.RuntimeError || r.Line != 2 || !hasNote(r, "It was refused something") || !IsFile(kept) {
		t.Errorf("%s at line %d: %s", r.Verdict, r.Line, notesOf(r))
	}
}

func TestScratchFilesWork(t *testing.T) {
	t.Parallel()
	launched(t, "a.py", "import tempfile\nopen('/tmp/gridwave-scratch', 'w').write('2')\ntempfile.TemporaryFile()\nprint(open('/tmp/gridwave-scratch').read())")
	launched(t, "Main.java", `class Main { public static void main(String[] a) throws Exception { java.io.File.createTempFile("abc", ""); System.out.println(2); } }`)
	if IsFile("/tmp/gridwave-scratch") {
		t.Error("the real /tmp was used")
	}
}

// gridwave reads output.txt with all the user's rights.
func TestTheOutputFileCannotBeALinkOrAPipe(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("it makes a link and a pipe of Unix")
	}
	const source = "import os\npath = input()\nos.symlink(path, 'output.txt') if path else os.mkfifo('output.txt')"
	p := prepared(t, "a.py", source, Options{})
	p.usesFiles = true
	for _, input := range []string{WriteFile(t.TempDir(), "key", "private") + "\n", "\n"} {
		if o := Must(p.Launch(t.Context(), input, 0)); o.Verdict != check.Accepted || o.Output != "" {
			t.Errorf("%q: %+v", input, o)
		}
	}
}

// This compiler makes a program that needs a file which confinement hides.
func TestAToolchainThatCannotBeConfinedIsNoFault(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	needToolchain(t, "a.c", false)
	dir := t.TempDir()
	licence := WriteFile(t.TempDir(), "licence", "")
	header := WriteFile(dir, "licence.h", fmt.Sprintf("#include <stdio.h>\n#include <stdlib.h>\n"+
		"__attribute__((constructor)) static void look(void) { if (!fopen(%q, \"r\")) exit(9); }", licence))
	compiler, _, _ := toolchain.Named("C").Toolchain()
	options := Options{Compile: fmt.Sprintf("'%s' -include '%s' {src} -o {exe}", compiler, header)}
	subject := Subject{Path: WriteFile(dir, "a.c", wallsC)}

	r := Must(Check(t.Context(), suiteOf("walls"), subject, options))
	if r.Verdict != check.Accepted || !strings.Contains(r.Exposure.En, "even an empty C program fails when it is confined") {
		t.Errorf("%s, %v", r.Verdict, r.Exposure)
	}
	options.Confine = Always
	if _, err := Check(t.Context(), suiteOf("walls"), subject, options); err == nil || !strings.Contains(err.Error(), "--trust") {
		t.Error(err)
	}
}

func TestAnInterruptedProbeIsMadeAgain(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	name := t.TempDir()
	_, err := probeOnce(ctx, name, func(string) msg.Text {
		interrupt()
		return msg.Raw("it was cut short")
	})
	why := Must(probeOnce(t.Context(), name, func(string) msg.Text { return msg.Text{} }))
	if !errors.Is(err, context.Canceled) || !why.IsZero() {
		t.Error(err, why)
	}
}
