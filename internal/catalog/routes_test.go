package catalog

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/escape"
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/trace"
	"github.com/gridwave/gridwave/shark"
	"github.com/gridwave/gridwave/taxi"
	"github.com/gridwave/gridwave/walls"
)

// Each library's routes are held to the trace of the plain simulation.

func eachDraw(t *testing.T, name string, test func(b *form.Board, text *strings.Reader, run *trace.Run) bool) {
	t.Parallel()
	p, rng := Must(Find(name)), gen.NewRand(4, 0)
	for n := range 600 {
		in := p.Draw(rng, 20)[:1]
		if n%60 == 0 { // roomy enough for meals beyond a word's reach
			in = Must(p.Generate(puzzle.Request{Shape: "close-race", Seed: uint64(n), Size: gen.Size{Layers: 1, Rows: 90, Cols: 90}}))
		}
		text, run := p.Form.Format(in), p.Trace(p.Rules, in, 0)
		if !walksLegally(name, run) || !test(in[0], strings.NewReader(text), run) {
			t.Fatalf("wrong route on\n%s", text)
		}
	}
}

// walksLegally reports whether the first piece goes a cell at a time, and never
// onto what stops it.
func walksLegally(name string, run *trace.Run) bool {
	b, f := &form.Board{Layers: 1, Rows: run.Rows, Cols: run.Cols}, run.First()
	for index := range run.Steps {
		before, piece := slices.Clone(f.Values), f.Standing[0]
		for _, cell := range pathOf(f.Seek(index)) {
			id := run.Symbols[run.Symbol(f.Values[cell])].ID
			blocked := id == "rock" || id == "wall" && name != "walls"
			flooded := !run.SpreadName.IsZero() && f.Painted[cell] != trace.None
			tooBig := name == "shark" && int(before[cell]) > piece.Badge
			if b.Point(cell).Manhattan(b.Point(piece.At)) != 1 || blocked || flooded || tooBig {
				return false
			}
			piece.At = cell
		}
	}
	return true
}

// pathOf returns the cells that the first piece steps on in a frame's step.
func pathOf(f *trace.Frame) (path []int) {
	for _, move := range f.Step().Moves {
		if move.Piece == 0 {
			path = append(path, move.Path...)
		}
	}
	return path
}

func isWalk(b *form.Board, path []grid.Point, from, to int, open func(minute, cell int) bool) bool {
	for i := 1; i < len(path); i++ {
		if path[i].Manhattan(path[i-1]) != 1 || !b.Inside(path[i]) || !open(i, b.Cell(path[i])) {
			return false
		}
	}
	return b.Cell(path[0]) == from && b.Cell(path[len(path)-1]) == to
}

func TestSharkRoutes(t *testing.T) {
	eachDraw(t, "shark", func(b *form.Board, text *strings.Reader, run *trace.Run) bool {
		f, walked := run.First(), 0
		for meal := range Must(shark.Parse(text)).Route() {
			from, size, sea := f.Standing[0].At, f.Standing[0].Badge, slices.Clone(f.Values)
			step := f.Seek(f.Index + 1).Step()
			walked += len(pathOf(f))
			if walked != step.Clock || int(meal.Time) != step.Clock || meal.Shark != f.Standing[0].Badge || meal.Fish != int(sea[f.Standing[0].At]) || b.Cell(meal.Cell) != f.Standing[0].At ||
				len(meal.Path) != len(pathOf(f))+1 || !isWalk(b, meal.Path, from, f.Standing[0].At, func(_, cell int) bool { return int(sea[cell]) <= size }) {
				return false
			}
		}
		return f.Index == len(run.Steps)-2
	})
}

func TestTaxiRoutes(t *testing.T) {
	eachDraw(t, "taxi", func(b *form.Board, text *strings.Reader, run *trace.Run) bool {
		f := run.First()
		rides, ok := Must(taxi.Parse(text)).Route()
		for _, ride := range rides {
			for _, leg := range [][]grid.Point{ride.Pickup, ride.Trip} {
				from := f.Standing[0].At
				f.Seek(f.Index + 1)
				if len(leg) != len(pathOf(f))+1 || !isWalk(b, leg, from, f.Standing[0].At, func(_, cell int) bool { return b.Cells[cell] == 0 }) {
					return false
				}
			}
			if int(ride.Fuel) != f.Step().Clock || b.Points["from"][ride.Passenger] != ride.Trip[0] {
				return false
			}
		}
		return ok == (run.Answer != "-1") && ok == (len(rides) == len(b.Points["from"]))
	})
}

