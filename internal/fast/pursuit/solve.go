package pursuit

import (
	"math"
	"slices"
	"strings"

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
		steps, outcome := wave.Aim(b.Tiling, b.Floor, b.Start(), b.den(), b.Hazard, b.Tiles()/4+256)
		if outcome != wave.GaveUp {
			return steps, outcome == wave.Arrives
		}
	}
	goals := b.goals()
	_, minutes, ok := wave.NewHazardArena(b.Tiling, b.Floor, b.Hazard).Race(b.Start(), goals)
	if !ok {
		return 0, false
	}
	return minutes + b.Kind.LastStep, true
}

// Moves returns a fastest way to the den or to the border, as indexes into wave.Steps.
func (b *Board) Moves() (moves []byte, ok bool) {
	arena := b.copyToArena()
	arena.KeepTrail()
	end, minutes, ok := arena.Race(b.Start(), b.goals())
	if !ok {
		return nil, false
	}
	moves = arena.Moves(end, minutes)
	if b.Kind.Den != 0 {
		intoDen := slices.IndexFunc(wave.Steps[:], func(step grid.Point) bool { return end.Add(step) == b.den() })
		moves = append(moves, byte(intoDen))
	}
	return moves, true
}

// Path returns that way as cells, with both of its ends.
func (b *Board) Path() (path []grid.Point, ok bool) {
	moves, ok := b.Moves()
	if !ok {
		return nil, false
	}
	return wave.Cells(b.Start(), moves), true
}

// Letters returns that way spelt.
func (b *Board) Letters() (letters string, ok bool) {
	moves, ok := b.Moves()
	return Spell(moves), ok
}

// Spell writes moves with the letters U, L, R and D.
func Spell(moves []byte) string {
	const stepLetters = "ULRD" // in the order of wave.Steps
	var letters strings.Builder
	letters.Grow(len(moves))
	for _, move := range moves {
		letters.WriteByte(stepLetters[move])
	}
	return letters.String()
}

// Wait returns how many minutes the runner could stay at the start and still
// reach the den by some way, Forever, or -1 if it cannot get there at all. That
// is its best lead over the hazard at any door of the den, less one.
func (b *Board) Wait() int {
	doors := b.doors()
	hazard := b.copyToArena().Arrivals(doors)
	runner := wave.NewHazardArena(b.Tiling, slices.Clone(b.Floor), b.SourceAt(b.Start())).Arrivals(doors)
	wait := -1
	for i, door := range doors {
		if door == b.Start() {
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
