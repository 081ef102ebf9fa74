package depart

const (
	// leastFollowed is how many passing inputs must bear a match out. On the smallest, often nothing happens.
	leastFollowed = 3
	// leastOrdered is how many must keep the right order before another order is a fault. A few may keep it by chance.
	leastOrdered = 5
)

// A match says that a table of the program follows a right table.
type match struct {
	right   RightTable
	view    view
	failing tableDiff // on the counterexample, once the match has been learnt

	hasExtraLayers bool // the table uses layers that the right one lacks, as one for each jump that is left

	// The rest is learnt from the passing inputs.

	encoding     encoding
	seenTexts    map[string]bool // all that the table has held
	ignoredTypes map[string]bool // the cell types of a start or a goal that the program treats in no regular way
	// harmless are the kinds of difference that occur on passing inputs too, and so are no fault: a
	// program may go in another order, and stop sooner or later than the right run does.
	harmless [kinds]bool

	lines          map[int]bool // that have made a shared change
	sharedChanges  int
	excusedCells   int // that differ in a harmless way
	followedInputs int // that have a shared change
	orderedInputs  int // that have shared changes at different steps of the right run
}

// score prefers a plain right table, unless a mixed one accounts for half as many changes again.
func (m *match) score() int {
	const mixedWeight, plainWeight = 2, 3
	accounted := m.sharedChanges - m.excusedCells
	if m.right.isMixed {
		return mixedWeight * accounted
	}
	return plainWeight * accounted
}

// learn reports whether the match holds on all the passing inputs, and enough of them bear it out.
func (m *match) learn(inputs [][]cellPair, uniqueTypes map[string]bool) bool {
	m.encoding = encoding{}
	m.seenTexts = map[string]bool{}
	m.ignoredTypes = map[string]bool{}
	m.lines = map[int]bool{}
	for _, pairs := range inputs {
		for _, p := range pairs {
			if m.learnEncoding(p.seenBy(m.view)) {
				continue
			}
			if !uniqueTypes[p.cellType] {
				return false
			}
			m.ignoredTypes[p.cellType] = true
		}
	}
	m.ignoreIrregular(inputs, uniqueTypes)
	for _, pairs := range inputs {
		if !m.holds(pairs) {
			return false
		}
	}
	return m.followedInputs >= leastFollowed && m.sharedChanges >= m.excusedCells
}

// learnEncoding reports whether a cell's values fit those that were seen before.
func (m *match) learnEncoding(p cellPair) bool {
	isAligned := len(p.own) == len(p.right) // or there is no telling which value stands for which
	for i := 1; i < len(p.right); i++ {
		m.encoding.see(p.cellType, p.right[i].meaning)
		if isAligned && !m.encoding.learn(p.cellType, p.right[i].meaning, p.own[i].text) {
			return false
		}
	}
	return true
}

// ignoreIrregular leaves out a start or a goal that ever differs. Many programs mark one late, twice or never.
func (m *match) ignoreIrregular(inputs [][]cellPair, uniqueTypes map[string]bool) {
	for _, pairs := range inputs {
		for _, p := range pairs {
			if !uniqueTypes[p.cellType] {
				continue
			}
			if _, d := m.compareCell(p.seenBy(m.view)); d != nil {
				m.ignoredTypes[p.cellType] = true
			}
		}
	}
}

// holds tries the match on one passing input, and counts what that shows.
func (m *match) holds(pairs []cellPair) bool {
	diff := m.compare(pairs)
	for _, d := range diff.differences {
		if !d.mayBeHarmless(diff.shared) {
			return false
		}
		m.harmless[d.kind] = true
		if d.kind != Early {
			m.excusedCells++
		}
	}
	for _, p := range pairs {
		for _, v := range p.own {
			m.seenTexts[v.text] = true
		}
	}
	if len(diff.shared) == 0 {
		return true
	}
	for _, change := range diff.shared {
		m.lines[change.line] = true
	}
	m.sharedChanges += len(diff.shared)
	m.followedInputs++
	first, last := diff.shared[0], diff.shared[len(diff.shared)-1]
	if first.rightStep != last.rightStep {
		m.orderedInputs++
	}
	return true
}
