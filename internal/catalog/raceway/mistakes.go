package raceway

import (
	"cmp"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:    "cost-ignores-direction",
		Title: msg.New("A cell keeps one cost, whatever the direction", "방향과 상관없이 칸마다 비용을 하나만 저장합니다"),
		Why: msg.New("A road that reaches a cell at a higher cost is dropped, though it may go straight on where the cheaper one must turn.",
			"어떤 칸에 더 비싸게 닿은 도로를 버리게 됩니다. 하지만 싼 도로가 꺾어야 하는 곳에서 그 도로는 직진할 수도 있습니다."),
		Hint: msg.New("Keep cost[row][col][direction]. Neither <= nor one search for each first direction is enough.",
			"cost[행][열][방향]으로 저장하세요. <=로 비교하거나 첫 방향마다 따로 탐색하는 것으로는 부족합니다."),
		Models:   ignoringDirection(),
		Examples: lateWinners,
	}, {
		ID:    "direction-only-in-marks",
		Title: msg.New("The visited marks are kept for each direction, but the costs are not", "방문 표시만 방향별로 하고, 비용은 칸마다 하나만 저장합니다"),
		Why: msg.New("A second road from one direction is then compared with the cost of another direction, and may be dropped though it is the cheapest in its own direction.",
			"같은 방향에서 두 번째로 온 도로가 다른 방향의 비용과 비교되어, 그 방향에서는 가장 싼데도 버려질 수 있습니다."),
		Hint: msg.New("Keep cost[row][col][direction]. Then no marks are needed.", "cost[행][열][방향]으로 저장하세요. 그러면 방문 표시는 필요 없습니다."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) {
			byCell(cheaperOrEqual, walkByQueue, once)(g)
			g.acceptsFirst = true
		}),
		Examples: secondWinners,
	}, {
		ID:     "first-road-kept",
		Title:  msg.New("The first road to a cell is never replaced", "어떤 칸에 처음 닿은 도로를 끝까지 씁니다"),
		Why:    msg.New("A queue finds the road with the fewest pieces first, and a longer one with fewer corners may be cheaper.", "큐는 칸 수가 가장 적은 도로를 먼저 찾지만, 더 길어도 코너가 적은 도로가 더 쌀 수 있습니다."),
		Hint:   msg.New("Keep costs in place of visited marks, and queue a cell again whenever its cost falls.", "방문 표시 대신 비용을 저장하고, 비용이 줄어들 때마다 그 칸을 다시 큐에 넣으세요."),
		Models: slices.Concat(search.InEveryOrder(rightRules(), keepingFirst(true)), search.InEveryOrder(rightRules(), keepingFirst(false))),
	}, {
		ID:     "ends-at-first-arrival",
		Title:  msg.New("The function returns when the first road reaches the goal", "도착 칸에 처음 닿자마자 반환합니다"),
		Why:    msg.New("With a plain queue, the first road to arrive is the shortest, which need not be the cheapest.", "일반 큐에서 처음 도착한 도로는 가장 짧은 도로일 뿐, 가장 싼 도로가 아닐 수 있습니다."),
		Hint:   msg.New("Go on until the queue is empty, or take the cheapest entry from a heap.", "큐가 빌 때까지 계속하거나, 힙에서 가장 싼 것부터 꺼내세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.walk = walkToFirstArrival }),
	}, {
		ID:     "corner-without-piece",
		Title:  msg.New("A step around a corner costs 500", "코너를 도는 한 칸을 500원으로 셉니다"),
		Why:    msg.New("The corner's 500 comes on top of the piece's 100.", "코너의 500원은 직선 도로의 100원에 더해지는 값입니다."),
		Hint:   msg.New("Add 600 for a step that turns.", "방향을 바꾸는 칸에는 600을 더하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.corner = cornerCost - pieceCost }),
	}, {
		ID:     "first-piece-turns",
		Title:  msg.New("The first piece can be charged as a corner", "첫 도로에도 코너 비용이 붙습니다"),
		Why:    msg.New("At the start the road has no direction yet, so both right and down cost 100.", "출발 칸에서는 아직 방향이 없으므로, 오른쪽과 아래 모두 100원입니다."),
		Hint:   msg.New("Queue the start once for each of the two directions.", "출발 칸을 두 방향으로 한 번씩 큐에 넣으세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each(form.Moves{form.Right, form.Down, form.Up}, func(g *rules, heading grid.Point) { g.searches = form.Moves{heading} })...),
	}, {
		ID:    "one-direction-at-goal",
		Title: msg.New("Only one direction's cost is read at the goal", "도착 칸에서 한 방향의 비용만 봅니다"),
		Why:   msg.New("The cheapest road may come from above or from the left.", "가장 싼 도로는 위에서 올 수도, 왼쪽에서 올 수도 있습니다."),
		Hint:  msg.New("Return the least of the goal's costs.", "도착 칸의 방향별 비용 중 최솟값을 반환하세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each(form.Moves{form.Right, form.Down}, func(g *rules, heading grid.Point) {
			g.ends = func(r road) bool { return r.heading == heading }
		})...),
	},
		common.RightAndDownOnly(), common.MissingDirection(), common.WrongDirection(), common.NegativeIndex(), common.BoundOffByOne(),
		search.EveryWayTried(wall),
	}
}

