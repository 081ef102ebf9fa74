// Package smash is the shortest way that may break one wall. Two visits of a cell
// differ if only one of them has broken its wall, so the search has the board twice:
// before the break, and after it.
package smash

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

const (
	free = iota
	wall
	rubble // this and the next are only shown
	spent
)

// The layers of the search.
const before, after = 0, 1

const maxSide = 1000

// longWay is past 16 bits, and past 100,000. The longest way would take seconds to judge.
const longWay = 110_000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..1000 M:1..1000
		grid NxM chars 0 1 first=0 last=0`)
	f.MaxCells = 2000 * 2000
	return puzzle.New(puzzle.Puzzle{
		Name:   "smash",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2206", Title: "벽 부수고 이동하기"},
		Title:  msg.New("Break one wall", "벽 부수고 이동하기"),
		Story: msg.New(
			"Walk from the top left of a map to its bottom right. A step goes one cell up, down, left or right. Once on the way you may break a wall and step into it, but you do not have to.",
			"지도의 왼쪽 위 칸에서 오른쪽 아래 칸까지 상하좌우로 한 칸씩 움직입니다. 가는 길에 벽을 한 개까지 부수고 그 칸으로 들어갈 수 있으며, 부수지 않아도 됩니다."),
		Input: msg.New("The rows and the columns, then the rows without spaces: 0 is free, 1 a wall. The start and the goal are free.",
			"첫 줄에 행 수와 열 수, 이어서 공백 없는 격자가 옵니다. 0은 빈 칸, 1은 벽이고, 출발 칸과 도착 칸은 빈 칸입니다."),
		Output: msg.New("The number of cells on a shortest path, counting both ends, or -1 if there is no way.",
			"최단 경로가 지나는 칸의 수를 출발 칸과 도착 칸까지 세어 출력합니다. 갈 수 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n", Output: "15"},
			{Input: "4 4\n0111\n1111\n1111\n1110\n", Output: "-1"},
		},
		Time:     2 * time.Second,
		MemoryMB: 192,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(free), puzzle.Wall(wall),
				{ID: "rubble", Value: rubble, Glyph: "x", Name: msg.New("broken wall", "부순 벽"), Sprite: art.Rubble},
				search.Spent(spent, msg.New("reached only by breaking a wall", "벽을 부숴야만 닿는 칸")),
			},
			Kinds:     []trace.Symbol{puzzle.Walker(), {ID: "flag", Glyph: "G", Name: msg.New("goal", "도착 칸"), Sprite: art.Flag}},
			Lasting:   true,
			ClockName: msg.New("cells", "칸 수"),
			WaveName:  msg.New("cells on a shortest path", "최단 경로의 칸 수"),
		},
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		Recipes:       func() []puzzle.Recipe { return recipes(f) },
		LargestInputs: 3,
		AnswerNear:    corridor,
	})
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	firstCell int                                // what the start counts for
	breaks    func(layer int) (to int, can bool) // where a step into a wall leads
	endsIn    func(layer int) bool
}

func rightRules() rules {
	return rules{
		Search:    search.Search{Moves: form.FourWays},
		firstCell: 1,
		breaks:    func(layer int) (int, bool) { return after, layer == before },
		endsIn:    func(int) bool { return true },
	}
}

func (g rules) explore(b *form.Board) *search.Wave {
	next := func(from search.Place, places []search.Place) []search.Place {
		for _, move := range g.Moves {
			to, can := g.Step(b, from.Point, move)
			layer := from.Layer
			if can && b.Cells[search.Cell(b, to)] == wall {
				layer, can = g.breaks(layer)
			}
			if can {
				places = append(places, search.Place{Point: to, Layer: layer})
			}
		}
		return places
	}
	isGoal := func(p search.Place) bool { return search.Cell(b, p.Point) == b.Area()-1 && g.endsIn(p.Layer) }
	return g.Explore(search.Space{Board: b, Layers: 2, Next: next, Goal: isGoal}, 0)
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	w := g.explore(b)
	if rec != nil {
		g.tell(w, rec)
	}
	if w.End == search.Never {
		return "-1"
	}
	return strconv.Itoa(int(w.Distance[w.End]) + g.firstCell)
}

func (g rules) tell(w *search.Wave, rec *trace.Recorder) {
	b, cells := w.Board, g.firstCell
	route := w.Route()
	rec.Show(cells, b)
	walker := rec.Add("person", 0, 0)
	rec.Add("flag", b.Area()-1, 0)
	rec.Reach(0, cells)
	rec.Say(msg.New("Start at the top left, which counts as {0}.", "왼쪽 위 칸에서 출발합니다. 이 칸은 {0}칸으로 셉니다."), cells)
	for step, gain := range w.Gains()[1:] {
		cells++
		rec.Begin(cells)
		w.ShowGain(rec, gain, cells, free, spent)
		rec.Say(msg.New("Paths of length {0}. New cells in reach: {1}.", "경로의 길이가 {0}일 때 처음 닿는 칸은 {1}개입니다."), cells, len(gain.First))
		if len(gain.Again) > 0 {
			rec.Say(msg.New("Reached again, now with no wall broken: {0}.", "{0}칸에는 벽을 부수지 않은 채로 다시 닿습니다."), len(gain.Again))
		}
		if route == nil {
			continue
		}
		cell := route[step] % b.Area()
		rec.Move(walker, cell)
		if b.Cells[cell] == wall {
			rec.Paint(cell, rubble)
			rec.SayAt(cell, msg.New("The wall at ({0}, {1}) is broken.", "({0}, {1})의 벽을 부숩니다."))
		}
	}
	rec.Begin(cells)
	if w.End == search.Never {
		rec.Mark(b.Area()-1, trace.Refused)
		rec.Say(msg.New("The search ends without finding a path to the goal.", "도착 칸으로 가는 길을 찾지 못한 채 탐색이 끝납니다."))
		return
	}
	rec.Say(msg.New("The path ends here. Cells counted: {0}.", "도착했습니다. 지나온 칸은 {0}개입니다."), cells)
}

func recipes(f *form.Form) []puzzle.Recipe {
	saving := func(rng *rand.Rand, n int) *form.Board {
		side := []int{7, 10, 16, 40}[n%4]
		ground := gen.Pick(rng, gen.Maze, gen.Maze, gen.Lanes, gen.Rocks)
		b := search.Saving(rng, ground, gen.Between(rng, 3, side), gen.Between(rng, 3, side), free, wall)
		if n%3 == 0 { // the wall is needed at the start
			slices.Reverse(b.Cells)
		}
		return b
	}
	far := puzzle.HeavyRecipe("far", 1, msg.New("a very long path: integer overflow, or too small an INF", "아주 긴 경로: 자료형 오버플로, 너무 작은 INF"),
		func(rng *rand.Rand, _ int) *form.Board { return corridor(rng, longWay) })
	return []puzzle.Recipe{puzzle.Stretched(f, 24), puzzle.NewRecipe("saving", 60,
		msg.New("winding paths, with one wall that must be broken and others that only look like shortcuts", "꼭 부숴야 하는 벽과 지름길처럼 보이는 벽이 함께 있는 구불구불한 길"), saving), far}
}

func corridor(_ *rand.Rand, cells int) *form.Board {
	if cells == math.MaxInt {
		cells = 40_000 // the sweep makes several boards below this, so one recipe sees to longer ways
	}
	return search.SealedCorridor(cells, maxSide, free, wall)
}
