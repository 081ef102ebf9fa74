package migration

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// quantities are those of the first day. A group's own count only if it is the only
// one, since the answer then depends on it.
func quantities() []puzzle.Quantity {
	ofOnlyGroup := func(value func(people, countries int) int) func(*form.Board) []int {
		return func(b *form.Board) []int {
			d := rightRules().firstDay(b)
			groups := d.groups()
			if len(groups) != 1 {
				return nil
			}
			return []int{value(d.settle(groups[0]), len(groups[0]))}
		}
	}
	countries := ofOnlyGroup(func(_, countries int) int { return countries })
	people := ofOnlyGroup(func(people, _ int) int { return people })
	groups := func(b *form.Board) []int { return []int{len(rightRules().firstDay(b).groups())} }
	return []puzzle.Quantity{
		{Name: "countries", About: msg.New("the size of a group", "연합의 나라 수"), Of: countries, Near: oneGroup},
		{Name: "people", About: msg.New("the sum of a group", "연합의 인구 합"), Of: people, Near: oneSum},
		{Name: "groups", About: msg.New("the number of groups", "연합의 수"), Of: groups, Near: pairs},
	}
}

const maxSide = 50

// walk gives a value to each of so many cells that wind along the rows of a small
// square, and another to the rest. Borders open at a difference from 1 to most.
// It returns nil if the cells do not fit.
func walk(cells, most int, rest form.Cell, value func(step int) int) *form.Board {
	if cells > maxSide*maxSide || cells < 2 {
		return nil
	}
	side := 2 * int(math.Ceil(math.Sqrt(float64(cells))/2)) // even, so that no pair is split
	b := form.NewBoard(side, side, rest)
	b.SetNumbers("L", 1)
	b.SetNumbers("R", most)
	for step := range cells {
		row, col := step/side, step%side
		if row%2 == 1 {
			col = side - 1 - col
		}
		b.Cells[row*side+col] = form.Cell(value(step))
	}
	return b
}

func oneGroup(_ *rand.Rand, countries int) *form.Board {
	return walk(min(countries, maxSide*maxSide), 1, 0, func(step int) int { return 99 + step%2 })
}

// oneSum has countries that are in turn a little below and above their mean.
func oneSum(_ *rand.Rand, people int) *form.Board {
	const mostEach = 97
	people = min(people, maxSide*maxSide*mostEach)
	countries := 2 * ((people-1)/(2*mostEach) + 1)
	return walk(countries, 10, 0, func(step int) int { return (people+step)/countries - 2 + step%2*4 })
}

// pairs are neighbours that differ by 1, each far from the pairs around it.
func pairs(_ *rand.Rand, groups int) *form.Board {
	return walk(2*min(groups, maxSide*maxSide/2), 1, 100, func(step int) int { return step/2%2*3 + step%2 })
}

// dominoes has one border open each day, along a corridor: each mean is 2 from the
// next country. A suite stops at 1,002 days, which a slow language bears.
func dominoes(rng *rand.Rand, days int) *form.Board {
	const floor, wall, longest = 0, 100, 1002
	if days == math.MaxInt {
		days = longest
	}
	side := min(int(math.Sqrt(1.5*float64(days)))+4, maxSide)
	b := gen.Zigzag.Lay(rng, side, side, floor, wall)
	corridor := slices.Collect(gen.PlanOf(b, wall).WayBack(gen.FarEnd(rng, b, floor, wall)))
	if days >= len(corridor) {
		return nil
	}
	b = form.NewBoard(side, side, wall)
	b.SetNumbers("L", 2)
	b.SetNumbers("R", 2)
	for step, cell := range corridor[:days+1] {
		b.Cells[cell] = []form.Cell{9, 12}[step%2]
	}
	b.Cells[corridor[0]] = 10
	return b
}
