package gen

import "github.com/gridwave/gridwave/internal/form"

// Dig turns the fewest walls into floor that give a way between two cells.
func Dig(b *form.Board, start, end int, wall, floor form.Cell) {
	const unseen = -2
	from := b.Filled(unseen)
	from[start] = -1
	for ring := []int{start}; from[end] == unseen; {
		var walls []int // behind which the next ring lies
		for i := 0; i < len(ring); i++ {
			for _, next := range b.Neighbours(ring[i], form.FourWays) {
				if from[next] != unseen {
					continue
				}
				from[next] = int32(ring[i])
				if b.Cells[next] == wall {
					walls = append(walls, next)
				} else {
					ring = append(ring, next)
				}
			}
		}
		ring = walls
	}
	for _, cell := range form.PathTo(from, end) {
		if b.Cells[cell] == wall {
			b.Cells[cell] = floor
		}
	}
}
