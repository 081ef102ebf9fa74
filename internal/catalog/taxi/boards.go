package taxi

import (
	"io"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	library "github.com/gridwave/gridwave/taxi"
)

// A builder makes boards, and holds them to the form.
type builder struct{ form *form.Form }

func (m builder) shapes() []puzzle.Shape {
	return slices.Concat(
		[]puzzle.Shape{puzzle.RandomShape(func(rng *rand.Rand, size gen.Size) *form.Board { return random(rng, size.Rows) })},
		puzzle.GroundShapes(func(rng *rand.Rand, ground gen.Ground, size gen.Size) *form.Board {
			return town(rng, ground, size.Rows, size.Rows)
		}),
		[]puzzle.Shape{{
			Name: "close-race", About: msg.New("just enough fuel, or one too little", "연료가 딱 맞거나 1 모자란 격자"),
			Build: func(rng *rand.Rand, size gen.Size) *form.Board {
				return m.ration(town(rng, gen.Rocks, size.Rows, min(size.Rows, maxSide)), rng.IntN(2))
			},
		}, {
			Name: "ties", About: msg.New("many passengers at equal distances", "거리가 같은 승객이 많은 격자"),
			Build: func(rng *rand.Rand, size gen.Size) *form.Board {
				side := size.Rows
				return town(rng, gen.Open, side, min(side*side/2, 50*side))
			},
		}})
}

// park puts the taxi on a board, with no passengers yet.
func park(b *form.Board, cell, fuel int) {
	b.Points = nil
	b.SetPoints("taxi", b.Point(cell))
	b.SetNumbers("fuel", fuel)
}

func addPassenger(b *form.Board, start, end int) {
	b.AddPoint("from", b.Point(start))
	b.AddPoint("to", b.Point(end))
}

// town has up to so many passengers, all of whom can be served, and a full tank.
func town(rng *rand.Rand, ground gen.Ground, side, riders int) *form.Board {
	plan := ground.Plan(rng, side, side)
	b := plan.Build(free, wall)
	// While the plan holds the walls, the cells lend their memory to the list of the room.
	room := plan.Order(b.Cells[:0], gen.FarEnd(rng, b, free, wall))
	if len(room) < 2 {
		return town(rng, gen.Open, side, riders)
	}
	populate(rng, b, room, riders)
	plan.Paint(b, free, wall)
	return b
}

// populate puts the taxi and the passengers on some of the cells.
func populate(rng *rand.Rand, b *form.Board, cells []int32, riders int) {
	start := int(gen.Pick(rng, cells...))
	park(b, start, maxFuel-rng.IntN(2)*rng.IntN(maxFuel/2))
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i := range min(max(riders, 1), len(cells)) {
		end := (i + 1 + rng.IntN(len(cells)-1)) % len(cells)
		addPassenger(b, int(cells[i]), int(cells[end]))
	}
}

// random may have passengers and destinations out of reach.
func random(rng *rand.Rand, side int) *form.Board {
	b := form.NewBoard(side, side, free)
	gen.Scatter(rng, b, rng.IntN(45), free, wall)
	for {
		b.Cells[rng.IntN(len(b.Cells))] = free
		if slices.Contains(b.Cells[b.Find(free)+1:], free) {
			break
		}
	}
	plan := gen.PlanOf(b, wall)
	roads := b.Cells[:0] // as in town
	for cell := range b.Area() {
		if !plan.Wall(cell) {
			roads = append(roads, int32(cell))
		}
	}
	populate(rng, b, roads, 1+rng.IntN(side+1))
	plan.Paint(b, free, wall)
	if rng.IntN(4) > 0 {
		b.SetNumbers("fuel", 1+rng.IntN(min(6*side, maxFuel)))
	}
	return b
}

