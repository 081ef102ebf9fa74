// Package knight is the fewest moves of a chess knight. Its eight jumps are the
// neighbours of a cell, and with those it is a plain breadth-first search.
package knight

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

const minSide, maxSide = 4, 300

// jumps go clockwise.
var jumps = form.Moves{
	{Row: -2, Col: 1}, {Row: -1, Col: 2}, {Row: 1, Col: 2}, {Row: 2, Col: 1},
	{Row: 2, Col: -1}, {Row: 1, Col: -2}, {Row: -1, Col: -2}, {Row: -2, Col: -1},
}

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		cases 1..20
		L:4..300
		area LxL
		from:row0,col0
		to:row0,col0`)
	f.MaxCells = 5000 * 5000
	return puzzle.New(puzzle.Puzzle{
		Name:   "knight",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "7562", Title: "나이트의 이동"},
		Title:  msg.New("Knight's moves", "나이트의 이동"),
		Story: msg.New(
			"Bring a knight to a goal on an empty, square chessboard. A move goes two cells along a row or a column and one to the side, and never leaves the board.",
			"빈 정사각형 체스판에서 나이트를 목표 칸까지 옮깁니다. 나이트는 가로나 세로로 두 칸, 그 옆으로 한 칸 떨어진 곳으로 뛰며, 격자 밖으로는 나갈 수 없습니다."),
		Input: msg.New(
			"The number of cases, then three lines for each: the side of the board, the knight's cell and the goal. Cells count from 0, and the two may be the same. The statement does not limit the number of cases, so solve accepts more than gridwave generates.",
			"첫 줄에 케이스 수, 이어서 케이스마다 세 줄에 격자의 한 변, 나이트의 위치, 목표 칸이 옵니다. 좌표는 0부터 세고, 두 칸이 같을 수도 있습니다. 원래 문제에는 케이스 수 제한이 없어서, solve는 gridwave가 생성하는 입력보다 케이스가 많아도 풉니다."),
		Output:   msg.New("A line for each case: the fewest moves.", "케이스마다 한 줄에 최소 이동 횟수를 출력합니다."),
		Samples:  []puzzle.Sample{{Input: "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", Output: "5\n28\n0"}},
		Time:     time.Second,
		MemoryMB: 256,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Kinds: []trace.Symbol{
				{ID: "knight", Field: "from", Glyph: "N", Name: msg.New("knight", "나이트"), Sprite: drawKnight, Trails: true},
				{ID: "flag", Field: "to", Glyph: "G", Name: msg.New("goal", "목표 칸"), Sprite: art.Flag},
			},
			Lasting:   true,
			ClockName: msg.New("moves", "이동 횟수"),
			WaveName:  msg.New("the fewest moves to each cell", "각 칸까지의 최소 이동 횟수"),
		},
		Mistakes:   mistakes,
		Recipes:    recipes,
		AnswerNear: diagonal,
	})
}

func drawKnight() art.Drawing {
	const wood, dark = "#a9672f", "#6e3f17"
	return art.Drawing{Tint: wood, Outlines: []art.Outline{
		art.Path(dark, "M 16 4 Q 28 7 26 26 L 20 26 Z"),
		art.Path(wood, "M 10 26 Q 10 20 16 15 L 12 15.5 L 8 18.5 L 4.5 15.5 L 11 7 L 12 2.5 L 15.5 5.5 Q 24 9 23 26 Z"),
		art.Rect(7.5, 25.5, 20, 4, dark),
		art.Dot(12.4, 10, 1.2, art.White),
	}}
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	explore   func(s *search.Search, b *form.Board) *search.Wave
	firstMove int // what the start counts for
}

func rightRules() rules { return rules{Search: search.Search{Moves: jumps}, explore: exploreToGoal} }

func startOf(b *form.Board) int { return b.Cell(b.Points["from"][0]) }

func goalOf(b *form.Board) int { return b.Cell(b.Points["to"][0]) }

func anywhere(_, _ int) bool { return true }

func exploreToGoal(s *search.Search, b *form.Board) *search.Wave {
	space, goal := s.Flat(b, anywhere), b.Points["to"][0]
	space.Goal = func(p search.Place) bool { return search.Cell(b, p.Point) == b.Cell(goal) }
	return s.Explore(space, startOf(b))
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	w := g.explore(&g.Search, b)
	if rec != nil {
		g.tell(w, rec)
	}
	if w.End == search.Never { // only by a mistake
		return puzzle.Garbage
	}
	return strconv.Itoa(int(w.Distance[w.End]) + g.firstMove)
}

func (g rules) tell(w *search.Wave, rec *trace.Recorder) {
	b, rings := w.Board, w.Rings()
	start := startOf(b)
	route := w.Route()
	if w.End != search.Never {
		rings = rings[:len(route)+1]
		if len(route) > 0 {
			start = w.From(route[0])         // by a mistake, another cell
			rings[len(route)] = []int{w.End} // the rest of it depends on the order of the jumps
		}
	}
	moves := g.firstMove
	rec.Show(moves, b)
	knight := rec.Add("knight", start, 0)
	rec.Add("flag", goalOf(b), 0)
	rec.ReachAll(rings[0], moves)
	rec.Say(msg.New("Start, on a board of {0} x {1}. Cells in the queue: {2}.", "{0} x {1} 격자에서 출발합니다. 큐에는 {2}칸이 들어 있습니다."), b.Rows, b.Cols, len(rings[0]))
	for step, ring := range rings[1:] {
		moves++
		rec.Begin(moves)
		rec.ReachAll(ring, moves)
		if route != nil {
			rec.Move(knight, route[step])
		}
		if step != len(route)-1 {
			rec.Say(msg.New("Move {0}. New cells in reach: {1}.", "{0}번 움직이면 {1}칸에 새로 갈 수 있습니다."), moves, len(ring))
		}
	}
	if w.End == search.Never {
		rec.Mark(goalOf(b), trace.Refused)
		rec.Say(msg.New("The search ends without reaching the goal.", "목표 칸에 닿지 못한 채 탐색이 끝납니다."))
		return
	}
	for _, cell := range route { // a picture draws no line for a jump
		rec.Mark(w.From(cell), trace.Chosen)
	}
	rec.Say(msg.New("The goal is reached. Moves counted: {0}.", "목표 칸에 닿았습니다. 이동 횟수는 {0}번입니다."), moves)
	if len(route) > 0 {
		rec.Say(msg.New("The knight's path goes through the cells marked as chosen.", "나이트는 선택 표시가 있는 칸을 거쳐 왔습니다."))
	}
}

func boardOf(side int, from, to grid.Point) *form.Board {
	b := &form.Board{Layers: 1, Rows: side, Cols: side}
	b.SetPoints("from", from)
	b.SetPoints("to", to)
	return b
}

// diagonal takes so many moves, since none gains more than three rows and columns.
func diagonal(_ *rand.Rand, moves int) *form.Board {
	moves = min(moves, 2*maxSide/3)
	goal := grid.Point{Row: min((3*moves+1)/2, maxSide-1), Col: min(3*moves/2, maxSide-1)}
	return boardOf(max(goal.Row+1, minSide), grid.Point{}, goal)
}

func recipes() []puzzle.Recipe {
	corners := puzzle.Recipe{
		Name: "corners", Count: 16,
		About: msg.New("short trips at the corners of the largest boards: the bounds test, and arrays that are one cell too short", "가장 큰 격자의 구석에서 조금만 움직이는 입력: 범위 검사, 한 칸 모자란 배열"),
		Build: func(rng *rand.Rand, _ int) (in form.Input) {
			for range 4 {
				side := gen.Pick(rng, maxSide, maxSide, maxSide-1, gen.Between(rng, minSide, maxSide))
				corner := grid.Point{Row: gen.Pick(rng, 0, side-1), Col: gen.Pick(rng, 0, side-1)}
				in = append(in, boardOf(side, near(rng, corner, side), near(rng, corner, side)))
			}
			return in
		},
	}
	return []puzzle.Recipe{corners}
}

func near(rng *rand.Rand, p grid.Point, side int) grid.Point {
	lines := form.Range{High: side - 1}
	return grid.Point{Row: lines.Clamp(p.Row + gen.Between(rng, -2, 2)), Col: lines.Clamp(p.Col + gen.Between(rng, -2, 2))}
}
