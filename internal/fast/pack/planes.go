// Package pack reads the rows of a board straight into planes of bits.
package pack

import (
	"sync/atomic"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/fast/wave"
	"github.com/gridwave/gridwave/internal/scan"
)

// Terrain is a board of floor, wall and hazard.
type Terrain struct {
	wave.Tiling
	Floor   wave.Plane
	Hazard  wave.Sources
	Markers []grid.Point
}

// ReadTerrain reads rows whose Symbols are floor, wall and optionally hazard, in
// that order.
func ReadTerrain(r *scan.Reader, l scan.Layout) (t Terrain, err error) {
	t.Tiling = wave.NewTiling(l.Rows, l.Cols)
	set := classes{floor: l.Symbols[0], wall: l.Symbols[1], hazard: l.Symbols[len(l.Symbols)-1]}
	hasHazard := len(l.Symbols) > 2
	var wetBands []bool
	t.Markers, err = r.StoreRows(l, func(whole bool) scan.Store {
		t.Floor, t.Hazard.Cells, wetBands = nil, nil, make([]bool, (l.Rows+7)/8)
		if whole {
			t.Floor = wave.DensePlane(t.Tiles())
			if hasHazard {
				t.Hazard.Cells = t.NewPlane()
			}
		}
		return func(row int, cells []byte) bool {
			var hazard wave.Plane
			if hasHazard {
				hazard = band(&t.Hazard.Cells, t.Tiling, row, false)
			}
			ok, wet := mark(band(&t.Floor, t.Tiling, row, true), hazard, cells, set, uint(row&7))
			if wet {
				wetBands[row/8] = true
			}
			return ok
		}
	})
	for i, wet := range wetBands {
		if wet {
			t.Hazard.Bands = append(t.Hazard.Bands, 8*i)
		}
	}
	return t, err
}

// Digits is a board of numbers from 0 to 6, as their three bits.
type Digits struct {
	wave.Tiling
	Bits    [3]wave.Plane
	Markers []grid.Point
}

// ReadDigits reads a square board of the numbers 0 to 6, and its markers.
func ReadDigits(r *scan.Reader, side int, markers ...scan.Marker) (d Digits, err error) {
	d.Tiling = wave.NewTiling(side, side)
	l := scan.Layout{Rows: side, Cols: side, Symbols: "0123456", Markers: markers}
	d.Markers, err = r.StoreRows(l, func(whole bool) scan.Store {
		for i := range d.Bits {
			d.Bits[i] = nil
			if whole {
				d.Bits[i] = wave.DensePlane(d.Tiles())
			}
		}
		return func(row int, cells []byte) bool {
			var bands [3]wave.Plane
			for i := range bands {
				bands[i] = band(&d.Bits[i], d.Tiling, row, true)
			}
			return markDigits(bands[0], bands[1], bands[2], cells, uint(row&7))
		}
	})
	return d, err
}

// band returns the tiles of a row. The plane grows with the rows that have
// really arrived, so a header alone cannot claim much memory; it grows in few,
// long strides, so the discarded copies stay small. A plane that is not dense
// is mostly never touched, and then takes no memory at all.
func band(plane *wave.Plane, tiling wave.Tiling, row int, dense bool) wave.Plane {
	const trusted, growth = 1 << 19, 32
	first, end := tiling.Band(row)
	size := tiling.Tiles()
	if need := 2*end - first + 2; len(*plane) < min(need, size) { // with the blank band below
		for size > trusted && size/growth >= need {
			size /= growth
		}
		old := *plane
		if dense {
			*plane = wave.DensePlane(size)
		} else {
			*plane = make(wave.Plane, size)
		}
		copy(*plane, old)
	}
	tiles := (*plane)[first:end]
	for t := 0; dense && row&7 == 0 && t < len(tiles); t += 512 {
		atomic.AddUint64(&tiles[t], 0) // a fresh page that is read before it is written faults twice
	}
	return tiles
}
