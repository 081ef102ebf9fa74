// Package cheese is the cheese that melts in the air. The search goes through the
// air, not the cheese: one flood fill from a corner tells the outside from the holes.
package cheese

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	empty = iota
	cheese
	air     // an empty cell that is known to be outside
	hole    // only shown
	melting // only shown
)

const maxSide = 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:5..100 M:5..100
		grid NxM words 0 1 border=0`)
	f.MaxCells = 200 * 200
	f.TryOnlyIf = hasCheese
	f.Mend = func(b *form.Board) { b.Cells[b.Rows/2*b.Cols+b.Cols/2] = cheese }
	return puzzle.New(puzzle.Puzzle{
		Name:   "cheese",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2638", Title: "치즈"},
		Title:  msg.New("Melting cheese", "치즈"),
		Story: msg.New(
			"Cheese lies on a sheet. Each hour, all at once, every cell of it that has two sides or more on the outside air melts. A hole that the cheese encloses is not outside air. Once melting has opened it, it counts as outside air from the next hour on.",
			"모눈종이 위에 치즈가 있습니다. 한 시간마다, 네 변 중 두 변 이상이 바깥 공기에 닿은 치즈 칸이 동시에 녹아 없어집니다. 치즈로 둘러싸인 구멍은 바깥 공기가 아니지만, 치즈가 녹아 구멍이 열리면 그다음 시간부터 바깥 공기가 됩니다."),
		Input: msg.New("The rows and the columns, then the rows of numbers: 1 is cheese, 0 is none. The outer rows and columns have none.",
			"첫 줄에 행 수와 열 수, 이어서 공백으로 구분한 격자가 옵니다. 1은 치즈, 0은 빈 칸이고, 가장자리에는 치즈가 없습니다."),
		Output: msg.New("The hours until no cheese is left.", "치즈가 모두 녹을 때까지 걸리는 시간을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "8 9\n0 0 0 0 0 0 0 0 0\n0 0 0 1 1 0 0 0 0\n0 0 0 1 1 0 1 1 0\n0 0 1 1 1 1 1 1 0\n0 0 1 1 1 1 1 0 0\n0 0 1 1 0 1 1 0 0\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n", Output: "4"},
		},
		Time:     time.Second,
		MemoryMB: 128,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(empty),
				{ID: "cheese", Value: cheese, Glyph: "#", Name: msg.New("cheese", "치즈"), Sprite: slab},
				{ID: "enclosed", Value: hole, Glyph: "o", Name: msg.New("hole", "구멍"), Sprite: art.Of(art.Dot(16, 16, 9, "#8d97a5"))},
				{ID: "melting", Value: melting, Glyph: "*", Name: msg.New("melting", "녹는 치즈"), Sprite: dripping},
			},
			NoFrontier: true,
			ClockName:  msg.New("hour", "시간"),
			WaveName:   msg.New("the hour in which the cheese melted", "치즈가 몇 시간째에 녹았는지"),
		},
		Mistakes:   mistakes,
		Recipes:    recipes,
		AnswerNear: block,
		Passes:     30,
	})
}

func slab() art.Drawing {
	const yellow, pore = "#f7cf4a", "#dfa920"
	return art.Drawing{Tint: pore, Solid: true, Outlines: []art.Outline{
		art.Rect(0, 0, 32, 32, pore),
		art.Rect(0.5, 0.5, 31, 31, yellow),
		art.Dot(10, 10, 4, pore),
		art.Dot(23, 15, 2.6, pore),
		art.Dot(13, 24, 3, pore),
	}}
}

func dripping() art.Drawing {
	const orange, pore = "#f59a2e", "#d9741a"
	return art.Drawing{Tint: orange, Outlines: []art.Outline{
		art.Path(orange, "M 3 3 L 29 3 L 29 22 Q 26.5 27 24 22 Q 24 15 19 17 L 19 27 Q 16 33 13 27 Q 14 15 8 17 L 8 20 Q 5.5 25 3 20 Z"),
		art.Dot(10, 9, 3, pore),
		art.Dot(22, 10, 2.2, pore),
	}}
}

func hasCheese(b *form.Board) error {
	if b.Find(cheese) < 0 {
		return msg.New("there is no cheese", "치즈가 하나도 없습니다")
	}
	return nil
}

// rules are the parts of an hour. A mistake replaces one of them.
type rules struct {
	search.Search
	outside func(s *search.Search, b *form.Board) []int
	melts   func(sidesInAir int) bool
	extra   int // hours that are added to the answer
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		outside: fromCorner,
		melts:   func(sidesInAir int) bool { return sidesInAir >= 2 },
	}
}

func fromCorner(s *search.Search, b *form.Board) []int {
	return s.Explore(s.Flat(b, func(_, to int) bool { return b.Cells[to] != cheese }), 0).Order()
}

// melt lets an hour pass.
func (g rules) melt(b *form.Board, left []int) {
	b.SetAll(g.outside(&g.Search, b), air)
	before := g.Before(b)
	for _, cell := range left {
		sidesInAir := 0
		for _, next := range b.Neighbours(cell, g.Moves) {
			if before.Cells[next] == air {
				sidesInAir++
			}
		}
		if g.melts(sidesInAir) {
			b.Cells[cell] = air
		}
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	b = b.Clone()
	left := b.All(cheese)
	rec.Show(0, b)
	rec.Say(msg.New("Start. Cells of cheese: {0}.", "시작: 치즈는 {0}칸입니다."), len(left))
	hours := 0
	var melted [][]int // in each hour, if the run is recorded
	for len(left) > 0 {
		hours++
		g.melt(b, left)
		if rec != nil {
			melted = append(melted, tellHour(hours, b, left, rec))
		}
		had := len(left)
		left = slices.DeleteFunc(left, func(cell int) bool { return b.Cells[cell] != cheese })
		if len(left) == had { // only by a mistake
			rec.Say(msg.New("What is left never melts.", "남은 치즈는 끝내 녹지 않습니다."))
			return puzzle.Garbage
		}
	}
	hours += g.extra
	tellEnd(hours, b, melted, rec)
	return strconv.Itoa(hours)
}

// tellHour takes the board after an hour, and the cheese before it. It returns the cells that have melted.
func tellHour(hour int, b *form.Board, had []int, rec *trace.Recorder) (melted []int) {
	shown := form.NewBoard(b.Rows, b.Cols, empty)
	holes := b.All(empty)
	shown.SetAll(holes, hole)
	for _, cell := range had {
		shown.Cells[cell] = cheese
		if b.Cells[cell] != cheese {
			shown.Cells[cell] = melting
			melted = append(melted, cell)
		}
	}
	rec.Show(hour, shown)
	rec.Say(msg.New("Hour {0}. Cells that melt: {1}. Left: {2}.", "{0}시간째: {1}칸이 녹고 {2}칸이 남습니다."), hour, len(melted), len(had)-len(melted))
	if len(holes) > 0 {
		rec.Say(msg.New("Empty cells that do not count as outside air: {0}.", "빈 칸 중 {0}칸은 바깥 공기로 치지 않습니다."), len(holes))
	}
	return melted
}

// tellEnd shows when each cell melted, since the bare sheet would not explain the answer.
func tellEnd(hours int, b *form.Board, melted [][]int, rec *trace.Recorder) {
	rec.Show(hours, form.NewBoard(b.Rows, b.Cols, empty))
	for i, cells := range melted {
		rec.ReachAll(cells, i+1)
	}
	rec.Say(msg.New("No cheese is left. Hours counted: {0}.", "치즈가 모두 녹았습니다. 걸린 시간은 {0}시간입니다."), hours)
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{puzzle.NewRecipe("porous", 64,
		msg.New("cheese up to every edge, with holes that open one after another", "가장자리까지 가득하고, 구멍이 차례로 열리는 치즈"), porous)}
}

func porous(rng *rand.Rand, n int) *form.Board {
	most := []int{7, 9, 12, 20}[n%4]
	sides := []int{gen.Between(rng, 5, most), gen.Between(rng, 5, most)}
	if n%5 == 4 {
		sides[n%2] = maxSide
	}
	b := filled(sides[0], sides[1])
	gen.Scatter(rng, b, gen.Pick(rng, 5, 15, 30), cheese, empty)
	b.Cells[b.Cols+1] = cheese
	return b
}

func filled(rows, cols int) *form.Board {
	return form.BoardOf(rows, cols, func(p grid.Point) form.Cell {
		if p.Row == 0 || p.Col == 0 || p.Row == rows-1 || p.Col == cols-1 {
			return empty
		}
		return cheese
	})
}

// block lasts so many hours: in each it loses a diagonal at every corner. Its sides are
// odd, which makes that exact, and it is as narrow as can be, which is quick to judge.
func block(_ *rand.Rand, hours int) *form.Board {
	const longest = maxSide - 3
	if hours == math.MaxInt {
		return filled(maxSide, maxSide)
	}
	if hours > longest {
		return nil
	}
	sides := 2*hours + 4
	cols := min(max(sides-5, 5), maxSide-1)
	return filled(max(sides-cols, 5), cols)
}
