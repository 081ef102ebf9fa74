// Package marbles is the tilting box with two marbles. A tilt moves both, so a
// position is where both are, and a breadth-first search goes through those pairs.
package marbles

import (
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

const floor, wall, hole, redStart, blueStart = '.', '#', 'O', 'R', 'B'

const maxSide, maxTilts = 10, 10

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:3..10 M:3..10
		grid NxM chars . # O{1} R{1} B{1} border=#`)
	f.MaxCells = 40 * 40
	red := trace.Symbol{ID: "red", Value: redStart, Glyph: "R", Name: msg.New("red marble", "빨간 구슬"), Sprite: drawMarble("#e2432b", art.Dot(12.5, 12.5, 2.8, art.White)), Trails: true}
	// The stripe is for those who cannot tell the colours apart.
	blue := trace.Symbol{ID: "blue", Value: blueStart, Glyph: "B", Name: msg.New("blue marble", "파란 구슬"), Sprite: drawMarble("#2b7fd0", art.Rect(6.5, 14.5, 19, 3, art.White)), Trails: true}
	return puzzle.New(puzzle.Puzzle{
		Name:   "marbles",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "13460", Title: "구슬 탈출 2"},
		Title:  msg.New("Two marbles", "구슬 탈출 2"),
		Story: msg.New(
			"Tilt a box up, down, left or right, and both marbles roll that way until a wall or the other marble stops them. A marble that comes to the hole drops out, and blocks nothing. Drop the red one. If the blue one drops, even just after red in the same tilt, you lose.",
			"상자를 상하좌우로 기울이면 두 구슬이 벽이나 다른 구슬에 막힐 때까지 그쪽으로 구릅니다. 구멍에 닿은 구슬은 빠져나가고 아무것도 막지 않습니다. 빨간 구슬만 빼내야 합니다. 파란 구슬이 빠지면, 같은 기울이기에서 빨간 구슬 뒤에 빠지더라도 실패입니다."),
		Input: msg.New("The rows and the columns, then the rows without spaces: . is empty, # a wall, O the hole, R the red marble and B the blue one. The border is all wall.",
			"첫 줄에 행 수와 열 수, 이어서 공백 없는 격자가 옵니다. .은 빈 칸, #은 벽, O는 구멍, R은 빨간 구슬, B는 파란 구슬이고, 가장자리는 모두 벽입니다."),
		Output: msg.New("The fewest tilts, or -1 if 10 are not enough.", "기울이는 횟수의 최솟값을 출력합니다. 10번 안에 할 수 없으면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "5 5\n#####\n#..B#\n#.#.#\n#RO.#\n#####\n", Output: "1"},
			{Input: "7 7\n#######\n#...RB#\n#.#####\n#.....#\n#####.#\n#O....#\n#######\n", Output: "5"},
			{Input: "7 7\n#######\n#..R#B#\n#.#####\n#.....#\n#####.#\n#O....#\n#######\n", Output: "5"},
			{Input: "10 10\n##########\n#R#...##B#\n#...#.##.#\n#####.##.#\n#......#.#\n#.######.#\n#.#....#.#\n#.#.#.#..#\n#...#.O#.#\n##########\n", Output: "-1"},
			{Input: "3 7\n#######\n#R.O.B#\n#######\n", Output: "1"},
			{Input: "10 10\n##########\n#R#...##B#\n#...#.##.#\n#####.##.#\n#......#.#\n#.######.#\n#.#....#.#\n#.#.##...#\n#O..#....#\n##########\n", Output: "7"},
			{Input: "3 10\n##########\n#.O....RB#\n##########\n", Output: "-1"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(floor), puzzle.Wall(wall), red, blue,
				{ID: "hole", Value: hole, Name: msg.New("hole", "구멍"), Sprite: art.Of(art.Dot(16, 16, 13, "#8d97a5"), art.Dot(16, 16, 11.5, art.Black))},
			},
			Kinds:     []trace.Symbol{red, blue},
			ClockName: msg.New("tilts", "기울인 횟수"),
			WaveName:  msg.New("fewest tilts to stop the red marble here", "빨간 구슬이 그 칸에 멈추는 최소 횟수"),
		},
		Mistakes: func() []puzzle.Mistake { return mistakes(f) },
		Recipes:  recipes,
		Passes:   10,
	})
}

func drawMarble(colour string, shine art.Outline) art.Sprite {
	return art.Of(art.Dot(16, 16, 10, colour), shine)
}

// A position is the cells of the marbles. One that has dropped is in the hole's.
type position struct{ red, blue int }

func startOf(b *form.Board) position { return position{b.Find(redStart), b.Find(blueStart)} }

// In the search, the red marble gives the cell and the blue one the layer.
func positionOf(b *form.Board, p search.Place) position { return position{b.Cell(p.Point), p.Layer} }

func (at position) index(b *form.Board) int { return at.blue*b.Area() + at.red }

