package program

import (
	"testing"

	"github.com/gridwave/gridwave/internal/proc"
)

func TestCrashesAreToldApart(t *testing.T) {
	const jvm = `Exception in thread "main" `
	for stderr, want := range map[string]struct {
		kind CrashKind
		name string
	}{
		"":                                                 {ExitCode, ""},
		"my own words":                                     {ExitCode, ""},
		"IndexError: list index out of range":              {OtherCrash, ""},
		"ModuleNotFoundError: No module named x":           {MissingImport, ""},
		"NameError: name 'np' is not defined":              {MissingName, "np"},
		"ReferenceError: recursion is not defined":         {MissingName, "recursion"},
		"TypeError: recursion() missing 1 argument":        {OtherCrash, ""},
		"EOFError: EOF when reading a line":                {BadInput, ""},
		"ValueError: too many values to unpack":            {Unpacking, ""},
		"RecursionError: maximum recursion depth exceeded": {StackOverflow, ""},
		"RangeError: Maximum call stack size exceeded":     {StackOverflow, ""},
		"fatal error: stack overflow":                      {StackOverflow, ""},
		"thread 'main' has overflowed its stack":           {StackOverflow, ""},
		"AddressSanitizer: stack-buffer-overflow":          {OtherCrash, ""},
		"FATAL ERROR: JavaScript heap out of memory":       {OutOfMemory, ""},

		jvm + "java.lang.StackOverflowError":                                {StackOverflow, ""},
		jvm + "java.lang.OutOfMemoryError: Java heap space":                 {OutOfMemory, ""},
		jvm + "java.util.NoSuchElementException\n\tat java.util.Scanner":    {BadInput, ""},
		jvm + "java.util.NoSuchElementException\n\tat java.util.ArrayDeque": {OtherCrash, ""},

		// A file that confinement has refused is named as a missing one is.
		"FileNotFoundError: [Errno 2] No such file or directory: '/a/in.txt'": {MissingFile, "/a/in.txt"},
		"PermissionError: [Errno 13] Permission denied: '/a/in.txt'":          {MissingFile, "/a/in.txt"},
		"PermissionError: [Errno 1] Operation not permitted: '/a/in.txt'":     {MissingFile, "/a/in.txt"},
		"Error: EACCES: permission denied, open '/a/in.txt'":                  {MissingFile, "/a/in.txt"},
		jvm + "java.io.FileNotFoundException: /a/in.txt (Permission denied)":  {MissingFile, "/a/in.txt"},
		jvm + "java.nio.file.AccessDeniedException: /a/in.txt":                {MissingFile, "/a/in.txt"},
		"panic: open /a/in.txt: permission denied":                            {MissingFile, "/a/in.txt"},
	} {
		if got := parseCrash(proc.Result{ExitCode: 1, Stderr: stderr}); got.Kind != want.kind || got.Name != want.name {
			t.Errorf("%q: %+v", stderr, got)
		}
	}
}
