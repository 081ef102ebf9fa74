package races

import (
	"math"

	"github.com/gridwave/gridwave/internal/form"
)

// The queue of a search that does not mark cells as it queues them has an entry for
// each walk. These say which steps such a walk may take.

// anyStep is for a search that never marks.
func anyStep(*run, int, int) bool { return true }

// shortestStep is for one that marks cells as they leave the queue.
func shortestStep(r *run, cell, minute int) bool { return int(r.reached[cell]) == minute }

// queueLoad estimates that queue, in millions.
func (g *game) queueLoad(queues func(r *run, cell, minute int) bool, changes ...change) func(form.Input) float64 {
	right := g.rules()
	for _, change := range changes {
		change(&right)
	}
	return func(in form.Input) (load float64) {
		for _, b := range in {
			load += right.countWalks(right.race(b), queues) / 1e6
		}
		return load
	}
}

func (g *rules) countWalks(r *run, queues func(r *run, cell, minute int) bool) (total float64) {
	walks := map[int]float64{r.start: 1}
	for minute := 1; len(walks) > 0 && (r.end < 0 || minute < int(r.reached[r.end])); minute++ {
		if total > 1e12 || minute > len(r.Cells)+64 {
			return math.Inf(1) // the hazard has long stopped, and the walks have not
		}
		next := map[int]float64{}
		for cell, count := range walks {
			for _, to := range r.Neighbours(cell, g.moves) {
				if r.Cells[to] != g.wall && g.safe(r, to, minute) && queues(r, to, minute) {
					next[to] += count
					total += count
				}
			}
		}
		walks = next
	}
	return total
}

// unmarkedLoad is that of a search without marks. In many such, neither side enters the start,
// since its symbol is not the floor's; where only that decides, a program may pass or fail.
func (g *game) unmarkedLoad() func(form.Input) float64 {
	anywhere := g.queueLoad(anyStep, keepStartDry)
	offStart := g.queueLoad(func(r *run, cell, _ int) bool { return cell != r.start })
	return func(in form.Input) float64 { return max(offStart(in), min(anywhere(in), 1)) }
}
