package search

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// Mistakes are those that any search can have, in one puzzle's rules. A puzzle
// lists those that can change its answer or its time.
type Mistakes struct {
	right    Search
	modelsOf func(Search) []puzzle.Model
	with     func(Search) puzzle.Player // for mistakes that remember earlier searches; nil from MistakesBy
}

// embedsSearch is a pointer to rules that embed a Search, and so have its methods.
type embedsSearch[R any] interface {
	*R
	embeddedSearch() *Search
}

func (s *Search) embeddedSearch() *Search { return s }

// MistakesOf takes a puzzle's right rules, which embed a Search. Each mistake plays by
// a copy of them in which only that Search is replaced.
func MistakesOf[R puzzle.Player, P embedsSearch[R]](rules R) Mistakes {
	with := func(s Search) puzzle.Player {
		changed := rules
		*P(&changed).embeddedSearch() = s
		return changed
	}
	modelsOf := func(s Search) []puzzle.Model { return []puzzle.Model{puzzle.EachCase(with(s))} }
	return Mistakes{right: *P(&rules).embeddedSearch(), modelsOf: modelsOf, with: with}
}

// MistakesBy is for rules that have a search of their own, in four directions. modelsOf returns
// the models that go by a mistaken Search instead. It has no mistakes that outlast one search.
func MistakesBy(modelsOf func(Search) []puzzle.Model) Mistakes {
	return Mistakes{right: Search{Moves: form.FourWays}, modelsOf: modelsOf}
}

// InEveryOrder returns the models of a change whose outcome hangs on the order of
// the four moves: one for each order. The rules embed a Search.
func InEveryOrder[R puzzle.Player, P embedsSearch[R]](rules R, change func(*R)) []puzzle.Model {
	change(&rules)
	return MistakesOf[R, P](rules).Moving(form.Orders()...)
}

// searching returns a model for each list of moves with each change.
func (s Mistakes) searching(lists []form.Moves, changes ...change) (models []puzzle.Model) {
	for _, moves := range lists {
		for _, one := range changes {
			models = append(models, s.modelsOf(Search{Moves: moves, change: one})...)
		}
	}
	return models
}

func (s Mistakes) changedBy(changes ...change) []puzzle.Model {
	return s.searching([]form.Moves{s.right.Moves}, changes...)
}

// Moving returns a model for each of these lists of moves.
func (s Mistakes) Moving(lists ...form.Moves) []puzzle.Model { return s.searching(lists, change{}) }

// MissingDirection leaves out one of these moves, or with none given any one.
func (s Mistakes) MissingDirection(moves ...grid.Point) puzzle.Mistake {
	if len(moves) == 0 {
		moves = s.right.Moves
	}
	var lists []form.Moves
	for _, lost := range moves {
		lists = append(lists, slices.DeleteFunc(slices.Clone(s.right.Moves), func(move grid.Point) bool { return move == lost }))
	}
	missing := MissingDirection()
	missing.Models = s.Moving(lists...)
	return missing
}

// MissingDirection is that mistake without its models.
func MissingDirection() puzzle.Mistake {
	return puzzle.Mistake{
		ID:    "missing-direction",
		Title: msg.New("One direction is never tried", "방향 하나가 빠졌습니다"),
		Why:   msg.New("Few boards need every direction, so the samples can pass.", "모든 방향이 필요한 격자는 드물어서 예제는 통과할 수 있습니다."),
		Hint:  msg.New("Look for an entry that the direction arrays have twice, and check that the loop runs over all of them.", "방향 배열에 같은 방향이 두 번 들어 있지 않은지, 반복문이 배열 끝까지 도는지 확인하세요."),
	}
}

// RightAndDownOnly is for a way from the top left to the bottom right.
func (s Mistakes) RightAndDownOnly() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "right-and-down-only",
		Title:  msg.New("Only steps right and down are tried", "오른쪽과 아래로만 움직입니다"),
		Why:    msg.New("Walls can force a path to turn back, up or to the left.", "벽 때문에 위나 왼쪽으로 돌아가야 할 수도 있습니다."),
		Hint:   msg.New("Search in all four directions; filling a table row by row is not enough.", "네 방향을 모두 탐색하세요. 행 순서대로 표를 채우는 방법으로는 풀 수 없습니다."),
		Models: s.Moving(form.Moves{form.Right, form.Down}),
	}
}

