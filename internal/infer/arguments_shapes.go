package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/value"
)

// A shape is an argument's part, without its lengths.
type shape struct {
	part
	lengths        int // how many of its lists have one
	quoted, isText bool
}

// rowsOf returns the lines that a value would be as text.
func (sh shape) rowsOf(v value.Value) (rows [][]string) {
	depth := sh.lengths
	if sh.kind == table || sh.kind == inline {
		depth--
	}
	for _, row := range v.PartsAt(depth) {
		var words []string
		for _, leaf := range row.Leaves() {
			if sh.packed {
				words = append(words, strings.Split(leaf.Text, "")...)
			} else {
				words = append(words, strings.Fields(leaf.Text)...)
			}
		}
		rows = append(rows, words)
	}
	return rows
}

func (s *signature) shapeOf(a page.Argument) (sh shape, cause msg.Text) {
	if cause := whyNoForm(a); !cause.IsZero() {
		return sh, cause
	}
	depth, words := a.Depth(), wordsPerString(a)
	sh.width, sh.isText = 1, !a.Has(value.Number)
	switch {
	case words > 1 && depth <= 1: // such as "E 2"
		sh.kind, sh.lengths, sh.width, sh.quoted, sh.isText = kindByDepth[depth], depth, words, true, false
	case words != 1:
		return sh, msg.New("its strings differ in how many spaces they have", "문자열에 든 공백의 개수가 일정하지 않습니다")
	case depth == 0 && a.Has(value.String) && s.statement.ListWith(textsOf(a)) == nil:
		sh.kind, sh.lengths, sh.packed = inline, 1, true
	case s.isBoard(a):
		sh.kind, sh.packed = table, isPacked(a)
		sh.lengths = levelsOf(a)
		sh.quoted = a.Has(value.String) && !sh.packed
		isLetter := func(text string) bool { return len(text) == 1 }
		if !sh.packed && !all(textsOf(a), isNumber) && !all(textsOf(a), isLetter) {
			sh.words = 1
		}
	case depth == 0 || depth == 1 && !s.isTuple(a):
		sh.kind, sh.lengths, sh.quoted = kindByDepth[depth], depth, a.Has(value.String)
	case depth <= 2 && 1 < a.OnlyLength(depth-1) && a.OnlyLength(depth-1) <= mostWords:
		sh.kind, sh.lengths, sh.width = kindByDepth[depth-1], depth-1, a.OnlyLength(depth-1)
	default:
		return sh, msg.New("the lists in it differ in length, or are nested too deeply", "안에 든 배열의 길이가 제각각이거나 너무 깊이 중첩되어 있습니다")
	}
	return sh, msg.Text{}
}

// kindByDepth is for entries that lie in no list, or in one.
var kindByDepth = []kind{single, list}

func textsOf(a page.Argument) (texts []string) {
	for _, v := range a.Values {
		for _, leaf := range v.Leaves() {
			texts = append(texts, leaf.Text)
		}
	}
	return texts
}

func whyNoForm(a page.Argument) msg.Text {
	isSpellable := func(text string) bool { return all(strings.Fields(text), form.AreSymbols) }
	switch {
	case textsOf(a) == nil || a.Has(value.Null):
		return msg.New("in the samples it is empty or has null", "예제에서 비어 있거나 null이 들어 있습니다")
	case !a.Has(value.String) && !a.Has(value.Boolean) && !all(textsOf(a), isNumber):
		return msg.New("it has numbers that are not integers", "정수가 아닌 수가 들어 있습니다")
	case !all(textsOf(a), isSpellable):
		return msg.New("its strings have commas, or letters other than English ones", "문자열에 쉼표나 영문이 아닌 글자가 들어 있습니다")
	}
	return msg.Text{}
}

// wordsPerString is 1 where there are no spaces, and 0 where their number varies.
func wordsPerString(a page.Argument) int {
	texts := textsOf(a)
	spaces := strings.Count(texts[0], " ")
	isAlike := func(text string) bool {
		return strings.Count(text, " ") == spaces && (spaces == 0 || len(strings.Fields(text)) == spaces+1)
	}
	if !all(texts, isAlike) {
		return 0
	}
	return spaces + 1
}

// isPacked reports whether a board's rows are strings, and not lists of its cells.
func isPacked(a page.Argument) bool {
	if !a.Has(value.String) {
		return false
	}
	hasLayers := a.Depth() == 2 && a.Lengths(2) != nil && a.OnlyLength(2) != 1 && (a.LooksLikeBoard() || hasFewSymbols(a))
	return a.Depth() == 1 || hasLayers
}

// levelsOf returns how many sides an argument has, as a board.
func levelsOf(a page.Argument) int {
	if isPacked(a) {
		return a.Depth() + 1
	}
	return a.Depth()
}

// isBoard tells rows of cells from entries, such as [from, to, cost] or "09:30".
func (s *signature) isBoard(a page.Argument) bool {
	const mostSides = 3
	width := levelsOf(a) - 1
	if width < 1 || width >= mostSides || a.Lengths(width) == nil || a.Lengths(width-1) == nil {
		return false
	}
	hasListedWords := a.Depth() == 1 && s.statement.ListWith(textsOf(a)) != nil
	if s.hasColumns(a) || hasListedWords {
		return false
	}
	measure := page.LengthOf(a.Name, width)
	isSquare := slices.Equal(a.Lengths(width-1), a.Lengths(width))
	switch {
	case a.OnlyLength(width) == 0 || a.OnlyLength(width) > mostWords || width > 1:
		return true
	case s.statement == nil && !isSquare: // one size of sample leaves only its name and its values to go by
		return boardName().MatchString(a.Name) || hasFewSymbols(a)
	case s.isFixed(measure):
		return isSquare && s.isFixed(page.LengthOf(a.Name, 0))
	}
	return isSquare || s.isStated(measure) || s.isGiven(a.Lengths(0)) && s.isGiven(a.Lengths(1))
}

func boardName() *regexp.Regexp { return regexp.MustCompile(`(?i)board|grid|map|mat`) }

// hasFewSymbols reports whether an argument is made of a few characters, each of which comes often.
func hasFewSymbols(a page.Argument) bool {
	const often = 3
	symbols := strings.Split(strings.Join(textsOf(a), ""), "")
	return len(different(symbols)) <= min(fewKinds, len(symbols)/often)
}

// isGiven reports whether some argument is these numbers.
func (s *signature) isGiven(numbers []int) bool {
	return slices.ContainsFunc(s.arguments, func(a page.Argument) bool { return slices.Equal(a.Numbers(), numbers) })
}

// isTuple tells a few values with a meaning each, such as [row, col], from a list of like things.
func (s *signature) isTuple(a page.Argument) bool {
	const pair = 2
	isPair := a.OnlyLength(0) == pair && a.Has(value.Number) && s.isFixed(page.LengthOf(a.Name, 0))
	return a.OnlyLength(0) > 1 && s.hasColumns(a) || isPair
}

// hasColumns reports whether the statement names or bounds the places in an argument's entries.
func (s *signature) hasColumns(a page.Argument) bool {
	return s.isStated(page.ColumnOf(a.Name, 0)) || s.isStated(page.ColumnOf(a.Name, 1))
}
