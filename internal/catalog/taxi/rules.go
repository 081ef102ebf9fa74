package taxi

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/trace"
)

// rules are the parts of a shift. A mistake replaces one of them.
type rules struct {
	nearest.Way              // to choose a passenger
	trip        nearest.Rule // to find the one destination
	read        func(*shift) // fills waiting and destination
	affords     func(fuel, pickup, trip int) bool
	refund      func(s *shift, pickup, trip int) int
	stranded    func(*shift) int // the result if passengers are left but none is found
}

func rightRules() rules {
	return rules{
		Way:      nearest.Way{Rule: nearest.ReadingOrder, Moves: form.FourWays},
		trip:     nearest.ReadingOrder,
		read:     readPassengers,
		affords:  func(fuel, pickup, trip int) bool { return pickup+trip <= fuel },
		refund:   func(_ *shift, _, trip int) int { return 2 * trip },
		stranded: func(*shift) int { return failed },
	}
}

func passengers(b *form.Board) int  { return len(b.Points["from"]) }
func from(b *form.Board, i int) int { return b.Cell(b.Points["from"][i]) }
func to(b *form.Board, i int) int   { return b.Cell(b.Points["to"][i]) }
func taxiStart(b *form.Board) int   { return b.Cell(b.Points["taxi"][0]) }

// A shift is one board being played.
type shift struct {
	pickups, trips nearest.Search
	waiting        []int32 // the passenger on each cell, or -1
	destination    []int   // of each passenger, or -1 if it was lost
	at, fuel       int
	rider          int
}

func readPassengers(s *shift) {
	for i := range passengers(s.pickups.Board) {
		s.waiting[from(s.pickups.Board, i)] = int32(i)
		s.destination[i] = to(s.pickups.Board, i)
	}
}

// A watcher hears of each leg when its search is done: of cell -1 if that found
// nothing, and of whether the fuel lasts.
type watcher func(s *shift, search *nearest.Search, cell, steps int, lasts bool)

// drive goes to the end, and returns the fuel or failed.
func (g rules) drive(b *form.Board, watch watcher) (result int, s *shift) {
	s = &shift{at: taxiStart(b), fuel: b.Number("fuel"), waiting: b.Filled(-1), destination: make([]int, passengers(b))}
	open := func(cell int) bool { return b.Cells[cell] == free }
	s.pickups = nearest.Search{Board: b, Moves: g.Moves, Admits: g.Admits, Open: open, Target: func(cell int) bool { return s.waiting[cell] >= 0 }}
	s.trips = nearest.Search{Board: b, Moves: g.Moves, Admits: g.Admits, Open: open, Target: func(cell int) bool { return cell == s.destination[s.rider] }}
	g.read(s)
	if watch == nil {
		watch = func(*shift, *nearest.Search, int, int, bool) {}
	}
	for range passengers(b) {
		s.pickups.Begin(s.at)
		start, pickup := g.Rule(&s.pickups)
		if start < 0 {
			watch(s, &s.pickups, -1, 0, true)
			return g.stranded(s), s
		}
		s.rider = int(s.waiting[start])
		s.trips.Begin(start)
		end, trip := g.trip(&s.trips)
		lasts := g.affords(s.fuel, pickup, trip)
		arrives := lasts || pickup <= s.fuel
		watch(s, &s.pickups, start, pickup, arrives)
		if !arrives {
			return failed, s
		}
		s.waiting[start] = -1
		s.fuel -= pickup
		watch(s, &s.trips, end, trip, lasts)
		if end < 0 || !lasts {
			return failed, s
		}
		s.at = end
		s.fuel -= trip
		s.fuel += g.refund(s, pickup, trip)
	}
	return s.fuel, s
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if rec != nil {
		return strconv.Itoa(g.tell(b, rec))
	}
	result, _ := g.drive(b, nil)
	return strconv.Itoa(result)
}