// WrongDirection has a 1 or -1 in place of a 0 in one of the moves.
func (s Mistakes) WrongDirection() puzzle.Mistake {
	var lists []form.Moves
	for i, move := range s.right.Moves {
		if move.Row != 0 && move.Col != 0 {
			continue
		}
		for _, aside := range []grid.Point{form.LeftOf(move), form.RightOf(move)} {
			if wrong := move.Add(aside); !slices.Contains(s.right.Moves, wrong) {
				lists = append(lists, slices.Replace(slices.Clone(s.right.Moves), i, i+1, wrong))
			}
		}
	}
	return puzzle.Mistake{
		ID:     "wrong-direction",
		Title:  msg.New("One direction is wrong", "방향 하나가 잘못되었습니다"),
		Why:    msg.New("One of the moves lands on the wrong cell.", "한 방향의 이동이 엉뚱한 칸에 닿습니다."),
		Hint:   msg.New("Write the two direction arrays one below the other, and read them in pairs.", "두 방향 배열을 위아래로 적고 한 쌍씩 읽어 보세요."),
		Models: s.Moving(lists...),
	}
}

// Diagonals has eight moves in place of four.
func (s Mistakes) Diagonals() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "diagonal-moves",
		Title:  msg.New("Diagonal cells count as neighbours", "대각선 칸도 이웃으로 봅니다"),
		Why:    msg.New("Only the four cells that share a side are neighbours.", "변을 맞댄 상하좌우 네 칸만 이웃입니다."),
		Hint:   msg.New("Use four directions, not eight.", "여덟 방향이 아니라 네 방향을 쓰세요."),
		Models: s.Moving(form.EightWays),
	}
}

// NegativeIndex has no lower bound for rows, for columns, or for both.
func (s Mistakes) NegativeIndex() puzzle.Mistake {
	wrapping := func(rows, cols int) change { // 1 where an index may be negative
		return change{inside: func(b *form.Board, p grid.Point) bool {
			return -rows*b.Rows <= p.Row && p.Row < b.Rows && -cols*b.Cols <= p.Col && p.Col < b.Cols
		}}
	}
	return puzzle.Mistake{
		ID:     "negative-index-wraps",
		Title:  msg.New("A negative index wraps to the far side", "음수 인덱스가 반대쪽 끝으로 넘어갑니다"),
		Why:    msg.New("In Python, index -1 is the last row or column, so opposite edges touch.", "Python에서 인덱스 -1은 마지막 행이나 열이므로, 격자의 양쪽 끝이 이어져 버립니다."),
		Hint:   msg.New("Test index >= 0 as well as the upper bound, for rows and for columns. Catching IndexError is not enough.", "행과 열 모두 상한뿐 아니라 0 이상인지도 검사하세요. IndexError를 잡는 것만으로는 부족합니다."),
		Models: s.changedBy(wrapping(1, 1), wrapping(1, 0), wrapping(0, 1)),
		// An index may also run off the far side of the negative ones.
		Overload: &puzzle.Overload{Crash: true, Load: func(form.Input) float64 { return 1 }},
	}
}

// BoundOffByOne never enters the first or the last row, column, or both.
func (s Mistakes) BoundOffByOne() puzzle.Mistake {
	var changes []change
	for _, lines := range []grid.Point{{Row: 1, Col: 1}, {Row: 1}, {Col: 1}} {
		changes = append(changes,
			change{inside: func(b *form.Board, p grid.Point) bool { return b.Inside(p) && p.Row >= lines.Row && p.Col >= lines.Col }},
			change{inside: func(b *form.Board, p grid.Point) bool { return b.Inside(p) && b.Inside(p.Add(lines)) }})
	}
	return puzzle.Mistake{
		ID:     "bound-off-by-one",
		Title:  msg.New("The bounds test shuts out an outer row or column", "범위 검사가 맨 끝 행이나 열을 빠뜨립니다"),
		Why:    msg.New("The search never enters that row or column, though it is on the board.", "격자 안에 있는 줄인데도 그 줄로는 들어가지 못합니다."),
		Hint:   msg.New("Counting from 0, the test is 0 <= index < size.", "0부터 센다면 조건은 0 <= 인덱스 < 크기입니다."),
		Models: s.changedBy(changes...),
	}
}

