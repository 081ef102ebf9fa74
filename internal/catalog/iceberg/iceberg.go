// Package iceberg is the ice that melts until it breaks apart. A year is two passes
// that must not mix: all cells melt by the sea as it was, then a flood fill counts the pieces.
package iceberg

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const sea, tallest = 0, 10

const maxSide, maxIce = 300, 10_000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:3..300 M:3..300
		grid NxM words 0..10 border=0`)
	f.MaxCells = 1000 * 1000
	f.Guarantee = hasLittleIce
	f.TryOnlyIf = isOnePiece
	f.Mend = keepOnePiece
	return puzzle.New(puzzle.Puzzle{
		Name:   "iceberg",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2573", Title: "빙산"},
		Title:  msg.New("The melting iceberg", "빙산"),
		Story: msg.New(
			"An iceberg floats in one piece. Each year, all at once, every cell of it gets lower by the number of sea cells above, below, left and right of it. At 0 it has become sea. Water that the ice encloses is sea too. Cells that share a side belong to one piece.",
			"빙산 한 덩어리가 바다에 떠 있습니다. 해마다 빙산의 모든 칸이 동시에, 상하좌우에 맞닿은 바다 칸의 수만큼 낮아지고, 높이가 0이 되면 바다가 됩니다. 얼음에 둘러싸인 물도 바다로 칩니다. 변을 맞댄 칸끼리는 같은 덩어리입니다."),
		Input: msg.New("The rows and the columns, then the rows of heights from 0 to 10, where 0 is sea. The outer rows and columns are sea, and at most 10,000 cells are ice.",
			"첫 줄에 행 수와 열 수, 이어서 0 이상 10 이하의 높이가 공백으로 구분되어 옵니다. 0은 바다입니다. 가장자리는 모두 바다이고, 얼음은 10,000칸 이하입니다."),
		Output: msg.New("The first year after which there are two pieces or more, or 0 if the ice melts away without splitting.",
			"처음으로 두 덩어리 이상이 될 때까지 걸리는 햇수를 출력합니다. 갈라지지 않고 다 녹으면 0입니다."),
		Samples: []puzzle.Sample{
			{Input: "5 7\n0 0 0 0 0 0 0\n0 2 4 5 3 0 0\n0 3 0 2 5 2 0\n0 7 6 2 4 0 0\n0 0 0 0 0 0 0\n", Output: "2"},
		},
		Time:       time.Second,
		MemoryMB:   256,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   mistakes,
		Recipes:    recipes,
		AnswerNear: seamed,
		Passes:     30,
	})
}

func look() trace.Look {
	floe := func(colour string) art.Drawing {
		return art.Drawing{Tint: colour, Solid: true, Outlines: []art.Outline{art.Rect(0, 0, 32, 32, art.White), art.Rect(1.5, 1.5, 29, 29, colour)}}
	}
	water := trace.Symbol{ID: "sea", Value: sea, Glyph: "~", Name: msg.New("sea", "바다"), Sprite: waves}
	return trace.Look{
		Symbols:    append([]trace.Symbol{water}, puzzle.Counted(msg.New("ice, a colour for each piece", "빙산(덩어리마다 다른 색)"), floe)...),
		ClockName:  msg.New("year", "햇수"),
		NumberName: msg.New("height of the ice", "얼음의 높이"),
	}
}

// waves are darker than any height, so that the ice stands out.
func waves() art.Drawing {
	const water = "#1d5c94"
	return art.Drawing{Tint: water, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, water),
		art.Path("#3f7fb8", "M 6 16 Q 11 11 16 16 Q 21 21 26 16 L 26 18 Q 21 23 16 18 Q 11 13 6 18 Z"),
	}}
}

func hasLittleIce(b *form.Board) error {
	if count := len(iceOf(b)); count > maxIce {
		return msg.New("%d cells are ice, and at most %d may be", "얼음이 %d칸인데, %d칸 이하여야 합니다", count, maxIce)
	}
	return nil
}

func isOnePiece(b *form.Board) error {
	if count := len(rightRules().pieces(b)); count != 1 {
		return msg.New("the ice starts in %d pieces, not in one", "처음부터 빙산이 한 덩어리가 아니라 %d덩어리입니다", count)
	}
	return nil
}

// keepOnePiece leaves the largest piece. Of one that is too large it leaves only
// a small part, since ice that lasts for centuries is slow to judge.
func keepOnePiece(b *form.Board) {
	const smallPart = 400
	pieces := rightRules().pieces(b)
	if len(pieces) == 0 {
		b.Cells[b.Rows/2*b.Cols+b.Cols/2] = 1
		return
	}
	kept := slices.MaxFunc(pieces, func(one, other []int) int { return len(one) - len(other) })
	if len(kept) > maxIce {
		kept = kept[:smallPart]
	}
	heights := slices.Clone(b.Cells)
	clear(b.Cells)
	for _, cell := range kept {
		b.Cells[cell] = heights[cell]
	}
}

func iceOf(b *form.Board) (ice []int) {
	for cell, height := range b.Cells {
		if height > sea {
			ice = append(ice, cell)
		}
	}
	return ice
}

// cropped has only one line of sea around the ice, since a year costs as much as its board.
func cropped(b *form.Board) *form.Board {
	ice := iceOf(b)
	if len(ice) == 0 {
		return b
	}
	first, last := b.Point(ice[0]), b.Point(ice[len(ice)-1])
	for _, cell := range ice {
		first.Col = min(first.Col, cell%b.Cols)
		last.Col = max(last.Col, cell%b.Cols)
	}
	corner := first.Add(form.Up).Add(form.Left)
	return form.BoardOf(last.Row-corner.Row+2, last.Col-corner.Col+2, func(p grid.Point) form.Cell { return b.Cells[b.Cell(corner.Add(p))] })
}

// rules are the parts of a year. A mistake replaces one of them.
type rules struct {
	search.Search
	water   func(b *form.Board) *form.Board // the board on which 0 is what melts ice
	lower   func(height, wetSides form.Cell) form.Cell
	isSplit func(pieces [][]int) bool
	split   func(years int) int // the answer if it splits
	melted  func(years int) int // and if it does not
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		water:   func(b *form.Board) *form.Board { return b },
		lower:   func(height, wetSides form.Cell) form.Cell { return max(height-wetSides, sea) },
		isSplit: func(pieces [][]int) bool { return len(pieces) >= 2 },
		split:   func(years int) int { return years },
		melted:  func(int) int { return 0 },
	}
}

func (g rules) pieces(b *form.Board) [][]int {
	isIce := func(cell int) bool { return b.Cells[cell] > sea }
	return g.Census(b, isIce, func(_, to int) bool { return isIce(to) }).Regions
}

// melt lets a year pass, and returns how many cells get lower.
func (g rules) melt(b *form.Board, ice []int, rec *trace.Recorder) (lowered int) {
	before := g.water(g.Before(b))
	for _, cell := range ice {
		var wetSides form.Cell
		for _, next := range b.Neighbours(cell, g.Moves) {
			if before.Cells[next] == sea {
				wetSides++
			}
		}
		if wetSides > 0 {
			b.Cells[cell] = g.lower(b.Cells[cell], wetSides)
			rec.Paint(cell, b.Cells[cell])
			lowered++
		}
	}
	return lowered
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if rec == nil {
		b = cropped(b)
	}
	b = b.Clone()
	ice := iceOf(b)
	pieces := rightRules().pieces(b)
	rec.Show(0, b)
	rec.Say(msg.New("Start. Cells of ice: {0}.", "시작: 얼음은 {0}칸입니다."), len(ice))
	years, isSplit := 0, len(pieces) >= 2
	for len(ice) > 0 && !isSplit {
		years++
		rec.Begin(years)
		lowered := g.melt(b, ice, rec)
		if lowered == 0 { // only by a mistake
			rec.Say(msg.New("Nothing melts any more, though ice is left.", "얼음이 남았는데 더는 녹지 않습니다."))
			return puzzle.Garbage
		}
		had := len(ice)
		ice = slices.DeleteFunc(ice, func(cell int) bool { return b.Cells[cell] <= sea })
		if len(ice) < had {
			pieces = g.pieces(b)
		}
		isSplit = g.isSplit(pieces)
		rec.Say(msg.New("Year {0}. Cells that get lower: {1}. Gone: {2}. Pieces: {3}.", "{0}년째: {1}칸이 낮아지고 그중 {2}칸이 다 녹습니다. 빙산은 {3}덩어리입니다."),
			years, lowered, had-len(ice), len(pieces))
	}
	if len(ice) == 0 {
		rec.Begin(g.melted(years))
		rec.Say(msg.New("All the ice has melted without splitting. The answer is {0}.", "갈라지지 않은 채 다 녹았습니다. 답은 {0}입니다."), g.melted(years))
		return strconv.Itoa(g.melted(years))
	}
	rec.Begin(g.split(years))
	for i, piece := range pieces {
		rec.PaintAll(piece, puzzle.CountedValue(i))
	}
	rec.Say(msg.New("Pieces: {0}. That counts as a split. The answer is {1}.", "{0}덩어리이므로 빙산이 갈라진 것으로 보고 멈춥니다. 답은 {1}입니다."), len(pieces), g.split(years))
	return strconv.Itoa(g.split(years))
}
