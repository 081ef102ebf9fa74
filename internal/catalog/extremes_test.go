package catalog

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// Some of these come from boards at random, and so could be lost with any change to a recipe.
func TestSuitesPassTheBoundsThatProgramsAssume(t *testing.T) {
	OnlyLong(t)
	const sixteenBits = 1<<16 - 1
	for name, bound := range map[string]int{
		// A winding way has half of the cells, and a zigzag more.
		"escape": 1500, "maze": 5000, "treasure": 1500, "virus": 1500,
		"fire": 500_000, "building": 500_000, "monsters": 500_000,
		"tomato": sixteenBits, "smash": 100_000,
		"camp": 5000, "lever": 10_000, "ricochet": 5000, "raceway": 200_000,
		// Years and days outlast a byte, and any sum of the sides.
		"iceberg": 255, "migration": 1000,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			highest := 0
			for _, c := range Must(suite.New(Must(Find(name))).All(t.Context())) {
				for word := range strings.FieldsSeq(c.Answer) {
					if number, err := strconv.Atoi(word); err == nil {
						highest = max(highest, number)
					}
				}
			}
			if highest <= bound {
				t.Errorf("the highest answer is %d", highest)
			}
		})
	}
}

// visitsSourceBySource searches from each source in turn, wherever that brings a cell's time forward.
// It counts the cells that it visits, and stops when those are enough.
func visitsSourceBySource(b *form.Board, source, wall form.Cell, enough int) (visits int) {
	times, sources := b.Filled(int32(b.Area())), b.All(source)
	for _, cell := range sources {
		times[cell] = 0
	}
	var queue []int
	for _, first := range sources {
		queue = append(queue[:0], first)
		for i := 0; i < len(queue); i++ {
			cell := queue[i]
			for _, next := range b.Neighbours(cell, form.FourWays) {
				if b.Cells[next] != wall && times[next] > times[cell]+1 {
					times[next] = times[cell] + 1
					queue = append(queue, next)
				}
			}
		}
		if visits += len(queue); visits >= enough {
			break
		}
	}
	return visits
}

func TestSuitesLoadASearchFromEachSource(t *testing.T) {
	OnlyLong(t)
	const enough = 30_000_000 // thirty times what one search from all of them visits
	for name, cells := range map[string]struct{ source, wall form.Cell }{"fire": {'F', '#'}, "tomato": {1, -1}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if !slices.ContainsFunc(Must(suite.New(Must(Find(name))).All(t.Context())), func(c *suite.Case) bool {
				return c.Heavy && visitsSourceBySource(c.Input[0], cells.source, cells.wall, enough) >= enough
			}) {
				t.Error("no heavy case does")
			}
		})
	}
}
