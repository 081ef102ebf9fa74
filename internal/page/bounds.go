package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/form"
)

// A Bound is a limit that a statement seems to give. Its terms have the statement's names.
type Bound struct {
	Name      string // empty if it is given in words
	Subject   string // those words, such as "the height of each cell"
	Low, High *form.Term
	Counts    bool // it may be of how many things there are

	Passage int // that it is about, or NoPassage
	InStory bool
	Source  Sentence // the words that give it
}

// A Comparison says that one term is at most another.
type Comparison struct {
	Less, More form.Term
	Source     Sentence
}

var indexed = pattern(`^([A-Za-z]+?)(?:i|j|ij|ir|rc|r)?$`)

// BoundsOf returns those of a name, or else those of all names like it: Ai stands for A1, and so does A.
func (s *Statement) BoundsOf(name string) []Bound {
	if own := s.boundsWhere(func(b Bound) bool { return b.Name == name }); own != nil {
		return own
	}
	stem := strings.TrimRightFunc(name, unicode.IsDigit)
	return s.boundsWhere(func(b Bound) bool {
		own, other := indexed().FindStringSubmatch(stem), indexed().FindStringSubmatch(b.Name)
		return own != nil && other != nil && own[1] == other[1]
	})
}

func (s *Statement) boundsWhere(matches func(Bound) bool) (bounds []Bound) {
	for _, b := range s.Bounds {
		if matches(b) {
			bounds = append(bounds, b)
		}
	}
	return bounds
}

func (s *Statement) readBounds(sentence Sentence, passage int) {
	s.readChains(sentence, passage)
	s.readPhrases(sentence, passage)
}

// inWords stands for the words between two signs, as in 1 ≤ the height ≤ 100.
const inWords = "InWords"

var (
	wordsInChain = pattern(`([≤<] ?)([^≤<,()]*(?:[가-힣]|[a-z]{3} [a-z]{2})[^≤<,()]*?)( ?[≤<])`)
	chainStart   = pattern(`-?\(?[0-9A-Za-z]`)
)

func (s *Statement) readChains(sentence Sentence, passage int) {
	subject := ""
	text := sentence.Text
	if found := wordsInChain().FindStringSubmatch(text); found != nil && !startsWithTerm(found[2]) {
		subject = found[2]
		text = strings.Replace(text, found[0], found[1]+inWords+found[3], 1)
	}
	for strings.ContainsAny(text, "≤<≥>") {
		at := chainStart().FindStringIndex(text)
		if at == nil {
			return
		}
		text = text[at[0]:]
		chain, rest := form.ReadChain(text)
		if chain == nil {
			rest = afterWord(text)
		}
		quote := strings.Replace(strings.TrimSuffix(text, rest), inWords, subject, 1)
		s.addChain(chain, Bound{Subject: subject, Passage: passage, Source: Sentence{quote, sentence.Line}})
		text = rest
	}
}

// startsWithTerm is for words that end one chain and lead to the next, as in "≤ 100이고 2 ≤".
func startsWithTerm(words string) bool {
	term, _, ok := form.ReadTerm(words)
	last, _ := utf8.DecodeLastRuneInString(words)
	return ok && (term.IsConstant() || len(term.Name) < 2) && last < utf8.RuneSelf
}

func afterWord(text string) string {
	isInWord := func(c rune) bool { return c < utf8.RuneSelf && (unicode.IsLetter(c) || unicode.IsDigit(c)) }
	if rest := strings.TrimLeftFunc(text, isInWord); rest != text {
		return rest
	}
	return text[1:]
}

// addChain bounds each name by all that stand before and after it.
func (s *Statement) addChain(chain form.Chain, like Bound) {
	for i, link := range chain {
		for _, term := range link.Terms {
			for j, other := range chain {
				if j != i {
					s.addLink(term, other, chain.Gap(min(i, j), max(i, j)), j > i, like)
				}
			}
		}
	}
}

func (s *Statement) addLink(term form.Term, other form.Link, gap int, isAbove bool, like Bound) {
	for _, limit := range other.Terms {
		b := like
		if isAbove {
			b.High = new(limit.Plus(-gap))
		} else {
			b.Low = new(limit.Plus(gap))
		}
		switch {
		case term.Name == inWords:
			b.Counts = countCue().MatchString(b.Subject)
			s.addInWords(b)
		case term.Name != "":
			b.Name, b.Subject = term.Name, ""
			s.Bounds = append(s.Bounds, b)
		case term.Formula == nil || limit.Name != "": // it is the other's bound
		case isAbove:
			s.Comparisons = append(s.Comparisons, Comparison{term, *b.High, b.Source})
		case limit.IsConstant():
			s.Comparisons = append(s.Comparisons, Comparison{*b.Low, term, b.Source})
		}
	}
}

// addInWords joins the two ends of one range.
func (s *Statement) addInWords(b Bound) {
	if last := len(s.Bounds) - 1; last >= 0 && s.Bounds[last].Source == b.Source && s.Bounds[last].Name == "" && s.Bounds[last].High == nil {
		s.Bounds[last].High = b.High
		return
	}
	s.Bounds = append(s.Bounds, b)
}

// placeUnnamed moves a bound in words to the passage that has spoken of its subject, if its own has not.
func (s *Statement) placeUnnamed() {
	const fewest = 3 // characters in common; fewer are a particle or chance
	for i, b := range s.Bounds {
		if b.Name != "" {
			continue
		}
		most := fewest - 1
		for index, p := range s.Passages {
			others := slices.DeleteFunc(slices.Clone(p.sentences), func(other Sentence) bool { return strings.Contains(other.Text, b.Source.Text) })
			shared := sharedEnd(b.Subject, (&Passage{sentences: others}).text())
			if shared > most || shared == most && shared >= fewest && index == b.Passage {
				most, s.Bounds[i].Passage = shared, index
			}
		}
	}
}

// sharedEnd returns how many characters from the end of some words a text has too. A Korean phrase ends in its noun.
func sharedEnd(words, text string) (count int) {
	const most = 20 // characters; each costs a search of the text
	letters := []rune(strings.ReplaceAll(words, " ", ""))
	text = strings.ReplaceAll(text, " ", "")
	for count < min(len(letters), most) && strings.Contains(text, string(letters[len(letters)-count-1:])) {
		count++
	}
	return count
}
