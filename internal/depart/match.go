package depart

// A match says that a table follows a course.
type match struct {
	course  Course
	view    view
	failing reading // on the counterexample, once the match has been learnt

	code  code
	texts map[string]bool // all that the table has had on the passing inputs
	loose map[string]bool // the grounds of a start or a goal that the program treats in no regular way
	// habits are the kinds of difference that it has on passing inputs too, and that are therefore no fault: it may go in
	// another order, and stop sooner or later than the right run does.
	habits [kinds]bool

	lines    map[int]bool // that have made a meeting
	meetings int          // on all passing inputs
	excused  int          // the cells that differ there by a habit
	followed int          // the passing inputs that have any meeting
	ordered  int          // those that have several, of different steps
}

// score prefers a plain course, unless a mixed one accounts for far more.
func (m *match) score() int {
	if m.course.isMixed {
		return 2 * (m.meetings - m.excused)
	}
	return 3 * (m.meetings - m.excused)
}

// learn reports whether the match holds on all the passing inputs, and enough of them bear it out.
func (m *match) learn(inputs [][]pair, unique map[string]bool) bool {
	m.code, m.texts, m.loose, m.lines = code{}, map[string]bool{}, map[string]bool{}, map[int]bool{}
	for _, pairs := range inputs {
		for _, p := range pairs {
			isRegular := m.learnCode(p.seenBy(m.view))
			if !isRegular && !unique[p.ground] {
				return false
			}
			if !isRegular {
				m.loose[p.ground] = true
			}
		}
	}
	m.loosen(inputs, unique)
	for _, pairs := range inputs {
		if !m.holds(pairs) {
			return false
		}
	}
	return m.followed >= leastFollowed && m.meetings >= m.excused
}

// learnCode reports whether a cell's values fit those that were seen before.
func (m *match) learnCode(p pair) bool {
	isAligned := len(p.marks) == len(p.events) // or there is no telling which value stands for which
	for i := 1; i < len(p.events); i++ {
		m.code.see(p.ground, p.events[i].value)
		if isAligned && !m.code.learn(p.ground, p.events[i].value, p.marks[i].text) {
			return false
		}
	}
	return true
}

// loosen leaves out a start or a goal that ever differs. Many programs mark one late, twice or never.
func (m *match) loosen(inputs [][]pair, unique map[string]bool) {
	for _, pairs := range inputs {
		for _, p := range pairs {
			if !unique[p.ground] {
				continue
			}
			if _, d := m.follow(p.seenBy(m.view)); d != nil {
				m.loose[p.ground] = true
			}
		}
	}
}

// holds tries one passing input, and counts what it shows.
func (m *match) holds(pairs []pair) bool {
	compared := m.compare(pairs)
	meetings := compared.meetings
	for _, d := range compared.differences {
		if !d.mayBeHabit(meetings) {
			return false
		}
		m.habits[d.kind] = true
		if d.kind != Early {
			m.excused++
		}
	}
	for _, p := range pairs {
		for _, mark := range p.marks {
			m.texts[mark.text] = true
		}
	}
	for _, met := range meetings {
		m.lines[met.line] = true
	}
	m.meetings += len(meetings)
	if len(meetings) > 0 {
		m.followed++
	}
	if len(meetings) > 0 && meetings[0].right != meetings[len(meetings)-1].right {
		m.ordered++
	}
	return true
}
