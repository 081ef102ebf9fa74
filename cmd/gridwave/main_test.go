package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gridwave": main}) }

// The scripts need no toolchain but Go.
func TestScripts(t *testing.T) {
	cache := strings.TrimSpace(string(Must(exec.Command(Tool(t, "go"), "env", "GOCACHE").Output())))
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "LANG=C", "GOCACHE="+cache, "EXAMPLES="+Root("examples", "shark"))
			return nil
		},
		Condition: func(name string) (bool, error) { return name == "long" && Long(), nil },
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await, "emptydir": emptyDir},
	})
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

func emptyDir(ts *testscript.TestScript, _ bool, args []string) {
	if entries := Must(os.ReadDir(ts.MkAbs(args[0]))); len(entries) > 0 {
		ts.Fatalf("%s is left", entries[0].Name())
	}
}
