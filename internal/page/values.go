package page

import (
	"regexp"
	"slices"
	"strings"
)

// What a statement says of single values: "0 is a wall", "d is one of L and R".

func spelt(value string) string {
	return `(?:^|[\s'"‘“(])` + regexp.QuoteMeta(value) + `['"’”)]?`
}

// Spells reports whether some words have a value by itself, and not as a count.
func Spells(words, value string) bool {
	return regexp.MustCompile(spelt(value) + `(?:$|[\s,]|[의은는이가와과])`).MatchString(words)
}

var countWords = pattern(`의? ?(최대 )?개수|의 수|(?i)(the )?number of |s$`)

// IsAbout reports whether some words, such as "the number of walls", are about the cells with a value:
// because they spell it, or by what the page says that it stands for.
func (s *Statement) IsAbout(words, value string) bool {
	thing := regexp.QuoteMeta(strings.TrimSpace(countWords().ReplaceAllString(words, "")))
	if Spells(words, value) || thing == "" {
		return Spells(words, value)
	}
	valueFirst := spelt(value) + ` ?(?:[은는:]|이?면|인 경우|is|means|denotes|represents|for)[^,.\d]*` + thing
	thingFirst := thing + `[^,.\d]{0,8}[은는]` + spelt(value) + `(?:$|[\s,]|으?로|이[다고며])`
	return len(matching(s.sentences, regexp.MustCompile(valueFirst+"|"+thingFirst))) > 0
}

var letterWords = pattern(`알파벳|[소대]문자|(?i)letters`)

// SpeaksOfLetters reports whether it has words that are made of any letters, and not only a few commands.
func (s *Statement) SpeaksOfLetters() bool { return len(matching(s.sentences, letterWords())) > 0 }

// Lists reports whether a function's limits have each of some words in quotes, as they have the commands that it takes.
func (s *Statement) Lists(words []string) bool {
	return s != nil && !slices.ContainsFunc(words, func(word string) bool {
		return len(matching(s.limits, regexp.MustCompile(`["'“‘]`+regexp.QuoteMeta(word)+`["'”’]`))) == 0
	})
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