func TestWallsRoutes(t *testing.T) {
	eachDraw(t, "walls", func(b *form.Board, text *strings.Reader, run *trace.Run) bool {
		broken := 0
		return isWalk(b, Must(walls.Parse(text)).Route(), 0, len(b.Cells)-1, func(_, cell int) bool {
			broken += int(b.Cells[cell])
			return true
		}) && strconv.Itoa(broken) == run.Answer
	})
}

func TestRaceRoutes(t *testing.T) {
	for _, name := range []string{"escape", "fire", "building", "monsters"} {
		t.Run(name, func(t *testing.T) {
			p := Must(Find(name))
			eachDraw(t, name, func(b *form.Board, text *strings.Reader, run *trace.Run) bool {
				answer, members, err := p.Route(t.Context(), text)
				path := firstRoute(members[len(members)-1].Value)
				if err != nil || !puzzle.Allows(p.Rules, form.Input{b}, answer) {
					return false
				}
				return path == nil && answer == run.Answer || isSafe(b, path, run)
			})
		})
	}
}

func firstRoute(value any) []grid.Point {
	if routes, ok := value.(iter.Seq[any]); ok {
		value = slices.Collect(routes)[0]
	}
	if value == nil {
		return nil
	}
	return slices.Collect(value.(iter.Seq[grid.Point]))
}

// isSafe reports whether a path is as short as a run's, and ahead of its hazard.
func isSafe(b *form.Board, path []grid.Point, run *trace.Run) bool {
	f, end := run.First().Seek(len(run.Steps)), b.Cell(path[len(path)-1])
	atGoal := end == b.Find('D') || b.Find('D') < 0 && b.OnBorder(end)
	return len(path) == len(f.Routes[0]) && atGoal && isWalk(b, path, run.Pieces[0].At, end, func(minute, cell int) bool {
		return strings.ContainsRune(".D", run.Cells[cell]) && (f.Painted[cell] == trace.None || minute < int(f.Painted[cell]))
	})
}

// Sparse seas make the shark look ever farther for its next meal.
func TestSharkAcrossWideWater(t *testing.T) {
	p, rng := Must(Find("shark")), gen.NewRand(5, 0)
	for _, side := range []int{29, 57, 58, 120, 300} {
		for range 6 {
			b := form.NewBoard(side, side, 0)
			for _, symbol := range strings.Repeat("1", 22) + "23456669" {
				b.Cells[gen.Somewhere(rng, b, 0)] = symbol - '0'
			}
			in := form.Input{b}
			if got := Must(p.Solve(t.Context(), strings.NewReader(p.Form.Format(in)))); !puzzle.Allows(p.Rules, in, got) {
				t.Fatalf("%s is wrong for\n%s", got, p.Form.Format(in))
			}
		}
	}
}

func TestPublishedMazeLengths(t *testing.T) {
	scenario := Must(filepath.Glob(filepath.Join(Shared(t, "maps"), "*.scen")))[0]
	lines := strings.Split(strings.TrimSpace(ReadFile(scenario)), "\n")[1:]
	maze := strings.Fields(strings.NewReplacer("@", "X", "T", "X").Replace(ReadFile(filepath.Join(filepath.Dir(scenario), filepath.Base(strings.Fields(lines[0])[1])))))[7:]
	for _, line := range lines {
		var bucket, width, height, fromCol, fromRow, toCol, toRow int
		var name string
		var want float64
		Must(fmt.Sscan(line, &bucket, &name, &width, &height, &fromCol, &fromRow, &toCol, &toRow, &want))
		rows := append([]string(nil), maze...)
		rows[fromRow] = rows[fromRow][:fromCol] + "S" + rows[fromRow][fromCol+1:]
		rows[toRow] = rows[toRow][:toCol] + "D" + rows[toRow][toCol+1:]
		if got, _ := Must(escape.New(rows...)).Solve(); float64(got) != want {
			t.Errorf("%s: got %d", line, got)
		}
	}
	if len(lines) != 1000 {
		t.Errorf("%d lengths", len(lines))
	}
}
