package lab

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	building := func(counts ...int) func(*rules) { return func(g *rules) { g.walls = counts } }
	common := search.MistakesOf(rightRules())
	choices := search.ChoiceMistakesOf(rightRules())
	oneSource := common.OneSource()
	oneSource.Models = puzzle.Vary(rightRules(),
		func(g *rules) { g.sources = func(viruses []int) []int { return viruses[:1] } },
		func(g *rules) { g.sources = func(viruses []int) []int { return viruses[len(viruses)-1:] } })
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(empty), puzzle.Reframing(wall), puzzle.Reflowing)
	return []puzzle.Mistake{{
		ID:     "board-not-restored",
		Title:  msg.New("The board is not restored between tries", "다음 시도 전에 격자를 되돌리지 않습니다"),
		Why:    msg.New("The walls and the infection of one try are still there in the next.", "앞선 시도에서 세운 벽과 퍼진 바이러스가 다음 시도에도 남아 있습니다."),
		Hint:   msg.New("Spread on a copy. In Python board[:] shares its rows: copy each row.", "복사본에서 퍼뜨리세요. Python의 board[:]는 행을 공유하므로 행마다 복사해야 합니다."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.restore = false }),
	}, {
		ID:     "fewer-walls-allowed",
		Title:  msg.New("Fewer than three walls may be built", "벽을 세 개보다 적게 세워도 된다고 봅니다"),
		Why:    msg.New("All three must be built, even if one only takes up a clean cell.", "안전한 칸을 차지할 뿐이더라도 벽은 세 개를 모두 세워야 합니다."),
		Hint:   msg.New("Make sure that the three cells differ, and count only when all three stand.", "세 칸이 서로 다른지 확인하고, 세 개를 다 세운 뒤에만 칸을 세세요."),
		Models: puzzle.Vary(rightRules(), building(1, 2, 3), building(0, 1, 2, 3), building(2, 3), building(2)),
	}, {
		ID:    "wall-on-any-cell",
		Title: msg.New("A new wall may stand on a cell that is not empty", "빈 칸이 아닌 곳에도 벽을 세웁니다"),
		Why:   msg.New("A wall on a virus wipes the virus out, and a wall on an old wall uses up no empty cell.", "바이러스 위에 세우면 그 바이러스가 사라지고, 벽 위에 세우면 빈 칸을 쓰지 않게 됩니다."),
		Hint:  msg.New("Test that each of the three cells is 0.", "세 칸 모두 값이 0인지 검사하세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.sites = cellsOf(empty, virus) },
			func(g *rules) { g.sites = cellsOf(empty, wall) },
			func(g *rules) { g.sites = cellsOf(empty, wall, virus) }),
	}, {
		ID:     "spreads-one-step",
		Title:  msg.New("The virus spreads by only one cell", "바이러스가 한 칸만 퍼집니다"),
		Why:    msg.New("An infected cell infects its own neighbours in turn.", "감염된 칸은 다시 자기 이웃을 감염시킵니다."),
		Hint:   msg.New("Put each newly infected cell into the queue.", "새로 감염된 칸도 큐에 넣으세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.rounds = 1 }),
	},
		choices.ColumnNotRestarted(), choices.EndNeverChosen(), choices.FirstAlwaysChosen(), oneSource,
		common.MissingDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(), swapped, common.WrongDirection(),
		search.Permutations(func(b *form.Board) (n, k, steps int) { return len(b.All(empty)), newWalls, 4 * b.Area() }),
	}
}

func cellsOf(values ...form.Cell) func(*form.Board) []int {
	return func(b *form.Board) (cells []int) {
		for _, value := range values {
			cells = append(cells, b.All(value)...)
		}
		return cells
	}
}
