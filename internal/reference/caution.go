package reference

import (
	"context"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A reference is right only on legal inputs. How it behaves may show that one is not.

// HardShare makes an input hard: one on which a reference takes more than one part in so many of its time limit.
// The page may well rule such an input out, and an accepted program in a slower language could run out of time on it.
const HardShare = 10

// A caution is the puzzle.Caution of a set.
type caution struct {
	set     *Set
	samples []puzzle.Sample

	isDraft    bool
	isFunction bool
	statement  *page.Statement // may be nil

	hard    sync.Map // by the hash of the input
	outside atomic.Int64

	pick   sync.Once
	strict []*Solution // those that can be sanitized, and stay inside on the samples
}

// largestSmallAnswer is within every limit that pages give in order to make an int enough.
const largestSmallAnswer = 2e9

var hashSeed = maphash.MakeSeed()

// note remembers how long an input took. The caution may be nil.
func (c *caution) note(m *Solution, input string, took time.Duration) {
	if c != nil && c.isDraft && took > m.Limits().Time/HardShare {
		c.hard.Store(maphash.String(hashSeed, input), true)
	}
}

func (c *caution) IsHard(input string) bool {
	_, isHard := c.hard.Load(maphash.String(hashSeed, input))
	return isHard
}

// isNoAnswer reports whether an output looks like what a program prints when a promise is broken: nothing,
// its own infinity, more than the page allows, or a -1 that the page does not know of. The caution may be nil.
func (c *caution) isNoAnswer(input, output string) bool {
	if c == nil || !c.isDraft {
		return false
	}
	inSamples := func(has func(puzzle.Sample) bool) bool { return slices.ContainsFunc(c.samples, has) }
	isEmpty := func(s puzzle.Sample) bool { return s.Output == "" }
	isInfinite := func(s puzzle.Sample) bool { return c.set.members[0].PrintsInfinity(s.Output, s.Input) }
	switch this := (puzzle.Sample{Input: input, Output: output}); {
	case isEmpty(this):
		return !inSamples(isEmpty)
	case c.isFunction && slices.Contains([]string{"null", "undefined", "NaN", "Infinity", "-Infinity"}, output):
		return true
	case c.statement.KeepsAnswerSmall() && largestIn(output) > largestSmallAnswer:
		return true
	case isInfinite(this):
		return !inSamples(isInfinite)
	}
	return output == "-1" && c.statement != nil && !c.statement.Mentions("-1") && !strings.Contains(input, "-")
}

// StepsOutside launches sanitized builds, which take seconds to make. So it is asked only about a failure.
func (c *caution) StepsOutside(ctx context.Context, input string) bool {
	const most = 2 // each needs a sanitized build, and two are enough to agree
	c.pick.Do(func() {
		for _, m := range c.set.members {
			isLax := func(s puzzle.Sample) bool { return m.stepsOutside(ctx, s.Input) }
			if len(c.strict) < most && m.running.Program.Sanitizes() && !slices.ContainsFunc(c.samples, isLax) {
				c.strict = append(c.strict, m)
			}
		}
	})
	outside := 0
	for _, m := range c.strict {
		if m.stepsOutside(ctx, input) {
			outside++
		}
	}
	// One member of a group may be the very program that is being checked.
	if outside == 0 || c.set.byMajority && outside < most {
		return false
	}
	c.outside.Add(1)
	return true
}

func (m *Solution) stepsOutside(ctx context.Context, input string) bool {
	seen := m.running.Program.Inspect(ctx, program.Launch{Stdin: input, File: input}, 0)
	return seen.Line > 0 && !seen.OverflowedStack()
}
