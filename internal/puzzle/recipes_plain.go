package puzzle

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
)

// plainRecipes are those that the form yields.
func (p *Puzzle) plainRecipes() []Recipe {
	m := plainBuilder{p}
	largest := m.recipe("largest", cmp.Or(p.LargestInputs, 12), 2, m.largest, msg.New("the largest inputs: slow code, deep recursion, small arrays", "가장 큰 입력: 느린 코드, 깊은 재귀, 작은 배열"))
	largest.Heavy = true
	thinCount := 16
	if p.Form.Square() { // its thin boards are large ones
		thinCount = cmp.Or(p.LargestInputs, thinCount)
	}
	recipes := []Recipe{
		m.recipe("tiny", 48, math.MaxInt, m.tiny, msg.New("the smallest inputs, and every edge", "가장 작은 입력과 모든 가장자리")),
		m.recipe("narrow", 48, 6, m.narrow, msg.New("few different values: ties, and comparisons that are off by one", "값의 종류가 적은 입력: 동점, 1 차이로 어긋난 비교")),
		m.recipe("mixed", 48, 6, m.mixed, msg.New("a random mix of values, at many sizes", "여러 크기의 무작위 입력")),
		m.recipe("extreme", 24, 3, m.extreme, msg.New("the least and greatest values, and the longest lists", "최솟값과 최댓값, 가장 긴 목록")),
		m.recipe("thin", thinCount, 3, m.thin, msg.New("one side as long as it can be: arrays that are one cell too short", "한 변이 최대 길이인 격자: 한 칸 모자란 배열")),
		largest,
	}
	if !p.CanSimulate() { // to climb on a reference would take thousands of launches
		return recipes
	}
	return append(recipes, m.recipe("high", 64, 2, m.high,
		msg.New("inputs changed until the answer is high: long runs, in which any mistake shows", "답이 커지도록 다듬은 입력: 과정이 길어 작은 실수도 드러나는 경우")))
}

// A plainBuilder makes boards from a puzzle's form. Any of them may be nil.
type plainBuilder struct{ *Puzzle }

// recipe puts up to so many boards into an input, where an input has cases.
func (m plainBuilder) recipe(name string, count, cases int, build Builder, about msg.Text) Recipe {
	const manyCases = 100
	return Recipe{Name: name, About: about, Count: count, Build: func(rng *rand.Rand, first int) form.Input {
		next := first
		return m.drawCases(rng, min(cases, manyCases), func() *form.Board {
			n := next
			next++
			if n%5 == 4 { // the dull answer has its faults too
				return build(rng, n)
			}
			return m.avoidingDull(func() *form.Board { return build(rng, n) })
		})
	}}
}

func (m plainBuilder) upTo(rng *rand.Rand, side int, style gen.Style) *form.Board {
	size, ok := gen.DrawSize(m.Form, rng, side)
	if !ok {
		return nil
	}
	return gen.Draw(m.Form, rng, size, style)
}

// sized takes the legal size that is nearest to this one.
func (m plainBuilder) sized(rng *rand.Rand, size gen.Size, style gen.Style) *form.Board {
	return gen.Draw(m.Form, rng, gen.Nearest(m.Form, size), style)
}

// anyStyle has a ground every third time.
func anyStyle(n int) gen.Style {
	if n%3 != 0 {
		return gen.Style{}
	}
	grounds := []gen.Ground{gen.Open, gen.Lanes, gen.Rocks, gen.Maze, gen.Zigzag}
	return gen.Style{Ground: &grounds[n/3%len(grounds)]}
}

func (m plainBuilder) tiny(rng *rand.Rand, n int) *form.Board {
	return m.upTo(rng, m.Form.Outer(m.Form.Rows).Low+n%3, gen.Style{})
}

func (m plainBuilder) narrow(rng *rand.Rand, n int) *form.Board {
	return m.upTo(rng, 4+n%4, gen.Style{Distribution: gen.Narrow})
}

func (m plainBuilder) mixed(rng *rand.Rand, n int) *form.Board {
	return m.upTo(rng, []int{6, 10, 20, 50}[n%4], anyStyle(n))
}

func (m plainBuilder) extreme(rng *rand.Rand, n int) *form.Board {
	distribution := []gen.Distribution{gen.Ends, gen.Ends, gen.Mixed}[n%3]
	return m.upTo(rng, []int{3, 6, 12, 50}[n%4], gen.Style{Distribution: distribution, FullLists: n%3 > 0})
}

// thin has each side at its longest in turn. A square is then the largest there
// is, which only a cheap one may be.
func (m plainBuilder) thin(rng *rand.Rand, n int) *form.Board {
	const cheapSide = 100
	short, long := 1+n/2%3, math.MaxInt
	if m.Form.Square() {
		long = cheapSide
	}
	sizes := []gen.Size{{Layers: 1, Rows: long, Cols: short}, {Layers: 1, Rows: short, Cols: long}}
	if m.Form.Layers.Name != "" {
		sizes = append(sizes, gen.Size{Layers: math.MaxInt, Rows: short, Cols: short})
	}
	return m.sized(rng, sizes[n%len(sizes)], anyStyle(n/len(sizes)))
}

func (m plainBuilder) largest(rng *rand.Rand, n int) *form.Board {
	styles := []gen.Style{
		{Ground: &gen.Open}, {Distribution: gen.Uniform, FullLists: true}, {Ground: &gen.Zigzag}, {Distribution: gen.Narrow, FullLists: true},
		{Ground: &gen.Lanes}, {Distribution: gen.Ends, FullLists: true}, {Ground: &gen.Rocks}, {}, {Ground: &gen.Maze}, {Distribution: gen.Narrow},
	}
	return m.sized(rng, gen.Size{Layers: math.MaxInt, Rows: math.MaxInt, Cols: math.MaxInt}, styles[n%len(styles)])
}

// high takes the best of a few boards, and climbs from there. Boards at random
// mostly end at once, or have no answer.
func (m plainBuilder) high(rng *rand.Rand, n int) *form.Board {
	side := []int{3, 4, 5, 6, 8, 10, 16, 50}[n%8]
	var best *form.Board
	bestHeight := math.MinInt
	for try := range 8 {
		b := m.upTo(rng, side, anyStyle(n+try))
		if height := m.height(b); height > bestHeight {
			best, bestHeight = b, height
		}
	}
	if best == nil {
		return nil
	}
	const work = 4000 // cells
	nudge := func(rng *rand.Rand, b *form.Board) { gen.Nudge(m.Form, rng, b) }
	steps := min(work/max(best.Area(), 1), gen.Pick(rng, 40, 80, 160))
	return gen.Climb(rng, best, steps, nudge, m.height)
}

// height is the first number of a board's answer.
func (m plainBuilder) height(b *form.Board) int {
	if b == nil || !m.Form.Legal(form.Input{b}) {
		return math.MinInt
	}
	if numbers := m.answerOf(b); numbers != nil {
		return numbers[0]
	}
	return -1
}
