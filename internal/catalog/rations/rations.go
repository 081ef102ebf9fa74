// Package rations is the food on each island of a chart. A scan starts a flood fill at
// each cell of land that has no mark yet, and the fill adds up one whole island.
package rations

import (
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const sea = 'X'

const mostFood = 9

const minSide, maxSide = 3, 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		arguments maps
		N:3..100 M:3..100
		maps = grid NxM chars X 1..9`)
	f.MaxCells = 2000 * 2000
	return puzzle.New(puzzle.Puzzle{
		Name:   "rations",
		Origin: puzzle.Origin{Judge: puzzle.Programmers, Number: "154540", Title: "무인도 여행"},
		Title:  msg.New("Island rations", "무인도 여행"),
		Story: msg.New(
			"A map shows sea and land, and each cell of land has food for some days. Cells of land that share a side, directly or through others, form an island. Find how many days the food of each island lasts.",
			"지도에 바다와 땅이 있고, 땅 칸마다 며칠 치의 식량이 있습니다. 변을 맞대고 이어진 땅은 한 섬입니다. 섬마다 식량이 모두 며칠 치인지 구합니다."),
		Input: msg.New("solution(maps) gets the rows as strings: X is sea, and a digit from 1 to 9 is land with food for that many days.",
			"solution(maps)는 각 행을 문자열로 받습니다. X는 바다이고, 1부터 9까지의 숫자는 그만큼의 식량이 있는 땅입니다."),
		Output: msg.New("Return the list of the islands' sums, in ascending order, or [-1] if there is no island.",
			"섬마다 구한 합을 작은 것부터 배열로 반환합니다. 섬이 하나도 없으면 [-1]입니다."),
		Samples: []puzzle.Sample{
			{Input: `["X591X","X1X5X","X231X","1XXX1"]` + "\n", Output: "[1,1,27]"},
			{Input: `["XXX","XXX","XXX"]` + "\n", Output: "[-1]"},
		},
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    func() []puzzle.Recipe { return recipes(f) },
		Quantities: quantities(f),
		AnswerNear: oneIsland,
	})
}

func look() trace.Look {
	symbols := []trace.Symbol{{ID: "sea", Value: sea, Glyph: "~", Name: msg.New("sea", "바다"), Sprite: art.Sea}}
	for food := 1; food <= mostFood; food++ {
		symbols = append(symbols, trace.Symbol{ID: "land", Value: landWith(food), Badge: food, Name: msg.New("land", "땅"), BadgeName: msg.New("food", "식량"), Sprite: drawLand})
	}
	return trace.Look{
		Symbols:   symbols,
		Lasting:   true,
		ClockName: msg.New("islands", "섬의 수"),
		LinkName:  msg.New("one island", "같은 섬"),
	}
}

func drawLand() art.Drawing {
	const sand = "#e3c77f"
	return art.Drawing{Tint: sand, Outlines: []art.Outline{art.Dot(16, 16, 14, sand)}}
}

func landWith(food int) form.Cell { return form.Cell('0' + food) }

// rules are the parts of the count. A mistake replaces one of them.
type rules struct {
	search.Search
	food     func(land form.Cell) int
	noIsland string // the answer then
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: form.FourWays},
		food:     func(land form.Cell) int { return int(land - '0') },
		noIsland: "[-1]",
	}
}

func (g rules) islands(b *form.Board) search.Census {
	return g.Sums(b, func(cell int) int {
		if b.Cells[cell] == sea {
			return 0
		}
		return g.food(b.Cells[cell])
	})
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	islands := g.islands(b)
	if rec != nil {
		g.tell(b, islands, rec)
	}
	if islands.Count() == 0 {
		return g.noIsland
	}
	return "[" + islands.Listed(",") + "]"
}

func (g rules) tell(b *form.Board, islands search.Census, rec *trace.Recorder) {
	rec.Show(0, b)
	rec.Say(msg.New("Scan row by row for land that is on no island yet.", "아직 어느 섬에도 넣지 않은 땅을 윗줄부터 차례로 찾습니다."))
	found := msg.New("The land at ({0}, {1}) starts island {2}. Its food adds up to {3}.", "({0}, {1})의 땅에서 {2}번 섬이 시작됩니다. 이어진 땅의 식량을 더하면 {3}입니다.")
	islands.Tell(rec, found, func(from, to int) {
		for _, island := range islands.Regions[from:to] {
			search.LinkRegion(rec, b, island)
		}
	})
	rec.Begin(islands.Count())
	if islands.Count() == 0 {
		rec.Say(msg.New("The scan finds no island. The function returns %s.", "섬을 하나도 찾지 못했습니다. 반환값: %s", g.noIsland))
		return
	}
	for _, island := range islands.Regions {
		search.LinkRegion(rec, b, island)
	}
	rec.Say(msg.New("The scan ends. The function returns [%s].", "끝까지 훑었습니다. 반환값: [%s]", islands.FirstSizes()))
}
