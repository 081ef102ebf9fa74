package conformance

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/shark"
	"github.com/gridwave/gridwave/taxi"
	"github.com/gridwave/gridwave/walls"
)

// Each library's routes are held to the trace of the plain simulation.

func eachDraw(t *testing.T, name string, test func(b *puzzle.Board, text *strings.Reader, run *trace.Run) bool) {
	t.Parallel()
	p, rng := Must(catalog.Find(name)), puzzle.NewRand(4, 0)
	for n := range 600 {
		in := puzzle.Draw(p, rng, 20)
		if n%60 == 0 { // roomy enough for meals beyond a word's reach
			in = Must(puzzle.Generate(p, puzzle.Request{Shape: "close-race", Seed: uint64(n), Rows: 90, Cols: 90, Cases: 1}))
		}
		if text := p.Info().Format(in); !test(in[0], strings.NewReader(text), p.Rules().Trace(in, 0)) {
			t.Fatalf("wrong route on\n%s", text)
		}
	}
}

func isWalk(b *puzzle.Board, path []grid.Point, from, to int, open func(minute, cell int) bool) bool {
	for i := 1; i < len(path); i++ {
		if path[i].Manhattan(path[i-1]) != 1 || !b.Inside(path[i]) || !open(i, b.Cell(path[i])) {
			return false
		}
	}
	return b.Cell(path[0]) == from && b.Cell(path[len(path)-1]) == to
}

func TestSharkRoutes(t *testing.T) {
	eachDraw(t, "shark", func(b *puzzle.Board, text *strings.Reader, run *trace.Run) bool {
		f := run.First()
		for meal := range Must(shark.Parse(text)).Route() {
			from, size, sea := f.At, f.Step().Size, slices.Clone(f.Symbols)
			step := f.Seek(f.Index + 1).Step()
			if int(meal.Time) != step.Clock || meal.Shark != step.Size || meal.Fish != int(sea[f.At]-'0') || b.Cell(meal.Cell) != f.At ||
				len(meal.Path) != len(step.Path)+1 || !isWalk(b, meal.Path, from, f.At, func(_, cell int) bool { return int(sea[cell]-'0') <= size }) {
				return false
			}
		}
		return f.Index == len(run.Steps)-2
	})
}

func TestTaxiRoutes(t *testing.T) {
	eachDraw(t, "taxi", func(b *puzzle.Board, text *strings.Reader, run *trace.Run) bool {
		f := run.First()
		rides, ok := Must(taxi.Parse(text)).Route()
		for _, ride := range rides {
			for _, leg := range [][]grid.Point{ride.Pickup, ride.Trip} {
				from := f.At
				if f.Seek(f.Index + 1); len(leg) != len(f.Step().Path)+1 || !isWalk(b, leg, from, f.At, func(_, cell int) bool { return b.Cells[cell] == '0' }) {
					return false
				}
			}
			if int(ride.Fuel) != f.Step().Clock || b.Pins[1+2*ride.Passenger] != ride.Trip[0] {
				return false
			}
		}
		return ok == (run.Answer != "-1") && ok == (len(rides) == len(b.Pins)/2)
	})
}

func TestWallsRoutes(t *testing.T) {
	eachDraw(t, "walls", func(b *puzzle.Board, text *strings.Reader, run *trace.Run) bool {
		broken := 0
		return isWalk(b, Must(walls.Parse(text)).Route(), 0, len(b.Cells)-1, func(_, cell int) bool {
			broken += int(b.Cells[cell] - '0')
			return true
		}) && strconv.Itoa(broken) == run.Answer
	})
}

func TestRaceRoutes(t *testing.T) {
	for _, name := range []string{"escape", "fire", "monsters"} {
		t.Run(name, func(t *testing.T) {
			p := Must(catalog.Find(name))
			eachDraw(t, name, func(b *puzzle.Board, text *strings.Reader, run *trace.Run) bool {
				answer, fields, err := p.Route(text)
				path, f := fields[len(fields)-1].Value.([]grid.Point), run.First().Seek(len(run.Steps))
				if err != nil || !puzzle.Allows(p.Rules(), puzzle.Input{b}, answer) || path == nil {
					return err == nil && answer == run.Answer
				}
				end := b.Cell(path[len(path)-1])
				return len(path) == len(f.Trail) && (end == b.Find('D') || name != "escape" && b.OnBorder(end)) &&
					isWalk(b, path, run.Start, end, func(minute, cell int) bool {
						return strings.Contains(".D", run.Cells[cell:cell+1]) && (f.Painted[cell] == trace.None || minute < int(f.Painted[cell]))
					})
			})
		})
	}
}

// Sparse seas make the shark look ever farther for its next meal.
func TestSharkAcrossWideWater(t *testing.T) {
	p, rng := Must(catalog.Find("shark")), puzzle.NewRand(5, 0)
	for _, side := range []int{29, 57, 58, 120, 300} {
		for range 6 {
			b := puzzle.NewBoard(side, side, '0')
			for _, symbol := range strings.Repeat("1", 22) + "23456669" {
				b.Cells[b.Somewhere(rng, '0')] = byte(symbol)
			}
			agree(t, p, puzzle.Input{b})
		}
	}
}
