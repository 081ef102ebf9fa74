package page

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// A Statement is what a page says of the input.
type Statement struct {
	Name     string // of its file
	Passages []*Passage
	Bounds   []Bound
	// Comparisons are those of formulas, such as N×M ≤ 10,000, which bound no one name.
	Comparisons []Comparison
	// Promises are the sentences that seem to guarantee something. They are not understood.
	Promises []Sentence

	sentences []Sentence
	limits    []Sentence // a function's
	rules     []Sentence // those of them that give no bound, and so may promise something without saying so
	equals    [][]string // a function's groups of names that stand for one number: measures, and the statement's own
	whole     string
}

// maxProse bounds the work on a statement, in bytes, since every sentence goes through dozens of patterns.
const maxProse = 64 << 10

// proseOf returns the sentences that may speak of the input, by the role of their section.
func proseOf(sections []section, sentencesOf func([]line) []Sentence) (map[role][]Sentence, error) {
	byRole, size := map[role][]Sentence{}, 0
	for _, s := range sections {
		if s.role != story && s.role != inputText && s.role != limitsText {
			continue
		}
		size += len(textOf(s.lines))
		if size > maxProse {
			cause := msg.New("a statement may have at most %d KiB of text", "문제의 본문은 %d KiB 이하여야 합니다", maxProse>>10)
			return nil, &grid.Error{Line: s.lines[0].number, Column: 1, Err: cause}
		}
		byRole[s.role] = append(byRole[s.role], sentencesOf(s.lines)...)
	}
	return byRole, nil
}

// statementOf returns nil for a page that has only samples.
func statementOf(name string, sections []section, whole string) (*Statement, error) {
	byRole, err := proseOf(sections, sentencesOf)
	if byRole[inputText] == nil && byRole[limitsText] == nil {
		return nil, err
	}
	s := &Statement{Name: name, Passages: passagesOf(byRole[inputText]), whole: whole}
	s.sentences = slices.Concat(byRole[inputText], byRole[limitsText], byRole[story])
	for i, passage := range s.Passages {
		for _, sentence := range passage.sentences {
			s.readBounds(sentence, i)
		}
	}
	for _, sentence := range byRole[limitsText] {
		s.readBounds(sentence, NoPassage)
	}
	s.readStory(byRole[story])
	s.findNames()
	s.placeUnnamed()
	s.Promises = slices.Concat(matching(byRole[inputText], promise()), matching(byRole[limitsText], promise()), matching(byRole[story], firmPromise()))
	return s, nil
}

// readStory takes only inequalities. The story's other numbers are mostly its rules and its examples.
func (s *Statement) readStory(sentences []Sentence) {
	for _, sentence := range sentences {
		var own Statement
		own.readChains(sentence, NoPassage)
		for _, bound := range own.Bounds {
			bound.InStory = true
			s.Bounds = append(s.Bounds, bound)
		}
	}
}

// Mentions reports whether any part of the page has a text.
func (s *Statement) Mentions(text string) bool {
	return strings.Contains(strings.NewReplacer("−", "-", "–", "-").Replace(s.whole), text)
}
