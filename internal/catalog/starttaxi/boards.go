package starttaxi

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (g *game) Shapes() []puzzle.Shape {
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(random)},
		puzzle.Shapes(func(rng *rand.Rand, ground puzzle.Ground, side, _ int) *puzzle.Board {
			return town(rng, ground, side, side)
		}),
		[]puzzle.Shape{{
			Name: "close-race", About: msg.New("just enough fuel, or one too little", "연료가 딱 맞거나 1 모자란 격자"),
			Build: func(rng *rand.Rand, side, _ int) *puzzle.Board {
				return ration(town(rng, puzzle.Rocks, side, min(side, maxSide)), rng.IntN(2))
			},
		}, {
			Name: "ties", About: msg.New("many passengers at equal distances", "거리가 같은 승객이 많은 격자"),
			Build: func(rng *rand.Rand, side, _ int) *puzzle.Board {
				return town(rng, puzzle.Open, side, min(side*side/2, 50*side))
			},
		}})
}

// town has up to so many passengers, all of whom can be served, and a full tank.
func town(rng *rand.Rand, ground puzzle.Ground, side, riders int) *puzzle.Board {
	b := ground.Lay(rng, side, side, free, wall)
	_, room := b.Distances(b.FarEnd(rng, free, wall), wall)
	if len(room) < 2 {
		return town(rng, puzzle.Open, side, riders)
	}
	return board(rng, b, room, riders)
}

// board puts the taxi and the passengers on some of the cells.
func board(rng *rand.Rand, b *puzzle.Board, cells []int32, riders int) *puzzle.Board {
	b.Pins, b.Fuel = []grid.Point{b.Point(int(puzzle.Pick(rng, cells...)))}, maxFuel-rng.IntN(2)*rng.IntN(maxFuel/2)
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i := range min(max(riders, 1), len(cells)) {
		end := (i + 1 + rng.IntN(len(cells)-1)) % len(cells)
		b.Pins = append(b.Pins, b.Point(int(cells[i])), b.Point(int(cells[end])))
	}
	return b
}

// random may have passengers and destinations out of reach.
func random(rng *rand.Rand, side, _ int) *puzzle.Board {
	b := puzzle.NewBoard(side, side, free)
	b.Scatter(rng, rng.IntN(45), free, wall)
	var cells []int32
	for len(cells) < 2 {
		b.Cells[rng.IntN(len(b.Cells))], cells = free, cells[:0]
		for _, cell := range b.All(free) {
			cells = append(cells, int32(cell))
		}
	}
	board(rng, b, cells, 1+rng.IntN(side+1))
	if rng.IntN(4) > 0 {
		b.Fuel = 1 + rng.IntN(min(6*side, maxFuel))
	}
	return b
}

// ration leaves the least fuel that does, less short.
func ration(b *puzzle.Board, short int) *puzzle.Board {
	right := rightRules()
	b.Fuel = maxFuel
	_, s := right.play(b, nil)
	b.Fuel = max(s.need-short, 1)
	return b
}

