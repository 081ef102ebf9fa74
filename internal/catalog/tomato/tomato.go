// Package tomato is the box of ripening tomatoes. All ripe ones spread at once, so
// one search that starts from all of them gives each tomato its day.
package tomato

import (
	_ "embed"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	unripe = 0
	ripe   = 1
	empty  = -1

	never = -1 // the day of a cell that does not ripen, and the answer if a tomato has it
)

//go:embed kit/solution.cpp
var solution string

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		M:2..1000 N:2..1000
		grid NxM words 0..1{1..} -1`)
	f.MaxCells = 4000 * 4000
	return puzzle.New(puzzle.Puzzle{
		Name:    "tomato",
		Aliases: []string{"7576", "토마토"},
		Title:   msg.New("Ripening tomatoes", "토마토"),
		Source:  "acmicpc.net 7576",
		Story: msg.New(
			"Each day, every ripe tomato in a box ripens the unripe ones above, below, left and right of it, all at once. No tomato ripens by itself, and ripeness does not cross an empty cell.",
			"하루가 지날 때마다 상자 안의 익은 토마토가 상하좌우에 있는 안 익은 토마토를 동시에 익힙니다. 토마토는 저절로 익지 않고, 빈 칸 너머로는 영향을 주지 못합니다."),
		Input: msg.New(
			"The columns and then the rows (width first), then the rows of numbers: 1 is ripe, 0 unripe, -1 an empty cell. There is at least one tomato.",
			"첫 줄에 열 수와 행 수(너비가 먼저), 이어서 공백으로 구분한 격자가 옵니다. 1은 익은 토마토, 0은 안 익은 토마토, -1은 빈 칸이고, 토마토는 하나 이상 있습니다."),
		Output: msg.New("The days until no tomato is unripe: 0 if none is at the start, and -1 if one never ripens.",
			"모두 익을 때까지 걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0, 끝내 익지 않는 토마토가 있으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", Output: "8"},
			{Input: "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n", Output: "-1"},
			{Input: "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n", Output: "6"},
			{Input: "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n", Output: "14"},
			{Input: "2 2\n1 -1\n-1 1\n", Output: "0"},
		},
		Time:     time.Second,
		MemoryMB: 256,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				{ID: "unripe", Value: unripe, Glyph: "o", Name: msg.New("unripe", "안 익은 토마토"), Sprite: drawn(8, "#b5d98a")},
				{ID: "ripe", Value: ripe, Glyph: "@", Name: msg.New("ripe", "익은 토마토"), Sprite: drawn(10.5, "#e2432b")},
				puzzle.Empty(empty),
			},
			Lasting:   true,
			ClockName: msg.New("day", "날짜"),
			WaveName:  msg.New("when each tomato ripens", "익는 날"),
		},
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    recipes,
		Quantities: quantities(),
		AnswerNear: corridor,
		Solution:   solution,
	})
}

// Unripe tomatoes are smaller too, for those who cannot tell red from green.
func drawn(radius float64, colour string) art.Sprite {
	top := 20 - 0.9*radius
	stalk := art.Polygon("#2f7d3f", 19, top+4, 14, top+3, 17, top+1, 18.4, top-3, 20, top-3, 21, top+1, 24, top+3)
	return art.Of(art.Oval(19, 20, radius, 0.9*radius, colour), stalk)
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	read     func(*form.Board) *form.Board
	searches func(sources []int) [][]int // the sources of each search
	moves    form.Moves
	ripens   func(form.Cell) bool // whether ripeness enters such a cell
	awaited  func(form.Cell) bool // whether such a cell must be reached
	firstDay int
}

func rightRules() rules {
	isUnripe := func(value form.Cell) bool { return value == unripe }
	return rules{
		read:     func(b *form.Board) *form.Board { return b },
		searches: func(sources []int) [][]int { return [][]int{sources} },
		moves:    form.FourWays,
		ripens:   isUnripe,
		awaited:  isUnripe,
	}
}

// days returns the day on which each cell ripens.
func (g rules) days(b *form.Board) []int32 {
	days, sources := b.Filled(never), b.All(ripe)
	for _, cell := range sources {
		days[cell] = 0
	}
	var buffer [8]int
	for _, first := range g.searches(sources) {
		for queue := slices.Clone(first); len(queue) > 0; queue = queue[1:] {
			for _, next := range b.Neighbours(queue[0], g.moves, &buffer) {
				if days[next] == never && g.ripens(b.Cells[next]) {
					days[next] = days[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return days
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	b = g.read(b)
	days := g.days(b)
	last := max(int(slices.Max(days)), 0)
	if rec != nil {
		tellDays(b, days, last, rec)
	}
	var left []int
	for cell, value := range b.Cells {
		if days[cell] == never && g.awaited(value) {
			left = append(left, cell)
		}
	}
	if len(left) > 0 {
		rec.Begin(last)
		for _, cell := range left {
			rec.Mark(cell, trace.Refused)
		}
		rec.Say(msg.New("Nothing more can ripen. Cells that are never reached: {0}.", "더는 익을 토마토가 없는데, 끝내 닿지 못한 칸이 {0}개 남았습니다."), len(left))
		return strconv.Itoa(never)
	}
	rec.Begin(last + g.firstDay)
	rec.Say(msg.New("Nothing is left to wait for. Days counted: {0}.", "더 기다릴 토마토가 없습니다. 걸린 날은 {0}일입니다."), last+g.firstDay)
	return strconv.Itoa(last + g.firstDay)
}

func tellDays(b *form.Board, days []int32, last int, rec *trace.Recorder) {
	ripening := trace.ByTime(days, last)
	rec.Show(0, b)
	rec.Say(msg.New("Start: {0} ripe and {1} unripe.", "시작: 익은 토마토가 {0}개, 안 익은 토마토가 {1}개입니다."), len(ripening[0]), len(b.All(unripe)))
	for day, cells := range ripening {
		if day > 0 {
			rec.Begin(day)
			rec.Say(msg.New("Day {0}. Tomatoes that ripen: {1}.", "{0}일째: {1}개가 새로 익습니다."), day, len(cells))
		}
		for _, cell := range cells {
			rec.Paint(cell, ripe)
			rec.Reach(cell, day)
		}
	}
}

func mistakes(f *form.Form) []puzzle.Mistake {
	models := func(changes ...func(*rules)) []puzzle.Model { return puzzle.Vary(rightRules(), changes...) }
	searching := func(searches func([]int) [][]int) func(*rules) { return func(g *rules) { g.searches = searches } }
	without := func(value form.Cell) []puzzle.Model {
		return []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return b.Find(value) < 0 })}
	}
	notRipe := func(value form.Cell) bool { return value != ripe }
	swapped := puzzle.Swapped(f)
	misreadings := []puzzle.Misreading{puzzle.Reframing(unripe), puzzle.Reframing(empty), puzzle.Reflowing}
	swapped.Models = models(puzzle.Each(misreadings, func(g *rules, read puzzle.Misreading) { g.read = read })...)
	return []puzzle.Mistake{{
		ID:     "sources-one-by-one",
		Title:  msg.New("Ripe tomatoes spread one after another", "익은 토마토를 하나씩 차례로 퍼뜨립니다"),
		Why:    msg.New("The first one takes cells that a later one reaches sooner, and their days are never lowered.", "나중 토마토가 더 빨리 닿는 칸도 첫 토마토가 먼저 차지하고, 그 날짜가 다시 줄어들지 않습니다."),
		Hint:   msg.New("Queue every ripe tomato first, then run one search.", "익은 토마토를 모두 큐에 넣은 뒤 탐색을 한 번만 하세요."),
		Models: models(searching(func(sources []int) [][]int { return slices.Collect(slices.Chunk(sources, 1)) })),
	}, {
		ID:    "one-source-only",
		Title: msg.New("Only one ripe tomato spreads", "익은 토마토 하나에서만 퍼집니다"),
		Why:   msg.New("A box can start with any number of them, and all spread at once.", "처음부터 익어 있는 토마토는 몇 개든 있을 수 있고, 모두 동시에 퍼집니다."),
		Hint:  msg.New("Put every 1 into the queue as you read, rather than keeping one position.", "위치를 하나만 저장하지 말고, 읽으면서 1인 칸을 모두 큐에 넣으세요."),
		Models: models(
			searching(func(sources []int) [][]int { return [][]int{sources[:min(len(sources), 1)]} }),
			searching(func(sources []int) [][]int { return [][]int{sources[max(len(sources)-1, 0):]} })),
	}, {
		ID:     "unripe-left-ignored",
		Title:  msg.New("A tomato that never ripens is not noticed", "끝내 익지 않는 토마토를 놓칩니다"),
		Why:    msg.New("Empty cells can cut a tomato off, and then the answer is -1.", "빈 칸에 둘러싸여 익지 못하는 토마토가 있으면 답은 -1입니다."),
		Hint:   msg.New("After the search, look over the whole box for a 0.", "탐색이 끝난 뒤 상자 전체에 0이 남아 있는지 확인하세요."),
		Models: models(func(g *rules) { g.awaited = func(form.Cell) bool { return false } }),
	}, {
		ID:     "empty-taken-for-tomato",
		Title:  msg.New("An empty cell is taken for an unripe tomato", "빈 칸을 안 익은 토마토로 취급합니다"),
		Why:    msg.New("Ripeness does not cross a -1, and nothing waits for one to ripen.", "-1인 칸은 지나갈 수 없고, 익기를 기다릴 필요도 없습니다."),
		Hint:   msg.New("Test for 0, not for \"not 1\" or \"not visited\": in the search, and at the end.", "탐색할 때도 마지막에 확인할 때도, '1이 아님'이나 '방문하지 않음'이 아니라 0인지 검사하세요."),
		Models: models(func(g *rules) { g.ripens = notRipe }, func(g *rules) { g.awaited = notRipe }),
	}, {
		ID:     "one-day-too-many",
		Title:  msg.New("One day too many is counted", "날수를 하루 더 셉니다"),
		Why:    msg.New("The tomatoes that start ripe belong to day 0, and a last round in which none ripens is no day.", "처음부터 익어 있는 토마토는 0일째이고, 아무것도 익지 않는 마지막 반복은 세지 않습니다."),
		Hint:   msg.New("If the days are written into the box, starting from its 1s, subtract 1 at the end.", "상자의 1에서 시작해 날짜를 적어 나갔다면 마지막에 1을 빼세요."),
		Models: models(func(g *rules) { g.firstDay = 1 }),
	}, {
		ID:     "all-ripe-missed",
		Title:  msg.New("A box with no unripe tomato is answered wrongly", "처음부터 모두 익어 있는 경우를 놓칩니다"),
		Why:    msg.New("The answer is then 0, also if some cells are empty.", "빈 칸이 섞여 있어도, 안 익은 토마토가 없으면 답은 0입니다."),
		Hint:   msg.New("Start the answer at 0, and print it once.", "답을 0으로 초기화하고, 한 번만 출력하세요."),
		Models: without(unripe),
	}, {
		ID:     "none-ripe-missed",
		Title:  msg.New("A box with no ripe tomato is answered wrongly", "익은 토마토가 하나도 없는 경우를 놓칩니다"),
		Why:    msg.New("The queue is then empty from the start, nothing ever ripens, and the answer is -1.", "큐가 처음부터 비어 있어 아무것도 익지 않으므로 답은 -1입니다."),
		Hint:   msg.New("Look for a 0 after the search, even if it had nothing to do.", "탐색할 것이 없었더라도 마지막에 0이 남았는지 확인하세요."),
		Models: without(ripe),
	}, {
		ID:     "diagonal-moves",
		Title:  msg.New("Ripeness spreads diagonally", "대각선으로도 퍼집니다"),
		Why:    msg.New("Only the four tomatoes that share a side are reached.", "변을 맞댄 상하좌우 네 칸에만 영향을 줍니다."),
		Hint:   msg.New("Use four directions, not eight.", "여덟 방향이 아니라 네 방향을 쓰세요."),
		Models: models(func(g *rules) { g.moves = form.EightWays }),
	}, swapped}
}
