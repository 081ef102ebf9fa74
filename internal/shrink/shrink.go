// Package shrink makes an input smaller while it still fails. It knows the input
// only by its form.
package shrink

import (
	"github.com/gridwave/gridwave/internal/form"
)

// A Gate says whether an input still fails, and whether it will take more questions.
type Gate func(form.Input) (fails, more bool)

// passes propose smaller inputs, those that gain most for a question first.
var passes = []func(*editor){
	dropCases, lowerExtents, cutLongLists, dropEntries, dropLayers, dropLines, clearCells, dropCrossings,
	lowerTogether, lowerValues, moveThings, dropAndNudge, lineUp,
}

// Run applies the passes until none helps. The gate is asked only about inputs
// that are legal and strictly smaller, and that assume nothing new.
func Run(f *form.Form, in form.Input, gate Gate) form.Input {
	e := &editor{Form: f, in: in, weight: f.Weigh(in), gate: gate}
	for !e.closed {
		before := e.weight
		for _, pass := range passes {
			e.apply(pass)
		}
		if e.weight == before {
			break
		}
	}
	return e.in
}

// An editor is the passes at work on one board of the smallest input so far. It is a form.Editor.
type editor struct {
	*form.Form
	in     form.Input
	weight form.Weight
	board  int
	gate   Gate

	closed bool // the gate takes no more questions
	more   bool // this pass may go on
	unfit  int  // the size of all that it has offered and the gate never saw
}

// mostUnfit ends a pass that gets nowhere. The gate cannot, since it is not asked, and on a
// long list such a pass would take the square of its length.
const mostUnfit = 20_000_000

func (e *editor) apply(pass func(*editor)) {
	e.more, e.unfit = !e.closed, 0
	for e.board = 0; e.board < len(e.in) && e.more; e.board++ {
		pass(e)
	}
}

func (e *editor) countUnfit(in form.Input) {
	e.unfit += in.Size()
	e.more = e.unfit < mostUnfit
}

func (e *editor) IsOpen() bool { return e.more }

func (e *editor) Board() *form.Board { return e.in[e.board] }

// offer reports whether an input has become the current one.
func (e *editor) offer(in form.Input) (taken bool) {
	if !e.more {
		return false
	}
	weight := e.Weigh(in)
	if !weight.IsBelow(e.weight) || !e.Legal(in) || e.AssumesMore(in, e.in) {
		e.countUnfit(in)
		return false
	}
	taken, e.more = e.gate(in)
	e.closed = !e.more
	if taken {
		e.in, e.weight = in, weight
	}
	return taken
}

func (e *editor) offerBoard(b *form.Board) bool {
	if b == nil || !e.more {
		return false
	}
	e.Refit(e.Board(), b)
	if e.Mend != nil {
		b = b.Clone() // the pass may go on with its own
		if !e.Mended(b) {
			e.countUnfit(form.Input{b})
			return false
		}
	}
	return e.offer(e.in.With(e.board, b))
}

func (e *editor) Offer(change func(*form.Board)) bool {
	if !e.more {
		return false
	}
	b := e.Board().Clone()
	change(b)
	return e.offerBoard(b)
}

// Chunks offers to remove runs of a shrinking list: halves, quarters, and so on.
func (e *editor) Chunks(length func() int, remove func(from, to int)) {
	for size := (length() + 1) / 2; size > 0; size = half(size) {
		for to := length(); to > 0 && e.more; to = min(to-size, length()) {
			remove(max(to-size, 0), to)
		}
	}
}

// half never skips 2, which is the least that a list of an even length can lose.
func half(size int) int {
	if size == 3 {
		return 2
	}
	return size / 2
}
