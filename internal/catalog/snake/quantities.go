package snake

import (
	"math/rand/v2"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func quantities() []puzzle.Quantity {
	return []puzzle.Quantity{{Name: "apples", About: msg.New("the number of apples", "사과 수"), Of: neededApples, Near: bitingItsTail}}
}

// neededApples counts the apples, if the answer needs the last of them.
func neededApples(b *form.Board) []int {
	apples := b.Points["apple"]
	if len(apples) == 0 {
		return nil
	}
	without := b.Clone()
	without.SetPoints("apple", apples[:len(apples)-1]...)
	if rightRules().seconds(b, nil) == rightRules().seconds(without, nil) {
		return nil
	}
	return []int{len(apples)}
}

// bitingItsTail has a loop through the first two rows, which the snake just fills.
func bitingItsTail(_ *rand.Rand, apples int) *form.Board {
	const fewest, most = 3, 100
	apples = min(apples, most)
	if apples < fewest {
		return nil
	}
	width := (apples + 1) / 2
	b := &form.Board{Layers: 1, Rows: width + 1, Cols: width + 1}
	if apples%2 == 0 { // a loop takes an odd number
		b.AddPoint("apple", grid.Point{Row: 2})
	}
	for col := 1; col < width; col++ {
		b.AddPoint("apple", grid.Point{Col: col})
	}
	for col := range width {
		b.AddPoint("apple", grid.Point{Row: 1, Col: col})
	}
	b.SetNumbers("X", width-1, width, 2*width-1)
	b.SetNumbers("C", 'D', 'D', 'D')
	return b
}

// endingAt goes round the edge of the largest board, and then across it.
func endingAt(_ *rand.Rand, second int) *form.Board {
	const side, longest = 100, 10_000
	second = min(second, longest)
	if second <= side {
		return nil
	}
	b := &form.Board{Layers: 1, Rows: side, Cols: side}
	b.SetPoints("apple")
	last := second - side // a turn inward at any second leaves the same way to the wall
	for corner := side - 1; corner < last; corner += side - 1 {
		b.AddNumber("X", corner)
		b.AddNumber("C", 'D')
	}
	b.AddNumber("X", last)
	b.AddNumber("C", 'D')
	return b
}
