package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gridwave/gridwave/internal/cli"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// commands are put on PATH, and played by the test binary.
var commands = map[string]func(){"gridwave": main}

func TestMain(m *testing.M) { testscript.Main(m, commands) }

// A result is what a command line printed, and its exit code.
type result struct {
	stdout, stderr string
	code           int
}

// inProcess runs a command line in English, without starting a process.
func inProcess(stdin string, args ...string) result {
	defer debug.SetGCPercent(100) // some commands tune the collector for a process of their own
	var stdout, stderr strings.Builder
	code := cli.Main(slices.Insert(slices.Clone(args), 1, "--lang=en"), strings.NewReader(stdin), &stdout, &stderr)
	return result{stdout.String(), stderr.String(), code}
}

// gridwave returns the output of a command line that must succeed.
func gridwave(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	r := inProcess(stdin, args...)
	if r.code != 0 {
		t.Fatalf("%v: exit code %d\n%s%s", args, r.code, r.stdout, r.stderr)
	}
	return r.stdout
}

// The scripts need no toolchain but Go. A check takes a second or more, so a quick run
// ends most scripts early, and reports them as skipped.
func TestScripts(t *testing.T) {
	t.Parallel()
	cache := strings.TrimSpace(string(Must(exec.Command(Tool(t, "go"), "env", "GOCACHE").Output())))
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "LANG=C", "GOCACHE="+cache, "GRIDWAVE_CACHE="+filepath.Join(env.WorkDir, ".cache"), "EXAMPLES="+Root("examples", "shark"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name == "scripts" {
				return hasScriptLanguages()
			}
			return name == "long" && Long() || name == "confinement" && confinementError() == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await, "emptydir": emptyDir, "cpsub": copySubstituting},
	})
}

// hasScriptLanguages reports whether Python and Node are installed. Under CI they must be.
func hasScriptLanguages() (bool, error) {
	_, _, noPython := toolchain.Named("Python").Toolchain()
	_, _, noNode := toolchain.Named("Node").Toolchain()
	missing := errors.Join(noPython, noNode)
	if os.Getenv("CI") == "true" {
		return true, missing
	}
	return missing == nil, nil
}

// exits CODE ARGS... runs gridwave.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("gridwave", args[1:]...)); ok {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d", code)
	}
}

// await FILE TEXT waits for a command in the background to write that.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if text, _ := os.ReadFile(ts.MkAbs(args[0])); strings.Contains(string(text), args[1]) {
			return
		}
	}
	ts.Fatalf("%s never had %q", args[0], args[1])
}

// cpsub FROM TO copies a file, with the script's folder in place of $WORK.
func copySubstituting(ts *testscript.TestScript, _ bool, args []string) {
	text := strings.ReplaceAll(ts.ReadFile(args[0]), "$WORK", filepath.ToSlash(ts.Getenv("WORK")))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o666))
}

func emptyDir(ts *testscript.TestScript, _ bool, args []string) {
	if entries := Must(os.ReadDir(ts.MkAbs(args[0]))); len(entries) > 0 {
		ts.Fatalf("%s is left", entries[0].Name())
	}
}
