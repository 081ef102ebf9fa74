package toolchain

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// exceptions match the line that names what went wrong, in each runtime's words.
var exceptions = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`runtime error: (.+)`), // Go, UBSan
		regexp.MustCompile(`AddressSanitizer: ([\w-]+)`),
		regexp.MustCompile(`Exception in thread "[^"]*" (.+)`),                     // JVM
		regexp.MustCompile(`(?m)^(?:panic|fatal error): (.+)`),                     // Go
		regexp.MustCompile(`panicked at .*\r?\n(.+)`),                              // Rust
		regexp.MustCompile(`(?m)^((?:\w+\.)*\w*(?:Error|Exception)\b(?:[: ].*)?)`), // Python, Node
		regexp.MustCompile(`terminate called after throwing an instance of '(.+)'`),
		regexp.MustCompile(`(overflowed its stack|Assertion .*failed)`),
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

// CrashLine returns the innermost line of the program that stderr mentions, or 0.
func (p *Executable) CrashLine(stderr string) int {
	found := regexp.MustCompile(regexp.QuoteMeta(p.file)+`(:|", line )(\d+)`).FindAllStringSubmatch(stderr, -1)
	if found == nil {
		return 0
	}
	frame := found[0]
	if frame[1] != ":" {
		frame = found[len(found)-1] // Python lists the innermost frame last
	}
	line, _ := strconv.Atoi(frame[2])
	return line
}
