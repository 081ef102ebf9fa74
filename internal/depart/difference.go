package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// noStep stands in for the step of a change that one of the two runs does not make.
const noStep = -1

// A sharedChange is a change of a cell that both the program and the right run make.
type sharedChange struct {
	ownStep, rightStep int
	line               int
	cell               recording.Index
	text               string
}

// A difference is where a cell of the program's table first differs from the right table.
type difference struct {
	kind       Kind
	ownStep    int // noStep for a missing change
	rightStep  int // noStep for an extra change
	cell       recording.Index
	has, wants string
	isUnsure   bool // the passing inputs have not shown enough of the encoding to call it a fault
}

// mayBeHarmless reports whether a right program could have this difference: it is only one of
// order, or comes after all the changes that the two runs share.
func (d difference) mayBeHarmless(shared []sharedChange) bool {
	switch d.kind {
	case Wrong:
		return false
	case Extra:
		return !slices.ContainsFunc(shared, func(c sharedChange) bool { return c.ownStep > d.ownStep })
	case Missing:
		return !slices.ContainsFunc(shared, func(c sharedChange) bool { return c.rightStep > d.rightStep })
	}
	return true
}

// A tableDiff is what the two tables of a match share on one input, and where they differ.
type tableDiff struct {
	pairs       []cellPair
	shared      []sharedChange // in the program's order
	differences []difference   // in the right run's order
}

// compare takes the cells of one input.
func (m *match) compare(pairs []cellPair) tableDiff {
	diff := tableDiff{pairs: pairs}
	for _, p := range pairs {
		if m.ignoredTypes[p.cellType] {
			continue
		}
		shared, d := m.compareCell(p.seenBy(m.view))
		diff.shared = append(diff.shared, shared...)
		if d != nil {
			diff.differences = append(diff.differences, *d)
		}
	}
	slices.SortStableFunc(diff.shared, func(a, b sharedChange) int { return a.ownStep - b.ownStep })
	if early := firstEarly(diff.shared); early != nil {
		diff.differences = append(diff.differences, *early)
	}
	slices.SortStableFunc(diff.differences, func(a, b difference) int { return a.rightStep - b.rightStep })
	return diff
}

// compareCell goes through the values of one cell, until they differ or the encoding of one is not known.
func (m *match) compareCell(p cellPair) ([]sharedChange, *difference) {
	var shared []sharedChange
	current, later := p.own[0], p.own[1:]
	isUnsure := false
	for _, right := range p.right[1:] {
		wants, ok := m.encoding.spell(p.cellType, right.meaning, current.text)
		if !ok {
			return shared, nil
		}
		// If the program was never seen to write such a value, its next write may be just that.
		if right.step > 0 && !m.encoding.isWritten(p.cellType, right.meaning) {
			isUnsure = true
		}
		if wants == current.text {
			continue
		}
		if len(later) == 0 {
			return shared, &difference{kind: Missing, ownStep: noStep, rightStep: right.step, cell: current.cell, has: current.text, wants: wants}
		}
		current, later = later[0], later[1:]
		if current.text != wants {
			// A table that counts something else may have had one number on all the passing inputs.
			if !m.encoding.counts(p.cellType, right.meaning) && !m.seenTexts[current.text] {
				isUnsure = true
			}
			return shared, &difference{kind: Wrong, ownStep: current.step, rightStep: right.step, cell: current.cell, has: current.text, wants: wants, isUnsure: isUnsure}
		}
		if right.step > 0 { // that a table begins as the board does is no evidence
			shared = append(shared, sharedChange{ownStep: current.step, rightStep: right.step, line: current.line, cell: current.cell, text: current.text})
		}
	}
	if len(later) > 0 {
		extra := later[0]
		return shared, &difference{kind: Extra, ownStep: extra.step, rightStep: noStep, cell: extra.cell, has: extra.text, wants: current.text, isUnsure: isUnsure}
	}
	return shared, nil
}

// firstEarly returns the first change that comes before one which the right run makes at an earlier step; or nil.
// Its cell and value are those of that other change.
func firstEarly(shared []sharedChange) (early *difference) {
	var due sharedChange // of the changes still to come, the one that the right run makes first
	for i, change := range slices.Backward(shared) {
		switch {
		case i == len(shared)-1 || change.rightStep <= due.rightStep:
			due = change
		case change.ownStep < due.ownStep:
			early = &difference{kind: Early, ownStep: change.ownStep, rightStep: due.rightStep, cell: due.cell, wants: due.text}
		}
	}
	return early
}
