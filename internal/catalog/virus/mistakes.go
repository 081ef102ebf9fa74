package virus

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	awaiting := func(awaited func(form.Cell, bool) bool) func(*rules) { return func(g *rules) { g.awaited = awaited } }
	misprinting := func(on func(*form.Board) bool) []puzzle.Model {
		return []puzzle.Model{puzzle.Misprinting(rightRules(), on)}
	}
	common := search.MistakesOf(rightRules())
	choices := search.ChoiceMistakesOf(rightRules())
	oneByOne := common.SourcesOneByOne()
	oneByOne.Models = puzzle.Vary(rightRules(), func(g *rules) { g.merge = keepFirst })
	return []puzzle.Mistake{{
		ID:    "dormant-awaited",
		Title: msg.New("Dormant viruses have to be reached too", "비활성 바이러스에도 닿아야 한다고 봅니다"),
		Why:   msg.New("Only empty cells have to be infected. A dormant virus may be reached later, or never.", "감염시켜야 하는 것은 빈 칸뿐입니다. 비활성 바이러스에는 더 늦게 닿아도, 끝내 닿지 않아도 됩니다."),
		Hint:  msg.New("Look only at cells that were 0, both for the last time of infection and for cells that are left.", "마지막 시각을 구할 때도 남은 칸을 찾을 때도, 처음에 0이었던 칸만 보세요."),
		Models: puzzle.Vary(rightRules(),
			awaiting(func(value form.Cell, reached bool) bool { return value == empty || value == dormant && !reached }),
			awaiting(func(value form.Cell, reached bool) bool { return value == empty || value == dormant && reached }),
			awaiting(func(value form.Cell, _ bool) bool { return value != wall })),
	}, {
		ID:     "dormant-blocks",
		Title:  msg.New("A dormant virus blocks the infection", "비활성 바이러스를 벽처럼 취급합니다"),
		Why:    msg.New("The infection wakes a dormant virus, and spreads on from there.", "비활성 바이러스는 감염이 닿으면 활성이 되어 계속 퍼집니다."),
		Hint:   msg.New("Enter every cell that is not a wall.", "벽이 아닌 칸에는 모두 들어가세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.timesOf = spreadingInto(empty) }),
	}, {
		ID:     "dormant-takes-no-time",
		Title:  msg.New("Passing a dormant virus takes no time", "비활성 바이러스를 지날 때 시간을 세지 않습니다"),
		Why:    msg.New("That cell does not have to be infected, but a step into it takes a second like any other.", "그 칸까지 감염시킬 필요는 없지만, 그 칸으로 퍼지는 데에는 똑같이 1초가 걸립니다."),
		Hint:   msg.New("Add 1 for every step, and leave those cells out only when you take the maximum.", "퍼질 때는 항상 1을 더하고, 최댓값을 구할 때만 그 칸을 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.timesOf = skippingDormant }),
	}, {
		ID:     "all-viruses-woken",
		Title:  msg.New("All the viruses spread, not only the chosen ones", "고르지 않은 바이러스도 처음부터 퍼집니다"),
		Why:    msg.New("The others stay dormant until the infection reaches them.", "고르지 않은 바이러스는 감염이 닿을 때까지 비활성입니다."),
		Hint:   msg.New("Undo the previous choice, and start the queue with only the M chosen viruses.", "이전에 고른 것은 되돌리고, 이번에 고른 M개만 큐에 넣으세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.toWake = func(b *form.Board) int { return len(b.All(dormant)) } }),
	}, {
		ID:     "clean-cell-ignored",
		Title:  msg.New("A choice counts though it leaves an empty cell clean", "빈 칸이 남는 조합도 답으로 칩니다"),
		Why:    msg.New("Walls can cut a cell off from all the chosen viruses, and then that choice cannot be the answer.", "벽에 막혀 고른 바이러스가 닿지 못하는 빈 칸이 있으면, 그 조합은 답이 될 수 없습니다."),
		Hint:   msg.New("Count the empty cells that are infected, and compare that with the number of all empty cells.", "감염된 빈 칸을 세어 전체 빈 칸 수와 비교하세요."),
		Models: puzzle.Vary(rightRules(), awaiting(func(value form.Cell, reached bool) bool { return value == empty && reached })),
	}, {
		ID:     "failed-choice-wins",
		Title:  msg.New("One choice that fails spoils the answer", "실패한 조합 하나가 답을 덮어씁니다"),
		Why:    msg.New("The answer is -1 only if every choice fails.", "모든 조합이 실패할 때만 답이 -1입니다."),
		Hint:   msg.New("Leave a failed choice out of the minimum, and go on to the next.", "실패한 조합은 최솟값에 넣지 말고 다음 조합으로 넘어가세요."),
		Models: misprinting(hasBothOutcomes),
	}, {
		ID:       "no-empty-cell-missed",
		Title:    msg.New("A lab with no empty cell is answered wrongly", "빈 칸이 하나도 없는 경우를 놓칩니다"),
		Why:      msg.New("Nothing is left to infect, so the answer is 0.", "감염시킬 칸이 없으므로 답은 0입니다."),
		Hint:     msg.New("Test whether any empty cell is left before the spreading starts, too.", "퍼뜨리기 전에도 남은 빈 칸이 있는지 검사하세요."),
		Models:   misprinting(func(b *form.Board) bool { return b.Find(empty) < 0 }),
		Examples: []string{"4 1\n2 2 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n"},
	},
		search.NoWayMisprinted(rightRules(), "4 1\n2 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 1 0\n"), oneByOne, choices.EndNeverChosen(), choices.FirstAlwaysChosen(),
		common.MissingDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(), common.MarkedWhenPopped(),
		common.WrongDirection(),
		search.Permutations(func(b *form.Board) (n, k, steps int) { return len(b.All(dormant)), b.Number("M"), b.Area() }),
	}
}

func keepFirst(times, more []int32) {
	for cell, time := range more {
		if times[cell] == never || time == 0 {
			times[cell] = time
		}
	}
}

// skippingDormant counts only the steps into empty cells.
func skippingDormant(s *search.Search, b *form.Board, virus int) []int32 {
	w := s.Explore(s.Flat(b, func(_, to int) bool { return b.Cells[to] != wall }), virus)
	times := b.Filled(never)
	times[virus] = 0
	for cell := range w.Reached() {
		for _, next := range s.Neighbours(b, cell) {
			if times[next] == never && b.Cells[next] == empty {
				times[next] = times[cell] + 1
			} else if times[next] == never && b.Cells[next] == dormant {
				times[next] = times[cell]
			}
		}
	}
	return times
}

// hasBothOutcomes reports whether some choice fails and another does not.
func hasBothOutcomes(b *form.Board) bool {
	fails := map[bool]bool{}
	for o := range rightRules().outcomes(b) {
		fails[o.left > 0] = true
	}
	return len(fails) == 2
}
