// Package dust is the room with an air purifier. Spreading keeps the sum, so only dust
// that a ring carries into the purifier changes the answer, and a slip can stay
// unseen for as many seconds as its ring is long.
package dust

import (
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

const purifier = -1

// margin is the fewest rows above the purifier, and below it.
const margin = 2

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		R:6..50 C:6..50 T:1..1000
		grid RxC words 0..1000 -1{2}`)
	f.Names = map[string]msg.Text{"T": msg.New("the seconds T", "시간 T")}
	f.MaxCells = 300 * 300
	f.Guarantee = purifierFits
	f.Mend = movePurifier
	return puzzle.New(puzzle.Puzzle{
		Name:   "dust",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "17144", Title: "미세먼지 안녕!"},
		Title:  msg.New("Dust and the air purifier", "미세먼지 안녕!"),
		Story: msg.New(
			"Each second two things happen. First the dust spreads, from all cells at once: a cell gives a fifth of its dust, rounded down, to each of its four neighbours that is on the board and is not the purifier. Then the purifier moves the dust one cell along two rings. From its upper cell the air goes right along that row, up the last column, left along the top row, and down into the purifier. From its lower cell it goes right, down, left along the bottom row, and up. The air that comes out is clean, and dust that goes in is gone.",
			"1초마다 두 가지 일이 차례로 일어납니다. 먼저 모든 칸의 미세먼지가 동시에 확산됩니다. 각 칸은 상하좌우 이웃 칸마다 자기 양의 5분의 1(소수점 아래는 버림)씩을 나눠 주는데, 격자 밖이나 공기청정기로는 주지 않습니다. 그다음 공기청정기의 바람이 두 고리를 따라 미세먼지를 한 칸씩 밉니다. 위쪽 바람은 그 행을 따라 오른쪽으로, 마지막 열을 따라 위로, 맨 윗줄을 따라 왼쪽으로 간 뒤 아래로 내려와 공기청정기로 들어갑니다. 아래쪽 바람은 오른쪽, 아래, 왼쪽, 위 순서로 돕니다. 나오는 바람에는 미세먼지가 없고, 들어간 미세먼지는 사라집니다."),
		Input: msg.New(
			"The rows, the columns and the seconds T; then the rows, with the dust of each cell from 0 to 1,000. The purifier is two cells of -1, one above the other in the first column, with at least two rows above and two below.",
			"첫 줄에 행 수, 열 수, 시간 T, 이어서 각 칸의 미세먼지 양(0 이상 1,000 이하)이 옵니다. 공기청정기는 첫 열에 위아래로 붙어 있는 -1 두 칸이고, 그 위와 아래에 각각 두 행 이상이 있습니다."),
		Output: msg.New("The dust that is left after T seconds.", "T초 뒤에 남아 있는 미세먼지의 양을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "7 8 1\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "188"},
			{Input: "7 8 2\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "188"},
			{Input: "7 8 3\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "186"},
			{Input: "7 8 4\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "178"},
			{Input: "7 8 5\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "172"},
			{Input: "7 8 20\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "71"},
			{Input: "7 8 30\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "52"},
			{Input: "7 8 50\n0 0 0 0 0 0 0 9\n0 0 0 0 3 0 0 8\n-1 0 5 0 0 0 22 0\n-1 8 0 0 0 0 0 0\n0 0 0 0 0 10 43 0\n0 0 5 0 15 0 0 0\n0 0 40 0 0 0 20 0\n", Output: "46"},
		},
		Time:           time.Second,
		MemoryMB:       512,
		Form:           f,
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		Mistakes:       mistakes,
		Shapes:         shapes,
		Recipes:        recipes,
		OwnRecipesOnly: true,
		AnswerNear:     heap,
		Passes:         100,
	})
}

func purifierFits(b *form.Board) error {
	cells := b.All(purifier)
	upper := b.Point(cells[0])
	if upper.Col != 0 || cells[1] != cells[0]+b.Cols {
		return msg.New("the two cells of the purifier must be one above the other in the first column", "공기청정기 두 칸은 첫 열에 위아래로 붙어 있어야 합니다")
	}
	if !upperRows(b).Has(upper.Row) {
		return msg.New("the purifier needs two rows above it and two below", "공기청정기의 위와 아래에는 각각 두 행 이상이 있어야 합니다")
	}
	return nil
}

// upperRows returns where the purifier's upper cell may be.
func upperRows(b *form.Board) form.Range { return form.Range{Low: margin, High: b.Rows - margin - 2} }

func movePurifier(b *form.Board) { placePurifier(b, b.Find(purifier)/b.Cols) }

// placePurifier puts it as near to a row as it may be.
func placePurifier(b *form.Board, row int) {
	b.SetAll(b.All(purifier), 0)
	upper := upperRows(b).Clamp(row) * b.Cols
	b.Cells[upper] = purifier
	b.Cells[upper+b.Cols] = purifier
}

func look() trace.Look {
	const shell, slat = "#008c95", "#d5f3f5"
	machine := art.Of(art.Rect(3, 0, 26, 32, shell), art.Rect(8, 6.5, 16, 3, slat), art.Rect(8, 14.5, 16, 3, slat), art.Rect(8, 22.5, 16, 3, slat))
	return trace.Look{
		Symbols:    []trace.Symbol{puzzle.Empty(0), {ID: "purifier", Value: purifier, Glyph: "P", Name: msg.New("purifier", "공기청정기"), Sprite: machine}},
		ClockName:  msg.New("dust left", "남은 미세먼지"),
		NumberName: msg.New("dust", "미세먼지"),
		LinkName:   msg.New("the way the air blows", "바람의 방향"),
	}
}

// rules are the parts of a second. A mistake replaces one of them.
type rules struct {
	search.Search
	share     func(dust form.Cell) form.Cell
	given     func(b *form.Board, cell, takers int) int // how many shares a cell loses
	blow      [2]blower                                 // the upper ring and the lower
	backwards [2]bool                                   // of each ring
	phases    []phase
	extra     int // what the purifier adds to the sum
}

// A blower moves the dust along a ring.
type blower func(b *form.Board, ring []int)

func rightRules() rules {
	return rules{
		Search: search.Search{Moves: form.FourWays},
		share:  func(dust form.Cell) form.Cell { return dust / 5 },
		given:  func(_ *form.Board, _, takers int) int { return takers },
		blow:   [2]blower{blow, blow},
		phases: []phase{{(*room).spread, (*room).tellSpread}, {(*room).purify, (*room).tellWind}},
	}
}

// A room is one run under way.
type room struct {
	*rules
	*form.Board
	takers [][]int     // of each cell: the neighbours that get a share
	shares []form.Cell // of each cell: how many it loses
	rings  [2][]int    // from the cell that the purifier blows into, to the one that feeds it
}

func (g rules) newRoom(b *form.Board) *room {
	r := &room{rules: &g, Board: b.Clone(), takers: make([][]int, b.Area()), shares: make([]form.Cell, b.Area())}
	for cell := range b.Cells {
		r.takers[cell] = slices.DeleteFunc(g.Neighbours(b, cell), func(to int) bool { return b.Cells[to] == purifier })
		r.shares[cell] = form.Cell(g.given(b, cell, len(r.takers[cell])))
	}
	upper := b.Find(purifier)
	r.rings = [2][]int{ring(b, upper, form.LeftOf), ring(b, upper+b.Cols, form.RightOf)}
	for i, backwards := range g.backwards {
		if backwards {
			slices.Reverse(r.rings[i])
		}
	}
	return r
}

// ring follows the air from a cell of the purifier. It turns at every wall.
func ring(b *form.Board, outlet int, turn func(grid.Point) grid.Point) (cells []int) {
	wind := form.Right
	for p := b.Point(outlet).Add(wind); b.Cell(p) != outlet; p = p.Add(wind) {
		cells = append(cells, b.Cell(p))
		if !b.Inside(p.Add(wind)) {
			wind = turn(wind)
		}
	}
	return cells
}

func (r *room) spread() {
	for cell, dust := range r.Before(r.Board).Cells {
		share := r.share(dust) // of the purifier, 0
		if share == 0 {
			continue
		}
		for _, to := range r.takers[cell] {
			r.Cells[to] += share
		}
		r.Cells[cell] -= share * r.shares[cell]
	}
}

func blow(b *form.Board, ring []int) {
	carried := form.Cell(0)
	for _, cell := range ring {
		b.Cells[cell], carried = carried, b.Cells[cell]
	}
}

func (r *room) purify() {
	for i, ring := range r.rings {
		r.blow[i](r.Board, ring)
	}
}

func (r *room) sum() int {
	sum := r.extra
	for _, dust := range r.Cells {
		sum += int(max(dust, 0))
	}
	return sum
}

// A phase is half a second.
type phase struct {
	act  func(*room)
	tell func(r *room, second int, rec *trace.Recorder)
}

// A long run tells so many seconds in full, and then as many more steps, evenly spread.
const toldSeconds = 60

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	r, seconds := g.newRoom(b), b.Number("T")
	rec.Show(r.sum(), b)
	rec.Say(msg.New("Start: the room has {0} dust.", "시작: 방 안의 미세먼지는 모두 {0}입니다."), r.sum())
	stride := seconds/toldSeconds + 1
	for second := 1; second <= seconds; second++ {
		for _, p := range g.phases {
			p.act(r)
			if rec != nil && second <= toldSeconds {
				rec.Show(r.sum(), r.Board)
				p.tell(r, second, rec)
			}
		}
		if rec != nil && second > toldSeconds && (seconds-second)%stride == 0 {
			rec.Show(r.sum(), r.Board)
			rec.Say(msg.New("After {0} seconds, {1} dust is left.", "{0}초가 지나 미세먼지가 {1} 남았습니다."), second, r.sum())
		}
	}
	return strconv.Itoa(r.sum())
}

func (r *room) tellSpread(second int, rec *trace.Recorder) {
	rec.Say(msg.New("Second {0}: each cell gives a fifth of its dust to each neighbour.", "{0}초: 각 칸이 이웃 칸마다 미세먼지의 5분의 1씩을 나눠 줍니다."), second)
}

func (r *room) tellWind(second int, rec *trace.Recorder) {
	for i, ring := range r.rings {
		outlet := r.Find(purifier) + i*r.Cols
		from := outlet
		for _, to := range ring {
			rec.Arrow(from, to)
			from = to
		}
		rec.Arrow(from, outlet)
	}
	rec.Say(msg.New("Second {0}: the air moves the dust one cell along the rings. Dust left: {1}.",
		"{0}초: 바람이 고리를 따라 미세먼지를 한 칸씩 밉니다. 남은 양은 {1}입니다."), second, r.sum())
}
