package puzzle

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Quantity is a distance, a time or a count that a program keeps in a variable,
// and so may confuse with its "not found", or hold in too small a space.
type Quantity struct {
	Name  string
	About msg.Text
	// Of returns the values that it takes on a board where they matter to the answer.
	Of func(*form.Board) []int
	// Near is for a quantity that edits cannot steer. It may be nil.
	Near Near
}

// A Near returns a board on which a quantity has about this value, or nil. For
// math.MaxInt it returns one with a value as high as a suite should have.
type Near func(rng *rand.Rand, value int) *form.Board

// AllQuantities returns the answer, and then the puzzle's own. The puzzle must have rules.
func (p *Puzzle) AllQuantities() []Quantity {
	return append([]Quantity{{"answer", msg.New("the answer", "답"), p.answerOf, p.AnswerNear}}, p.Quantities...)
}

// answerOf returns the first number of a board's answer, if it has one.
func (p *Puzzle) answerOf(b *form.Board) []int {
	isGap := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("[,]", c) } // a function may return a list
	for word := range strings.FieldsFuncSeq(p.Rules.Answer(form.Input{b}), isGap) {
		if number, err := strconv.Atoi(word); err == nil {
			return []int{number}
		}
	}
	return nil
}
