package taxi

import (
	"math"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// On a larger board a step shows distances only along its path, or a trace would
// grow with cells times passengers.
const fullWaveCells = 100

// A teller records a shift, with a step for each leg.
type teller struct {
	rules
	*trace.Recorder
	taxi, flag int   // pieces
	riders     []int // the piece of each passenger
	pickup     int   // the length of the latest leg to a passenger
	fuel       int   // as the latest step shows it
}

// tell drives, and returns the fuel or failed.
func (g rules) tell(b *form.Board, rec *trace.Recorder) int {
	t := &teller{rules: g, Recorder: rec, fuel: b.Number("fuel")}
	t.Show(t.fuel, b)
	t.taxi = t.Add("taxi", taxiStart(b), 0)
	for i := range passengers(b) {
		t.riders = append(t.riders, t.Add("passenger", from(b, i), i+1))
	}
	t.SayAt(taxiStart(b), msg.New("Start: the taxi is at ({0}, {1}), with {2} fuel.", "시작: 택시는 ({0}, {1})에 있고 연료는 {2}입니다."), t.fuel)

	result, s := g.drive(b, t.watch)

	if result == failed {
		t.Begin(t.fuel)
		t.Say(msg.New("Not every passenger is delivered.", "데려다주지 못한 승객이 있습니다."))
	} else {
		t.Begin(s.fuel)
		t.Say(msg.New("The taxi finishes with {0} fuel.", "운행이 끝났습니다. 남은 연료는 {0}입니다."), s.fuel)
	}
	return result
}

func (t *teller) watch(s *shift, search *nearest.Search, cell, steps int, lasts bool) {
	switch {
	case cell < 0:
		t.noWay(s, search)
	case !lasts:
		t.leg(search, cell, max(s.fuel-steps, 0), max(s.fuel, 0))
		t.Mark(cell, trace.Refused)
		t.SayAt(cell, msg.New("({0}, {1}) is at distance {2}, with {3} fuel in the tank: the taxi gives up.",
			"({0}, {1})까지 거리는 {2}인데 연료는 {3}입니다. 택시가 멈춥니다."), steps, s.fuel)
	case search == &s.pickups:
		t.fetch(s, cell, steps)
	default:
		t.deliver(s, cell, steps)
	}
}

// leg begins a step that ends with so much fuel, after at most so many moves toward a cell.
func (t *teller) leg(search *nearest.Search, cell, fuel, moves int) {
	t.fuel = fuel
	t.Begin(fuel)
	path := search.Path(cell)
	t.Move(t.taxi, path[:min(len(path), moves)]...)
	if search.Area() <= fullWaveCells {
		search.ShowWave(t.Recorder, cell)
		return
	}
	for i, on := range path {
		t.Reach(on, i+1)
	}
}

func (t *teller) fetch(s *shift, cell, steps int) {
	t.pickup = steps
	t.leg(&s.pickups, cell, s.fuel-steps, math.MaxInt)
	t.Move(t.riders[s.rider], trace.None)
	t.SayAt(cell, msg.New("The taxi fetches passenger {2} at ({0}, {1}), at distance {3}.", "({0}, {1})의 {2}번 승객을 태웁니다. 거리는 {3}입니다."), s.rider+1, steps)
	s.pickups.Tell(t.Recorder, cell)
	if end := s.destination[s.rider]; end >= 0 {
		t.flag = t.Add("flag", end, s.rider+1)
	}
}

func (t *teller) deliver(s *shift, cell, trip int) {
	arrived := *s
	arrived.fuel -= trip
	refund := t.refund(&arrived, t.pickup, trip)
	t.leg(&s.trips, cell, arrived.fuel+refund, math.MaxInt)
	t.Move(t.flag, trace.None)
	t.Mark(cell, trace.Chosen)
	t.SayAt(cell, msg.New("Passenger {2} gets out at ({0}, {1}), after distance {3}.", "{2}번 승객을 ({0}, {1})에 내려 줍니다. 거리는 {3}입니다."), s.rider+1, trip)
	t.Say(msg.New("Fuel: {0} on arrival, plus a refund of {1}.", "도착했을 때 연료는 {0}, 충전되는 연료는 {1}입니다."), arrived.fuel, refund)
}

func (t *teller) noWay(s *shift, search *nearest.Search) {
	t.fuel = s.fuel
	t.Begin(s.fuel)
	search.ShowOutOfReach(t.Recorder)
	if search == &s.pickups {
		t.Say(msg.New("The search finds no way to any passenger who is left.", "남은 승객 누구에게도 가는 길을 찾지 못합니다."))
	} else {
		t.Say(msg.New("The search finds no way to the destination of passenger {0}.", "{0}번 승객의 목적지로 가는 길을 찾지 못합니다."), s.rider+1)
	}
}
