// Package lab is the three walls against a virus. The lab has at most 64 cells, so
// every choice of three can be tried, and a set of cells fits in one word.
package lab

import (
	"math/bits"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	empty = iota
	wall
	virus
	newWall // this and the next are only shown
	infected
)

const maxSide, newWalls = 8, 3

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:3..8 M:3..8
		grid NxM words 0{3..} 1 2{2..10}`)
	return puzzle.New(puzzle.Puzzle{
		Name:   "lab",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "14502", Title: "연구소"},
		Title:  msg.New("Three walls in the lab", "연구소"),
		Story: msg.New(
			"Build new walls on exactly three empty cells of a lab. Then the viruses spread up, down, left and right, into every empty cell that they can reach. Keep as many empty cells clean as you can.",
			"연구소의 빈 칸 가운데 정확히 세 곳에 벽을 새로 세웁니다. 그러고 나면 바이러스가 상하좌우로, 닿을 수 있는 모든 빈 칸에 퍼집니다. 바이러스가 닿지 않는 빈 칸을 되도록 많이 남겨야 합니다."),
		Input: msg.New("The rows and the columns, then the rows of numbers: 0 is empty, 1 a wall, 2 a virus. There are 2 to 10 viruses, and at least three empty cells.",
			"첫 줄에 행 수와 열 수, 이어서 공백으로 구분한 격자가 옵니다. 0은 빈 칸, 1은 벽, 2는 바이러스입니다. 바이러스는 2개 이상 10개 이하이고, 빈 칸은 3개 이상입니다."),
		Output: msg.New("The most empty cells that can stay clean.", "바이러스가 닿지 않는 빈 칸 수의 최댓값을 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "7 7\n2 0 0 0 1 1 0\n0 0 1 0 1 2 0\n0 1 1 0 1 0 0\n0 1 0 0 0 0 0\n0 0 0 0 0 1 1\n0 1 0 0 0 0 0\n0 1 0 0 0 0 0\n", Output: "27"},
			{Input: "4 6\n0 0 0 0 0 0\n1 0 0 0 0 2\n1 1 1 0 0 2\n0 0 0 0 0 2\n", Output: "9"},
			{Input: "8 8\n2 0 0 0 0 0 0 2\n2 0 0 0 0 0 0 2\n2 0 0 0 0 0 0 2\n2 0 0 0 0 0 0 2\n2 0 0 0 0 0 0 2\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n", Output: "3"},
		},
		Time:     2 * time.Second,
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(empty), puzzle.Wall(wall),
				{ID: "virus", Value: virus, Glyph: "V", Name: msg.New("virus", "바이러스"), Sprite: art.Virus},
				{ID: "new-wall", Value: newWall, Glyph: "W", Name: msg.New("new wall", "새로 세운 벽"), Sprite: func() art.Drawing { return art.Bricks("#e08700", "#b36b00") }},
				{ID: "infected", Value: infected, Glyph: "*", Name: msg.New("infected", "감염된 칸"), Sprite: art.Germs},
			},
			ClockName: msg.New("clean cells", "안전한 칸"),
		},
		Mistakes:      func() []puzzle.Mistake { return mistakes(f) },
		Recipes:       recipes,
		LargestInputs: 4,
		Passes:        500,
	})
}

// A set has a bit for each of its cells.
type set uint64

func setOf(cells []int) (s set) {
	for _, cell := range cells {
		s |= 1 << cell
	}
	return s
}

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

// A shift is one step for many cells at once.
type shift struct {
	from set // the cells that can take it
	by   int
}

// spread returns the clean cells next to a wave.
func spread(wave, clean set, shifts []shift) (next set) {
	for _, s := range shifts {
		next |= set(bits.RotateLeft64(uint64(wave&s.from), s.by))
	}
	return next & clean
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	search.Chooser
	walls   []int // how many may be built
	sites   func(*form.Board) []int
	sources func(viruses []int) []int
	rounds  int  // of spreading, at most
	restore bool // each try starts from the board as given
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		walls:   []int{newWalls},
		sites:   func(b *form.Board) []int { return b.All(empty) },
		sources: func(viruses []int) []int { return viruses },
		rounds:  maxSide * maxSide,
		restore: true,
	}
}

func (g rules) shifts(b *form.Board) (shifts []shift) {
	for cell := range b.Cells {
		for _, next := range g.Neighbours(b, cell) {
			i := slices.IndexFunc(shifts, func(s shift) bool { return s.by == next-cell })
			if i < 0 {
				i = len(shifts)
				shifts = append(shifts, shift{by: next - cell})
			}
			shifts[i].from |= 1 << cell
		}
	}
	return shifts
}

// bestWalls returns the first choice that keeps the most cells clean.
func (g rules) bestWalls(b *form.Board) (best set, most, tries int) {
	shifts, sites := g.shifts(b), g.sites(b)
	empties, viruses := setOf(b.All(empty)), setOf(g.sources(b.All(virus)))
	for _, count := range g.walls {
		for choice := range g.Choose(b, sites, count) {
			var walls set
			for _, i := range choice {
				walls |= 1 << sites[i]
			}
			wave, clean := viruses&^walls, empties&^walls
			for round := 0; round < g.rounds && wave != 0 && clean.size() > most; round++ {
				wave = spread(wave, clean, shifts)
				clean &^= wave
			}
			if tries == 0 || clean.size() > most {
				best, most = walls, clean.size()
			}
			if !g.restore {
				empties = clean
			}
			tries++
		}
	}
	return best, most, tries
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	walls, most, tries := g.bestWalls(b)
	if rec != nil {
		g.tell(b, walls, tries, rec)
	}
	return strconv.Itoa(most)
}

func (g rules) tell(b *form.Board, walls set, tries int, rec *trace.Recorder) {
	paint := func(cells set, value form.Cell) {
		for cell := range b.Cells {
			if cells>>cell&1 == 1 {
				rec.Paint(cell, value)
			}
		}
	}
	wave, clean := setOf(g.sources(b.All(virus)))&^walls, setOf(b.All(empty))
	rec.Show(clean.size(), b)
	rec.Say(msg.New("Empty cells: {0}. Choices of walls that are tried: {1}.", "빈 칸은 {0}개입니다. 벽을 세우는 방법 {1}가지를 모두 시도합니다."), clean.size(), tries)
	if tries == 0 { // only by a mistake
		return
	}
	clean &^= walls
	rec.Begin(clean.size())
	paint(walls, newWall)
	rec.Say(msg.New("The best choice builds these {0} walls.", "그중 가장 좋은 방법은 이렇게 벽 {0}개를 세우는 것입니다."), walls.size())
	shifts := g.shifts(b)
	for range g.rounds {
		wave = spread(wave, clean, shifts)
		if wave == 0 {
			break
		}
		clean &^= wave
		rec.Begin(clean.size())
		paint(wave, infected)
		rec.Say(msg.New("The virus spreads. Newly infected cells: {0}.", "바이러스가 {0}칸에 새로 퍼집니다."), wave.size())
	}
	rec.Begin(clean.size())
	rec.Say(msg.New("It spreads no farther. Cells that stay clean: {0}.", "더는 퍼지지 않습니다. 안전한 칸은 {0}개입니다."), clean.size())
}
