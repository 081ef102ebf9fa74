package program

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Crash is why a launch ended badly. The runtimes' words are read here and nowhere else.
type Crash struct {
	Kind      CrashKind
	Text      string // the signal or the exception, to show
	Name      string // the file or the variable that is missing
	Code      int    // the exit code
	Line      int    // in the source, or 0
	Forbidden bool   // the system has forbidden it something
}

// A CrashKind is a cause of crashes that gridwave has something to say about.
type CrashKind uint8

// The kinds.
const (
	OtherCrash    CrashKind = iota
	ExitCode                // no signal and no exception, only a code other than 0
	OutOfMemory             // by the runtime's own count
	StackOverflow           // also a runtime's limit on recursion
	MissingImport
	MissingFile // a data file that is not there, or that confinement hides
	MissingName
	BadInput  // the input ran out, or a word in it is no number
	Unpacking // too many or too few values in an assignment, which may or may not read input
)

// A symptom is how the runtimes word one kind. Its group, if it has one, is Crash.Name.
type symptom struct {
	kind    CrashKind
	pattern *regexp.Regexp
}

// The patterns are compiled when a program first crashes, to keep gridwave's start quick.
var symptoms = sync.OnceValue(func() []symptom {
	const (
		python = `(?:No such file or directory|Permission denied|Operation not permitted): '`
		node   = `(?:ENOENT|EACCES|EPERM).*open '`
		jvm    = `(?:FileNotFound|NoSuchFile|AccessDenied)Exception: `
	)
	return []symptom{
		{OutOfMemory, regexp.MustCompile(`OutOfMemoryError`)},
		{MissingImport, regexp.MustCompile(`ModuleNotFoundError|ImportError|Cannot find module`)},
		{MissingName, regexp.MustCompile(`(\w+)'? is not defined`)},
		{BadInput, regexp.MustCompile(`EOFError|invalid literal for int|NumberFormatException|InputMismatchException|ParseIntError`)},
		{Unpacking, regexp.MustCompile(`values to unpack`)},
		{MissingFile, regexp.MustCompile(`(?i)(?:` + python + `|` + node + `|` + jvm + `|open )([^'\n]+?\.(?:txt|in|inp|dat))\b`)},
		{StackOverflow, regexp.MustCompile(`RecursionError|Maximum call stack|StackOverflowError|stack[ -]overflow|overflowed its stack`)},
	}
})

var forbidden = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[Pp]ermission denied|[Oo]peration not permitted|Access is denied|PermissionError|AccessDenied|EACCES|EPERM`)
})

func parseCrash(r proc.Result) Crash {
	exception := toolchain.Exception(r.Stderr)
	crash := Crash{Text: exception, Code: r.ExitCode, Forbidden: forbidden().MatchString(r.Stderr)}
	crash.Kind, crash.Name = kindOf(exception, r.Stderr)
	switch {
	case r.Signal != "":
		crash.Text = strings.TrimSuffix(r.Signal+": "+exception, ": ")
	case exception == "" && crash.Kind == OtherCrash:
		crash.Kind = ExitCode
		crash.Text = "exit status " + strconv.Itoa(r.ExitCode)
	}
	return crash
}

func kindOf(exception, stderr string) (kind CrashKind, name string) {
	if strings.Contains(stderr, "heap out of memory") { // Node dies without an exception
		return OutOfMemory, ""
	}
	// An empty queue throws this too, so the stack must show a reader.
	inReader := strings.Contains(stderr, "Scanner") || strings.Contains(stderr, "StringTokenizer")
	if strings.Contains(exception, "NoSuchElementException") && inReader {
		return BadInput, ""
	}
	for _, s := range symptoms() {
		switch found := s.pattern.FindStringSubmatch(exception); len(found) {
		case 1:
			return s.kind, ""
		case 2:
			return s.kind, found[1]
		}
	}
	return OtherCrash, ""
}
