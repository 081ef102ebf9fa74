package infer

import (
	"math/rand/v2"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
)

// A relation is something of a general kind that statements promise, such as that a list has no repeats.
// One that holds in all samples is kept if the statement seems to promise it, or if it could hardly
// be chance. Any other may be broken, but a counterexample that does so says what it assumes.
type relation struct {
	about  msg.Text // goes on from "in every sample"
	unless msg.Text // goes on from "it is legal only if"
	holds  func(*form.Board) bool
	mend   func(*form.Board) // for one that few boards have by chance; else nil

	cue          string         // the words of such a promise, as a regular expression
	source       *page.Sentence // the promise, if it is known
	chance       float64        // that one board has it is at least this, whatever is measured
	isSure       bool           // it is kept in any case
	needsPromise bool           // without one it is not even assumed

	// How a form says it, if it can.
	line   *form.Line
	option string
}

// The words of some promises.
const (
	distinctCue = `서로 다[르른]|모두 다[르른]|중복|같은.*(없|않)|겹치.*(없|않)|유일|한 ?번씩|distinct|different|no two|unique|never.*same`
	wayWords    = `((갈|할|나갈) 수 있|경로.{0,10}(존재|있)|연결되어 있[다음으]|reach|path|connected)`
	wayCue      = `(항상|반드시|guarantee|always|assume).*` + wayWords + `|` + wayWords + `.*(경우만|입력만|보장|가정)`
)

// byHand is the chance of a shape that people like to give a sample, such as free corners or one blob.
const byHand = 0.4

// A sorting is the relations of all samples, by what becomes of them.
type sorting struct{ kept, preferred []relation }

func (w *writer) sortRelations(f *form.Form, boards []*form.Board) (s sorting) {
	const hardlyChance = 0.02 // low, since dozens of relations are tried, and a false one hides inputs
	var loose []relation
	for _, r := range slices.Concat(w.gridRelations(f, boards), w.fieldRelations(f, boards)) {
		if !all(boards, r.holds) {
			continue
		}
		if r.source == nil {
			r.source = w.statement.Promise(r.cue)
		}
		if r.isSure || r.source != nil {
			s.kept = append(s.kept, r)
		} else if !r.needsPromise {
			loose = append(loose, r)
		}
	}
	// A statement that promises nothing leaves nothing to assume.
	mayHaveRules := w.lacksLimits() || len(w.statement.Promises) > 0
	jumbles := jumblesOf(f, boards)
	for _, r := range loose {
		switch {
		case r.chanceOfAll(jumbles) < hardlyChance:
			s.kept = append(s.kept, r)
		case mayHaveRules:
			s.preferred = append(s.preferred, r)
		}
	}
	return s
}

func (r relation) chanceOfAll(jumbles [][]*form.Board) float64 {
	chance := 1.0
	for _, tries := range jumbles {
		chance *= max(r.chance, float64(count(tries, r.holds)+1)/float64(len(tries)+1))
	}
	return chance
}

// jumblesOf returns, for some of the boards, copies with their cells and values drawn at random from those that were seen.
func jumblesOf(f *form.Form, boards []*form.Board) (jumbles [][]*form.Board) {
	const (
		mostBoards = 8       // a few settle whether something is chance
		tries      = 100     // enough for one board to show a chance of 1%
		work       = 200_000 // cells and values in the copies of one board, so that a large one has fewer
	)
	rng := gen.NewRand(0, 0)
	for _, b := range boards[:min(len(boards), mostBoards)] {
		var copies []*form.Board
		for range min(tries, work/(1+form.Input{b}.Size())) {
			copies = append(copies, jumbled(f, rng, b, boards))
		}
		jumbles = append(jumbles, copies)
	}
	return jumbles
}

func jumbled(f *form.Form, rng *rand.Rand, original *form.Board, boards []*form.Board) *form.Board {
	b := original.Clone()
	for _, g := range f.Grids() {
		cells := g.Of(original).Cells
		for cell := range cells {
			g.Of(b).Cells[cell] = gen.Pick(rng, cells...)
		}
	}
	for _, field := range f.Fields(form.Number) {
		seen := seenRangeOf(field, boards)
		for entry := range b.Numbers[field.Name] {
			b.Numbers[field.Name][entry] = gen.Between(rng, seen.Low, seen.High)
		}
	}
	for _, field := range f.Fields(form.Point) {
		for entry := range b.Points[field.Name] {
			b.Points[field.Name][entry] = b.Point(rng.IntN(b.Area()))
		}
	}
	return b
}

func seenRangeOf(field *form.Field, boards []*form.Board) form.Range {
	seen := form.Range{Low: largestNumber, High: -largestNumber}
	for _, b := range boards {
		for _, value := range b.Numbers[field.Name] {
			seen = form.Range{Low: min(seen.Low, value), High: max(seen.High, value)}
		}
	}
	return seen
}

// apply makes a form avoid the boards that break a kept relation, and own up to those that break another.
func (s sorting) apply(f *form.Form) {
	unsaid := slices.DeleteFunc(slices.Clone(s.kept), func(r relation) bool { return r.option != "" })
	f.TryOnlyIf = func(b *form.Board) error {
		if i := slices.IndexFunc(unsaid, func(r relation) bool { return !r.holds(b) }); i >= 0 {
			return msg.New("this input is unlike the samples, in all of which %s", "예제와 다른 입력입니다. 모든 예제에서는 %s", unsaid[i].about)
		}
		return nil
	}
	f.Mend = func(b *form.Board) {
		if f.BrokenLine(b) != nil { // a relation may count on all that the text says
			return
		}
		for _, r := range unsaid {
			if r.mend != nil && !r.holds(b) {
				r.mend(b)
			}
		}
	}
	f.Assumes = func(b *form.Board) (assumptions []msg.Text) {
		for _, r := range s.preferred {
			if !r.holds(b) {
				assumptions = append(assumptions, r.unless)
			}
		}
		return assumptions
	}
}
