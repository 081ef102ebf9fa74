package tetromino

import (
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	trying := func(tries func(shape) bool) []puzzle.Model {
		return puzzle.Vary(rightRules(), func(g *rules) { g.tries = tries })
	}
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(0), puzzle.Reflowing)
	return []puzzle.Mistake{{
		ID:     "t-shape-missed",
		Title:  msg.New("The T shape is never tried", "ㅗ 모양을 놓칩니다"),
		Why:    msg.New("A path of four cells draws every tetromino but the T, which branches.", "네 칸짜리 경로로 다른 모양은 모두 그릴 수 있지만, 갈래가 있는 ㅗ 모양은 그릴 수 없습니다."),
		Hint:   msg.New("Test the four T shapes separately, or let the search branch once more from its second cell.", "ㅗ, ㅜ, ㅓ, ㅏ를 따로 검사하거나, 둘째 칸에서 한 번 더 뻗어 나가게 하세요."),
		Models: trying(func(s shape) bool { return s.hub() < 0 }),
	}, {
		ID:     "t-shape-missed-at-edge",
		Title:  msg.New("A T with its back to the edge is missed", "가장자리에 붙은 ㅗ 모양을 놓칩니다"),
		Why:    msg.New("The middle cell of a T needs three neighbours on the sheet, not four.", "ㅗ 모양의 가운데 칸은 이웃이 넷이 아니라 셋만 있으면 됩니다."),
		Hint:   msg.New("Test the bounds for each of the four T shapes by itself.", "ㅗ, ㅜ, ㅓ, ㅏ마다 범위를 따로 검사하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.room = hubOffEdge }),
	}, {
		ID:     "mirror-images-missed",
		Title:  msg.New("Pieces are turned but never flipped", "도형을 돌리기만 하고 뒤집지 않습니다"),
		Why:    msg.New("Turning alone never makes an L into a J, or an S into a Z.", "L 모양과 S 모양은 아무리 돌려도 뒤집은 모양이 되지 않습니다."),
		Hint:   msg.New("Count your shapes: there must be 19, not 13.", "모양이 13가지가 아니라 19가지인지 세어 보세요."),
		Models: trying(func(s shape) bool { return !s.mirrored }),
	}, {
		ID:    "one-shape-missing",
		Title: msg.New("One of the 19 shapes is missing", "19가지 모양 중 하나가 빠졌습니다"),
		Why:   msg.New("Few sheets need that very shape, so the samples can pass.", "꼭 그 모양이 필요한 입력은 드물어서 예제는 통과할 수 있습니다."),
		Hint:  msg.New("Draw each of your shapes, and count the different ones: one may be left out, or come twice.", "모양을 하나씩 그려서 서로 다른 것이 몇 가지인지 세어 보세요. 빠졌거나 두 번 들어간 것이 있을 수 있습니다."),
		Models: puzzle.Vary(rightRules(), puzzle.Each(shapes(), func(g *rules, lost shape) {
			g.tries = func(s shape) bool { return s != lost }
		})...),
	}, {
		ID:     "start-stays-marked",
		Title:  msg.New("The mark on a search's first cell is never cleared", "탐색을 시작한 칸의 방문 표시를 지우지 않습니다"),
		Why:    msg.New("Later paths cannot pass through it, so shapes that bend at their first cell are lost.", "그 뒤의 경로가 그 칸을 지나지 못해서, 맨 앞 칸에서 꺾이는 모양을 놓칩니다."),
		Hint:   msg.New("Clear the mark after the call, in the outer loop too.", "바깥 반복문에서도 호출이 끝나면 방문 표시를 지우세요."),
		Models: trying(func(s shape) bool { return s.hub() >= 0 || s.touches(0) == 1 || s.far == grid.Point{Row: 1, Col: 1} }),
	}, {
		ID:     "bound-off-by-one",
		Title:  msg.New("The bounds test shuts out an outer row or column", "범위 검사가 맨 끝 행이나 열을 빠뜨립니다"),
		Why:    msg.New("No piece ever covers that row or column, though it is on the sheet.", "종이 안에 있는 줄인데도 그 줄에는 도형을 놓지 않습니다."),
		Hint:   msg.New("A shape of h rows can start in any row from 0 to N - h, both included.", "높이가 h인 모양은 0행부터 N - h행까지 어디서든 시작할 수 있습니다."),
		Models: puzzle.Vary(rightRules(), shortOfEdges()...),
	}, swapped, {
		ID:    "marks-made-per-start",
		Title: msg.New("A new array of visited marks is made for every cell", "시작 칸마다 방문 배열을 새로 만듭니다"),
		Why:   msg.New("On the largest sheet, the program then fills an array of 250,000 cells 250,000 times.", "가장 큰 입력에서는 250,000칸짜리 배열을 250,000번 채우게 됩니다."),
		Hint:  msg.New("Make it once, and clear each mark on the way back.", "배열은 한 번만 만들고, 재귀에서 돌아올 때 표시를 지우세요."),
		Overload: &puzzle.Overload{Load: func(in form.Input) float64 {
			const cellsInTime = 1e8
			return float64(in.Cells()) * float64(in.Cells()) / cellsInTime
		}},
	}}
}

// touches returns how many cells of a shape share a side with the i-th.
func (s shape) touches(i int) (count int) {
	for _, p := range s.cells {
		if p.Manhattan(s.cells[i]) == 1 {
			count++
		}
	}
	return count
}

// hub returns the index of the middle cell of a T, or -1 for another shape.
func (s shape) hub() int {
	return slices.IndexFunc([]int{0, 1, 2, 3}, func(i int) bool { return s.touches(i) == 3 })
}

func hubOffEdge(b *form.Board, s shape) (first, last grid.Point) {
	if s.hub() < 0 {
		return wholeSheet(b, s)
	}
	hub := s.cells[s.hub()]
	return grid.Point{Row: 1 - hub.Row, Col: 1 - hub.Col}, grid.Point{Row: b.Rows - 2 - hub.Row, Col: b.Cols - 2 - hub.Col}
}

// shortOfEdges leaves out the last or the first row, column, or both.
func shortOfEdges() (changes []func(*rules)) {
	inset := func(near, far grid.Point) func(*rules) {
		return func(g *rules) {
			g.room = func(b *form.Board, s shape) (first, last grid.Point) {
				_, last = wholeSheet(b, s)
				return near, grid.Point{Row: last.Row - far.Row, Col: last.Col - far.Col}
			}
		}
	}
	for _, lines := range []grid.Point{{Row: 1, Col: 1}, {Row: 1}, {Col: 1}} {
		changes = append(changes, inset(grid.Point{}, lines), inset(lines, grid.Point{}))
	}
	return changes
}
