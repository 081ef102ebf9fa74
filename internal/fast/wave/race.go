package wave

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// An Arena plays a race minute by minute: the hazard spreads, then the runner's
// wave does. A cell belongs to whoever takes it first. That loses nothing,
// since a hazard that follows the runner's wave can never overtake it.
//
// Time is linear in the cells reached. An Arena is for one goroutine.
type Arena struct {
	Tiling
	// Free is the cells that nobody has taken. A race uses it up.
	Free Plane

	pending        Plane // empty between minutes
	runner, hazard front
	crawlBelow     int      // tests force or forbid the corridor path with this
	trail          [2]Plane // the runner's cells, by bit 1 of their minute
}

// NewArena takes over free. Its races have no hazard.
func NewArena(tiling Tiling, free Plane) *Arena {
	return &Arena{Tiling: tiling, Free: free, pending: tiling.NewPlane(), crawlBelow: crawlBelow}
}

// NewHazardArena takes over free and the sources.
func NewHazardArena(tiling Tiling, free Plane, sources Sources) *Arena {
	f := &Arena{Tiling: tiling, Free: free, pending: sources.Cells, crawlBelow: crawlBelow}
	tiles := reserve[int32](nil, sources.count(tiling), len(free))[:0]
	for t := range sources.tiles(tiling) {
		tiles = append(tiles, int32(t))
	}
	f.hazard.take(free, f.pending, tiles)
	return f
}

// KeepTrail makes races remember enough for Path, at two bits per cell.
func (f *Arena) KeepTrail() { f.trail = [2]Plane{f.NewPlane(), f.NewPlane()} }

// Race returns the first minute at which the runner can stand on a goal, and
// that goal: of several, the first in reading order.
func (f *Arena) Race(start grid.Point, goals Plane) (end grid.Point, minutes int, ok bool) {
	f.Drop(f.Free, start)
	f.runner.start(f.Locate(start))
	for len(f.runner.tiles) > 0 {
		if trail := f.trail[minutes>>1&1]; trail != nil {
			for i, t := range f.runner.tiles {
				trail[t] |= f.runner.cells[i]
			}
		}
		if f.runner.meets(goals) {
			return f.firstGoal(goals), minutes, true
		}
		if len(f.hazard.tiles)+len(f.runner.tiles) < f.crawlBelow {
			minutes = f.crawl(goals, minutes)
			continue
		}
		f.hazard.advance(f.Free, f.pending, f.stride)
		f.runner.advance(f.Free, f.pending, f.stride)
		minutes++
	}
	return grid.Point{}, 0, false
}

func (f *Arena) firstGoal(goals Plane) grid.Point {
	best := grid.Point{Row: f.Rows}
	for i, t := range f.runner.tiles {
		for hits := f.runner.cells[i] & goals[t]; hits != 0; hits &= hits - 1 {
			if p := f.point(int(t), hits); p.Row < best.Row || p.Row == best.Row && p.Col < best.Col {
				best = p
			}
		}
	}
	return best
}

// Moves returns the way to the end of the latest race, as indexes into Steps.
// Neighbours on the trail differ by exactly one minute, so one bit of the minute
// tells the cell before from the cell after.
func (f *Arena) Moves(end grid.Point, minutes int) []byte {
	moves, move := make([]byte, minutes), byte(0)
	for m := minutes - 1; m >= 0; m-- {
		for !f.Has(f.trail[m>>1&1], end.Add(Steps[3-move])) { // straight on is the likeliest
			move = (move + 1) & 3
		}
		moves[m], end = move, end.Add(Steps[3-move])
	}
	return moves
}

// Path returns that way as cells, with both of its ends.
func (f *Arena) Path(end grid.Point, minutes int) []grid.Point {
	path := make([]grid.Point, minutes+1)
	path[minutes] = end
	for m, move := range slices.Backward(f.Moves(end, minutes)) {
		path[m] = path[m+1].Add(Steps[3-move])
	}
	return path
}

// Restore undoes a race without hazard that ran for so many minutes, by
// copying open back over the part of Free that it could have reached.
func (f *Arena) Restore(open Plane, start grid.Point, minutes int) {
	left, right := max(start.Col-minutes, 0)>>3, min(start.Col+minutes, f.Cols-1)>>3+1
	for row := max(start.Row-minutes, 0) &^ 7; row <= min(start.Row+minutes, f.Rows-1); row += 8 {
		first, _ := f.Band(row)
		copy(f.Free[first+left:first+right], open[first+left:])
		if f.trail[0] != nil {
			clear(f.trail[0][first+left : first+right])
			clear(f.trail[1][first+left : first+right])
		}
	}
}

// Arrivals lets the hazard spread alone, and returns the minute at which it
// takes each target, or -1 if it never does. The targets must be free.
func (f *Arena) Arrivals(targets []grid.Point) []int {
	times := make([]int, len(targets))
	for i := range times {
		times[i] = -1
	}
	for minute, left := 1, len(targets); left > 0 && len(f.hazard.tiles) > 0; minute++ {
		f.hazard.advance(f.Free, f.pending, f.stride)
		for i, p := range targets {
			if times[i] < 0 && !f.Has(f.Free, p) {
				times[i] = minute
				left--
			}
		}
	}
	return times
}
