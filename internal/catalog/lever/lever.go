// Package lever is a maze whose exit opens only after a lever is pulled. The way to the
// lever and the way on from it do not hinder each other, so each is a search of its own.
package lever

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const open, wall, start, lever, exit = 'O', 'X', 'S', 'L', 'E'

const minSide, maxSide = 5, 100

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		arguments maps
		N:5..100 M:5..100
		maps = grid NxM chars O X S{1} L{1} E{1}`)
	f.MaxCells = 2000 * 2000
	return puzzle.New(puzzle.Puzzle{
		Name:   "lever",
		Origin: puzzle.Origin{Judge: puzzle.Programmers, Number: "159993", Title: "미로 탈출"},
		Title:  msg.New("The lever and the exit", "미로 탈출"),
		Story: msg.New(
			"The exit of a maze stays shut until you have been to the lever. A step up, down, left or right takes a second. Any cell but a wall may be crossed, as often as you like: the start too, and the exit while it is shut.",
			"미로의 출구는 레버 칸에 들른 뒤에야 열립니다. 상하좌우로 한 칸 가는 데 1초가 걸립니다. 벽만 아니면 시작 칸이든 아직 닫힌 출구든 몇 번이고 지나가도 됩니다."),
		Input: msg.New("solution(maps) gets the rows as strings: O is a passage, X a wall, S the start, L the lever and E the exit. There is one each of the last three.",
			"solution(maps)는 각 행을 문자열로 받습니다. O는 통로, X는 벽, S는 시작 칸, L은 레버, E는 출구이고, S와 L과 E는 하나씩입니다."),
		Output: msg.New("Return the fewest seconds from the start via the lever to the exit, or -1 if that cannot be done.",
			"시작 칸에서 레버를 거쳐 출구까지 가는 가장 짧은 시간을 반환합니다. 갈 수 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: `["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"]` + "\n", Output: "16"},
			{Input: `["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"]` + "\n", Output: "-1"},
		},
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    recipes,
		Quantities: quantities(),
		AnswerNear: thereAndBack,
	})
}

func look() trace.Look {
	return trace.Look{
		Symbols: []trace.Symbol{
			puzzle.Empty(open), puzzle.Wall(wall),
			{ID: "doormat", Value: start, Name: msg.New("start", "시작 칸"), Sprite: drawStart},
			{ID: "lever", Value: lever, Name: msg.New("lever", "레버"), Sprite: drawLever},
			{ID: "flag", Value: exit, Name: msg.New("exit", "출구"), Sprite: art.Flag},
		},
		Kinds:     []trace.Symbol{puzzle.Walker()},
		ClockName: msg.New("seconds", "시간(초)"),
		WaveName:  msg.New("seconds since the start", "출발한 뒤 지난 시간"),
	}
}

func drawStart() art.Drawing {
	const blue = "#7fb2e0"
	return art.Drawing{Tint: blue, Outlines: []art.Outline{art.Oval(16, 25, 13, 5.5, blue), art.Oval(16, 25, 8, 3, art.White)}}
}

func drawLever() art.Drawing {
	const red = "#d6453d"
	return art.Drawing{Tint: red, Outlines: []art.Outline{
		art.Polygon("#8d97a5", 14, 24, 21.5, 9, 24, 10, 17, 25),
		art.Dot(23, 8.5, 4.5, red),
		art.Path("#5470a8", "M 7 29 Q 7 20 16 20 Q 25 20 25 29 Z"),
	}}
}

// rules are the parts of the walk. A mistake replaces one of them.
type rules struct {
	search.Search
	blocks  form.Cell // what cannot be crossed, beside the walls
	firstTo form.Cell // where the first leg ends
	goOn    func(g rules, first leg) leg
	total   func(first, second int) int // of the legs' steps, either of which may be Never
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		blocks:  wall,
		firstTo: lever,
		goOn:    func(g rules, first leg) leg { return g.walk(first.Board, exit, first.Board.Find(g.firstTo)) },
		total: func(first, second int) int {
			if first == search.Never || second == search.Never {
				return -1
			}
			return first + second
		},
	}
}

// A leg is the search for one part of the way.
type leg struct {
	*search.Wave
	target      form.Cell
	stepsBefore int // the steps that its starts have behind them; only by a mistake are there any
}

// steps returns Never if there is no way.
func (l leg) steps() int {
	if l.End == search.Never {
		return search.Never
	}
	return l.stepsBefore + int(l.Distance[l.End])
}

func (g rules) walk(b *form.Board, target form.Cell, from ...int) leg {
	space := g.Flat(b, func(_, to int) bool {
		return b.Cells[to] == target || b.Cells[to] != wall && b.Cells[to] != g.blocks
	})
	space.Goal = func(p search.Place) bool { return b.Cells[search.Cell(b, p.Point)] == target }
	return leg{Wave: g.Explore(space, from...), target: target}
}

func (g rules) legs(b *form.Board) (first, second leg) {
	first = g.walk(b, g.firstTo, b.Find(start))
	return first, g.goOn(g, first)
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if b.Find(start) < 0 || b.Find(lever) < 0 { // only on a misread board
		rec.Show(0, b)
		rec.Say(msg.New("The board, as the program reads it, has no start or no lever.", "읽어 들인 격자에 시작 칸이나 레버가 없습니다."))
		return "-1"
	}
	g.KeepsRoutes = rec != nil
	first, second := g.legs(b)
	seconds := g.total(first.steps(), second.steps())
	if rec != nil {
		tell(rec, first, second, seconds)
	}
	return strconv.Itoa(seconds)
}
