package main

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gridwave/gridwave/internal/proc"
	. "github.com/gridwave/gridwave/internal/testkit"
)

var confinementError = sync.OnceValue(func() error {
	dir := Must(os.MkdirTemp("", "probe"))
	defer func() { Must(0, os.RemoveAll(dir)) }()
	return proc.ProbeConfinement(context.Background(), dir)
})

func needConfinement(t *testing.T) {
	if err := confinementError(); err != nil {
		Missing(t, "a system that confines programs: "+err.Error())
	}
}

func rightPython() string { return ReadFile(Root("testdata", "programs", "right", "walls", "main.py")) }

func passesConfinedAndWarm(t *testing.T, output string) {
	t.Helper()
	if !regexp.MustCompile(`"verdict":"AC".*"confined":true.*"warm_launches":[1-9]`).MatchString(output) {
		t.Error(output)
	}
}

// Each is a new process of gridwave, since it looks for a toolchain only once.
func TestInstalledPackagesCanBeImported(t *testing.T) {
	OnlyLong(t)
	needConfinement(t)
	if runtime.GOOS == "windows" {
		t.Skip("reading is not held there")
	}
	python := strings.TrimSpace(succeed(t, command(t.Context(), "", Tool(t, "python3"), "-c", "import sys; print(sys.executable)")))
	for name, setUp := range map[string]func(t *testing.T, dir string) (bin, question string){
		"virtual environment": func(t *testing.T, dir string) (string, string) {
			succeed(t, command(t.Context(), dir, python, "-m", "venv", "--without-pip", ".venv"))
			return filepath.Join(dir, ".venv", "bin"), "import sysconfig; print(sysconfig.get_path('purelib'))"
		},
		"pip install --user": func(*testing.T, string) (string, string) {
			return filepath.Dir(python), "import site; print(site.ENABLE_USER_SITE and site.USER_SITE)"
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			bin, question := setUp(t, home)
			run := func(argv ...string) string {
				c := command(t.Context(), home, argv...)
				c.Env = append(c.Env, "HOME="+home, "PATH="+bin)
				return strings.TrimSpace(succeed(t, c))
			}
			packages := run(filepath.Join(bin, filepath.Base(python)), "-c", question)
			if !filepath.IsAbs(packages) {
				t.Skip("needs a Python that has a user's packages below HOME")
			}
			WriteFile(packages, "tables/__init__.py", "import linked")
			Must(0, os.Symlink(WriteFile(t.TempDir(), "linked.py", ""), filepath.Join(packages, "linked.py")))
			output := run("gridwave", "check", "walls", WriteFile(home, "a.py", "import tables\n"+rightPython()), "--json", "--budget", "0")
			passesConfinedAndWarm(t, output)
			if !strings.Contains(output, "It imports tables, which is installed here") {
				t.Error(output)
			}
		})
	}
}
