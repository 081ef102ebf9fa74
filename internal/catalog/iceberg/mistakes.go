package iceberg

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	belowZero := puzzle.Vary(rightRules(), func(g *rules) { g.lower = func(height, wetSides form.Cell) form.Cell { return height - wetSides } })
	return []puzzle.Mistake{{
		ID:       "height-below-zero",
		Title:    msg.New("A height falls below 0, and then does not count as sea", "높이가 음수가 되어 바다로 세지 않습니다"),
		Why:      msg.New("The test for sea looks for exactly 0, so such a cell melts none of its neighbours.", "바다인지를 0과 같은지로 검사하므로, 음수가 된 칸은 이웃한 얼음을 녹이지 못합니다."),
		Hint:     msg.New("Stop at 0: max(0, height - sides).", "max(0, 높이 - 바다 칸 수)처럼 0에서 멈추게 하세요."),
		Models:   belowZero,
		Overload: puzzle.Endless(belowZero...),
	}, {
		ID:     "melted-is-not-zero",
		Title:  msg.New("Ice that melts away in one piece does not give 0", "갈라지지 않고 다 녹았을 때 0을 출력하지 않습니다"),
		Why:    msg.New("The loop also ends when no ice is left, and the years are printed all the same.", "얼음이 다 녹아서 반복이 끝났을 때도 햇수를 그대로 출력합니다."),
		Hint:   msg.New("Tell the two endings apart: print 0 if no piece is left, and the year if there are two or more.", "덩어리가 0개이면 0을, 2개 이상이면 햇수를 출력하도록 나누세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.melted = func(years int) int { return years } }),
	}, {
		ID:       "no-ice-crashes",
		Title:    msg.New("The program crashes when the last ice melts", "마지막 얼음이 녹으면 런타임 에러가 납니다"),
		Why:      msg.New("The search for pieces starts from a cell of ice, but no such cell is left.", "얼음 칸 하나에서 덩어리 세기를 시작하는데, 그런 칸이 하나도 없습니다."),
		Hint:     msg.New("After each melting, first test whether any ice is left.", "녹인 뒤에는 얼음이 남았는지부터 확인하세요."),
		Overload: &puzzle.Overload{Crash: true, Load: puzzle.LoadIf(neverSplits, puzzle.Fatal)},
	}, {
		ID:       "no-ice-loops-forever",
		Title:    msg.New("The loop goes on after all the ice has melted", "얼음이 다 녹은 뒤에도 반복이 끝나지 않습니다"),
		Why:      msg.New("It waits for two pieces, which may never come.", "두 덩어리가 되기만 기다리는데, 끝내 갈라지지 않을 수도 있습니다."),
		Hint:     msg.New("Stop with 0 when there is no piece.", "덩어리가 0개이면 0을 출력하고 끝내세요."),
		Overload: &puzzle.Overload{Load: puzzle.LoadIf(neverSplits, puzzle.Fatal)},
	}, {
		ID:       "exactly-two-pieces",
		Title:    msg.New("Only exactly two pieces count as a split", "정확히 두 덩어리일 때만 갈라진 것으로 봅니다"),
		Why:      msg.New("One piece can fall into three or more in a single year.", "한 해 만에 세 덩어리 이상으로 갈라질 수도 있습니다."),
		Hint:     msg.New("Test >= 2, not == 2.", "== 2가 아니라 >= 2로 검사하세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.isSplit = func(pieces [][]int) bool { return len(pieces) == 2 } }),
		Examples: []string{"5 5\n0 0 0 0 0\n0 1 3 1 0\n0 3 0 0 0\n0 1 4 0 0\n0 0 0 0 0\n"},
	}, {
		ID:     "last-cell-is-a-split",
		Title:  msg.New("A single cell of ice is taken for a split", "얼음이 한 칸만 남으면 갈라진 것으로 봅니다"),
		Why:    msg.New("A search that marks only the neighbours never marks a lone starting cell, which then looks unreached.", "이웃만 방문 표시하는 탐색은 홀로 있는 시작 칸을 표시하지 못해서, 그 칸이 닿지 않은 얼음처럼 보입니다."),
		Hint:   msg.New("Mark and count the starting cell before the search.", "탐색을 시작하기 전에 시작 칸부터 표시하고 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.isSplit = isSplitOrLone }),
	}, {
		ID:       "lakes-do-not-melt",
		Title:    msg.New("Water that the ice encloses melts nothing", "얼음에 둘러싸인 물은 얼음을 녹이지 않습니다"),
		Why:      msg.New("Every 0 is sea, whether or not it is joined to the outside.", "바깥과 이어져 있든 아니든 0인 칸은 모두 바다입니다."),
		Hint:     msg.New("Count the neighbours that are 0. No search of the water is needed.", "이웃 중 0인 칸을 세기만 하면 됩니다. 바다를 탐색할 필요는 없습니다."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.water = withoutLakes }),
		Examples: []string{"5 5\n0 0 0 0 0\n0 1 2 1 0\n0 2 0 1 0\n0 1 1 0 0\n0 0 0 0 0\n"},
	}, {
		ID:     "melts-by-one",
		Title:  msg.New("Ice gets lower by 1 a year, however much sea it touches", "바다에 몇 면이 닿든 한 해에 1만 녹입니다"),
		Why:    msg.New("It loses 1 for each side on the sea.", "바다에 닿은 면 하나마다 1씩 낮아져야 합니다."),
		Hint:   msg.New("Count all four neighbours, and subtract the count.", "네 이웃 중 바다인 칸을 모두 세어 그만큼 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.lower = func(height, _ form.Cell) form.Cell { return height - 1 } }),
	}, {
		ID:    "year-off-by-one",
		Title: msg.New("The years are off by one", "햇수가 1만큼 어긋납니다"),
		Why:   msg.New("The answer is the number of times that the ice has melted before the pieces are counted.", "답은 덩어리를 세는 시점까지 얼음을 녹인 횟수입니다."),
		Hint:  msg.New("Add 1 to the year right where the ice melts, and test the pieces before the next melting.", "녹이는 곳에서 바로 햇수를 올리고, 다음에 녹이기 전에 덩어리 수를 검사하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.split = func(years int) int { return years + 1 } },
			func(g *rules) { g.split = func(years int) int { return years - 1 } }),
	},
		common.InPlace(), common.Diagonals(), common.MissingDirection(), common.MarkedWhenPopped(),
	}
}

func neverSplits(b *form.Board) bool { return rightRules().Play(b, nil) == "0" }

func isSplitOrLone(pieces [][]int) bool {
	return len(pieces) >= 2 || len(pieces) == 1 && len(pieces[0]) == 1
}

func withoutLakes(b *form.Board) *form.Board {
	s := search.Search{Moves: form.FourWays}
	dry := form.NewBoard(b.Rows, b.Cols, tallest)
	outside := s.Explore(s.Flat(b, search.Onto(b, sea)), 0).Order()
	dry.SetAll(outside, sea)
	return dry
}
