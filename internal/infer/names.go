package infer

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/page"
)

// A statement goes through the input line by line, and names the values in their order.

// takeNames matches the statement's passages to the parts, and its names to their columns.
// It returns how well they fit, in the units of a layout's cost.
func (w *writer) takeNames() (fit int) {
	if w.statement == nil || len(w.statement.Passages) == 0 {
		return 0
	}
	fit = w.matchPassages()
	for i := range w.parts {
		w.nameColumns(w.columnsOf(i), w.namesOf(w.passages[i]))
	}
	for i, p := range w.parts {
		fit += w.fitOfHeight(p, w.passages[i]) + w.fitOfWidth(p, w.passages[i])
	}
	return fit
}

func (w *writer) namesOf(passages []int) (names []string) {
	for _, i := range passages {
		names = append(names, w.statement.Passages[i].Names...)
	}
	return names
}

// A matching gives some passages to each part in turn.
type matching struct {
	fit      int
	passages [][]int
}

// matchPassages takes the count of cases for a part before the first.
func (w *writer) matchPassages() int {
	const mostPassages = 30 // the work grows with their cube, and no input has so many kinds of line
	total := min(len(w.statement.Passages), mostPassages)
	best := make([]matching, total+1) // by how many passages the parts so far have taken
	for taken := 1; taken <= total; taken++ {
		best[taken].fit = math.MinInt32
	}
	for part := -1; part < len(w.parts); part++ {
		for end := total; end >= 0; end-- {
			best[end] = w.extendMatching(best[:end+1], part)
		}
	}
	w.caseNames = w.namesOf(best[total].passages[0])
	w.passages = best[total].passages[1:]
	return best[total].fit
}

// extendMatching gives a part the last few passages of so many.
func (w *writer) extendMatching(before []matching, part int) matching {
	best := matching{fit: math.MinInt}
	var own []int
	for start, earlier := range slices.Backward(before) {
		if fit := earlier.fit + w.fitOf(part, own); fit > best.fit {
			best = matching{fit, append(slices.Clip(earlier.passages), own)}
		}
		own = append([]int{start - 1}, own...)
	}
	return best
}

func (w *writer) fitOf(part int, passages []int) int {
	const good, bad = 2, -2
	has := func(holds func(*page.Passage) bool) bool {
		return slices.ContainsFunc(passages, func(i int) bool { return holds(w.statement.Passages[i]) })
	}
	countsCases := has(func(p *page.Passage) bool { return p.CountsCases })
	names, extra := len(w.namesOf(passages)), max(len(passages)-1, 0)
	switch {
	case part < 0 && !w.cases.counted:
		return bad * (len(passages) + names)
	case part < 0 && countsCases:
		return 2*good - extra - max(names-1, 0)
	case part < 0 || passages == nil:
		return bad - len(passages)
	}
	p := w.parts[part]
	fit := -extra
	if repeats := has(func(p *page.Passage) bool { return p.Repeats }); repeats != (p.kind == list || p.kind == table) {
		fit += bad
	}
	if p.isGrid() { // letters that have no bounds may be its cells
		names = count(w.namesOf(passages), func(name string) bool { return w.statement.BoundsOf(name) != nil })
	}
	if columns := len(w.columnsOf(part)); names > 0 && names == columns {
		fit += good
	} else if names > 1 || p.kind == single {
		fit -= min(max(names-columns, columns-names), 2)
	}
	return fit
}

// fitOfHeight holds a part to "the next N lines", or else to which side the statement calls the height.
func (w *writer) fitOfHeight(p part, passages []int) int {
	if p.kind != list && p.kind != table {
		return 0
	}
	for _, i := range passages {
		if lines := w.statement.Passages[i].Lines; lines != nil {
			stated, ok := w.resolve(*lines, len(w.columns))
			if !ok {
				continue
			}
			if w.termOf(p.rows).String() == squaresSpelt(stated).String() {
				return 1 + p.rows.cost()/2
			}
			return -formulaCost
		}
	}
	if p.kind == table && p.rows.word != 0 && w.statement.CountsRows(w.columnOf(p.rows.word).name) {
		return 1
	}
	return 0
}

