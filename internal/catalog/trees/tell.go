package trees

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A cell has three things that matter, so a run shows the land three times: its trees,
// its food, and what winter adds. The first counts the trees, and notes their ages.

func look() trace.Look {
	return trace.Look{
		Symbols:    []trace.Symbol{puzzle.Empty(bare)},
		Kinds:      []trace.Symbol{{ID: "sapling", Field: "sapling", Name: msg.New("tree", "나무"), Sprite: tree("#3a9d5d", "#7a4a26")}},
		LayerNames: []msg.Text{msg.New("trees", "나무"), msg.New("food", "양분"), msg.New("A: winter's food", "A: 겨울에 주는 양분")},
		Noted: trace.Symbol{
			ID: "ages", Name: msg.New("ages", "나무의 나이"), BadgeName: msg.New("1x3 is three trees aged 1", "1x3은 1살 3그루"), Sprite: tree("#a9dcb5", "#d3bba5"),
		},
		ClockName:  msg.New("living trees", "살아 있는 나무"),
		NumberName: msg.New("A: winter's food", "A: 겨울에 주는 양분"),
	}
}

func tree(leaves, trunk string) art.Sprite {
	return art.Of(art.Polygon(leaves, 16, 2, 24, 14, 8, 14), art.Rect(14, 22, 4, 7, trunk), art.Polygon(leaves, 16, 8, 27, 23, 5, 23))
}

// bare is a cell with no tree.
const bare = -1

// A long run tells so many years season by season, and then as many more steps, evenly spread.
const toldYears = 40

// A teller records the seasons. A nil one does nothing.
type teller struct {
	*forest
	rec     *trace.Recorder
	years   int
	picture *form.Board
	notes   []string // by cell
	before  []plot   // at the step before, in a year that is told in full
}

func newTeller(f *forest, years int, rec *trace.Recorder) *teller {
	if rec == nil {
		return nil
	}
	t := &teller{forest: f, rec: rec, years: years, notes: make([]string, f.Area())}
	t.picture = &form.Board{Layers: 3, Rows: f.Rows, Cols: f.Cols, Cells: append(make([]form.Cell, 2*f.Area()), f.Cells...)}
	t.show()
	rec.Say(msg.New("Start: the three boards show each cell's trees, its food, and the food A that winter adds.",
		"시작: 세 격자는 칸마다 있는 나무, 남은 양분, 겨울마다 늘어나는 양분 A를 보여 줍니다."))
	return t
}

// show begins a step, and returns the plots as the step before had them.
func (t *teller) show() (before []plot) {
	before, t.before = t.before, slices.Clone(t.plots)
	for cell, p := range t.plots {
		t.before[cell].cohorts = slices.Clone(p.cohorts)
		t.picture.Cells[cell] = cmp.Or(form.Cell(p.living()), bare)
		t.picture.Cells[t.Area()+cell] = form.Cell(p.food)
	}
	t.rec.Show(t.living(), t.picture)
	for cell, p := range t.plots {
		if note := p.ages(); note != t.notes[cell] {
			t.notes[cell] = note
			t.rec.Note(cell, note)
		}
	}
	return before
}

// ages has a word for each cohort, the youngest first.
func (p *plot) ages() string {
	var words []string
	for _, c := range slices.Backward(p.cohorts) {
		word := strconv.Itoa(c.age)
		if c.count > 1 {
			word += "x" + strconv.Itoa(c.count)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func (t *teller) inFull(year int) bool { return t != nil && year <= toldYears }

func (t *teller) spring(year int) {
	if !t.inFull(year) {
		return
	}
	before := t.show()
	dead, example := 0, -1 // the cell that loses most
	losses := func(cell int) int { return before[cell].living() - t.plots[cell].living() }
	for cell := range before {
		dead += losses(cell)
		if before[cell].living() > 0 && (example < 0 || losses(cell) > losses(example)) {
			example = cell
		}
	}
	t.rec.Say(msg.New("Spring of year {0}: the trees eat and grow older. Trees that starve: {1}.", "{0}년째 봄: 나무가 양분을 먹고 한 살씩 자랍니다. 죽은 나무는 {1}그루입니다."), year, dead)
	if example < 0 {
		return
	}
	p := before[example]
	t.rec.SayAt(example, msg.New("({0}, {1}) had {2} food. Its trees: {3}, the youngest aged {4}. Fed: {5}.",
		"({0}, {1}) 칸: 양분은 {2}, 가장 어린 나무는 {4}살이었고, {3}그루 중 {5}그루가 먹었습니다."),
		p.food, p.living(), p.cohorts[len(p.cohorts)-1].age, t.plots[example].living())
}

// Summer and autumn have a step even if nothing happens, so that two runs stay in the same season.
func (t *teller) summer(year int) {
	if !t.inFull(year) {
		return
	}
	compost := 0
	for _, p := range t.before {
		compost += t.rot(p.compost)
	}
	t.show()
	if compost == 0 {
		t.rec.Say(msg.New("Summer of year {0}: no food comes from dead trees.", "{0}년째 여름: 죽은 나무에서 생기는 양분이 없습니다."), year)
		return
	}
	t.rec.Say(msg.New("Summer of year {0}: the dead trees become {1} food.", "{0}년째 여름: 죽은 나무가 양분이 됩니다(모두 {1})."), year, compost)
}

func (t *teller) autumn(year int) {
	if !t.inFull(year) {
		return
	}
	born := 0
	for _, count := range t.seedlings {
		born += count
	}
	t.show()
	if born == 0 {
		t.rec.Say(msg.New("Autumn of year {0}: no new tree grows.", "{0}년째 가을: 새로 생기는 나무가 없습니다."), year)
		return
	}
	t.rec.Say(msg.New("Autumn of year {0}: trees seed the cells around them. New trees: {1}.", "{0}년째 가을: 나무가 번식해 주변 칸에 {1}그루가 생깁니다."), year, born)
}

func (t *teller) winter(year int) {
	switch {
	case t == nil:
	case t.inFull(year):
		t.show()
		t.rec.Say(msg.New("Winter of year {0}: each cell gains its A. Living trees: {1}.", "{0}년째 겨울: 칸마다 양분이 A만큼 늘어납니다. 살아 있는 나무는 {1}그루입니다."), year, t.living())
	case (t.years-year)%(t.years/toldYears+1) == 0:
		t.show()
		t.rec.Say(msg.New("After {0} years. Living trees: {1}.", "{0}년이 지났습니다. 살아 있는 나무는 {1}그루입니다."), year, t.living())
	}
}
