// Package raceway is the cheapest road across a plot, where corners cost extra. What the
// rest of a road costs depends on the direction in which it enters a cell, so the search
// keeps a cost for each cell and direction, and goes on from one whenever that falls.
package raceway

import (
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
	twoRoads // only shown
)

const minSide, maxSide = 3, 25

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		arguments board
		N:3..25
		board = grid NxN words 0 1 first=0 last=0`)
	f.MaxCells = 300 * 300
	f.Guarantee = hasWay
	f.TooHard = hasTooManyTies
	f.Mend = mend
	return puzzle.New(puzzle.Puzzle{
		Name:   "raceway",
		Origin: puzzle.Origin{Judge: puzzle.Programmers, Number: "67259", Title: "경주로 건설"},
		Title:  msg.New("Building a raceway", "경주로 건설"),
		Story: msg.New(
			"Build a road from the top left of a square plot to its bottom right, around the walls. Each piece joins two free cells that share a side, and costs 100. Wherever the road turns, the corner costs 500 more.",
			"정사각형 부지의 왼쪽 위 칸에서 오른쪽 아래 칸까지 벽을 피해 도로를 놓습니다. 변을 맞댄 빈 칸 둘을 잇는 데 100원이 들고, 도로가 꺾이는 곳마다 500원이 더 듭니다."),
		Input: msg.New("solution(board) gets the rows as lists of numbers: 0 is free, 1 a wall. The start and the goal are free, and a road can always be built.",
			"solution(board)는 각 행을 수의 배열로 받습니다. 0은 빈 칸, 1은 벽입니다. 출발 칸과 도착 칸은 비어 있고, 둘을 잇는 길이 항상 있습니다."),
		Output: msg.New("Return the cost of the cheapest road.", "가장 싼 도로의 비용을 반환합니다."),
		Samples: []puzzle.Sample{
			{Input: "[[0,0,0],[0,0,0],[0,0,0]]\n", Output: "900"},
			{
				Input: "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0]," +
					"[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]\n",
				Output: "3800",
			},
			{Input: "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]\n", Output: "2100"},
			{Input: "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]\n", Output: "3200"},
		},
		Form:  f,
		Rules: puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(free), puzzle.Wall(wall),
				search.Spent(twoRoads, msg.New("a costlier road is kept too", "더 비싼 도로도 남겨 둔 칸")),
			},
			Kinds: []trace.Symbol{
				{ID: "flag", Glyph: "G", Name: msg.New("goal", "도착 칸"), Sprite: art.Flag},
				{ID: "racer", Glyph: "@", Name: msg.New("car", "자동차"), Sprite: drawCar, Trails: true},
			},
			Lasting:   true,
			ClockName: msg.New("cost", "비용"),
			WaveName:  msg.New("least cost, in hundreds", "최소 비용(100원 단위)"),
		},
		Mistakes:   mistakes,
		Recipes:    func() []puzzle.Recipe { return recipes(f) },
		Quantities: quantities(),
		AnswerNear: costing,
		Passes:     32,
	})
}

func hasWay(b *form.Board) error {
	if distance, _ := gen.Distances(b, 0, wall); distance[b.Area()-1] < 0 {
		return msg.New("no road can be built from the top left to the bottom right", "왼쪽 위 칸에서 오른쪽 아래 칸까지 도로를 놓을 수 없습니다")
	}
	return nil
}

func digWay(b *form.Board) { gen.Dig(b, 0, b.Area()-1, wall, free) }

// mend digs a way. Then it walls up the rows from the bottom, but for the best road, while there are too many ties.
func mend(b *form.Board) {
	const rowsAtOnce = 4
	digWay(b)
	for rows := b.Rows - rowsAtOnce; hasTooManyTies(b); rows -= rowsAtOnce {
		s := rightRules().survey(b)
		for cell := max(rows, 0) * b.Cols; cell < b.Area(); cell++ {
			b.Cells[cell] = wall
		}
		for _, r := range s.bestRoad() {
			b.Cells[s.cellOf(r)] = free
		}
	}
}

// hasTooManyTies spares the programs that queue a road again when it is only as cheap as
// the best. The judge accepts them, though their work doubles wherever two such roads meet.
func hasTooManyTies(b *form.Board) bool {
	const mostRoads = 40_000 // few enough for such a program to queue in time, in any language
	const harmlessSide = 12  // there is no room for enough of those meetings
	if b.Rows <= harmlessSide || b.Rows > maxSide {
		return false
	}
	g := rightRules()
	g.accepts = cheaperOrEqual
	g.mostWithRepeats = mostRoads
	return len(g.survey(b).roads) >= mostRoads
}

func drawCar() art.Drawing {
	const red = "#d6453d"
	return art.Drawing{Tint: red, Outlines: []art.Outline{
		art.Polygon(red, 3, 23, 3, 16, 8, 15, 11, 9, 20, 9, 24, 15, 29, 17, 29, 23),
		art.Polygon(art.White, 10.5, 15, 12.4, 11, 19, 11, 21.6, 15),
		art.Dot(9.5, 23.5, 3.5, art.Black),
		art.Dot(22.5, 23.5, 3.5, art.Black),
	}}
}
