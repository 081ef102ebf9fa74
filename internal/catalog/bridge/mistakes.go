package bridge

import (
	"strconv"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	measuring := func(length func(one, other int) int) func(*rules) { return func(g *rules) { g.length = length } }
	capping := func(g *rules, infinity int) {
		g.length = func(one, other int) int { return min(one+other, infinity) }
	}
	common := search.MistakesOf(rightRules())
	diagonals := common.Diagonals()
	diagonals.Models = append(diagonals.Models, puzzle.Vary(rightRules(), func(g *rules) { g.landMoves = form.EightWays })...)
	return []puzzle.Mistake{{
		ID:    "first-meeting-taken",
		Title: msg.New("The first meeting of two growing islands is taken for the best", "섬들을 넓히다가 처음 만난 곳을 답으로 삼습니다"),
		Why: msg.New("Later in the same round, two islands may meet by a bridge that is one cell shorter.",
			"같은 단계에서 나중에 만나는 두 섬 사이의 다리가 한 칸 더 짧을 수 있습니다."),
		Hint:   msg.New("Go on after a meeting, and keep the minimum.", "만난 뒤에도 탐색을 계속하면서 최솟값을 구하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.better = func(_, _ span) bool { return false } }),
	}, {
		ID:     "rounds-doubled",
		Title:  msg.New("The rounds of growth are doubled to give the length", "섬을 넓힌 횟수의 두 배를 다리 길이로 삼습니다"),
		Why:    msg.New("On a bridge of odd length, one island has grown a cell more than the other.", "길이가 홀수인 다리에서는 한쪽 섬이 다른 쪽보다 한 칸 더 넓어져 있습니다."),
		Hint:   msg.New("Keep a distance for each cell, and add the distances of the two cells that meet.", "칸마다 거리를 저장하고, 맞닿은 두 칸의 거리를 더하세요."),
		Models: puzzle.Vary(rightRules(), measuring(func(one, other int) int { return 2 * max(one, other) })),
	}, {
		ID:     "step-ashore-counted",
		Title:  msg.New("The step onto the other island counts as bridge", "건너편 섬에 올라서는 칸까지 다리 길이로 셉니다"),
		Why:    msg.New("Only the sea cells count, so a bridge is one shorter than the number of steps from land to land.", "다리는 바다 칸만 세므로, 육지에서 육지까지의 이동 횟수보다 1 짧습니다."),
		Hint:   msg.New("Take the distance of the last sea cell, or subtract 1.", "마지막 바다 칸의 거리를 쓰거나 1을 빼세요."),
		Models: puzzle.Vary(rightRules(), measuring(func(one, other int) int { return one + other + 1 })),
	}, {
		ID:     "first-island-only",
		Title:  msg.New("Only bridges from the first island are tried", "첫 번째 섬에서 놓는 다리만 살펴봅니다"),
		Why:    msg.New("The shortest bridge may join two other islands.", "가장 짧은 다리는 다른 두 섬 사이에 있을 수 있습니다."),
		Hint:   msg.New("Search from every island, with fresh marks each time, and keep the minimum.", "섬마다 방문 표시를 초기화하고 탐색해서 최솟값을 구하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.joins = func(one, other int32) bool { return one == 0 && other != 0 } }),
	}, {
		ID:     "straight-bridges-only",
		Title:  msg.New("Only straight bridges are tried", "곧은 다리만 살펴봅니다"),
		Why:    msg.New("A bridge may bend, and two islands need not share a row or a column.", "다리는 꺾여도 되고, 두 섬이 같은 행이나 열에 걸쳐 있지 않을 수도 있습니다."),
		Hint:   msg.New("Cross the sea by a breadth-first search.", "바다를 BFS로 건너세요."),
		Models: []puzzle.Model{puzzle.EachCase(straightOnly{})},
	}, {
		ID:       "small-infinity",
		Title:    msg.New("\"Infinity\" is too small", "INF 값이 너무 작습니다"),
		Why:      msg.New("A bridge can be 197 cells long, but your minimum can never be larger than its initial value.", "다리는 197칸까지 길어질 수 있는데, 최솟값은 초깃값보다 커지지 못합니다."),
		Hint:     msg.New("Start the minimum at twice the map's side, or more.", "최솟값을 한 변의 두 배 이상으로 초기화하세요."),
		Models:   puzzle.Vary(rightRules(), puzzle.Each([]int{100, 101, 99}, capping)...),
		Examples: []string{f.Format(form.Input{twoRocks(nil, 102)})},
	},
		diagonals, common.MissingDirection(), common.WrongDirection(), common.NegativeIndex(), common.BoundOffByOne(),
		common.DepthFirst(form.FourWays), common.MarkedWhenPopped(),
	}
}

// straightOnly looks right and down from every cell of land.
type straightOnly struct{}

func (straightOnly) Play(b *form.Board, rec *trace.Recorder) string {
	owners, islands := rightRules().islands(b)
	var best []int
	for _, start := range b.All(land) {
		for _, move := range []grid.Point{form.Right, form.Down} {
			var crossed []int
			p := b.Point(start).Add(move)
			for ; b.Inside(p) && b.Cells[b.Cell(p)] == sea; p = p.Add(move) {
				crossed = append(crossed, b.Cell(p))
			}
			if b.Inside(p) && owners[b.Cell(p)] != owners[start] && (best == nil || len(crossed) < len(best)) {
				best = crossed
			}
		}
	}
	tellIslands(b, islands, rec)
	if best == nil {
		return tellNoBridge(rec)
	}
	rec.Begin(len(best))
	rec.PaintAll(best, plank)
	rec.Say(msg.New("The length of the shortest straight bridge: {0}.", "곧은 다리 가운데 가장 짧은 것의 길이는 {0}입니다."), len(best))
	return strconv.Itoa(len(best))
}
