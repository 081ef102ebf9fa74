package form

import (
	"fmt"
	"slices"

	"github.com/gridwave/gridwave/internal/msg"
)

// Two sizes at which a check changes its ways.
const (
	// SmallSize is so small that a program which meets a limit on it is stuck, and not merely slow.
	SmallSize = 100
	// TinySize is small enough to follow on paper, so nothing smaller need be looked for.
	TinySize = 16
)

// Size is the one measure of how large an input is: its cells, and the values in its lists.
// An input without a grid has no cells, and may still be large.
func (in Input) Size() int {
	if in.IsVerbatim() {
		return in[0].verbatim.values
	}
	size := in.Cells()
	for _, b := range in {
		size += listedValues(b.Numbers) + listedValues(b.Points)
		for _, words := range b.Words {
			for _, word := range words {
				size += len(word)
			}
		}
	}
	return size
}

// IsSmall reports whether the size is at most SmallSize, and nothing else suggests a long run.
func (in Input) IsSmall() bool {
	if in.IsVerbatim() && in[0].verbatim.hasLargeNumber() {
		return false
	}
	return in.Size() <= SmallSize
}

// listedValues leaves out the fields with one value, such as a count, which every input has.
func listedValues[T any](fields map[string][]T) int {
	count := 0
	for _, values := range fields {
		if len(values) > 1 {
			count += len(values)
		}
	}
	return count
}

// Extent says how large an input is: the sides of its largest board, and its lists if they are most of it.
func (in Input) Extent() msg.Text {
	if in.IsVerbatim() {
		return in[0].verbatim.extent()
	}
	b := slices.MaxFunc(in, func(a, b *Board) int { return Input{a}.Size() - Input{b}.Size() })
	shown := slices.MaxFunc(append(Input{b}, b.Others...), func(a, b *Board) int { return a.Area() - b.Area() })
	sides := fmt.Sprintf("%d x %d", shown.Rows, shown.Cols)
	if shown.Layers > 1 {
		sides = fmt.Sprintf("%d x %s", shown.Layers, sides)
	}
	cells := Input{b}.Cells()
	listed := Input{b}.Size() - cells
	extent := msg.Raw(sides)
	switch {
	case cells == 0 && listed == 0:
		extent = msg.New("a few values", "값 몇 개")
	case cells == 0:
		extent = msg.New("%d values", "값 %d개", listed)
	case listed > cells:
		extent = msg.New("%s with %d values in lists", "%s, 목록의 값 %d개", sides, listed)
	}
	if len(in) == 1 {
		return extent
	}
	return msg.New("%d cases of up to %s", "케이스 %d개, 최대 %s", len(in), extent)
}
