package ripening

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

const (
	cheap = 1100 // the highest value that the sweep has; the largest boards see to more
	spare = 3    // the cells of lastOneMatters that cannot be ripe
)

func quantities(f *form.Form) []puzzle.Quantity {
	return []puzzle.Quantity{{Name: "ripe", About: msg.New("the number of ripe tomatoes", "익은 토마토의 수"), Of: neededRipe, Near: lastOneMatters(f)}}
}

func recipes(f *form.Form) []puzzle.Recipe {
	full := puzzle.HeavyRecipe("full", 1, msg.New("the most ripe tomatoes, and the last one matters", "익은 토마토가 가장 많고, 마지막 하나가 답을 좌우하는 상자"),
		func(rng *rand.Rand, _ int) *form.Board { return lastOneMatters(f)(rng, f.BoardCells()-spare) })
	return []puzzle.Recipe{full, puzzle.Stretched(f, 24)}
}

// neededRipe counts the ripe tomatoes, if the answer needs the last of them.
func neededRipe(b *form.Board) []int {
	sources := b.All(ripe)
	if len(sources) == 0 {
		return nil
	}
	without := b.Clone()
	without.Cells[sources[len(sources)-1]] = empty
	if rightRules().Play(b, nil) == rightRules().Play(without, nil) {
		return nil
	}
	return []int{len(sources)}
}

// emptyBox has at least so many cells, in as few layers as it can; or is nil.
func emptyBox(f *form.Form, cells int) *form.Board {
	if cells > f.BoardCells() {
		return nil
	}
	side := min(int(math.Ceil(math.Sqrt(float64(cells)))), f.MaxSide())
	layers := (cells-1)/(side*side) + 1
	b := &form.Board{Layers: layers, Rows: side, Cols: side}
	b.Cells = b.Filled(empty)
	return b
}

// lastOneMatters has one unripe tomato, in the last corner, that only the last ripe one touches.
func lastOneMatters(f *form.Form) puzzle.Near {
	return func(_ *rand.Rand, count int) *form.Board {
		if count == math.MaxInt {
			count = cheap
		}
		b := emptyBox(f, count+spare)
		if b == nil {
			return nil
		}
		corner := b.Area() - 1
		b.Cells[corner] = unripe
		b.Cells[corner-1] = ripe
		for cell, placed := 0, 1; placed < count; cell++ {
			if cell != corner-b.Cols && cell != corner-b.Rows*b.Cols {
				b.Cells[cell] = ripe
				placed++
			}
		}
		return b
	}
}

// corridor ripens one tomato a day.
func corridor(f *form.Form) puzzle.Near {
	return func(_ *rand.Rand, days int) *form.Board {
		if days == math.MaxInt {
			days = cheap
		}
		room := 2*days + 2 // every other row is a wall
		if room > f.MaxSide()*f.MaxSide() {
			room *= 2 // and every other layer
		}
		b := emptyBox(f, room)
		if b == nil {
			return nil
		}
		b.SetAll(gen.Winding(gen.Size{Layers: b.Layers, Rows: b.Rows, Cols: b.Cols}, days+1), unripe)
		b.Cells[0] = ripe
		return b
	}
}
