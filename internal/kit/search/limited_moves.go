package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// Some searches have a move that may be made only so many times, and their layers
// count its uses. Such a search is shown on one board.

// A Gain is what one ring adds to the earlier ones.
type Gain struct {
	First []int // places in cells that had not been reached
	Again []int // places in cells that had been, but only with more uses
}

// Gains returns the gain at each distance, up to the goal or else to the last gain.
func (w *Wave) Gains() (gains []Gain) {
	rings := w.Rings()
	if w.End != Never {
		rings = rings[:w.Distance[w.End]+1]
	}
	fewest := slices.Repeat([]int{w.Layers}, w.layerArea)
	last := 0
	for distance, ring := range rings {
		var gain Gain
		slices.Sort(ring) // the fewest uses first
		for _, index := range ring {
			cell, uses := index%w.layerArea, index/w.layerArea
			if uses >= fewest[cell] {
				continue
			}
			if fewest[cell] == w.Layers {
				gain.First = append(gain.First, index)
			} else {
				gain.Again = append(gain.Again, index)
			}
			fewest[cell] = uses
			last = distance
		}
		gains = append(gains, gain)
	}
	if w.End == Never {
		return gains[:last+1]
	}
	return gains
}

// ShowGain numbers the new cells. A cell of floor has the value spent for as long
// as every way to it has used the move up.
func (w *Wave) ShowGain(rec *trace.Recorder, gain Gain, number int, floor, spent form.Cell) {
	for _, index := range gain.First {
		cell, uses := index%w.layerArea, index/w.layerArea
		rec.Reach(cell, number)
		if uses > 0 && uses == w.Layers-1 && w.Board.Cells[cell] == floor {
			rec.Paint(cell, spent)
		}
	}
	for _, index := range gain.Again {
		if cell := index % w.layerArea; w.Board.Cells[cell] == floor {
			rec.Paint(cell, floor)
		}
	}
}

// Spent returns the symbol of such a cell.
func Spent(value form.Cell, name msg.Text) trace.Symbol {
	corner := art.Polygon("#8f7cc0", 31.5, 16, 31.5, 31.5, 16, 31.5) // clear of the number and the route
	return trace.Symbol{ID: "spent", Value: value, Glyph: "-", Name: name, Sprite: art.Of(corner)}
}

// Saving returns a board of thick walls and a few gaps, with a way from the top left
// to the bottom right but for the walls beside the goal. The limited move is then of
// some use on the way, and is needed at the end.
func Saving(rng *rand.Rand, ground gen.Ground, rows, cols int, floor, wall form.Cell) *form.Board {
	b := ground.Thickened(rng, rows, cols, floor, wall)
	gen.Scatter(rng, b, gen.Pick(rng, 0, 2, 5, 15), wall, floor)
	goal := b.Area() - 1
	gen.Dig(b, 0, goal, wall, floor)
	b.SetAll(b.Neighbours(goal, form.FourWays), wall)
	b.Cells[0] = floor
	b.Cells[goal] = floor
	return b
}

// SealedCorridor is gen.Corridor with a wall in its last cell but one, for which the
// limited move must be saved. It may return nil.
func SealedCorridor(cells, maxSide int, floor, wall form.Cell) *form.Board {
	const tail = 2 // the wall and the goal, in rows of their own
	if cells != math.MaxInt {
		cells -= tail
	}
	b := gen.Corridor(cells, maxSide, floor, wall)
	if b == nil || b.Rows+tail > maxSide {
		return nil
	}
	b.Rows += tail
	b.Cells = append(b.Cells, slices.Repeat([]form.Cell{wall}, tail*b.Cols)...)
	b.Cells[b.Area()-1] = floor
	return b
}

// SingleCellMissed is for a way from corner to corner, on boards that may be 1 x 1.
func SingleCellMissed(rules puzzle.Player) puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "single-cell-missed",
		Title:  msg.New("The 1 x 1 board is missed", "1 x 1 격자를 놓칩니다"),
		Why:    msg.New("On that board the start is the goal, but the program tests for the goal only after a move.", "출발 칸이 곧 도착 칸인데, 새로 이동한 칸만 도착인지 검사합니다."),
		Hint:   msg.New("Test for the goal when an entry leaves the queue.", "큐에서 꺼낼 때 도착 칸인지 검사하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rules, func(b *form.Board) bool { return b.Area() == 1 })},
	}
}

// NoWayMisprinted is for rules that print -1 where there is no way, as on the example.
func NoWayMisprinted(rules puzzle.Player, example string) puzzle.Mistake {
	return puzzle.Mistake{
		ID:       "minus-one-missed",
		Title:    msg.New("Something other than -1 is printed when there is no solution", "불가능한 경우에 -1을 출력하지 않습니다"),
		Why:      msg.New("The search finds nothing, and the answer keeps the value that it started with.", "탐색이 아무것도 찾지 못하면 답이 초깃값 그대로 남습니다."),
		Hint:     msg.New("After the search, test whether the answer was ever set.", "탐색이 끝난 뒤 답이 한 번이라도 갱신되었는지 확인하세요."),
		Models:   []puzzle.Model{puzzle.Misprinting(rules, func(b *form.Board) bool { return rules.Play(b, nil) == "-1" })},
		Examples: []string{example},
	}
}

// NoWayMisreturned is the same mistake in a function.
func NoWayMisreturned(rules puzzle.Player, example string) puzzle.Mistake {
	m := NoWayMisprinted(rules, example)
	m.Title = msg.New("Something other than -1 is returned when there is no way", "갈 수 없는 경우에 -1을 반환하지 않습니다")
	return m
}
