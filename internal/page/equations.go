package page

import (
	"slices"
	"strings"
)

// What a function's statement says is equal: n == grid.length, or land의 길이 = 땅의 세로길이 = n.

// equalled is one side of an equation: a term, or a few Korean words.
const equalled = `(?:` + termText + `|[가-힣]+(?: [가-힣]+){0,3})`

var (
	equation   = pattern(equalled + `(?: ?==? ?` + equalled + `)+`)
	equalsSign = pattern(` ?==? ?`)
)

// equationRespellings turn the other ways to speak of a measure into equations and bounds.
// Q0 and Q1 in the examples are the glossary's short words.
var equationRespellings = respellings{
	// Q0 (= n)
	{pattern(`(` + shortWord + `) ?\(= ?([^()]*)\)`), "$1 = $2"},
	// Q0(세로), where the brackets hold only a remark
	{pattern(`(` + shortWord + `)(?:는)? ?\([가-힣 ]+\)`), "$1"},
	// Q0: 100 이하
	{pattern(`(` + shortWord + `) ?: `), "${1}는 "},
	// 최대 Q0는 100
	{pattern(`(최소|최대) (` + shortWord + `)는 (\d+)(?:×\d+)?`), "${2}는 $1 $3"},
	// Q0는 항상 3입니다
	{pattern(`(` + shortWord + `)[은는이가] (?:항상 |모두 )?(` + termText + `) ?(?:개)?(?:입니다|이다|이며|이고|인 |으?로|[과와] (?:같|동일))`), "$1 = $2; "},
	// Q0와 Q1은 같습니다
	{pattern(`(` + shortWord + `)[과와] (` + shortWord + `)[은는] (?:항상 |서로 )?(?:같|동일)`), "$1 = $2; "},
	// Q0 is either 0 or 1
	{pattern(`(` + shortWord + `)(?:[은는]| is(?: either)?) (\d) (?:혹은|또는|or) (\d)\b`), "$2 ≤ $1 ≤ $3; "},
	// 1 ≤ a ≠ b ≤ 9
	{pattern(`([≤<] ?\w+) ?≠ ?(\w+ ?[≤<])`), "$1, $2"},
	// 5×5 크기 이상
	{pattern(`\b(\d+)×(\d+)( ?크기)? ?(이상|이하)`), "$1 $4"},
}

// withoutEquations notes the names that a sentence says are equal, and leaves one for them all.
// One that equals a number or a formula gets that for both of its bounds.
func (g *glossary) withoutEquations(text string) string {
	text = equationRespellings.apply(strings.ReplaceAll(text, `"`, ""))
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
		if !slices.ContainsFunc(names, func(name string) bool { return isMeasure(g.meaningOf(name)) }) {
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
	agrees := func(x, y int) bool { return x == y || x == unknownLength || y == unknownLength }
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
