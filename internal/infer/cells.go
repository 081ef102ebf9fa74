package infer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// cells are what the samples have in one grid.
type cells struct {
	*writer
	part    int
	values  []string         // from plain to special
	tallies map[string][]int // how many cells have each, on each board
	total   int
}

func (w *writer) cellsOf(part int) *cells {
	c := &cells{writer: w, part: part, tallies: map[string][]int{}}
	var corners []string
	for board, b := range w.boards {
		own := slices.Concat(b.parts[part]...)
		corners = append(corners, own[0], own[len(own)-1])
		c.total += len(own)
		for _, cell := range own {
			if c.tallies[cell] == nil {
				c.tallies[cell] = make([]int, len(w.boards))
			}
			c.tallies[cell][board]++
		}
	}
	// The plainest is what a way from corner to corner would be made of, or 0 or a dot; and then the commonest.
	isWay := len(c.tallies) == 2 && len(w.boards) > 1 && len(different(corners)) == 1 && !c.hasSolidBorder()
	const aboveAnyCount = 1 << 30
	weight := func(value string) int {
		switch {
		case isWay && value == corners[0]:
			return 2 * aboveAnyCount
		case value == "0" || value == ".":
			return aboveAnyCount
		}
		return sum(c.tallies[value])
	}
	c.values = slices.SortedFunc(maps.Keys(c.tallies), func(a, b string) int { return cmp.Or(weight(b)-weight(a), cmp.Compare(a, b)) })
	return c
}

func (c *cells) hasSolidBorder() bool {
	var border []string
	for _, b := range c.boards {
		rows := b.parts[c.part]
		border = slices.Concat(border, rows[0], rows[len(rows)-1])
		for _, row := range rows {
			border = append(border, row[0], row[len(row)-1])
		}
	}
	return len(different(border)) == 1
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

const (
	mostKinds = 8 // with more values than this, numbers are amounts and not kinds of thing
	fewKinds  = 4 // with more, how often one comes is mostly chance
)

// place is where the grid's bounds are used.
func (c *cells) place() place {
	return place{count(c.columns, func(other *column) bool { return other.part < c.part }), c.part}
}

// words returns the grid's values, as a form has them.
func (c *cells) words() (words []string) {
	amounts, kinds := c.amounts()
	if amounts != nil {
		words = append(words, amounts.String())
	}
	stated := cmp.Or(amounts, &limits{})
	c.sources = append(c.sources, source{msg.New("the cells", "칸 값"), *stated})
	if amounts != nil && slices.Contains(kinds, "0") { // it stands for nothing there, and so is plainer
		words = nil
		kinds = append([]string{"0", amounts.String()}, slices.DeleteFunc(kinds, func(value string) bool { return value == "0" })...)
	}
	for _, value := range kinds {
		if c.tallies[value] != nil {
			value += c.countOf(value, len(kinds) <= fewKinds, len(words) == 0)
		}
		words = append(words, value)
	}
	if c.hasGaps() {
		words = append(words, "gaps")
	}
	return words
}

func (c *cells) hasGaps() bool {
	return slices.ContainsFunc(c.boards, func(b board) bool {
		rows, lines := b.value(c.parts[c.part].rows), b.lines[c.part]
		return rows < len(lines) && lines[rows].AfterBlank
	})
}

// amounts returns the range of the values that are amounts, or nil; and the others, which are kinds of thing.
func (c *cells) amounts() (_ *limits, kinds []string) {
	if !all(c.values, isNumber) {
		return nil, c.values
	}
	var numbers []int
	for _, word := range c.values {
		value, _ := number(word)
		numbers = append(numbers, value)
	}
	slices.Sort(numbers)
	isPower := func(value int) bool { return value&(value-1) == 0 }
	l := c.statedAmounts(numbers)
	if all(numbers, isPower) && (l == nil || c.statement.Promise(`제곱|power of`) != nil) {
		return nil, c.values
	}
	areAllSeen := l != nil && l.low == constant(numbers[0]) && l.high == constant(numbers[0]+len(numbers)-1)
	if c.arguments != nil && areAllSeen && len(numbers) <= fewKinds {
		return nil, c.values // as 0 ≤ grid[i][j] ≤ 2 is only a short way to list them
	}
	if l == nil && len(numbers) > mostKinds {
		l = &limits{low: constant(numbers[0]), high: constant(slices.Max(numbers))}
	}
	if l != nil && l.low.Number == -1 && len(numbers) > 1 && numbers[0] == -1 { // a lone negative value is a marker
		l.low = constant(0)
	}
	return l, slices.DeleteFunc(slices.Clone(c.values), func(word string) bool {
		value, _ := number(word)
		return l != nil && value >= l.low.Number
	})
}

// statedAmounts returns the first bounds of the statement that suit the values, or nil.
func (c *cells) statedAmounts(numbers []int) *limits {
	if c.statement == nil {
		return nil
	}
	candidates := c.spareBounds(c.part)
	for _, b := range c.statement.Bounds {
		isHere := slices.Contains(c.passages[c.part], b.Passage) || b.Passage == page.NoPassage
		if b.Name == "" && isHere && (!b.Counts || len(numbers) > fewKinds || slices.Max(numbers) > fewKinds) {
			candidates = append(candidates, []page.Bound{b})
		}
	}
	for _, bounds := range candidates {
		if l := c.amountsBy(bounds, numbers); l != nil {
			return l
		}
	}
	return nil
}

// amountsBy lets a few values be below the bounds, as -1 and 0 are where they mark something.
func (c *cells) amountsBy(bounds []page.Bound, numbers []int) *limits {
	const mostMarkers = 2
	largest := func(board int) []int {
		present := slices.DeleteFunc(slices.Clone(numbers), func(value int) bool { return c.tallies[fmt.Sprint(value)][board] == 0 })
		return present[len(present)-1:]
	}
	l := c.statedLimits(bounds, largest, c.place())
	if l.lowSource == nil || !l.low.IsConstant() {
		l.low, l.lowSource = constant(numbers[0]), nil
	}
	markers := count(numbers, func(value int) bool { return value < l.low.Number })
	isIndex := l.high.Name != "" && c.givesSize(c.named(l.high.Name)) && c.arguments == nil // a function's page says which is which
	if l.highSource == nil || isIndex || markers > mostMarkers || markers > 0 && (len(numbers)-markers < 2 || numbers[markers-1] > 0) {
		return nil
	}
	most := form.Range{Low: math.MinInt32, High: math.MaxInt32}
	if c.parts[c.part].packed {
		most = form.Range{High: 9}
	}
	if high := c.outer(l.high).High; high > most.High || l.low.Number < most.Low {
		l.low, l.high, l.isCapped = constant(most.Clamp(l.low.Number)), constant(most.Clamp(high)), true
	}
	return &l
}
