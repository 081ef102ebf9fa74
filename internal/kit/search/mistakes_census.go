package search

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// The mistakes of rules that take a Census.

func (s Mistakes) counting(changes ...censusChange) (models []puzzle.Model) {
	for _, one := range changes {
		models = append(models, s.changedBy(change{census: one})...)
	}
	return models
}

// ForwardOnly has only the moves that lead further in the scan. To give each cell
// the region of an earlier neighbour comes to the same.
func (s Mistakes) ForwardOnly() puzzle.Mistake {
	leadsBack := func(move grid.Point) bool { return move.Row < 0 || move.Row == 0 && move.Col < 0 }
	return puzzle.Mistake{
		ID:    "regions-never-merge",
		Title: msg.New("Cells join only in the direction of the scan", "훑는 방향으로만 칸을 잇습니다"),
		Why: msg.New("The two arms of a U meet only further down, so the U is counted twice.",
			"U자 모양은 두 갈래가 아래쪽에서야 만나므로 두 번 세게 됩니다."),
		Hint: msg.New("Search in every direction. It is not enough to go right and down, or to look up and left.",
			"모든 방향으로 탐색하세요. 오른쪽과 아래로만 가거나 위와 왼쪽만 살펴서는 부족합니다."),
		Models: s.Moving(slices.DeleteFunc(slices.Clone(s.right.Moves), leadsBack)),
	}
}

// OffsetsPileUp makes each of four moves from where the one before has led.
func (s Mistakes) OffsetsPileUp() puzzle.Mistake {
	drifting := func(s *Search, b *form.Board, joins func(from, to int) bool) Space {
		drifted := Search{}
		var sum grid.Point
		for _, move := range s.Moves {
			sum = sum.Add(move)
			drifted.Moves = append(drifted.Moves, sum)
		}
		return drifted.Flat(b, joins)
	}
	return puzzle.Mistake{
		ID:     "offsets-pile-up",
		Title:  msg.New("The direction offsets pile up in the coordinates", "방향 값이 좌표에 계속 누적됩니다"),
		Why:    msg.New("After x = x + dx[i], the next direction no longer starts from the cell itself.", "x = x + dx[i]로 쓰면 다음 방향은 원래 칸이 아닌 곳에서 출발합니다."),
		Hint:   msg.New("Put the neighbour into variables of its own: nx = x + dx[i].", "이웃 칸의 좌표는 nx = x + dx[i]처럼 별도의 변수에 담으세요."),
		Models: s.searching(form.Orders(), change{census: censusChange{space: drifting}}),
	}
}

// ScanOverwritten goes on in the row where a search of four moves has ended.
func (s Mistakes) ScanOverwritten() puzzle.Mistake {
	scan := func(b *form.Board, visit func(int) int) {
		for row := range b.Rows {
			for col := range b.Cols {
				if last := visit(row*b.Cols + col); last != Never {
					row = last / b.Cols
				}
			}
		}
	}
	return puzzle.Mistake{
		ID:     "scan-index-overwritten",
		Title:  msg.New("The search overwrites the scan's row and column", "탐색이 바깥 반복문의 행과 열 변수를 덮어씁니다"),
		Why:    msg.New("The scan then goes on in another row, and skips the rest of its own.", "그러면 훑던 행의 나머지 칸을 건너뛰고 엉뚱한 행을 살피게 됩니다."),
		Hint:   msg.New("Name the variables for the cell that leaves the queue differently from those of the outer loops.", "큐에서 꺼낸 좌표에는 바깥 반복문과 다른 변수 이름을 쓰세요."),
		Models: s.searching(form.Orders(), change{census: censusChange{scan: scan}}),
	}
}

// ScanStopsShort starts no search in the last row, the last column, or both.
func (s Mistakes) ScanStopsShort() puzzle.Mistake {
	without := func(rows, cols int) censusChange {
		return censusChange{scan: func(b *form.Board, visit func(int) int) {
			for row := range b.Rows - rows {
				for col := range b.Cols - cols {
					visit(row*b.Cols + col)
				}
			}
		}}
	}
	return puzzle.Mistake{
		ID:     "scan-stops-short",
		Title:  msg.New("The scan leaves out the last row or column", "마지막 행이나 열을 훑지 않습니다"),
		Why:    msg.New("A region that lies wholly in that row or column is never found.", "그 줄에만 걸쳐 있는 영역은 찾지 못합니다."),
		Hint:   msg.New("Check where the two outer loops end, especially if you count from 1.", "바깥 이중 반복문의 끝 값을 확인하세요. 1부터 센다면 특히 틀리기 쉽습니다."),
		Models: s.counting(without(1, 1), without(1, 0), without(0, 1)),
	}
}

// LoneCellMissed counts a region only if its search finds a neighbour.
func (s Mistakes) LoneCellMissed() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "lone-cell-missed",
		Title:  msg.New("A region of one cell is not counted", "한 칸짜리 영역을 세지 않습니다"),
		Why:    msg.New("A cell with no neighbour of its kind is a region too.", "이어진 이웃이 없는 칸도 그 자체로 영역 하나입니다."),
		Hint:   msg.New("Count a region when its search starts, whatever the search finds.", "탐색 결과와 상관없이, 탐색을 시작할 때 영역을 세세요."),
		Models: s.counting(censusChange{keeps: func(region []int32) bool { return len(region) > 1 }}),
	}
}

