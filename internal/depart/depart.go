// Package depart finds where a program's own run first leaves the right one.
//
// It compares values, cell by cell, and never the flow of control. From inputs that the program gets
// right it learns which table follows which course of the right run, where the table lies over the board,
// and how it spells the values. Only a match that has held on all of those is then put to the counterexample.
package depart

import (
	"cmp"
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/recording"
)

// An Example is the program's run on one input, and the right one.
type Example struct {
	Own     *recording.Recording
	Courses []Course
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

	Follows  msg.Text // the course; empty for a write that is astray
	Evidence int      // how many passing inputs the match has held on

	right int // the step of the right run at which the cell should change, or none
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
	s := newStudy(passing, failing, isWhole)
	var leader *match // whose pace is taken
	for table := range failing.Own.Tables {
		matches := s.matchesOf(table)
		if matches == nil {
			continue
		}
		m, d := undisputed(matches, isWhole)
		if d != nil && d.Kind == Missing {
			m.blameIdleWrite(d, failing.Own, table)
		}
		if d != nil && (c.Departure == nil || d.isClearerThan(c.Departure)) {
			d.Table, d.Evidence = table, len(passing)
			c.Departure, leader = d, m
		}
		if c.Departure == nil && (leader == nil || m.score() > leader.score()) {
			leader = m
		}
	}
	if d := firstAstray(passing, failing); d != nil && (c.Departure == nil || !c.Departure.isClearerThan(d)) {
		c.Departure = d
	}
	if leader != nil {
		c.Pace = leader.pace(len(failing.Own.Steps), c.Departure)
	}
	return c
}

// undisputed returns the best match by which no other says that the departing write is right, and its departure or nil.
// On tiny boards a table may follow several courses, as water and a runner both take the one free cell.
func undisputed(matches []*match, isWhole bool) (*match, *Departure) {
	for _, m := range matches {
		d := m.departure(isWhole)
		accountsForIt := func(rival *match) bool {
			return rival.course.id != m.course.id && slices.ContainsFunc(rival.failing.meetings, func(met meeting) bool { return met.own == d.Step })
		}
		if d == nil || d.Kind == Missing || d.Kind == Early || !slices.ContainsFunc(matches, accountsForIt) {
			return m, d
		}
	}
	return matches[0], nil
}

// blameIdleWrite makes a missing change a wrong one, if a line that does the table's work has given the cell the value that it had.
func (m *match) blameIdleWrite(d *Departure, own *recording.Recording, table int) {
	for i, s := range slices.Backward(own.Steps) {
		if s.Table != table || s.Kind != recording.Write || s.Cell() != d.Cell {
			continue
		}
		isIdle := i > 0 && own.After(table, i-1)[d.Cell] == d.Has
		if isIdle && s.Value() == d.Has && m.lines[s.Line] {
			d.Kind, d.Step = Wrong, i
		}
		return
	}
}

// leastFollowed is how many passing inputs must bear a match out. On the smallest, often nothing happens.
const leastFollowed = 3

// firstAstray needs no course: the board's edge is the same for all.
func firstAstray(passing []Example, failing Example) *Departure {
	firstIn := func(r *recording.Recording) int {
		return slices.IndexFunc(r.Steps, func(s recording.Step) bool { return r.StrayOf(s) != "" })
	}
	step := firstIn(failing.Own)
	if step < 0 || len(passing) < leastFollowed || slices.ContainsFunc(passing, func(e Example) bool { return firstIn(e.Own) >= 0 }) {
		return nil
	}
	write := failing.Own.Steps[step]
	return &Departure{Kind: Astray, Table: write.Table, Step: step, Cell: write.Cell(), Has: write.Value(), Evidence: len(passing), right: none}
}

// isClearerThan is for two tables. A write that is wrong in one is often why another misses a write.
func (d *Departure) isClearerThan(other *Departure) bool {
	if (d.Kind == Missing) != (other.Kind == Missing) {
		return other.Kind == Missing
	}
	return d.Step < other.Step
}

// departure returns the first difference on the failing input that is no habit; or nil.
func (m *match) departure(isWhole bool) (first *Departure) {
	// A few inputs may well keep the right order by chance.
	const leastOrdered = 5
	meetings, differences := m.failing.meetings, m.failing.differences
	isDue := func(d difference) bool { return d.kind == Missing || d.kind == Wrong }
	for _, d := range differences {
		isHabit := m.habits[d.kind] && d.mayBeHabit(meetings)
		if isHabit || d.isUnsure || d.kind == Missing && !isWhole || d.kind == Early && m.ordered < leastOrdered {
			continue
		}
		found := &Departure{Kind: d.kind, Step: d.own, Cell: d.cell, Has: d.has, Wants: d.wants, Follows: m.course.About, right: d.right}
		found.IsLast = d.kind == Extra && d.mayBeHabit(meetings) && !slices.ContainsFunc(differences, isDue)
		if d.kind == Missing {
			found.Step = m.lastBefore(d.right)
		}
		if first == nil || found.moment() < first.moment() {
			first = found
		}
	}
	return first
}

// moment puts a missing change after the step that follows its own, since that may be what came in its place.
func (d *Departure) moment() int {
	if d.Kind == Missing {
		return 2*(d.Step+1) + 1
	}
	return 2 * d.Step
}

// lastBefore returns the program's last step that sets the table up, or follows the right run as far as a step of that.
func (m *match) lastBefore(right int) (last int) {
	for _, p := range m.failing.pairs {
		last = max(last, p.seenBy(m.view).marks[0].step)
	}
	for _, met := range m.failing.meetings {
		if met.right <= right {
			last = max(last, met.own)
		}
	}
	return last
}

// pace may be given a nil departure.
func (m *match) pace(steps int, d *Departure) []int {
	pace := make([]int, steps)
	for _, met := range m.failing.meetings {
		pace[met.own] = met.right
	}
	for i := 1; i < steps; i++ {
		pace[i] = cmp.Or(pace[i], pace[i-1])
	}
	if d != nil && d.right != none {
		pace[d.Step] = d.right
	}
	return pace
}
