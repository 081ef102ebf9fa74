package page

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// Bounds in words: "1 이상 100 이하", "at most 50".

// A phrase is a way to say one. Its groups are terms.
type phrase struct {
	words func() *regexp.Regexp
	read  func(terms []form.Term, b *Bound)
}

func newPhrase(words string, read func([]form.Term, *Bound)) phrase {
	words = strings.ReplaceAll(words, "TERM", `(`+termText+`)`)
	return phrase{pattern(strings.ReplaceAll(words, "UNIT", ` ?(?:개|명|마리|칸|초|m|cm)? ?`)), read}
}

func atMost(gap int) func([]form.Term, *Bound) {
	return func(terms []form.Term, b *Bound) { b.High = new(terms[0].Plus(-gap)) }
}

func atLeast(gap int) func([]form.Term, *Bound) {
	return func(terms []form.Term, b *Bound) { b.Low = new(terms[0].Plus(gap)) }
}

func between(terms []form.Term, b *Bound) { b.Low, b.High = &terms[0], &terms[1] }

// from is for a kind of number, which counts only if no lower bound is spelt out.
func from(low int) func([]form.Term, *Bound) {
	return func(_ []form.Term, b *Bound) { b.Low = cmp.Or(b.Low, &form.Term{Number: low}) }
}

// Where two phrases overlap, the one that begins first counts, and else the earlier in this list.
var phrases = []phrase{
	newPhrase(`TERM ?(?:부터|에서|~) ?TERM ?(?:까지|사이|범위|의)`, between),
	newPhrase(`TERM ?[과와] TERM ?사이`, between),
	newPhrase(`(?i)(?:between|from|range(?: of)?) TERM ?(?:and|to|through|\.\.|…) ?TERM`, between),
	newPhrase(`TERMUNIT(?:이하|이내|보다는? ?(?:작거나 ?같|같거나 ?작|적거나 ?같|크지 ?않|많지 ?않)|[을를]? ?(?:넘지|초과하지) ?않)`, atMost(0)),
	newPhrase(`TERMUNIT(?:이상|보다는? ?(?:크거나 ?같|같거나 ?크|많거나 ?같|작지 ?않))`, atLeast(0)),
	newPhrase(`TERMUNIT(?:미만|보다 ?작[은다고으])`, atMost(1)),
	newPhrase(`TERMUNIT(?:초과|보다 ?(?:큰|크[다고며]))`, atLeast(1)),
	newPhrase(`(?i)(?:최대|at most|up to|not? (?:be )?(?:more|greater|larger) than|(?:not|never) exceed(?:s|ing)?|(?:less|smaller) than or equal to) ?TERM`, atMost(0)),
	newPhrase(`(?i)(?:최소|at least|not? (?:be )?(?:less|smaller) than|(?:greater|larger) than or equal to) ?TERM`, atLeast(0)),
	newPhrase(`(?i)(?:less|smaller) than TERM`, atMost(1)),
	newPhrase(`(?i)(?:greater|larger) than TERM`, atLeast(1)),
	newPhrase(`(?i)(?:자연수|양의 정수) ?(?:또는|이거나|혹은|와) ?0|0 ?(?:또는|혹은|과) ?(?:자연수|양의 정수)|음이 아닌|non-?negative`, from(0)),
	newPhrase(`(?i)자연수|양의 정수|positive integer`, from(1)),
}

// A saying is a phrase at its place in a sentence.
type saying struct {
	phrase
	start, end int
	terms      []form.Term
}

