package page

import (
	"regexp"
	"slices"
	"strings"
)

// What a statement says of single values: "0 is a wall", "d is one of L and R".

// patternOf matches a value at the start of a word, perhaps in quotes or brackets.
func patternOf(value string) string {
	return `(?:^|[\s'"‘“(])` + regexp.QuoteMeta(value) + `['"’”)]?`
}

// Spells reports whether some words have a value by itself, and not as a count.
func Spells(words, value string) bool {
	return regexp.MustCompile(patternOf(value) + `(?:$|[\s,]|[의은는이가와과])`).MatchString(words)
}

var countWords = pattern(`의? ?(최대 )?개수|의 수|(?i)(the )?number of |s$`)

// IsAbout reports whether some words, such as "the number of walls", are about the cells with a value:
// because they spell it, or by what the page says that it stands for.
func (s *Statement) IsAbout(words, value string) bool {
	if Spells(words, value) {
		return true
	}
	thing := regexp.QuoteMeta(strings.TrimSpace(countWords().ReplaceAllString(words, "")))
	if thing == "" {
		return false
	}
	valueFirst := patternOf(value) + ` ?(?:[은는:]|이?면|인 경우|is|means|denotes|represents|for)[^,.\d]*` + thing
	thingFirst := thing + `[^,.\d]{0,8}[은는]` + patternOf(value) + `(?:$|[\s,]|으?로|이[다고며])`
	return len(matching(s.sentences, regexp.MustCompile(valueFirst+"|"+thingFirst))) > 0
}

var letterWords = pattern(`알파벳|[소대]문자|(?i)letters`)

// SpeaksOfLetters reports whether it has words that are made of any letters, and not only a few commands.
func (s *Statement) SpeaksOfLetters() bool { return len(matching(s.sentences, letterWords())) > 0 }

var (
	quotedWord    = pattern(`["'“‘]([^\s"'“”‘’]+)["'”’]`)
	explainedWord = pattern(`^["']?(\w+)["']? ?: `)
)

// ListWith returns the shortest list of words in a function's limits that has all of some, or nil. It is
// the words that a sentence has in quotes, or those that the next few lines explain, as in "N : north".
func (s *Statement) ListWith(seen []string) (shortest []string) {
	if s == nil {
		return nil
	}
	var lists [][]string
	var explained []string
	for _, sentence := range s.limits {
		var quoted []string
		for _, found := range quotedWord().FindAllStringSubmatch(sentence.Text, -1) {
			quoted = append(quoted, found[1])
		}
		if found := explainedWord().FindStringSubmatch(sentence.Text); found != nil {
			explained = append(explained, found[1])
		} else {
			lists, explained = append(lists, explained), nil
		}
		lists = append(lists, quoted)
	}
	for _, list := range append(lists, explained) {
		list = slices.Compact(slices.Sorted(slices.Values(list)))
		isMissing := func(word string) bool { return !slices.Contains(list, word) }
		if !slices.ContainsFunc(seen, isMissing) && (shortest == nil || len(list) < len(shortest)) {
			shortest = list
		}
	}
	return shortest
}

var answerLimit = pattern(`(?i)(answer|result|정답|결과).*(32.bit|int 범위|2 ?[*×] ?10\^?\(?9|2\^?\(?31)`)

// KeepsAnswerSmall reports whether it promises that the answer fits in an int. The statement may be nil.
func (s *Statement) KeepsAnswerSmall() bool {
	return s != nil && len(matching(s.sentences, answerLimit())) > 0
}

const symbol = `['"‘“]?(-?\d|[A-Za-z])['"’”]?`

var (
	oneCase  = pattern(`(?:^|\s)` + symbol + ` ?(?:인 경우|이?라?면|일 때)`)
	oneOf    = pattern(`(?:` + symbol + `(?:, ?| 또는 |[와과] ))+` + symbol + ` 중|one of (?:` + symbol + `(?:,? or |,? and |, ?))+` + symbol)
	oneAlone = pattern(`(?:^|[\s,])` + symbol + `(?:$|[\s,와과])`)
)

// ValuesOf returns those that the first sentence about a name goes through, with that sentence; or nil.
func (s *Statement) ValuesOf(name string) (values []string, source *Sentence) {
	subject := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `(?:[은는이가]| is) `)
	for _, sentence := range matching(s.sentences, subject) {
		text := sentence.Text[subject.FindStringIndex(sentence.Text)[1]:]
		found := oneCase().FindAllStringSubmatch(text, -1)
		if listed := oneOf().FindString(text); listed != "" {
			found = oneAlone().FindAllStringSubmatch(strings.ReplaceAll(listed, " ", "  "), -1)
		}
		for _, match := range found {
			if !slices.Contains(values, match[1]) {
				values = append(values, match[1])
			}
		}
		if len(values) > 1 {
			return values, &sentence
		}
		values = nil
	}
	return nil, nil
}
