package search

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// ShowRegion puts one number on the cells of a region, and joins those that share a side.
func ShowRegion(rec *trace.Recorder, b *form.Board, region []int, number int) {
	if rec == nil {
		return
	}
	rec.ReachAll(region, number)
	LinkRegion(rec, b, region)
}

// LinkRegion only joins them, where the cells have numbers of their own to show.
func LinkRegion(rec *trace.Recorder, b *form.Board, region []int) {
	earlier := make(map[int]bool, len(region))
	for _, cell := range region {
		earlier[cell] = true
		for _, next := range b.Neighbours(cell, form.FourWays) {
			if earlier[next] {
				rec.Link(cell, next)
			}
		}
	}
}

// ShowRegions shows them all in the current step, numbered from 1.
func ShowRegions(rec *trace.Recorder, b *form.Board, regions [][]int) {
	for i, region := range regions {
		ShowRegion(rec, b, region, i+1)
	}
}

// Tells reports whether the run of a search that tries everything shows the n-th try,
// from 1. The first few show the method; after them only a better one is worth a step.
func Tells(rec *trace.Recorder, n int, better bool) bool {
	const alwaysShown = 8
	return rec != nil && (n <= alwaysShown || better)
}

// SayIfBest adds to the step of a try that none before it was as good.
func SayIfBest(rec *trace.Recorder, better bool) {
	if better {
		rec.Say(msg.New("That is the best so far.", "지금까지 중 가장 좋습니다."))
	}
}
