package shark

import (
	"math"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/nearest"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func choosing(rule nearest.Rule) func(*rules) { return func(g *rules) { g.Rule = rule } }

// endless is the load of a mistake that loops for ever on some boards.
// Other programs with the same mistake only print a wrong number.
func endless(on func(*form.Board) bool) *puzzle.Overload {
	return &puzzle.Overload{Load: puzzle.LoadIf(on, math.Inf(1))}
}

func mistakes() []puzzle.Mistake {
	choice := nearest.Mistakes(func(ways []nearest.Way) []puzzle.Model {
		return puzzle.Vary(rightRules(), puzzle.Each(ways, func(g *rules, way nearest.Way) { g.Way = way })...)
	},
		"4\n2 0 9 0\n0 3 0 0\n0 0 3 0\n1 0 1 0\n",
		"5\n2 0 0 0 0\n1 3 0 3 1\n3 0 0 3 0\n9 0 3 0 0\n0 0 0 0 0\n",
	)
	common := search.MistakesBy(func(s search.Search) []puzzle.Model {
		return puzzle.Vary(rightRules(), func(g *rules) { g.Moves, g.Admits = s.Moves, s.Admits })
	})
	return append(slices.Concat(choice, menuMistakes(), growthMistakes()), common.MissingDirection(), common.BoundOffByOne())
}

func menuMistakes() []puzzle.Mistake {
	bySize := func(s *nearest.Search, cell int) [3]int {
		return [3]int{int(s.Cells[cell]), int(s.Distance[cell]), cell}
	}
	return []puzzle.Mistake{{
		ID:     "start-stays-wall",
		Title:  msg.New("The starting 9 stays on the board as a wall", "출발 칸의 9가 벽처럼 남아 있습니다"),
		Why:    msg.New("The 9 only marks where the shark starts. Left there, it looks like a big fish.", "9는 출발 위치 표시일 뿐입니다. 그대로 두면 큰 물고기처럼 길을 막습니다."),
		Hint:   msg.New("Set that cell to 0 as soon as you have read it.", "입력을 읽자마자 그 칸을 0으로 바꾸세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.left = marker }, func(g *rules) { g.left, g.eats = marker, eatsOnlyFish }),
	}, {
		ID:    "eats-own-marker",
		Title: msg.New("The shark outgrows 9 and eats its own marker", "상어가 9보다 커져 자기 표시를 먹습니다"),
		Why: msg.New("After 44 meals the shark has size 10, and a 9 on the board becomes a smaller fish. No sample gets that far.",
			"44마리를 먹으면 크기가 10이 되어, 격자에 남은 9가 먹을 수 있는 물고기로 보입니다. 예제에서는 여기까지 가지 않습니다."),
		Hint: msg.New("Keep the shark's position in variables, and no 9 in the grid.", "상어의 위치는 변수에만 두고, 격자에는 9를 남기지 마세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) {
			g.left = marker
			g.passes = func(fish, size int) bool { return fish <= size || fish == marker }
		}),
		Examples: []string{"7\n9 1 1 1 1 1 1\n" + strings.Repeat("1 1 1 1 1 1 1\n", 5) + "1 1 1 0 0 0 0\n"},
		Overload: endless(func(b *form.Board) bool { return rightRules().hunt(b, nil).size > marker }),
	}, {
		ID:    "unreachable-fish-counted",
		Title: msg.New("Fish that cannot be reached are counted", "갈 수 없는 물고기도 후보로 셉니다"),
		Why:   msg.New("A fish behind bigger ones cannot be reached, but the program takes the initial value for its distance.", "큰 물고기에 가로막힌 물고기는 거리가 없는데, 프로그램은 초깃값을 거리로 씁니다."),
		Hint:  msg.New("Choose only among cells that the search visited, and stop when there is none.", "탐색에서 방문한 칸 중에서만 고르고, 그런 칸이 없으면 끝내세요."),
		Models: append(puzzle.Vary(rightRules(), choosing(nearest.CountingUnreachable(0)), choosing(nearest.CountingUnreachable(-1))),
			puzzle.Misprinting(rightRules(), leavesFish)),
		Overload: endless(leavesFish),
	}, {
		ID:     "eats-equal-fish",
		Title:  msg.New("Fish of the shark's own size are eaten", "크기가 같은 물고기를 먹습니다"),
		Why:    msg.New("The shark may swim through fish of its own size, but eats only smaller ones.", "크기가 같으면 지나갈 수만 있고, 더 작아야 먹을 수 있습니다."),
		Hint:   msg.New("Use <= to pass a fish, and < to eat it.", "지나가는 조건은 <=, 먹는 조건은 <입니다."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.eats = g.passes }),
	}, {
		ID:     "equal-fish-block",
		Title:  msg.New("Fish of the shark's own size block its way", "크기가 같은 물고기를 지나가지 못합니다"),
		Why:    msg.New("Only bigger fish are in the way.", "길을 막는 것은 더 큰 물고기뿐입니다."),
		Hint:   msg.New("Use <= to pass a fish, and < to eat it.", "지나가는 조건은 <=, 먹는 조건은 <입니다."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.passes = g.eats }),
	}, {
		ID:    "smallest-fish-first",
		Title: msg.New("Smaller fish are preferred", "더 작은 물고기를 먼저 먹습니다"),
		Why:   msg.New("Among edible fish, size does not matter. The shark chooses by distance, then row, then column.", "먹을 수 있는 물고기 사이에서는 크기를 보지 않습니다. 거리, 행, 열 순서입니다."),
		Hint:  msg.New("Take the fish's size out of your sort key.", "정렬 기준에서 물고기의 크기를 빼세요."),
		Models: puzzle.Vary(rightRules(), choosing(nearest.Among((*nearest.Search).Reachable, bySize)),
			choosing(nearest.Among((*nearest.Search).Nearest, bySize))),
	}, {
		ID:       "search-per-fish",
		Title:    msg.New("One search runs for every fish at every meal", "먹을 때마다 물고기 하나하나에 탐색을 돌립니다"),
		Why:      msg.New("The answers are right, but a full board takes 80,000 searches in place of 400.", "답은 맞지만, 가득 찬 격자에서는 400번이면 될 탐색을 8만 번 합니다."),
		Hint:     msg.New("One search from the shark gives the distance to every fish.", "상어에서 탐색을 한 번만 하면 모든 물고기까지의 거리가 나옵니다."),
		Overload: &puzzle.Overload{Load: searchPerFishLoad},
	}}
}

