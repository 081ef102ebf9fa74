package page

import (
	"strings"

	"github.com/gridwave/gridwave/internal/form"
)

// A Sentence is one of a statement, with its formulas in plain text.
type Sentence struct {
	Text string
	Line int // in the page's file
}

// formulaRespellings turn TeX, subscripts and Korean numerals into what form.ReadTerm takes.
var formulaRespellings = respellings{
	{pattern(`\\leq?(slant)?`), "≤"},
	{pattern(`\\geq?(slant)?`), "≥"},
	{pattern(`\\lt`), "<"},
	{pattern(`\\gt`), ">"},
	{pattern(`\\neq?|!=`), "≠"},
	{pattern(`\\(times|cdot\b)`), "×"},
	{pattern(`\\[lc]?dots`), "…"},
	{pattern(`\\(min|max)`), "$1"},
	{pattern(`\\[lr]?vert`), "|"},
	{pattern(`(\d)\s*(?:\\[,; ]|\{,\}|[\x{2009}\x{202f}])\s*(\d{3})`), "$1,$2"},
	{pattern(`(\d) ?(?:\\[,; ]|\{,\}|[\x{2009}\x{202f}]| ) ?(000)\b`), "$1,$2"},
	{pattern(`(\d) ?(?:\\[,; ]|\{,\}|[\x{2009}\x{202f}]| ) ?(000)\b`), "$1,$2"}, // again, since the groups overlap
	{pattern(`\^\{([^{}]*)\}`), "^($1)"},
	{pattern(`\\[a-z]+|\\[^a-z]|[${}` + "`" + `\x{200b}]|\*\*`), ""},
	{pattern(`([A-Za-z])(?:\[\w*\])+`), "${1}i"},
	{pattern(`([A-Za-z])_?([ir]), ?[jc]\b`), "$1$2"},
	{pattern(`([A-Za-z])_(\w)`), "$1$2"},
	{pattern(`\^\((\w+)\)`), "^$1"},
	{pattern(`([A-Z\d]) ?x ?([A-Z\d])`), "$1×$2"},
	{pattern(`(\d)만(\PL|[개을를보이])`), "$1×10^4$2"},
	{pattern(`(\d)억`), "$1×10^8"},
	{pattern(`\b([A-Za-z]\w?)\(`), "$1 ("},
	{pattern(`[\s\pZ]+`), " "},
	{pattern(`(\w) ([-+×*/]) (\w)`), "$1$2$3"},
	{pattern(`\|(\w+)\|((?:, ?\|\w+\|)*) ?([≤<]) ?([\w,^×]*\w)`), "-($4) $3 $1$2 $3 $4"},
	{pattern(`\|(\w+)\|`), "$1"},
}

var sentenceEnd = pattern(`([가-힣)]\.|[a-z\d]\. |[!?] )\s*`)

// sentencesOf leaves out code blocks. In English a line may end inside a sentence.
func sentencesOf(lines []line) []Sentence { return sentencesSpelt(lines, formulaRespellings.apply) }

func sentencesSpelt(lines []line, respell func(string) string) (sentences []Sentence) {
	for _, l := range joinWrapped(lines) {
		text := respell(form.Plain(strings.ReplaceAll(l.text, "**", "")))
		text = strings.TrimPrefix(strings.TrimLeft(text, "*•> "), "- ")
		for part := range strings.SplitSeq(sentenceEnd().ReplaceAllString(text, "$1\n"), "\n") {
			if part = strings.TrimSpace(part); part != "" {
				sentences = append(sentences, Sentence{part, l.number})
			}
		}
	}
	return sentences
}

var wrapped = pattern(`[a-z]{2},?\n[a-z]{2}`)

func joinWrapped(lines []line) (joined []line) {
	before := ""
	for _, l := range lines {
		switch {
		case l.block != 0 || l.text == "":
			l.text = ""
		case wrapped().MatchString(before + "\n" + l.text):
			joined[len(joined)-1].text += " " + l.text
		default:
			joined = append(joined, l)
		}
		before = l.text
	}
	return joined
}
