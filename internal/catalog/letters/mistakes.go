package letters

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	inAnyOrder := func(explore func(*walker)) []puzzle.Model {
		return search.InEveryOrder(rightRules(), func(g *rules) { g.explore = explore })
	}
	common := search.MistakesOf(rightRules())
	missing := common.MissingDirection()
	missing.Examples = []string{"2 3\nAAF\nBCE\n", "3 2\nAB\nAC\nED\n"}
	swapped := puzzle.Swapped(f, rightRules(), func(b *form.Board) *form.Board { return puzzle.Reframing(b.Cells[0])(b) })
	return []puzzle.Mistake{{
		ID:     "no-step-missed",
		Title:  msg.New("A walk that cannot take a step is missed", "한 칸도 움직이지 못하는 경우를 놓칩니다"),
		Why:    msg.New("The answer is updated only after a step, but the first cell counts even without one.", "움직인 뒤에만 답을 갱신하는데, 움직이지 못해도 출발 칸 하나는 세어야 합니다."),
		Hint:   msg.New("Start the answer at 1.", "답을 1로 초기화하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), cannotStep)},
		// Larger than 1 x 1, to tell it from the next.
		Examples: []string{"1 2\nAA\n"},
	}, {
		ID:     "single-cell-missed",
		Title:  msg.New("The 1 x 1 board is missed", "1 x 1 격자를 놓칩니다"),
		Why:    msg.New("The answer is updated only on running into a letter that was met, and a lone cell has no neighbour.", "이미 지나온 알파벳에 부딪혔을 때만 답을 갱신하는데, 칸이 하나뿐이면 부딪힐 이웃이 없습니다."),
		Hint:   msg.New("Update the answer on every cell that you step onto.", "칸에 들어설 때마다 답을 갱신하세요."),
		Models: []puzzle.Model{puzzle.Misprinting(rightRules(), func(b *form.Board) bool { return b.Area() == 1 })},
	}, {
		ID:     "first-letter-not-marked",
		Title:  msg.New("The first cell's letter is not marked", "출발 칸의 알파벳을 표시하지 않습니다"),
		Why:    msg.New("A walk can then meet that letter a second time.", "그러면 그 알파벳을 한 번 더 지날 수 있게 됩니다."),
		Hint:   msg.New("Mark it before the first call.", "탐색을 시작하기 전에 표시하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.explore = func(w *walker) { w.walk(0, 0) } }),
	}, {
		ID:    "letters-stay-marked",
		Title: msg.New("Letters stay marked when the search goes back", "되돌아갈 때 알파벳 표시를 지우지 않습니다"),
		Why:   msg.New("A letter that one walk has used is then closed to all the other walks.", "한 경로에서 쓴 알파벳을 다른 경로에서도 쓰지 못하게 됩니다."),
		Hint:  msg.New("Clear the mark after the call returns.", "재귀 호출에서 돌아온 뒤에 표시를 지우세요."),
		Models: inAnyOrder(func(w *walker) {
			w.walkOnce([]int{0}, map[int]bool{}, func(cell int) int { return int(w.Cells[cell]) })
		}),
	}, {
		ID:    "marks-ignore-state",
		Title: msg.New("A cell is visited only once, whatever letters were met", "지나온 알파벳과 상관없이 칸을 한 번만 방문합니다"),
		Why:   msg.New("Another walk may reach that cell with other letters, and get further.", "다른 알파벳을 거쳐 그 칸에 온 경로가 더 멀리 갈 수도 있습니다."),
		Hint:  msg.New("Mark letters and not cells, or mark a cell together with the set of letters.", "칸 대신 알파벳만 표시하거나, 칸과 지나온 알파벳 집합을 함께 표시하세요."),
		Models: slices.Concat(inAnyOrder((*walker).walkByQueue),
			inAnyOrder(func(w *walker) { w.walkOnce([]int{0}, map[int]bool{}, func(cell int) int { return cell }) })),
	}, {
		ID:     "walk-must-end-in-corner",
		Title:  msg.New("Only walks to the bottom right count", "오른쪽 아래 칸에 닿은 경로만 셉니다"),
		Why:    msg.New("There is no goal: a walk may end anywhere.", "도착 칸은 따로 없고, 어디서 끝나도 됩니다."),
		Hint:   msg.New("Update the answer in every call.", "재귀 호출마다 답을 갱신하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.explore = func(w *walker) { w.walkToCorner(0, w.letters[0]) } }),
	}, {
		ID:     "steps-not-cells",
		Title:  msg.New("Steps are counted, not cells", "칸이 아니라 이동 횟수를 셉니다"),
		Why:    msg.New("The first cell counts too, so a walk has one cell more than it has steps.", "출발 칸도 세므로, 칸 수는 이동 횟수보다 1 많습니다."),
		Hint:   msg.New("Start the count at 1.", "칸 수를 1부터 세세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstCell = 0 }),
	}, {
		ID:     "right-and-down-only",
		Title:  msg.New("Only steps right and down are tried", "오른쪽과 아래로만 움직입니다"),
		Why:    msg.New("The longest walk may turn back, up or to the left.", "가장 긴 경로는 위나 왼쪽으로 꺾일 수도 있습니다."),
		Hint:   msg.New("Search in all four directions.", "네 방향을 모두 탐색하세요."),
		Models: common.Moving(form.Moves{form.Right, form.Down}),
	}, missing, common.BoundOffByOne(), swapped, common.WrongDirection(), common.Diagonals()}
}

func cannotStep(b *form.Board) bool { return rightRules().newWalker(b, nil).countWalks(0, 0, 1) == 1 }

// hasMet reports whether a path has the letter of a cell.
func (w *walker) hasMet(path []int, cell int) bool {
	return slices.ContainsFunc(path, func(earlier int) bool { return w.Cells[earlier] == w.Cells[cell] })
}

// walkOnce never clears a mark. The key of a cell is what gets marked.
func (w *walker) walkOnce(path []int, marked map[int]bool, key func(cell int) int) {
	last := path[len(path)-1]
	marked[key(last)] = true
	stuck := true
	for _, to := range w.neighbours(last) {
		if !marked[key(to)] && !w.hasMet(path, to) {
			stuck = false
			w.walkOnce(append(path, to), marked, key)
		}
	}
	if stuck {
		w.end(path)
	}
}

// walkByQueue gives each cell to the first walk that comes to it.
func (w *walker) walkByQueue() {
	marked := make([]bool, w.Area())
	for queue := [][]int{{0}}; len(queue) > 0; queue = queue[1:] {
		path, waiting := queue[0], len(queue)
		for _, to := range w.neighbours(path[len(path)-1]) {
			if !marked[to] && !w.hasMet(path, to) {
				marked[to] = true
				queue = append(queue, append(slices.Clone(path), to))
			}
		}
		if len(queue) == waiting {
			w.end(path)
		}
	}
}

func (w *walker) walkToCorner(cell int, met letterSet) {
	if w.repeats(cell, met) {
		return
	}
	w.path = append(w.path, cell)
	if cell == w.Area()-1 {
		w.end(w.path)
	}
	for _, to := range w.neighbours(cell) {
		if met&w.letters[to] == 0 {
			w.walkToCorner(to, met|w.letters[to])
		}
	}
	w.path = w.path[:len(w.path)-1]
}