// OneSource starts from only the first or the last of the starts.
func (s Mistakes) OneSource() puzzle.Mistake {
	return puzzle.Mistake{
		ID:    "one-source-only",
		Title: msg.New("The search starts from only one of the starting cells", "시작 칸 하나에서만 탐색합니다"),
		Why:   msg.New("There can be several starting cells, and all of them spread at once.", "시작 칸은 여러 개일 수 있고, 모두 동시에 퍼집니다."),
		Hint:  msg.New("Put each of them into the queue, rather than keeping one position.", "위치를 하나만 저장하지 말고, 시작 칸을 모두 큐에 넣으세요."),
		Models: s.changedBy(
			change{split: func(starts []int) [][]int { return [][]int{starts[:min(len(starts), 1)]} }},
			change{split: func(starts []int) [][]int { return [][]int{starts[max(len(starts)-1, 0):]} }}),
	}
}

// SourcesOneByOne searches from each start to the end, before the next.
func (s Mistakes) SourcesOneByOne() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "sources-one-by-one",
		Title:  msg.New("The starting cells are searched one after another", "시작 칸마다 따로 차례로 탐색합니다"),
		Why:    msg.New("The first one takes cells that a later one reaches sooner, and their times are never lowered.", "나중 시작 칸에서 더 빨리 닿는 칸도 첫 탐색이 먼저 차지하고, 그 시간이 다시 줄어들지 않습니다."),
		Hint:   msg.New("Queue all of them first, then run one search.", "시작 칸을 모두 큐에 넣은 뒤 탐색을 한 번만 하세요."),
		Models: s.changedBy(change{split: func(starts []int) [][]int { return slices.Collect(slices.Chunk(starts, 1)) }}),
	}
}

// DepthFirst keeps the first way that a stack or a recursion finds, for each of these
// orders of the moves.
func (s Mistakes) DepthFirst(orders ...form.Moves) puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "depth-first-search",
		Title:  msg.New("The search goes depth first", "깊이 우선으로 탐색합니다"),
		Why:    msg.New("The first path that a depth-first search finds to a cell need not be the shortest.", "DFS로 처음 찾은 길은 최단 경로가 아닐 수 있습니다."),
		Hint:   msg.New("Use one queue and no recursion, and take its oldest entry: popleft(), not pop().", "재귀 없이 큐 하나만 쓰고, 가장 먼저 넣은 것부터 꺼내세요. pop()이 아니라 popleft()입니다."),
		Models: s.searching(orders, change{walk: walkByStack}, change{walk: walkByRecursion}),
	}
}

// MarksByCell has one mark for a cell in all layers, for each of these orders of the
// moves. What the layers stand for is the puzzle's to say.
func (s Mistakes) MarksByCell(title, why, hint msg.Text, orders ...form.Moves) puzzle.Mistake {
	models := s.searching(orders, change{marksByCell: true})
	return puzzle.Mistake{ID: "marks-ignore-state", Title: title, Why: why, Hint: hint, Models: models}
}

// InPlace reads the board that it is changing, where the rules call Before.
func (s Mistakes) InPlace() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "updates-in-place",
		Title:  msg.New("Cells change one by one, not all at once", "칸을 동시에 바꾸지 않고 하나씩 바꿉니다"),
		Why:    msg.New("A later cell then sees what has happened to an earlier one in the same round.", "그러면 뒤의 칸이 같은 차례에 이미 바뀐 앞 칸의 값을 보게 됩니다."),
		Hint:   msg.New("Work out all the changes first, and apply them afterwards.", "바뀔 내용을 먼저 모두 구해 놓고, 그다음에 한꺼번에 적용하세요."),
		Models: s.changedBy(change{inPlace: true}),
	}
}

