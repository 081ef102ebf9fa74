// Package ricochet is a robot that slides until something stops it. A whole slide is one
// move of a breadth-first search, whose places are only the cells where the robot stands still.
package ricochet

import (
	"cmp"
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const empty, block, robot, goal = '.', 'D', 'R', 'G'

const minSide, maxSide = 3, 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		arguments board
		N:3..100 M:3..100
		board = grid NxM chars . D R{1} G{1}`)
	f.MaxCells = 1000 * 1000
	return puzzle.New(puzzle.Puzzle{
		Name:   "ricochet",
		Origin: puzzle.Origin{Judge: puzzle.Programmers, Number: "169199", Title: "리코쳇 로봇"},
		Title:  msg.New("The sliding robot", "리코쳇 로봇"),
		Story: msg.New(
			"In one move a robot slides up, down, left or right, and stops only before an obstacle or at the edge of the board. It has to come to rest on the goal; sliding across it is not enough.",
			"로봇은 한 번 움직일 때 상하좌우 중 한쪽으로 미끄러지며, 장애물 앞이나 게임판 가장자리에서만 멈춥니다. 목표 칸 위에 멈춰야 하고, 지나치기만 해서는 안 됩니다."),
		Input: msg.New("solution(board) gets the rows as strings: . is empty, D an obstacle, R the robot and G the goal. There is one robot and one goal.",
			"solution(board)는 각 행을 문자열로 받습니다. .은 빈 칸, D는 장애물, R은 로봇, G는 목표 칸이고, R과 G는 하나씩입니다."),
		Output: msg.New("Return the fewest moves after which the robot rests on the goal, or -1 if it never can.",
			"로봇이 목표 칸에 멈출 때까지의 가장 적은 이동 횟수를 반환합니다. 멈출 수 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: `["...D..R",".D.G...","....D.D","D....D.","..D...."]` + "\n", Output: "7"},
			{Input: `[".D.R","....",".G..","...D"]` + "\n", Output: "-1"},
		},
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    recipes,
		Quantities: quantities(),
		AnswerNear: staircase,
	})
}

func look() trace.Look {
	slider := trace.Symbol{ID: "slider", Value: robot, Glyph: "R", Name: msg.New("robot", "로봇"), Sprite: drawRobot, Trails: true}
	obstacle := puzzle.Wall(block)
	obstacle.Name = msg.New("obstacle", "장애물")
	return trace.Look{
		Symbols:   []trace.Symbol{puzzle.Empty(empty), obstacle, slider, {ID: "flag", Value: goal, Name: msg.New("goal", "목표 칸"), Sprite: art.Flag}},
		Kinds:     []trace.Symbol{slider},
		Lasting:   true,
		ClockName: msg.New("moves", "이동 횟수"),
		WaveName:  msg.New("moves until it rests here", "이 칸에 멈추기까지의 이동 횟수"),
	}
}

func drawRobot() art.Drawing {
	const blue = "#2b7fd0"
	return art.Drawing{Tint: blue, Outlines: []art.Outline{
		art.Rect(15, 5, 2, 6, "#8d97a5"),
		art.Dot(16, 5, 2.5, "#d6453d"),
		art.Rect(6, 10, 20, 17, blue),
		art.Dot(12, 16, 2.6, art.White),
		art.Dot(20, 16, 2.6, art.White),
		art.Rect(11, 22, 10, 2, art.White),
	}}
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	stopsBefore form.Cell // the robot stops before this, as well as before obstacles
	stopsOn     form.Cell // it stops on this; in the right rules that is an obstacle, which it never enters
	longest     int       // the most cells of a slide
	nextOf      func(g rules, b *form.Board) next
	count       func(w *search.Wave) int
}

func rightRules() rules {
	return rules{
		Search:      search.Search{Moves: form.FourWays},
		stopsBefore: block,
		stopsOn:     block,
		longest:     grid.MaxSide,
		nextOf:      rules.slides,
		count:       func(w *search.Wave) int { return int(w.Distance[w.End]) },
	}
}

// slide returns where the robot comes to rest. It goes no further where mayEnter says so.
func (g rules) slide(b *form.Board, at, move grid.Point, mayEnter func(cell int) bool) grid.Point {
	for range g.longest {
		to, isInside := g.Step(b, at, move)
		if !isInside {
			break
		}
		cell := search.Cell(b, to)
		if b.Cells[cell] == block || b.Cells[cell] == g.stopsBefore || !mayEnter(cell) {
			break
		}
		at = to
		if b.Cells[cell] == g.stopsOn {
			break
		}
	}
	return at
}

func (g rules) explore(b *form.Board) *search.Wave {
	space := search.Space{Board: b, Layers: 1, Next: g.nextOf(g, b)}
	space.Goal = func(p search.Place) bool { return b.Cells[search.Cell(b, p.Point)] == goal }
	return g.Explore(space, b.Find(robot))
}

// A next is the Next of a search.Space.
type next = func(from search.Place, places []search.Place) []search.Place

func (g rules) slides(b *form.Board) next {
	return func(from search.Place, places []search.Place) []search.Place {
		for _, move := range g.Moves {
			if to := g.slide(b, from.Point, move, func(int) bool { return true }); to != from.Point {
				places = append(places, search.Place{Point: to})
			}
		}
		return places
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if b.Find(robot) < 0 { // only on a misread board
		return "-1"
	}
	g.KeepsRoutes = rec != nil
	w := g.explore(b)
	if rec != nil {
		g.tell(w, rec)
	}
	if w.End == search.Never {
		return "-1"
	}
	return strconv.Itoa(g.count(w))
}

// between returns the cells of a slide, without the first.
func between(b *form.Board, from, to int) (cells []int) {
	end := b.Point(to)
	for at := b.Point(from); at != end; {
		at = at.Add(grid.Point{Row: cmp.Compare(end.Row, at.Row), Col: cmp.Compare(end.Col, at.Col)})
		cells = append(cells, b.Cell(at))
	}
	return cells
}
