// Package pipe counts the ways to push a pipe to the far corner. Its head only moves
// right and down, so a table by cell and pose can be filled in reading order.
package pipe

import (
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const free, wall = 0, 1

// A pose is how the pipe lies, and so which move it has made last.
type pose int

const (
	across pose = iota
	upright
	diagonal
	poses
)

const (
	maxSide = 16
	start   = 1         // the cell of the head
	maxWays = 1_000_000 // what the statement guarantees
	// maxMoves is about what a plain search makes on an open board with that many ways.
	maxMoves = 6 * maxWays
	tooMany  = 500 * maxWays // where a count stops
)

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:3..16
		grid NxN words 0 1 first=0`)
	f.MaxCells = 100 * 100
	f.Guarantee = keepsPromises
	f.TryOnlyIf = isSearchable
	f.Mend = mend
	return puzzle.New(puzzle.Puzzle{
		Name:   "pipe",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "17070", Title: "파이프 옮기기 1"},
		Title:  msg.New("Pushing a pipe", "파이프 옮기기 1"),
		Story: msg.New(
			"A pipe lies across (1, 1) and (1, 2), with its head at (1, 2). A push moves the head right, down, or diagonally right and down, and the pipe then lies across, upright or diagonal. It turns by at most 45 degrees: never down when across, never right when upright. The new cell must be free, and for a diagonal push so must the cells to the right of and below the old head.",
			"파이프가 (1, 1)과 (1, 2)에 가로로 놓여 있고, 앞쪽 끝은 (1, 2)입니다. 파이프를 밀면 앞쪽 끝이 오른쪽, 아래, 오른쪽 아래 대각선 중 한 방향으로 한 칸 가고, 파이프는 각각 가로, 세로, 대각선으로 놓입니다. 한 번에 45도까지만 돌 수 있어서 가로일 때는 아래로, 세로일 때는 오른쪽으로 밀 수 없습니다. 새 칸은 비어 있어야 하고, 대각선으로 밀 때는 원래 끝의 오른쪽 칸과 아래 칸도 비어 있어야 합니다."),
		Input: msg.New("N, then N rows of N numbers: 0 is free, 1 a wall. (1, 1) and (1, 2) are free, but (N, N) may be a wall. There are at most 1,000,000 ways.",
			"첫 줄에 N, 이어서 N개의 줄에 수가 N개씩 옵니다. 0은 빈 칸, 1은 벽입니다. (1, 1)과 (1, 2)는 빈 칸이지만 (N, N)은 벽일 수 있습니다. 방법의 수는 1,000,000 이하입니다."),
		Output: msg.New("The number of ways to bring the head to (N, N), which may be 0.", "파이프의 끝을 (N, N)까지 옮기는 방법의 수를 출력합니다. 옮길 수 없으면 0입니다."),
		Samples: []puzzle.Sample{
			{Input: "3\n0 0 0\n0 0 0\n0 0 0\n", Output: "1"},
			{Input: "4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", Output: "3"},
			{Input: "5\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n", Output: "0"},
			{Input: "6\n0 0 0 0 0 0\n0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n", Output: "13"},
		},
		Time:        time.Second,
		GentleTime:  2 * time.Second,
		NoExtraTime: true,
		MemoryMB:    512,
		Form:        f,
		Rules:       puzzle.EachCase(rightRules()),
		Look:        look(),
		Mistakes:    mistakes,
		Recipes:     recipes,
		Passes:      30, // few edits: they seldom hit one count among a million
	})
}

func keepsPromises(b *form.Board) error {
	if b.Cells[start] != free {
		return msg.New("(1, 2) must be free", "(1, 2)는 빈 칸이어야 합니다")
	}
	if rightRules().count(b)[b.Area()-1].total() > maxWays {
		return msg.New("there are more than %d ways", "방법의 수가 %d가지를 넘습니다", maxWays)
	}
	return nil
}

// isSearchable keeps the sense of the guarantee, which is that a plain search is quick
// enough. Walls near the goal would keep only its letter.
func isSearchable(b *form.Board) error {
	if movesOf(b) > maxMoves {
		return msg.New("a plain search makes more than %d moves, most of them into dead ends", "단순한 탐색이 막다른 길을 포함해 %d번 넘게 움직여야 합니다", maxMoves)
	}
	return nil
}

func movesOf(b *form.Board) (moves int) {
	for _, w := range rightRules().count(b) {
		moves = min(moves+w.total(), tooMany)
	}
	return moves
}

// mend frees the start, and builds a wall across the ways until few enough are left.
func mend(b *form.Board) {
	const distance = 10 // from the top left
	b.Cells[start] = free
	for row := 0; row <= distance && (keepsPromises(b) != nil || isSearchable(b) != nil); row++ {
		b.Cells[row*b.Cols+distance-row] = wall
	}
}

// ways are those to one cell, by the pose in which they end.
type ways [poses]int

func (w ways) total() int { return min(w[across]+w[upright]+w[diagonal], tooMany) }

// tail returns where the head was before a move into this pose.
func (p pose) tail(head grid.Point) grid.Point {
	return head.Add([poses]grid.Point{across: {Col: -1}, upright: {Row: -1}, diagonal: {Row: -1, Col: -1}}[p])
}

// rules are the parts of a move. A mistake replaces one of them.
type rules struct {
	first  pose
	turns  func(from, to pose) bool
	fits   func(b *form.Board, head int, p pose) bool
	answer func(ways) int
}

func rightRules() rules {
	return rules{
		first:  across,
		turns:  func(from, to pose) bool { return from == to || from == diagonal || to == diagonal },
		fits:   fits,
		answer: ways.total,
	}
}

func fits(b *form.Board, head int, p pose) bool {
	if p == diagonal && (b.Cells[head-1] == wall || b.Cells[head-b.Cols] == wall) {
		return false
	}
	return b.Cells[head] == free
}

// count returns the ways to each cell.
func (g rules) count(b *form.Board) []ways {
	table := make([]ways, b.Area())
	table[start][g.first] = 1
	for head := start + 1; head < b.Area(); head++ {
		for to := range poses {
			tail := to.tail(b.Point(head))
			if !b.Inside(tail) || !g.fits(b, head, to) {
				continue
			}
			for from, count := range table[b.Cell(tail)] {
				if g.turns(pose(from), to) {
					table[head][to] = min(table[head][to]+count, tooMany)
				}
			}
		}
	}
	return table
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	table := g.count(b)
	answer := g.answer(table[b.Area()-1])
	if rec != nil {
		g.tell(b, table, answer, rec)
	}
	return strconv.Itoa(answer)
}

func recipes() []puzzle.Recipe {
	return []puzzle.Recipe{puzzle.NewRecipe("sparse", 84, msg.New("a few walls on a board of each size, so that every kind of move counts", "크기마다 벽이 조금만 있어 모든 이동이 답에 영향을 주는 격자"), sparse)}
}

// sparse has more walls on the larger boards, which keeps a plain search short.
func sparse(rng *rand.Rand, n int) *form.Board {
	side := 3 + n%(maxSide-2)
	b := form.NewBoard(side, side, free)
	for range gen.Between(rng, side*side/25, side*side/12+1) {
		b.Cells[gen.Between(rng, start+1, b.Area()-1)] = wall
	}
	mend(b)
	return b
}