// CountNotReset is for rules that take several censuses, of one board or of several.
func (s Mistakes) CountNotReset() puzzle.Mistake {
	start := func() puzzle.Player {
		return s.with(Search{Moves: s.right.Moves, change: change{census: censusChange{counted: new(int)}}})
	}
	return puzzle.Mistake{
		ID:     "count-not-reset",
		Title:  msg.New("The count of regions does not start again from 0", "영역의 개수를 0부터 다시 세지 않습니다"),
		Why:    msg.New("The first count is right, and each later one includes those before.", "처음 센 값은 맞지만, 그다음부터는 앞에서 센 개수가 더해집니다."),
		Hint:   msg.New("Set the counter to 0 before every scan.", "격자를 새로 훑기 전마다 개수를 0으로 되돌리세요."),
		Models: []puzzle.Model{puzzle.Remembering(start)},
	}
}

// OfSizes returns the mistakes of rules that print a census's sizes.
func (s Mistakes) OfSizes() []puzzle.Mistake {
	sizing := func(size func(w *Wave, region []int32) int) []puzzle.Model {
		return s.counting(censusChange{size: size})
	}
	arranging := func(arrange func([]int) []int) []puzzle.Model { return s.counting(censusChange{arrange: arrange}) }
	popped := s.MarkedWhenPopped()
	popped.Why = msg.New("A cell is then queued once for every shortest path to it: sizes come out too large, and on a board with few walls the queue grows huge.",
		"그러면 한 칸이 그 칸까지의 최단 경로 수만큼 큐에 들어갑니다. 크기가 부풀고, 트인 격자에서는 큐가 걷잡을 수 없이 커집니다.")
	popped.Models = sizing(countEntries)
	return []puzzle.Mistake{{
		ID:     "sizes-not-sorted",
		Title:  msg.New("The sizes are printed in the order in which they are found", "크기를 정렬하지 않고 찾은 순서대로 출력합니다"),
		Why:    msg.New("They must be in ascending order, but the scan may meet a large region first.", "크기는 오름차순이어야 하는데, 큰 영역을 먼저 만날 수도 있습니다."),
		Hint:   msg.New("Sort before you print. Python's sorted() returns a new list, and leaves the old one as it is.", "출력하기 전에 정렬하세요. Python의 sorted()는 새 리스트를 돌려줄 뿐, 원래 리스트를 바꾸지 않습니다."),
		Models: arranging(func(sizes []int) []int { return sizes }),
	}, {
		ID:     "sizes-sorted-as-text",
		Title:  msg.New("The sizes are sorted as text", "크기를 문자열로 정렬합니다"),
		Why:    msg.New("As text, 10 comes before 2.", "문자열로는 10이 2보다 앞섭니다."),
		Hint:   msg.New("Sort numbers. JavaScript's sort() needs a comparison function for that: (a, b) => a - b.", "수로 정렬하세요. JavaScript의 sort()에는 (a, b) => a - b 같은 비교 함수를 넘겨야 합니다."),
		Models: arranging(sortAsText),
	}, {
		ID:     "equal-sizes-merged",
		Title:  msg.New("Equal sizes are printed only once", "같은 크기를 한 번만 출력합니다"),
		Why:    msg.New("Every region has its own entry, even if another is as large.", "크기가 같더라도 영역마다 하나씩 출력해야 합니다."),
		Hint:   msg.New("Keep the sizes in a list, not in a set.", "크기를 집합이 아니라 리스트에 모으세요."),
		Models: arranging(func(sizes []int) []int { return slices.Compact(slices.Sorted(slices.Values(sizes))) }),
	}, {
		ID:    "first-cell-unmarked",
		Title: msg.New("The first cell of a region is not marked", "영역의 첫 칸에 방문 표시를 하지 않습니다"),
		Why: msg.New("A neighbour then finds it again. So the first cell is counted twice, or a region of one cell gets size 0.",
			"이웃 칸에서 첫 칸을 다시 찾아오게 됩니다. 그래서 첫 칸을 두 번 세거나, 한 칸짜리 영역의 크기가 0이 됩니다."),
		Hint:   msg.New("Mark the first cell and count it before the loop.", "반복문에 들어가기 전에 첫 칸을 방문 표시하고 크기에 넣으세요."),
		Models: slices.Concat(sizing(findingFirstAgain(0)), sizing(findingFirstAgain(1))),
	}, {
		ID:     "size-not-reset",
		Title:  msg.New("The size does not start again for each region", "영역마다 크기를 새로 세지 않습니다"),
		Why:    msg.New("Each size then includes all the regions before.", "그러면 앞에서 찾은 영역의 칸 수가 계속 더해집니다."),
		Hint:   msg.New("Reset the size before each search.", "탐색을 시작할 때마다 크기를 초기화하세요."),
		Models: sizing(func(w *Wave, _ []int32) int { return w.sizeOf(w.order) }),
	}, popped}
}

func sortAsText(sizes []int) []int {
	slices.SortFunc(sizes, func(a, b int) int { return strings.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
	return sizes
}

// findingFirstAgain counts the first cell so many times, and then the cells that are reached from a neighbour.
func findingFirstAgain(times int) func(*Wave, []int32) int {
	return func(w *Wave, region []int32) int {
		start := times * w.sizeOf(region[:1])
		if len(region) == 1 {
			return start
		}
		return start + w.sizeOf(region)
	}
}

// countEntries returns how often the cells of a region are queued, if they are marked as they leave.
func countEntries(w *Wave, region []int32) int {
	const smallestLoop = 4 // without one there is one way to each cell
	if len(region) < smallestLoop {
		return w.sizeOf(region)
	}
	alone := *w
	alone.order = region
	return int(min(countShortestWays(&alone), queueRoom*puzzle.Fatal))
}
