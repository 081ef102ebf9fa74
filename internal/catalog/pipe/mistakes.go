package pipe

import (
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A test says whether the head may come to a cell in a pose.
type test = func(b *form.Board, head int, p pose) bool

func mistakes() []puzzle.Mistake {
	testing := func(tests ...test) []puzzle.Model {
		return puzzle.Vary(rightRules(), puzzle.Each(tests, func(g *rules, t test) { g.fits = t })...)
	}
	return []puzzle.Mistake{{
		ID:    "diagonal-ignores-sides",
		Title: msg.New("A diagonal push does not test both cells beside it", "대각선으로 밀 때 양옆 칸을 다 검사하지 않습니다"),
		Why:   msg.New("A diagonal push needs three free cells: to the right, below, and at the lower right.", "오른쪽, 아래, 오른쪽 아래 세 칸이 모두 비어 있어야 합니다."),
		Hint:  msg.New("Test all three, and join the tests for \"free\" with \"and\".", "세 칸이 비었는지 모두 검사하고, 조건을 and로 이으세요."),
		Models: testing(
			sweeping(func(_, _ bool) bool { return true }),
			sweeping(func(right, _ bool) bool { return right }),
			sweeping(func(_, below bool) bool { return below }),
			sweeping(func(right, below bool) bool { return right || below })),
	}, {
		ID:     "arrival-not-tested",
		Title:  msg.New("The last push is counted without a test for walls", "마지막 이동은 벽을 검사하지 않고 셉니다"),
		Why:    msg.New("(N, N) itself can be a wall, and so can the cells beside it.", "(N, N)도, 그 옆 칸도 벽일 수 있습니다."),
		Hint:   msg.New("Test the walls first, and only then whether the head has arrived.", "벽을 먼저 검사하고, 그다음에 도착했는지 확인하세요."),
		Models: testing(fitsOrArrives, fitsWithFreeGoal),
	}, {
		ID:     "diagonal-enters-wall",
		Title:  msg.New("A diagonal push does not test the new cell", "대각선으로 밀 때 새 칸을 검사하지 않습니다"),
		Why:    msg.New("The two cells beside it can be free while the new one is a wall.", "오른쪽 칸과 아래 칸이 비어 있어도 새 칸은 벽일 수 있습니다."),
		Hint:   msg.New("Test the cell at the lower right too.", "오른쪽 아래 칸도 검사하세요."),
		Models: testing(fitsBySides),
	}, {
		ID:    "first-row-ignores-walls",
		Title: msg.New("The first row is filled past a wall", "첫 행을 벽 너머까지 채웁니다"),
		Why:   msg.New("No way leads to the cells of the first row that lie behind a wall.", "첫 행에서 벽 뒤에 있는 칸에는 갈 방법이 없습니다."),
		Hint:  msg.New("Copy the count from the left, or stop at the first wall.", "왼쪽 칸의 값을 이어받거나, 첫 벽에서 멈추세요."),
		Models: testing(func(b *form.Board, head int, p pose) bool {
			return head < b.Cols || fits(b, head, p)
		}),
	}, {
		ID:    "right-angle-turn",
		Title: msg.New("The pipe turns by a right angle", "파이프가 한 번에 90도 돕니다"),
		Why:   msg.New("To turn between across and upright, the pipe must first lie diagonally.", "가로와 세로 사이를 오가려면 대각선을 거쳐야 합니다."),
		Hint:  msg.New("Keep the pipe's direction with the cell, and pass on the new direction with each push.", "칸과 함께 놓인 방향도 저장하고, 밀 때마다 새 방향을 넘기세요."),
		Models: puzzle.Vary(rightRules(),
			func(g *rules) { g.turns = func(_, _ pose) bool { return true } },
			func(g *rules) { g.turns = func(from, to pose) bool { return from != across || to != upright } },
			func(g *rules) { g.turns = func(from, to pose) bool { return from != upright || to != across } }),
	}, {
		ID:     "wrong-first-pose",
		Title:  msg.New("The pipe does not start lying across", "파이프가 가로가 아닌 방향으로 시작합니다"),
		Why:    msg.New("That changes the directions in which it can first be pushed.", "그러면 처음에 밀 수 있는 방향이 달라집니다."),
		Hint:   msg.New("Check which number stands for \"across\" where the search starts.", "탐색을 시작하는 곳에서 가로를 뜻하는 번호를 넘기는지 확인하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.first = diagonal }, func(g *rules) { g.first = upright }),
	}, {
		ID:    "pose-left-out",
		Title: msg.New("One direction is missing from the sum at the goal", "도착 칸에서 한 방향을 빼고 더합니다"),
		Why:   msg.New("The pipe may arrive across, upright or diagonal.", "가로, 세로, 대각선 어느 방향으로 도착해도 됩니다."),
		Hint:  msg.New("Add up all three counts of (N, N).", "(N, N)의 세 값을 모두 더하세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]pose{diagonal, upright, across}, func(g *rules, lost pose) {
			g.answer = func(w ways) int { return w.total() - w[lost] }
		})...),
		Examples: []string{"5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"},
	}, {
		ID:    "routes-walked-one-by-one",
		Title: msg.New("Every way is walked to its end", "방법을 하나하나 끝까지 따라갑니다"),
		Why:   msg.New("That takes millions of moves, too many for a queue or a slow language.", "그러면 수백만 번을 움직여야 해서, 큐를 쓰거나 느린 언어로는 시간 안에 끝나지 않습니다."),
		Hint:  msg.New("Keep a count for each cell and direction, and fill that table row by row.", "칸과 방향마다 방법의 수를 저장하는 표를 행 순서대로 채우세요."),
		Overload: &puzzle.Overload{Load: func(in form.Input) float64 {
			const bearableMoves = 100_000
			return float64(movesOf(in[0])) / bearableMoves
		}},
	}}
}

// sweeping decides a diagonal push by which of the two cells beside the old head are free.
func sweeping(allows func(right, below bool) bool) test {
	return func(b *form.Board, head int, p pose) bool {
		if p == diagonal && !allows(b.Cells[head-b.Cols] == free, b.Cells[head-1] == free) {
			return false
		}
		return b.Cells[head] == free
	}
}

func fitsOrArrives(b *form.Board, head int, p pose) bool {
	return head == b.Area()-1 || fits(b, head, p)
}

func fitsWithFreeGoal(b *form.Board, head int, p pose) bool {
	if head == b.Area()-1 {
		return p != diagonal || fitsBySides(b, head, p)
	}
	return fits(b, head, p)
}

func fitsBySides(b *form.Board, head int, p pose) bool {
	if p == diagonal {
		return b.Cells[head-1] == free && b.Cells[head-b.Cols] == free
	}
	return fits(b, head, p)
}
