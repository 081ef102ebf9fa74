package taxi

import (
	"io"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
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
	for cell := range b.Size() {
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
