package cheese

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	exactlyTwo := puzzle.Vary(rightRules(), func(g *rules) { g.melts = func(sides int) bool { return sides == 2 } })
	threeSides := puzzle.Vary(rightRules(), func(g *rules) { g.melts = func(sides int) bool { return sides > 2 } })
	return []puzzle.Mistake{{
		ID:     "holes-count-as-air",
		Title:  msg.New("Holes in the cheese count as outside air", "치즈 속 구멍도 바깥 공기로 봅니다"),
		Why:    msg.New("Only the empty cells that are joined to the edge of the sheet melt cheese.", "가장자리와 이어진 빈 칸만 치즈를 녹입니다."),
		Hint:   msg.New("Each hour, search the empty cells from a corner, and count only the sides that touch the cells you reach.", "시간마다 모서리 칸에서 빈 칸을 탐색하고, 그렇게 닿은 칸에 접한 변만 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.outside = func(_ *search.Search, b *form.Board) []int { return b.All(empty) } }),
	}, {
		ID:       "opened-hole-stays-inside",
		Title:    msg.New("A hole that has opened never becomes outside air", "열린 구멍이 바깥 공기로 바뀌지 않습니다"),
		Why:      msg.New("The outside air is found only once, at the start, and after that only the melted cells are added to it.", "바깥 공기를 처음에 한 번만 찾고, 그 뒤로는 녹은 칸만 더합니다."),
		Hint:     msg.New("Search again each hour, or go on from each cell that has melted.", "시간마다 다시 탐색하거나, 녹은 칸에서 탐색을 이어 가세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.outside = onlyAtFirst }),
		Examples: []string{"6 6\n0 0 0 0 0 0\n0 0 1 0 0 0\n0 1 0 1 0 0\n0 1 1 1 1 0\n0 1 0 0 0 0\n0 0 0 0 0 0\n"},
	}, {
		ID:    "melts-during-search",
		Title: msg.New("Cheese melts while the air is still being searched", "공기를 탐색하는 도중에 치즈를 녹입니다"),
		Why:   msg.New("The search then goes on through the melted cell, and melts what lies behind it in the same hour.", "그러면 탐색이 녹은 칸을 지나가서, 그 안쪽 치즈까지 같은 시간에 녹입니다."),
		Hint:  msg.New("List the cells that melt, and clear them after the search.", "녹을 칸을 목록에 모아 두었다가 탐색이 끝난 뒤에 지우세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) {
			g.outside = meltingOnTheWay
			g.melts = func(int) bool { return false }
		}),
	}, {
		ID:     "melts-on-one-side",
		Title:  msg.New("One side in the air is enough to melt", "한 변만 공기에 닿아도 녹입니다"),
		Why:    msg.New("Two sides must touch the air. One side is enough only in problem 2636, which has the same title.", "두 변 이상 닿아야 녹습니다. 한 변만 닿아도 녹는 것은 제목이 같은 2636번입니다."),
		Hint:   msg.New("Count the sides in the air, and reset the counts each hour.", "공기에 닿은 변의 수를 세고, 그 수를 시간마다 초기화하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.melts = func(sides int) bool { return sides >= 1 } }),
	}, {
		ID:       "exactly-two-sides",
		Title:    msg.New("Only cheese with exactly two sides in the air melts", "정확히 두 변이 공기에 닿은 치즈만 녹입니다"),
		Why:      msg.New("Cheese with three or four sides in the air melts too.", "세 변이나 네 변이 닿아도 녹습니다."),
		Hint:     msg.New("Test >= 2, not == 2.", "== 2가 아니라 >= 2로 검사하세요."),
		Models:   exactlyTwo,
		Overload: puzzle.Endless(exactlyTwo...),
	}, {
		ID:       "two-sides-too-few",
		Title:    msg.New("Cheese with two sides in the air does not melt", "두 변이 공기에 닿은 치즈를 녹이지 않습니다"),
		Why:      msg.New("Two sides in the air are enough to melt it.", "두 변만 닿아도 녹습니다."),
		Hint:     msg.New("Test >= 2. If you count in the cheese's own cell, remember that it starts at 1.", ">= 2로 검사하세요. 치즈 칸의 값에 더해 가며 센다면 1에서 시작한다는 점도 확인하세요."),
		Models:   threeSides,
		Overload: puzzle.Endless(threeSides...),
	}, {
		ID:     "one-round-too-many",
		Title:  msg.New("The hour in which nothing is left to melt is counted too", "녹을 치즈가 없는 마지막 시간까지 셉니다"),
		Why:    msg.New("Only hours in which cheese melts count.", "치즈가 녹은 시간만 세어야 합니다."),
		Hint:   msg.New("Leave the loop before you add 1 to the count.", "시간을 올리기 전에 반복문을 빠져나오세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.extra = 1 }),
	},
		common.InPlace(), common.Diagonals(), common.MarkedWhenPopped(),
	}
}

func onlyAtFirst(s *search.Search, b *form.Board) []int {
	if b.Cells[0] == air {
		return nil
	}
	return fromCorner(s, b)
}

// meltingOnTheWay clears cheese at its second touch, so that a third one enters it.
func meltingOnTheWay(s *search.Search, b *form.Board) []int {
	touches := make([]uint8, b.Area())
	return s.Explore(s.Flat(b, func(_, to int) bool {
		if b.Cells[to] != cheese {
			return true
		}
		touches[to]++
		if touches[to] == 2 {
			b.Cells[to] = air
		}
		return false
	}), 0).Order()
}
