package puzzle

import "time"

// What the sites that call a function allow, in every language.
const (
	functionTime     = 10 * time.Second
	functionMemoryMB = 1024
)

// TakeArguments makes it a puzzle whose programs are functions, with the limits of such sites.
// Without any it stays as it is.
func (p *Puzzle) TakeArguments(names []string) {
	if names == nil {
		return
	}
	p.Arguments = names
	p.Time = functionTime
	p.MemoryMB = functionMemoryMB
	p.NoExtraTime = true
}

// IsFunction reports whether an input is a function's arguments, and an output its result.
func (p *Puzzle) IsFunction() bool { return p.Arguments != nil }

// Same reports whether two tidy outputs are the same to its judge.
func (p *Puzzle) Same(answer, output string) bool {
	return answer == output || (p.IsFunction() && p.Order.Same(answer, output))
}
