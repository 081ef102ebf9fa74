package search

import (
	"cmp"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// OfSums is OfSizes in the words for a function that returns its Sums.
func (s Mistakes) OfSums() []puzzle.Mistake {
	mistakes := s.OfSizes()
	words := wordsForSums()
	for i := range mistakes {
		m := &mistakes[i]
		m.Title = cmp.Or(words[m.ID].Title, m.Title)
		m.Why = cmp.Or(words[m.ID].Why, m.Why)
		m.Hint = cmp.Or(words[m.ID].Hint, m.Hint)
	}
	return mistakes
}

// wordsForSums has the texts that differ, by the mistake's id.
func wordsForSums() map[string]puzzle.Mistake {
	return map[string]puzzle.Mistake{
		"sizes-not-sorted": {
			Title: msg.New("The sums are returned in the order in which they are found", "합을 정렬하지 않고 찾은 순서대로 반환합니다"),
			Why:   msg.New("They must be in ascending order, but the scan may meet a large one first.", "합은 오름차순이어야 하는데, 큰 쪽을 먼저 만날 수도 있습니다."),
			Hint: msg.New("Sort before you return. Python's sorted() makes a new list, and leaves the old one as it is.",
				"반환하기 전에 정렬하세요. Python의 sorted()는 새 리스트를 만들 뿐, 원래 리스트를 바꾸지 않습니다."),
		},
		"sizes-sorted-as-text": {Title: msg.New("The sums are sorted as text", "합을 문자열로 정렬합니다")},
		"equal-sizes-merged": {
			Title: msg.New("Equal sums are returned only once", "같은 합을 한 번만 담습니다"),
			Why:   msg.New("Every region has its own entry, even if another has the same sum.", "합이 같더라도 영역마다 하나씩 담아야 합니다."),
			Hint:  msg.New("Keep the sums in a list, not in a set.", "합을 집합이 아니라 리스트에 모으세요."),
		},
		"first-cell-unmarked": {
			Why: msg.New("A neighbour then finds it again. So the first cell is added twice, or a region of one cell gets the sum 0.",
				"이웃 칸에서 첫 칸을 다시 찾아오게 됩니다. 그래서 첫 칸을 두 번 더하거나, 한 칸짜리 영역의 합이 0이 됩니다."),
			Hint: msg.New("Mark the first cell before the loop, and add it once.", "반복문에 들어가기 전에 첫 칸을 방문 표시하고, 한 번만 더하세요."),
		},
		"size-not-reset": {
			Title: msg.New("The sum does not start again for each region", "영역마다 합을 새로 구하지 않습니다"),
			Why:   msg.New("Each sum then includes all the regions before.", "그러면 앞에서 찾은 영역의 합이 계속 더해집니다."),
			Hint:  msg.New("Set the sum to 0 before each search.", "탐색을 시작할 때마다 합을 0으로 되돌리세요."),
		},
		"marked-when-popped": {
			Why: msg.New("A cell is then queued once for every shortest path to it: sums come out too large, and on a board with few walls the queue grows huge.",
				"그러면 한 칸이 그 칸까지의 최단 경로 수만큼 큐에 들어갑니다. 합이 부풀고, 트인 격자에서는 큐가 걷잡을 수 없이 커집니다."),
		},
	}
}
