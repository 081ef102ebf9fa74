// Package shrink makes an input smaller while it still fails. It knows the input
// only by its form.
package shrink

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// A Gate says whether an input still fails, and whether it will take more questions.
type Gate func(form.Input) (fails, more bool)

// passes propose smaller inputs, those that gain most for a question first.
var passes = []func(*editor){
	dropCases, cutLongLists, dropEntries, dropLayers, dropLines, clearCells, dropCrossings,
	lowerTogether, lowerCells, lowerFields, moveThings, dropAndNudge, lineUp,
}

// Run applies the passes until none helps. The gate is asked only about inputs
// that are legal and strictly smaller.
func Run(f *form.Form, in form.Input, gate Gate) form.Input {
	e := &editor{Form: f, in: in, size: measure(f, in), gate: gate}
	for !e.closed {
		before := e.size
		for _, pass := range passes {
			e.apply(pass)
		}
		if e.size == before {
			break
		}
	}
	return e.in
}

// An editor is the passes at work on one board of the smallest input so far.
type editor struct {
	*form.Form
	in    form.Input
	size  size
	board int
	gate  Gate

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

func (e *editor) current() *form.Board { return e.in[e.board] }

// offer reports whether an input has become the current one.
func (e *editor) offer(in form.Input) (taken bool) {
	if !e.more {
		return false
	}
	size := measure(e.Form, in)
	if slices.Compare(size[:], e.size[:]) >= 0 || !e.Legal(in) {
		e.countUnfit(in)
		return false
	}
	taken, e.more = e.gate(in)
	e.closed = !e.more
	if taken {
		e.in, e.size = in, size
	}
	return taken
}

func (e *editor) offerBoard(b *form.Board) bool {
	if b == nil || !e.more {
		return false
	}
	if e.Mend != nil {
		b = b.Clone() // the pass may go on with its own
		if !e.Mended(b) {
			e.countUnfit(form.Input{b})
			return false
		}
	}
	return e.offer(e.in.With(e.board, b))
}

func (e *editor) offerChange(change func(*form.Board)) bool {
	if !e.more {
		return false
	}
	b := e.current().Clone()
	change(b)
	return e.offerBoard(b)
}

// chunks offers to remove runs of a shrinking list: halves, quarters, and so on.
func (e *editor) chunks(length func() int, remove func(from, to int)) {
	for size := (length() + 1) / 2; size > 0; size /= 2 {
		for to := length(); to > 0 && e.more; to = min(to-size, length()) {
			remove(max(to-size, 0), to)
		}
	}
}

// A size orders inputs by these, the first deciding. Floats cannot overflow, and
// what they round away is not worth a launch.
type size [6]float64

const (
	cellCount    = iota // with one for each board, which may have none
	entryCount          // of lists
	thingCount          // cells that are not blank
	cellRanks           // how special those are
	fieldRanks          // how far numbers and letters are from the plainest
	cornerOffset        // how far things are from the top left
)

func measure(f *form.Form, in form.Input) (s size) {
	for _, b := range in {
		s[cellCount] += float64(max(b.Area(), 1))
		for cell, value := range b.Cells {
			if rank := float64(f.Grid.Rank(value)); rank > 0 {
				s[thingCount]++
				s[cellRanks] += rank
				s[cornerOffset] += float64(cell) * rank
			}
		}
		for _, line := range f.Lines {
			s[entryCount] += float64(f.Entries(b, line))
		}
		s.addFields(f, b)
	}
	return s
}

func (s *size) addFields(f *form.Form, b *form.Board) {
	for _, field := range f.Fields(form.Number) {
		plainest := f.Outer(form.Term{Name: field.Name}).Plainest()
		for _, number := range b.Numbers[field.Name] {
			s[fieldRanks] += float64(max(number-plainest, plainest-number))
		}
	}
	for _, field := range f.Fields(form.Letter) {
		for _, letter := range b.Numbers[field.Name] {
			s[fieldRanks] += float64(strings.IndexByte(field.Letters, byte(letter)))
		}
	}
	for _, field := range f.Fields(form.Point) {
		for _, p := range b.Points[field.Name] {
			s[cornerOffset] += float64(b.Cell(p))
		}
	}
}
