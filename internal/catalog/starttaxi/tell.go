package starttaxi

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/catalog/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// Symbols that only a trace has.
const (
	passenger   = 'P'
	destination = 'D'
)

// On a larger board a step shows distances only along its path, or a trace would
// grow with cells times passengers.
const fullWaveCells = 100

func (g *rules) Trace(in puzzle.Input, _ int) *trace.Run {
	b := in[0].Clone()
	for i := range passengers(b) {
		b.Cells[from(b, i)] = passenger
	}
	t := &trace.Run{
		Rows: b.Rows, Cols: b.Cols, Cells: string(b.Cells), Start: b.Cell(b.Pins[0]),
		Legend: append(symbols(),
			trace.Symbol{Char: passenger, Sprite: trace.Passenger, Name: msg.New("passenger", "승객")},
			trace.Symbol{Char: destination, Sprite: trace.Flag, Name: msg.New("destination", "목적지")}),
		Actor:     trace.Symbol{Char: 'T', Sprite: trace.Taxi, Name: msg.New("the taxi", "택시")},
		ClockName: msg.New("fuel", "연료"), WaveName: msg.New("distance from the taxi", "택시로부터의 거리"),
	}
	t.Begin(b.Fuel)
	t.SayAt(t.Start, msg.New("Start: the taxi is at ({0}, {1}), with {2} fuel.", "시작: 택시는 ({0}, {1})에 있고 연료는 {2}입니다."), b.Fuel)

	pickup := 0
	result, s := g.play(in[0], func(s *shift, search *nearest.Search, cell, steps int, lasts bool) {
		switch {
		case cell < 0:
			tellNoWay(t, s, search)
		case !lasts:
			tellLeg(t, s, search, cell, min(steps, s.fuel))
			t.Steps[len(t.Steps)-1].Marks = []trace.Entry{trace.At(cell, trace.Refused)}
			t.SayAt(cell, msg.New("({0}, {1}) is at distance {2}, with {3} fuel in the tank: the taxi gives up.",
				"({0}, {1})까지 거리는 {2}인데 연료는 {3}입니다. 택시가 멈춥니다."), steps, s.fuel)
		case search == &s.pickups:
			pickup = steps
			tellPickup(t, s, cell, steps)
		default:
			g.tellDelivery(t, s, cell, pickup, steps)
		}
	})

	if last := t.Steps[len(t.Steps)-1].Clock; result == failed {
		t.Begin(last)
		t.Say(msg.New("Not every passenger is delivered.", "모든 승객을 데려다주지 못했습니다."))
	} else {
		t.Begin(s.fuel)
		t.Say(msg.New("The shift ends with {0} fuel.", "운행이 끝났습니다. 남은 연료는 {0}입니다."), s.fuel)
	}
	t.Answer = strconv.Itoa(result)
	return t
}

// tellLeg begins a step in which the taxi burns so much fuel on its way to a cell.
func tellLeg(t *trace.Run, s *shift, search *nearest.Search, cell, burnt int) *trace.Step {
	step := t.Begin(s.fuel - burnt)
	path := search.Path(cell)
	if step.Path = path; burnt == s.fuel {
		step.Path = path[:min(len(path), max(burnt, 0))]
	}
	if len(t.Cells) <= fullWaveCells {
		step.Wave = search.Wave(cell)
		return step
	}
	for i, on := range path {
		step.Wave = append(step.Wave, trace.At(on, i+1))
	}
	return step
}

func tellPickup(t *trace.Run, s *shift, cell, steps int) {
	step := tellLeg(t, s, &s.pickups, cell, steps)
	step.Paint = []trace.Entry{trace.At(cell, free)}
	t.SayAt(cell, msg.New("The taxi fetches passenger {2} at ({0}, {1}), at distance {3}.", "({0}, {1})의 {2}번 승객을 태웁니다. 거리는 {3}입니다."), s.rider+1, steps)
	s.pickups.Tell(t, cell)
	if end := s.destination[s.rider]; end >= 0 {
		step.Paint = append(step.Paint, trace.At(end, destination))
	}
}

func (g *rules) tellDelivery(t *trace.Run, s *shift, cell, pickup, trip int) {
	step := tellLeg(t, s, &s.trips, cell, trip)
	arrived := *s
	arrived.fuel -= trip
	refund := g.refund(&arrived, pickup, trip)
	step.Clock += refund
	step.Marks, step.Paint = []trace.Entry{trace.At(cell, trace.Chosen)}, []trace.Entry{trace.At(cell, free)}
	if s.waiting[cell] >= 0 {
		step.Paint[0] = trace.At(cell, passenger)
	}
	t.SayAt(cell, msg.New("Passenger {2} gets out at ({0}, {1}), after distance {3}.", "{2}번 승객을 ({0}, {1})에 내려 줍니다. 거리는 {3}입니다."), s.rider+1, trip)
	t.Say(msg.New("Fuel: {0} on arrival, plus a refund of {1}.", "도착했을 때 연료는 {0}, 충전되는 연료는 {1}입니다."), arrived.fuel, refund)
}

func tellNoWay(t *trace.Run, s *shift, search *nearest.Search) {
	step := t.Begin(s.fuel)
	step.Wave = search.Wave(-1)
	for _, cell := range search.Everywhere() {
		step.Marks = append(step.Marks, trace.At(cell, trace.Refused))
	}
	if search == &s.pickups {
		t.Say(msg.New("The search finds no way to any passenger who is left.", "남은 승객 누구에게도 가는 길을 찾지 못합니다."))
	} else {
		t.Say(msg.New("The search finds no way to the destination of passenger {0}.", "{0}번 승객의 목적지로 가는 길을 찾지 못합니다."), s.rider+1)
	}
}
