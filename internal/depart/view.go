package depart

// A view says which of a cell's values are compared.
type view struct {
	selection  selection
	skipsSetup bool // it is false for a table whose real work goes row by row too
}

type selection uint8

const (
	everyValue  selection = iota
	firstChange           // the table may be used again for something else
	lastValue             // the program may get there in steps of its own
)

// viewsFor returns the views to try. A recording that lacks the end of its run has no last values.
func viewsFor(isWhole bool) (views []view) {
	selections := []selection{everyValue, firstChange}
	if isWhole {
		selections = append(selections, lastValue)
	}
	for _, s := range selections {
		views = append(views, view{selection: s, skipsSetup: true}, view{selection: s, skipsSetup: false})
	}
	return views
}

// A cellPair is one cell on one input, with its values in the right table and in the program's.
// Each list begins with how the cell starts.
type cellPair struct {
	cellType string
	right    []rightValue
	own      []ownValue
}

// seenBy leaves out what a view does not compare.
func (p cellPair) seenBy(v view) cellPair {
	for v.skipsSetup && len(p.right) > 1 && p.right[1].isSetup {
		p.right = p.right[1:]
	}
	for v.skipsSetup && len(p.own) > 1 && p.own[1].isSetup {
		p.own = p.own[1:]
	}
	switch v.selection {
	case firstChange:
		p.right = firstTwo(p.right)
		p.own = firstTwo(p.own)
	case lastValue:
		p.right = firstAndLast(p.right)
		p.own = firstAndLast(p.own)
		if len(p.own) == 2 && p.own[0].text == p.own[1].text {
			p.own = p.own[:1]
		}
	}
	return p
}

func firstTwo[T any](all []T) []T { return all[:min(len(all), 2)] }

func firstAndLast[T any](all []T) []T {
	if len(all) <= 2 {
		return all
	}
	return []T{all[0], all[len(all)-1]}
}