func (g *game) Recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 35, msg.New("the smallest towns, where cells coincide", "출발지와 목적지가 자주 겹치는 가장 작은 격자"),
			func(rng *rand.Rand, n int) *puzzle.Board { return random(rng, 2+n%2, 0) }),
		puzzle.NewRecipe("fuel", 40, msg.New("just enough fuel, or one too little", "연료가 딱 맞거나 1 모자란 격자"),
			func(rng *rand.Rand, n int) *puzzle.Board {
				side := []int{2, 3, 4, 6, maxSide}[n/2%5]
				return ration(town(rng, puzzle.Pick(rng, puzzle.Grounds...), side, 1+rng.IntN(side)), n%2)
			}),
		puzzle.NewRecipe("ties", 50, msg.New("ties and near misses around walls, each deciding the answer", "벽 주변의 동점과 한 칸 차이가 모두 답을 좌우하는 격자"),
			func(rng *rand.Rand, n int) *puzzle.Board {
				return puzzle.Climb(rng, town(rng, puzzle.Rocks, 4+n%5, puzzle.Between(rng, 3, 8)), 30, movePin, deciding)
			}),
		puzzle.NewRecipe("walled-off", 20, msg.New("one start or destination out of reach", "갈 수 없는 출발지나 목적지가 하나 있는 격자"), walledOff),
		puzzle.NewRecipe("far-ties", 25, msg.New("ties at long distances and large coordinates: packed or capped keys", "먼 거리와 큰 좌표에서의 동점: 합쳐 만든 정렬 키, 상한값"), farTies),
		nearest.Duels(maxSide, free, wall, func(rng *rand.Rand, d nearest.Duel) *puzzle.Board {
			d.Pins, d.Fuel = []grid.Point{d.Point(d.Start)}, maxFuel
			_, room := d.Distances(d.Start, wall)
			for _, i := range rng.Perm(len(d.Targets)) {
				end := d.Targets[i]
				for end == d.Targets[i] {
					end = int(puzzle.Pick(rng, room...))
				}
				d.Pins = append(d.Pins, d.Point(d.Targets[i]), d.Point(end))
			}
			return d.Board
		}, func(b *puzzle.Board) int { return decidingAmong(b, 1) }),
		puzzle.NewRecipe("long", 16, msg.New("the longest legs and the most fuel: small types and small infinities", "가장 긴 경로와 가장 많은 연료: 작은 자료형, 작은 INF 값"), long),
		puzzle.NewRecipe("busy", 28, msg.New("many rides, up to a passenger on every cell: small arrays, slow code", "모든 칸에 승객이 있을 만큼 붐비는 격자: 작은 배열, 느린 코드"),
			func(rng *rand.Rand, n int) *puzzle.Board {
				riders := puzzle.Between(rng, 10, 120)
				if n < 4 {
					riders = maxSide * maxSide
				}
				return town(rng, []puzzle.Ground{puzzle.Open, puzzle.Rocks, puzzle.Rocks, puzzle.Maze}[n%4], maxSide, riders)
			}),
	}
}

func movePin(rng *rand.Rand, b *puzzle.Board) {
	b.Pins[rng.IntN(len(b.Pins))] = b.Point(b.Somewhere(rng, free))
}

func deciding(b *puzzle.Board) int { return decidingAmong(b, passengers(b)-1) }

func decidingAmong(b *puzzle.Board, turns int) int {
	if !sound(b) {
		return -1
	}
	g := rightRules()
	return nearest.DecidingChoices(turns, func(rule nearest.Rule) int {
		g.Rule = rule
		result, _ := g.play(b, nil)
		return result
	})
}

// walledOff builds a wall around one pin, with plenty of fuel or little.
func walledOff(rng *rand.Rand, n int) *puzzle.Board {
	right := rightRules()
	for {
		b := town(rng, puzzle.Open, []int{3, 4, 6, maxSide}[n%4], 1+rng.IntN(3))
		var buffer [8]int
		for _, cell := range b.Neighbours(b.Cell(b.Pins[n/4%len(b.Pins)]), puzzle.FourWays, &buffer) {
			b.Cells[cell] = wall
		}
		if b.Fuel = puzzle.Pick(rng, maxFuel, maxFuel, 100); sound(b) {
			if result, _ := right.play(b, nil); result == failed {
				return b
			}
		}
	}
}

func farTies(rng *rand.Rand, n int) *puzzle.Board {
	first := town(rng, puzzle.Grounds[n%3], maxSide, 2)
	_, room := first.Distances(first.Cell(first.Pins[0]), wall)
	return puzzle.Climb(rng, first, 6, func(rng *rand.Rand, b *puzzle.Board) {
		start := int(puzzle.Pick(rng, room...))
		b.Pins = []grid.Point{b.Point(start)}
		for _, cell := range nearest.Rivals(rng, b, start, wall) {
			b.Pins = append(b.Pins, b.Point(cell), b.Point(int(puzzle.Pick(rng, room...))))
		}
	}, deciding)
}

// long has the passengers at one end of a corridor, and all else at the other.
func long(rng *rand.Rand, n int) *puzzle.Board {
	b := []puzzle.Ground{puzzle.Zigzag, puzzle.Maze}[n%2].Lay(rng, maxSide, maxSide, free, wall)
	_, order := b.Distances(b.FarEnd(rng, free, wall), wall)
	end := b.Point(int(order[len(order)-1]))
	b.Pins, b.Fuel = []grid.Point{end}, maxFuel
	for i := range []int{1, 3, 40, 100}[n/2%4] {
		b.Pins = append(b.Pins, b.Point(int(order[i])), end)
	}
	if n >= 8 {
		return ration(b, n%4/2)
	}
	return b
}
