package search

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Census is the regions of a board, in the order in which a scan row by row meets them.
type Census struct {
	Regions [][]int // each begins with the cell that the scan met
	Sizes   []int   // of each, as the search counted it

	start   int // what the count began at
	arrange func(sizes []int) []int
}

// A censusChange is how a census departs from the right one, beside its search.
type censusChange struct {
	space   func(s *Search, b *form.Board, joins func(from, to int) bool) Space
	scan    func(b *form.Board, visit func(cell int) (last int)) // visit returns where a search ended, or Never
	size    func(w *Wave, region []int32) int
	keeps   func(region []int32) bool
	arrange func(sizes []int) []int
	counted *int // by earlier scans
}

// Count returns the number of regions.
func (c Census) Count() int { return c.start + len(c.Regions) }

// Listed returns the sizes in rising order, with a separator between them.
func (c Census) Listed(separator string) string {
	sizes := slices.Clone(c.Sizes)
	if c.arrange == nil {
		slices.Sort(sizes)
	} else {
		sizes = c.arrange(sizes)
	}
	var text strings.Builder
	for i, size := range sizes {
		if i > 0 {
			text.WriteString(separator)
		}
		text.WriteString(strconv.Itoa(size))
	}
	return text.String()
}

// CensusOf finds the regions of the cells that have this value.
func (s *Search) CensusOf(b *form.Board, value form.Cell) Census {
	return s.Census(b, func(cell int) bool { return b.Cells[cell] == value }, Onto(b, value))
}

// Census scans a flat board. Each unmarked cell that it comes to and that opens a
// region starts a search, which goes where joins allows.
func (s *Search) Census(b *form.Board, opens func(cell int) bool, joins func(from, to int) bool) Census {
	return s.census(b, opens, joins, nil)
}

// Sums is Census for the cells whose weight is above 0. The size of a region is the sum of its weights.
func (s *Search) Sums(b *form.Board, weight func(cell int) int) Census {
	opens := func(cell int) bool { return weight(cell) > 0 }
	return s.census(b, opens, func(_, to int) bool { return opens(to) }, weight)
}

func (s *Search) census(b *form.Board, opens func(cell int) bool, joins func(from, to int) bool, weight func(cell int) int) Census {
	parts := s.change.census.completed()
	c := Census{start: *parts.counted, arrange: parts.arrange}
	cells := make([]int, 0, b.Area()) // of all regions
	var ends []int32                  // of each in cells; a list of lists would be copied again and again
	w := s.newWave(parts.space(s, b, joins))
	w.weight = weight
	s.eachRegion(w, opens, func(region []int32) {
		for _, cell := range region {
			cells = append(cells, int(cell))
		}
		ends = append(ends, int32(len(cells)))
		c.Sizes = append(c.Sizes, parts.size(w, region))
	})
	c.Regions = make([][]int, len(ends))
	first := int32(0)
	for i, end := range ends {
		c.Regions[i] = cells[first:end:end]
		first = end
	}
	*parts.counted = c.Count()
	return c
}

// Label is CensusOf for boards too large to list their regions. It returns the number of
// each cell's region, from 0, or Never; and how many regions there are.
func (s *Search) Label(b *form.Board, value form.Cell) (labels []int32, count int) {
	w := s.newWave(s.change.census.completed().space(s, b, Onto(b, value)))
	labels = b.Filled(Never) // after the wave, which has freed what is left of the last
	opens := func(cell int) bool { return b.Cells[cell] == value }
	s.eachRegion(w, opens, func(region []int32) {
		for _, cell := range region {
			labels[cell] = int32(count)
		}
		count++
	})
	return labels, count
}

func (s *Search) eachRegion(w *Wave, opens func(cell int) bool, found func(region []int32)) {
	parts := s.change.census.completed()
	parts.scan(w.Board, func(cell int) (last int) {
		if w.isMarked(cell) || !opens(cell) {
			return Never
		}
		first := len(w.order)
		s.run(w, []int{cell})
		region := w.order[first:]
		if parts.keeps(region) {
			found(region)
		}
		return int(region[len(region)-1])
	})
	s.change.finish(w)
}

// completed has the right part wherever the change has none.
func (s censusChange) completed() censusChange {
	if s.space == nil {
		s.space = (*Search).Flat
	}
	if s.scan == nil {
		s.scan = scanAll
	}
	if s.size == nil {
		s.size = (*Wave).sizeOf
	}
	if s.keeps == nil {
		s.keeps = func([]int32) bool { return true }
	}
	if s.counted == nil {
		s.counted = new(int)
	}
	return s
}

func scanAll(b *form.Board, visit func(int) int) {
	for cell := range b.Area() {
		visit(cell)
	}
}

// Tell gives each of the first regions a step, and the rest one together; the clock is
// the count. The phrase found has a region's row, column, number and size as {0} to {3}.
// show draws the regions from one index up to another.
func (c Census) Tell(rec *trace.Recorder, found msg.Text, show func(from, to int)) {
	const mostTold = 26
	if rec == nil {
		return
	}
	if c.start > 0 {
		rec.Begin(c.start)
		rec.Say(msg.New("The count is still at {0} from before.", "개수가 앞에서 센 값({0}) 그대로 남아 있습니다."), c.start)
	}
	told := min(len(c.Regions), mostTold)
	for i, region := range c.Regions[:told] {
		number := c.start + i + 1
		rec.Begin(number)
		show(i, i+1)
		rec.Mark(region[0], trace.Chosen)
		rec.SayAt(region[0], found, number, c.Sizes[i])
	}
	if rest := len(c.Regions) - told; rest > 0 {
		rec.Begin(c.Count())
		show(told, len(c.Regions))
		rec.Say(msg.New("The rest of the scan finds {0} more in the same way.", "같은 방법으로 끝까지 훑어 {0}개를 더 찾습니다."), rest)
	}
}

// Paint is Tell for a Look that has puzzle.Counted: each region gets a colour, which stays.
func (c Census) Paint(rec *trace.Recorder, found msg.Text) {
	c.Tell(rec, found, func(from, to int) {
		for i := from; i < to; i++ {
			rec.ReachAll(c.Regions[i], c.start+i+1)
			rec.PaintAll(c.Regions[i], puzzle.CountedValue(i))
		}
	})
}

// SaySizes adds the first sizes that are printed to the current step.
func (c Census) SaySizes(rec *trace.Recorder) {
	if rec != nil && len(c.Sizes) > 0 {
		rec.Say(msg.New("Their sizes are printed as: %s", "크기를 이 순서로 출력합니다: %s", c.FirstSizes()))
	}
}

// FirstSizes is as much of Listed as a sentence has room for.
func (c Census) FirstSizes() string {
	const mostSaid = 12
	sizes := strings.Fields(c.Listed(" "))
	if len(sizes) > mostSaid {
		sizes = append(sizes[:mostSaid], "...")
	}
	return strings.Join(sizes, ", ")
}
