package wave

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// Breach returns the fewest cells outside rooms that a walk between two rooms
// must cross. Each round floods all the rooms it can reach, a tile at a time,
// and takes the walls it touches as the start of the next round.
func Breach(tiling Tiling, rooms Plane, from, to grid.Point) (walls int) {
	free, pending := tiling.NewPlane(), tiling.NewPlane()
	tiling.Fill(free)
	tiling.Drop(free, from)
	tile, bit := tiling.Locate(from)
	pending[tile] = bit

	// A tile is in now while it has pending cells. The walls wait in broken.
	broken := tiling.NewPlane()
	now, next := []int32{int32(tile)}, []int32(nil)
	claim := func(t int, cells uint64) {
		if cells &= free[t]; cells == 0 {
			return
		}
		free[t] ^= cells
		if open := cells & rooms[t]; open != 0 {
			if pending[t] == 0 {
				now = append(now, int32(t))
			}
			pending[t] |= open
		}
		if wall := cells &^ rooms[t]; wall != 0 {
			if broken[t] == 0 {
				next = append(next, int32(t))
			}
			broken[t] |= wall
		}
	}
	for ; ; walls++ {
		for i := 0; i < len(now); i++ {
			t := int(now[i])
			cells, open := pending[t], rooms[t]&free[t]
			for grown := cells; grown != 0; cells |= grown {
				grown = spread(grown) & open &^ cells
			}
			pending[t] = 0
			free[t] &^= cells
			claim(t, spread(cells))
			claim(t-1, cells<<56)
			claim(t+1, cells>>56)
			claim(t-tiling.stride, cells&topRow<<7)
			claim(t+tiling.stride, cells&bottomRow>>7)
		}
		if !tiling.Has(free, to) {
			return walls
		}
		now, next, pending, broken = next, now[:0], broken, pending
	}
}

// BreachMoves returns a way from the top left to the bottom right that breaks the
// fewest walls. It searches cell by cell, and takes a byte for each.
func BreachMoves(rows, cols int, isWall func(grid.Point) bool) (moves []byte) {
	tiling, goal := NewTiling(rows, cols), grid.Point{Row: rows - 1, Col: cols - 1}
	cameBy := make([]uint8, rows*cols) // 1 + the move
	at := func(p grid.Point) *uint8 { return &cameBy[p.Row*cols+p.Col] }
	cameBy[0] = 1
	for now, next := []grid.Point{{}}, []grid.Point(nil); *at(goal) == 0; now = now[1:] {
		if len(now) == 0 {
			now, next = next, nil
		}
		for move, step := range Steps {
			p := now[0].Add(step)
			if !tiling.Inside(p) || *at(p) != 0 {
				continue
			}
			*at(p) = uint8(move + 1)
			if isWall(p) {
				next = append(next, p)
			} else {
				now = append(now, p)
			}
		}
	}
	for p := goal; p != (grid.Point{}); {
		move := *at(p) - 1
		moves = append(moves, move)
		p = p.Add(Steps[3-move]) // the opposite step
	}
	slices.Reverse(moves)
	return moves
}
