package nearest

import (
	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Way is a rule with the order of directions that its search uses.
type Way struct {
	Rule   Rule
	Moves  form.Moves
	Admits func(b *form.Board, cell int) bool // as in a Search
}

func plainly(rules ...Rule) (ways []Way) {
	for _, rule := range rules {
		ways = append(ways, Way{Rule: rule, Moves: form.FourWays})
	}
	return ways
}

func inEveryOrder(rules ...Rule) (ways []Way) {
	for _, rule := range rules {
		for _, moves := range form.Orders() {
			ways = append(ways, Way{Rule: rule, Moves: moves})
		}
	}
	return ways
}

// Mistakes returns the mistakes in choosing a target. The caller turns each
// list of ways into models of its own puzzle. In some orders of directions, a tie
// within a row goes wrong on fewer than one small board in 100,000, so the caller
// also gives inputs that have such ties.
func Mistakes(models func([]Way) []puzzle.Model, rareTies ...string) []puzzle.Mistake {
	byManhattan := func(s *Search, cell int) [3]int { return [3]int{manhattan(s, cell), cell} }
	return []puzzle.Mistake{{
		ID:    "tie-by-direction-order",
		Title: msg.New("The order of directions is trusted to break ties", "거리가 같은 후보를 방향 순서만으로 고릅니다"),
		Why: msg.New("No order of directions finds the topmost, leftmost target first on every board. The program takes the first one that it finds.",
			"방향 순서를 어떻게 정해도 가장 위, 가장 왼쪽의 대상을 항상 먼저 찾지는 못합니다. 프로그램은 처음 찾은 대상을 고릅니다."),
		Hint:   msg.New("Search all the cells at the same distance, collect the targets among them, and compare their rows, then their columns.", "같은 거리의 칸을 끝까지 탐색해 후보를 모은 뒤, 행과 열을 차례로 비교하세요."),
		Models: models(inEveryOrder(TieBy(func(*Search, int) int { return 0 }))),
	}, {
		ID:    "tie-by-parent-cell",
		Title: msg.New("A tie within a row compares the wrong cell", "거리가 같을 때 같은 행 비교에 직전 칸의 좌표를 씁니다"),
		Why: msg.New("Between targets in one row, the program compares the cell it is expanding instead of the target beside it, so the leftmost does not always win.",
			"같은 행의 후보끼리 비교할 때 후보 칸이 아니라 지금 큐에서 꺼낸 칸의 좌표를 써서, 가장 왼쪽 후보를 놓치기도 합니다."),
		Hint: msg.New("In the branch for equal rows, look for x or y where nx or ny is meant.", "행이 같을 때의 분기에서 nx, ny를 써야 할 자리에 x, y를 쓰지 않았는지 확인하세요."),
		Models: models(inEveryOrder(
			scanning(func(p, from, best, _ grid.Point) bool {
				return p.Row < best.Row || from.Row == best.Row && from.Col < best.Col
			}),
			scanning(func(p, from, best, _ grid.Point) bool {
				return p.Row < best.Row || from.Row == best.Row && p.Col < best.Col
			}),
		)),
		Examples: rareTies,
	}, {
		ID:    "tie-by-parent-both-axes",
		Title: msg.New("Ties compare the cell the search came from", "거리가 같을 때 직전 칸의 좌표를 비교합니다"),
		Why: msg.New("Both the row and the column are taken from the cell being expanded, not from the target beside it.",
			"행과 열 모두 후보 칸이 아니라 지금 큐에서 꺼낸 칸의 좌표로 비교합니다."),
		Hint: msg.New("Compare the target's own row and column: nx and ny, not x and y.", "x, y가 아니라 후보 칸의 좌표인 nx, ny로 비교하세요."),
		Models: models(inEveryOrder(
			scanning(func(_, from, best, _ grid.Point) bool { return before(from, best) }),
			scanning(func(_, from, _, bestFrom grid.Point) bool { return before(from, bestFrom) }),
		)),
	}, {
		ID:     "column-before-row",
		Title:  msg.New("Ties go to the left column before the top row", "거리가 같을 때 행보다 열을 먼저 비교합니다"),
		Why:    msg.New("The topmost target wins a tie. The column matters only within one row.", "거리가 같으면 가장 위의 대상이 먼저입니다. 열은 같은 행일 때만 비교합니다."),
		Hint:   msg.New("Check which of x and y is the row, and the order of your sort keys.", "x와 y 중 어느 쪽이 행인지, 정렬 기준의 순서가 맞는지 확인하세요."),
		Models: models(plainly(TieBy(func(s *Search, cell int) int { return cell%s.Cols*s.Rows + cell/s.Cols }))),
	}, {
		ID:       "tie-ignores-column",
		Title:    msg.New("Within a row, the leftmost does not win a tie", "같은 행에서 가장 왼쪽 후보를 고르지 않습니다"),
		Why:      msg.New("Of the topmost targets the program keeps the first found, the last found or the rightmost.", "가장 위의 후보가 여럿일 때 먼저 찾은 것, 나중에 찾은 것, 또는 가장 오른쪽 것을 고릅니다."),
		Hint:     msg.New("When distance and row are equal, keep the smaller column.", "거리와 행이 같으면 열이 더 작은 쪽을 고르세요."),
		Models:   models(inEveryOrder(TieBy(func(s *Search, cell int) int { return cell / s.Cols }))),
		Examples: rareTies,
	}, {
		ID:    "manhattan-distance",
		Title: msg.New("Distances ignore what is in the way", "장애물을 무시한 거리를 씁니다"),
		Why:   msg.New("Obstacles make a path longer than the difference of rows plus that of columns.", "장애물이 있으면 경로는 행 차이와 열 차이의 합보다 길어집니다."),
		Hint: msg.New("Use the search's distance, not Manhattan distance, to choose and to count; and check that the search stops at obstacles.",
			"고를 때도 더할 때도 맨해튼 거리가 아니라 탐색으로 구한 거리를 쓰고, 탐색이 장애물에 막히는지 확인하세요."),
		Models: models(plainly(
			Among((*Search).Reachable, byManhattan), payingManhattan(Among((*Search).Reachable, byManhattan)),
			payingManhattan(Among((*Search).Everywhere, byManhattan)), payingManhattan(ReadingOrder),
		)),
	}, {
		ID:     "sorted-as-text",
		Title:  msg.New("Candidates are sorted as text", "후보를 문자열로 정렬합니다"),
		Why:    msg.New("As text, 10 comes before 2. It shows only once a distance, row or column has two digits.", "문자열로는 10이 2보다 앞섭니다. 거리나 좌표가 두 자리가 되어야 드러납니다."),
		Hint:   msg.New("Pass the sort a function that compares numbers. JavaScript's sort() compares text by default.", "수로 비교하는 함수를 정렬에 넘기세요. JavaScript의 sort()는 기본이 문자열 비교입니다."),
		Models: models(plainly(sortedAsText(0), sortedAsText(1))),
	}}
}
