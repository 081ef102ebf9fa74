// Package trees is the forest that lives through the seasons. Trees of one age in one
// cell are alike, so a count stands for them all; and seedlings are always the
// youngest, so a cell's trees never need sorting.
package trees

import (
	"slices"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// New returns the puzzle.
func New() *puzzle.Puzzle {
	f := form.MustParse(`
		N:1..10 M:1..100 K:1..1000
		grid NxN words 1..100
		M times sapling:row1,col1 z:1..10 distinct`)
	f.Names = map[string]msg.Text{
		"M": msg.New("the number of trees", "나무 수"), "K": msg.New("the years K", "햇수 K"), "z": msg.New("the age", "나이"),
	}
	f.Hints.CellName = msg.New("food A, added each winter", "겨울마다 더해지는 양분 A")
	f.MaxCells = 100 * 100
	return puzzle.New(puzzle.Puzzle{
		Name:   "trees",
		Origin: puzzle.Origin{Judge: puzzle.Baekjoon, Number: "16235", Title: "나무 재테크"},
		Title:  msg.New("A forest through the seasons", "나무 재테크"),
		Story: msg.New(
			"Every cell starts with 5 food, and can hold many trees. In spring the trees of a cell eat, the youngest first: a tree eats as much as its age and grows a year older, or dies if too little is left. In summer each dead tree adds half its age, rounded down, to the cell's food. In autumn each tree whose age is a multiple of 5 puts a tree of age 1 on each of the eight cells around it that is on the board. In winter each cell gains its own amount A of food.",
			"모든 칸의 양분은 처음에 5이고, 한 칸에 나무가 여러 그루 있을 수 있습니다. 봄에는 칸마다 어린 나무부터 자기 나이만큼 양분을 먹고 한 살을 더 먹는데, 양분이 모자라면 먹지 못하고 죽습니다. 여름에는 죽은 나무마다 나이의 절반(소수점 아래는 버림)이 그 칸의 양분이 됩니다. 가을에는 나이가 5의 배수인 나무가 주변 여덟 칸 중 격자 안에 있는 칸마다 한 살짜리 나무를 만듭니다. 겨울에는 칸마다 정해진 양 A만큼 양분이 늘어납니다."),
		Input: msg.New(
			"The side N, the number of trees and the years K; then N rows with each cell's A, from 1 to 100; then a line for each tree with its row and column from 1, and its age. The trees are on different cells.",
			"첫 줄에 한 변의 길이 N, 나무 수, 햇수 K가 오고, 이어서 N개의 줄에 각 칸의 A(1 이상 100 이하), 그다음 나무마다 행과 열(1부터), 나이가 한 줄씩 옵니다. 나무의 위치는 서로 다릅니다."),
		Output: msg.New("The number of living trees after K years.", "K년 뒤에 살아 있는 나무의 수를 출력합니다."),
		Samples: []puzzle.Sample{
			{Input: "1 1 1\n1\n1 1 1\n", Output: "1"},
			{Input: "1 1 4\n1\n1 1 1\n", Output: "0"},
			{Input: "5 2 1\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "2"},
			{Input: "5 2 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "15"},
			{Input: "5 2 3\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "13"},
			{Input: "5 2 4\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "13"},
			{Input: "5 2 5\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "13"},
			{Input: "5 2 6\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 3 2 3 2\n2 1 3\n3 2 3\n", Output: "85"},
		},
		Time:           300 * time.Millisecond,
		GentleTime:     time.Second,
		NoExtraTime:    true,
		LanguageTimes:  map[string]time.Duration{"Python": 1300 * time.Millisecond, "PyPy": 1300 * time.Millisecond},
		MemoryMB:       512,
		Form:           f,
		Rules:          puzzle.EachCase(rightRules()),
		Look:           look(),
		ViewSide:       20,
		Mistakes:       mistakes,
		Shapes:         shapes,
		Recipes:        recipes,
		OwnRecipesOnly: true,
		Passes:         2000,
	})
}

// A cohort is the trees of one age in one cell.
type cohort struct{ age, count int }

// A plot is one cell.
type plot struct {
	cohorts []cohort // the oldest first
	food    int
	compost int // what the trees that died this spring will add
}

// rules are the parts of a year. A mistake replaces one of them.
type rules struct {
	search.Search // its moves are where seeds fall
	firstFood     func(yearly form.Cell) int
	oldestFirst   bool
	feed          func(p *plot, c cohort) (fed int)
	rot           func(compost int) (food int)
	seeds         func(age int) bool
}

func rightRules() rules {
	return rules{
		Search:    search.Search{Moves: form.EightWays},
		firstFood: func(form.Cell) int { return 5 },
		feed:      feed,
		rot:       func(compost int) int { return compost },
		seeds:     func(age int) bool { return age%5 == 0 },
	}
}

func feed(p *plot, c cohort) (fed int) {
	fed = min(c.count, p.food/c.age)
	p.food -= fed * c.age
	p.compost += (c.count - fed) * (c.age / 2)
	return fed
}

// A forest is one run under way. The cells of its board are the yearly food.
type forest struct {
	*rules
	*form.Board
	plots     []plot
	seedlings []int // of each cell, this autumn
}

func (g rules) plant(b *form.Board) *forest {
	f := &forest{rules: &g, Board: b, plots: make([]plot, b.Area()), seedlings: make([]int, b.Area())}
	for cell, yearly := range b.Cells {
		f.plots[cell].food = g.firstFood(yearly)
	}
	for i, p := range b.Points["sapling"] {
		f.plots[b.Cell(p)].cohorts = []cohort{{age: b.Numbers["z"][i], count: 1}}
	}
	return f
}

func (f *forest) spring() {
	for cell := range f.plots {
		p := &f.plots[cell]
		for turn := range p.cohorts {
			c := &p.cohorts[len(p.cohorts)-1-turn]
			if f.oldestFirst {
				c = &p.cohorts[turn]
			}
			c.count = f.feed(p, *c)
			c.age++
		}
		p.cohorts = slices.DeleteFunc(p.cohorts, func(c cohort) bool { return c.count == 0 })
	}
}

func (f *forest) summer() {
	for cell := range f.plots {
		p := &f.plots[cell]
		p.food += f.rot(p.compost)
		p.compost = 0
	}
}

func (f *forest) autumn() {
	clear(f.seedlings)
	for cell := range f.plots {
		parents := 0
		for _, c := range f.plots[cell].cohorts {
			if f.seeds(c.age) {
				parents += c.count
			}
		}
		if parents == 0 {
			continue
		}
		for _, to := range f.Search.Neighbours(f.Board, cell) {
			f.seedlings[to] += parents
		}
	}
	for cell, count := range f.seedlings {
		if count > 0 {
			f.plots[cell].cohorts = append(f.plots[cell].cohorts, cohort{age: 1, count: count})
		}
	}
}

func (f *forest) winter() {
	for cell, yearly := range f.Cells {
		f.plots[cell].food += int(yearly)
	}
}

func (p *plot) living() (count int) {
	for _, c := range p.cohorts {
		count += c.count
	}
	return count
}

func (f *forest) living() (count int) {
	for cell := range f.plots {
		count += f.plots[cell].living()
	}
	return count
}

func (g rules) Play(b *form.Board, rec *trace.Recorder) string {
	f, years := g.plant(b), b.Number("K")
	t := newTeller(f, years, rec)
	for year := 1; year <= years; year++ {
		f.spring()
		t.spring(year)
		f.summer()
		t.summer(year)
		f.autumn()
		t.autumn(year)
		f.winter()
		t.winter(year)
	}
	return strconv.Itoa(f.living())
}
