package ripening

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// mistakes are those that both puzzles have.
func mistakes(f *form.Form) []puzzle.Mistake {
	without := func(value form.Cell) []puzzle.Model {
		return []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return b.Find(value) < 0 })}
	}
	notRipe := func(b *form.Board, cell int) bool { return b.Cells[cell] != ripe }
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(unripe), puzzle.Reframing(empty), puzzle.Reflowing)
	return []puzzle.Mistake{common.SourcesOneByOne(), common.OneSource(), {
		ID:     "unripe-left-ignored",
		Title:  msg.New("A tomato that never ripens is not noticed", "끝내 익지 않는 토마토를 놓칩니다"),
		Why:    msg.New("Empty cells can cut a tomato off, and then the answer is -1.", "빈 칸에 둘러싸여 익지 못하는 토마토가 있으면 답은 -1입니다."),
		Hint:   msg.New("After the search, look over the whole box for a 0.", "탐색이 끝난 뒤 상자 전체에 0이 남아 있는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.awaited = func(*form.Board, int) bool { return false } }),
	}, {
		ID:     "empty-taken-for-tomato",
		Title:  msg.New("An empty cell is taken for an unripe tomato", "빈 칸을 안 익은 토마토로 취급합니다"),
		Why:    msg.New("Ripening does not spread through a cell of -1, and that cell does not have to ripen.", "-1인 칸은 지나갈 수 없고, 익기를 기다릴 필요도 없습니다."),
		Hint:   msg.New("Test for 0, not for \"not 1\" or \"not visited\", both in the search and at the end.", "탐색할 때도 마지막에 확인할 때도, '1이 아님'이나 '방문하지 않음'이 아니라 0인지 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.ripens = notRipe }, func(g *rules) { g.awaited = notRipe }),
	}, {
		ID:     "one-day-too-many",
		Title:  msg.New("One day too many is counted", "날수를 하루 더 셉니다"),
		Why:    msg.New("The tomatoes that start ripe belong to day 0, and a last round in which none ripens does not count as a day.", "처음부터 익어 있는 토마토는 0일째이고, 아무것도 익지 않는 마지막 반복은 세지 않습니다."),
		Hint:   msg.New("If the days are written into the box, starting from its 1s, subtract 1 at the end.", "상자의 1에서 시작해 날짜를 적어 나갔다면 마지막에 1을 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstDay = 1 }),
	}, {
		ID:     "all-ripe-missed",
		Title:  msg.New("A box with no unripe tomato is answered wrongly", "처음부터 모두 익어 있는 경우를 놓칩니다"),
		Why:    msg.New("The answer is then 0, even if some cells are empty.", "빈 칸이 섞여 있어도, 안 익은 토마토가 없으면 답은 0입니다."),
		Hint:   msg.New("Start the answer at 0, and print it once.", "답을 0으로 초기화하고, 한 번만 출력하세요."),
		Models: without(unripe),
	}, {
		ID:     "none-ripe-missed",
		Title:  msg.New("A box with no ripe tomato is answered wrongly", "익은 토마토가 하나도 없는 경우를 놓칩니다"),
		Why:    msg.New("The queue is then empty from the start, nothing ever ripens, and the answer is -1.", "큐가 처음부터 비어 있어 아무것도 익지 않으므로 답은 -1입니다."),
		Hint:   msg.New("Look for a 0 after the search, even if it had nothing to do.", "탐색할 것이 없었더라도 마지막에 0이 남았는지 확인하세요."),
		Models: without(ripe),
	}, {
		ID:     "only-lone-tomato-noticed",
		Title:  msg.New("Only a tomato that is walled in alone counts as cut off", "혼자 갇힌 토마토만 익지 못한다고 봅니다"),
		Why:    msg.New("Several unripe tomatoes can be cut off together, and then each has a neighbour.", "안 익은 토마토 여러 개가 함께 갇히면, 이웃이 있어도 익지 못합니다."),
		Hint:   msg.New("Do not judge by the neighbours: search first, then look for a 0.", "이웃만 보고 판단하지 말고, 탐색을 끝낸 뒤 0이 남았는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.awaited = isWalledIn }),
	},
		common.Diagonals(), swapped, common.MissingDirection(), common.WrongDirection(), common.NegativeIndex(),
		common.BoundOffByOne(), common.DepthFirst(form.Orders()...), common.MarkedWhenPopped(),
	}
}

func isWalledIn(b *form.Board, cell int) bool {
	g := rightRules()
	g.ripens = func(b *form.Board, next int) bool { return b.Cells[next] != empty }
	place := search.Place{Point: b.Point(cell), Layer: cell / (b.Rows * b.Cols)}
	return isUnripe(b, cell) && len(g.space(b).Next(place, nil)) == 0
}