// ration leaves the least fuel that does, less short. It asks the library, since
// the rules would take many times the memory of a large board.
func (m builder) ration(b *form.Board, short int) *form.Board {
	b.SetNumbers("fuel", maxFuel)
	text, writer := io.Pipe()
	defer func() { _ = text.Close() }() // a pipe's Close does not fail
	go func() { writer.CloseWithError(m.form.Write(writer, form.Input{b})) }()
	parsed, err := library.Parse(text)
	if err != nil {
		return nil // too large for the library
	}
	rides, _ := parsed.Route()
	need := 0
	for _, ride := range rides {
		onArrival := int(ride.Fuel) - 2*(len(ride.Trip)-1)
		need = max(need, maxFuel-onArrival)
	}
	b.SetNumbers("fuel", max(need-short, 1))
	return b
}

func (m builder) recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 35, msg.New("the smallest towns, where cells coincide", "출발지와 목적지가 자주 겹치는 가장 작은 격자"),
			func(rng *rand.Rand, n int) *form.Board { return random(rng, 2+n%2) }),
		puzzle.NewRecipe("fuel", 40, msg.New("just enough fuel, or one too little", "연료가 딱 맞거나 1 모자란 격자"),
			func(rng *rand.Rand, n int) *form.Board {
				side := []int{2, 3, 4, 6, maxSide}[n/2%5]
				return m.ration(town(rng, gen.Pick(rng, gen.Grounds...), side, 1+rng.IntN(side)), n%2)
			}),
		puzzle.NewRecipe("ties", 50, msg.New("ties and near misses around walls, each deciding the answer", "벽 주변의 동점과 한 칸 차이가 모두 답을 좌우하는 격자"),
			func(rng *rand.Rand, n int) *form.Board {
				return gen.Climb(rng, town(rng, gen.Rocks, 4+n%5, gen.Between(rng, 3, 8)), 30, movePoint, m.deciding)
			}),
		puzzle.NewRecipe("walled-off", 20, msg.New("one start or destination out of reach", "갈 수 없는 출발지나 목적지가 하나 있는 격자"), m.walledOff),
		puzzle.NewRecipe("far-ties", 25, msg.New("ties at long distances and large coordinates: sort keys that are packed into one number, or capped", "먼 거리와 큰 좌표에서 거리가 같은 후보: 수 하나로 합친 정렬 키, 상한값"), m.farTies),
		nearest.Duels(maxSide, free, wall, placeDuel, func(b *form.Board) int { return m.decidingAmong(b, 1) }),
		puzzle.NewRecipe("long", 16, msg.New("the longest drives and the most fuel: integer overflow, or too small an INF", "가장 긴 경로와 가장 많은 연료: 자료형 오버플로, 너무 작은 INF"), m.long),
		puzzle.NewRecipe("busy", 28, msg.New("many rides, up to a passenger on every cell: small arrays, slow code", "모든 칸에 승객이 있을 만큼 붐비는 격자: 작은 배열, 느린 코드"),
			func(rng *rand.Rand, n int) *form.Board {
				riders := gen.Between(rng, 10, 120)
				if n < 4 {
					riders = maxSide * maxSide
				}
				return town(rng, []gen.Ground{gen.Open, gen.Rocks, gen.Rocks, gen.Maze}[n%4], maxSide, riders)
			}),
	}
}

func placeDuel(rng *rand.Rand, d nearest.Duel) *form.Board {
	park(d.Board, d.Start, maxFuel)
	_, room := gen.Distances(d.Board, d.Start, wall)
	for _, i := range rng.Perm(len(d.Targets)) {
		end := d.Targets[i]
		for end == d.Targets[i] {
			end = int(gen.Pick(rng, room...))
		}
		addPassenger(d.Board, d.Targets[i], end)
	}
	return d.Board
}

// points returns the taxi's cell, then each passenger's start and destination.
func points(b *form.Board) []*grid.Point {
	all := []*grid.Point{&b.Points["taxi"][0]}
	for i := range passengers(b) {
		all = append(all, &b.Points["from"][i], &b.Points["to"][i])
	}
	return all
}

