package chicken

import (
	"iter"
	"math"
	"slices"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	keeping := func(choose func(*town) []int) func(*rules) {
		return func(g *rules) {
			g.choices = func(t *town) iter.Seq[[]int] { return slices.Values([][]int{choose(t)}) }
		}
	}
	common := search.ChoiceMistakesOf(rightRules())
	return []puzzle.Mistake{{
		ID:     "shops-chosen-greedily",
		Title:  msg.New("Shops are kept or closed one at a time, greedily", "치킨집을 하나씩 그리디하게 고릅니다"),
		Why:    msg.New("The shop that is best on its own need not be in the best pair of shops.", "하나만 남길 때 가장 좋은 치킨집이 둘을 남길 때도 들어간다는 보장은 없습니다."),
		Hint:   msg.New("Try every choice of M shops: there are at most 1,716.", "M개를 고르는 조합을 모두 시도하세요. 많아야 1,716개입니다."),
		Models: puzzle.Vary(rightRules(), keeping((*town).openOneByOne), keeping((*town).closeOneByOne)),
	}, {
		ID:     "shops-ranked-alone",
		Title:  msg.New("The shops with the smallest total distance to all houses are kept", "모든 집까지의 거리 합이 작은 치킨집부터 남깁니다"),
		Why:    msg.New("Such shops tend to stand together in the middle, but shops that are spread out may serve the houses better.", "그런 치킨집은 가운데에 몰려 있기 쉬운데, 서로 떨어져서 집을 나눠 맡는 편이 나을 수 있습니다."),
		Hint:   msg.New("Score each choice of M shops as a whole.", "치킨집을 하나씩 평가하지 말고, M개의 조합마다 합을 구하세요."),
		Models: puzzle.Vary(rightRules(), keeping((*town).bestAlone)),
	}, {
		ID:     "no-shop-closed",
		Title:  msg.New("Closed shops still deliver", "폐업한 치킨집까지의 거리도 씁니다"),
		Why:    msg.New("A house can order only from the M shops that stay.", "치킨 거리는 남긴 M개의 치킨집 중에서만 재야 합니다."),
		Hint:   msg.New("Loop over the chosen shops, and reset a house's least distance for each choice.", "고른 치킨집만 살펴보고, 각 집의 최소 거리를 조합이 바뀔 때마다 초기화하세요."),
		Models: puzzle.Vary(rightRules(), keeping((*town).allShops)),
	}, {
		ID:     "diagonal-moves",
		Title:  msg.New("A diagonal step counts as one", "대각선 이동을 거리 1로 셉니다"),
		Why:    msg.New("A distance is the difference of the rows plus the difference of the columns.", "거리는 행의 차이와 열의 차이를 더한 값입니다."),
		Hint:   msg.New("Use abs(r1 - r2) + abs(c1 - c2).", "abs(r1 - r2) + abs(c1 - c2)로 구하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.distance = kingsMoves }),
	}, {
		ID:     "small-infinity",
		Title:  msg.New("\"Infinity\" is too small", "INF 값이 너무 작습니다"),
		Why:    msg.New("100 houses can each be over 80 away, and then no sum gets below the initial value.", "집 100개의 치킨 거리가 모두 80을 넘을 수도 있어서, 어떤 합도 초깃값보다 작아지지 않습니다."),
		Hint:   msg.New("Start the least sum at 10,000 or more.", "최솟값을 10,000 이상으로 초기화하세요."),
		Models: puzzle.Vary(rightRules(), puzzle.Each([]int{100, 999, 1000, 1300, 2500, 5000}, func(g *rules, infinity int) { g.infinity = infinity })...),
		// Towns at random have no sums that high.
		Examples: []string{f.Format(form.Input{oppositeCorners(gen.NewRand(0, 0), math.MaxInt)})},
	},
		common.EndNeverChosen(), common.FirstAlwaysChosen(), common.ColumnNotRestarted(),
		search.Permutations(func(b *form.Board) (n, k, steps int) {
			return len(b.All(shop)), b.Number("M"), b.Number("M") * len(b.All(house))
		}), {
			ID:       "search-per-house",
			Title:    msg.New("Every distance is found by a search", "거리를 구할 때마다 탐색을 합니다"),
			Why:      msg.New("The program then searches the whole town again for each house and each choice.", "조합마다, 집마다 도시 전체를 다시 훑게 됩니다."),
			Hint:     msg.New("Nothing is in the way, so use abs(r1 - r2) + abs(c1 - c2).", "장애물이 없으므로 abs(r1 - r2) + abs(c1 - c2)로 바로 구하세요."),
			Overload: &puzzle.Overload{Load: searchLoad},
		},
	}
}

func searchLoad(in form.Input) float64 {
	const cellsInTime = 2e6
	b := in[0]
	searches := search.Choices(len(b.All(shop)), b.Number("M")) * len(b.All(house))
	return float64(searches) * float64(b.Area()) / cellsInTime
}

func kingsMoves(p, q grid.Point) int {
	return max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col)
}

func (t *town) allShops() []int {
	all := make([]int, len(t.shops))
	for i := range all {
		all[i] = i
	}
	return all
}

func (t *town) bySum(one, other []int) int { return t.sum(one) - t.sum(other) }

func (t *town) bestAlone() []int {
	ranked := t.allShops()
	slices.SortStableFunc(ranked, func(i, j int) int { return t.bySum([]int{i}, []int{j}) })
	return ranked[:t.Number("M")]
}

func (t *town) openOneByOne() (kept []int) {
	for range t.Number("M") {
		var options [][]int
		for i := range t.shops {
			if !slices.Contains(kept, i) {
				options = append(options, append(slices.Clone(kept), i))
			}
		}
		kept = slices.MinFunc(options, t.bySum)
	}
	return kept
}

func (t *town) closeOneByOne() []int {
	kept := t.allShops()
	for len(kept) > t.Number("M") {
		var options [][]int
		for i := range kept {
			options = append(options, slices.Concat(kept[:i], kept[i+1:]))
		}
		kept = slices.MinFunc(options, t.bySum)
	}
	return kept
}
