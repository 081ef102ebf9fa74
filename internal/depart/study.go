package depart

import (
	"slices"

	"github.com/gridwave/gridwave/internal/recording"
)

// A study tries each way in which a table might follow the right run.
type study struct {
	examples []Example // the failing one is the last
	orderly  map[int]bool
	views    []view
}

func newStudy(passing []Example, failing Example, isWhole bool) *study {
	s := &study{examples: append(slices.Clip(passing), failing)}
	var recordings []*recording.Recording
	for _, e := range s.examples {
		recordings = append(recordings, e.Own)
	}
	s.orderly = orderlyLines(recordings)
	s.views = []view{{everyValue, true}, {everyValue, false}, {firstChange, true}, {firstChange, false}}
	if isWhole {
		s.views = append(s.views, view{lastValue, true}, view{lastValue, false})
	}
	return s
}

// matchesOf returns those of a table of the failing run. The first accounts for most of what it does on the passing inputs.
func (s *study) matchesOf(table int) (matches []*match) {
	failing := s.examples[len(s.examples)-1]
	wanted := failing.Own.Tables[table]
	var marks []map[recording.Index][]mark
	for _, e := range s.examples {
		number := slices.IndexFunc(e.Own.Tables, func(t recording.Table) bool { return t.Name == wanted.Name && t.Depth == wanted.Depth })
		marks = append(marks, marksOf(e.Own, number, s.orderly))
	}
	for _, p := range placements(wanted.Depth) {
		matches = append(matches, s.matchesAt(p, marks, wanted.Depth)...)
	}
	slices.SortStableFunc(matches, func(a, b *match) int { return b.score() - a.score() })
	return matches
}

// matchesAt takes the marks of one table in each example.
func (s *study) matchesAt(p placement, marks []map[recording.Index][]mark, depth int) (matches []*match) {
	var placed []map[spot][]mark
	for _, ofExample := range marks {
		placed = append(placed, p.place(ofExample))
	}
	last := len(s.examples) - 1
	for _, course := range s.examples[last].Courses {
		inputs := s.pairs(placed, p, course)
		unique := uniqueGrounds(inputs)
		for _, v := range s.views {
			if depth == 3 && p.axes[0] == flat && v.part != firstChange { // seen from above, only the first arrival means anything
				continue
			}
			m := &match{course: course, view: v}
			// A table that mostly does other things follows by chance.
			if m.learn(inputs[:last], unique) && 2*m.meetings >= changesIn(placed[:last], v) {
				m.failing = m.compare(inputs[last])
				matches = append(matches, m)
			}
		}
	}
	return matches
}

// pairs lays the table beside a course, in each example that has it.
func (s *study) pairs(placed []map[spot][]mark, p placement, course Course) [][]pair {
	inputs := make([][]pair, len(s.examples))
	for i, e := range s.examples {
		at := slices.IndexFunc(e.Courses, func(c Course) bool { return c.id == course.id })
		if at < 0 {
			continue
		}
		for _, cell := range e.Courses[at].cells {
			marks := placed[i][cell.spot]
			if marks == nil {
				marks = []mark{{step: none, cell: p.cellOf(cell.spot)}}
			}
			inputs[i] = append(inputs[i], pair{cell.ground, cell.events, marks})
		}
	}
	return inputs
}

// uniqueGrounds returns those that each board has just once, as it has a start or a goal.
func uniqueGrounds(inputs [][]pair) map[string]bool {
	unique := map[string]bool{}
	for i, pairs := range inputs {
		counts := map[string]int{}
		for _, p := range pairs {
			counts[p.ground]++
			unique[p.ground] = unique[p.ground] || i == 0
		}
		for ground := range unique {
			unique[ground] = unique[ground] && counts[ground] == 1
		}
	}
	return unique
}

// changesIn counts those of a table, beside the board too. Where a view takes only the first of a cell, the others count all the same.
func changesIn(placed []map[spot][]mark, v view) (changes int) {
	if v.part == firstChange {
		v.part = everyValue
	}
	for _, ofExample := range placed {
		for _, marks := range ofExample {
			changes += len(pair{marks: marks}.seenBy(v).marks) - 1
		}
	}
	return changes
}
