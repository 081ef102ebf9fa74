package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// writer names a function's columns, and gives the statement's bounds those names in place of their measures.
func (s *signature) writer(arguments []string) *writer {
	w := writerOf(s.layout, s.boards)
	w.arguments, w.spellings = arguments, s.spellings
	measures := map[*column][]string{}
	for i, own := range s.spellings {
		for place, c := range w.columnsOf(i) {
			measures[c] = own.measures[place : place+1]
			if c.word != 0 {
				measures[c] = s.words[c.word-1]
			}
			if own.argument >= 0 && len(own.measures) == 1 && isFieldName(arguments[own.argument]) {
				c.name = arguments[own.argument]
			}
			if own.isText || !c.isNumeric() {
				c.domain = s.domainOfText(c.seen())
			}
		}
	}
	for _, c := range w.columns {
		isFree := func(name string) bool {
			return isFieldName(name) && w.named(name) == nil && !slices.Contains(arguments, name)
		}
		names := s.statement.NamesFor(measures[c][0])
		if i := slices.IndexFunc(names, isFree); c.name == "" && i >= 0 {
			c.name = names[i]
		}
	}
	w.nameTheRest()
	if s.statement != nil {
		s.giveStatement(w, measures)
	}
	return w
}

func isFieldName(name string) bool { return regexp.MustCompile(`^[A-Za-z]\w*$`).MatchString(name) }

// domainOfText keeps to the words that the statement lists, or else to those of the samples, unless any letters make a word.
func (s *signature) domainOfText(seen []string) string {
	switch listed := s.statement.ListWith(seen); {
	case all(seen, func(word string) bool { return word == "true" || word == "false" }):
		return "false|true"
	case listed != nil && all(listed, form.AreSymbols) && (len(listed[0]) == 1) == (len(seen[0]) == 1):
		seen = listed
	case s.statement != nil && s.statement.SpeaksOfLetters():
		return domainOfWords(seen)
	}
	if choices := different(seen); len(choices) > 1 {
		return strings.Join(choices, "|")
	}
	return seen[0] + "|"
}
