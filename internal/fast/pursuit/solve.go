package pursuit

import (
	"math"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/wave"
)

// Forever is the wait of a runner whom the hazard cannot reach.
const Forever = math.MaxInt

// Solve returns the fewest steps to safety. It leaves the board unchanged.
func (b *Board) Solve() (steps int, ok bool) {
	own := *b
	own.Floor, own.Hazard = slices.Clone(b.Floor), b.Hazard.Clone()
	return own.SolveOnce()
}

// SolveOnce is Solve in the board's own memory. The board is spoilt afterwards.
func (b *Board) SolveOnce() (steps int, ok bool) {
	if b.Kind.Den != 0 {
		// Aiming pays while it visits a tile about once; in a maze it does not.
		steps, outcome := wave.Aim(b.Tiling, b.Floor, b.start(), b.den(), b.Hazard, b.Tiles()/4+256)
		if outcome != wave.GaveUp {
			return steps, outcome == wave.Arrives
		}
	}
	goals := b.goals()
	_, minutes, ok := wave.NewHazardArena(b.Tiling, b.Floor, b.Hazard).Race(b.start(), goals)
	if !ok {
		return 0, false
	}
	return minutes + b.Kind.LastStep, true
}

// Path returns a fastest way, from the start to the den or to the border.
func (b *Board) Path() (path []grid.Point, ok bool) {
	arena, end, minutes, ok := b.raceWithTrail()
	if !ok {
		return nil, false
	}
	path = arena.Path(end, minutes)
	if b.Kind.Den != 0 {
		path = append(path, b.den())
	}
	return path, true
}

// Letters returns the Moves of a fastest way to the border, without listing its cells.
func (b *Board) Letters() (letters string, ok bool) {
	arena, end, minutes, ok := b.raceWithTrail()
	moves := arena.Moves(end, minutes)
	for i, move := range moves {
		moves[i] = stepLetters[move]
	}
	return string(moves), ok
}

const stepLetters = "ULRD" // in the order of wave.Steps

// Wait returns how many minutes the runner could stay at the start and still
// reach the den by some way, Forever, or -1 if it cannot get there at all. That
// is its best lead over the hazard at any door of the den, less one.
func (b *Board) Wait() int {
	doors := b.doors()
	hazard := b.copyToArena().Arrivals(doors)
	runner := wave.NewHazardArena(b.Tiling, slices.Clone(b.Floor), b.SourceAt(b.start())).Arrivals(doors)
	wait := -1
	for i, door := range doors {
		if door == b.start() {
			runner[i] = 0
		}
		switch {
		case runner[i] < 0:
		case hazard[i] < 0:
			return Forever
		default:
			wait = max(wait, hazard[i]-runner[i]-1)
		}
	}
	return wait
}

func (b *Board) raceWithTrail() (arena *wave.Arena, end grid.Point, minutes int, ok bool) {
	arena = b.copyToArena()
	arena.KeepTrail()
	end, minutes, ok = arena.Race(b.start(), b.goals())
	return arena, end, minutes, ok
}

func (b *Board) copyToArena() *wave.Arena {
	return wave.NewHazardArena(b.Tiling, slices.Clone(b.Floor), b.Hazard.Clone())
}

func (b *Board) doors() (doors []grid.Point) {
	for _, step := range wave.Steps {
		if p := b.den().Add(step); b.Has(b.Floor, p) {
			doors = append(doors, p)
		}
	}
	return doors
}

// goals returns the cells from which the runner cannot be stopped any more.
func (b *Board) goals() wave.Plane {
	goals := b.NewPlane()
	if b.Kind.Den != 0 {
		for _, door := range b.doors() {
			b.Put(goals, door)
		}
		return goals
	}
	for row := range b.Rows {
		b.Put(goals, grid.Point{Row: row})
		b.Put(goals, grid.Point{Row: row, Col: b.Cols - 1})
	}
	for col := range b.Cols {
		b.Put(goals, grid.Point{Col: col})
		b.Put(goals, grid.Point{Row: b.Rows - 1, Col: col})
	}
	return goals
}

// Moves spells a path with the letters U, L, R and D.
func Moves(path []grid.Point) string {
	moves := make([]byte, 0, len(path))
	for i := 1; i < len(path); i++ {
		step := grid.Point{Row: path[i].Row - path[i-1].Row, Col: path[i].Col - path[i-1].Col}
		moves = append(moves, stepLetters[slices.Index(wave.Steps[:], step)])
	}
	return string(moves)
}
