// Package letters is the longest walk that repeats no letter. It is a backtracking
// search with the letters met so far as the bits of one number. How a walk can go on
// depends only on its cell and those letters, so no such pair is worth a second search.
package letters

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

const maxSide, alphabet = 20, 26

// gentleWalks is how many walks any backtracking gets through, in any language. The
// worst boards have thousands of times more, and a judge's have fewer than those.
const gentleWalks = 50_000

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..20 M:1..20
		grid NxM chars A..Z`)
	f.MaxCells = 100 * 100
	f.TooHard = func(b *form.Board) bool {
		return rightRules().newWalker(b, nil).countWalks(0, 0, gentleWalks) > gentleWalks
	}
	return puzzle.New(puzzle.Puzzle{
		Name:   "letters",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "1987", Title: "알파벳"},
		Title:  msg.New("No letter twice", "알파벳"),
		Story: msg.New(
			"Each cell of a board has a letter. Start at the top left, and step up, down, left or right, but never onto a letter that you have met before. The first cell's letter counts too. You may stop anywhere.",
			"격자의 각 칸에 알파벳이 하나씩 적혀 있습니다. 왼쪽 위 칸에서 출발해 상하좌우로 움직이는데, 이미 지나온 알파벳이 적힌 칸으로는 갈 수 없습니다. 출발 칸의 알파벳도 지나온 것으로 치고, 어디서 멈춰도 됩니다."),
		Input:  msg.New("The rows and the columns, then the rows of capital letters without spaces.", "첫 줄에 행 수와 열 수, 이어서 공백 없는 대문자 격자가 옵니다."),
		Output: msg.New("The most cells that a walk can have, counting the first.", "지날 수 있는 칸 수의 최댓값을 출력합니다. 출발 칸도 셉니다."),
		Samples: []puzzle.Sample{
			{Input: "2 4\nCAAB\nADCB\n", Output: "3"},
			{Input: "3 6\nHFDFFB\nAJHGDH\nDGAGEH\n", Output: "6"},
			{Input: "5 5\nIEFCJ\nFHFKC\nFFALF\nHFGCF\nHMCHH\n", Output: "10"},
		},
		Time:       2 * time.Second,
		GentleTime: 4 * time.Second,
		MemoryMB:   256,
		Form:       f,
		Rules:      puzzle.EachCase(rightRules()),
		Look:       look(),
		Mistakes:   func() []puzzle.Mistake { return mistakes(f) },
		Recipes:    func() []puzzle.Recipe { return recipes(f) },
		// On the form's boards most walks end at once, and climbing from them is slow.
		OwnRecipesOnly: true,
		Passes:         200,
	})
}

func look() trace.Look {
	l := trace.Look{ClockName: msg.New("longest walk", "최대 칸 수"), WaveName: msg.New("cells so far", "지나온 칸 수"), LinkName: msg.New("walk", "경로")}
	for letter := 'A'; letter <= 'Z'; letter++ {
		l.Symbols = append(l.Symbols, trace.Symbol{ID: "capital", Value: letter, Name: msg.New("letter", "알파벳")})
	}
	return l
}

// A letterSet has a bit for each letter.
type letterSet = uint32

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	explore   func(*walker)
	firstCell int // what the start counts for
}

func rightRules() rules {
	return rules{Search: search.Search{Moves: form.FourWays}, firstCell: 1, explore: func(w *walker) { w.walk(0, w.letters[0]) }}
}

// A walker is a search under way.
type walker struct {
	rules
	*form.Board
	rec     *trace.Recorder
	letters []letterSet // of each cell
	next    [][]int     // the neighbours of each cell
	all     letterSet   // no walk can do better than to meet these
	// searched has a slot for some pairs of a cell and the letters met. A newer pair
	// pushes out an older, which then costs a second search and nothing else.
	searched []uint64
	visits   int

	path, longest []int
	walks         int
	done          bool
}

func (g rules) newWalker(b *form.Board, rec *trace.Recorder) *walker {
	w := &walker{rules: g, Board: b, rec: rec, letters: make([]letterSet, b.Area()), next: make([][]int, b.Area())}
	for cell, letter := range b.Cells {
		w.letters[cell] = 1 << (letter - 'A')
		w.all |= w.letters[cell]
	}
	return w
}

func (w *walker) neighbours(cell int) []int {
	if w.next[cell] == nil {
		w.next[cell] = w.Search.Neighbours(w.Board, cell)
	}
	return w.next[cell]
}

// walk steps onto a cell, tries every way on from it, and steps back.
func (w *walker) walk(cell int, met letterSet) {
	if w.done || w.repeats(cell, met) {
		return
	}
	w.path = append(w.path, cell)
	stuck := true
	for _, to := range w.neighbours(cell) {
		if met&w.letters[to] == 0 {
			stuck = false
			w.walk(to, met|w.letters[to])
		}
	}
	if stuck {
		w.end(w.path)
		w.done = met == w.all
	}
	w.path = w.path[:len(w.path)-1]
}

// repeats reports whether a walk is known to have come here with these letters before.
// Most searches are over too soon to pay for the table.
func (w *walker) repeats(cell int, met letterSet) bool {
	const slotBits, shortSearch, golden = 16, 1 << 14, 0x9e3779b97f4a7c15
	if w.visits < shortSearch {
		w.visits++
		return false
	}
	if w.searched == nil {
		w.searched = make([]uint64, 1<<slotBits)
	}
	pair := uint64(cell)<<alphabet | uint64(met)
	slot := &w.searched[pair*golden>>(64-slotBits)]
	known := *slot == pair
	*slot = pair
	return known
}

// end takes note of a walk that is over.
func (w *walker) end(path []int) {
	w.walks++
	better := len(path) > len(w.longest)
	if better {
		w.longest = slices.Clone(path)
	}
	if search.Tells(w.rec, w.walks, better) {
		w.show(path)
		w.rec.Say(msg.New("Walk {0} ends here. Cells: {1}.", "{0}번째 경로는 {1}칸을 지나고 끝납니다."), w.walks, w.count(path))
		search.SayIfBest(w.rec, better)
		w.showMet(path)
	}
}

func (w *walker) count(path []int) int { return len(path) - 1 + w.firstCell }

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	rec.Show(g.firstCell, b)
	rec.Reach(0, g.firstCell)
	rec.Say(msg.New("Start at the top left. Where a walk ends, go back and try another way.", "왼쪽 위 칸에서 출발합니다. 막히면 되돌아가서 다른 길을 시도합니다."))
	w := g.newWalker(b, rec)
	g.explore(w)
	if w.longest == nil { // only by a mistake
		rec.Begin(g.firstCell)
		rec.Say(msg.New("No walk has been counted.", "답으로 센 경로가 하나도 없습니다."))
		return puzzle.Garbage
	}
	w.show(w.longest)
	if w.done {
		rec.Say(msg.New("This walk has every letter of the board, so the search can stop.", "격자의 알파벳을 모두 지났으므로 더 찾을 필요가 없습니다."))
	}
	rec.Say(msg.New("Cells on the longest walk: {0}.", "가장 긴 경로는 {0}칸입니다."), w.count(w.longest))
	return strconv.Itoa(w.count(w.longest))
}

func (w *walker) show(path []int) {
	w.rec.Begin(w.count(w.longest))
	for i, cell := range path {
		w.rec.Reach(cell, i+w.firstCell)
		if i > 0 {
			w.rec.Arrow(path[i-1], cell)
		}
	}
}

// showMet marks the end of a walk, and the cells beside it whose letters it has met elsewhere.
func (w *walker) showMet(path []int) {
	last := path[len(path)-1]
	w.rec.Mark(last, trace.Chosen)
	for _, to := range w.neighbours(last) {
		if !slices.Contains(path, to) && w.hasMet(path, to) {
			w.rec.Mark(to, trace.Refused)
		}
	}
}

// countWalks returns how many walks plain backtracking tries from a cell. It stops past a limit.
func (w *walker) countWalks(cell int, met letterSet, limit int) int {
	met |= w.letters[cell]
	walks := 1
	for _, to := range w.neighbours(cell) {
		if met&w.letters[to] == 0 && walks <= limit {
			walks += w.countWalks(to, met, limit-walks)
		}
	}
	return walks
}

func recipes(f *form.Form) []puzzle.Recipe {
	// gentle takes letters out of a board until it is not too hard.
	gentle := func(rng *rand.Rand, b *form.Board) *form.Board {
		for f.TooHard(b) {
			for range maxSide {
				b.Cells[rng.IntN(b.Area())] = b.Cells[0]
			}
		}
		return b
	}
	return []puzzle.Recipe{
		puzzle.NewRecipe("tiny", 36, msg.New("the smallest boards, on some of which no step is possible", "가장 작은 격자: 한 칸도 움직이지 못하는 경우 포함"),
			func(rng *rand.Rand, n int) *form.Board { return jumbled(rng, 1+n%3, 1+n/3%3, 2+n/9%4*2) }),
		puzzle.NewRecipe("mixed", 100, msg.New("any letters, at many sizes: walks that must be taken back", "여러 크기의 무작위 격자: 되돌아가야 하는 경로"),
			func(rng *rand.Rand, n int) *form.Board {
				side := []int{4, 5, 6, 8, 12}[n%5]
				return gentle(rng, jumbled(rng, gen.Between(rng, 3, side), gen.Between(rng, 3, side), gen.Between(rng, 6, alphabet)))
			}),
		puzzle.NewRecipe("winding", 60, msg.New("one long walk that turns every way, with up to all 26 letters", "모든 방향으로 꺾이는 긴 경로 하나: 알파벳 26개를 모두 쓰는 경우 포함"),
			func(rng *rand.Rand, n int) *form.Board {
				b := jumbled(rng, gen.Between(rng, 3, 8), gen.Between(rng, 3, 8), gen.Pick(rng, 1, 1, 4))
				return gentle(rng, lay(rng, b, form.FourWays, gen.Pick(rng, alphabet, alphabet, 10+n%16)))
			}),
		puzzle.NewRecipe("far-edge", 24, msg.New("a walk to the last row or column of a long board: arrays that are one cell too short", "긴 격자의 마지막 행이나 열까지 가는 경로: 한 칸 모자란 배열"),
			func(rng *rand.Rand, n int) *form.Board {
				sides := []int{maxSide, []int{1, 2, 7, maxSide}[n/2%4]}
				ways := form.Moves{form.Down, form.Right}
				return gentle(rng, lay(rng, jumbled(rng, sides[n%2], sides[1-n%2], 1), ways[n%2:][:1], alphabet))
			}),
		puzzle.NewRecipe("largest", 8, msg.New("the largest boards, with no more walks than any backtracking can try", "가장 큰 격자: 평범한 백트래킹으로 감당할 만큼의 경로"),
			func(rng *rand.Rand, n int) *form.Board {
				return gentle(rng, jumbled(rng, maxSide, maxSide, alphabet-n%8))
			}),
	}
}

// jumbled has so many different letters, from anywhere in the alphabet.
func jumbled(rng *rand.Rand, rows, cols, letters int) *form.Board {
	order := rng.Perm(alphabet)
	return form.BoardOf(rows, cols, func(grid.Point) form.Cell { return 'A' + form.Cell(order[rng.IntN(letters)]) })
}

// lay writes different letters along a walk from the top left, by the liked moves where it can.
func lay(rng *rand.Rand, b *form.Board, liked form.Moves, length int) *form.Board {
	path := []int{0}
	for _, letter := range rng.Perm(alphabet)[:length] {
		if 'A'+form.Cell(letter) == b.Cells[0] {
			continue
		}
		free := func(moves form.Moves) []int {
			return slices.DeleteFunc(b.Neighbours(path[len(path)-1], moves), func(cell int) bool { return slices.Contains(path, cell) })
		}
		options := free(liked)
		if len(options) == 0 {
			options = free(form.FourWays)
		}
		if len(options) == 0 {
			break
		}
		path = append(path, gen.Pick(rng, options...))
		b.Cells[path[len(path)-1]] = 'A' + form.Cell(letter)
	}
	return b
}