// fitOfWidth holds a part to "each line has M integers".
func (w *writer) fitOfWidth(p part, passages []int) int {
	for _, i := range passages {
		if values := w.statement.Passages[i].Values; values != nil && p.kind != single {
			stated, ok := w.resolve(*values, len(w.columns))
			if !ok {
				continue
			}
			entries := w.termOf(p.cols)
			words := constant(p.width).With("*", entries)
			if slices.Contains([]string{entries.String(), words.String(), fmt.Sprint(p.width)}, stated.String()) {
				return 1 + p.cols.cost()/2
			}
			return -formulaCost
		}
	}
	return 0
}

// isUnspoken reports whether the statement says nothing of several parts, which then fit the samples only by chance.
func (w *writer) isUnspoken() bool {
	const most = 2 // parts; a statement may cover a few short lines in one passage
	return w.statement != nil && len(w.statement.Passages) > 1 && count(w.passages, func(own []int) bool { return own == nil }) > most
}

// nameColumns keeps the order of the names. Where they are more or fewer than the columns, their bounds decide.
func (w *writer) nameColumns(columns []*column, names []string) {
	names = names[:min(len(names), mostWords)]
	var best [][2]int
	bestFit, ties := math.MinInt, 0
	eachPairing(len(columns), len(names), nil, func(pairs [][2]int) {
		fit := 0
		for _, pair := range pairs {
			fit += w.fitOfName(columns[pair[0]], names[pair[1]])
		}
		if fit > bestFit {
			best, bestFit, ties = slices.Clone(pairs), fit, 0
		} else if fit == bestFit {
			ties++
		}
	})
	if ties > 0 && len(names) < len(columns) {
		return
	}
	if len(names) == len(columns) && bestFit < len(names) {
		names = w.inFittingOrder(columns, names)
	}
	for _, pair := range best {
		columns[pair[0]].name, columns[pair[0]].isOwn = names[pair[1]], true
	}
}

// inFittingOrder is for names that only inequalities have listed. It moves one of them, if all then fit.
func (w *writer) inFittingOrder(columns []*column, names []string) []string {
	misfits := func(order []string) bool {
		return !slices.EqualFunc(columns, order, func(c *column, name string) bool { return w.fitOfName(c, name) >= 0 })
	}
	for from := 0; from < len(names) && misfits(names); from++ {
		for to := range names {
			if moved := slices.Insert(slices.Delete(slices.Clone(names), from, from+1), to, names[from]); !misfits(moved) {
				return moved
			}
		}
	}
	return names
}

// eachPairing visits the ways to pair all of the shorter of two rows with some of the longer, in order.
func eachPairing(left, right int, pairs [][2]int, visit func([][2]int)) {
	missing := min(left, right) - len(pairs)
	if missing == 0 {
		visit(pairs)
		return
	}
	var next [2]int
	if pairs != nil {
		next = [2]int{pairs[len(pairs)-1][0] + 1, pairs[len(pairs)-1][1] + 1}
	}
	for i := next[0]; i <= left-missing; i++ {
		for j := next[1]; j <= right-missing; j++ {
			eachPairing(left, right, append(pairs, [2]int{i, j}), visit)
		}
	}
}

func (w *writer) fitOfName(c *column, name string) (fit int) {
	bounds := w.statement.BoundsOf(name)
	if bounds == nil || !c.isNumeric() {
		return 0
	}
	seen := c.seenRange()
	for _, b := range bounds {
		isBelow := b.Low != nil && b.Low.IsConstant() && seen.Low < b.Low.Number
		isAbove := b.High != nil && b.High.IsConstant() && seen.High > b.High.Number
		if isBelow || isAbove {
			return -1
		}
	}
	return 1
}

// nameTheRest makes up names that the statement does not use.
func (w *writer) nameTheRest() {
	for _, c := range w.columns {
		switch {
		case c.name != "":
		case w.isSide(c) && w.area.layers.uses(c.word):
			c.name = w.newName("H")
		case w.isSide(c) && w.area.rows.uses(c.word):
			c.name = w.newName("N")
		case w.isSide(c):
			c.name = w.newName("M")
		case w.givesSize(c):
			c.name = w.newName("K")
		default:
			c.name = w.newName("a", "b", "c", "d", "e", "f", "g", "h", "s", "t", "u", "v")
		}
	}
}

func (w *writer) newName(wishes ...string) string {
	for round := 1; ; round++ {
		for _, name := range wishes {
			if round > 1 {
				name += fmt.Sprint(round)
			}
			if w.named(name) == nil && !slices.Contains(w.arguments, name) {
				return name
			}
		}
	}
}
