package page

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// A function's statement has no lines to go through. It names the arguments, and its passage i is about argument i.

// functionStatementOf returns nil for a page that has only samples.
func functionStatementOf(name string, sections []section, p *Page) (*Statement, error) {
	asPrinted := func(text string) string { return strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "")), " ") }
	byRole, err := proseOf(sections, func(lines []line) []Sentence { return sentencesSpelt(lines, asPrinted) })
	limits := slices.Concat(byRole[inputText], byRole[limitsText])
	if limits == nil {
		return nil, err
	}
	s := &Statement{Name: name, sentences: slices.Concat(limits, byRole[story])}
	for _, section := range sections {
		s.whole += textOf(section.lines)
	}
	for range p.Arguments {
		s.Passages = append(s.Passages, &Passage{})
	}
	g := newGlossary(p.ArgumentsOf())
	limits = g.oneListEach(limits)
	g.learnColumns(limits)
	g.learnColumns(byRole[story])
	g.restart()
	for _, sentence := range limits {
		own := g.boundsIn(sentence, (*Statement).readBounds)
		s.Bounds = append(s.Bounds, own.Bounds...)
		s.Comparisons = append(s.Comparisons, own.Comparisons...)
		if own.Bounds == nil && !promise().MatchString(sentence.Text) {
			s.rules = append(s.rules, sentence)
		}
	}
	g.learnSides(limits)
	g.learnSides(byRole[story])
	g.restart()
	for _, sentence := range byRole[story] {
		if !strings.ContainsAny(sentence.Text, "≤<") { // the story's other numbers are its rules and its examples
			continue
		}
		own := g.boundsIn(sentence, (*Statement).readChains)
		s.Bounds = append(s.Bounds, slices.DeleteFunc(own.Bounds, func(b Bound) bool { return b.Name == "" })...)
	}
	s.rules = append(s.rules, matching(byRole[story], sortedWords())...)
	s.equals, s.limits = g.equals, limits
	s.Promises = slices.Concat(matching(limits, promise()), matching(byRole[story], firmPromise()))
	return s, nil
}

// sortedWords are the one promise that LeetCode often makes in the story alone.
var sortedWords = pattern(`(?i)\b(is|are) sorted`)

var twoNames = pattern(`\b(\w+)(?:, ?|[과와] )(\w+)([의은는])`)

// oneListEach makes two sentences of one about two lists, such as "arr1, arr2의 길이는 500 이하입니다".
func (g *glossary) oneListEach(sentences []Sentence) (each []Sentence) {
	isList := func(name string) bool { return g.indexOf(name) >= 0 && g.arguments[g.indexOf(name)].Levels() > 0 }
	for _, sentence := range sentences {
		found := twoNames().FindStringSubmatch(sentence.Text)
		if found == nil || !isList(found[1]) || !isList(found[2]) || strings.Contains(sentence.Text, "같") {
			each = append(each, sentence)
			continue
		}
		for _, name := range found[1:3] {
			each = append(each, Sentence{strings.Replace(sentence.Text, found[0], name+found[3], 1), sentence.Line})
		}
	}
	return each
}

// boundsIn reads a sentence in the glossary's short words, and returns its bounds by their measures.
func (g *glossary) boundsIn(sentence Sentence, read func(*Statement, Sentence, int)) *Statement {
	var own Statement
	text := g.withoutEquations(formulaRespellings.apply(g.shorten(sentence.Text)))
	read(&own, Sentence{text, sentence.Line}, g.current)
	for i := range own.Bounds {
		own.Bounds[i].Source = sentence
	}
	for i := range own.Comparisons {
		own.Comparisons[i].Source = sentence
	}
	return own.Renamed(g.meaningOf)
}

// Renamed returns the statement with other names in its bounds. Whatever has a name that becomes empty is left out.
func (s *Statement) Renamed(rename func(string) string) *Statement {
	renamed := *s
	renamed.Bounds, renamed.Comparisons = nil, nil
	for _, b := range s.Bounds {
		if b.Name != "" {
			b.Name = rename(b.Name)
			if b.Name == "" {
				continue
			}
		}
		b.Low, b.High = renamedTerm(b.Low, rename), renamedTerm(b.High, rename)
		renamed.Bounds = append(renamed.Bounds, b)
	}
	for _, c := range s.Comparisons {
		less, more := renamedTerm(&c.Less, rename), renamedTerm(&c.More, rename)
		if less != nil && more != nil {
			renamed.Comparisons = append(renamed.Comparisons, Comparison{*less, *more, c.Source})
		}
	}
	return &renamed
}

// renamedTerm returns nil if the term is nil, or if one of its names becomes empty.
func renamedTerm(t *form.Term, rename func(string) string) *form.Term {
	if t == nil {
		return nil
	}
	isKnown := true
	renamed := t.Replace(func(name string) form.Term {
		if own := rename(name); own != "" {
			return form.Term{Name: own}
		}
		if base, isSquare := strings.CutSuffix(name, "2"); isSquare && rename(base) != "" { // n² when it is pasted
			return form.Term{Name: rename(base)}.With("^", form.Term{Number: 2})
		}
		isKnown = false
		return form.Term{}
	})
	if !isKnown {
		return nil
	}
	return &renamed
}

// IsOfFunction reports whether its bounds are by measures, and its passages by arguments. The statement may be nil.
func (s *Statement) IsOfFunction() bool { return s != nil && s.limits != nil }

// NamesFor returns a measure and all that equal it. The statement may be nil.
func (s *Statement) NamesFor(measure string) []string {
	if s == nil {
		return []string{measure}
	}
	return groupOf(s.equals, measure)
}

func groupOf(groups [][]string, name string) []string {
	for _, group := range groups {
		if slices.Contains(group, name) {
			return group
		}
	}
	return []string{name}
}
