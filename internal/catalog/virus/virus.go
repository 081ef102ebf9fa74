// Package virus is the choice of which viruses to wake. They never block each other,
// so one search from each serves all choices: a cell is infected at its distance from
// the nearest one that is woken.
package virus

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

const (
	empty = iota
	wall
	dormant
	awake // this and the next are only shown
	infected
)

const maxSide, maxViruses = 50, 10

// never is the time of a cell that is not reached, and of a choice that leaves one.
const never = math.MaxInt32

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:4..50 M:1..10
		grid NxN words 0 1 2{M..10}`)
	f.MaxCells = 500 * 500
	f.Names = map[string]msg.Text{"M": msg.New("viruses to wake", "활성화할 바이러스 수")}
	return puzzle.New(puzzle.Puzzle{
		Name:   "virus",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "17142", Title: "연구소 3"},
		Title:  msg.New("Waking the viruses", "연구소 3"),
		Story: msg.New(
			"All the viruses in a lab are dormant, and you wake M of them. Each second the infection moves one cell up, down, left and right, into anything but a wall. A dormant virus that it reaches wakes up. Only the empty cells have to be infected.",
			"연구소의 바이러스는 모두 비활성 상태이고, 그중 M개를 골라 활성화합니다. 활성 바이러스는 1초마다 상하좌우의 벽이 아닌 칸으로 퍼지고, 비활성 바이러스에 닿으면 그것도 활성이 됩니다. 빈 칸만 모두 감염시키면 됩니다."),
		Input: msg.New("The side N and the number M, then the rows of numbers: 0 is empty, 1 a wall, 2 a dormant virus. There are M to 10 viruses.",
			"첫 줄에 한 변의 길이 N과 M, 이어서 공백으로 구분한 격자가 옵니다. 0은 빈 칸, 1은 벽, 2는 비활성 바이러스이고, 바이러스는 M개 이상 10개 이하입니다."),
		Output: msg.New("The least time in which every empty cell is infected: 0 if there is none, and -1 if no choice does it.",
			"모든 빈 칸이 감염되는 최소 시간을 출력합니다. 빈 칸이 없으면 0, 어떻게 골라도 안 되면 -1입니다."),
		Samples: []puzzle.Sample{
			{Input: "7 3\n2 0 0 0 1 1 0\n0 0 1 0 1 2 0\n0 1 1 0 1 0 0\n0 1 0 0 0 0 0\n0 0 0 2 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 0 0 2\n", Output: "4"},
			{Input: "7 3\n2 0 2 0 1 1 0\n0 0 1 0 1 2 0\n0 1 1 2 1 0 0\n2 1 0 0 0 0 2\n0 0 0 2 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 2 0 2\n", Output: "4"},
			{Input: "7 4\n2 0 2 0 1 1 0\n0 0 1 0 1 2 0\n0 1 1 2 1 0 0\n2 1 0 0 0 0 2\n0 0 0 2 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 2 0 2\n", Output: "4"},
			{Input: "7 5\n2 0 2 0 1 1 0\n0 0 1 0 1 2 0\n0 1 1 2 1 0 0\n2 1 0 0 0 0 2\n0 0 0 2 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 2 0 2\n", Output: "3"},
			{Input: "7 3\n2 0 2 0 1 1 0\n0 0 1 0 1 0 0\n0 1 1 1 1 0 0\n2 1 0 0 0 0 2\n1 0 0 0 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 2 0 2\n", Output: "7"},
			{Input: "7 2\n2 0 2 0 1 1 0\n0 0 1 0 1 0 0\n0 1 1 1 1 0 0\n2 1 0 0 0 0 2\n1 0 0 0 0 1 1\n0 1 0 0 0 0 0\n2 1 0 0 2 0 2\n", Output: "-1"},
			{Input: "5 1\n2 2 2 1 1\n2 1 1 1 1\n2 1 1 1 1\n2 1 1 1 1\n2 2 2 1 1\n", Output: "0"},
		},
		Time:        250 * time.Millisecond,
		GentleTime:  time.Second,
		NoExtraTime: true,
		LanguageTimes: map[string]time.Duration{
			"Java": time.Second, "Kotlin": time.Second, "Python": 1500 * time.Millisecond, "PyPy": 500 * time.Millisecond,
		},
		MemoryMB: 512,
		Form:     f,
		Rules:    puzzle.EachCase(rightRules()),
		Look: trace.Look{
			Symbols: []trace.Symbol{
				puzzle.Empty(empty), puzzle.Wall(wall),
				{ID: "dormant", Value: dormant, Glyph: "v", Name: msg.New("dormant virus", "비활성 바이러스"), Sprite: func() art.Drawing { return art.Microbe("#a5adb8") }},
				{ID: "virus", Value: awake, Glyph: "V", Name: msg.New("woken virus", "활성 바이러스"), Sprite: art.Virus},
				{ID: "infected", Value: infected, Glyph: "*", Name: msg.New("infected", "감염된 칸"), Sprite: art.Germs},
			},
			Lasting:  true,
			WaveName: msg.New("when each cell is infected", "감염되는 시각"),
		},
		Mistakes:      mistakes,
		Recipes:       recipes,
		LargestInputs: 5,
		AnswerNear:    corridor,
		Passes:        20,
	})
}

// rules are the parts of the search. A mistake replaces one of them.
type rules struct {
	search.Search
	search.Chooser
	toWake  func(*form.Board) int
	timesOf func(s *search.Search, b *form.Board, virus int) []int32 // if that one alone is woken
	merge   func(times, more []int32)
	awaited func(value form.Cell, reached bool) bool // whether the clock waits for such a cell
}

func rightRules() rules {
	return rules{
		Search:  search.Search{Moves: form.FourWays},
		toWake:  func(b *form.Board) int { return b.Number("M") },
		timesOf: spreadingInto(empty, dormant),
		merge:   keepSooner,
		awaited: func(value form.Cell, _ bool) bool { return value == empty },
	}
}

func spreadingInto(values ...form.Cell) func(*search.Search, *form.Board, int) []int32 {
	return func(s *search.Search, b *form.Board, virus int) []int32 {
		enters := func(_, to int) bool { return slices.Contains(values, b.Cells[to]) }
		times := s.Explore(s.Flat(b, enters), virus).Distance
		for cell, time := range times {
			if time == search.Never {
				times[cell] = never
			}
		}
		return times
	}
}

func keepSooner(times, more []int32) {
	for cell, time := range more {
		times[cell] = min(times[cell], time)
	}
}

// An outcome is what comes of one choice.
type outcome struct {
	times []int32 // of each cell
	last  int32   // of the awaited cells that are reached
	left  int     // the awaited cells that are not
}

// outcomes yields that of each choice. Its times are used again for the next.
func (g rules) outcomes(b *form.Board) iter.Seq[outcome] {
	return func(yield func(outcome) bool) {
		viruses := b.All(dormant)
		alone := make([][]int32, len(viruses))
		for i, virus := range viruses {
			alone[i] = g.timesOf(&g.Search, b, virus)
		}
		times := make([]int32, b.Area())
		for choice := range g.Choose(b, viruses, g.toWake(b)) {
			copy(times, alone[choice[0]])
			for _, i := range choice[1:] {
				g.merge(times, alone[i])
			}
			if !yield(g.outcomeOf(b, times)) {
				return
			}
		}
	}
}

func (g rules) outcomeOf(b *form.Board, times []int32) outcome {
	o := outcome{times: times}
	for cell, time := range times {
		switch {
		case !g.awaited(b.Cells[cell], time != never):
		case time == never:
			o.left++
		default:
			o.last = max(o.last, time)
		}
	}
	return o
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	var best outcome // if all leave a cell, the one that leaves fewest
	tries := 0
	for o := range g.outcomes(b) {
		if tries == 0 || o.left < best.left || o.left == best.left && o.last < best.last {
			best = outcome{slices.Clone(o.times), o.last, o.left}
		}
		tries++
	}
	rec.Show(0, b)
	rec.Say(msg.New("Viruses to wake: {0}. Choices that are tried: {1}.", "바이러스 {0}개를 고르는 방법 {1}가지를 모두 시도합니다."), g.toWake(b), tries)
	if tries == 0 { // only by a mistake
		return "-1"
	}
	if rec != nil {
		g.tell(b, best, rec)
	}
	if best.left > 0 {
		return "-1"
	}
	return strconv.Itoa(int(best.last))
}

func (g rules) tell(b *form.Board, best outcome, rec *trace.Recorder) {
	clean := len(b.All(empty))
	for second, cells := range trace.ByTime(best.times, int(best.last)) {
		rec.Begin(second)
		woken := 0
		for _, cell := range cells {
			rec.Reach(cell, second)
			if b.Cells[cell] == dormant {
				rec.Paint(cell, awake)
				woken++
			} else {
				rec.Paint(cell, infected)
				clean--
			}
		}
		if second == 0 {
			rec.Say(msg.New("The best choice wakes these viruses.", "그중 가장 좋은 방법은 이 바이러스들을 활성화하는 것입니다."))
			continue
		}
		rec.Say(msg.New("Second {0}. Newly infected: {1}. Empty cells left: {2}.", "{0}초: 빈 칸 {1}개가 감염되고 {2}개가 남습니다."), second, len(cells)-woken, clean)
		if woken > 0 {
			rec.Say(msg.New("Dormant viruses that wake: {0}.", "비활성 바이러스 {0}개가 활성이 됩니다."), woken)
		}
	}
	rec.Begin(int(best.last))
	if best.left == 0 {
		rec.Say(msg.New("No cell is left to infect. Seconds counted: {0}.", "더 감염시킬 칸이 없습니다. 걸린 시간은 {0}초입니다."), int(best.last))
		return
	}
	for cell, time := range best.times {
		if time == never && g.awaited(b.Cells[cell], false) {
			rec.Mark(cell, trace.Refused)
		}
	}
	rec.Say(msg.New("Cells that are never reached: {0}. No choice leaves fewer.", "끝내 닿지 못한 칸이 {0}개 남습니다. 어떻게 골라도 이보다 줄지 않습니다."), best.left)
}

func recipes() []puzzle.Recipe {
	full := puzzle.HeavyRecipe("choices", 3, msg.New("the most choices on the largest lab: slow code", "가장 큰 연구소에서 고르는 방법이 가장 많은 입력: 느린 코드"),
		func(rng *rand.Rand, n int) *form.Board {
			return joined(rng, gen.Rocks, maxSide, maxViruses, []int{5, 9, 10}[n%3])
		})
	return []puzzle.Recipe{full, puzzle.NewRecipe("joined", 60,
		msg.New("labs in one piece, where the choice decides the time", "모두 이어져 있어서 무엇을 고르느냐가 시간을 좌우하는 연구소"),
		func(rng *rand.Rand, n int) *form.Board {
			viruses := gen.Pick(rng, 2, 3, 5, maxViruses)
			toWake := gen.Between(rng, 1, viruses)
			if n%10 == 9 {
				return joined(rng, gen.Rocks, maxSide, viruses, min(toWake, 2))
			}
			return joined(rng, gen.Pick(rng, gen.Grounds...), gen.Between(rng, 5, 12), viruses, toWake)
		})}
}

// joined fills in the empty cells that no virus can reach.
func joined(rng *rand.Rand, ground gen.Ground, side, viruses, toWake int) *form.Board {
	b := ground.Lay(rng, side, side, empty, wall)
	b.SetNumbers("M", toWake)
	for len(b.All(dormant)) < viruses {
		b.Cells[gen.Somewhere(rng, b, empty)] = dormant
	}
	s := search.Search{Moves: form.FourWays}
	for cell, distance := range s.Explore(s.Flat(b, search.Onto(b, empty)), b.All(dormant)...).Distance {
		if distance == search.Never {
			b.Cells[cell] = wall
		}
	}
	return b
}

// corridor has one virus, at an end.
func corridor(rng *rand.Rand, seconds int) *form.Board {
	side := int(min(math.Sqrt(1.5*float64(seconds))+4, maxSide))
	ground := gen.Zigzag.Lay(rng, side, side, empty, wall)
	way := slices.Collect(gen.PlanOf(ground, wall).WayBack(gen.FarEnd(rng, ground, empty, wall)))
	b := form.NewBoard(side, side, wall)
	b.SetNumbers("M", 1)
	b.SetAll(way[:min(seconds, len(way)-1)+1], empty)
	b.Cells[way[0]] = dormant
	return b
}
