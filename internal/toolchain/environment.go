package toolchain

import (
	"os"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/proc"
)

// passedOn are the only variables of the user's that a program gets. They say where the
// system, a runtime and its packages are, and how file names are spelt. Any other may be
// a secret, and what a program prints ends up in reports that people post.
var passedOn = strings.Fields(`PATH HOME LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH DYLD_LIBRARY_PATH JAVA_HOME PYTHONHOME
	SYSTEMROOT SYSTEMDRIVE WINDIR USERPROFILE APPDATA`)

// programEnvironment is for a program that we have built.
func programEnvironment(more ...string) []string {
	variables := slices.DeleteFunc(os.Environ(), func(variable string) bool { return !slices.Contains(passedOn, nameOf(variable)) })
	return append(variables, more...)
}

// nameOf ignores case, as Windows does.
func nameOf(variable string) string {
	name, _, _ := strings.Cut(variable, "=")
	return strings.ToUpper(name)
}

// InFolder returns a program's command for a launch in a folder, which also takes its temporary files.
func InFolder(command proc.Command, folder string) proc.Command {
	command.Dir = folder
	command.Env = slices.Concat(command.Env, temporaryFilesIn(folder))
	return command
}

func temporaryFilesIn(folder string) []string {
	return []string{"TMPDIR=" + folder, "TMP=" + folder, "TEMP=" + folder}
}

// tuning is how the names begin of the variables that change what a runtime or a
// compiler does. A judge sets none of them.
var tuning = strings.Fields(`FORCE_COLOR CLICOLOR NODE_ PYTHON PYPY CLASSPATH JAVA_ _JAVA_ JDK_JAVA GOGC GODEBUG GOMEMLIMIT
	GOMAXPROCS GOTRACEBACK GOFLAGS RUST_ MALLOC GLIBC_TUNABLES LD_PRELOAD ASAN_ UBSAN_ GCC_COLORS`)

// environment is this process's without the tuning, but for names that have one of these ends.
func environment(keptEnds ...string) []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name := nameOf(variable)
		tunes := slices.ContainsFunc(tuning, func(start string) bool { return strings.HasPrefix(name, start) })
		kept := slices.ContainsFunc(keptEnds, func(end string) bool { return strings.HasSuffix(name, end) })
		return tunes && !kept
	})
}

// compilerEnvironment is the user's own, since a compiler may need any of it, with some more set.
func compilerEnvironment(more ...string) []string {
	variables := environment("HOME")
	for _, added := range more {
		variables = slices.DeleteFunc(variables, func(old string) bool { return nameOf(old) == nameOf(added) })
		variables = append(variables, added)
	}
	return variables
}

// CommandEnvironment is for a user's own command, which may need its search paths too.
func CommandEnvironment() []string { return environment("HOME", "PATH") }
