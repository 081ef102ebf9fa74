package downhill

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reflowing, puzzle.Reframing(0))
	bound := common.BoundOffByOne()
	bound.Models = append(bound.Models, puzzle.Vary(rightRules(), func(g *rules) { g.allows = neverBackToFirstLine })...)
	return []puzzle.Mistake{{
		ID:     "counted-in-queue-order",
		Title:  msg.New("Counts of routes are passed on in the order of a plain queue", "보통 큐의 순서대로 경로 수를 넘깁니다"),
		Why:    msg.New("A longer route can reach a cell after that cell has been handled, and is then not counted.", "멀리 돌아온 경로는 그 칸의 차례가 지난 뒤에 도착해서 빠집니다."),
		Hint:   msg.New("Take the highest cell first, with a heap or by sorting; or recurse with a memo.", "힙이나 정렬로 높은 칸부터 처리하거나, 메모이제이션을 쓴 재귀로 푸세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.arrange = func(*form.Board, []int) {} }),
	}, {
		ID:     "counted-in-reading-order",
		Title:  msg.New("The table of routes is filled row by row", "경로 수 표를 행 순서대로 채웁니다"),
		Why:    msg.New("A step up or to the left brings routes to a cell that has already been handled.", "위나 왼쪽으로 가는 경로는 이미 차례가 지난 칸에 도착합니다."),
		Hint:   msg.New("Fill it from the highest cell to the lowest.", "높은 칸부터 낮은 칸 순서로 채우세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.arrange = func(_ *form.Board, cells []int) { slices.Sort(cells) } }),
	}, {
		ID:     "merged-routes-count-once",
		Title:  msg.New("Routes that meet are counted as one", "중간에 만난 경로를 하나로 셉니다"),
		Why:    msg.New("A second route to a cell is a different route, but the visited mark stops it.", "같은 칸에 두 번째로 온 경로도 서로 다른 경로인데, 방문 표시가 이를 막습니다."),
		Hint:   msg.New("Keep a count for each cell, and add it when you come there again.", "칸마다 경로 수를 저장해 두고, 그 칸에 다시 오면 그 수를 더하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.handOn = func(int, int32) int32 { return 1 } }),
	}, {
		ID:     "single-cell-missed",
		Title:  msg.New("A map of one cell does not give 1", "한 칸짜리 지도에서 1을 출력하지 않습니다"),
		Why:    msg.New("The start is the goal, so the search returns before it fills in the memo entry that you print.", "출발 칸이 곧 도착 칸이라, 출력할 메모를 채우기 전에 탐색이 끝납니다."),
		Hint:   msg.New("Print what the function returns, not the memo of the start.", "출발 칸의 메모가 아니라 함수의 반환값을 출력하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return b.Area() == 1 })},
	}, {
		ID:     "no-route-is-not-zero",
		Title:  msg.New("A map without a route does not give 0", "경로가 없는 지도에서 0을 출력하지 않습니다"),
		Why:    msg.New("The memo of the start is printed, and still holds its \"not known yet\".", "출발 칸의 메모를 출력하는데, 거기에 \"아직 모름\"을 뜻하는 값이 그대로 남아 있습니다."),
		Hint:   msg.New("Set a cell's memo to 0 before the loop over its neighbours.", "이웃을 살펴보기 전에 그 칸의 메모부터 0으로 바꾸세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), cannotLeaveStart), puzzle.Misprinting(rightRules(), hasNoRoute)},
	}, {
		ID:     "right-and-down-only",
		Title:  msg.New("Only steps right and down are tried", "오른쪽과 아래로만 움직입니다"),
		Why:    msg.New("A lower cell can also lie above or to the left.", "더 낮은 칸은 위나 왼쪽에도 있을 수 있습니다."),
		Hint:   msg.New("Try all four directions.", "네 방향을 모두 살펴보세요."),
		Models: common.Moving(form.Moves{form.Right, form.Down}),
	}, {
		ID:       "routes-walked-one-by-one",
		Title:    msg.New("Every route is walked to its end", "경로를 하나하나 끝까지 따라갑니다"),
		Why:      msg.New("There can be a billion routes.", "경로는 10억 개까지 있을 수 있습니다."),
		Hint:     msg.New("Work out the routes from each cell once, and keep them in a table.", "각 칸에서 출발하는 경로 수를 한 번만 구해 표에 저장하세요."),
		Overload: &puzzle.Overload{Load: func(in form.Input) float64 { return rightRules().load(in[0]) }},
	}, {
		ID:       "zero-means-unknown",
		Title:    msg.New("In the memo, 0 means both \"no route\" and \"not known yet\"", "메모의 0이 \"경로 없음\"과 \"아직 모름\"을 함께 뜻합니다"),
		Why:      msg.New("A dead end is then searched again by every route that comes to it.", "그러면 막다른 곳을 그리로 오는 경로마다 다시 탐색합니다."),
		Hint:     msg.New("Fill the memo with -1, and store a 0 like any other count.", "메모를 -1로 채워 두고, 0도 다른 값처럼 저장하세요."),
		Overload: &puzzle.Overload{Load: func(in form.Input) float64 { return deadEndLoad(in[0]) }},
	},
		common.MissingDirection(), common.Diagonals(), common.NegativeIndex(), bound, swapped, common.WrongDirection(),
	}
}

// neverBackToFirstLine has a test for each direction, with > 0 for up and left.
func neverBackToFirstLine(b *form.Board, from, to int) bool {
	comesBack := to == from-b.Cols && to < b.Cols || to == from-1 && from%b.Cols == 1
	return !comesBack && isDownhill(b, from, to)
}

func cannotLeaveStart(b *form.Board) bool {
	return b.Area() > 1 && len(rightRules().explore(b).Order()) == 1
}

func hasNoRoute(b *form.Board) bool { return rightRules().count(b, nil)[b.Area()-1] == 0 }

// load is that of a recursion that makes a call for each route to each cell.
func (g rules) load(b *form.Board) (load float64) {
	const bearableCalls = 2e6
	for _, routes := range g.count(b, nil) {
		load += float64(routes) / bearableCalls
	}
	return load
}

// deadEndLoad goes on only once from a cell that leads to the goal.
func deadEndLoad(b *form.Board) float64 {
	g := rightRules()
	toGoal := g.count(reversed(b), nil)
	slices.Reverse(toGoal)
	g.handOn = func(cell int, routes int32) int32 {
		if toGoal[cell] > 0 {
			return 1
		}
		return routes
	}
	return g.load(b)
}
