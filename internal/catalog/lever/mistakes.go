package lever

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "lever-skipped",
		Title:  msg.New("The path goes straight to the exit, without the lever", "레버를 거치지 않고 바로 출구로 갑니다"),
		Why:    msg.New("The exit is shut until the lever is pulled, even if it is nearer.", "출구가 더 가깝더라도, 레버를 당기기 전에는 나갈 수 없습니다."),
		Hint:   msg.New("Search twice, from S to L and from L to E, and return the sum.", "S에서 L까지, L에서 E까지 두 번 탐색해서 그 합을 반환하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstTo = exit }),
	}, {
		ID:     "shut-exit-blocks",
		Title:  msg.New("The shut exit counts as a wall", "닫힌 출구를 벽으로 봅니다"),
		Why:    msg.New("The way to the lever may lead across the exit.", "레버로 가는 길이 출구 칸을 지날 수도 있습니다."),
		Hint:   msg.New("Let the search enter every cell that is not X.", "X가 아닌 칸에는 모두 들어갈 수 있게 하세요."),
		Models: puzzle.Vary(rightRules(), blocking(exit)),
	}, {
		ID:     "start-blocks",
		Title:  msg.New("The start cannot be crossed again", "시작 칸을 다시 지나가지 못합니다"),
		Why:    msg.New("The way from the lever to the exit may lead back across the start.", "레버에서 출구로 가는 길이 시작 칸을 다시 지날 수도 있습니다."),
		Hint:   msg.New("Test for \"not X\", rather than for O.", "O인지가 아니라 X가 아닌지를 검사하세요."),
		Models: puzzle.Vary(rightRules(), blocking(start)),
	}, {
		ID:    "only-passages-crossed",
		Title: msg.New("Only cells with an O are crossed", "O 칸만 지나갑니다"),
		Why:   msg.New("The start and the exit are passages too, and either search may have to cross one.", "시작 칸과 출구도 통로이므로, 탐색이 그 칸을 지나야 할 수도 있습니다."),
		Hint:  msg.New("Test for \"not X\", rather than for O or the target.", "O나 목표 칸인지가 아니라 X가 아닌지를 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) {
			g.blocks = exit
			g.goOn = aroundTheStart
		}),
	}, {
		ID:     "missing-leg-added",
		Title:  msg.New("The result of a failed search is added like a distance", "실패한 탐색의 결과도 그대로 더합니다"),
		Why:    msg.New("If only one of the two searches fails, its -1 or 0 is hidden in the sum.", "두 길 중 하나만 없을 때, 그 -1이나 0이 합에 묻혀 버립니다."),
		Hint:   msg.New("Test each result by itself, and return -1 if either has failed.", "두 결과를 따로 검사해서, 하나라도 실패했으면 -1을 반환하세요."),
		Models: puzzle.Vary(rightRules(), slices.Concat(addingFailures(-1), addingFailures(0))...),
	}, {
		ID:     "second-search-from-start",
		Title:  msg.New("The search for the exit begins at the start", "출구를 찾는 탐색도 시작 칸에서 출발합니다"),
		Why:    msg.New("After pulling the lever you stand at the lever.", "레버를 당긴 뒤에는 레버 칸에 서 있습니다."),
		Hint:   msg.New("Begin the second search at L.", "두 번째 탐색은 L에서 시작하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.goOn = fromTheStart }),
	}, {
		ID:     "queue-not-emptied",
		Title:  msg.New("The queue is not emptied at the lever", "레버에 닿았을 때 큐를 비우지 않습니다"),
		Why:    msg.New("The cells that are still in the queue then go on to the exit, as if the lever had been pulled.", "큐에 남아 있던 칸들이 레버를 당긴 것처럼 출구로 나아갑니다."),
		Hint:   msg.New("Give the second search a new queue, as well as new visited marks.", "두 번째 탐색에서는 방문 표시뿐 아니라 큐도 새로 만드세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.goOn = withTheOldQueue }),
	},
		search.NoWayMisreturned(rightRules(), `["SXLEO","XOOOO","OOOOO","OOOOO","OOOOO"]`+"\n"),
		common.MarksNotReset(), common.DepthFirst(form.Orders()...), common.MissingDirection(), common.WrongDirection(),
		common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(),
		puzzle.Swapped(f, rightRules(), puzzle.Reframing(wall), puzzle.Squaring(wall)), common.NoMarks(), common.MarkedWhenPopped(),
	}
}

func blocking(value form.Cell) func(*rules) { return func(g *rules) { g.blocks = value } }

func aroundTheStart(g rules, first leg) leg {
	g.blocks = start
	return g.walk(first.Board, exit, first.Board.Find(lever))
}

func fromTheStart(g rules, first leg) leg { return g.walk(first.Board, exit, first.Board.Find(start)) }

// addingFailures takes what a failed search returns. Each change gives up on fewer boards than it should.
func addingFailures(failed int) []func(*rules) {
	givesUp := []func(noFirst, noSecond bool) bool{
		func(noFirst, noSecond bool) bool { return noFirst && noSecond },
		func(noFirst, _ bool) bool { return noFirst },
		func(_, noSecond bool) bool { return noSecond },
	}
	returned := func(steps int) int {
		if steps == search.Never {
			return failed
		}
		return steps
	}
	return puzzle.Each(givesUp, func(g *rules, givesUp func(bool, bool) bool) {
		g.total = func(first, second int) int {
			if givesUp(first == search.Never, second == search.Never) {
				return -1
			}
			return returned(first) + returned(second)
		}
	})
}

// withTheOldQueue goes on from all that waits in the queue when the lever leaves it: the rest
// of the lever's ring, and what the cells before the lever have added of the next.
func withTheOldQueue(g rules, first leg) leg {
	b := first.Board
	if first.End == search.Never {
		return g.walk(b, exit, b.Find(lever))
	}
	g.KeepsRoutes = true
	whole := g.Explore(g.Flat(b, func(_, to int) bool { return b.Cells[to] != wall }), b.Find(start))
	rings := append(whole.Rings(), nil)
	ring := rings[first.steps()]
	place := slices.Index(ring, first.End)
	added := slices.DeleteFunc(rings[first.steps()+1], func(cell int) bool { return !slices.Contains(ring[:place], whole.From(cell)) })

	near := g.walk(b, exit, ring[place:]...)
	far := g.walk(b, exit, added...)
	far.stepsBefore = 1
	if far.End != search.Never && far.steps() < near.steps() {
		return far
	}
	return near
}
