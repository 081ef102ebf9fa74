package wave

import (
	"iter"
	"slices"

	"github.com/gridwave/gridwave/grid"
)

// Sources is the set of cells where a hazard starts. Most of it is empty on
// most boards, and Bands lets a search skip that part without touching it.
type Sources struct {
	Cells Plane
	Bands []int // the first row of each band that has a source, ascending
}

// SourceAt returns the set of p alone.
func (s Tiling) SourceAt(p grid.Point) Sources {
	sources := Sources{Cells: s.NewPlane(), Bands: []int{p.Row &^ 7}}
	s.Put(sources.Cells, p)
	return sources
}

// Clone returns a copy that a Arena may take over.
func (s Sources) Clone() Sources { return Sources{slices.Clone(s.Cells), s.Bands} }

func (s Sources) tiles(tiling Tiling) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, row := range s.Bands {
			for t, end := tiling.Band(row); t < end; t++ {
				if s.Cells[t] != 0 && !yield(t) {
					return
				}
			}
		}
	}
}

func (s Sources) count(tiling Tiling) (tiles int) {
	for range s.tiles(tiling) {
		tiles++
	}
	return tiles
}
