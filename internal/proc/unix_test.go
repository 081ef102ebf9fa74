//go:build unix

package proc

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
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
	cpu := func() time.Duration { return lookAtTree(r.supervisor.Process.Pid).CPU }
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