// ignoringDirection has the ways in which people write that search. Which road is dropped
// depends on all of them: the walk, the comparison, the order of the moves, and the starts.
func ignoringDirection() (models []puzzle.Model) {
	for _, accepts := range []func(cost, kept int) bool{cheaperOrEqual, cheaper} {
		models = slices.Concat(models,
			search.InEveryOrder(rightRules(), byCell(accepts, walkByQueue, once)),
			search.InEveryOrder(rightRules(), byCell(accepts, walkByQueue, twice)),
			search.InEveryOrder(rightRules(), byCell(accepts, walkByRecursion, once)))
		for _, walk := range heapWalks() {
			models = append(models, puzzle.Vary(rightRules(), byCell(accepts, walk, once), byCell(accepts, walk, twice))...)
		}
	}
	return models
}

// The searches of a program: one that may begin in any direction, or one for each.
var once, twice = form.Moves{{}}, form.Moves{form.Right, form.Down}

func byCell(accepts func(cost, kept int) bool, walk func(*survey), searches form.Moves) func(*rules) {
	return func(g *rules) {
		g.byCell = true
		g.accepts = accepts
		g.walk = walk
		g.searches = searches
	}
}

func keepingFirst(isByCell bool) func(*rules) {
	return func(g *rules) {
		g.byCell = isByCell
		g.accepts = func(_, kept int) bool { return kept == unreached }
	}
}

func walkToFirstArrival(s *survey) {
	for head := 0; head < len(s.roads) && s.best == search.Never; head++ {
		s.extendAll(head)
	}
}

func walkByRecursion(s *survey) {
	var goOn func(from int)
	goOn = func(from int) {
		for move := range s.Moves {
			if s.extend(from, move) && s.cellOf(s.roads[len(s.roads)-1]) != s.board.Area()-1 {
				goOn(len(s.roads) - 1)
			}
		}
	}
	goOn(0)
}

// heapWalks break ties by the row or by the column, and do or do not skip a road whose cell has become cheaper.
func heapWalks() (walks []func(*survey)) {
	byRow := func(a, b road) int { return cmp.Or(a.cost-b.cost, a.end.Row-b.end.Row, a.end.Col-b.end.Col) }
	byColumn := func(a, b road) int { return cmp.Or(a.cost-b.cost, a.end.Col-b.end.Col, a.end.Row-b.end.Row) }
	for _, order := range []func(a, b road) int{byRow, byColumn} {
		for _, skips := range []bool{false, true} {
			walks = append(walks, func(s *survey) { s.walkByHeap(order, skips) })
		}
	}
	return walks
}

// walkByHeap keeps a sorted list in place of the heap, since few roads wait at a time.
func (s *survey) walkByHeap(order func(a, b road) int, skipsStale bool) {
	for waiting := []int{0}; len(waiting) > 0; {
		from, known := waiting[0], len(s.roads)
		waiting = waiting[1:]
		if r := s.roads[from]; skipsStale && r.cost > s.cellCosts[s.cellOf(r)] {
			continue
		}
		s.extendAll(from)
		for added := known; added < len(s.roads); added++ {
			place, _ := slices.BinarySearchFunc(waiting, added, func(a, b int) int { return cmp.Or(order(s.roads[a], s.roads[b]), a-b) })
			waiting = slices.Insert(waiting, place, added)
		}
	}
}
