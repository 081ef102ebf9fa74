// Package maze is the shortest way through a maze. A breadth-first search reaches
// cells in the order of their distance, so the first way to the goal is a shortest one.
// Two judges ask for it: one promises a way, and the other calls a function.
package maze

import (
	"math/rand/v2"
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

const wall, open = 0, 1

const maxSide = 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..100 M:2..100
		grid NxM chars 1 0 first=1 last=1`)
	f.MaxCells = 4000 * 4000
	f.Guarantee = hasWay
	f.Mend = digWay
	return puzzle.New(puzzle.Puzzle{
		Name:   "maze",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "2178", Title: "미로 탐색"},
		Title:  msg.New("Through the maze", "미로 탐색"),
		Story: msg.New(
			"Walk from the top left of a maze to its bottom right. A step goes one cell up, down, left or right, and only onto an open cell.",
			"미로의 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 한 번에 상하좌우로 한 칸씩, 열린 칸으로만 움직일 수 있습니다."),
		Input: msg.New("The rows and the columns, then the rows without spaces: 1 is open, 0 a wall. There is always a way.",
			"첫 줄에 행 수와 열 수, 이어서 공백 없는 격자가 옵니다. 1은 열린 칸, 0은 벽이고, 도착할 수 있는 길이 항상 있습니다."),
		Output: msg.New("The number of cells on a shortest path, counting both ends.", "최단 경로가 지나는 칸의 수를 출력합니다. 출발 칸과 도착 칸도 셉니다."),
		Samples: []puzzle.Sample{
			{Input: "4 6\n101111\n101010\n101011\n111011\n", Output: "15"},
			{Input: "4 6\n110110\n110110\n111111\n111101\n", Output: "9"},
			{Input: "2 25\n1011101110111011101110111\n1110111011101110111011101\n", Output: "38"},
			{Input: "7 7\n1011111\n1110001\n1000001\n1000001\n1000001\n1000001\n1111111\n", Output: "13"},
		},
		Time:       time.Second,
		MemoryMB:   192,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    func() []puzzle.Recipe { return []puzzle.Recipe{puzzle.Stretched(f, 36)} },
		AnswerNear: corridor,
	})
}

func look() trace.Look {
	return trace.Look{
		Symbols:   []trace.Symbol{puzzle.Empty(open), puzzle.Wall(wall)},
		Kinds:     []trace.Symbol{puzzle.Walker(), {ID: "flag", Glyph: "G", Name: msg.New("goal", "도착 칸"), Sprite: art.Flag}},
		Lasting:   true,
		ClockName: msg.New("cells", "칸 수"),
		WaveName:  msg.New("cells on a shortest path", "최단 경로의 칸 수"),
	}
}

func hasWay(b *form.Board) error {
	if rightRules().explore(b).End == search.Never {
		return msg.New("no way leads from the top left to the bottom right", "왼쪽 위 칸에서 오른쪽 아래 칸으로 가는 길이 없습니다")
	}
	return nil
}

// digWay opens the fewest walls that it takes.
func digWay(b *form.Board) { gen.Dig(b, 0, b.Area()-1, wall, open) }

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	firstCell int // what the start counts for
	isGoal    func(b *form.Board, p grid.Point) bool
	noWay     string // the answer if the goal is not reached
}

func rightRules() rules {
	return rules{
		Search:    search.Search{Moves: form.FourWays},
		firstCell: 1,
		isGoal:    func(b *form.Board, p grid.Point) bool { return search.Cell(b, p) == b.Area()-1 },
		noWay:     puzzle.Garbage, // where a way is promised, only a mistake finds none
	}
}

func (g rules) explore(b *form.Board) *search.Wave {
	space := g.Flat(b, search.Onto(b, open))
	space.Goal = func(p search.Place) bool { return g.isGoal(b, p.Point) }
	return g.Explore(space, 0)
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	w := g.explore(b)
	if rec != nil {
		g.tell(w, rec)
	}
	if w.End == search.Never {
		return g.noWay
	}
	return strconv.Itoa(int(w.Distance[w.End]) + g.firstCell)
}

func (g rules) tell(w *search.Wave, rec *trace.Recorder) {
	route := w.Route()
	rings := w.Rings()
	if w.End != search.Never {
		rings = rings[:len(route)+1]
	}
	rec.Show(g.firstCell, w.Board)
	walker := rec.Add("person", 0, 0)
	rec.Add("flag", w.Board.Area()-1, 0)
	rec.Reach(0, g.firstCell)
	rec.Say(msg.New("Start at the top left, which counts as {0}.", "왼쪽 위 칸에서 출발합니다. 이 칸은 {0}칸으로 셉니다."), g.firstCell)
	cells := g.firstCell
	for step, ring := range rings[1:] {
		cells++
		rec.Begin(cells)
		rec.ReachAll(ring, cells)
		if route != nil {
			rec.Move(walker, route[step])
		}
		rec.Say(msg.New("Paths of length {0}. New cells in reach: {1}.", "경로의 길이가 {0}일 때 처음 닿는 칸은 {1}개입니다."), cells, len(ring))
	}
	rec.Begin(cells)
	if w.End == search.Never {
		rec.Mark(w.Board.Area()-1, trace.Refused)
		rec.Say(msg.New("The search ends without reaching the goal.", "도착 칸에 닿지 못한 채 탐색이 끝납니다."))
		return
	}
	rec.Say(msg.New("The path ends here. Cells counted: {0}.", "도착했습니다. 지나온 칸은 {0}개입니다."), cells)
}

func corridor(_ *rand.Rand, cells int) *form.Board {
	if cells < 3 { // a side is at least 2
		return nil
	}
	return gen.Corridor(cells, maxSide, open, wall)
}

func mistakes(f *form.Form) []puzzle.Mistake {
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(wall), puzzle.Reflowing)
	return sharedMistakes(rightRules(), swapped, "3 5\n10111\n10101\n11101\n", "5 3\n111\n001\n111\n100\n111\n")
}

// sharedMistakes are those of both puzzles. On the inputs turningBack, the way leads up and to the left.
func sharedMistakes(right rules, swapped puzzle.Mistake, turningBack ...string) []puzzle.Mistake {
	ending := func(isGoal func(*form.Board, grid.Point) bool) func(*rules) {
		return func(g *rules) { g.isGoal = isGoal }
	}
	common := search.MistakesOf(right)
	missing := common.MissingDirection()
	missing.Examples = turningBack
	return []puzzle.Mistake{{
		ID:     "steps-not-cells",
		Title:  msg.New("Steps are counted, not cells", "칸이 아니라 이동 횟수를 셉니다"),
		Why:    msg.New("The first cell counts too, so a path has one cell more than it has steps.", "출발 칸도 세므로, 칸 수는 이동 횟수보다 1 많습니다."),
		Hint:   msg.New("Give the start a distance of 1.", "출발 칸의 거리를 1로 두세요."),
		Models: puzzle.Vary(right, func(g *rules) { g.firstCell = 0 }),
	}, common.RightAndDownOnly(), {
		ID:     "goal-half-tested",
		Title:  msg.New("The search ends in the last row or column, not at the corner", "마지막 행이나 열에 닿기만 하면 탐색을 끝냅니다"),
		Why:    msg.New("The goal is only the one cell that is in both the last row and the last column.", "도착 칸은 마지막 행이면서 마지막 열인 칸 하나뿐입니다."),
		Hint:   msg.New("Join the two tests with \"and\", not \"or\".", "두 조건을 or가 아니라 and로 이으세요."),
		Models: puzzle.Vary(right, ending(func(b *form.Board, p grid.Point) bool { return p.Row == b.Rows-1 || p.Col == b.Cols-1 })),
	},
		common.DepthFirst(form.Orders()...), missing, common.WrongDirection(), common.Diagonals(), common.NegativeIndex(),
		common.BoundOffByOne(), swapped, common.NoMarks(), common.MarkedWhenPopped(),
	}
}