// leavesFish reports whether edible fish are out of reach at the end.
func leavesFish(b *form.Board) bool { return len(rightRules().hunt(b, nil).Everywhere()) > 0 }

func eatsOnlyFish(fish, size int) bool { return fish < size && fish != marker }

// searchPerFishLoad is the cells visited, in millions.
func searchPerFishLoad(in form.Input) float64 {
	meals := rightRules().hunt(in[0], nil).meals
	return float64(meals*meals/2*len(in[0].Cells)) / 1e6
}

func growthMistakes() []puzzle.Mistake {
	return []puzzle.Mistake{{
		ID:     "starts-at-size-one",
		Title:  msg.New("The shark starts at size 1", "상어의 처음 크기가 1입니다"),
		Why:    msg.New("The shark starts at size 2, so it can eat fish of size 1.", "처음 크기는 2여서 크기 1인 물고기를 먹을 수 있습니다."),
		Hint:   msg.New("Check the initial value of the size.", "크기의 초깃값을 확인하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.size = 1 }),
	}, {
		ID:    "meal-count-not-reset",
		Title: msg.New("The meal count is not reset on growing", "커진 뒤에 먹은 수를 초기화하지 않습니다"),
		Why:   msg.New("To grow, the shark needs as many new meals as its size. The program counts the old ones again, and grows too fast.", "크기마다 그 수만큼 새로 먹어야 하는데, 이전에 먹은 것까지 세어 너무 빨리 커집니다."),
		Hint:  msg.New("Set the count to 0 where you increase the size.", "크기를 올리는 곳에서 먹은 수를 0으로 되돌리세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) {
			g.digest = func(h *hunt) {
				h.fed++
				if h.fed == h.size {
					h.size++
				}
			}
		}),
	}}
}