func movePoint(rng *rand.Rand, b *form.Board) {
	moved := gen.Pick(rng, points(b)...)
	*moved = b.Point(gen.Somewhere(rng, b, free))
}

func (m builder) deciding(b *form.Board) int { return m.decidingAmong(b, passengers(b)-1) }

// decidingAmong scores a board by its first so many choices of a passenger.
func (m builder) decidingAmong(b *form.Board, turns int) int {
	if !m.form.Admits(b) {
		return -1
	}
	return nearest.DecidingChoices(turns, func(rule nearest.Rule) int { return answerUnder(b, rule) })
}

func answerUnder(b *form.Board, rule nearest.Rule) int {
	g := rightRules()
	g.Rule = rule
	result, _ := g.drive(b, nil)
	return result
}

func quantities() []puzzle.Quantity {
	return []puzzle.Quantity{
		{Name: "pickup", About: msg.New("the distance to a passenger", "승객까지의 거리"), Of: func(b *form.Board) []int { return legs(b).pickups }},
		{Name: "trip", About: msg.New("the distance to a destination", "목적지까지의 거리"), Of: func(b *form.Board) []int { return legs(b).trips }},
		{Name: "passengers", About: msg.New("the number of passengers", "승객 수"), Of: func(b *form.Board) []int { return []int{len(legs(b).trips)} }},
		nearest.WinnersPlace(maxSide, free, wall, placeDuel, answerUnder),
	}
}

type legLengths struct{ pickups, trips []int }

// legs is empty for a shift that fails, since a wrong length may fail it too.
func legs(b *form.Board) (lengths legLengths) {
	result, _ := rightRules().drive(b, func(s *shift, search *nearest.Search, _, steps int, _ bool) {
		if search == &s.pickups {
			lengths.pickups = append(lengths.pickups, steps)
		} else {
			lengths.trips = append(lengths.trips, steps)
		}
	})
	if result == failed {
		return legLengths{}
	}
	return lengths
}

// walledOff builds a wall around one point, with plenty of fuel or little.
func (m builder) walledOff(rng *rand.Rand, n int) *form.Board {
	for {
		b := town(rng, gen.Open, []int{3, 4, 6, maxSide}[n%4], 1+rng.IntN(3))
		all := points(b)
		enclosed := b.Cell(*all[n/4%len(all)])
		b.SetAll(b.Neighbours(enclosed, form.FourWays), wall)
		b.SetNumbers("fuel", gen.Pick(rng, maxFuel, maxFuel, 100))
		if !m.form.Admits(b) {
			continue
		}
		if result, _ := rightRules().drive(b, nil); result == failed {
			return b
		}
	}
}

func (m builder) farTies(rng *rand.Rand, n int) *form.Board {
	first := town(rng, gen.Grounds[n%3], maxSide, 2)
	_, room := gen.Distances(first, taxiStart(first), wall)
	return gen.Climb(rng, first, 6, func(rng *rand.Rand, b *form.Board) {
		start := int(gen.Pick(rng, room...))
		park(b, start, b.Number("fuel"))
		for _, cell := range nearest.Rivals(rng, b, start, wall) {
			addPassenger(b, cell, int(gen.Pick(rng, room...)))
		}
	}, m.deciding)
}

// long has the passengers at one end of a corridor, and all else at the other.
func (m builder) long(rng *rand.Rand, n int) *form.Board {
	b := []gen.Ground{gen.Zigzag, gen.Maze}[n%2].Lay(rng, maxSide, maxSide, free, wall)
	_, order := gen.Distances(b, gen.FarEnd(rng, b, free, wall), wall)
	end := int(order[len(order)-1])
	park(b, end, maxFuel)
	riders := []int{1, 3, 40, 100}[n/2%4]
	for _, start := range order[:riders] {
		addPassenger(b, int(start), end)
	}
	if n >= 8 {
		return m.ration(b, n%4/2)
	}
	return b
}
