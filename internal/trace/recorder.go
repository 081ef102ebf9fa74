package trace

import (
	"maps"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Recorder turns rules at play into a Run. Show or Begin starts a step, and the
// other methods add to it. A nil Recorder records nothing, so the same code
// gives the answer alone.
type Recorder struct {
	run     Run
	cells   []form.Cell // as the run has them so far
	phrases map[msg.Text]int

	links, shownLinks map[int]int32 // of this step, and of the one before

	// OnStep, if not nil, is called as each step starts. By a panic it can end
	// rules that nobody waits for.
	OnStep func()
	blind  bool
}

// Watch returns a recorder that records nothing, and only calls onStep.
func Watch(onStep func()) *Recorder { return &Recorder{OnStep: onStep, blind: true} }

func (r *Recorder) records() bool { return r != nil && !r.blind }

// NewRecorder returns a recorder of runs that have this look.
func NewRecorder(look Look) *Recorder {
	return &Recorder{run: Run{Look: look}, phrases: map[msg.Text]int{}, links: map[int]int32{}, shownLinks: map[int]int32{}}
}

// Show starts a step in which the board looks like this, and finds what changed.
// The first step needs it. A board without cells is all 0.
func (r *Recorder) Show(clock int, b *form.Board) {
	r.Begin(clock)
	if r.records() && r.cells == nil {
		r.start(b)
	}
	r.Update(b)
}

// Update finds what has changed on the board, as a part of the current step.
func (r *Recorder) Update(b *form.Board) {
	if !r.records() {
		return
	}
	for cell, value := range b.Cells {
		if value != r.cells[cell] {
			r.Paint(cell, value)
		}
	}
}

func (r *Recorder) start(b *form.Board) {
	run := &r.run
	run.Layers, run.Rows, run.Cols = b.Layers, max(b.Rows, 1), max(b.Cols, 1)
	run.Across, _, _ = Arrange(run.Layers, run.Rows, run.Cols)
	run.Titles = titlesOf(&run.Look, run.Layers)
	if len(run.LayerNames) == run.Layers {
		run.NumberName = msg.Text{} // it is about the input's one layer
	}
	run.Cells = make([]form.Cell, run.Layers*run.Rows*run.Cols)
	copy(run.Cells, b.Cells)
	r.cells = slices.Clone(run.Cells)
	run.Scale = form.Range{Low: math.MaxInt32, High: math.MinInt32}
	for _, value := range run.Cells {
		r.widenScale(value)
	}
}

func (r *Recorder) widenScale(value form.Cell) {
	if r.run.Symbol(value) < 0 {
		scale := &r.run.Scale
		scale.Low = min(scale.Low, int(value))
		scale.High = max(scale.High, int(value))
	}
}

// Begin starts a step without looking at the board, for rules that Paint what
// they change: Show would cost a long run on a large board too much.
func (r *Recorder) Begin(clock int) {
	if r != nil && r.OnStep != nil {
		r.OnStep()
	}
	if !r.records() {
		return
	}
	r.endStep()
	r.run.Steps = append(r.run.Steps, Step{Clock: clock})
}

// Started reports whether there is a step yet.
func (r *Recorder) Started() bool { return r != nil && len(r.run.Steps) > 0 }

func (r *Recorder) step() *Step { return &r.run.Steps[len(r.run.Steps)-1] }

// Paint gives a cell another value.
func (r *Recorder) Paint(cell int, value form.Cell) {
	if r.records() {
		r.cells[cell] = value
		r.widenScale(value)
		r.step().Paint = append(r.step().Paint, Entry{int32(cell), value})
	}
}

// PaintAll gives some cells one value.
func (r *Recorder) PaintAll(cells []int, value form.Cell) {
	for _, cell := range cells {
		r.Paint(cell, value)
	}
}

// Reach notes that the search has come to a cell.
func (r *Recorder) Reach(cell, distance int) {
	if r.records() {
		r.step().Wave = append(r.step().Wave, Entry{int32(cell), int32(distance)})
	}
}

// ReachAll puts one distance, or any other number, on some cells.
func (r *Recorder) ReachAll(cells []int, distance int) {
	for _, cell := range cells {
		r.Reach(cell, distance)
	}
}

// Mark points at a cell, for this step.
func (r *Recorder) Mark(cell int, mark Mark) {
	if r.records() {
		r.step().Marks = append(r.step().Marks, Entry{int32(cell), int32(mark)})
	}
}

// Link joins two cells that share a side, for this step.
func (r *Recorder) Link(one, other int) {
	if !r.records() {
		return
	}
	first, last := min(one, other), max(one, other)
	switch {
	case last-first == r.run.Cols:
		r.links[first] |= LinkDown
	case last-first == 1 && last%r.run.Cols != 0:
		r.links[first] |= LinkRight
	}
}

// Arrow points from a cell to one that shares a side with it, for this step.
func (r *Recorder) Arrow(from, to int) {
	if r.records() {
		r.links[from] |= int32(r.run.SideToward(from, to)) << arrowShift
	}
}

// Note writes on a cell, until it gets another note. Pictures show that in place of its number.
func (r *Recorder) Note(cell int, text string) {
	if r.records() {
		r.step().Notes = append(r.step().Notes, Note{cell, text})
	}
}

// endStep keeps the links that differ from those of the step before.
func (r *Recorder) endStep() {
	if len(r.links)+len(r.shownLinks) == 0 {
		return
	}
	either := maps.Clone(r.links)
	maps.Copy(either, r.shownLinks)
	maps.DeleteFunc(either, func(cell int, _ int32) bool { return r.links[cell] == r.shownLinks[cell] })
	for _, cell := range slices.Sorted(maps.Keys(either)) {
		r.step().Links = append(r.step().Links, Entry{int32(cell), r.links[cell]})
	}
	r.links, r.shownLinks = r.shownLinks, r.links
	clear(r.links)
}

// Add puts a piece on a cell, and returns it. Its kind is the ID of one of Look.Kinds.
func (r *Recorder) Add(kind string, cell, badge int) (piece int) {
	if !r.records() {
		return 0
	}
	index := slices.IndexFunc(r.run.Kinds, func(s Symbol) bool { return s.ID == kind })
	if index < 0 {
		panic("no kind of piece is called " + kind)
	}
	piece = len(r.run.Pieces)
	r.run.Pieces = append(r.run.Pieces, Piece{Kind: index, At: cell, Badge: badge})
	if len(r.run.Steps) > 1 {
		r.run.Pieces[piece].At = None
		r.Move(piece, cell)
	}
	return piece
}

// Move walks a piece over some cells. To None it leaves the board.
func (r *Recorder) Move(piece int, path ...int) {
	if r.records() && len(path) > 0 {
		r.step().Moves = append(r.step().Moves, Move{Piece: piece, Path: slices.Clone(path)})
	}
}

// Badge changes the number on a piece.
func (r *Recorder) Badge(piece, badge int) {
	if r.records() {
		r.step().Moves = append(r.step().Moves, Move{Piece: piece, Badge: badge})
	}
}

// Say adds a sentence, whose {0}, {1}, … are the numbers.
func (r *Recorder) Say(phrase msg.Text, numbers ...int) {
	if !r.records() {
		return
	}
	index, known := r.phrases[phrase]
	if !known {
		index = len(r.run.Phrases)
		r.phrases[phrase] = index
		r.run.Phrases = append(r.run.Phrases, phrase)
	}
	r.step().Says = append(r.step().Says, append(Sentence{index}, numbers...))
}

// SayAt is Say with a cell's row and column as {0} and {1}.
func (r *Recorder) SayAt(cell int, phrase msg.Text, numbers ...int) {
	if r.records() {
		r.Say(phrase, append([]int{cell/r.run.Cols%r.run.Rows + 1, cell%r.run.Cols + 1}, numbers...)...)
	}
}

// Finish returns the run. A symbol that is also a kind of piece is left to the piece.
func (r *Recorder) Finish(answer string) *Run {
	r.endStep()
	r.run.Answer = answer
	if r.run.Scale.Low > r.run.Scale.High { // no cell is ever a number
		r.run.Scale = form.Range{}
	}
	r.run.Symbols = slices.DeleteFunc(slices.Clone(r.run.Symbols), func(s Symbol) bool {
		isPiece := slices.ContainsFunc(r.run.Pieces, func(p Piece) bool { return r.run.Kinds[p.Kind].ID == s.ID })
		return isPiece && !slices.Contains(r.run.Cells, s.Value)
	})
	return &r.run
}

// ByTime lists the cells of each time from 0 to the last, for rules that work out
// a table first and tell it afterwards.
func ByTime(times []int32, last int) [][]int {
	cells := make([][]int, last+1)
	for cell, time := range times {
		if time >= 0 && int(time) <= last {
			cells[time] = append(cells[time], cell)
		}
	}
	return cells
}
