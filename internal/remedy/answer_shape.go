package remedy

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// An answerShape is what a puzzle's answers look like, as far as some trials show. It tells the
// lines of a wrong answer from those that are no answer at all.
type answerShape struct {
	widest int             // the most words on a line
	words  map[string]bool // all that answers have had; any other number may be in one too
	varies bool            // one board's answer may have more words than another's
}

func shapeOf(trials []trial.Trial) answerShape {
	shape := answerShape{words: map[string]bool{}}
	lengths := map[int]bool{}
	for _, t := range trials {
		lengths[len(wordsOf(t.Answer))/len(t.Input)] = true
		for _, line := range linesOf(t.Answer) {
			words := wordsOf(line)
			shape.widest = max(shape.widest, len(words))
			for _, word := range words {
				shape.words[word] = true
			}
		}
	}
	shape.varies = len(lengths) > 1
	return shape
}

func linesOf(output string) []string { return strings.Split(puzzle.Tidy(output), "\n") }

// fits reports whether each of the lines could be part of an answer.
func (s answerShape) fits(lines []string) bool {
	isForeign := func(word string) bool {
		_, err := strconv.Atoi(word)
		return err != nil && !s.words[word]
	}
	return !slices.ContainsFunc(lines, func(line string) bool {
		words := wordsOf(line)
		return len(words) > s.widest || slices.ContainsFunc(words, isForeign)
	})
}

// mayBeLongerAnswers reports whether the extra words may come from the program's logic: answers
// differ in length, and every output looks like one. Debug output of that kind would be on every input.
func (s answerShape) mayBeLongerAnswers(trials []trial.Trial) bool {
	isTerse := func(t trial.Trial) bool { return t.Ended() && t.Answer != "" && !isWordy(t) }
	isForeign := func(t trial.Trial) bool { return isWordy(t) && !s.fits(linesOf(t.Output)) }
	return s.varies && slices.ContainsFunc(trials, isTerse) && !slices.ContainsFunc(trials, isForeign)
}

// endsInAnswer reports whether every output ends in what looks like an answer, right or wrong,
// and several different ones begin with what does not.
func (s answerShape) endsInAnswer(wordy []trial.Trial) bool {
	foreign := map[string]bool{}
	for _, t := range wordy {
		lines := linesOf(t.Output)
		start := len(lines) - len(linesOf(t.Answer))
		if start < 0 || !s.fits(lines[start:]) {
			return false
		}
		if !s.fits(lines[:start]) {
			foreign[t.Output] = true
		}
	}
	return len(foreign) > 1
}
