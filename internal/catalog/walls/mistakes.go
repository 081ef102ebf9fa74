package walls

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func moving(moves ...grid.Point) func(*rules) { return func(g *rules) { g.steps.Moves = moves } }

// firstVisitCounts keeps a cell's first cost, with the deque used in some way.
func firstVisitCounts(toFront func(isWall bool) bool) []puzzle.Model {
	return puzzle.Vary(rightRules(), puzzle.Each(form.Orders(), func(g *rules, moves form.Moves) {
		g.steps.Moves, g.toFront, g.improves = moves, toFront, false
	})...)
}

func mistakes(f *form.Form) []puzzle.Mistake {
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reflowing, puzzle.Reframing(room), puzzle.Reframing(wall))
	common := search.MistakesBy(func(s search.Search) []puzzle.Model { return puzzle.Vary(rightRules(), func(g *rules) { g.steps = s }) })
	return []puzzle.Mistake{{
		ID:    "plain-bfs",
		Title: msg.New("Plain BFS is used where steps cost 0 or 1", "비용이 0과 1인데 보통 BFS를 씁니다"),
		Why: msg.New("A plain queue finds the fewest steps to a cell, and keeps that path even if a longer one breaks fewer walls.",
			"보통 큐는 걸음 수가 가장 적은 길을 먼저 찾고, 더 길지만 벽을 덜 부수는 길이 있어도 바꾸지 않습니다."),
		Hint:   msg.New("Use a deque with rooms at the front and walls at the back, or Dijkstra.", "덱을 써서 빈 방은 앞에, 벽은 뒤에 넣거나 다익스트라를 쓰세요."),
		Models: firstVisitCounts(func(bool) bool { return false }),
	}, {
		ID:     "right-and-down-only",
		Title:  msg.New("Only moves right and down are tried", "오른쪽과 아래로만 움직입니다"),
		Why:    msg.New("The best walk may have to go up or left around walls, which a table filled row by row cannot see.", "벽을 피해 위나 왼쪽으로 돌아가야 할 때도 있는데, 행 순서로 채우는 DP는 그런 길을 보지 못합니다."),
		Hint:   msg.New("Search in all four directions.", "네 방향을 모두 탐색하세요."),
		Models: puzzle.Vary(rightRules(), moving(form.Right, form.Down)),
	}, swapped, {
		ID:     "deque-ends-swapped",
		Title:  msg.New("The ends of the deque are swapped", "덱의 앞뒤가 바뀌었습니다"),
		Why:    msg.New("Walls are tried before rooms, so cells are first reached by costlier paths.", "벽을 빈 방보다 먼저 처리해서, 칸에 더 비싼 길로 먼저 닿습니다."),
		Hint:   msg.New("Put a step that costs 0 at the end of the deque that you take from.", "비용이 0인 이동을 꺼내는 쪽 끝에 넣으세요."),
		Models: firstVisitCounts(func(isWall bool) bool { return isWall }),
	}, {
		ID:     "single-cell-missed",
		Title:  msg.New("The 1 x 1 board is missed", "1 x 1 격자를 놓칩니다"),
		Why:    msg.New("On that board the start is the goal, but the program tests for the goal only after a move.", "출발 칸이 곧 도착 칸인데, 새로 이동한 칸만 도착인지 검사합니다."),
		Hint:   msg.New("Test a cell when it leaves the queue, or print the cost table's last cell.", "큐에서 꺼낼 때 검사하거나, 비용 배열의 마지막 칸을 출력하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return b.Area() == 1 })},
	}, {
		ID:     "missing-direction",
		Title:  msg.New("Up or left is never tried", "위나 왼쪽 방향 하나가 빠졌습니다"),
		Why:    msg.New("Few boards need that direction, so the samples pass.", "그 방향이 필요한 격자가 드물어서 예제는 통과합니다."),
		Hint:   msg.New("Check the direction arrays, and that the loop over them runs four times.", "방향 배열의 값과, 반복문이 네 번 도는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), moving(form.Left, form.Right, form.Down), moving(form.Up, form.Right, form.Down)),
	}, {
		ID:     "diagonal-moves",
		Title:  msg.New("Diagonal moves are allowed", "대각선으로도 움직입니다"),
		Why:    msg.New("A move is one cell up, down, left or right.", "이동은 상하좌우 한 칸뿐입니다."),
		Hint:   msg.New("Use four directions, not eight.", "여덟 방향이 아니라 네 방향을 쓰세요."),
		Models: puzzle.Vary(rightRules(), moving(form.EightWays...)),
	}, {
		ID:     "small-infinity",
		Title:  msg.New("\"Infinity\" is too small", "INF 값이 너무 작습니다"),
		Why:    msg.New("The answer can be as high as 197, but no cost can be larger than the table's initial value.", "답은 197까지 커질 수 있는데, 비용이 배열의 초깃값을 넘지 못합니다."),
		Hint:   msg.New("Start the costs at rows x columns or more.", "비용 배열을 행 수 x 열 수 이상으로 초기화하세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int32{100, 127, 101, 99}, func(g *rules, infinity int32) { g.infinity = infinity })...),
	}, common.BoundOffByOne()}
}
