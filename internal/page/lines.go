package page

import (
	"strings"

	"golang.org/x/net/html"
)

// A line is one of a page as a reader sees it.
type line struct {
	number int // in the file
	text   string
	block  int // which code block or <pre> it is in, from 1; or 0
}

func textOf(lines []line) string {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	return text.String()
}

var (
	fence      = pattern("^[ \t>]*(```|~~~)[a-zA-Z+]*\\s*$")
	closingTag = pattern(`(?i)</(p|pre|div|li|h[1-6]|sup|sub|td)>`)
)

// A lineMaker turns text, Markdown and HTML into lines.
type lineMaker struct {
	lines  []line
	number int // of the file's line that it has come to
	text   strings.Builder
	start  int // the number at which that text began
	block  int
	blocks int
}

// linesOf takes tags for text unless the page closes some, since a board may have < and >.
func linesOf(text string) []line {
	m := &lineMaker{number: 1}
	addOutside := m.addText
	if closingTag().MatchString(text) {
		addOutside = m.addHTML
	}
	var outside strings.Builder
	for l := range strings.Lines(text) {
		switch {
		case fence().MatchString(l):
			addOutside(outside.String())
			outside.Reset()
			m.setBlock(m.block == 0)
			m.number++
		case m.block == 0:
			outside.WriteString(l)
		default:
			m.addText(l)
		}
	}
	addOutside(outside.String())
	m.endLine()
	return m.lines
}

func (m *lineMaker) setBlock(isIn bool) {
	m.breakLine()
	m.block = 0
	if isIn {
		m.blocks++
		m.block = m.blocks
	}
}

func (m *lineMaker) addText(text string) {
	for l := range strings.Lines(text) {
		if m.text.Len() == 0 {
			m.start = m.number
		}
		m.text.WriteString(strings.TrimRight(l, "\r\n"))
		if strings.HasSuffix(l, "\n") {
			m.endLine()
			m.number++
		}
	}
}

func (m *lineMaker) endLine() {
	m.lines = append(m.lines, line{m.start, strings.TrimSpace(m.text.String()), m.block})
	m.text.Reset()
}

// breakLine ends a line unless it is empty.
func (m *lineMaker) breakLine() {
	if m.text.Len() > 0 {
		m.endLine()
	}
}

// unseenTags hold what a reader does not see, or sees again in a formula's source.
var unseenTags = map[string]bool{"script": true, "style": true, "head": true, "button": true, "mjx-math": true, "mjx-assistive-mml": true, "annotation": true}

func (m *lineMaker) addHTML(text string) {
	tokens, unseen := html.NewTokenizer(strings.NewReader(text)), ""
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		after := m.number + strings.Count(raw, "\n")
		switch token := tokens.Token(); {
		case unseen != "":
			if token.Type == html.EndTagToken && token.Data == unseen {
				unseen = ""
			}
		case token.Type == html.TextToken:
			m.addText(token.Data)
		case token.Type == html.StartTagToken && unseenTags[token.Data]:
			unseen = token.Data
		case token.Type != html.CommentToken && token.Type != html.DoctypeToken:
			m.addTag(token, raw)
		}
		m.number = after
	}
}

func (m *lineMaker) addTag(tag html.Token, raw string) {
	opens := tag.Type != html.EndTagToken
	switch tag.Data {
	case "pre":
		m.setBlock(opens)
	case "br":
		m.endLine()
	case "p", "div", "li", "tr", "section", "h1", "h2", "h3", "h4", "h5", "h6":
		m.breakLine()
	case "td", "th":
		m.addText("\t")
	case "q":
		m.addText(`"`)
	case "sup":
		if opens {
			m.addText("^(")
		} else {
			m.addText(")")
		}
	default:
		if tag.DataAtom == 0 && !strings.Contains(tag.Data, "-") && m.block != 0 { // it is a part of a board
			m.addText(raw)
		}
	}
}
