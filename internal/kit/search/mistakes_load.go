package search

import (
	"math"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
)

// queueRoom is about how many entries a program queues within a judge's limits.
const queueRoom = 1e6

// countShortestWays returns the entries of a queue whose places are marked as they
// leave it: one for each shortest way to each. Each counts for its place's weight.
func countShortestWays(w *Wave) (total float64) {
	ways := make([]float64, len(w.Distance))
	var next []Place
	for index := range w.Reached() {
		if w.Distance[index] == 0 {
			ways[index] = 1
		}
		total += ways[index] * float64(w.weightOf(index))
		next = w.Next(w.Place(index), next[:0])
		for _, to := range next {
			if further := w.Index(to); w.Distance[further] == w.Distance[index]+1 {
				ways[further] += ways[index]
			}
		}
	}
	return total
}

// countWalks returns the entries of a queue with no marks: one for each walk that is
// shorter than the way to the goal.
func countWalks(w *Wave) (total float64) {
	const endless = 1e12
	walks := map[int]float64{}
	for index := range w.Reached() {
		if w.Distance[index] == 0 {
			walks[index] = 1
		}
	}
	var next []Place
	for length := 1; len(walks) > 0 && (w.End == Never || length < int(w.Distance[w.End])); length++ {
		if total > endless || length > len(w.order) {
			return math.Inf(1)
		}
		longer := map[int]float64{}
		for index, count := range walks {
			next = w.Next(w.Place(index), next[:0])
			for _, to := range next {
				longer[w.Index(to)] += count
				total += count
			}
		}
		walks = longer
	}
	return total
}

// guessSimpleWays returns about how many ways lead from the top left and enter no cell twice.
// Each loop around a wall or between four open cells multiplies them.
func guessSimpleWays(b *form.Board, wall form.Cell) float64 {
	const factor = 1.75 // as on an open square
	distance, reached := gen.Distances(b, 0, wall)
	loops := 1 - len(reached)
	for _, cell := range reached {
		for _, next := range b.Neighbours(int(cell), form.Moves{form.Right, form.Down}) {
			if distance[next] != Never {
				loops++
			}
		}
	}
	return math.Pow(factor, float64(loops))
}
