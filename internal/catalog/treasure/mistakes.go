package treasure

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reframing(water), puzzle.Reflowing)
	return []puzzle.Mistake{{
		ID:     "measured-as-tree",
		Title:  msg.New("An island is measured by two searches, like the diameter of a tree", "트리의 지름처럼 탐색 두 번으로 섬을 잽니다"),
		Why:    msg.New("Where land has loops, the cell farthest from the first need not be an end of the longest path.", "육지에 순환하는 길이 있으면, 첫 칸에서 가장 먼 칸이 가장 긴 경로의 끝이 아닐 수 있습니다."),
		Hint:   msg.New("Search from every cell of land.", "모든 육지 칸에서 탐색하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.starts = farEnds }),
	}, {
		ID:     "start-not-marked",
		Title:  msg.New("The start is not marked as visited", "출발 칸에 방문 표시를 하지 않습니다"),
		Why:    msg.New("The search steps back onto the start at distance 2, which makes the answer too large for an island of two cells.", "탐색이 거리 2로 출발 칸에 되돌아오므로, 두 칸짜리 섬에서 답이 커집니다."),
		Hint:   msg.New("Mark the start as you queue it. A distance of 0 cannot also mean \"not visited\".", "출발 칸도 큐에 넣을 때 방문 표시를 하세요. 거리 0을 '방문하지 않음'의 뜻으로 함께 쓸 수는 없습니다."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.keep = thereAndBack }),
	}, {
		ID:     "last-search-kept",
		Title:  msg.New("The last search gives the answer, not the longest", "최댓값이 아니라 마지막 탐색의 결과를 출력합니다"),
		Why:    msg.New("Each search overwrites what the earlier ones found.", "탐색할 때마다 앞에서 구한 값을 덮어씁니다."),
		Hint:   msg.New("Keep the maximum outside the search, and never reset it.", "최댓값을 탐색 바깥에 두고, 도중에 초기화하지 마세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.keep = func(_, found int) int { return found } }),
	}, {
		ID:     "starts-on-water",
		Title:  msg.New("Searches start on water too", "바다 칸에서도 탐색을 시작합니다"),
		Why:    msg.New("The step from the water onto land then makes the path one step too long.", "바다에서 육지로 올라서는 한 걸음만큼 경로가 길어집니다."),
		Hint:   msg.New("Start only where the cell is L.", "L인 칸에서만 탐색을 시작하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.starts = everyCell }),
	}, {
		ID:     "scan-index-overwritten",
		Title:  msg.New("An inner loop overwrites a variable of the loop over starting cells", "안쪽 반복문이 바깥 반복문의 변수를 덮어씁니다"),
		Why:    msg.New("After the first search in a row, the row variable points to the last row, so starting cells are skipped.", "한 행에서 처음 탐색하고 나면 행 변수가 마지막 행을 가리키므로, 시작 칸을 건너뛰게 됩니다."),
		Hint:   msg.New("Give the inner loops other names than i and j, or move them into a function.", "안쪽 반복문에는 i, j가 아닌 다른 이름을 쓰거나, 함수로 분리하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.starts = scanLosingRow }),
	}, {
		ID:     "cells-not-steps",
		Title:  msg.New("Cells are counted, not steps", "이동 횟수가 아니라 칸을 셉니다"),
		Why:    msg.New("A path has one step fewer than it has cells.", "이동 횟수는 경로의 칸 수보다 1 적습니다."),
		Hint:   msg.New("If you give the start a distance of 1 to mark it as visited, subtract 1 at the end.", "방문 표시를 겸해 출발 칸의 거리를 1로 두었다면 마지막에 1을 빼세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.firstStep = 1 }),
	},
		common.MarksNotReset(), common.DepthFirst(form.Orders()...), common.MissingDirection(), common.WrongDirection(), common.Diagonals(),
		common.NegativeIndex(), common.BoundOffByOne(), swapped, common.MarkedWhenPopped(),
	}
}

// farEnds returns the first cell of each island, and the cell that a search from it reaches last.
func farEnds(g rules, b *form.Board) (starts []int) {
	for _, island := range g.CensusOf(b, land).Regions {
		starts = append(starts, island[0], island[len(island)-1])
	}
	return starts
}

func everyCell(_ rules, b *form.Board) []int {
	return slices.Sorted(slices.Values(append(b.All(land), b.All(water)...)))
}

// scanLosingRow goes on in the last row once a row has had a start.
func scanLosingRow(_ rules, b *form.Board) (starts []int) {
	for row := range b.Rows {
		for col := range b.Cols {
			if cell := row*b.Cols + col; b.Cells[cell] == land {
				starts = append(starts, cell)
				row = b.Rows - 1
			}
		}
	}
	return starts
}

// thereAndBack lets a search that can take one step take a second, back to its start.
func thereAndBack(best, found int) int {
	if found == 1 {
		found = 2
	}
	return max(best, found)
}
