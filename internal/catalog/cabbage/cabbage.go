// Package cabbage is the worms that guard a cabbage field. One worm serves one
// connected patch, so plant the list on a board and count flood fills.
package cabbage

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// The cells of a run. The input spells none.
const bare, cabbage = 0, 1

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		cases 1..10
		M:1..50 N:1..50 K:1..2500
		area NxM
		K times cabbage:col0,row0 distinct`)
	f.Names = map[string]msg.Text{"K": msg.New("the number of cabbages", "배추 수")}
	f.MaxCells = 2000 * 2000
	f.Mend = dropRepeats
	return puzzle.New(puzzle.Puzzle{
		Name:   "cabbage",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "1012", Title: "유기농 배추"},
		Title:  msg.New("Organic cabbage", "유기농 배추"),
		Story: msg.New(
			"Worms keep pests off the cabbages of a field. A worm crawls from a cabbage to any other that is up, down, left or right of it, and guards all that it can get to. Find the fewest worms that guard every cabbage.",
			"밭의 배추를 해충에서 지키려고 지렁이를 풉니다. 지렁이는 상하좌우로 이웃한 배추로 옮겨 다니며, 갈 수 있는 배추를 모두 지킵니다. 모든 배추를 지키는 데 필요한 지렁이의 최소 마릿수를 구합니다."),
		Input: msg.New(
			"The number of cases. Each has the width, the height and the number of cabbages, then a line for each cabbage with its column X and its row Y, from 0. No two are on one cell.",
			"첫 줄에 케이스 수가 옵니다. 케이스마다 밭의 너비, 높이, 배추 수가 오고, 이어서 배추마다 열 X와 행 Y(0부터)가 한 줄씩 옵니다. 배추의 위치는 서로 다릅니다."),
		Output: msg.New("A line for each case, with the fewest worms.", "케이스마다 필요한 지렁이의 최소 마릿수를 한 줄에 하나씩 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n9 6\n10 10 1\n5 5\n", Output: "5\n1"},
			{Input: "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0\n", Output: "2"},
		},
		Time:       time.Second,
		MemoryMB:   512,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		ViewSide:   100,
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Shapes:     func() []puzzle.Shape { return puzzle.RegionShapes(list) },
		Recipes:    func() []puzzle.Recipe { return puzzle.RegionRecipes(f, list) },
		AnswerNear: puzzle.ManyRegions(f, form.FourWays, list),
	})
}

// dropRepeats lets a line go whose cabbages would land on others.
func dropRepeats(b *form.Board) {
	seen := map[grid.Point]bool{}
	b.SetPoints("cabbage", slices.DeleteFunc(b.Points["cabbage"], func(p grid.Point) bool {
		repeats := seen[p]
		seen[p] = true
		return repeats
	})...)
}

// list gives the cells of a mask as cabbages, mostly in no order.
func list(rng *rand.Rand, mask *form.Board) *form.Board {
	cells := mask.All(1)
	if len(cells) == 0 {
		cells = []int{rng.IntN(mask.Area())}
	}
	if rng.IntN(4) > 0 {
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	}
	b := &form.Board{Layers: 1, Rows: mask.Rows, Cols: mask.Cols}
	for _, cell := range cells {
		b.AddPoint("cabbage", mask.Point(cell))
	}
	return b
}

func look() trace.Look {
	plant := trace.Symbol{ID: "cabbage", Value: cabbage, Field: "cabbage", Glyph: "*", Name: msg.New("cabbage", "배추")}
	plant.Sprite = func() art.Drawing { return drawCabbage("#6aa84f") }
	return trace.Look{
		Symbols:    append([]trace.Symbol{puzzle.Empty(bare), plant}, puzzle.Counted(msg.New("guarded cabbage", "지렁이가 지키는 배추"), drawCabbage)...),
		Kinds:      []trace.Symbol{plant},
		Lasting:    true,
		NoFrontier: true,
		ClockName:  msg.New("worms", "지렁이 수"),
		WaveName:   msg.New("worm", "지렁이 번호"),
	}
}

// drawCabbage has outer leaves of this colour.
func drawCabbage(colour string) art.Drawing {
	return art.Drawing{Tint: colour, Outlines: []art.Outline{
		art.Oval(18, 19, 11, 10, colour),
		art.Oval(18, 15.5, 7, 7.5, "#cfe8a9"),
		art.Path(colour, "M 7 14 Q 17 15 18 29 Q 6 27 7 14 Z"),
		art.Path(colour, "M 29 14 Q 19 15 18 29 Q 30 27 29 14 Z"),
		art.Path("#f4f9e8", "M 18 29 Q 15.5 21 18 12 Q 20.5 21 18 29 Z"),
	}}
}

// rules are the parts of the count. A mistake replaces one of them.
type rules struct {
	search.Search
	planted func(b *form.Board) []grid.Point
	patches func(s *search.Search, field *form.Board, planted []grid.Point) search.Census
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		planted: func(b *form.Board) []grid.Point { return b.Points["cabbage"] },
		patches: func(s *search.Search, field *form.Board, _ []grid.Point) search.Census {
			return s.CensusOf(field, cabbage)
		},
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	field, planted := form.NewBoard(b.Rows, b.Cols, bare), g.planted(b)
	for _, p := range planted {
		if field.Inside(p) { // only a mistake plants outside
			field.Cells[field.Cell(p)] = cabbage
		}
	}
	patches := g.patches(&g.Search, field, planted)
	rec.Show(0, field)
	rec.Say(msg.New("Plant the cabbages, and look for one that no worm guards yet.", "배추를 심고, 아직 지렁이가 없는 배추를 찾습니다."))
	patches.Paint(rec, msg.New("Worm {2} goes on the cabbage in row {0}, column {1}. Cabbages that it guards: {3}.",
		"{0}번째 행, {1}번째 열의 배추에 {2}번 지렁이를 놓습니다. 배추 {3}포기를 지킵니다."))
	rec.Begin(patches.Count())
	rec.Say(msg.New("The search ends. Worms: {0}.", "탐색이 끝났습니다. 지렁이는 {0}마리입니다."), patches.Count())
	return strconv.Itoa(patches.Count())
}

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	swapped := puzzle.Swapped(f, rightRules(), puzzle.Reflowing)
	swapped.Hint = msg.New("The width comes before the height, and X, the column, before Y. Check the array's size, its indices and the bounds test.",
		"너비 다음에 높이가, 열 X 다음에 행 Y가 옵니다. 배열 크기, 인덱스 순서, 범위 검사를 확인하세요.")
	return []puzzle.Mistake{{
		ID:     "cabbages-kept",
		Title:  msg.New("The cabbages of an earlier case remain", "이전 케이스의 배추가 남아 있습니다"),
		Why:    msg.New("The input lists only the cabbages, so reading it clears no other cell.", "입력에는 배추가 있는 칸만 나오므로, 읽기만 해서는 나머지 칸이 지워지지 않습니다."),
		Hint:   msg.New("Clear the field, and not only the marks, at the start of every case.", "케이스를 시작할 때마다 방문 표시뿐 아니라 밭도 비우세요."),
		Models: []puzzle.Model{puzzle.Remembering(keepingCabbages)},
	}, {
		ID:     "counted-while-reading",
		Title:  msg.New("A cabbage gets a worm if no neighbour has been read yet", "먼저 읽은 이웃이 없는 배추마다 지렁이를 놓습니다"),
		Why:    msg.New("A later cabbage can join two patches that have a worm each.", "나중에 나오는 배추가, 이미 지렁이를 한 마리씩 놓은 두 무리를 이을 수 있습니다."),
		Hint:   msg.New("Read all the cabbages first, and search afterwards.", "배추를 모두 읽은 다음에 탐색하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.patches = countAsRead }),
	}, {
		ID:     "neighbour-ends-search",
		Title:  msg.New("The search follows only one neighbour of each cell", "칸마다 이웃 하나만 따라갑니다"),
		Why:    msg.New("Where a patch of cabbages branches, the search misses the other branches, and they get worms of their own.", "배추가 여러 갈래로 이어진 곳에서 나머지 갈래를 놓쳐, 거기에 지렁이를 또 놓습니다."),
		Hint:   msg.New("Use if for each direction, not else if, and do not return from inside the loop.", "방향마다 else if가 아니라 if를 쓰고, 반복문 도중에 return하지 마세요."),
		Models: search.InEveryOrder(rightRules(), func(g *rules) { g.patches = followOne }),
	},
		swapped, common.VisitedKept(), common.CountNotReset(), common.OffsetsPileUp(), common.ForwardOnly(), common.LoneCellMissed(),
		common.ScanOverwritten(), common.ScanStopsShort(), common.MissingDirection(), common.WrongDirection(), common.Diagonals(),
		common.NegativeIndex(), common.BoundOffByOne(), common.MarkedWhenPopped(),
	}
}

func keepingCabbages() puzzle.Player {
	g := rightRules()
	var all []grid.Point
	g.planted = func(b *form.Board) []grid.Point {
		all = append(all, b.Points["cabbage"]...)
		return all
	}
	return g
}

// countAsRead gives each cabbage the worm of a neighbour that came before it, or a new one.
func countAsRead(s *search.Search, field *form.Board, planted []grid.Point) (c search.Census) {
	worms := make([]int, field.Area()) // from 1
	for _, p := range planted {
		cell := field.Cell(p)
		for _, next := range s.Neighbours(field, cell) {
			worms[cell] = max(worms[cell], worms[next])
		}
		if worms[cell] == 0 {
			c.Regions = append(c.Regions, nil)
			c.Sizes = append(c.Sizes, 0)
			worms[cell] = len(c.Regions)
		}
		patch := worms[cell] - 1
		c.Regions[patch] = append(c.Regions[patch], cell)
		c.Sizes[patch]++
	}
	return c
}

// followOne goes on from each cabbage to the first unmarked neighbour, and never comes back.
func followOne(s *search.Search, field *form.Board, _ []grid.Point) search.Census {
	marked, left := make([]bool, field.Area()), make([]bool, field.Area())
	opens := func(cell int) bool { return field.Cells[cell] == cabbage }
	return s.Census(field, opens, func(from, to int) bool {
		marked[from] = true
		if left[from] || marked[to] || !opens(to) {
			return false
		}
		left[from] = true
		return true
	})
}
