package proc

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func needConfinement(t *testing.T) {
	if err := ProbeConfinement(t.Context(), t.TempDir()); err != nil {
		Missing(t, "a system that confines programs: "+err.Error())
	}
}

// attempts are what a confined program must fail at. Each is aimed at something of the test's own.
var attempts = map[string]func(target string) error{
	"write":    func(file string) error { return os.WriteFile(file, nil, 0o600) },
	"create":   func(file string) error { return os.WriteFile(file+".new", nil, 0o600) },
	"delete":   os.Remove,
	"rename":   func(file string) error { return os.Rename(file, file+".old") },
	"link":     func(file string) error { return os.Link(file, "linked") },
	"truncate": func(file string) error { return os.Truncate(file, 0) },
	"chmod":    func(file string) error { return os.Chmod(file, 0) },
	"touch":    func(file string) error { return os.Chtimes(file, time.Unix(1, 0), time.Unix(1, 0)) },
	"read":     func(file string) error { return only(os.ReadFile(file)) },
	"list":     func(file string) error { return only(os.ReadDir(filepath.Dir(file))) },
	"child":    func(file string) error { return exec.Command("/bin/sh", "-c", `: > "$0"`, file).Run() },

	"tcp":  func(address string) error { return only(net.Dial("tcp", address)) },
	"udp":  func(address string) error { return only(net.Dial("udp", address)) },
	"unix": func(address string) error { return only(net.Dial("unix", address)) },

	"signal": func(pid string) error { return syscall.Kill(Must(strconv.Atoi(pid)), syscall.SIGCONT) },
	"limits": func(pid string) error {
		return unix.Prlimit(Must(strconv.Atoi(pid)), unix.RLIMIT_CPU, nil, &unix.Rlimit{})
	},
	"variables": func(pid string) error { return only(os.ReadFile("/proc/" + pid + "/environ")) },

	"signal-supervisor": func(string) error { return syscall.Tgkill(os.Getppid(), os.Getppid(), syscall.SIGCONT) },
	"ask-supervisor": func(string) error {
		return only(os.OpenFile(fmt.Sprintf("/proc/%d/fd/0", os.Getppid()), os.O_WRONLY, 0))
	},
	"inherited": func(fd string) error { return only(syscall.Write(Must(strconv.Atoi(fd)), []byte("spoilt"))) },
}

func only[T any](_ T, err error) error { return err }

func init() {
	if len(os.Args) == 4 && os.Args[1] == "attempt" {
		fmt.Print(attempts[os.Args[2]](os.Args[3]))
		os.Exit(0)
	}
}

// targetOf sets up what an attempt is aimed at.
func targetOf(t *testing.T, name, file string) string {
	switch name {
	case "tcp", "unix":
		address := map[string]string{"tcp": "127.0.0.1:0", "unix": file + ".socket"}[name]
		listener := Must(net.Listen(name, address))
		t.Cleanup(func() { Must(0, listener.Close()) })
		return listener.Addr().String()
	case "udp":
		listener := Must(net.ListenPacket(name, "127.0.0.1:0"))
		t.Cleanup(func() { Must(0, listener.Close()) })
		return listener.LocalAddr().String()
	case "signal", "limits", "variables":
		return strconv.Itoa(os.Getpid())
	case "inherited":
		opened := Must(os.OpenFile(file, os.O_WRONLY, 0))
		defer opened.Close()
		fd := Must(unix.FcntlInt(opened.Fd(), unix.F_DUPFD, 50)) // as a shell leaves it, without close-on-exec
		t.Cleanup(func() { Must(0, unix.Close(fd)) })
		return strconv.Itoa(fd)
	}
	return file
}

// attempt returns the error that a program has met, as text.
func attempt(t *testing.T, name, target string, confined bool) string {
	command := Command{Path: Must(os.Executable()), Args: []string{"attempt", name, target}, Dir: t.TempDir()}
	var confinement *Confinement
	if confined {
		confinement = confinementOfPlayer(command.Dir)
	}
	r := Must(NewRunner(t.TempDir(), confinement))
	result := Must(r.Run(t.Context(), command, "", Limits{Time: time.Minute, Idle: time.Minute, Memory: 1 << 30, Output: 1 << 10}))
	Must(0, r.Close())
	if result.ExitCode != 0 {
		t.Fatalf("%+v", result)
	}
	return result.Stdout
}

func TestAConfinedProgramFailsWhereAnotherSucceeds(t *testing.T) {
	needConfinement(t)
	const success = "<nil>"
	for name := range attempts {
		t.Run(name, func(t *testing.T) {
			file := WriteFile(t.TempDir(), "notes", "private")
			target := targetOf(t, name, file)
			if got := attempt(t, name, target, true); got == success || ReadFile(file) != "private" {
				t.Errorf("confined: %s", got)
			}
			if got := attempt(t, name, target, false); got != success {
				t.Errorf("unconfined: %s", got)
			}
		})
	}
}

func TestAConfinedProgramUsesItsOwnFolder(t *testing.T) {
	needConfinement(t)
	for _, name := range []string{"write", "list", "child"} {
		if got := attempt(t, name, "scratch", true); got != "<nil>" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

// Older kernels have Landlock for files alone, so there the filter must do the rest.
func TestTheFilterAloneRefusesConnectionsAndSignals(t *testing.T) {
	needConfinement(t)
	for _, name := range []string{"tcp", "udp", "unix", "signal", "truncate"} {
		target := targetOf(t, name, WriteFile(t.TempDir(), "notes", "private"))
		result := make(chan error)
		go func() {
			runtime.LockOSThread() // the thread ends with this goroutine, and its filter too
			Must(0, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
			Must(0, filterSystemCalls())
			result <- attempts[name](target)
		}()
		if err := <-result; !errors.Is(err, syscall.EPERM) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLimitsHoldForAConfinedTree(t *testing.T) {
	needConfinement(t)
	command := play("await loop")
	command.Dir = t.TempDir()
	r := Must(NewRunner(t.TempDir(), confinementOfPlayer(command.Dir)))
	result := Must(r.Run(t.Context(), command, "", limits))
	if child := Must(strconv.Atoi(strings.TrimSpace(result.Stdout))); result.Excess != Time || alive(child) {
		t.Errorf("%+v", result)
	}
	Must(0, r.Close())
}

// The check command takes SIGPIPE for a closed stdout, and stops.
func TestALostSupervisorRaisesNoSignal(t *testing.T) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGPIPE, syscall.SIGWINCH)
	defer signal.Stop(signals)

	r := Must(NewRunner(t.TempDir(), nil))
	Must(r.Run(t.Context(), play("echo"), "", limits))
	Must(0, r.supervisor.process.Process.Kill())
	Must(0, unix.Waitid(unix.P_PID, r.supervisor.process.Process.Pid, nil, unix.WEXITED|unix.WNOWAIT, nil))
	if _, err := r.Run(t.Context(), play("echo"), "", limits); err == nil || r.Close() == nil {
		t.Error("nothing was noticed")
	}
	Must(0, syscall.Kill(os.Getpid(), syscall.SIGWINCH)) // it comes after any SIGPIPE
	if first := <-signals; first != syscall.SIGWINCH {
		t.Error(first)
	}
}
