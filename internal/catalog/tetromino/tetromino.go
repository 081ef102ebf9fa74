// Package tetromino is the greatest sum of four joined cells. With turns and mirror
// images there are only 19 shapes, so lay each of them everywhere it fits.
package tetromino

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const minSide, maxSide, maxNumber = 4, 500, 1000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:4..500 M:4..500
		grid NxM words 1..1000`)
	f.MaxCells = 4000 * 4000
	return puzzle.New(puzzle.Puzzle{
		Name:   "tetromino",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "14500", Title: "테트로미노"},
		Title:  msg.New("Tetromino", "테트로미노"),
		Story: msg.New(
			"A tetromino is four squares that are joined by their sides. Lay one on a sheet of numbers so that it covers exactly four cells. It may be turned and flipped over.",
			"테트로미노는 정사각형 네 개를 변끼리 이어 붙인 도형입니다. 수가 적힌 종이 위에 테트로미노 하나를 네 칸에 꼭 맞게 놓습니다. 돌리거나 뒤집어도 됩니다."),
		Input: msg.New("The rows and the columns, then the rows, with numbers from 1 to 1,000.",
			"첫 줄에 행 수와 열 수, 이어서 1 이상 1,000 이하의 수로 된 격자가 옵니다."),
		Output: msg.New("The greatest possible sum of the covered numbers.", "테트로미노가 덮은 수의 합의 최댓값을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "5 5\n1 2 3 4 5\n5 4 3 2 1\n2 3 4 5 6\n6 5 4 3 2\n1 2 1 2 1\n", Output: "19"},
			{Input: "4 5\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n1 2 3 4 5\n", Output: "20"},
			{Input: "4 10\n1 2 1 2 1 2 1 2 1 2\n2 1 2 1 2 1 2 1 2 1\n1 2 1 2 1 2 1 2 1 2\n2 1 2 1 2 1 2 1 2 1\n", Output: "7"},
		},
		Time: 2 * time.Second,
		// The usual search from every cell takes Python nearly all of the judge's time.
		GentleTime: 3 * time.Second,
		MemoryMB:   512,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look: trace.Look{
			ClockName:  msg.New("greatest sum", "최대 합"),
			NumberName: msg.New("what the cell is worth", "칸에 적힌 수"),
			LinkName:   msg.New("tetromino", "테트로미노"),
		},
		Mistakes:       func() []puzzle.Mistake { return mistakes(f) },
		Recipes:        recipes,
		OwnRecipesOnly: true, // a search from every cell takes seconds on each of the largest boards
		Passes:         20,
	})
}

// A shape is a tetromino that is pushed against the top and the left.
type shape struct {
	cells    [4]grid.Point // in reading order
	far      grid.Point    // its last row and column
	mirrored bool          // no turn of the pictures gives it
}

// shapes turns and flips the five pieces, and keeps what is new.
var shapes = sync.OnceValue(func() (all []shape) {
	for _, picture := range []string{"####", "## ##", "#. #. ##", "#. ## .#", "### .#."} {
		cells := cellsOf(picture)
		for n := range 8 {
			s := newShape(cells, n >= 4)
			if !slices.ContainsFunc(all, func(old shape) bool { return old.cells == s.cells }) {
				all = append(all, s)
			}
			for i, p := range cells {
				cells[i] = form.RightOf(p)
			}
		}
	}
	return all
})

func cellsOf(picture string) (cells []grid.Point) {
	for row, line := range strings.Fields(picture) {
		for col, char := range line {
			if char == '#' {
				cells = append(cells, grid.Point{Row: row, Col: col})
			}
		}
	}
	return cells
}

func newShape(cells []grid.Point, mirrored bool) shape {
	s := shape{cells: [4]grid.Point(cells), mirrored: mirrored}
	var near grid.Point // every picture has a cell at its origin
	for i := range s.cells {
		p := &s.cells[i]
		if mirrored {
			p.Col = -p.Col
		}
		near = grid.Point{Row: min(near.Row, p.Row), Col: min(near.Col, p.Col)}
	}
	for i := range s.cells {
		p := &s.cells[i]
		*p = grid.Point{Row: p.Row - near.Row, Col: p.Col - near.Col}
		s.far = grid.Point{Row: max(s.far.Row, p.Row), Col: max(s.far.Col, p.Col)}
	}
	slices.SortFunc(s.cells[:], func(p, q grid.Point) int { return len(cells)*(p.Row-q.Row) + p.Col - q.Col })
	return s
}

// on returns the cells that a shape covers with its top left corner on a cell.
func (s shape) on(b *form.Board, corner int) (cells [4]int) {
	for i, p := range s.cells {
		cells[i] = corner + b.Cell(p)
	}
	return cells
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	tries func(shape) bool
	// room is the first and the last place for a shape's top left corner.
	room func(b *form.Board, s shape) (first, last grid.Point)
}

func rightRules() rules { return rules{tries: func(shape) bool { return true }, room: wholeSheet} }

func wholeSheet(b *form.Board, s shape) (first, last grid.Point) {
	return grid.Point{}, grid.Point{Row: b.Rows - 1 - s.far.Row, Col: b.Cols - 1 - s.far.Col}
}

// A placement is four cells and their sum.
type placement struct {
	cells [4]int
	sum   int
}

func (g rules) bestPlace(b *form.Board, s shape) placement {
	first, last := g.room(b, s)
	numbers, at := b.Cells, s.on(b, 0)
	greatest, best := form.Cell(0), 0
	for row := first.Row; row <= last.Row; row++ {
		for corner := row*b.Cols + first.Col; corner <= row*b.Cols+last.Col; corner++ {
			sum := numbers[corner+at[0]] + numbers[corner+at[1]] + numbers[corner+at[2]] + numbers[corner+at[3]]
			if sum > greatest {
				greatest, best = sum, corner
			}
		}
	}
	return placement{s.on(b, best), int(greatest)}
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	rec.Show(0, b)
	rec.Say(msg.New("With turns and flips there are {0} shapes. Try each in every position.", "돌리고 뒤집으면 모양은 {0}가지입니다. 하나씩 모든 자리에 놓아 봅니다."), len(shapes()))
	var best placement
	for i, s := range shapes() {
		var p placement
		if g.tries(s) {
			p = g.bestPlace(b, s)
		}
		better := p.sum > best.sum
		if better {
			best = p
		}
		if rec != nil {
			p.tell(b, i+1, best.sum, rec)
			search.SayIfBest(rec, better)
		}
	}
	best.show(best.sum, rec)
	rec.Say(msg.New("The greatest sum is {0}.", "가장 큰 합은 {0}입니다."), best.sum)
	return strconv.Itoa(best.sum)
}

func (p placement) tell(b *form.Board, shape, greatest int, rec *trace.Recorder) {
	p.show(greatest, rec)
	if p.sum == 0 { // only by a mistake
		rec.Say(msg.New("Shape {0} is not tried anywhere.", "{0}번 모양은 어디에도 놓아 보지 않습니다."), shape)
		return
	}
	number := func(i int) int { return int(b.Cells[p.cells[i]]) }
	rec.Say(msg.New("Shape {0} does best here: {1} + {2} + {3} + {4} = {5}.", "{0}번 모양은 여기서 합이 가장 큽니다: {1} + {2} + {3} + {4} = {5}."),
		shape, number(0), number(1), number(2), number(3), p.sum)
}

func (p placement) show(greatest int, rec *trace.Recorder) {
	rec.Begin(greatest)
	if rec == nil || p.sum == 0 {
		return
	}
	for i, cell := range p.cells {
		rec.Mark(cell, trace.Chosen)
		for _, earlier := range p.cells[:i] {
			rec.Link(earlier, cell)
		}
	}
}

func recipes() []puzzle.Recipe {
	small := func(rng *rand.Rand) int { return gen.Between(rng, minSide, 8) }
	return []puzzle.Recipe{
		puzzle.NewRecipe("each-shape", len(shapes())*spots, msg.New("each shape as the only best, in each corner and inside", "모양마다 네 구석과 안쪽에서 혼자 최대인 종이"),
			func(rng *rand.Rand, n int) *form.Board {
				b := sheet(rng, small(rng)+2, small(rng)+2, gen.Pick(rng, 9, 99, 500))
				plant(rng, b, shapes()[n%len(shapes())], n/len(shapes())%spots, slices.Max(b.Cells)+1)
				return b
			}),
		puzzle.NewRecipe("loose-peaks", 80, msg.New("high numbers that are not joined: wrong shapes, cells counted twice", "큰 수가 서로 떨어져 있는 종이: 잘못된 모양, 두 번 센 칸"),
			func(rng *rand.Rand, n int) *form.Board {
				b := sheet(rng, minSide+n%2, minSide+n/2%3, 9)
				for range 3 + n%5 {
					b.Cells[rng.IntN(b.Area())] = form.Cell(gen.Between(rng, 900, maxNumber))
				}
				return b
			}),
		puzzle.NewRecipe("mixed", 32, msg.New("any numbers, at many sizes", "여러 크기의 무작위 종이"),
			func(rng *rand.Rand, n int) *form.Board {
				side := []int{minSide, 6, 12, 40}[n/4%4]
				return sheet(rng, gen.Between(rng, minSide, side), gen.Between(rng, minSide, side), []int{1, 3, 20, maxNumber}[n%4])
			}),
		puzzle.NewRecipe("thin", 2*len(shapes()), msg.New("each shape at the far end of the longest side: short arrays, narrow types", "가장 긴 변의 끝에 놓인 각 모양: 작은 배열, 좁은 자료형"),
			func(rng *rand.Rand, n int) *form.Board {
				sides := []int{maxSide, minSide}
				b := sheet(rng, sides[n%2], sides[1-n%2], maxNumber-1)
				farEnd := gen.Pick(rng, []int{bottomLeft, topRight}[n%2], bottomRight)
				plant(rng, b, shapes()[n/2%len(shapes())], farEnd, maxNumber)
				return b
			}),
		puzzle.NewRecipe("busy-ends", 12, msg.New("high numbers at both ends of the longest rows: an index that slips into the next row", "가장 긴 행의 양 끝에 큰 수가 있는 종이: 이웃한 행으로 넘어가는 인덱스"),
			func(rng *rand.Rand, _ int) *form.Board {
				b := sheet(rng, minSide, maxSide, 9)
				for range 8 {
					b.Cells[rng.IntN(b.Rows)*b.Cols+gen.Pick(rng, 0, 0, 1, b.Cols-2, b.Cols-1, b.Cols-1)] = maxNumber
				}
				return b
			}),
		puzzle.HeavyRecipe("largest", 2, msg.New("the largest sheets: slow code, small arrays", "가장 큰 종이: 느린 코드, 작은 배열"),
			func(rng *rand.Rand, n int) *form.Board {
				b := sheet(rng, maxSide, maxSide, maxNumber-n%2)
				if n%2 == 1 {
					plant(rng, b, gen.Pick(rng, shapes()...), bottomRight, maxNumber)
				}
				return b
			}),
	}
}

func sheet(rng *rand.Rand, rows, cols, greatest int) *form.Board {
	return form.BoardOf(rows, cols, func(grid.Point) form.Cell { return form.Cell(gen.Between(rng, 1, greatest)) })
}

// The spots for a shape are the four corners in reading order, and the inside.
const topRight, bottomLeft, bottomRight, inside, spots = 1, 2, 3, 4, 5

// plant gives the cells of a shape numbers from least up.
func plant(rng *rand.Rand, b *form.Board, s shape, spot int, least form.Cell) {
	_, last := wholeSheet(b, s)
	corner := grid.Point{Row: spot / 2 * last.Row, Col: spot % 2 * last.Col}
	if spot == inside {
		corner = grid.Point{Row: last.Row / 2, Col: last.Col / 2}
	}
	for _, cell := range s.on(b, b.Cell(corner)) {
		b.Cells[cell] = min(least+rng.Int32N(least), maxNumber)
	}
}
