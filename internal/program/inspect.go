package program

import (
	"context"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// An Inspected is what a second build of the program, with sanitizers and a sampler, has seen.
type Inspected struct {
	Line   int     // at which a sanitizer or the library's own checks stopped it, or 0
	Words  string  // theirs
	Stacks [][]int // the program's lines in each sample, innermost call first

	outcome Outcome
}

// OverflowedStack reports whether that is what it was stopped for.
func (i Inspected) OverflowedStack() bool { return i.Line > 0 && i.Words == "stack-overflow" }

// An inspectionBuild makes that second build at most once.
type inspectionBuild struct {
	get     func() *toolchain.Inspection // nil if the toolchain cannot
	cancel  context.CancelFunc
	pending sync.WaitGroup
}

func newInspectionBuild(ctx context.Context, built *toolchain.Executable) *inspectionBuild {
	ctx, cancel := context.WithCancel(ctx)
	get := sync.OnceValue(func() *toolchain.Inspection { return built.Inspect(ctx) })
	return &inspectionBuild{get: get, cancel: cancel}
}

func (i *inspectionBuild) stop() {
	i.cancel()
	i.pending.Wait()
}

// Sanitizes reports whether an inspection can stop at what the language leaves undefined.
func (p *Program) Sanitizes() bool { return p.built != nil && p.Language.Sanitizes }

// InspectSoon starts a sanitized build in the background. It takes about as long as all the rest of a check.
func (p *Program) InspectSoon() {
	if !p.Sanitizes() {
		return
	}
	p.inspection.pending.Go(func() {
		_ = panics.Catch(func() error { // Inspect meets the panic again
			p.inspection.get()
			return nil
		})
	})
}

// Inspect launches the second build, and samples its stack at each interval unless that is 0.
// It returns nothing if that cannot be done: a failure then comes without its line.
func (p *Program) Inspect(ctx context.Context, launch Launch, interval time.Duration) Inspected {
	if p.inspection == nil || p.inspection.get() == nil {
		return Inspected{}
	}
	limits := p.Limits // it is slower and larger than the program
	limits.Time = 3*time.Second + 2*toolchain.Samples*interval
	limits.Memory = min(4*limits.Memory, limits.Memory+1<<30)
	limits.Output *= 4
	result, _ := p.runCold(ctx, p.inspection.get().Command(interval), launch, limits)

	seen := Inspected{Stacks: p.built.Stacks(result.Stderr), outcome: p.outcome(result)}
	if p.Sanitizes() && seen.outcome.Verdict == RuntimeError {
		seen.Line, seen.Words = p.built.Objection(result.Stderr)
	}
	return seen
}
