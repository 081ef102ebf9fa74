package page

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// A Passage is what the input section says of one line, or of some lines that are alike.
type Passage struct {
	Names       []string   // that it is the first to speak of, in order
	Lines       *form.Term // how many, as in "the next N lines"; or nil
	Values      *form.Term // how many each has, as in "M integers"; or nil
	Repeats     bool       // it is about several lines
	CountsCases bool
	IsText      bool // it speaks of a string, or of letters of the alphabet

	sentences []Sentence
}

// NoPassage is the place of a bound that belongs to none.
const NoPassage = -1

const termText = `(?:min|max)\([^()]*\)|-?\(?[0-9A-Za-z](?:[0-9A-Za-z^*×+\-/()]|,\d{3})*`

var (
	lineWords = pattern(`(?:첫|[둘셋넷]째|[다여]섯째|(?:[두세네]|\d|\+ ?\d\)?) ?번?째|첫 ?번?째|다음|마지막) ?(?:한 )?줄|` + `(?:` + termText + `) ?개?의? ?(?:각 )?줄|` +
		`(?i:\b(?:first|second|third|fourth|last|final|next|following|then|a|one)\b.{0,20}?\b(?:lines?|rows)\b|\b\w{1,2} lines\b|^\W*lines? \d|^then\b|\bfollow(?:s|ed)?\b|^(?:each|every) (?:test ?)?(?:case|data ?set))`)
	lineCount   = pattern(`(` + termText + `)(?: ?개?의? ?(?:각 )?줄| (?:more |following )?(?:lines|rows)\b)`)
	valueCount  = pattern(`(` + termText + `|[두세네]|[다여]섯)(?: ?개의? ?(?:정수|자연수|숫자|문자|수|값|알파벳)[^열]|개씩| (?:integers|numbers|characters)\b)|길이[가는] (` + termText + `)`)
	repeatWords = pattern(`줄부터|각 ?줄|줄마다|(?i)\blines\b|each line`)
	textWords   = pattern(`문자열|알파벳|(?i)\bstring|letters`)
	caseWords   = pattern(`(?:케이스|테스트)[^.]{0,4}수|(?i)number of (?:\w+ )?(?:test|case|data ?set)`)
	verbs       = pattern(`주어|입력된|들어|이루어|구성|있다|[.]|(?i)\b(?:contains?|consists?|has|have|gives?|given|with|is|are)\b`)
)

var numerals = strings.NewReplacer("두", "2", "세", "3", "네", "4", "다섯", "5", "여섯", "6", "two", "2", "three", "3", "four", "4", "five", "5", "six", "6")

// passagesOf begins a new one wherever the text turns to another line, once it has said something of the last.
func passagesOf(sentences []Sentence) []*Passage {
	var passages []*Passage
	hasSaid := true
	for _, sentence := range sentences {
		for _, piece := range cutAtLines(sentence.Text) {
			if passages == nil || hasSaid && lineWords().MatchString(piece) {
				passages = append(passages, &Passage{})
				hasSaid = false
			}
			last := passages[len(passages)-1]
			last.sentences = append(last.sentences, Sentence{piece, sentence.Line})
			hasSaid = hasSaid || verbs().MatchString(piece)
		}
	}
	for _, p := range passages {
		first := p.sentences[0].Text
		if found := lineCount().FindStringSubmatch(first); found != nil {
			p.Lines = wholeTerm(found[1])
		}
		if found := valueCount().FindStringSubmatch(p.text()); found != nil {
			p.Values = wholeTerm(numerals.Replace(found[1] + found[2]))
		}
		p.Repeats = p.Lines != nil || repeatWords().MatchString(first)
		p.IsText = textWords().MatchString(p.text())
		p.CountsCases = caseWords().MatchString(p.text())
	}
	return passages
}

func cutAtLines(text string) (pieces []string) {
	start, isOnALine := 0, false
	for _, at := range lineWords().FindAllStringIndex(text, -1) {
		if isOnALine && verbs().MatchString(text[start:at[0]]) {
			pieces = append(pieces, text[start:at[0]])
			start = at[0]
		}
		isOnALine = true
	}
	return append(pieces, text[start:])
}

// wholeTerm returns nil unless all of a text is a term, but for a bracket of the sentence around it.
func wholeTerm(text string) *form.Term {
	if strings.Count(text, "(") > strings.Count(text, ")") {
		text = strings.TrimPrefix(text, "(")
	}
	term, rest, ok := form.ReadTerm(text)
	if !ok || strings.Trim(rest, ")") != "" {
		return nil
	}
	return &term
}

func (p *Passage) text() string {
	var texts []string
	for _, sentence := range p.sentences {
		texts = append(texts, sentence.Text)
	}
	return strings.Join(texts, " ")
}

var (
	// The groups are a quote before the name, the name, and what makes it an index or a count.
	nameWords     = pattern(`(['"‘“]?)\b([A-Za-z][A-Za-z0-9]*)\b((?:[-+]\d\)?)? ?(?:번|행|열|째|-?th\b))?`)
	shortName     = pattern(`^(?:[b-zB-HJ-Z]|[A-Za-z][\dij]|[A-Z][a-z]?\d)$`)
	listedIndices = pattern(`\bi, j, \w|\w, i, j\b`)
	comparison    = pattern(`\([^()]*[≤<≥>][^()]*\)`)
)

// findNames gives each passage its new names. Those in prose come first, since an inequality has them in any order.
func (s *Statement) findNames() {
	known := map[string]bool{}
	for _, p := range s.Passages {
		text := p.text()
		isIndex := func(name string) bool { return (name == "i" || name == "j") && !listedIndices().MatchString(text) }
		for _, part := range []string{comparison().ReplaceAllString(text, " "), text} {
			for _, found := range nameWords().FindAllStringSubmatch(part, -1) {
				name := found[2]
				if !known[name] && found[1]+found[3] == "" && !isIndex(name) && s.isName(name, text) {
					known[name] = true
					p.Names = append(p.Names, name)
				}
			}
		}
	}
}

// isName tells a variable from an English word.
func (s *Statement) isName(word, passage string) bool {
	const longest = 5 // a longer word is seldom a variable
	if hasHangul(passage) {
		return len(word) <= longest && word != "min" && word != "max" || s.BoundsOf(word) != nil
	}
	if len(word) > longest {
		return false
	}
	if word == "a" || word == "A" || word == "I" { // English words, unless they stand in a list of names
		return strings.Contains(passage, word+",") || strings.Contains(passage, word+" and ") || strings.Contains(passage, word+" (")
	}
	return shortName().MatchString(word) || slices.ContainsFunc(s.Bounds, func(b Bound) bool { return b.Name == word })
}

var rowWords = pattern(`([A-Za-z]\w*) ?행|(?:세로|행|높이)[^A-Za-z,.열가]{0,14}([A-Za-z]\w*)|([A-Za-z]\w*)(?:은|는|개의)[^A-Za-z,.열가]{0,10}(?:세로|행)|(?i:([a-z]) rows|(?:rows|height),? ([a-z])\b)`)

// CountsRows reports whether the page calls a name the height, or the number of rows.
func (s *Statement) CountsRows(name string) bool {
	for _, sentence := range s.sentences {
		if found := rowWords().FindStringSubmatch(sentence.Text); found != nil {
			return slices.Contains(found[1:], name)
		}
	}
	return false
}
