package trees

import (
	"cmp"
	"slices"

	"github.com/gridwave/gridwave/internal/art"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// A cell has two numbers that matter, so a run shows the land twice: its trees,
// and below them its food.

func look() trace.Look {
	const leaves = "#3a9d5d"
	tree := art.Of(art.Polygon(leaves, 14, 2, 22, 14, 6, 14), art.Rect(12, 22, 4, 7, "#7a4a26"), art.Polygon(leaves, 14, 8, 25, 23, 3, 23))
	return trace.Look{
		Symbols:    []trace.Symbol{puzzle.Empty(bare)},
		Kinds:      []trace.Symbol{{ID: "sapling", Field: "sapling", Name: msg.New("tree", "나무"), Sprite: tree}},
		ClockName:  msg.New("living trees", "살아 있는 나무"),
		NumberName: msg.New("trees in the upper board, food in the lower", "위 격자는 나무 수, 아래 격자는 양분"),
	}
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
	pieces  map[int]int // by cell
	before  []plot      // at the step before, in a year that is told in full
}

func newTeller(f *forest, years int, rec *trace.Recorder) *teller {
	if rec == nil {
		return nil
	}
	t := &teller{forest: f, rec: rec, years: years, pieces: map[int]int{}}
	t.picture = &form.Board{Layers: 2, Rows: f.Rows, Cols: f.Cols, Cells: slices.Repeat([]form.Cell{bare}, 2*f.Area())}
	t.show()
	rec.Say(msg.New("Start: the trees are above, and each cell's food is below.", "시작: 위는 칸마다 있는 나무, 아래는 칸마다 남은 양분입니다."))
	return t
}

// show begins a step, and returns the plots as the step before had them.
func (t *teller) show() (before []plot) {
	shown := slices.Clone(t.picture.Cells[:t.Area()])
	before, t.before = t.before, slices.Clone(t.plots)
	for cell, p := range t.plots {
		t.before[cell].cohorts = slices.Clone(p.cohorts)
		t.picture.Cells[cell] = cmp.Or(form.Cell(p.living()), bare)
		t.picture.Cells[t.Area()+cell] = form.Cell(p.food)
	}
	t.rec.Show(t.living(), t.picture)
	for cell, was := range shown {
		if now := t.picture.Cells[cell]; now != was {
			t.showTrees(cell, was, now)
		}
	}
	return before
}

func (t *teller) showTrees(cell int, was, now form.Cell) {
	piece, known := t.pieces[cell]
	switch {
	case !known:
		t.pieces[cell] = t.rec.Add("sapling", cell, int(now))
		return
	case now == bare:
		t.rec.Move(piece, trace.None)
		return
	case was == bare:
		t.rec.Move(piece, cell)
	}
	t.rec.Badge(piece, int(now))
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

// summer has a step only if it changes something, as has autumn.
func (t *teller) summer(year int) {
	if !t.inFull(year) {
		return
	}
	compost := 0
	for _, p := range t.before {
		compost += t.rot(p.compost)
	}
	if compost > 0 {
		t.show()
		t.rec.Say(msg.New("Summer of year {0}: the dead trees become {1} food.", "{0}년째 여름: 죽은 나무가 양분이 됩니다(모두 {1})."), year, compost)
	}
}

func (t *teller) autumn(year int) {
	if !t.inFull(year) {
		return
	}
	born := 0
	for _, count := range t.seedlings {
		born += count
	}
	if born > 0 {
		t.show()
		t.rec.Say(msg.New("Autumn of year {0}: trees seed the cells around them. New trees: {1}.", "{0}년째 가을: 나무가 번식해 주변 칸에 {1}그루가 생깁니다."), year, born)
	}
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
