package judge

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Place is a line of the source, and what the runtime has seen there.
type Place struct {
	Line  int // 0 if none is known
	Event Event
	Quote string
	Words string // the runtime's, on something Undefined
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

// An inspector builds a program's Inspection at most once.
type inspector struct {
	get     func() *toolchain.Inspection
	cancel  context.CancelFunc
	pending sync.WaitGroup
}

// newInspector starts at once if there is a core to spare and a C or C++ program has failed:
// that build takes about as long as all the rest.
func (j *job) newInspector(ctx context.Context, p *Program, report *check.Report) *inspector {
	ctx, cancel := context.WithCancel(ctx)
	i := &inspector{cancel: cancel, get: sync.OnceValue(func() *toolchain.Inspection { return p.built.Inspect(ctx) })}
	if j.Jobs > 1 && report.Verdict != check.Accepted && p.built != nil && p.built.Language.Sanitizes {
		i.pending.Go(func() {
			_ = panics.Catch(func() error { // whoever wants the Inspection meets the panic again
				i.get()
				return nil
			})
		})
	}
	return i
}

func (i *inspector) stop() {
	i.cancel()
	i.pending.Wait()
}

// locate finds the line of a failure that the launch itself has not given.
func (p *Program) locate(ctx context.Context, inspector *inspector, r *Result) {
	switch {
	case r.Verdict.Runaway():
		p.locateRunaway(ctx, inspector.get(), r)
	case p.built.Language.Sanitizes && r.Line == 0 && !r.Modelled():
		p.locateUndefined(ctx, inspector.get(), r)
	}
}

// inspect launches an Inspection on the counterexample. It is slower and larger than the program.
func (p *Program) inspect(ctx context.Context, inspection *toolchain.Inspection, r *Result, interval time.Duration) check.Outcome {
	if inspection == nil {
		return check.Outcome{}
	}
	limits := p.limits
	limits.Time = 3*time.Second + 2*toolchain.Samples*interval
	limits.Memory = min(4*limits.Memory, limits.Memory+1<<30)
	limits.Output *= 4
	input := p.numbered(r.Case.Text)
	result, _ := p.run(ctx, inspection.Command(interval), input, input, limits) // then no line is known
	return p.outcome(result)
}

func (p *Program) locateUndefined(ctx context.Context, inspection *toolchain.Inspection, r *Result) {
	p.takeFinding(p.inspect(ctx, inspection, r, 0), r)
}

// takeFinding reports whether the Inspection has stopped at a line of the program.
func (p *Program) takeFinding(o check.Outcome, r *Result) bool {
	last := o.Stderr[max(strings.LastIndex(o.Stderr, "gridwave-stack"), 0):]
	words := toolchain.Exception(last)
	if o.Verdict != check.RuntimeError || words == "" {
		return false
	}
	line := p.built.CrashLine(last[strings.LastIndexByte(last[:max(strings.Index(last, words), 0)], '\n')+1:])
	if line == 0 {
		line = p.built.CrashLine(last) // Rust has the place first
	}
	switch {
	case line == 0:
		return false
	case words == "stack-overflow":
		r.Place = Place{Line: line, Event: Recurses}
		r.Diagnosis = check.Diagnosis{Mistake: check.DeepRecursion(), Likely: true}
	case r.Verdict == check.RuntimeError:
		r.Line = line
		r.Outcome.Crash += "; " + words
	default:
		r.Place = Place{Line: line, Event: Undefined, Words: words}
		if r.Partly != nil { // what is undefined may resemble any mistake by chance
			r.Diagnosis = check.Diagnosis{}
		}
	}
	return true
}

// locateRunaway samples the stack: briefly on a small board, and over the whole time on a large one.
func (p *Program) locateRunaway(ctx context.Context, inspection *toolchain.Inspection, r *Result) {
	interval := 10 * time.Millisecond
	if r.Slow {
		interval = max(interval, p.limits.Time/toolchain.Samples)
	}
	o := p.inspect(ctx, inspection, r, interval)
	if p.built.Language.Sanitizes && p.takeFinding(o, r) {
		return
	}
	stacks := p.built.Stacks(o.Stderr)
	if len(stacks) == 0 {
		return
	}
	const endless = 90 // calls: a sample has about a hundred at most
	line, calls := commonest(slices.MaxFunc(stacks, func(a, b []int) int { return len(a) - len(b) }))
	switch {
	case calls >= endless && (calls > r.Case.Input.Cells() || r.Verdict == check.MemoryLimit):
		r.Place = Place{Line: line, Event: Recurses}
		r.Diagnosis = check.Diagnosis{Mistake: check.DeepRecursion(), Likely: true}
	case r.Slow:
		p.findHotLine(stacks, r)
	case calls > 2:
		r.Place = Place{Line: line, Event: Recurses}
	default:
		r.Place = Place{Line: p.loopOf(stacks[len(stacks)/4:]), Event: Loops} // the first may be from before the loop
	}
}

func (p *Program) findHotLine(stacks [][]int, r *Result) {
	var innermost, recursive []int
	for _, stack := range stacks {
		innermost = append(innermost, stack[0])
		if line, calls := commonest(stack); calls > 2 {
			recursive = append(recursive, line)
		}
	}
	if r.Verdict != check.TimeLimit {
		return
	}
	if 2*len(recursive) > len(stacks) { // of deep stacks only a few are kept
		line, _ := commonest(recursive)
		r.Place = Place{Line: line, Event: Branches}
		return
	}
	line, count := commonest(innermost)
	if 2*count < len(stacks) || count < toolchain.Samples/4 {
		return
	}
	r.Place = Place{Line: line, Event: Lingers}
	takesFromFront := regexp.MustCompile(`\.(pop|remove|removeAt)\(\s*0\s*\)|\.shift\(\)|\.erase\(\s*\w+\.begin\(\)\s*\)|\bdel \w+\[0\]`)
	if takesFromFront.MatchString(p.source.Line(line)) {
		r.Diagnosis = check.Diagnosis{Mistake: slowQueue(), Likely: true}
	}
}

// loopOf returns the loop that no sample has left, in the innermost call that they all share.
func (p *Program) loopOf(stacks [][]int) (loop int) {
	isWhile := func(line int) bool { return strings.Contains(p.source.Line(line), "while") }
	for depth := 1; ; depth++ { // from the outermost call
		var lines []int
		for _, stack := range stacks {
			if depth > len(stack) {
				return loop
			}
			lines = append(lines, stack[len(stack)-depth])
		}
		// Every sample may fall in a short for, in a function that a while keeps calling.
		around := p.source.LoopAround(lines)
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
