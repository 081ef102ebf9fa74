//go:build unix

package proc

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// detach makes a daemon where those can be followed.
func detach(c *exec.Cmd) { c.SysProcAttr = &syscall.SysProcAttr{Setsid: runtime.GOOS == "linux"} }

func alive(pid int) bool { return syscall.Kill(pid, 0) == nil }

func TestPSFindsAChild(t *testing.T) {
	Tool(t, "/bin/ps")
	child := exec.CommandContext(t.Context(), play("sleep").Path, play("sleep").Args...)
	Must(0, child.Start())
	t.Cleanup(func() { _ = child.Wait() })
	if !slices.ContainsFunc(descendantsByPS(os.Getpid()), func(p process) bool { return p.pid == child.Process.Pid && p.Memory > 0 }) {
		t.Error("not found")
	}
	if got := clockTime("1:02.50"); got != 62500*time.Millisecond {
		t.Error(got)
	}
}

// Nobody looks at this program, as when gridwave is suspended.
func TestAnUnwatchedProgramIsPaused(t *testing.T) {
	r := newRunner(t)
	Must(0, r.start(play("loop")))
	cpu := func() time.Duration { return lookAtTree(r.supervisor.process.Process.Pid).CPU }
	for before, tries := time.Duration(-1), 0; before != cpu(); tries++ {
		if tries == 50 {
			t.Fatal("it runs on")
		}
		before = cpu()
		time.Sleep(10 * unwatched)
	}
	if result := Must(r.watch(t.Context(), limits)); result.Excess != Time {
		t.Errorf("once watched again: %+v", result)
	}
}

func TestAPathNeverBecomesPartOfTheSandboxProfile(t *testing.T) {
	const odd = `/Users/민수/a")) (allow default) ;`
	arguments := sandboxArguments([]string{odd}, []string{"/private/tmp/run"})
	profile := arguments[3]
	if want := []string{"-DPATH_0=" + odd, "-DPATH_1=/private/tmp/run", "-p", profile, "--"}; !slices.Equal(arguments, want) {
		t.Errorf("%q", arguments)
	}
	const rules = `(allow file-read* (subpath (param "PATH_0")))` + "\n" + `(allow file-read* file-write* (subpath (param "PATH_1")))` + "\n"
	if profile != sandboxProfile+rules || strings.Count(profile, "(") != strings.Count(profile, ")") {
		t.Error(profile)
	}
}

// A pipe that has a name, or a port, could be taken by any process.
func TestTheLineToARuntimeHasNoName(t *testing.T) {
	r := newRunner(t)
	l := Must(r.startOnLine(play("runtime")))
	defer l.close()
	if hello := Must(l.receive(time.Minute)); hello != 0 || !slices.Equal(r.command.Args[2:], []string{"/dev/fd/3", "/dev/fd/4"}) {
		t.Errorf("%d from %v", hello, r.command.Args)
	}
	Must(0, r.end())
	if _, err := l.receive(time.Minute); !errors.Is(err, io.EOF) {
		t.Errorf("somebody else still holds the line: %v", err)
	}
}
