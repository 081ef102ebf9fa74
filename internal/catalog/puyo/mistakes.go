package puyo

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes() []puzzle.Mistake {
	sized := func(vanishes func(size int) bool) func(*rules) {
		return func(g *rules) { g.vanishes = func(group []int) bool { return vanishes(len(group)) } }
	}
	common := search.MistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "groups-counted-as-rounds",
		Title:  msg.New("Each group counts as a round", "그룹 하나를 연쇄 한 번으로 셉니다"),
		Why:    msg.New("Groups that vanish at the same time make one round.", "동시에 터지는 그룹은 여러 개여도 연쇄 한 번입니다."),
		Hint:   msg.New("Count after the scan of the whole field, not inside it.", "필드를 훑는 도중이 아니라 다 훑은 뒤에 한 번만 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.count = func(groups int) int { return groups } }),
	}, {
		ID:    "one-group-per-round",
		Title: msg.New("Blobs fall as soon as one group has vanished", "그룹 하나가 터지자마자 뿌요를 떨어뜨립니다"),
		Why:   msg.New("The other groups of that round then vanish a round late, or fall apart.", "그러면 함께 터져야 할 다른 그룹이 다음 연쇄로 밀리거나 흩어집니다."),
		Hint:  msg.New("Scan the whole field and clear every group before anything falls.", "필드를 끝까지 훑어 그룹을 모두 지운 뒤에 떨어뜨리세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.choose = func(groups [][]int) [][]int { return groups[:min(len(groups), 1)] } },
			func(g *rules) { g.choose = lowest }),
	}, {
		ID:     "floor-groups-only",
		Title:  msg.New("Only groups that touch the floor are found", "바닥에 닿은 그룹만 찾습니다"),
		Why:    msg.New("A group can lie on top of other colours.", "그룹은 다른 색 뿌요 위에 얹혀 있을 수도 있습니다."),
		Hint:   msg.New("Start a search from every blob, not only from the last row.", "맨 아랫줄만이 아니라 모든 뿌요에서 탐색을 시작하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.vanishes = isEnoughOnFloor }),
	}, {
		ID:    "group-size-off",
		Title: msg.New("The test of a group's size is not \"4 or more\"", "그룹 크기 조건이 \"4개 이상\"과 다릅니다"),
		Why:   msg.New("A group of three stays, and a group of four or more vanishes.", "3개는 남고, 4개나 그보다 많으면 터집니다."),
		Hint:  msg.New("Test >= 4, and count the starting cell exactly once.", ">= 4로 검사하고, 시작 칸을 딱 한 번만 세는지 확인하세요."),
		Models: puzzle.Vary(rightRules(),
			sized(func(size int) bool { return size > enough }),
			sized(func(size int) bool { return size == enough }),
			sized(func(size int) bool { return size >= enough-1 })),
	}, {
		ID:     "falls-one-cell",
		Title:  msg.New("Blobs do not fall all the way", "뿌요가 끝까지 떨어지지 않습니다"),
		Why:    msg.New("One pass of swaps with the cell below closes only one empty cell of a column.", "아래 칸과 맞바꾸며 한 번만 훑으면 한 열에서 빈 칸이 하나만 메워집니다."),
		Hint:   msg.New("Collect the blobs of each column, and put them back from the floor up.", "열마다 뿌요를 모은 뒤 바닥부터 다시 쌓으세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.fall = swapUpward }, func(g *rules) { g.fall = swapDownward }),
	}, {
		ID:     "one-round-too-many",
		Title:  msg.New("The round in which nothing vanishes is counted too", "아무것도 터지지 않은 마지막 차례까지 셉니다"),
		Why:    msg.New("Only rounds in which a group vanishes count.", "그룹이 터진 차례만 연쇄로 셉니다."),
		Hint:   msg.New("Leave the loop before you add 1 to the count.", "연쇄 수를 올리기 전에 반복문을 빠져나오세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.count = func(int) int { return 1 } }),
	},
		common.MarksNotReset(), common.MissingDirection(form.Left, form.Right, form.Down), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(),
	}
}

// lowest is the group that a scan from the floor meets first.
func lowest(groups [][]int) [][]int {
	if len(groups) == 0 {
		return nil
	}
	turn := func(group []int) int {
		first := rows * cols
		for _, cell := range group {
			first = min(first, (rows-1-cell/cols)*cols+cell%cols)
		}
		return first
	}
	return [][]int{slices.MinFunc(groups, func(one, other []int) int { return turn(one) - turn(other) })}
}

func isEnoughOnFloor(group []int) bool {
	return len(group) >= enough && slices.Max(group)/cols == rows-1
}

func swapUpward(b *form.Board) {
	for cell := b.Area() - cols - 1; cell >= 0; cell-- {
		dropByOne(b, cell)
	}
}

func swapDownward(b *form.Board) {
	for cell := range b.Area() - cols {
		dropByOne(b, cell)
	}
}

func dropByOne(b *form.Board, cell int) {
	if b.Cells[cell+cols] == empty {
		b.Cells[cell+cols] = b.Cells[cell]
		b.Cells[cell] = empty
	}
}
