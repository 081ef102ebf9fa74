package marbles

import (
	"math"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Boards that take 10, 11 and 12 tilts.
const (
	tenTilts    = "5 6\n######\n#B...#\n#R.#O#\n##...#\n######\n"
	elevenTilts = "5 7\n#######\n##....#\n#BR#..#\n#O#...#\n#######\n"
	twelveTilts = "6 6\n######\n#B...#\n#O#..#\n##...#\n#R.###\n######\n"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	limits := func(limits ...int) []puzzle.Model {
		return puzzle.Vary(rightRules(), puzzle.Each(limits, func(g *rules, limit int) { g.limit = limit })...)
	}
	common := search.MistakesOf(rightRules())
	marks := common.MarksByCell(
		msg.New("The visited marks record only the red marble", "방문 표시에 빨간 구슬의 위치만 기록합니다"),
		msg.New("Red may have to stay, or come back to a cell, while blue gets out of the way.", "파란 구슬을 치우는 동안 빨간 구슬이 제자리에 있거나 왔던 칸으로 돌아와야 할 수도 있습니다."),
		msg.New("Mark the pair of positions: four indexes, or a set of tuples.", "두 구슬의 위치를 함께 표시하세요. 4차원 배열이나 튜플의 집합을 쓰면 됩니다."),
		form.Orders()...)
	marks.Examples = []string{"4 5\n#####\n#RBO#\n##..#\n#####\n"}
	depthFirst := common.DepthFirst(form.Orders()...)
	depthFirst.Examples = []string{
		"4 4\n####\n#R.#\n#OB#\n####\n", "4 4\n####\n#OB#\n#R.#\n####\n", "6 4\n####\n#B.#\n#..#\n#R.#\n#O.#\n####\n", "4 6\n######\n#..O.#\n#B.#R#\n######\n",
	}
	return []puzzle.Mistake{marks, {
		ID:    "both-drop-wins",
		Title: msg.New("It counts as a win when both marbles drop", "두 구슬이 함께 빠져도 성공으로 칩니다"),
		Why:   msg.New("A tilt goes on until both have stopped, and a marble in the hole does not plug it.", "기울이기는 두 구슬이 모두 멈춰야 끝나고, 먼저 빠진 구슬이 구멍을 막지도 않습니다."),
		Hint:  msg.New("Roll both to the end. Test the blue marble first: before the red one, and before you move apart two marbles in one cell.", "두 구슬을 끝까지 굴린 뒤, 빨간 구슬을 검사하거나 겹친 구슬을 떼어 놓기 전에 파란 구슬부터 검사하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.lost = onlyBlueDropped },
			func(g *rules) { g.blocks = func(*form.Board, int) bool { return true } }),
		Examples: []string{"3 5\n#####\n#BRO#\n#####\n"},
	}, {
		ID:    "fixed-rolling-order",
		Title: msg.New("The same marble always rolls first", "항상 같은 구슬부터 굴립니다"),
		Why:   msg.New("If that marble is behind, it stops against the other, which is about to roll away.", "그 구슬이 뒤에 있으면, 곧 굴러갈 앞 구슬에 막혀 멈춰 버립니다."),
		Hint:  msg.New("Roll the one in front first. Or roll each alone, and if they end in one cell, move the one that rolled farther back by a cell.", "앞에 있는 구슬부터 굴리세요. 또는 따로 굴린 뒤, 겹치면 더 많이 움직인 쪽을 한 칸 물리세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.redLeads = func(position, int) bool { return true } },
			func(g *rules) { g.redLeads = func(position, int) bool { return false } }),
		Examples: []string{"5 4\n####\n#..#\n#BO#\n#R.#\n####\n", "3 5\n#####\n#BRO#\n#####\n"},
	}, {
		ID:       "marbles-overlap",
		Title:    msg.New("Both marbles can stop in one cell", "두 구슬이 한 칸에 겹칩니다"),
		Why:      msg.New("The one behind must stop a cell earlier.", "뒤따라온 구슬은 한 칸 앞서 멈춰야 합니다."),
		Hint:     msg.New("If both end in one cell, move the one that rolled farther back by a cell.", "두 구슬이 같은 칸에 멈추면 더 많이 움직인 쪽을 한 칸 물리세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.blocks = func(*form.Board, int) bool { return false } }),
		Examples: []string{"4 5\n#####\n#RB.#\n#.O.#\n#####\n"},
	}, {
		ID:       "start-stays-wall",
		Title:    msg.New("The marbles' starting cells stay blocked", "구슬이 처음 있던 칸이 계속 막혀 있습니다"),
		Why:      msg.New("The R and the B are still on the board after the marbles have left.", "구슬이 떠난 뒤에도 격자에 R과 B가 남아 있습니다."),
		Hint:     msg.New("Replace them with dots as you read, or stop only at a #.", "읽으면서 두 칸을 .으로 바꾸거나, #에서만 멈추게 하세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.solid = func(value form.Cell) bool { return value != floor && value != hole } }),
		Examples: []string{"3 5\n#####\n#ORB#\n#####\n"},
	}, {
		ID:     "lost-tilt-ends-loop",
		Title:  msg.New("When blue drops, the other directions are not tried", "파란 구슬이 빠지면 남은 방향을 시도하지 않습니다"),
		Why:    msg.New("Only that one tilt fails. Another tilt from the same position may succeed.", "실패한 것은 그 방향 하나뿐입니다. 같은 상태에서 다른 방향으로는 성공할 수 있습니다."),
		Hint:   msg.New("Use continue there, not break or return.", "그 자리에는 break나 return이 아니라 continue를 쓰세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.givesUp = true }),
	}, {
		ID:       "tilt-limit-off-by-one",
		Title:    msg.New("The limit of 10 tilts is off by one", "10번 제한이 1만큼 어긋납니다"),
		Why:      msg.New("Exactly 10 tilts is a win, and 11 is not.", "딱 10번이면 성공이고, 11번이면 실패입니다."),
		Hint:     msg.New("Check whether your count includes the tilt that is about to be made, or only those made so far.", "비교하는 값이 이미 기울인 횟수인지, 지금 기울일 것까지 센 횟수인지 확인하세요."),
		Models:   limits(maxTilts+1, maxTilts-1),
		Examples: []string{elevenTilts, tenTilts},
	}, {
		ID:       "no-tilt-limit",
		Title:    msg.New("The limit of 10 tilts is missing", "10번 제한이 빠졌습니다"),
		Why:      msg.New("If it takes more than 10, the answer is -1.", "10번보다 많이 기울여야 한다면 답은 -1입니다."),
		Hint:     msg.New("Do not go on from a position that has taken 10 tilts.", "10번 기울인 상태에서는 더 탐색하지 마세요."),
		Models:   limits(math.MaxInt),
		Examples: []string{twelveTilts},
	},
		search.NoWayMisprinted(rightRules(), "3 5\n#####\n#RBO#\n#####\n"), common.MissingDirection(), depthFirst, puzzle.Swapped(f, rightRules()),
	}
}
