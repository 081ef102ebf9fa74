package proc

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlockcall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// On Linux, Landlock decides which files a program may open, and a seccomp filter
// refuses what Landlock does not cover. Both are put on the one thread of the
// supervisor that starts programs. Programs inherit them, so a launch costs nothing more.

// systemFiles are what programs and runtimes load. /etc is not there as a whole,
// since it has passwords and keys, and gridwave may be run as root.
var systemFiles = []string{
	"/usr", "/bin", "/lib*", "/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew",
	"/etc/ld.so.*", "/etc/ld-musl-*", "/etc/localtime", "/etc/timezone", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf",
	"/etc/java*", "/etc/python*", "/etc/pypy*",
	"/etc/ssl/openssl.*", "/etc/pki/tls/openssl.*", "/etc/crypto-policies",
	"/proc", // it shows the command lines of other processes, but not their memory, variables or files
	"/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
	"/dev/zero", "/dev/random", "/dev/urandom",
}

// A jail is a Confinement in the form that this system takes.
type jail struct{ ruleset *os.File }

func newJail(c *Confinement, _ [3]*os.File) (*jail, error) {
	rules := []landlock.Rule{landlock.RWDirs(c.Folder), landlock.RWFiles(os.DevNull)}
	readable := slices.Clone(c.Readable)
	for _, pattern := range systemFiles {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		readable = append(readable, matches...)
	}
	for _, path := range readable {
		info, err := os.Stat(path)
		switch {
		case err != nil: // what we cannot reach, the program cannot either
		case info.IsDir():
			rules = append(rules, landlock.RODirs(path))
		default:
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	fd, _, err := landlock.V11.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return nil, err
	}
	if fd < 0 {
		return nil, errors.New("this kernel has no Landlock")
	}
	return &jail{os.NewFile(uintptr(fd), "a Landlock ruleset")}, nil
}

func (j *jail) close() error { return j.ruleset.Close() }

// Here the supervisor's other threads are free to find and end every descendant.
func (j *jail) killDescendants(int) {}

// enclose changes the command of a supervisor, so that all it starts is confined.
func (j *jail) enclose(supervisor *exec.Cmd) {
	supervisor.Args = append(supervisor.Args, "confined")
	supervisor.ExtraFiles[rulesetFD-firstStreamFD] = j.ruleset
}

// confineThread confines the calling goroutine's thread for good, and so all that it
// starts. The Go runtime makes no other thread from one that is locked.
func confineThread() error {
	runtime.LockOSThread()
	defer unix.Close(rulesetFD) //nolint:errcheck // nothing was written to it

	// A file that gridwave itself was started with is open already, and so past any rule.
	if err := unix.CloseRange(firstStreamFD, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return err
	}
	// Landlock lets a program look into this thread, since they share their rules. Through
	// /proc it could then open the supervisor's pipes, and send it requests.
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return err
	}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if err := dropCapabilities(); err != nil {
		return err
	}
	if err := landlockcall.LandlockRestrictSelf(rulesetFD, 0); err != nil {
		return err
	}
	return filterSystemCalls()
}

// dropCapabilities takes from root the power to set the clock, load a module and so on.
// It keeps the one that reads a toolchain in another user's home; Landlock still applies.
func dropCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held, kept [2]unix.CapUserData
	if err := unix.Capget(&header, &held[0]); err != nil {
		return err
	}
	kept[0].Permitted = held[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	kept[0].Effective = kept[0].Permitted
	return unix.Capset(&header, &kept[0])
}
