package proc

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// The test binary plays the programs.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "play" {
		os.Exit(m.Run())
	}
	switch role := os.Args[2]; role {
	case "echo":
		Must(io.Copy(os.Stdout, os.Stdin))
	case "loop":
		for n := 0; ; n++ {
			_ = strconv.Itoa(n)
		}
	case "sleep":
		time.Sleep(time.Hour)
	case "hog":
		var kept []string
		for len(kept) < 4000 {
			kept = append(kept, strings.Repeat("x", 1<<20))
		}
	case "nibble":
		os.Exit(strings.IndexByte(strings.Repeat("x", 40<<20), 'y') + 1)
	case "flood":
		for {
			fmt.Print(strings.Repeat("y", 1<<12))
		}
	case "runtime":
		playRuntime(os.Args[3], os.Args[4])
	case "fail":
		os.Exit(3)
	case "leave", "await":
		child := exec.Command(os.Args[0], "play", os.Args[3])
		child.Stdout = os.Stdout
		detach(child)
		Must(0, child.Start())
		if fmt.Println(child.Process.Pid); role == "await" {
			_ = child.Wait()
		}
	}
}

var limits = Limits{Time: 300 * time.Millisecond, Idle: time.Second, Memory: 100 << 20, Output: 1 << 20}

func play(role string) Command {
	return Command{Path: Must(os.Executable()), Args: strings.Fields("play " + role)}
}

func newRunner(t testing.TB) *Runner {
	dir := Folder(t)
	r := Must(NewRunner(dir, nil))
	t.Cleanup(func() {
		if err := r.Close(); err != nil || len(Must(os.ReadDir(dir))) > 0 {
			t.Errorf("files are left: %v", err)
		}
	})
	return r
}

func TestLimitsHoldForTheWholeTree(t *testing.T) {
	r := newRunner(t)
	for role, want := range map[string]Excess{
		"loop": Time, "sleep": Idle, "hog": Memory, "flood": Output,
		"await loop": Time, "await hog": Memory, "leave sleep": None, "leave loop": None,
	} {
		l := limits
		if want != Time {
			l.Time = 10 * time.Second
		}
		result := Must(r.Run(t.Context(), play(role), "", l))
		if result.Excess != want {
			t.Errorf("%s: excess %d, want %d", role, result.Excess, want)
		}
		if pid, err := strconv.Atoi(strings.TrimSpace(result.Stdout)); strings.Contains(role, " ") && (err != nil || alive(pid)) {
			t.Errorf("%s: child %q is left", role, result.Stdout)
		}
	}
}

func TestRunsDoNotLeakIntoEachOther(t *testing.T) {
	r := newRunner(t)
	for n := 120; n >= 0; n-- { // more than one supervisor serves
		input := strings.Repeat("가", n*n)
		if result := Must(r.Run(t.Context(), play("echo"), input, limits)); result.Stdout != input || result.ExitCode != 0 {
			t.Fatalf("%d: %d bytes, exit %d", n, len(result.Stdout), result.ExitCode)
		}
	}
	if result := Must(r.Run(t.Context(), play("fail"), "", limits)); result.ExitCode != 3 {
		t.Errorf("exit %d", result.ExitCode)
	}
	if _, err := r.Run(t.Context(), Command{Path: Root("no such program")}, "", limits); err == nil {
		t.Error("a missing program ran")
	}
}

func TestCancelEndsTheProgram(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	result, err := newRunner(t).Run(ctx, play("await sleep"), "", Limits{Time: time.Hour, Idle: time.Hour, Memory: 1 << 30, Output: 100})
	if pid, _ := strconv.Atoi(strings.TrimSpace(result.Stdout)); !errors.Is(err, context.DeadlineExceeded) || pid != 0 && alive(pid) {
		t.Errorf("%v, child %d", err, pid)
	}
}

func nothing(b *testing.B) Command {
	return Command{Path: Tool(b, "true")}
}

func BenchmarkLaunch(b *testing.B) {
	r, command := newRunner(b), nothing(b)
	var ours, bare time.Duration
	for b.Loop() {
		began := time.Now()
		Must(r.Run(b.Context(), command, "3 3\nD.*\n...\n.S.\n", limits))
		between := time.Now()
		Must(0, exec.Command(command.Path).Run())
		ours, bare = ours+between.Sub(began), bare+time.Since(between)
	}
	b.ReportMetric(float64(ours)/float64(bare), "x-bare")
}

func BenchmarkMemoryBesideGNUTime(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("needs GNU time")
	}
	for name, command := range map[string]Command{"empty": nothing(b), "40MiB": play("nibble")} {
		b.Run(name, func(b *testing.B) {
			r := newRunner(b)
			var ours, theirs int64
			for b.Loop() {
				ours = max(ours, Must(r.Run(b.Context(), command, "", limits)).Memory)
				output := Must(exec.Command(Tool(b, "time"), append([]string{"-f", "%M", command.Path}, command.Args...)...).CombinedOutput())
				theirs = max(theirs, Must(strconv.ParseInt(strings.TrimSpace(string(output)), 10, 64))<<10)
			}
			b.ReportMetric(float64(ours)/(1<<20), "MiB")
			b.ReportMetric(float64(theirs)/(1<<20), "GNU-MiB")
		})
	}
}
