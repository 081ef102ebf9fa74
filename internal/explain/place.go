package explain

import (
	"slices"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// A Place is a line of the source, and what happens there.
type Place struct {
	Line  int // 0 if none is known
	Event Event
	Quote string
	Words string // a sanitizer's, if one has stopped the program there

	tooDeep bool // the calls there outgrow the stack
}

// An Event is what happens at a Place.
type Event int

// The events.
const (
	Crashes   Event = iota
	Undefined       // it does what the language rules out, and goes on
	Loops
	Recurses
	Lingers  // most of its time is spent there
	Branches // or in calls that it makes of itself from there
)

// CrashPlace returns the line that a crash has named itself, if any. It launches nothing.
func CrashPlace(bench *trial.Bench, failure trial.Trial) Place {
	return Place{Line: failure.Crash.Line, Quote: bench.Program.Source.Line(failure.Crash.Line)}
}

// locate finds the line of a failure, with the program's second build where it must.
func locate(bench *trial.Bench, failure *trial.Counterexample) Place {
	var place Place
	switch {
	case failure.Crash.Line != 0:
		place.Line = failure.Crash.Line
	case failure.Verdict.Runaway():
		place = locateRunaway(bench, failure)
	case bench.Program.Sanitizes():
		place = objection(bench.Inspect(failure.Case, 0), failure.Trial)
	}
	place.Quote = bench.Program.Source.Line(place.Line)
	return place
}

// objection returns where a sanitizer has stopped the program, if one has.
func objection(seen program.Inspected, failure trial.Trial) Place {
	switch {
	case seen.Line == 0:
		return Place{}
	case seen.OverflowedStack():
		return Place{Line: seen.Line, Event: Recurses, tooDeep: true}
	case failure.Verdict == program.RuntimeError:
		return Place{Line: seen.Line, Event: Crashes, Words: seen.Words}
	}
	return Place{Line: seen.Line, Event: Undefined, Words: seen.Words}
}

// How the samples of a stack are taken and read.
const (
	stuckInterval  = 10 * time.Millisecond // a program that is stuck is in its loop at once, so its samples can be close together
	recursiveCalls = 3                     // from one line in one sample; two may only be nested calls on that line
	endlessCalls   = 90                    // likewise; a sample is cut off at about a hundred
	// leastHotSamples is how many must fall on one line. With fewer, it may have half of them by chance.
	leastHotSamples = toolchain.Samples / 4
)

// locateRunaway samples the stack: briefly if the program is stuck, and over its whole time if it is slow.
func locateRunaway(bench *trial.Bench, failure *trial.Counterexample) Place {
	interval := stuckInterval
	if failure.Slow {
		interval = max(interval, bench.SampleInterval())
	}
	seen := bench.Inspect(failure.Case, interval)
	if seen.Line != 0 || len(seen.Stacks) == 0 {
		return objection(seen, failure.Trial)
	}
	deepest := slices.MaxFunc(seen.Stacks, func(a, b []int) int { return len(a) - len(b) })
	line, calls := commonest(deepest)
	switch {
	case calls >= endlessCalls && (calls > failure.Input.Size() || failure.Verdict == program.MemoryLimit):
		return Place{Line: line, Event: Recurses, tooDeep: true}
	case failure.Slow && failure.Verdict == program.TimeLimit:
		return hotLine(seen.Stacks)
	case failure.Slow:
		return Place{}
	case calls >= recursiveCalls:
		return Place{Line: line, Event: Recurses}
	}
	settled := seen.Stacks[len(seen.Stacks)/4:] // the first may be from before the loop
	return Place{Line: loopOf(bench.Program.Source, settled), Event: Loops}
}

// hotLine returns the line or the recursion that has at least half of the samples.
func hotLine(stacks [][]int) Place {
	var innermost, recursive []int
	for _, stack := range stacks {
		innermost = append(innermost, stack[0])
		if line, calls := commonest(stack); calls >= recursiveCalls {
			recursive = append(recursive, line)
		}
	}
	if 2*len(recursive) > len(stacks) { // of deep stacks only a few are kept
		line, _ := commonest(recursive)
		return Place{Line: line, Event: Branches}
	}
	line, count := commonest(innermost)
	if 2*count < len(stacks) || count < leastHotSamples {
		return Place{}
	}
	return Place{Line: line, Event: Lingers}
}

// loopOf returns the loop that no sample has left, in the innermost call that they all share.
func loopOf(file source.File, stacks [][]int) (loop int) {
	isWhile := func(line int) bool { return strings.Contains(file.Line(line), "while") }
	for depth := 1; ; depth++ { // from the outermost call
		var lines []int
		for _, stack := range stacks {
			if depth > len(stack) {
				return loop
			}
			lines = append(lines, stack[len(stack)-depth])
		}
		// Every sample may fall in a short for, in a function that a while keeps calling.
		around := file.LoopAround(lines)
		if around != 0 && (isWhile(around) || !isWhile(loop)) {
			loop = around
		}
		if slices.Min(lines) != slices.Max(lines) {
			return loop
		}
	}
}

func commonest(lines []int) (line, count int) {
	counts := map[int]int{}
	for _, next := range lines {
		counts[next]++
		if counts[next] > count {
			line, count = next, counts[next]
		}
	}
	return line, count
}
