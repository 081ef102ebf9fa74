// Package depart finds where a program's own run first leaves the right one.
//
// It compares values, cell by cell, and never the flow of control. The right run is a few tables, such as
// its board and its distances (RightTable). From inputs that the program gets right, the package learns
// which of the program's tables follows which of those (match), where it lies over the board (placement),
// which of its values count (view), and how it writes them (encoding). Only a match that has held on all
// those inputs is then tried on the counterexample.
package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
)

// An Example is the program's run on one input, and the right one.
type Example struct {
	Own   *recording.Recording
	Right []RightTable
}

// A Kind is how a run departs.
type Kind uint8

// The kinds.
const (
	Wrong   Kind = iota // a cell gets another value than it should
	Extra               // it changes, and should not
	Early               // it changes before another that should come first
	Missing             // it should change, and never does
	Astray              // a write misses the board, as none does on a passing input

	kinds
)

// A Departure is the first thing that a program's table does otherwise than the right run.
type Departure struct {
	Kind  Kind
	Table int
	// Step is that of the recording. For a missing change it is the last that follows the right run until then.
	Step       int
	Cell       recording.Index // for an early change, the one that should come first
	Has, Wants string
	IsLast     bool // it is an extra change, and the right run has none left to make. The fault may be in not stopping

	Follows  msg.Text // the right table; empty for a write that is astray
	Evidence int      // how many passing inputs the match has held on

	rightStep int // at which the cell should change, or noStep
}

// A Comparison is what the right run shows of a program's own.
type Comparison struct {
	Departure *Departure // or nil
	// Pace has the step of the right run that each of the program's has come to. It is nil if no table follows.
	Pace []int
}

// Compare finds no departure unless a table follows the right run on all the passing inputs, and leaves it on the
// failing one. isWhole is false if that recording lacks the end of a run, as after a crash.
func Compare(passing []Example, failing Example, isWhole bool) (c Comparison) {
	matcher := newMatcher(passing, failing, isWhole)
	var leader *match // whose pace is taken
	for table := range failing.Own.Tables {
		matches := matcher.matchesOf(table)
		if matches == nil {
			continue
		}
		m, d := undisputed(matches, isWhole)
		if d != nil && d.Kind == Missing {
			m.blameIdleWrite(d, failing.Own, table)
		}
		if d != nil && (c.Departure == nil || d.isClearerThan(c.Departure)) {
			d.Table = table
			d.Evidence = len(passing)
			c.Departure = d
			leader = m
		}
		if c.Departure == nil && (leader == nil || m.score() > leader.score()) {
			leader = m
		}
	}
	astray := firstAstray(passing, failing)
	if astray != nil && (c.Departure == nil || !c.Departure.isClearerThan(astray)) {
		c.Departure = astray
	}
	if leader != nil {
		c.Pace = leader.pace(len(failing.Own.Steps), c.Departure)
	}
	return c
}

// undisputed returns the best match whose departing write is right by no other match, and its departure or nil.
// On tiny boards a table may follow several right tables, as when water and a runner both take the one free cell.
func undisputed(matches []*match, isWhole bool) (*match, *Departure) {
	for _, m := range matches {
		d := m.departure(isWhole)
		if d == nil || d.Kind == Missing || d.Kind == Early {
			return m, d
		}
		disputes := func(other *match) bool { return other.right.id != m.right.id && other.sharesStep(d.Step) }
		if !slices.ContainsFunc(matches, disputes) {
			return m, d
		}
	}
	return matches[0], nil
}

// sharesStep reports whether the right run makes the change too that the program makes at a step of the failing run.
func (m *match) sharesStep(ownStep int) bool {
	return slices.ContainsFunc(m.failing.shared, func(c sharedChange) bool { return c.ownStep == ownStep })
}

