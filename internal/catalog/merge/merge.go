// Package merge is five moves of the game 2048. There are only 1,024 sequences of
// moves, so try them all, each on a board of its own. The care goes into one line:
// from the side that it slides to, and no tile merging twice.
package merge

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const empty, leastTile, greatestTile = 0, 2, 1024

const maxSide, maxMoves = 20, 5

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..20
		grid NxN words 0 2 4 8 16 32 64 128 256 512 1024`)
	f.MaxCells = 200 * 200
	f.Guarantee = hasTile
	f.Mend = func(b *form.Board) { b.Cells[0] = max(b.Cells[0], leastTile) }
	return puzzle.New(puzzle.Puzzle{
		Name:   "merge",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "12100", Title: "2048 (Easy)"},
		Title:  msg.New("Five moves of 2048", "2048 다섯 번 밀기"),
		Story: msg.New(
			"A move slides all tiles up, down, left or right as far as they go. Two equal tiles that meet become one of twice the value, which does not merge again in that move. Of three equal tiles, the two nearer to that side merge. No new tiles appear.",
			"한 번 움직이면 모든 블록이 상하좌우 중 한쪽으로 끝까지 밀립니다. 값이 같은 두 블록이 부딪히면 값이 두 배인 블록 하나가 되고, 이렇게 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다. 같은 블록이 셋이면 미는 쪽의 둘이 합쳐집니다. 새 블록은 생기지 않습니다."),
		Input: msg.New("N, then N rows of N numbers: 0 is empty, and a tile is a power of two from 2 to 1,024. There is at least one tile.",
			"첫 줄에 N, 이어서 N개의 줄에 수가 N개씩 옵니다. 0은 빈 칸이고, 블록은 2 이상 1,024 이하인 2의 거듭제곱입니다. 블록은 적어도 하나 있습니다."),
		Output: msg.New("The largest tile that at most five moves can make.", "최대 다섯 번 움직여서 얻을 수 있는 가장 큰 블록을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "3\n2 2 2\n4 4 4\n8 8 8\n", Output: "16"},
		},
		Time:     time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols:    []trace.Symbol{puzzle.Empty(empty)},
			ClockName:  msg.New("largest tile", "가장 큰 블록"),
			NumberName: msg.New("tile", "블록"),
		},
		Mistakes:       mistakes,
		Recipes:        recipes,
		OwnRecipesOnly: true, // on the form's boards most sequences do equally well
		Passes:         20_000,
	})
}

func hasTile(b *form.Board) error {
	if slices.Max(b.Cells) == empty {
		return msg.New("the board has no tile", "블록이 하나도 없습니다")
	}
	return nil
}

// A slider slides a line toward its start, and returns the largest tile that a merge made.
type slider func(line []form.Cell) (made form.Cell)

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	turns   int
	slider  func(move grid.Point) slider
	start   func(cells []form.Cell) form.Cell // the largest tile before any merge
	explore func(g *game, cells []form.Cell)
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		turns:   maxMoves,
		slider:  func(grid.Point) slider { return slide },
		start:   slices.Max[[]form.Cell],
		explore: (*game).tryAll,
	}
}

func slide(line []form.Cell) (made form.Cell) {
	landed := 0
	var waiting form.Cell // the tile that landed last, unless a merge made it
	for i, tile := range line {
		line[i] = empty
		switch tile {
		case empty:
		case waiting:
			line[landed-1] = 2 * tile
			made = max(made, 2*tile)
			waiting = empty
		default:
			line[landed] = tile
			landed++
			waiting = tile
		}
	}
	return made
}

// A game is a search under way.
type game struct {
	rules
	side   int
	line   []form.Cell
	boards []form.Cell // room for one after each move
	route  form.Moves

	largest form.Cell
	best    form.Moves // the shortest route to it
	ways    int        // how many routes make it
}

func (g rules) newGame(b *form.Board) *game {
	return &game{rules: g, side: b.Rows, line: make([]form.Cell, b.Rows), boards: make([]form.Cell, g.turns*b.Area()), largest: g.start(b.Cells)}
}

func (g rules) search(b *form.Board) *game {
	played := g.newGame(b)
	g.explore(played, b.Cells)
	return played
}

// move slides every line of one board into another, which may be the same.
func (g *game) move(from, to []form.Cell, way grid.Point) (made form.Cell) {
	along, across := 1, g.side // from a cell to the next in its line, and in the next line
	if way.Row != 0 {
		along, across = across, along
	}
	first := 0
	if way == form.Right || way == form.Down {
		first, along = (g.side-1)*along, -along
	}
	slide, line := g.slider(way), g.line
	for range g.side {
		for i := range line {
			line[i] = from[first+i*along]
		}
		made = max(made, slide(line))
		for i, tile := range line {
			to[first+i*along] = tile
		}
		first += across
	}
	return made
}

// tryAll goes on from a board in every way that changes it.
func (g *game) tryAll(cells []form.Cell) {
	done := len(g.route)
	if done == g.turns {
		return
	}
	after := g.boards[done*len(cells):][:len(cells)]
	for _, way := range g.Moves {
		g.route = append(g.route[:done], way)
		g.note(g.move(cells, after, way))
		if !slices.Equal(cells, after) {
			g.tryAll(after)
		}
	}
}

// note takes the largest tile that the last move of the route has made.
func (g *game) note(made form.Cell) {
	if made < g.largest {
		return
	}
	if made > g.largest {
		g.ways = 0
	}
	g.ways++
	if made > g.largest || len(g.route) < len(g.best) {
		g.largest, g.best = made, slices.Clone(g.route)
	}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	played := g.search(b)
	if rec != nil {
		played.tell(b, rec)
	}
	return strconv.Itoa(int(played.largest))
}

func (g *game) tell(b *form.Board, rec *trace.Recorder) {
	largest := g.start(b.Cells)
	rec.Show(int(largest), b)
	rec.Say(msg.New("Try every sequence of up to {0} moves.", "{0}번까지 움직이는 모든 경우를 시도합니다."), g.turns)
	now := b.Clone()
	for i, way := range g.routeToShow(b) {
		before := slices.Clone(now.Cells)
		made := g.move(before, now.Cells, way)
		largest = max(largest, made)
		rec.Show(int(largest), now)
		rec.Say(nameOf(way), i+1)
		if made != empty {
			rec.Say(msg.New("The largest merged tile is {0}.", "합쳐진 블록 중 가장 큰 것은 {0}입니다."), int(made))
		}
		pointOutFault(before, now, way, rec)
	}
	rec.Begin(int(g.largest))
	rec.Say(msg.New("Of all the sequences tried, the best gives {0}.", "시도한 모든 경우에서 가장 큰 블록은 {0}입니다."), int(g.largest))
}

func nameOf(way grid.Point) msg.Text {
	switch way {
	case form.Up:
		return msg.New("Move {0}: up.", "{0}번째 이동: 위로 밉니다.")
	case form.Left:
		return msg.New("Move {0}: left.", "{0}번째 이동: 왼쪽으로 밉니다.")
	case form.Right:
		return msg.New("Move {0}: right.", "{0}번째 이동: 오른쪽으로 밉니다.")
	}
	return msg.New("Move {0}: down.", "{0}번째 이동: 아래로 밉니다.")
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 24, msg.New("the smallest boards, on some of which nothing moves", "가장 작은 격자: 아무것도 움직이지 않는 경우 포함"),
			func(rng *rand.Rand, n int) *form.Board { return dealt(rng, 1+n%3, 2+n/3%8) }),
		puzzle.NewRecipe("few-ways", 150, msg.New("boards on which few sequences are best: a slip in any one direction", "최선의 이동 순서가 드문 격자: 한 방향에만 있는 실수"),
			func(rng *rand.Rand, n int) *form.Board { return narrowest(rng, []int{3, 4, 4, 4, 5, 5, 4, 6}[n%8]) }),
		puzzle.NewRecipe("mixed", 48, msg.New("any tiles: merges that must not happen", "무작위 블록: 일어나면 안 되는 합치기"),
			func(rng *rand.Rand, n int) *form.Board { return dealt(rng, 3+n%6, gen.Between(rng, 1, 6)) }),
		puzzle.NewRecipe("all-alike", 12, msg.New("equal tiles, which double in every move: the highest answers", "움직일 때마다 두 배가 되는 같은 블록들: 가장 큰 답"),
			func(_ *rand.Rand, n int) *form.Board {
				side := 3 + n/2%6
				return form.NewBoard(side, side, []form.Cell{greatestTile, leastTile}[n%2])
			}),
		puzzle.NewRecipe("spread", 12, msg.New("tiles in the corners of the largest board: the longest slides", "가장 큰 격자의 네 구석에 있는 블록: 가장 먼 이동"), spread),
		puzzle.HeavyRecipe("largest", 8, msg.New("the largest boards: slow code, small arrays", "가장 큰 격자: 느린 코드, 작은 배열"), crowded),
	}
}

// dealt has tiles of so many neighbouring values.
func dealt(rng *rand.Rand, side, values int) *form.Board {
	const allValues = 10
	least := form.Cell(leastTile) << gen.Pick(rng, 0, rng.IntN(allValues-values+1))
	b := form.BoardOf(side, side, func(grid.Point) form.Cell { return least << rng.IntN(values) })
	for range gen.Pick(rng, 0, b.Area()/4, b.Area()/2, b.Area()-1) {
		b.Cells[rng.IntN(b.Area())] = empty
	}
	return b
}

// narrowest is the one of a few boards on which the fewest routes make the answer.
func narrowest(rng *rand.Rand, side int) (best *form.Board) {
	fewest := 0
	for range 10 {
		b := dealt(rng, side, gen.Between(rng, 3, 5))
		played := rightRules().search(b)
		if best == nil || played.ways > 0 && (fewest == 0 || played.ways < fewest) {
			best, fewest = b, played.ways
		}
	}
	return best
}

// spread pulls the quarters of a small board apart.
func spread(rng *rand.Rand, _ int) *form.Board {
	small, b := narrowest(rng, 4), form.NewBoard(maxSide, maxSide, empty)
	lines := []int{0, 1, maxSide - 2, maxSide - 1}
	for cell, tile := range small.Cells {
		p := small.Point(cell)
		b.Cells[lines[p.Row]*maxSide+lines[p.Col]] = tile
	}
	return b
}

// crowded has the tiles that matter in its outer lines: alone, or among small ones that fill it.
func crowded(rng *rand.Rand, n int) *form.Board {
	b := form.NewBoard(maxSide, maxSide, empty)
	if n%2 == 1 {
		b = form.BoardOf(maxSide, maxSide, func(p grid.Point) form.Cell { return leastTile << ((p.Row + p.Col) % 2) })
	}
	corner := grid.Point{Row: n / 2 % 2 * (maxSide - 3), Col: n / 4 % 2 * (maxSide - 3)}
	for cell := range 9 {
		b.Cells[b.Cell(corner)+cell/3*maxSide+cell%3] = gen.Pick[form.Cell](rng, 256, 256, 512, greatestTile)
	}
	return b
}
