package smash

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	breaking := func(breaks func(int) (int, bool)) rules {
		g := rightRules()
		g.breaks = breaks
		return g
	}
	never := breaking(func(int) (int, bool) { return before, false })
	always := rightRules()
	always.endsIn = func(layer int) bool { return layer == after }
	fails := func(g rules, b *form.Board) bool { return g.explore(b).End == search.Never }
	common := search.MistakesOf(rightRules())
	marks := common.MarksByCell(
		msg.New("The same visited mark is used before and after breaking a wall", "벽을 부수기 전과 후의 방문 표시를 구분하지 않습니다"),
		msg.New("A path that has broken a wall reaches a cell first, and blocks a longer path that can still break one.", "벽을 부수고 먼저 온 경로가 칸을 차지해서, 늦게 왔지만 아직 벽을 부술 수 있는 경로가 막힙니다."),
		msg.New("Keep two marks for each cell: visited[row][col][broken].", "visited[행][열][부쉈는지]처럼 칸마다 표시를 두 개 두세요."),
		form.Orders()...)
	missing := common.MissingDirection()
	missing.Examples = []string{
		"5 9\n011000000\n011011110\n011011110\n011011111\n000011110\n",
		"9 5\n00000\n11110\n11110\n00000\n01111\n01111\n01111\n01111\n00010\n",
	}
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(free), puzzle.Reflowing)
	return []puzzle.Mistake{marks, {
		ID:     "one-break-for-all-ways",
		Title:  msg.New("All paths share one \"wall broken\" flag", "벽을 부쉈다는 표시 하나를 모든 경로가 함께 씁니다"),
		Why:    msg.New("The first wall that the search meets sets the flag, even for paths that never pass that wall.", "탐색이 처음 만난 벽에서 기회를 써 버려서, 그 벽을 지나지 않는 경로도 벽을 부수지 못합니다."),
		Hint:   msg.New("Put the flag into each entry of the queue, beside the row and the column.", "부쉈는지 여부를 행, 열과 함께 큐의 항목마다 넣으세요."),
		Models: []puzzle.Model{sharingFlag(form.FourWays), sharingFlag(form.Moves{form.Up, form.Down, form.Left, form.Right})},
	}, {
		ID:       "any-number-of-walls",
		Title:    msg.New("More than one wall is broken", "벽을 두 개 이상 부숩니다"),
		Why:      msg.New("Once a path has broken a wall, it can enter only free cells.", "벽을 한 번 부순 경로는 빈 칸으로만 갈 수 있습니다."),
		Hint:     msg.New("Enter a wall only if none is broken yet, and pass that on with every later step.", "아직 부수지 않았을 때만 벽에 들어가고, 부쉈다는 사실을 다음 칸에도 계속 넘기세요."),
		Models:   []puzzle.Model{puzzle.EachCase(breaking(func(int) (int, bool) { return after, true }))},
		Examples: []string{"1 4\n0110\n"},
	}, {
		ID:     "no-wall-broken",
		Title:  msg.New("Only paths that break no wall count", "벽을 부수지 않는 경로만 봅니다"),
		Why:    msg.New("Breaking one wall can shorten the path, or be the only way to the goal.", "벽을 하나 부수면 길이 짧아지거나, 없던 길이 생길 수 있습니다."),
		Hint:   msg.New("Check that a wall can be entered, and that the goal counts after a break too.", "벽에 들어가는 경우가 있는지, 벽을 부수고 도착한 경우도 답으로 보는지 확인하세요."),
		Models: []puzzle.Model{puzzle.EachCase(never)},
	}, {
		ID:     "break-required",
		Title:  msg.New("Only paths that break a wall count", "벽을 꼭 부숴야 한다고 봅니다"),
		Why:    msg.New("The shortest path may break no wall, and a map may have no wall at all.", "벽을 부수지 않는 길이 가장 짧을 수도 있고, 벽이 아예 없을 수도 있습니다."),
		Hint:   msg.New("Take the first arrival at the goal, with or without a break.", "벽을 부쉈든 안 부쉈든 도착 칸에 가장 먼저 닿은 경로를 답으로 하세요."),
		Models: []puzzle.Model{puzzle.EachCase(always)},
	}, {
		ID:    "unreached-is-least",
		Title: msg.New("\"Not reached\" is taken for the smaller of the two distances", "두 거리를 비교할 때 '도달 못 함'이 최솟값이 됩니다"),
		Why:   msg.New("If the goal is reached only with a break, or only without, the other distance is still 0 or -1.", "벽을 부숴야만, 또는 부수지 않아야만 도착할 수 있다면 다른 쪽 거리는 0이나 -1로 남아 있습니다."),
		Hint:  msg.New("Leave an unreached distance out of the minimum.", "도달하지 못한 쪽은 빼고 최솟값을 구하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool {
			return fails(never, b) != fails(always, b)
		})},
	}, {
		ID:     "steps-not-cells",
		Title:  msg.New("Steps are counted, not cells", "칸이 아니라 이동 횟수를 셉니다"),
		Why:    msg.New("The first cell counts too, so a path has one cell more than it has steps.", "출발 칸도 세므로, 칸 수는 이동 횟수보다 1 많습니다."),
		Hint:   msg.New("Give the start a distance of 1.", "출발 칸의 거리를 1로 두세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstCell = 0 }),
	}, {
		ID:       "search-per-wall",
		Title:    msg.New("A new search is run for each wall", "벽마다 탐색을 새로 합니다"),
		Why:      msg.New("The largest map has up to a million walls, and each search goes over up to a million cells.", "가장 큰 지도에는 벽이 100만 개 가까이 있고, 탐색 한 번이 100만 칸을 훑습니다."),
		Hint:     msg.New("Search once, and keep with each position whether a wall is broken.", "벽을 부쉈는지를 위치와 함께 들고 다니면서 한 번만 탐색하세요."),
		Overload: &puzzle.Overload{Load: func(in form.Input) float64 { return float64(len(in[0].All(wall))) * float64(in.Cells()) / 1e7 }},
	},
		search.SingleCellMissed(rightRules()), search.NoWayMisprinted(rightRules(), "4 1\n0\n1\n1\n0\n"), common.DepthFirst(form.Orders()...), missing,
		common.NegativeIndex(), common.BoundOffByOne(), swapped, common.MarkedWhenPopped(), common.WrongDirection(), common.Diagonals(),
	}
}

// sharingFlag breaks the first wall that it meets with these moves, and no other.
func sharingFlag(moves form.Moves) puzzle.Model {
	return puzzle.Remembering(func() puzzle.Player {
		g, walls := rightRules(), 0
		g.Moves = moves
		g.breaks = func(int) (int, bool) {
			walls++
			return before, walls == 1
		}
		return g
	})
}