// blameIdleWrite makes a missing change a wrong one, if a line that does the table's work has given the cell the value that it had.
func (m *match) blameIdleWrite(d *Departure, own *recording.Recording, table int) {
	for i, s := range slices.Backward(own.Steps) {
		if s.Table != table || s.Kind != recording.Write || s.Cell() != d.Cell {
			continue
		}
		isIdle := i > 0 && own.After(table, i-1)[d.Cell] == d.Has
		if isIdle && s.Value() == d.Has && m.lines[s.Line] {
			d.Kind = Wrong
			d.Step = i
		}
		return
	}
}

// firstAstray returns the first write that misses the board, if none does so on a passing input. That needs no right table.
func firstAstray(passing []Example, failing Example) *Departure {
	firstIn := func(r *recording.Recording) int {
		return slices.IndexFunc(r.Steps, func(s recording.Step) bool { return r.StrayOf(s) != "" })
	}
	step := firstIn(failing.Own)
	if step < 0 || len(passing) < leastFollowed || slices.ContainsFunc(passing, func(e Example) bool { return firstIn(e.Own) >= 0 }) {
		return nil
	}
	write := failing.Own.Steps[step]
	return &Departure{Kind: Astray, Table: write.Table, Step: step, Cell: write.Cell(), Has: write.Value(), Evidence: len(passing), rightStep: noStep}
}

// isClearerThan chooses between the departures of two tables. A write that is wrong in one is often why another misses a write.
func (d *Departure) isClearerThan(other *Departure) bool {
	if (d.Kind == Missing) != (other.Kind == Missing) {
		return other.Kind == Missing
	}
	return d.Step < other.Step
}

// departure returns the first difference on the failing input that is a fault; or nil.
func (m *match) departure(isWhole bool) (first *Departure) {
	hasChangesLeft := slices.ContainsFunc(m.failing.differences, func(d difference) bool { return d.kind == Missing || d.kind == Wrong })
	for _, d := range m.failing.differences {
		if !m.isFault(d, isWhole) {
			continue
		}
		found := &Departure{Kind: d.kind, Step: d.ownStep, Cell: d.cell, Has: d.has, Wants: d.wants, Follows: m.right.About, rightStep: d.rightStep}
		found.IsLast = d.kind == Extra && d.mayBeHarmless(m.failing.shared) && !hasChangesLeft
		if d.kind == Missing {
			found.Step = m.lastBefore(d.rightStep)
		}
		if first == nil || found.moment() < first.moment() {
			first = found
		}
	}
	return first
}

// isFault reports whether a difference on the failing input can be held against the program.
func (m *match) isFault(d difference, isWhole bool) bool {
	switch {
	case d.isUnsure:
		return false
	case m.harmless[d.kind] && d.mayBeHarmless(m.failing.shared):
		return false
	case m.hasExtraLayers && (d.kind == Missing || d.kind == Early):
		return false // nothing says in which layer the write is due, so no cell can be named
	case d.kind == Missing:
		return isWhole // or the change may come after the recording ends
	case d.kind == Early:
		return m.orderedInputs >= leastOrdered
	}
	return true
}

// moment orders departures, in half steps. A missing change comes just after the step that
// follows its own, since that step may be what came in its place.
func (d *Departure) moment() int {
	if d.Kind == Missing {
		return 2*(d.Step+1) + 1
	}
	return 2 * d.Step
}

// lastBefore returns the program's last step that sets the table up, or makes a change that the right run has made by rightStep.
func (m *match) lastBefore(rightStep int) (last int) {
	for _, p := range m.failing.pairs {
		last = max(last, p.seenBy(m.view).own[0].step)
	}
	for _, change := range m.failing.shared {
		if change.rightStep <= rightStep {
			last = max(last, change.ownStep)
		}
	}
	return last
}

// pace returns a Comparison's Pace, for a recording of so many steps. The departure may be nil.
func (m *match) pace(steps int, d *Departure) []int {
	pace := make([]int, steps)
	for _, change := range m.failing.shared {
		pace[change.ownStep] = change.rightStep
	}
	for i := 1; i < steps; i++ {
		if pace[i] == 0 {
			pace[i] = pace[i-1]
		}
	}
	if d != nil && d.rightStep != noStep {
		pace[d.Step] = d.rightStep
	}
	return pace
}
