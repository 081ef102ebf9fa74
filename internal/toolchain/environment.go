package toolchain

import (
	"os"
	"slices"
	"strings"
)

// tuning is how the names begin of the variables that change what a runtime or a
// compiler does. A judge sets none of them.
var tuning = strings.Fields(`FORCE_COLOR CLICOLOR NODE_ PYTHON PYPY CLASSPATH JAVA_ _JAVA_ JDK_JAVA GOGC GODEBUG GOMEMLIMIT
	GOMAXPROCS GOTRACEBACK GOFLAGS RUST_ MALLOC GLIBC_TUNABLES LD_PRELOAD ASAN_ UBSAN_ GCC_COLORS`)

// environment is this process's without the tuning, but for names that have one of these ends.
func environment(keptEnds ...string) []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		tunes := slices.ContainsFunc(tuning, func(start string) bool { return strings.HasPrefix(name, start) })
		kept := slices.ContainsFunc(keptEnds, func(end string) bool { return strings.HasSuffix(name, end) })
		return tunes && !kept
	})
}

// judgeEnvironment keeps what says where a runtime is, and sets some more.
func judgeEnvironment(more ...string) []string {
	variables := environment("HOME")
	for _, added := range more {
		name, _, _ := strings.Cut(added, "=")
		variables = slices.DeleteFunc(variables, func(old string) bool { return strings.HasPrefix(old, name+"=") })
		variables = append(variables, added)
	}
	return variables
}

// CommandEnvironment is for a user's own command, which may need its search paths too.
func CommandEnvironment() []string { return environment("HOME", "PATH") }