func sayingsIn(text string) (all []saying) {
	for _, p := range phrases {
		for _, at := range p.words().FindAllStringSubmatchIndex(text, -1) {
			s := saying{phrase: p, start: at[0], end: at[1]}
			for group := range slices.Chunk(at[2:], 2) {
				if term := wholeTerm(text[group[0]:group[1]]); term != nil && !slices.ContainsFunc(term.Names(), isEnglishWord) {
					s.terms = append(s.terms, *term)
				}
			}
			if len(s.terms) == p.words().NumSubexp() {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b saying) int { return a.start - b.start })
	return all
}

func isEnglishWord(name string) bool { return len(name) > 2 }

const nameList = `[A-Za-z]\w{0,3}(?:(?:, ?|[과와] | and |, and )[A-Za-z]\w{0,3})*`

var (
	koreanTopic  = pattern(`^(?:.*(?:[고며데], ?|이[고며] ))?(.*[^같있없하되작않지내\s])[은는] `)
	englishTopic = pattern(`(?i)^(?:.*[,;(] ?(?:and )?)?(.+?) (?:is|are|will|does|do|can|must) `)
	namesAtEnd   = pattern(`(?:^|[^A-Za-z\d])(` + nameList + `)(?:의 (?:값|크기|범위|절댓값|최댓값))?[ ,(]*$`)
	namesAhead   = pattern(`^[^A-Za-z,.]{0,8}?(?:수|s?) (` + nameList + `)\b`)
	countCue     = pattern(`개수|[\d ]개|마리|의 수|(?i)number of`)
	absoluteCue  = pattern(`절[댓대]값|(?i)absolute`)
)

// readPhrases gives each run of phrases to the subject before it.
func (s *Statement) readPhrases(sentence Sentence, passage int) {
	text, end := sentence.Text, 0
	var runs []Bound
	for _, said := range sayingsIn(text) {
		if said.start < end {
			continue
		}
		if text[said.start] == '(' { // it is the sentence's, as in N(100 이하)
			said.start++
		}
		subject := subjectOf(text[end:said.start], text[said.end:])
		if runs == nil || subject != "" && !isRestOfRun(text[end:said.start], runs[len(runs)-1]) {
			runs = append(runs, Bound{Passage: passage, Source: sentence})
		}
		b := &runs[len(runs)-1]
		b.Subject = cmp.Or(b.Subject, subject)
		said.read(said.terms, b)
		b.Counts = b.Counts || countCue().MatchString(b.Subject+text[said.start:said.end])
		if b.High != nil && absoluteCue().MatchString(text[end:said.start]) {
			b.Low = new(form.Term{}.With("-", *b.High))
		}
		end = said.end
	}
	for _, b := range runs {
		s.addForSubject(b)
	}
}

// isRestOfRun is for "1 이상 100 이하의 자연수 N", whose name comes only at its end.
func isRestOfRun(between string, run Bound) bool {
	const longest = 12 // bytes; room for a short Korean word between two phrases
	return len(between) <= longest && run.Subject == ""
}

// subjectOf returns the words that a phrase is about, from the text before and after it; or "".
func subjectOf(before, after string) string {
	for _, topic := range []*regexp.Regexp{koreanTopic(), englishTopic()} {
		if found := topic.FindStringSubmatch(before); found != nil && !strings.HasSuffix(found[1], "줄에") {
			return found[1]
		}
	}
	if found := namesAtEnd().FindStringSubmatch(before); found != nil && strings.ContainsAny(before[strings.LastIndex(before, found[1]):], ",(") {
		return found[1]
	}
	if found := namesAhead().FindStringSubmatch(after); found != nil && !strings.HasPrefix(after[len(found[0]):], "개") {
		return found[1]
	}
	return ""
}

var nameSeparator = pattern(`, and |, ?|[과와] | and `)

func (s *Statement) addForSubject(b Bound) {
	found := namesAtEnd().FindStringSubmatch(b.Subject)
	if found == nil || !hasHangul(b.Source.Text) && slices.ContainsFunc(nameSeparator().Split(found[1], -1), isEnglishWord) {
		s.Bounds = append(s.Bounds, b)
		return
	}
	b.Subject = ""
	for _, name := range nameSeparator().Split(found[1], -1) {
		b.Name = name
		s.Bounds = append(s.Bounds, b)
	}
}
