package page

import (
	"slices"
	"strings"
)

// The names that a function's statement gives the sides of a board, as in "an m x n grid".

const side = `(?:` + shortWord + `|\b[A-Za-z]\d?\b)`

var (
	sides      = pattern(`(` + side + `) ?(?:\([^()]*\) ?)?[x×X*] ?(` + side + `)`)
	latinWord  = pattern(`\w+`)
	squareWord = pattern(`정사각|(?i)\bsquare (grid|matrix|board)`)
)

// learnSides finds the names of a board's sides, unless it has some already.
func (g *glossary) learnSides(sentences []Sentence) {
	for _, sentence := range sentences {
		board, isNamed := g.boardOf(sentence.Text)
		if board == nil {
			continue
		}
		rows, cols := LengthOf(board.Name, board.Levels()-2), LengthOf(board.Name, board.Levels()-1)
		found := sides().FindStringSubmatch(sentence.Text)
		if squareWord().MatchString(sentence.Text) && isNamed {
			g.join(rows, cols)
		}
		if found == nil || g.hasOwnName(rows) && g.hasOwnName(cols) {
			continue
		}
		height, width := g.measureOr(found[1]), g.measureOr(found[2])
		if g.mayJoin(rows, height) && g.mayJoin(cols, width) && (height != width || g.mayJoin(rows, cols)) {
			g.join(rows, height)
			g.join(cols, width)
		}
	}
}

func (g *glossary) hasOwnName(measure string) bool {
	return slices.ContainsFunc(groupOf(g.equals, measure), func(name string) bool { return !isMeasure(name) || strings.HasSuffix(name, "[]") })
}

// measureOr returns the measure of an argument, and any other name as it is.
func (g *glossary) measureOr(name string) string {
	if g.indexOf(name) >= 0 {
		return ValuesIn(name)
	}
	return name
}

// boardOf returns the argument with rows that a sentence names, or else the first that looks like a board; or nil.
func (g *glossary) boardOf(text string) (board *Argument, isNamed bool) {
	for _, word := range latinWord().FindAllString(text, -1) {
		if i := g.indexOf(word); i >= 0 && g.arguments[i].Levels() >= 2 && !g.hasOwnName(ColumnOf(word, 0)) {
			return &g.arguments[i], true
		}
	}
	if i := slices.IndexFunc(g.arguments, Argument.LooksLikeBoard); i >= 0 {
		return &g.arguments[i], false
	}
	return nil, false
}
