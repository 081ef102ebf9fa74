// Package cctv is the turning of cameras so that they leave the fewest blind spots.
// Cameras do not hide anything from each other, so each has at most four fixed views:
// try all their combinations, with the seen cells as the bits of one number.
package cctv

import (
	"math"
	"math/bits"
	"math/rand/v2"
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

const empty, wall, watched = 0, 6, 7 // only a run has watched cells

// The kinds of camera.
const oneWay, opposite, corner, threeWays, allWays = 1, 2, 3, 4, 5

const maxSide, maxCameras = 8, 8

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..8 M:1..8
		grid NxM words 0 6 1..5{0..8}`)
	return puzzle.New(puzzle.Puzzle{
		Name:   "cctv",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "15683", Title: "감시"},
		Title:  msg.New("Blind spots", "감시"),
		Story: msg.New(
			"An office has cameras that look along rows and columns. Kind 1 looks one way, 2 two opposite ways, 3 two ways at a right angle, 4 three ways, and 5 all four. Each can be turned by quarter turns. Sight ends at a wall, and passes through other cameras.",
			"사무실에 가로나 세로 방향을 감시하는 CCTV가 있습니다. 1번은 한 방향, 2번은 서로 반대인 두 방향, 3번은 직각인 두 방향, 4번은 세 방향, 5번은 네 방향을 봅니다. CCTV는 90도씩 돌릴 수 있습니다. 벽 너머는 볼 수 없지만, 다른 CCTV 너머는 볼 수 있습니다."),
		Input: msg.New("The rows and the columns, then the rows: 0 is empty, 6 a wall, 1 to 5 a camera. There are at most 8 cameras.",
			"첫 줄에 행 수와 열 수, 이어서 격자가 옵니다. 0은 빈 칸, 6은 벽, 1부터 5까지는 CCTV입니다. CCTV는 8개를 넘지 않습니다."),
		Output: msg.New("The least possible number of empty cells that no camera sees.", "어느 CCTV도 보지 못하는 빈 칸(사각지대) 수의 최솟값을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "4 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 1 0 6 0\n0 0 0 0 0 0\n", Output: "20"},
			{Input: "6 6\n0 0 0 0 0 0\n0 2 0 0 0 0\n0 0 0 0 6 0\n0 6 0 0 2 0\n0 0 0 0 0 0\n0 0 0 0 0 5\n", Output: "15"},
			{Input: "6 6\n1 0 0 0 0 0\n0 1 0 0 0 0\n0 0 1 0 0 0\n0 0 0 1 0 0\n0 0 0 0 1 0\n0 0 0 0 0 1\n", Output: "6"},
			{Input: "6 6\n1 0 0 0 0 0\n0 1 0 0 0 0\n0 0 1 5 0 0\n0 0 5 1 0 0\n0 0 0 0 1 0\n0 0 0 0 0 1\n", Output: "2"},
			{Input: "1 7\n0 1 2 3 4 5 6\n", Output: "0"},
			{Input: "3 7\n4 0 0 0 0 0 0\n0 0 0 2 0 0 0\n0 0 0 0 0 0 4\n", Output: "0"},
		},
		Time:           time.Second,
		MemoryMB:       512,
		Form:           f,
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		Mistakes:       func() []puzzle.Mistake { return mistakes(f) },
		Recipes:        recipes,
		OwnRecipesOnly: true, // the form's would have eight cameras far more often than a judge
		Passes:         20,
	})
}

func look() trace.Look {
	const light = "#f7c948"
	symbols := []trace.Symbol{
		puzzle.Empty(empty), puzzle.Wall(wall),
		{ID: "watched", Value: watched, Glyph: "*", Name: msg.New("seen", "감시되는 칸"), Sprite: art.Of(art.Dot(16, 16, 9, light))},
	}
	camera := art.Of(art.Dot(16, 16, 13, light), art.Dot(16, 16, 11, "#3d4857"), art.Dot(16, 16, 6.5, "#8fc3f0"), art.Dot(16, 16, 3.5, art.Black))
	sights := [...]msg.Text{
		oneWay:    msg.New("one way", "한 방향"),
		opposite:  msg.New("two opposite ways", "서로 반대인 두 방향"),
		corner:    msg.New("two ways at a right angle", "직각인 두 방향"),
		threeWays: msg.New("three ways", "세 방향"),
		allWays:   msg.New("all four ways", "네 방향"),
	}
	for kind := oneWay; kind <= allWays; kind++ {
		name := msg.New("camera that looks %s", "%s을 보는 CCTV", sights[kind])
		symbols = append(symbols, trace.Symbol{ID: "camera", Value: form.Cell(kind), Badge: kind, Name: name, BadgeName: msg.New("kind", "종류"), Sprite: camera})
	}
	return trace.Look{Symbols: symbols, ClockName: msg.New("fewest blind spots", "최소 사각지대"), LinkName: msg.New("line of sight", "시선")}
}

// A cellSet has a bit for each cell: the form reads no board of more than 64.
type cellSet = uint64

// A facing is the ways that a camera looks, as indexes into the moves.
type facing = []int

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	facings [allWays + 1][]facing // of each kind
	blocks  func(form.Cell) bool
	arrange func(o *office, camera int, seen cellSet)
}

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.Moves{form.Up, form.Right, form.Down, form.Left}},
		facings: [...][]facing{
			oneWay:    {{0}, {1}, {2}, {3}},
			opposite:  {{0, 2}, {1, 3}},
			corner:    {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
			threeWays: {{0, 1, 2}, {1, 2, 3}, {2, 3, 0}, {3, 0, 1}},
			allWays:   {{0, 1, 2, 3}},
		},
		blocks:  func(value form.Cell) bool { return value == wall },
		arrange: (*office).tryAll,
	}
}

// An office is a search under way.
type office struct {
	rules
	*form.Board
	rec     *trace.Recorder
	floor   cellSet     // the empty cells
	cameras []int       // their cells
	views   [][]cellSet // of each camera, for each of its facings

	now, best    arrangement
	fewest, done int
}

// An arrangement is which of its facings each camera has, and what they see.
type arrangement struct {
	turns [maxCameras]int
	seen  cellSet
}

// sight calls visit for each step of each ray of a camera.
func (o *office) sight(camera int, ways facing, visit func(from, to int)) {
	for _, way := range ways {
		for from := o.Point(camera); ; {
			to, ok := o.Step(o.Board, from, o.Moves[way])
			if !ok || o.blocks(o.Cells[search.Cell(o.Board, to)]) {
				break
			}
			visit(search.Cell(o.Board, from), search.Cell(o.Board, to))
			from = to
		}
	}
}

func (o *office) install(camera int) {
	facings := o.facings[o.Cells[camera]]
	views := make([]cellSet, len(facings))
	for i, ways := range facings {
		o.sight(camera, ways, func(_, to int) { views[i] |= 1 << to })
	}
	o.cameras = append(o.cameras, camera)
	o.views = append(o.views, views)
}

// tryAll turns this camera and all after it in every way.
func (o *office) tryAll(camera int, seen cellSet) {
	if camera == len(o.cameras) {
		o.count(seen)
		return
	}
	for turn, view := range o.views[camera] {
		o.now.turns[camera] = turn
		o.tryAll(camera+1, seen|view)
	}
}

func (o *office) blindSpots(seen cellSet) int { return bits.OnesCount64(o.floor &^ seen) }

// count takes note of a complete arrangement.
func (o *office) count(seen cellSet) {
	o.done++
	o.now.seen = seen
	better := o.blindSpots(seen) < o.fewest
	if better {
		o.fewest, o.best = o.blindSpots(seen), o.now
	}
	if search.Tells(o.rec, o.done, better) {
		o.show(o.now)
		o.rec.Say(msg.New("Arrangement {0}. Blind spots: {1}.", "{0}번째 배치: 사각지대는 {1}칸입니다."), o.done, o.blindSpots(seen))
		search.SayIfBest(o.rec, better)
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	o := &office{rules: g, Board: b, rec: rec, fewest: math.MaxInt}
	for cell, value := range b.Cells {
		if value == empty {
			o.floor |= 1 << cell
		} else if value != wall {
			o.install(cell)
		}
	}
	rec.Show(o.blindSpots(0), b)
	rec.Say(msg.New("Cameras to turn: {0}. Empty cells: {1}.", "CCTV {0}개의 방향을 정합니다. 빈 칸은 {1}개입니다."), len(o.cameras), o.blindSpots(0))
	g.arrange(o, 0, 0)
	if rec != nil {
		o.show(o.best)
		rec.Say(msg.New("Arrangements tried: {0}. The fewest blind spots: {1}.", "배치 {0}가지를 시도했습니다. 가장 작은 사각지대는 {1}칸입니다."), o.done, o.fewest)
	}
	return strconv.Itoa(o.fewest)
}

func (o *office) show(a arrangement) {
	lit := o.Clone()
	for cell := range lit.Cells {
		if (a.seen&o.floor)>>cell&1 == 1 {
			lit.Cells[cell] = watched
		}
	}
	o.rec.Show(o.fewest, lit)
	for i, camera := range o.cameras {
		o.sight(camera, o.facings[o.Cells[camera]][a.turns[i]], o.rec.Link)
	}
}

func recipes() []puzzle.Recipe {
	const few = 5 // cameras that any program tries in no time
	sized := func(rng *rand.Rand, low, high, cameras int) *form.Board {
		return furnished(rng, gen.Between(rng, low, high), gen.Between(rng, low, high), anyKinds(rng, cameras))
	}
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 30, msg.New("the smallest offices, some without a camera or an empty cell", "가장 작은 사무실: CCTV나 빈 칸이 없는 경우 포함"),
			func(rng *rand.Rand, n int) *form.Board { return sized(rng, 1, 3, n%4) }),
		puzzle.NewRecipe("one-camera", 60, msg.New("one camera in a large office: each kind, turn and ray", "넓은 사무실에 CCTV 하나: 모든 종류, 방향, 시선"),
			func(rng *rand.Rand, n int) *form.Board {
				return furnished(rng, gen.Pick(rng, 5, maxSide), gen.Pick(rng, 5, maxSide), []form.Cell{form.Cell(1 + n%allWays)})
			}),
		puzzle.NewRecipe("crossing", 100, msg.New("cameras whose rays cross and meet each other", "시선이 서로 겹치고 다른 CCTV를 지나는 사무실"),
			func(rng *rand.Rand, n int) *form.Board { return sized(rng, 3, maxSide, 2+n%(few-1)) }),
		puzzle.NewRecipe("thin", 16, msg.New("one side as long as it can be: the longest rays", "한 변이 최대 길이인 격자: 가장 긴 시선"),
			func(rng *rand.Rand, n int) *form.Board {
				sides := []int{maxSide, 1 + n/2%2}
				return furnished(rng, sides[n%2], sides[1-n%2], anyKinds(rng, 1+n/8%2))
			}),
		puzzle.NewRecipe("corners", 16, msg.New("the largest office, with a camera in a corner or with none", "가장 큰 사무실의 구석에 CCTV가 있거나 아예 없는 경우"), cornered),
		puzzle.HeavyRecipe("eight-cameras", 6, msg.New("the most cameras: slow code, small arrays", "CCTV가 가장 많은 입력: 느린 코드, 작은 배열"),
			func(rng *rand.Rand, n int) *form.Board {
				kinds := append(anyKinds(rng, maxCameras-3), opposite, oneWay, form.Cell(1+n%allWays))
				return furnished(rng, maxSide-n/4, maxSide, kinds)
			}),
		puzzle.HeavyRecipe("crowded", 18, msg.New("six to eight cameras in a small office: full lists", "작은 사무실에 CCTV 6~8개: 가득 찬 목록"),
			func(rng *rand.Rand, n int) *form.Board {
				kinds := append(anyKinds(rng, few+n%3-2), opposite, allWays, gen.Pick[form.Cell](rng, opposite, allWays))
				return furnished(rng, gen.Between(rng, 4, 6), gen.Between(rng, 5, 6), kinds)
			}),
	}
}

func anyKinds(rng *rand.Rand, count int) []form.Cell {
	kinds := make([]form.Cell, count)
	for i := range kinds {
		kinds[i] = gen.Pick[form.Cell](rng, oneWay, oneWay, opposite, opposite, corner, corner, threeWays, threeWays, allWays)
	}
	return kinds
}

// furnished has some walls, and as many of these cameras as there is room for.
func furnished(rng *rand.Rand, rows, cols int, kinds []form.Cell) *form.Board {
	b := form.NewBoard(rows, cols, empty)
	gen.Scatter(rng, b, gen.Pick(rng, 0, 8, 15, 30), empty, wall)
	for _, kind := range kinds {
		b.Cells[gen.Somewhere(rng, b, empty)] = kind
	}
	return b
}

func cornered(_ *rand.Rand, n int) *form.Board {
	b := form.NewBoard(maxSide, maxSide, empty)
	at := grid.Point{Row: n % 2 * (maxSide - 1), Col: n / 2 % 2 * (maxSide - 1)}
	b.Cells[b.Cell(at)] = []form.Cell{corner, allWays, threeWays, empty}[n/4%4]
	return b
}
