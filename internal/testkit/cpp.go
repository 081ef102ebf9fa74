package testkit

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// CompileCpp builds a C++ file that we ship, and returns the program's path. A warning fails the test.
func CompileCpp(t testing.TB, source string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	compiler := exec.Command(Tool(t, "g++", "clang++"), "-std=c++14", "-O1", "-Wall", "-Werror", source, "-o", program)
	if output, err := compiler.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

// RunWithInput runs a command to its end, and returns its standard output and exit code.
func RunWithInput(input string, argv ...string) (output string, code int) {
	command := exec.Command(argv[0], argv[1:]...)
	command.Stdin = strings.NewReader(input)
	stdout, _ := command.Output()
	return string(stdout), command.ProcessState.ExitCode()
}
