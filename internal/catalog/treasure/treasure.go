// Package treasure is the two cells of an island that are farthest apart. Land can
// have loops, so the trick that measures a tree fails: it takes a search from every cell.
package treasure

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const land, water = 'L', 'W'

const maxSide = 50

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		R:1..50 C:1..50
		grid RxC chars L{2..} W`)
	f.MaxCells = 100 * 100
	f.TryOnlyIf = hasPair
	f.Mend = addPair
	return puzzle.New(puzzle.Puzzle{
		Name:   "treasure",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2589", Title: "보물섬"},
		Title:  msg.New("Treasure island", "보물섬"),
		Story: msg.New(
			"A step goes one cell up, down, left or right, and only over land. Of all pairs of cells that land joins, treasure lies at the two whose shortest path is the longest.",
			"한 번에 상하좌우로 한 칸씩, 육지로만 움직일 수 있습니다. 육지로 이어진 두 칸 가운데 최단 거리가 가장 긴 두 곳에 보물이 묻혀 있습니다."),
		Input: msg.New("The rows and the columns, then the rows without spaces: L is land, W water.",
			"첫 줄에 행 수와 열 수, 이어서 공백 없는 격자가 옵니다. L은 육지, W는 바다입니다."),
		Output:   msg.New("The steps of a shortest path between the two treasures.", "두 보물 사이를 최단 경로로 갈 때의 이동 횟수를 출력합니다."),
		Samples:  []puzzle.Sample{{Input: "5 7\nWLLWWWL\nLLLWLLL\nLWLWLWW\nLWLWLLL\nWLLWLWW\n", Output: "8"}},
		Time:     time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(quickRules{rightRules()}),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				{ID: "land", Value: land, Glyph: ".", Name: msg.New("land", "육지"), Sprite: art.Land},
				{ID: "water", Value: water, Glyph: "~", Name: msg.New("water", "바다"), Sprite: drawWater},
			},
			Kinds:     []trace.Symbol{{ID: "chest", Glyph: "$", Name: msg.New("treasure", "보물"), Sprite: drawChest, Trails: true}},
			ClockName: msg.New("longest", "최장 거리"),
			WaveName:  msg.New("steps from this search's start", "이번 출발 칸에서의 거리"),
		},
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		Recipes:       func() []puzzle.Recipe { return []puzzle.Recipe{puzzle.Stretched(f, 24)} },
		LargestInputs: 4,
		AnswerNear:    corridor,
		Passes:        10,
	})
}

func drawWater() art.Drawing {
	const blue = "#5aa9e0"
	return art.Drawing{Tint: blue, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, art.Box, art.Box, blue),
		art.Path("#c4e4fa", "M 6 16 Q 11 11 16 15 Q 21 19 26 14 L 26 16 Q 21 21 16 17 Q 11 13 6 18 Z"),
	}}
}

func drawChest() art.Drawing {
	const wood, gold = "#9a5b26", "#f5c542"
	return art.Drawing{Tint: wood, Outlines: []art.Outline{
		art.Path(wood, "M 5 27 L 5 15 Q 5 8 12 8 L 20 8 Q 27 8 27 15 L 27 27 Z"),
		art.Rect(5, 15.5, 22, 2, gold),
		art.Rect(13.5, 14, 5, 7, gold),
	}}
}

func hasPair(b *form.Board) error {
	for cell, value := range b.Cells {
		p := b.Point(cell)
		if value == land && (p.Row > 0 && b.Cells[cell-b.Cols] == land || p.Col > 0 && b.Cells[cell-1] == land) {
			return nil
		}
	}
	return msg.New("no two cells of land touch", "서로 맞닿은 육지가 없습니다")
}

func addPair(b *form.Board) {
	cell := max(b.Find(land), 0)
	b.Cells[cell] = land
	if beside := b.Neighbours(cell, form.FourWays); len(beside) > 0 {
		b.Cells[beside[0]] = land
	}
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	starts    func(g rules, b *form.Board) []int // a search is made from each
	keep      func(best, found int) int
	firstStep int // what a start counts for
}

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.FourWays},
		starts: func(_ rules, b *form.Board) []int { return b.All(land) },
		keep:   func(best, found int) int { return max(best, found) },
	}
}

func (g rules) space(b *form.Board) search.Space { return g.Flat(b, search.Onto(b, land)) }

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	const fewCells = 25
	showsAll := b.Area() <= fewCells
	rec.Show(0, b)
	rec.Say(msg.New("Each search finds how far the land reaches from one cell.", "육지 칸에서 탐색해, 그 칸에서 가장 먼 육지까지의 거리를 구합니다."))
	if !showsAll {
		rec.Say(msg.New("Only the searches that reach farther than all before are shown.", "앞의 탐색들보다 더 멀리 가는 탐색만 보여 줍니다."))
	}
	best, record := 0, 0
	var longest *search.Wave
	for _, start := range g.starts(g, b) {
		w := g.Explore(g.space(b), start)
		found := w.Farthest() + g.firstStep
		if kept := g.keep(best, found); kept != best {
			best, longest = kept, w
		}
		if rec != nil && (showsAll || found > record) {
			g.tellSearch(w, best, rec)
		}
		record = max(record, found)
	}
	rec.Begin(best)
	rec.Say(msg.New("All the searches are done. Steps between the treasures: {0}.", "탐색이 모두 끝났습니다. 두 보물 사이의 거리는 {0}입니다."), best)
	if rec != nil && longest != nil {
		start, end := longest.Order()[0], farEnd(longest)
		rec.Add("chest", start, 0)
		rec.Move(rec.Add("chest", start, 0), longest.PathTo(end)...)
	}
	return strconv.Itoa(best)
}

func farEnd(w *search.Wave) int { return slices.Index(w.Distance, int32(w.Farthest())) }

func (g rules) tellSearch(w *search.Wave, best int, rec *trace.Recorder) {
	rec.Begin(best)
	for cell := range w.Reached() {
		rec.Reach(cell, int(w.Distance[cell])+g.firstStep)
	}
	start := w.Order()[0]
	rec.Mark(start, trace.Chosen)
	rec.Mark(farEnd(w), trace.Chosen)
	rec.SayAt(start, msg.New("From ({0}, {1}) the farthest land is at distance {2}.", "({0}, {1})에서 가장 먼 육지까지의 거리는 {2}입니다."), w.Farthest()+g.firstStep)
}

// quickRules give the answer of the right rules with fewer searches. No way from a
// cell is longer than the way to an earlier start plus that start's longest.
type quickRules struct{ rules }

func (g quickRules) Play(b *form.Board, rec *trace.Recorder) string {
	if rec != nil {
		return g.rules.Play(b, rec)
	}
	best, atMost := 0, b.Filled(math.MaxInt32)
	for _, start := range b.All(land) {
		if int(atMost[start]) <= best {
			continue
		}
		w := g.Explore(g.space(b), start)
		farthest := w.Farthest()
		best = max(best, farthest)
		for cell := range w.Reached() {
			atMost[cell] = min(atMost[cell], w.Distance[cell]+int32(farthest))
		}
	}
	return strconv.Itoa(best)
}

// corridor has one way of so many steps.
func corridor(_ *rand.Rand, steps int) *form.Board {
	steps = min(steps, maxSide*maxSide)
	side := min(int(math.Sqrt(2*float64(steps)))+2, maxSide)
	b := form.NewBoard(side, side, water)
	b.SetAll(gen.Winding(gen.Size{Layers: 1, Rows: side, Cols: side}, steps+1), land)
	return b
}
