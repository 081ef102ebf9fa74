package page

import (
	"slices"
	"strings"
)

// What a function's statement says is equal: n == grid.length, land의 길이 = 땅의 세로길이 = n, or "an m x n grid".

const (
	side     = `(?:` + shortWord + `|\b[A-Za-z]\d?\b)`
	equalled = `(?:` + termText + `|[가-힣]+(?: [가-힣]+){0,3})`
)

var (
	equation   = pattern(equalled + `(?: ?==? ?` + equalled + `)+`)
	equalsSign = pattern(` ?==? ?`)
	inBrackets = pattern(`(` + shortWord + `) ?\(= ?([^()]*)\)`)
	remark     = pattern(`(` + shortWord + `)(?:는)? ?\([가-힣 ]+\)`)
	colon      = pattern(`(` + shortWord + `) ?: `)
	// The same in words. A measure that is one of two numbers is bounded by them.
	isJust     = pattern(`(` + shortWord + `)[은는이가] (?:항상 |모두 )?(` + termText + `) ?(?:개)?(?:입니다|이다|이며|이고|인 |으?로|[과와] (?:같|동일))`)
	areEqual   = pattern(`(` + shortWord + `)[과와] (` + shortWord + `)[은는] (?:항상 |서로 )?(?:같|동일)`)
	isEither   = pattern(`(` + shortWord + `)(?:[은는]| is(?: either)?) (\d) (?:혹은|또는|or) (\d)\b`)
	differ     = pattern(`([≤<] ?\w+) ?≠ ?(\w+ ?[≤<])`)
	extreme    = pattern(`(최소|최대) (` + shortWord + `)는 (\d+)(?:×\d+)?`)
	squareSize = pattern(`\b(\d+)×(\d+)( ?크기)? ?(이상|이하)`)
	sides      = pattern(`(` + side + `) ?(?:\([^()]*\) ?)?[x×X*] ?(` + side + `)`)
	latinWord  = pattern(`\w+`)
	squareWord = pattern(`정사각|(?i)\bsquare (grid|matrix|board)`)
)

// withoutEquations notes the names that a sentence says are equal, and leaves one for them all.
// One that equals a number or a formula gets that for both of its bounds.
func (g *glossary) withoutEquations(text string) string {
	text = inBrackets().ReplaceAllString(strings.ReplaceAll(text, `"`, ""), "$1 = $2")
	text = remark().ReplaceAllString(text, "$1")
	text = colon().ReplaceAllString(text, "${1}는 ")
	text = extreme().ReplaceAllString(text, "${2}는 $1 $3")
	text = isJust().ReplaceAllString(text, "$1 = $2; ")
	text = areEqual().ReplaceAllString(text, "$1 = $2; ")
	text = isEither().ReplaceAllString(text, "$2 ≤ $1 ≤ $3; ")
	text = differ().ReplaceAllString(text, "$1, $2")
	text = squareSize().ReplaceAllString(text, "$1 $4")
	var fixed []string
	text = equation().ReplaceAllStringFunc(text, func(whole string) string {
		var names, formulas []string
		for _, member := range equalsSign().Split(whole, -1) {
			if term := wholeTerm(member); term != nil && term.Name != "" {
				names = append(names, term.Name)
			} else if term != nil {
				formulas = append(formulas, member)
			}
		}
		if !slices.ContainsFunc(names, func(name string) bool { return IsMeasure(g.meaningOf(name)) }) {
			return whole
		}
		for _, name := range names[1:] {
			g.join(g.meaningOf(names[0]), g.meaningOf(name))
		}
		for _, formula := range formulas {
			fixed = append(fixed, formula+" ≤ "+strings.Join(names, ", ")+" ≤ "+formula)
		}
		return names[0]
	})
	return strings.Join(append([]string{text}, fixed...), "; ")
}

// mayJoin reports whether the samples allow two names to be equal.
func (g *glossary) mayJoin(a, b string) bool {
	var first []int
	agrees := func(x, y int) bool { return x == y || x == Unseen || y == Unseen }
	for _, name := range slices.Concat(groupOf(g.equals, a), groupOf(g.equals, b)) {
		seen := g.seen[name]
		if first != nil && seen != nil && !slices.EqualFunc(first, seen, agrees) {
			return false
		}
		if first == nil {
			first = seen
		}
	}
	return true
}

func (g *glossary) join(a, b string) {
	one, other := groupOf(g.equals, a), groupOf(g.equals, b)
	if slices.Contains(one, b) || !g.mayJoin(a, b) {
		return
	}
	g.equals = slices.DeleteFunc(g.equals, func(group []string) bool { return group[0] == one[0] || group[0] == other[0] })
	g.equals = append(g.equals, slices.Concat(one, other))
}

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
	return slices.ContainsFunc(groupOf(g.equals, measure), func(name string) bool { return !IsMeasure(name) || strings.HasSuffix(name, "[]") })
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