// MarksNotReset is for rules that search one board several times.
func (s Mistakes) MarksNotReset() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "marks-not-reset",
		Title:  msg.New("The visited marks stay from one search to the next", "방문 표시가 다음 탐색까지 남아 있습니다"),
		Why:    msg.New("A later search cannot enter the cells that an earlier one has seen.", "앞선 탐색이 지나간 칸에 다음 탐색이 들어가지 못합니다."),
		Hint:   msg.New("Clear the visited marks before each new search.", "탐색을 새로 시작할 때마다 방문 표시를 초기화하세요."),
		Models: []puzzle.Model{s.keepingMarks()},
	}
}

// VisitedKept is for inputs that have cases.
func (s Mistakes) VisitedKept() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "visited-kept",
		Title:  msg.New("The visited marks of an earlier case remain", "이전 케이스의 방문 표시가 남아 있습니다"),
		Why:    msg.New("The first case is right, and later ones skip the cells that it has seen.", "첫 케이스는 맞지만, 그다음부터는 이미 지나간 칸을 건너뜁니다."),
		Hint:   msg.New("Clear the visited marks at the start of every case.", "케이스를 시작할 때마다 방문 표시를 초기화하세요."),
		Models: []puzzle.Model{s.keepingMarks()},
	}
}

func (s Mistakes) keepingMarks() puzzle.Model {
	return puzzle.Remembering(func() puzzle.Player { return s.with(Search{Moves: s.right.Moves, change: change{kept: new([]Place)}}) })
}

// NoMarks changes only the time.
func (s Mistakes) NoMarks() puzzle.Mistake {
	return puzzle.Mistake{
		ID:       "no-visited-marks",
		Title:    msg.New("The search keeps no visited marks", "방문 표시를 하지 않습니다"),
		Why:      msg.New("The search walks back and forth between the same cells, so its queue only grows.", "같은 칸 사이를 계속 오가므로 큐가 비지 않습니다."),
		Hint:     msg.New("Mark a cell when you queue it, and never queue a marked cell.", "큐에 넣을 때 방문 표시를 하고, 표시된 칸은 다시 넣지 마세요."),
		Overload: s.queueLoad(countWalks),
	}
}

// MarkedWhenPopped changes only the time.
func (s Mistakes) MarkedWhenPopped() puzzle.Mistake {
	return puzzle.Mistake{
		ID:    "marked-when-popped",
		Title: msg.New("Cells are marked when they leave the queue", "큐에서 꺼낼 때 방문 표시를 합니다"),
		Why: msg.New("A cell is then queued once for every shortest path to it, and on a board with few walls the queue grows huge.",
			"그러면 한 칸이 그 칸까지의 최단 경로 수만큼 큐에 들어가서, 트인 격자에서는 큐가 걷잡을 수 없이 커집니다."),
		Hint:     msg.New("Mark a cell at the moment you queue it.", "큐에 넣는 순간에 방문 표시를 하세요."),
		Overload: s.queueLoad(countShortestWays),
	}
}

// EveryWayTried changes only the time of a search from the top left.
func EveryWayTried(wall form.Cell) puzzle.Mistake {
	load := func(in form.Input) float64 { return min(guessSimpleWays(in[0], wall)/queueRoom, puzzle.Fatal) }
	return puzzle.Mistake{
		ID:       "every-way-tried",
		Title:    msg.New("A recursion tries every path, clearing its marks as it returns", "재귀로 방문 표시를 되돌리며 모든 경로를 시도합니다"),
		Why:      msg.New("An open 7 x 7 board has over 500 million paths from corner to corner.", "벽이 없는 7 x 7 격자만 해도 양 끝을 잇는 경로가 5억 개가 넘습니다."),
		Hint:     msg.New("Search with a queue, and go on from a cell only when the path to it is better than any before.", "큐로 탐색하고, 전보다 나은 경로로 닿은 칸에서만 탐색을 이어 가세요."),
		Overload: &puzzle.Overload{Load: load},
	}
}

func (s Mistakes) queueLoad(entries func(*Wave) float64) *puzzle.Overload {
	return &puzzle.Overload{Load: func(in form.Input) (load float64) {
		watch := func(w *Wave) {
			if load < puzzle.Fatal {
				load += entries(w) / queueRoom
			}
		}
		s.changedBy(change{watch: watch})[0].Answer(in)
		return load
	}}
}