// rules are the parts of the game. A mistake replaces one of them.
type rules struct {
	search.Search
	limit    int
	solid    func(form.Cell) bool
	redLeads func(at position, step int) bool    // whether red rolls first
	blocks   func(b *form.Board, other int) bool // whether the other marble is in the way there
	lost     func(redDropped, blueDropped bool) bool
	givesUp  bool // a lost tilt ends the loop over directions
}

func rightRules() rules {
	return rules{
		Search:   search.Search{Moves: form.FourWays},
		limit:    maxTilts,
		solid:    func(value form.Cell) bool { return value == wall },
		redLeads: func(at position, step int) bool { return at.red*step > at.blue*step },
		blocks:   func(b *form.Board, other int) bool { return b.Cells[other] != hole },
		lost:     func(_, blueDropped bool) bool { return blueDropped },
	}
}

func (g *rules) roll(b *form.Board, cell, other, step int) int {
	for b.Cells[cell] != hole {
		next := cell + step
		if g.solid(b.Cells[next]) || next == other && g.blocks(b, other) {
			break
		}
		cell = next
	}
	return cell
}

// tilt rolls the marble in front first, so that the other stops behind it.
func (g *rules) tilt(b *form.Board, at position, move grid.Point) (to position, lost bool) {
	step := b.Cell(move)
	if g.redLeads(at, step) {
		to.red = g.roll(b, at.red, at.blue, step)
		to.blue = g.roll(b, at.blue, to.red, step)
	} else {
		to.blue = g.roll(b, at.blue, at.red, step)
		to.red = g.roll(b, at.red, to.blue, step)
	}
	return to, g.lost(b.Cells[to.red] == hole, b.Cells[to.blue] == hole)
}

// explore goes on past the limit, so that a run can say by how much it is missed.
func (g *rules) explore(b *form.Board) *search.Wave {
	next := func(from search.Place, places []search.Place) []search.Place {
		for _, move := range g.Moves {
			to, lost := g.tilt(b, positionOf(b, from), move)
			if !lost {
				places = append(places, search.Place{Point: b.Point(to.red), Layer: to.blue})
			} else if g.givesUp {
				break
			}
		}
		return places
	}
	isGoal := func(p search.Place) bool { return b.Cells[b.Cell(p.Point)] == hole }
	return g.Explore(search.Space{Board: b, Layers: b.Area(), Next: next, Goal: isGoal}, startOf(b).index(b))
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	g.KeepsRoutes = rec != nil
	w := g.explore(b)
	if rec != nil {
		g.tell(w, rec)
	}
	if w.End == search.Never || int(w.Distance[w.End]) > g.limit {
		return "-1"
	}
	return strconv.Itoa(int(w.Distance[w.End]))
}

// tiltsNeeded has no limit, and is 0 if red cannot be dropped alone.
func tiltsNeeded(b *form.Board) int {
	g := rightRules()
	if w := g.explore(b); w.End != search.Never {
		return int(w.Distance[w.End])
	}
	return 0
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("long", 70, msg.New("many tilts: just within the limit, and just past it", "여러 번 기울여야 하는 격자: 10번에 딱 맞거나 조금 넘는 경우"), long),
		puzzle.NewRecipe("roomy", 70, msg.New("the largest box, with many positions: marks that are mixed up", "상태가 많은 가장 큰 상자: 서로 섞이는 방문 표시"), roomy),
	}
}

func long(rng *rand.Rand, n int) *form.Board {
	wanted := []int{10, 11, 9, 10, 11, 12, 8, 7, 6, 5}[n%10]
	ground := gen.Pick(rng, gen.Rocks, gen.Rocks, gen.Zigzag)
	inside := ground.Plan(rng, gen.Between(rng, 4, maxSide-2), gen.Between(rng, 4, maxSide-2))
	return taking(rng, wanted, inside)
}

func roomy(rng *rand.Rand, n int) *form.Board {
	return taking(rng, maxTilts-n%4, gen.Rocks.Plan(rng, maxSide-2, maxSide-2))
}

// taking fills a box, and climbs toward a number of tilts by moving its pieces and walls.
func taking(rng *rand.Rand, wanted int, inside *gen.Plan) *form.Board {
	b := inside.Walled().Build(floor, wall)
	inner := func() int {
		return b.Cell(grid.Point{Row: gen.Between(rng, 1, inside.Rows), Col: gen.Between(rng, 1, inside.Cols)})
	}
	pieces := []form.Cell{hole, redStart, blueStart}
	for _, piece := range pieces {
		cell := inner()
		for slices.Contains(pieces, b.Cells[cell]) {
			cell = inner()
		}
		b.Cells[cell] = piece
	}
	change := func(rng *rand.Rand, b *form.Board) {
		one, other := inner(), gen.Pick(rng, inner(), b.Find(gen.Pick(rng, pieces...)))
		b.Cells[one], b.Cells[other] = b.Cells[other], b.Cells[one]
	}
	score := func(b *form.Board) int {
		gap := tiltsNeeded(b) - wanted
		return -max(gap, -gap)
	}
	const rounds, steps = 30, 10
	for round := 0; round < rounds && score(b) < 0; round++ {
		b = gen.Climb(rng, b, steps, change, score)
	}
	return b
}
