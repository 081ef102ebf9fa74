package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridwave/gridwave/internal/value"
)

// A glossary knows the ways in which a statement speaks of a function's arguments: grid[i].length,
// board의 행의 길이, or n. It gives each measure a short word, so that a sentence can be read as any other.
type glossary struct {
	arguments []Argument
	current   int // the argument that the statement has last spoken of

	measures []string          // those that have a short word, which has their index
	columns  map[string]string // the measure of each name in [r, c, degree]
	equals   [][]string
	seen     map[string][]int // what each measure is in the samples, if it is one number there
}

func newGlossary(arguments []Argument) *glossary {
	g := &glossary{arguments: arguments, columns: map[string]string{}, seen: map[string][]int{}}
	for _, a := range arguments {
		g.seen[ValuesIn(a.Name)] = a.Numbers()
		for depth := range a.Levels() {
			g.seen[LengthOf(a.Name, depth)] = a.Lengths(depth)
		}
	}
	return g
}

// restart is for the top of a section, which is mostly about the first list until it names another.
func (g *glossary) restart() {
	g.current = max(slices.IndexFunc(g.arguments, func(a Argument) bool { return a.Levels() > 0 }), 0)
}

// A short word has two characters, or it would be taken for English. These letters are seldom names.
const (
	shortLetters = "QZJUGO"
	shortWord    = `\b[` + shortLetters + `]\d\b`
)

func (g *glossary) wordFor(measure string) string {
	if !slices.Contains(g.measures, measure) {
		g.measures = append(g.measures, measure)
	}
	index := slices.Index(g.measures, measure)
	if index >= 10*len(shortLetters) {
		return "…"
	}
	return fmt.Sprintf("%c%d", shortLetters[index/10], index%10)
}

// meaningOf returns the measure of a short word, and any other name as it is.
func (g *glossary) meaningOf(name string) string {
	for _, measure := range g.measures {
		if g.wordFor(measure) == name {
			return measure
		}
	}
	return name
}

func (g *glossary) indexOf(name string) int {
	return slices.IndexFunc(g.arguments, func(a Argument) bool { return a.Name == name })
}

// The words for a length or for the values, after an argument's name or by themselves.
const (
	ofThat     = `(?: ?배열| 문자열| 리스트)?(?:의 ?| )`
	extent     = `(?:의? ?(?:길이|크기|개수|갯수|수))`
	rowsWord   = `(?:행|세로)(?: ?\([행세로]+\))?`
	colsWord   = `(?:열|가로)(?: ?\([열가로]+\))?`
	bothSides  = `(?:` + rowsWord + `|` + colsWord + `)` + extent + `?(?:[과와,·/]| 및) ?(?:` + rowsWord + `|` + colsWord + `)` + extent + `?`
	itemLength = `(?:(?:각|모든) ?(?:행|줄|원소|문자열|단어)|원소|단어)들?의? ?(?:길이|크기)`
	ownLength  = `길이|크기|원소의? ?(?:개수|갯수|수)`
	allValues  = `(?:각 |모든 )?(?:원소|요소)들?(?:의 ?(?:값|원소))?`
)

var (
	// The groups are a name, its indices, and .length.
	reference = pattern(`^([A-Za-z_]\w*)((?:\[[^\[\]]*\])*)(\.(?:length|size)(?:\(\))?)?`)
	lenCall   = pattern(`\blen\(([^()]*)\)`)
	// The groups are each kind of words, then a name that they introduce, and then a particle.
	measureWords = pattern(`^(?:(` + bothSides + `)|(` + itemLength + `)|(` + rowsWord + extent + `)|((?:각 )?` + colsWord + extent + `)|(` + ownLength + `)|(` + allValues + `))` +
		`(?: ?\(?(?:= ?)?([A-Za-z]\w*)\b\)?)?([은는이가] | ?: | )?`)
	digit       = pattern(`^\d$`)
	ofThatAhead = pattern(`^` + ofThat)
)

// shorten puts short words for all the measures in a sentence.
func (g *glossary) shorten(text string) string {
	text = g.withoutGlosses(lenCall().ReplaceAllString(text, "$1.length"))
	var short strings.Builder
	isWordStart, before := true, ""
	for text != "" {
		word, length := g.measureAhead(text, isWordStart)
		if length == 0 {
			_, length = utf8.DecodeRuneInString(text)
			word = text[:length]
		}
		followsNumber := digit().MatchString(before) // as in "1 x 1 크기", which is of something else
		isWordStart = strings.HasSuffix(word, " ") && !followsNumber || strings.Contains(`("≤<`, word)
		short.WriteString(word)
		before, text = text[:length], text[length:]
	}
	return short.String()
}

