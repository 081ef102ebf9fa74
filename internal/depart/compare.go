package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// none stands for a step that there is not.
const none = -1

// A meeting is a change that the program and the course both make, by the steps at which they do.
type meeting struct {
	own, right int
	line       int
	cell       recording.Index
	text       string
}

// A difference is where a cell first leaves the course.
type difference struct {
	kind       Kind
	own, right int // steps. A missing change has none of the program's, and an extra one none of the course's
	cell       recording.Index
	has, wants string
	isUnsure   bool // the passing inputs have not shown enough of the code to call it a fault
}

// mayBeHabit reports whether a difference is only in the order, or comes after all that the two runs share.
func (d difference) mayBeHabit(meetings []meeting) bool {
	comesLater := func(met meeting) bool {
		return d.kind == Extra && met.own > d.own || d.kind == Missing && met.right > d.right
	}
	return d.kind != Wrong && !slices.ContainsFunc(meetings, comesLater)
}

// A reading is what a match makes of one input.
type reading struct {
	pairs       []pair
	meetings    []meeting    // in the program's order
	differences []difference // in the course's order
}

func (m *match) compare(pairs []pair) reading {
	var meetings []meeting
	var differences []difference
	for _, p := range pairs {
		if m.loose[p.ground] {
			continue
		}
		met, d := m.follow(p.seenBy(m.view))
		meetings = append(meetings, met...)
		if d != nil {
			differences = append(differences, *d)
		}
	}
	slices.SortStableFunc(meetings, func(a, b meeting) int { return a.own - b.own })
	if early := firstEarly(meetings); early != nil {
		differences = append(differences, *early)
	}
	slices.SortStableFunc(differences, func(a, b difference) int { return a.right - b.right })
	return reading{pairs, meetings, differences}
}

// follow goes through one cell, until it differs or its code is not known.
func (m *match) follow(p pair) (meetings []meeting, _ *difference) {
	now, marks := p.marks[0], p.marks[1:]
	isUnsure := false
	for _, e := range p.events[1:] {
		wants, ok := m.code.spell(p.ground, e.value, now.text)
		// If the program was never seen to write such a value, its next write may be just that.
		isUnsure = isUnsure || e.step > 0 && !m.code.isWritten(p.ground, e.value)
		switch {
		case !ok:
			return meetings, nil
		case wants == now.text:
			continue
		case len(marks) == 0:
			return meetings, &difference{Missing, none, e.step, now.cell, now.text, wants, false}
		case marks[0].text != wants:
			// A table that counts something else may have had one number on all the passing inputs.
			isUnsure = isUnsure || !m.code.counts(p.ground, e.value) && !m.texts[marks[0].text]
			return meetings, &difference{Wrong, marks[0].step, e.step, marks[0].cell, marks[0].text, wants, isUnsure}
		}
		now, marks = marks[0], marks[1:]
		if e.step > 0 { // that a table begins as the board does shows nothing
			meetings = append(meetings, meeting{now.step, e.step, now.line, now.cell, now.text})
		}
	}
	if len(marks) > 0 {
		return meetings, &difference{Extra, marks[0].step, none, marks[0].cell, marks[0].text, now.text, isUnsure}
	}
	return meetings, nil
}

// firstEarly returns the first change that comes before one which the course makes at an earlier step; or nil.
// Its cell and value are those of that other change.
func firstEarly(meetings []meeting) (early *difference) {
	var due meeting
	for i, met := range slices.Backward(meetings) {
		switch {
		case i == len(meetings)-1 || met.right <= due.right:
			due = met
		case met.own < due.own:
			early = &difference{kind: Early, own: met.own, right: due.right, cell: due.cell, wants: due.text}
		}
	}
	return early
}
