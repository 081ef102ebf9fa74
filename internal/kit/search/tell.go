package search

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/trace"
)

// ShowCells puts one number on some cells, in the current step.
func ShowCells(rec *trace.Recorder, cells []int, number int) {
	for _, cell := range cells {
		rec.Reach(cell, number)
	}
}

// ShowRegion is ShowCells, and joins the cells that share a side.
func ShowRegion(rec *trace.Recorder, b *form.Board, region []int, number int) {
	if rec == nil {
		return
	}
	ShowCells(rec, region, number)
	earlier := make(map[int]bool, len(region))
	var buffer [8]int
	for _, cell := range region {
		earlier[cell] = true
		for _, next := range b.Neighbours(cell, form.FourWays, &buffer) {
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
