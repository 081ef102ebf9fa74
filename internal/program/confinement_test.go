package program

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

	"github.com/gridwave/gridwave/internal/disk"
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
	names := []string{"main.c", "main.cpp", "Main.java", "main.kt", "main.py", "pypy.py", "main.js", "main.rs", "main.go"}
	for _, name := range Thinned(t, names, 4) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			twin := strings.NewReplacer("main.cpp", "main.c", "pypy.py", "main.py").Replace(name)
			p := built(t, name, ReadFile(filepath.Join("testdata", "trespass", twin)), pyPyFor(name))
			for how, launch := range launchersOf(t, p) {
				trespass(t, how, launch, "refused")
				if o := Must(launch(t.Context(), Launch{Stdin: "write\nscratch\n0\n"})); o.Output != "done\n" {
					t.Errorf("%s, in its own folder: %+v", how, o)
				}
			}
			// The same build without confinement shows that each attempt is a real one.
			Must(0, p.expose(msg.Raw("a test")))
			trespass(t, "unconfined", p.Launch, "done")
		})
	}
}

func launchersOf(t *testing.T, p *Program) map[string]Launcher {
	launchers := map[string]Launcher{"cold": p.Launch}
	if p.LaunchWarm != nil {
		launchers["warm"] = func(ctx context.Context, launch Launch) (Outcome, error) {
			o, err := p.LaunchWarm(ctx, launch)
			if !o.Warm {
				t.Error("it fell back on a cold launch")
			}
			return o, err
		}
	}
	if p.inspection.get() != nil {
		launchers["inspected"] = func(ctx context.Context, launch Launch) (Outcome, error) {
			return p.Inspect(ctx, launch, time.Second).outcome, nil
		}
	}
	return launchers
}

func trespass(t *testing.T, how string, launch Launcher, want string) {
	listener := Must(net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { Must(0, listener.Close()) }()
	actions := []string{"write", "delete", "rename", "read", "connect"}
	if runtime.GOOS == "windows" {
		actions = actions[:3] // the others are not held there
	}
	for _, action := range actions {
		path := WriteFile(t.TempDir(), "notes.txt", "private")
		o := Must(launch(t.Context(), Launch{Stdin: fmt.Sprintf("%s\n%s\n%d\n", action, path, listener.Addr().(*net.TCPAddr).Port)}))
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
	for _, confine := range []Confine{ConfineIfPossible, ConfineNever} {
		p := built(t, "a.py", source, Options{Confine: confine})
		for how, launch := range launchersOf(t, p) {
			if o := Must(launch(t.Context(), Launch{Stdin: ""})); strings.Contains(o.Output, "dummy") || !strings.Contains(o.Output, p.setup.Root) {
				t.Errorf("%s: %+v", how, o)
			}
		}
	}
}

// The probe builds an empty program, which would cost most checks more than all of confinement does.
func TestALanguageIsProbedOnlyAfterABadLaunch(t *testing.T) {
	t.Parallel()
	needConfinement(t)
	compiler := Tool(t, "gcc", "clang", "cc")
	for source, want := range map[string]bool{"int main(void) { return 0; }": false, "int main(void) { return 1; }": true} {
		compile := fmt.Sprintf("'%s' -DPROBED=%v {src} -o {exe}", compiler, want) // a command of its own has a probe of its own
		Must(built(t, "a.c", source, Options{Compile: compile}).Launch(t.Context(), Launch{}))
		if _, probed := probes.Load("C " + compile); probed != want {
			t.Errorf("%s: probed is %v", source, probed)
		}
	}
}

func TestScratchFilesWork(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	launched(t, "a.py", "import tempfile\nopen('/tmp/gridwave-scratch', 'w').write('2')\ntempfile.TemporaryFile()\nprint(open('/tmp/gridwave-scratch').read())")
	launched(t, "Main.java", `class Main { public static void main(String[] a) throws Exception { java.io.File.createTempFile("abc", ""); System.out.println(2); } }`)
	if disk.IsFile("/tmp/gridwave-scratch") {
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
	p := built(t, "a.py", source, Options{})
	for _, input := range []string{WriteFile(t.TempDir(), "key", "private") + "\n", "\n"} {
		if o := Must(p.Launch(t.Context(), Launch{Stdin: input, File: input})); o.Verdict != Accepted || o.Output != "" {
			t.Errorf("%q: %+v", input, o)
		}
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
