// Package bridge is the shortest bridge between two islands. Let all islands grow
// into the sea at once: wherever two of them touch, their distances add up to a
// bridge, and the shortest bridge is among those.
package bridge

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	sea   = 0
	land  = 1
	plank = 2 // only in a run
)

const maxSide = 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..100
		grid NxN words 0 1`)
	f.MaxCells = 4000 * 4000
	f.Guarantee = hasTwoIslands
	f.Mend = cutOffCorners
	return puzzle.New(puzzle.Puzzle{
		Name:   "bridge",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2146", Title: "다리 만들기"},
		Title:  msg.New("The shortest bridge", "다리 만들기"),
		Story: msg.New(
			"Cells of land that share a side make an island. Join any two islands by one bridge: a chain of sea cells that share sides. It may bend.",
			"상하좌우로 이어진 육지가 섬 하나입니다. 서로 다른 두 섬을 골라 다리 하나로 잇습니다. 다리는 상하좌우로 이어진 바다 칸에 놓으며, 꺾여도 됩니다."),
		Input: msg.New("The side of the map, then its rows of numbers: 0 is sea, 1 land. There are at least two islands.",
			"첫 줄에 지도의 한 변, 이어서 공백으로 구분한 격자가 옵니다. 0은 바다, 1은 육지이고, 섬은 둘 이상 있습니다."),
		Output: msg.New("The number of cells of the shortest bridge.", "가장 짧은 다리가 차지하는 칸의 수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "10\n1 1 1 0 0 0 0 1 1 1\n1 1 1 1 0 0 0 0 1 1\n1 0 1 1 0 0 0 0 1 1\n0 0 1 1 1 0 0 0 0 1\n0 0 0 1 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 0 0\n0 0 0 0 1 1 0 0 0 0\n0 0 0 0 1 1 1 0 0 0\n0 0 0 0 0 0 0 0 0 0\n", Output: "3"},
		},
		Time:     2 * time.Second,
		MemoryMB: 192,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				{ID: "sea", Value: sea, Glyph: ".", Name: msg.New("sea", "바다"), Sprite: art.Sea},
				{ID: "land", Value: land, Glyph: "#", Name: msg.New("land", "육지"), Sprite: drawLand},
				{ID: "plank", Value: plank, Glyph: "=", Name: msg.New("bridge", "다리"), Sprite: drawPlanks},
			},
			Lasting:   true,
			ClockName: msg.New("length", "길이"),
			WaveName:  msg.New("cells from the nearest island", "가장 가까운 섬에서의 거리"),
		},
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		Recipes:       func() []puzzle.Recipe { return recipes(f) },
		LargestInputs: 4,
		AnswerNear:    twoRocks,
		Passes:        2,
	})
}

func drawLand() art.Drawing {
	const grass = "#6cb36a"
	return art.Drawing{Tint: grass, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, art.Box, art.Box, grass),
		art.Polygon("#4a9450", 12, 21, 11, 14, 14.5, 18, 16, 11, 17.5, 18, 21, 14, 20, 21),
	}}
}

func drawPlanks() art.Drawing {
	const wood, gap = "#d9a05b", "#9a6a30"
	return art.Drawing{Tint: gap, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, art.Box, art.Box, gap),
		art.Rect(1, 1, 9, 30, wood),
		art.Rect(11.5, 1, 9, 30, wood),
		art.Rect(22, 1, 9, 30, wood),
	}}
}

func hasTwoIslands(b *form.Board) error {
	if _, islands := rightRules().islands(b); islands < 2 {
		return msg.New("the map has fewer than two islands", "섬이 둘보다 적습니다")
	}
	return nil
}

// cutOffCorners makes the first cell an island, and the last one land if that is not enough.
func cutOffCorners(b *form.Board) {
	b.Cells[0] = land
	b.Cells[1] = sea
	b.Cells[b.Cols] = sea
	if !slices.Contains(b.Cells[1:], land) {
		b.Cells[b.Area()-1] = land
	}
}

// A span is a bridge, by the two cells at which its islands have grown together.
type span struct {
	cell, next int
	length     int
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	landMoves form.Moves // what joins an island, if not Moves
	length    func(one, other int) int
	better    func(found, best span) bool
	joins     func(one, other int32) bool // whether a bridge between these islands counts
}

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.FourWays},
		length: func(one, other int) int { return one + other },
		better: func(found, best span) bool { return found.length < best.length },
		joins:  func(one, other int32) bool { return one != other },
	}
}

// islands returns the island of each cell of land, and how many there are.
func (g rules) islands(b *form.Board) (owners []int32, count int) {
	if g.landMoves != nil {
		g.Moves = g.landMoves
	}
	return g.Label(b, land)
}

// grow searches from all land, and gives each cell of the sea to the island that comes first.
func (g rules) grow(b *form.Board, owners []int32) *search.Wave {
	space := g.Flat(b, search.Onto(b, sea))
	space.OnStep = func(from, to int) { owners[to] = owners[from] }
	return g.ExploreAll(space, land)
}

func (g rules) shortest(w *search.Wave, owners []int32) (best span, found bool) {
	for cell := range w.Reached() {
		for _, next := range g.Neighbours(w.Board, cell) {
			if owners[next] == search.Never || !g.joins(owners[cell], owners[next]) {
				continue
			}
			s := span{cell, next, g.length(int(w.Distance[cell]), int(w.Distance[next]))}
			if !found || g.better(s, best) {
				best, found = s, true
			}
		}
	}
	return best, found
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	owners, islands := g.islands(b)
	w := g.grow(b, owners)
	best, found := g.shortest(w, owners)
	tellIslands(b, islands, rec)
	if !found { // only by a mistake
		return tellNoBridge(rec)
	}
	if rec != nil {
		tellGrowth(w, best, rec)
	}
	return strconv.Itoa(best.length)
}

func tellIslands(b *form.Board, islands int, rec *trace.Recorder) {
	rec.Show(0, b)
	rec.Say(msg.New("A flood fill tells the islands apart. Islands: {0}.", "먼저 섬을 구분합니다. 섬은 {0}개입니다."), islands)
}

func tellNoBridge(rec *trace.Recorder) string {
	rec.Begin(0)
	rec.Say(msg.New("No bridge is found.", "다리를 하나도 찾지 못합니다."))
	return puzzle.Garbage
}

func tellGrowth(w *search.Wave, best span, rec *trace.Recorder) {
	one, other := int(w.Distance[best.cell]), int(w.Distance[best.next])
	for step, ring := range w.Rings()[1 : max(one, other)+1] {
		rec.Begin(step + 1)
		rec.ReachAll(ring, step+1)
		rec.Say(msg.New("All islands grow at once. Sea cells at distance {0}: {1}.", "모든 섬을 동시에 넓힙니다. 거리가 {0}인 바다는 {1}칸입니다."), step+1, len(ring))
	}
	rec.Begin(best.length)
	rec.PaintAll(w.PathTo(best.cell), plank)
	rec.PaintAll(w.PathTo(best.next), plank)
	rec.Mark(best.cell, trace.Chosen)
	rec.Mark(best.next, trace.Chosen)
	rec.SayAt(best.cell, msg.New("Two islands meet at ({0}, {1}), from distances {2} and {3}. The bridge's length: {4}.",
		"({0}, {1})에서 두 섬이 만납니다. 양쪽의 거리는 {2}, {3}이고 다리의 길이는 {4}입니다."), one, other, best.length)
}
