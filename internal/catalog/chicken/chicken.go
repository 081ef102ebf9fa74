// Package chicken is the choice of which shops stay open. Thirteen shops allow at most
// 1,716 choices, so try them all; and nothing is in the way, so a distance is a formula.
package chicken

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const empty, house, shop, closed = 0, 1, 2, 3 // only a run has closed shops

const maxSide, maxShops = 50, 13

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:2..50 M:1..13
		grid NxN words 0 1{1..100} 2{M..13}`)
	f.Names = map[string]msg.Text{"M": msg.New("the shops to keep M", "남길 치킨집 수 M")}
	f.MaxCells = 1000 * 1000
	f.Guarantee = hasFewHouses
	f.Mend = thinOut
	return puzzle.New(puzzle.Puzzle{
		Name:   "chicken",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "15686", Title: "치킨 배달"},
		Title:  msg.New("Chicken delivery", "치킨 배달"),
		Story: msg.New(
			"A town has houses and chicken shops. At most M shops stay open, and each house orders from the nearest of them. A distance is the difference of the rows plus that of the columns.",
			"도시에 집과 치킨집이 있습니다. 치킨집은 최대 M개만 남기고 모두 폐업합니다. 집의 치킨 거리는 남은 치킨집 중 가장 가까운 곳까지의 거리이고, 거리는 행의 차이와 열의 차이를 더한 값입니다."),
		Input: msg.New("N and M, then N rows of N numbers: 0 is empty, 1 a house, 2 a shop. There are 1 to 2N houses, and M to 13 shops.",
			"첫 줄에 N과 M, 이어서 N개의 줄에 수가 N개씩 옵니다. 0은 빈 칸, 1은 집, 2는 치킨집입니다. 집은 1개 이상 2N개 이하, 치킨집은 M개 이상 13개 이하입니다."),
		Output: msg.New("The least possible sum of the houses' distances.", "모든 집의 치킨 거리를 더한 값의 최솟값을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "5 3\n0 0 1 0 0\n0 0 2 0 1\n0 1 2 0 0\n0 0 1 0 0\n0 0 0 0 2\n", Output: "5"},
			{Input: "5 2\n0 2 0 1 0\n1 0 1 0 0\n0 0 0 0 0\n2 0 0 1 1\n2 2 0 1 2\n", Output: "10"},
			{Input: "5 1\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0\n1 2 0 0 0\n", Output: "11"},
			{Input: "5 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1\n1 2 0 2 1\n", Output: "32"},
		},
		Time:       time.Second,
		MemoryMB:   512,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    recipes,
		AnswerNear: oppositeCorners,
		Passes:     20,
	})
}

func look() trace.Look {
	home := trace.Symbol{ID: "house", Value: house, Glyph: "H", Name: msg.New("house", "집"), Sprite: art.Of(
		art.Polygon("#3f7fc4", 2, 15, 15, 3, 28, 15), art.Rect(6, 15, 18, 13, "#c9def5"), art.Rect(10, 19, 6, 9, "#3f7fc4"))}
	homeWithDistance := home
	homeWithDistance.BadgeName = msg.New("distance to the nearest open shop", "치킨 거리")
	drumstick := func(meat, bone string) art.Sprite {
		return art.Of(art.Path(meat, "M 19 22 C 4 26 -1 11 6 6 C 11 -1 26 4 22 19 Z"),
			art.Polygon(bone, 18.5, 21.5, 21.5, 18.5, 27, 24, 24, 27), art.Dot(27.5, 24.5, 2.6, bone), art.Dot(24.5, 27.5, 2.6, bone))
	}
	return trace.Look{
		Symbols: []trace.Symbol{
			puzzle.Empty(empty), home,
			{ID: "shop", Value: shop, Glyph: "C", Name: msg.New("chicken shop", "치킨집"), Sprite: drumstick("#d9801f", "#e6c99a")},
			{ID: "closed-shop", Value: closed, Glyph: "x", Name: msg.New("closed shop", "폐업한 치킨집"), Sprite: drumstick("#c5cad1", "#d9dde3")},
		},
		Kinds:     []trace.Symbol{homeWithDistance},
		ClockName: msg.New("least sum", "최소 거리 합"),
	}
}

func hasFewHouses(b *form.Board) error {
	if houses := len(b.All(house)); houses > 2*b.Rows {
		return msg.New("there are %d houses, and at most 2N = %d are allowed", "집이 %d개인데, 2N = %d개 이하여야 합니다", houses, 2*b.Rows)
	}
	return nil
}

// thinOut takes surplus houses from all over the town, and lowers M to the shops that it has.
func thinOut(b *form.Board) {
	houses := b.All(house)
	surplus := len(houses) - 2*b.Rows
	for i := range surplus {
		b.Cells[houses[i*len(houses)/surplus]] = empty
	}
	b.SetNumbers("M", max(min(b.Number("M"), len(b.All(shop))), 1))
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Chooser
	choices  func(*town) iter.Seq[[]int] // of shops to keep
	distance func(p, q grid.Point) int
	infinity int // what the least sum starts at
}

func rightRules() rules {
	return rules{choices: (*town).everyChoice, distance: grid.Point.Manhattan, infinity: math.MaxInt}
}

// A town is a board with its distances worked out.
type town struct {
	rules
	*form.Board
	houses, shops []int
	distances     [][]int // from each house to each shop
}

func (g rules) survey(b *form.Board) *town {
	t := &town{rules: g, Board: b, houses: b.All(house), shops: b.All(shop)}
	for _, from := range t.houses {
		row := make([]int, len(t.shops))
		for i, to := range t.shops {
			row[i] = g.distance(b.Point(from), b.Point(to))
		}
		t.distances = append(t.distances, row)
	}
	return t
}

// everyChoice keeps exactly M, since one more shop never makes a distance longer.
func (t *town) everyChoice() iter.Seq[[]int] { return t.Choose(t.Board, t.shops, t.Number("M")) }

func nearest(distances, kept []int) int {
	least := math.MaxInt
	for _, i := range kept {
		least = min(least, distances[i])
	}
	return least
}

func (t *town) sum(kept []int) (sum int) {
	for _, distances := range t.distances {
		sum += nearest(distances, kept)
	}
	return sum
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	t := g.survey(b)
	t.showStart(rec)
	var best []int
	least, tries := g.infinity, 0
	for kept := range g.choices(t) {
		tries++
		sum := t.sum(kept)
		better := sum < least
		if better {
			least, best = sum, slices.Clone(kept)
		}
		if search.Tells(rec, tries, better) {
			t.show(kept, min(least, sum), rec)
			rec.Say(msg.New("Choice {0}: the distances add up to {1}.", "{0}번째 조합: 치킨 거리의 합은 {1}입니다."), tries, sum)
			search.SayIfBest(rec, better)
		}
	}
	if tries == 0 { // only by a mistake
		rec.Begin(0)
		rec.Say(msg.New("No choice is tried.", "어떤 조합도 시도하지 않습니다."))
		return puzzle.Garbage
	}
	t.show(best, least, rec)
	rec.Say(msg.New("Choices tried: {0}. The least sum is {1}.", "조합 {0}개를 시도했습니다. 가장 작은 합은 {1}입니다."), tries, least)
	return strconv.Itoa(least)
}

// showStart makes the houses pieces, which can wear their distances.
func (t *town) showStart(rec *trace.Recorder) {
	if rec == nil {
		return
	}
	ground := t.Clone()
	ground.SetAll(t.houses, empty)
	rec.Show(0, ground)
	for _, cell := range t.houses {
		rec.Add("house", cell, 0)
	}
	rec.Say(msg.New("Keep {0} of the {1} shops. Choices: {2}.", "치킨집 {1}개 중 {0}개를 남깁니다. 가능한 조합은 {2}개입니다."),
		t.Number("M"), len(t.shops), search.Choices(len(t.shops), t.Number("M")))
	rec.Say(msg.New("Each house will show its distance to the nearest open shop.", "집 옆에는 가장 가까운 치킨집까지의 거리를 적습니다."))
}

func (t *town) show(kept []int, least int, rec *trace.Recorder) {
	rec.Begin(least)
	for i, cell := range t.shops {
		if slices.Contains(kept, i) {
			rec.Paint(cell, shop)
		} else {
			rec.Paint(cell, closed)
		}
	}
	for piece := 0; piece < len(t.houses) && kept != nil; piece++ {
		rec.Badge(piece, nearest(t.distances[piece], kept))
	}
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("one-best", 48, msg.New("towns in which few choices are best: skipped choices, greedy picks", "가장 좋은 조합이 드문 도시: 빠뜨린 조합, 그리디"),
			func(rng *rand.Rand, n int) *form.Board {
				side := gen.Pick(rng, 6, 8, 12, 20, maxSide)
				shops := 2 + n%(maxShops-1)
				return scattered(rng, side, min(2*side, 24), shops, gen.Pick(rng, 1, 2, shops-1, gen.Between(rng, 1, shops)))
			}),
		puzzle.NewRecipe("far", 8, msg.New("houses and shops in opposite corners: the longest distances", "집과 치킨집이 반대쪽 구석에 있는 도시: 가장 긴 거리"),
			func(rng *rand.Rand, n int) *form.Board {
				return oppositeCorners(rng, []int{98, 400, 3000, math.MaxInt}[n%4])
			}),
		puzzle.HeavyRecipe("busiest", 3, msg.New("the most houses, shops and choices: slow code, small arrays", "집, 치킨집, 조합이 가장 많은 입력: 느린 코드, 작은 배열"),
			func(rng *rand.Rand, n int) *form.Board {
				return scattered(rng, maxSide, 2*maxSide, maxShops, []int{6, 7, 13}[n%3])
			}),
	}
}

func scattered(rng *rand.Rand, side, houses, shops, kept int) *form.Board {
	b := form.NewBoard(side, side, empty)
	b.SetNumbers("M", kept)
	for _, value := range slices.Concat(slices.Repeat([]form.Cell{house}, houses), slices.Repeat([]form.Cell{shop}, shops)) {
		b.Cells[gen.Somewhere(rng, b, empty)] = value
	}
	return b
}

// oppositeCorners has one shop in a corner of the largest town, and the farthest houses
// whose distances add up to at most this sum.
func oppositeCorners(rng *rand.Rand, sum int) *form.Board {
	b := form.NewBoard(maxSide, maxSide, empty)
	b.SetNumbers("M", 1)
	corner := grid.Point{Row: gen.Pick(rng, 0, maxSide-1), Col: gen.Pick(rng, 0, maxSide-1)}
	b.Cells[b.Cell(corner)] = shop
	distance := func(cell int) int { return corner.Manhattan(b.Point(cell)) }
	cells := b.All(empty)
	slices.SortStableFunc(cells, func(one, other int) int { return distance(other) - distance(one) })
	houses := 0
	for _, cell := range cells {
		if houses < 2*maxSide && distance(cell) <= sum {
			b.Cells[cell] = house
			sum -= distance(cell)
			houses++
		}
	}
	return b
}
