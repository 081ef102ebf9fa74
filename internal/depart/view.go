package depart

// A view is which of a cell's values are compared.
type view struct {
	part       part
	skipsSetup bool // it is false for a table whose real work goes row by row too
}

type part uint8

const (
	everyValue  part = iota
	firstChange      // the table may be used again for something else
	lastValue        // the program may get there in steps of its own
)

// A pair is one cell on one input: the course's values, and the program's. Each begins with how the cell starts.
type pair struct {
	ground string
	events []event
	marks  []mark
}

// seenBy leaves out what a view does not compare.
func (p pair) seenBy(v view) pair {
	for v.skipsSetup && len(p.events) > 1 && p.events[1].isSetup {
		p.events = p.events[1:]
	}
	for v.skipsSetup && len(p.marks) > 1 && p.marks[1].isSetup {
		p.marks = p.marks[1:]
	}
	switch v.part {
	case firstChange:
		p.events, p.marks = p.events[:min(len(p.events), 2)], p.marks[:min(len(p.marks), 2)]
	case lastValue:
		p.events, p.marks = ends(p.events), ends(p.marks)
		if len(p.marks) == 2 && p.marks[0].text == p.marks[1].text {
			p.marks = p.marks[:1]
		}
	}
	return p
}

func ends[T any](all []T) []T {
	if len(all) <= 2 {
		return all
	}
	return []T{all[0], all[len(all)-1]}
}
