package toolchain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// exceptions match the line that names what went wrong, in each runtime's words.
var exceptions = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`runtime error: (.+)`), // Go, UBSan
		regexp.MustCompile(`(Assertion .*failed)`),
		regexp.MustCompile(`terminate called after throwing an instance of '(.+)'`),
		regexp.MustCompile(`terminating (?:with|due to) uncaught exception of type (.+)`), // libc++
		regexp.MustCompile(`:\d+: (?:libc\+\+ Hardening )?(assertion .* failed: .+)`),     // libc++
		regexp.MustCompile(`(?:Address|UndefinedBehavior)Sanitizer: ([\w-]+)`),
		regexp.MustCompile(`Exception in thread "[^"]*" (.+)`),                     // JVM
		regexp.MustCompile(`(?m)^(?:panic|fatal error): (.+)`),                     // Go
		regexp.MustCompile(`panicked at .*\r?\n(.+)`),                              // Rust
		regexp.MustCompile(`(?m)^((?:\w+\.)*\w*(?:Error|Exception)\b(?:[: ].*)?)`), // Python, Node
		regexp.MustCompile(`(overflowed its stack)`),
	}
})

// Exception returns what stderr says of a crash, or "".
func Exception(stderr string) string {
	for _, pattern := range exceptions() {
		if found := pattern.FindStringSubmatch(stderr); found != nil {
			return strings.TrimSpace(found[1])
		}
	}
	return ""
}

// noLine is what Clang gives an instruction that belongs to no one line.
const noLine = 0

// CrashLine returns the innermost line of the program that stderr mentions, or 0.
func (p *Executable) CrashLine(stderr string) int {
	lines, innermostLast := p.linesIn(stderr)
	lines = slices.DeleteFunc(lines, func(line int) bool { return line == noLine })
	switch {
	case len(lines) == 0:
		return 0
	case innermostLast:
		return lines[len(lines)-1]
	}
	return lines[0]
}

// lastLine is the last of the program's own. A caller or a sampler may follow it in the copy.
func (p *Executable) lastLine() int { return strings.Count(p.source.Text, "\n") + 1 }

// linesIn returns the lines of the program that a text mentions, and whether that is a
// traceback of Python.
func (p *Executable) linesIn(text string) (lines []int, traceback bool) {
	last := p.lastLine()
	for _, found := range regexp.MustCompile(`(?m)(?:^|\W)`+regexp.QuoteMeta(p.file)+`(:|", line )(\d+)`).FindAllStringSubmatch(text, -1) {
		if line, _ := strconv.Atoi(found[2]); line <= last {
			lines = append(lines, line)
			traceback = found[1] != ":"
		}
	}
	return lines, traceback
}
