// Package monkey is the shortest way with a few knight's jumps. Getting to a cell
// later can be better if it saves jumps, so the search has the board once for each
// number of jumps used.
package monkey

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	free = iota
	blocked
	spent // only shown
)

const maxSide, maxJumps = 200, 30

var jumps = form.Moves{
	{Row: -2, Col: -1}, {Row: -2, Col: 1}, {Row: -1, Col: -2}, {Row: -1, Col: 2},
	{Row: 1, Col: -2}, {Row: 1, Col: 2}, {Row: 2, Col: -1}, {Row: 2, Col: 1},
}

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		K:0..30
		W:1..200 H:1..200
		grid HxW words 0 1 first=0 last=0`)
	f.MaxCells = 400 * 400
	f.Names = map[string]msg.Text{"K": msg.New("jumps", "점프 횟수")}
	return puzzle.New(puzzle.Puzzle{
		Name:   "monkey",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "1600", Title: "말이 되고픈 원숭이"},
		Title:  msg.New("The jumping monkey", "말이 되고픈 원숭이"),
		Story: msg.New(
			"A monkey goes from the top left to the bottom right. An action is a step up, down, left or right, or a jump like a chess knight's, which passes over anything. It may jump at most K times, whenever it likes. Every action must end on a free cell.",
			"원숭이가 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 한 번의 동작으로 상하좌우로 한 칸 걷거나, 체스의 나이트처럼 점프합니다. 점프는 장애물을 넘을 수 있고, 아무 때나 K번까지 할 수 있습니다. 어느 동작이든 장애물이 있는 칸에 설 수는 없습니다."),
		Input: msg.New("K; then the columns and the rows (width first); then the rows of numbers: 0 is free, 1 an obstacle. The start and the goal are free.",
			"첫 줄에 K, 둘째 줄에 열 수와 행 수(너비가 먼저), 이어서 공백으로 구분한 격자가 옵니다. 0은 빈 칸, 1은 장애물이고, 출발 칸과 도착 칸은 빈 칸입니다."),
		Output: msg.New("The fewest actions, or -1 if there is no way.", "필요한 동작 수의 최솟값을 출력합니다. 갈 수 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "1\n4 4\n0 0 0 0\n1 0 0 0\n0 0 1 0\n0 1 0 0\n", Output: "4"},
			{Input: "2\n5 2\n0 0 1 1 0\n0 0 1 1 0\n", Output: "-1"},
		},
		Time:     2 * time.Second,
		MemoryMB: 256,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{puzzle.Empty(free), puzzle.Wall(blocked), search.Spent(spent, msg.New("reached only with no jump left", "점프를 다 써야만 닿는 칸"))},
			Kinds: []trace.Symbol{
				{ID: "monkey", Glyph: "@", Name: msg.New("monkey", "원숭이"), BadgeName: msg.New("jumps so far", "점프한 횟수"), Sprite: drawMonkey, Trails: true},
				{ID: "flag", Glyph: "G", Name: msg.New("goal", "도착 칸"), Sprite: art.Flag},
			},
			Lasting:   true,
			ClockName: msg.New("actions", "동작 수"),
			WaveName:  msg.New("fewest actions", "최소 동작 수"),
		},
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		Recipes:       func() []puzzle.Recipe { return recipes(f) },
		LargestInputs: 3,
		AnswerNear:    corridor,
		Passes:        10,
	})
}

func drawMonkey() art.Drawing {
	const fur = "#8a5a2b"
	return art.Drawing{Tint: fur, Outlines: []art.Outline{
		art.Dot(5.5, 16, 4, fur), art.Dot(26.5, 16, 4, fur), art.Dot(5.5, 16, 2.2, art.Skin), art.Dot(26.5, 16, 2.2, art.Skin),
		art.Dot(16, 16, 10.5, fur),
		art.Dot(12.5, 14, 4.2, art.Skin), art.Dot(19.5, 14, 4.2, art.Skin), art.Oval(16, 20, 7, 5, art.Skin),
		art.Dot(12.7, 14, 1.4, art.Black), art.Dot(19.3, 14, 1.4, art.Black),
		art.Path(art.Black, "M 12 20 Q 16 22.4 20 20 Q 16 25 12 20 Z"),
	}}
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	allowed  func(k int) int // how many jumps
	canJump  func(b *form.Board, from, to grid.Point) bool
	stepped  func(used, allowed int) int // the jumps used after a step
	finishes func(used, allowed int) bool
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: slices.Concat(form.FourWays, jumps)},
		allowed:  func(k int) int { return k },
		canJump:  func(b *form.Board, _, to grid.Point) bool { return isFree(b, to) },
		stepped:  func(used, _ int) int { return used },
		finishes: func(_, _ int) bool { return true },
	}
}

func isFree(b *form.Board, p grid.Point) bool { return b.Cells[search.Cell(b, p)] == free }

func isJump(move grid.Point) bool { return move.Row != 0 && move.Col != 0 }

func (g rules) explore(b *form.Board) *search.Wave {
	allowed := g.allowed(b.Number("K"))
	next := func(from search.Place, places []search.Place) []search.Place {
		afterStep := g.stepped(from.Layer, allowed)
		for _, move := range g.Moves {
			to, inside := g.Step(b, from.Point, move)
			switch {
			case !inside:
			case !isJump(move) && isFree(b, to):
				places = append(places, search.Place{Point: to, Layer: afterStep})
			case isJump(move) && from.Layer < allowed && g.canJump(b, from.Point, to):
				places = append(places, search.Place{Point: to, Layer: from.Layer + 1})
			}
		}
		return places
	}
	isGoal := func(p search.Place) bool {
		return search.Cell(b, p.Point) == b.Area()-1 && g.finishes(p.Layer, allowed)
	}
	return g.Explore(search.Space{Board: b, Layers: allowed + 1, Next: next, Goal: isGoal}, 0)
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	w := g.explore(b)
	if rec != nil {
		tell(w, rec)
	}
	if w.End == search.Never {
		return "-1"
	}
	return strconv.Itoa(int(w.Distance[w.End]))
}

func tell(w *search.Wave, rec *trace.Recorder) {
	b, actions, jumped := w.Board, 0, 0
	route := w.Route()
	rec.Show(0, b)
	monkey := rec.Add("monkey", 0, 0)
	rec.Add("flag", b.Area()-1, 0)
	rec.Reach(0, 0)
	rec.Say(msg.New("Start at the top left. Jumps allowed: {0}.", "왼쪽 위 칸에서 출발합니다. 점프는 {0}번까지 할 수 있습니다."), w.Layers-1)
	var at grid.Point
	for step, gain := range w.Gains()[1:] {
		actions++
		rec.Begin(actions)
		w.ShowGain(rec, gain, actions, free, spent)
		rec.Say(msg.New("Action {0}. New cells in reach: {1}.", "{0}번째 동작으로 {1}칸에 새로 갈 수 있습니다."), actions, len(gain.First))
		if len(gain.Again) > 0 {
			rec.Say(msg.New("Reached again, with more jumps left: {0}.", "{0}칸에는 점프를 더 많이 남긴 채로 다시 닿습니다."), len(gain.Again))
		}
		if route == nil {
			continue
		}
		to := w.Place(route[step]).Point
		rec.Move(monkey, b.Cell(to))
		if isJump(grid.Point{Row: to.Row - at.Row, Col: to.Col - at.Col}) {
			jumped++
			rec.Badge(monkey, jumped)
			rec.SayAt(b.Cell(to), msg.New("Jump {2} lands on ({0}, {1}).", "{2}번째 점프로 ({0}, {1})에 내립니다."), jumped)
		}
		at = to
	}
	rec.Begin(actions)
	if w.End == search.Never {
		rec.Mark(b.Area()-1, trace.Refused)
		rec.Say(msg.New("The search ends without finding a path to the goal.", "도착 칸으로 가는 길을 찾지 못한 채 탐색이 끝납니다."))
		return
	}
	rec.Say(msg.New("The monkey is at the goal. Actions: {0}, jumps among them: {1}.", "도착했습니다. 동작은 {0}번이고, 그중 점프는 {1}번입니다."), actions, jumped)
}

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	marks := common.MarksByCell(
		msg.New("The visited marks ignore the jumps used", "방문 표시가 점프 횟수를 구분하지 않습니다"),
		msg.New("A path that has used its jumps reaches a cell first, and blocks a longer path that still has some left.", "점프를 써서 먼저 온 경로가 칸을 차지해서, 늦게 왔지만 점프가 남아 있는 경로가 막힙니다."),
		msg.New("Keep K + 1 marks for each cell: visited[row][col][jumps].", "visited[행][열][점프 횟수]처럼 칸마다 표시를 K + 1개 두세요."),
		slices.Concat(form.FourWays, jumps), slices.Concat(jumps, form.FourWays))
	missing := common.MissingDirection()
	missing.Examples = []string{ // one chain that has all twelve moves
		"15\n13 7\n0 1 1 1 1 1 1 1 0 1 0 1 1\n1 1 0 0 1 1 0 1 1 1 1 1 1\n1 1 1 1 1 1 0 1 1 0 1 0 0\n1 1 0 1 1 1 1 1 0 1 1 1 0\n" +
			"0 1 1 1 1 1 1 1 1 1 1 1 1\n1 1 0 1 1 1 0 1 1 0 1 0 0\n1 1 1 1 0 1 1 0 0 1 1 1 0\n",
	}
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(free), puzzle.Reflowing)
	return []puzzle.Mistake{marks, {
		ID:     "jumps-come-first",
		Title:  msg.New("Jumps are made only before the first step", "걷기 시작한 뒤로는 점프하지 않습니다"),
		Why:    msg.New("A jump may be needed later, to cross obstacles near the goal.", "도착 칸 근처의 장애물을 넘으려면 점프를 아껴 두어야 할 수도 있습니다."),
		Hint:   msg.New("From every position try the four steps, and the eight jumps too while any is left.", "어느 위치에서든 네 방향 걷기를 해 보고, 점프가 남아 있으면 여덟 방향 점프도 해 보세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.stepped = func(_, allowed int) int { return allowed } }),
	}, {
		ID:       "step-resets-jumps",
		Title:    msg.New("A step resets the count of jumps", "걸으면 점프 횟수가 초기화됩니다"),
		Why:      msg.New("K is the limit for the whole path, not for jumps in a row.", "K는 연속 점프가 아니라 경로 전체의 점프 횟수 제한입니다."),
		Hint:     msg.New("When the monkey takes a step, pass the count of jumps on unchanged.", "걸을 때는 점프 횟수를 그대로 넘기세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.stepped = func(_, _ int) int { return 0 } }),
		Examples: []string{"1\n6 3\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"},
	}, {
		ID:    "jump-limit-off-by-one",
		Title: msg.New("One jump too many or too few is allowed", "점프를 한 번 더, 또는 한 번 덜 허용합니다"),
		Why:   msg.New("The jumps used go from 0 to K, which is K + 1 values.", "점프 횟수는 0부터 K까지, 모두 K + 1가지입니다."),
		Hint:  msg.New("Jump only while used < K, and look at all K + 1 counts for the answer.", "쓴 횟수 < K일 때만 점프하고, 답을 구할 때는 K + 1가지 횟수를 모두 보세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.allowed = func(k int) int { return k + 1 } },
			func(g *rules) { g.allowed = func(k int) int { return max(k-1, 0) } }),
	}, {
		ID:     "all-jumps-required",
		Title:  msg.New("Only paths that use all K jumps count", "점프를 K번 다 써야 한다고 봅니다"),
		Why:    msg.New("K is only an upper limit. The shortest path may use fewer, or none.", "K는 상한일 뿐입니다. 최단 경로는 점프를 덜 쓰거나 아예 안 쓸 수도 있습니다."),
		Hint:   msg.New("Take the first arrival at the goal, whatever its count of jumps.", "점프 횟수와 상관없이 도착 칸에 가장 먼저 닿은 경로를 답으로 하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.finishes = func(used, allowed int) bool { return used == allowed } }),
	}, {
		ID:     "jump-lands-on-obstacle",
		Title:  msg.New("A jump may land on an obstacle", "점프해서 장애물 위에 내립니다"),
		Why:    msg.New("A jump passes over obstacles, but must end on a free cell.", "점프는 장애물을 넘을 수 있을 뿐, 내리는 칸은 빈 칸이어야 합니다."),
		Hint:   msg.New("Test that the new cell is free after a jump, just as after a step.", "점프할 때도 걸을 때처럼 새 칸이 빈 칸인지 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.canJump = func(*form.Board, grid.Point, grid.Point) bool { return true } }),
	},
		search.SingleCellMissed(rightRules()), search.NoWayMisprinted(rightRules(), "0\n3 1\n0 1 0\n"), missing,
		common.DepthFirst(slices.Concat(form.FourWays, jumps), slices.Concat(jumps, form.FourWays)),
		common.NegativeIndex(), common.BoundOffByOne(), swapped, common.MarkedWhenPopped(),
	}
}

func corridor(_ *rand.Rand, actions int) *form.Board {
	cells := actions
	if actions != math.MaxInt {
		cells += 3 // the start, and the two steps that the last jump saves
	}
	b := search.SealedCorridor(cells, maxSide, free, blocked)
	if b != nil {
		b.SetNumbers("K", 1)
	}
	return b
}