var gloss = pattern(`([가-힣]+) ?\(([A-Za-z_]\w+|즉,[^()]*)\)`)

// withoutGlosses leaves one of two words for a thing: board of 표(board), and 행 of 행(row).
func (g *glossary) withoutGlosses(text string) string {
	return gloss().ReplaceAllStringFunc(text, func(both string) string {
		words := gloss().FindStringSubmatch(both)
		if g.indexOf(words[2]) >= 0 {
			return words[2]
		}
		return words[1]
	})
}

// measureAhead returns what to put for so many bytes at the start of a text, or 0.
func (g *glossary) measureAhead(text string, isWordStart bool) (word string, length int) {
	found := reference().FindStringSubmatch(text)
	if name := g.columnAhead(text); name != "" && (found != nil || isWordStart) {
		return g.wordFor(g.columns[name]), len(name)
	}
	if found == nil && isWordStart {
		return g.wordsAhead(text, 0)
	}
	if found == nil {
		return "", 0
	}
	index, indices := g.indexOf(found[1]), strings.Count(found[2], "[")
	if index < 0 {
		return found[0], len(found[0])
	}
	g.current = index
	a, rest := g.arguments[index], text[len(found[0]):]
	if found[3] != "" {
		return g.wordFor(LengthOf(a.Name, indices)), len(found[0])
	}
	link := ofThatAhead().FindString(rest)
	if word, length := g.wordsAhead(rest[len(link):], indices); link != "" && length > 0 {
		return word, len(found[0]+link) + length
	}
	return g.wordForPart(a, found[2]), len(found[0])
}

var (
	anyIndices  = pattern(`^(\[[a-z]?\])*$`)
	columnIndex = pattern(`^(?:\[[a-z]\])*\[(\d)\]$`)
)

// wordForPart is for an argument with some indices, or none.
func (g *glossary) wordForPart(a Argument, indices string) string {
	isValue := strings.Count(indices, "[") == a.Depth() && !a.Has(value.String)
	column := columnIndex().FindStringSubmatch(indices)
	switch {
	case isValue && anyIndices().MatchString(indices):
		return g.wordFor(ValuesIn(a.Name))
	case isValue && column != nil:
		number, _ := strconv.Atoi(column[1])
		return g.wordFor(ColumnOf(a.Name, number))
	}
	return "그것" // a list, or one cell: what is said of it is said in words
}

// wordsAhead is for Korean words about the current argument, which may have been given so many indices.
func (g *glossary) wordsAhead(text string, indices int) (word string, length int) {
	found := measureWords().FindStringSubmatch(text)
	a := g.arguments[g.current]
	if found == nil || a.Levels() == 0 {
		return "", 0
	}
	switch other := g.indexOf(found[7]); {
	case found[7] == "x", other >= 0 && g.arguments[other].Levels() > 0: // it means times, or begins the next measure
		words := strings.TrimRight(found[0][:strings.LastIndex(found[0], found[7])], " =(")
		found[0], found[7], found[8] = words, "", ""
	case other >= 0 && !strings.Contains(found[0], "="): // the words only say what that number is
		return "", 0
	}
	rows, cols := g.wordFor(LengthOf(a.Name, 0)), g.wordFor(LengthOf(a.Name, 1))
	switch {
	case found[1] != "":
		word = rows + ", " + cols
	case found[2] != "", found[4] != "":
		word = cols
	case found[3] != "":
		word = rows
	case found[5] != "":
		word = g.wordFor(LengthOf(a.Name, indices))
	default:
		word = g.wordFor(ValuesIn(a.Name))
	}
	if name := found[7]; g.indexOf(name) >= 0 {
		word += " = " + g.wordFor(ValuesIn(name))
	} else if name != "" {
		word += " = " + name
	}
	if rest := text[len(found[0]):]; found[8] != "" && strings.TrimLeft(rest, "≤<≥>=(+-×*/") == rest {
		return word + "는 ", len(found[0]) // the topic of what follows
	}
	return word + found[8], len(found[0])
}
