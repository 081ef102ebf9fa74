package toolchain

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/proc"
)

// An Inspection is a second build of a program, which tells where things happen. A native
// one stops at what is undefined, and names the line. With an interval, any of them writes
// stackMarker and its stack to stderr so often, innermost call first, and ends after Samples.
type Inspection struct {
	build   []string // nil if there is nothing to compile
	command proc.Command
}

// Samples is how many stacks an Inspection writes. Each sampler in scripts has the same number.
const Samples = 24

const stackMarker = "\ngridwave-stack\n"

// inspectedExe is what a native program's Inspection builds.
func (p *Executable) inspectedExe() string { return "inspected-" + p.exeName() }

func (p *Executable) nativeInspection(build ...string) *Inspection {
	return &Inspection{build: build, command: proc.Command{Path: p.path(p.inspectedExe())}}
}

// scriptInspection is the program's command with more arguments. They go before its last few, which are scripts.
func (p *Executable) scriptInspection(scripts int, more ...string) *Inspection {
	args := slices.Insert(slices.Clone(p.Command.Args), len(p.Command.Args)-scripts, more...)
	return &Inspection{command: proc.Command{Path: p.Command.Path, Args: args}}
}

// Inspect builds the Inspection, or returns nil if this toolchain cannot. The program
// may be launched meanwhile.
func (p *Executable) Inspect(ctx context.Context) *Inspection {
	if p.inspection == nil || p.inspection.build == nil {
		return p.inspection
	}
	build := p.inspection.build
	if at := slices.Index(build, addressSanitizer); at >= 0 && !p.addressSanitizerStarts(ctx) {
		build = slices.Concat(build[:at], build[at+1:])
	}
	if _, err := p.compile(ctx, build); err != nil {
		return nil
	}
	return p.inspection
}

// Command returns how to launch it. With an interval of 0 it takes no samples.
func (i *Inspection) Command(interval time.Duration) proc.Command {
	settings := []string{
		// A terse frame lets the last few deep stacks fit into what is kept of stderr.
		"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:stack_trace_format='%s:%l'",
		"UBSAN_OPTIONS=print_stacktrace=1:handle_segv=1:handle_abort=1:handle_sigill=1:stack_trace_format='%s:%l'",
	}
	if interval != 0 {
		settings = append(settings, "GRIDWAVE_SAMPLE_MS="+strconv.FormatInt(interval.Milliseconds(), 10))
	}
	command := i.command
	command.Env = programEnvironment(settings...)
	return command
}

// Stacks returns the program's own lines in each sample that has any. A sample with a call that has
// no line is left out as a whole: without that call, the others would seem to be at another depth.
func (p *Executable) Stacks(stderr string) (stacks [][]int) {
	for _, sample := range strings.Split(stderr, stackMarker)[1:] {
		sample, _, _ = strings.Cut(sample, "\n...\n") // where the middle of a long text is left out
		if lines, _ := p.linesIn(sample); lines != nil && !slices.Contains(lines, noLine) {
			stacks = append(stacks, lines)
		}
	}
	return stacks
}

// Objection returns a sanitizer's message, which comes after all samples, and its line.
func (p *Executable) Objection(stderr string) (line int, words string) {
	last := stderr[max(strings.LastIndex(stderr, stackMarker), 0):]
	words = Exception(last)
	if words == "" {
		return 0, ""
	}
	wordsAt := max(strings.Index(last, words), 0)
	messageAt := strings.LastIndexByte(last[:wordsAt], '\n') + 1
	if line = p.CrashLine(last[messageAt:]); line == 0 {
		line = p.CrashLine(last) // Rust has the place before the message
	}
	return line, words
}
