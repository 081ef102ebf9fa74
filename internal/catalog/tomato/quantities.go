package tomato

import (
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

const (
	maxSide = 1000
	cheap   = 1100 // the highest value that the sweep has; the largest boards see to more
)

func quantities() []puzzle.Quantity {
	return []puzzle.Quantity{{Name: "ripe", About: msg.New("the number of ripe tomatoes", "익은 토마토의 수"), Of: neededRipe, Near: lastOneMatters}}
}

func recipes() []puzzle.Recipe {
	full := puzzle.NewRecipe("full", 1, msg.New("the most ripe tomatoes, and the last one matters", "익은 토마토가 가장 많고, 마지막 하나가 답을 좌우하는 상자"),
		func(rng *rand.Rand, _ int) *form.Board { return lastOneMatters(rng, maxSide*maxSide-2) })
	full.Heavy = true
	return []puzzle.Recipe{full}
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

// lastOneMatters has one unripe tomato, in the last corner, that only the last ripe one touches.
func lastOneMatters(_ *rand.Rand, count int) *form.Board {
	if count == math.MaxInt {
		count = cheap
	}
	side := int(math.Ceil(math.Sqrt(float64(count + 2))))
	if side > maxSide {
		return nil
	}
	b := form.NewBoard(side, side, empty)
	corner := b.Size() - 1
	b.Cells[corner] = unripe
	b.Cells[corner-1] = ripe
	for cell, placed := 0, 1; placed < count; cell++ {
		if cell != corner-side {
			b.Cells[cell] = ripe
			placed++
		}
	}
	return b
}

// corridor winds along every other row, and ripens one tomato a day.
func corridor(_ *rand.Rand, days int) *form.Board {
	if days == math.MaxInt {
		days = cheap
	}
	side := min(int(math.Sqrt(2*float64(days)))+2, maxSide)
	b := form.NewBoard(side, side, empty)
	for step := range days + 1 {
		lane, along := step/(side+1), step%(side+1)
		row, col := 2*lane, along
		if along == side { // the bend to the next lane
			row, col = row+1, side-1
		}
		if lane%2 == 1 {
			col = side - 1 - col
		}
		if row >= side {
			return nil
		}
		b.Cells[row*side+col] = unripe
	}
	b.Cells[0] = ripe
	return b
}
