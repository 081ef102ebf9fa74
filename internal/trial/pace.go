package trial

import (
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
)

// A pace is how the program's time has gone.
type pace struct {
	spent    [phases]time.Duration
	quickest time.Duration // of a new process: mostly its runtime's start
	slowFrom form.Input    // the smallest on which it was slow, or nil

	longest map[int]time.Duration // of the launches that ended well, by the size of the input
}

// A launch is slow if it takes slowLaunch longer than the quickest. The starts of a runtime differ by less.
const slowLaunch = 200 * time.Millisecond

func (p *pace) add(phase Phase, in form.Input, o program.Outcome) {
	p.spent[phase] += o.Time
	if !o.Warm && (p.quickest == 0 || o.Time < p.quickest) {
		p.quickest = o.Time
	}
	if o.Verdict != program.Accepted {
		return
	}
	p.longest[in.Size()] = max(p.longest[in.Size()], o.Time)
	isSlow := o.Time >= p.quickest+slowLaunch
	if isSlow && (p.slowFrom == nil || in.Size() < p.slowFrom.Size()) {
		p.slowFrom = in
	}
}

// isSlowAt reports whether the program has been slow on an input that is no larger than this case.
func (b *Bench) isSlowAt(c *suite.Case) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.pace.slowFrom != nil && c.Input.Size() >= b.pace.slowFrom.Size()
}

// HasEndedAfter reports whether the program has got through an input of at most this size,
// and has needed more than so much time for it.
func (b *Bench) HasEndedAfter(spent time.Duration, size int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	for ended, longest := range b.pace.longest {
		if ended <= size && longest > spent {
			return true
		}
	}
	return false
}
