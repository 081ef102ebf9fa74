package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/landlock-lsm/go-landlock/landlock"
	landlockcall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func init() { commands["without-landlock"] = withoutLandlock }

// withoutLandlock runs a command that can confine nothing. It uses up the layers of rules
// that the kernel allows, with a rule that takes away nothing that a check needs.
func withoutLandlock() {
	runtime.LockOSThread()
	rules := landlock.Config{HandledAccessFS: landlockcall.AccessFSMakeBlock}
	ruleset, _, err := rules.NewRulesetFD()
	Must(0, err)
	Must(0, unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
	for err == nil {
		err = landlockcall.LandlockRestrictSelf(ruleset, 0)
	}
	Must(0, syscall.Exec(Must(exec.LookPath(os.Args[1])), os.Args[1:], os.Environ()))
}

func TestAFileNamedInCP949CostsNobodyTheirResult(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	WriteFile(dir, "class/\xb9\xcc\xb7\xce_2178.go", "package main\nfunc main() { oops }")
	WriteFile(dir, "class/BOJ_16236.go", ReadFile(Root("examples", "shark", "wrong", "main.go")))
	output := inProcess("", "check", filepath.Join(dir, "class"), "--json", "--trust").stdout
	if !strings.Contains(output, `_2178.go","verdict":"CE"`) || !strings.Contains(output, `BOJ_16236.go","verdict":"WA"`) {
		t.Error(output)
	}
}

func TestAUserWhoIsNotRootIsConfinedToo(t *testing.T) {
	OnlyLong(t)
	needConfinement(t)
	t.Parallel()
	const nobody = 65534
	home := Must(os.MkdirTemp("", "home")) // a test's own folders are closed to other users
	t.Cleanup(func() { Must(0, os.RemoveAll(home)) })
	Must(0, os.Chmod(home, 0o777))
	gridwave := WriteFile(home, "gridwave", ReadFile(Must(os.Executable())))
	Must(0, os.Chmod(gridwave, 0o755))
	kept := WriteFile(home, "kept", "")
	deletes := "import os\ntry: os.remove(os.path.expanduser('~') + '/kept')\nexcept PermissionError: pass\n"
	WriteFile(home, "a.py", deletes+rightPython())

	check := exec.CommandContext(t.Context(), gridwave, "check", "walls", "a.py", "--json", "--budget", "0")
	check.Dir = home
	check.Env = []string{"HOME=" + home, "TMPDIR=" + home, "PATH=" + filepath.Dir(Tool(t, "/usr/bin/python3"))}
	if os.Geteuid() == 0 {
		check.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	passesConfinedAndWarm(t, succeed(t, check))
	if _, err := os.Stat(kept); err != nil {
		t.Error(err)
	}
}
