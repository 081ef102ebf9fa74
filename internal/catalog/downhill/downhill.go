// Package downhill counts the routes that only go down. Taken from the highest to
// the lowest, each cell has all its routes by its turn, and hands them on.
package downhill

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const maxSide, maxHeight = 500, 10_000

// maxRoutes is what the statement guarantees, for the goal alone.
const maxRoutes = 1_000_000_000

// tooMany is where a count stops. In a cell that leads nowhere it could outgrow any type.
const tooMany = math.MaxInt32

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		M:1..500 N:1..500
		grid MxN words 1..10000`)
	f.MaxCells = 2000 * 2000
	f.Guarantee = hasFewRoutes
	f.TryOnlyIf = fitsAnInt
	f.Mend = narrow
	return puzzle.New(puzzle.Puzzle{
		Name:   "downhill",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "1520", Title: "내리막 길"},
		Title:  msg.New("Downhill all the way", "내리막 길"),
		Story: msg.New(
			"A map gives the height of each cell. Walk from its top left to its bottom right. A step goes one cell up, down, left or right, and only to a lower cell. How many routes are there?",
			"지도의 칸마다 높이가 적혀 있습니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지, 상하좌우로 이웃한 칸 중 높이가 더 낮은 칸으로만 움직여 갑니다. 이런 경로는 몇 개일까요?"),
		Input: msg.New("The rows M and the columns N, then the rows of heights from 1 to 10,000. There are at most 1,000,000,000 routes.",
			"첫 줄에 행 수 M과 열 수 N, 이어서 1 이상 10,000 이하의 높이가 공백으로 구분되어 옵니다. 경로는 10억 개 이하입니다."),
		Output: msg.New("The number of routes, which may be 0. A map of one cell has 1.", "경로의 수를 출력합니다. 경로가 없으면 0, 한 칸짜리 지도에서는 1입니다."),
		Samples: []puzzle.Sample{
			{Input: "4 5\n50 45 37 32 30\n35 50 40 20 25\n30 30 25 17 28\n27 24 22 15 10\n", Output: "3"},
		},
		Time:     2 * time.Second,
		MemoryMB: 128,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Lasting:    true,
			NoFrontier: true,
			ClockName:  msg.New("routes to the goal", "도착한 경로"),
			NumberName: msg.New("height", "높이"),
			WaveName:   msg.New("routes to each cell", "각 칸까지의 경로 수"),
			LinkName:   msg.New("step down", "내리막"),
		},
		Mistakes:       func() []puzzle.Mistake { return mistakes(f) },
		Shapes:         func() []puzzle.Shape { return shapes(f) },
		Recipes:        func() []puzzle.Recipe { return recipes(f) },
		OwnRecipesOnly: true, // heights at random leave no route
		AnswerNear:     ladder,
	})
}

func hasFewRoutes(b *form.Board) error {
	if rightRules().count(b, nil)[b.Area()-1] > maxRoutes {
		return msg.New("there are more than %d routes", "경로가 %d개를 넘습니다", maxRoutes)
	}
	return nil
}

// fitsAnInt spares the programs that count, from either end, in cells that are on no
// route. An overflow there cannot change the answer, but a language may trap it.
func fitsAnInt(b *form.Board) error {
	g := rightRules()
	if slices.Contains(g.count(b, nil), tooMany) || slices.Contains(g.count(reversed(b), nil), tooMany) {
		return msg.New("the count of a cell that is on no route outgrows 32 bits", "어느 경로에도 속하지 않는 칸에서 경로 수가 32비트 범위를 넘습니다")
	}
	return nil
}

// reversed has the same routes, from the goal to the start.
func reversed(b *form.Board) *form.Board {
	other := b.Clone()
	for cell, height := range b.Cells {
		other.Cells[b.Area()-1-cell] = maxHeight + 1 - height
	}
	return other
}

// narrow leaves the corner at the start and one route from there, between peaks.
func narrow(b *form.Board) {
	const corner = 20 // moves
	kept := make([]bool, b.Area())
	g := rightRules()
	g.KeepsRoutes = true
	for _, cell := range g.explore(b).PathTo(b.Area() - 1) {
		kept[cell] = true
	}
	for cell := range b.Cells {
		if p := b.Point(cell); !kept[cell] && p.Row+p.Col > corner {
			b.Cells[cell] = maxHeight
		}
	}
}

// rules are the parts of the count. A mistake replaces one of them.
type rules struct {
	search.Search
	allows  func(b *form.Board, from, to int) bool
	arrange func(b *form.Board, cells []int) // from the order of the search into that of their turns
	handOn  func(cell int, routes int32) int32
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		allows:  isDownhill,
		arrange: highestFirst,
		handOn:  func(_ int, routes int32) int32 { return routes },
	}
}

func isDownhill(b *form.Board, from, to int) bool { return b.Cells[to] < b.Cells[from] }

func highestFirst(b *form.Board, cells []int) {
	slices.SortFunc(cells, func(one, other int) int { return int(b.Cells[other] - b.Cells[one]) })
}

// explore finds the cells that a route can reach.
func (g rules) explore(b *form.Board) *search.Wave {
	return g.Explore(g.Flat(b, func(from, to int) bool { return g.allows(b, from, to) }), 0)
}

// count returns the routes to each cell. It calls onTurn, if there is one, after each turn.
func (g rules) count(b *form.Board, onTurn func(cell int, lower []int, routes []int32)) []int32 {
	cells := g.explore(b).Order()
	g.arrange(b, cells)
	routes := b.Filled(0)
	routes[0] = 1
	for _, cell := range cells {
		lower := slices.DeleteFunc(g.Neighbours(b, cell), func(next int) bool { return !g.allows(b, cell, next) })
		for _, next := range lower {
			routes[next] += min(g.handOn(cell, routes[cell]), tooMany-routes[next])
		}
		if onTurn != nil {
			onTurn(cell, slices.Clone(lower), routes) // so that lower can stay on the stack
		}
	}
	return routes
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	if rec == nil {
		return strconv.Itoa(int(g.count(b, nil)[b.Area()-1]))
	}
	const mostSteps = 2000
	goal := b.Area() - 1
	turns, turnsPerStep := 0, len(g.explore(b).Order())/mostSteps+1
	rec.Show(0, b)
	rec.Reach(0, 1)
	rec.Say(msg.New("One route starts at the top left. Each cell in turn passes its count of routes on to its lower neighbours.", "왼쪽 위 칸에서 경로 1개로 시작합니다. 칸마다 차례로 경로 수를 더 낮은 이웃에 넘깁니다."))
	routes := g.count(b, func(cell int, lower []int, routes []int32) {
		if turns%turnsPerStep == 0 {
			rec.Begin(int(routes[goal]))
			tellTurn(b, cell, lower, int(g.handOn(cell, routes[cell])), rec)
			if turnsPerStep > 1 {
				rec.Say(msg.New("This step handles several cells at once: up to {0}.", "이 단계에서는 {0}칸까지 한꺼번에 처리합니다."), turnsPerStep)
			}
		}
		turns++
		for _, next := range lower {
			rec.Reach(next, int(routes[next]))
		}
	})
	answer := int(routes[goal])
	rec.Begin(answer)
	rec.Mark(goal, trace.Chosen)
	rec.Say(msg.New("Routes that have come to the bottom right: {0}.", "오른쪽 아래 칸에 도착한 경로는 {0}개입니다."), answer)
	return strconv.Itoa(answer)
}

func tellTurn(b *form.Board, cell int, lower []int, routes int, rec *trace.Recorder) {
	rec.Mark(cell, trace.Chosen)
	for _, next := range lower {
		rec.Arrow(cell, next)
	}
	height := int(b.Cells[cell])
	switch {
	case routes == tooMany:
		rec.SayAt(cell, msg.New("({0}, {1}) has too many routes to show. None of them leads to the goal.", "({0}, {1})까지의 경로는 표시할 수 없을 만큼 많지만, 도착 칸으로 이어지지는 않습니다."))
	case len(lower) == 0:
		rec.SayAt(cell, msg.New("({0}, {1}), height {2}, has no step down. Routes that end there: {3}.", "높이 {2}인 ({0}, {1})에서는 더 내려가지 못합니다. 경로 {3}개가 여기서 끝납니다."), height, routes)
	default:
		rec.SayAt(cell, msg.New("({0}, {1}), height {2}, adds {3} to each lower neighbour.", "높이 {2}인 ({0}, {1})의 경로 {3}개를 더 낮은 이웃마다 더합니다."), height, routes)
	}
}
