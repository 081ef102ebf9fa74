package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
)

// parseFields takes the rest of a line: its fields, and the options among them.
func (p *parser) parseFields(line *Line) error {
	line.kind = entriesLine{line}
	if !strings.Contains(p.rest, "|") { // where < and = may be letters
		p.respell(Plain(p.rest))
	}
	p.respell(strings.ReplaceAll(p.rest, " | ", "|"))
	var options []option
	for !p.atEnd() {
		if o, ok := p.parseOption(); ok {
			options = append(options, o)
		} else if err := p.parseField(line); err != nil {
			return err
		}
		p.take(",")
	}
	p.column = 1
	if len(line.Fields) == 0 {
		return msg.New("the line has no field, such as N:1..50", "이 줄에는 N:1..50 같은 필드가 없습니다")
	}
	if line.Packed && slices.ContainsFunc(line.Fields, isWide) {
		return errWideCell()
	}
	for _, o := range options {
		p.column = o.column
		if err := p.applyOption(line, o); err != nil {
			return err
		}
	}
	return nil
}

// respell replaces the rest of the line.
func (p *parser) respell(rest string) {
	p.whole = strings.TrimSuffix(p.whole, p.rest) + rest
	p.rest = rest
}

func isWide(field *Field) bool {
	isDigit := field.Kind == Number && field.outer.Low >= 0 && field.outer.High <= 9
	return field.Kind != Letter && !isDigit
}

func errWideCell() error {
	return msg.New("with chars, each value must be one character: use words for longer ones", "chars에서는 값이 모두 한 글자여야 합니다. 더 긴 값에는 words를 쓰세요")
}

// parseField takes NAME:DOMAIN, or else a chain such as 1 ≤ N, M ≤ 50.
func (p *parser) parseField(line *Line) error {
	start := p.rest
	if name := p.name(); name != "" && p.take(":") {
		field := &Field{Name: name}
		if err := p.checkName(name); err != nil {
			return err
		}
		if err := p.parseDomain(field, line); err != nil {
			return err
		}
		p.addField(line, field)
		return nil
	}
	p.rest = start
	if chain := p.chain(); len(chain) > 2 {
		return p.addChain(line, chain)
	}
	p.rest = start
	if name, _, isField := strings.Cut(p.peek(), ":"); isField {
		return noNewName(name)
	}
	return msg.New("%.30q is neither a field, such as N:1..50, nor an option, such as distinct", "%.30q 부분은 N:1..50 같은 필드도 아니고 distinct 같은 옵션도 아닙니다", p.peek())
}

func (p *parser) checkName(name string) error {
	if name == "" || p.Field(name) != nil {
		return noNewName(name)
	}
	return nil
}

func noNewName(name string) error {
	return msg.New("%q cannot be a name here: a name must be new, begin with a letter, and have only letters and digits", "%q 이름은 쓸 수 없습니다. 이름은 앞에서 쓴 적이 없어야 하고, 문자로 시작해 문자와 숫자로만 이루어져야 합니다", name)
}

func (p *parser) addField(line *Line, field *Field) {
	field.line = line
	field.outer = Range{p.Outer(field.Low).Low, p.Outer(field.High).High}
	line.Fields = append(line.Fields, field)
}

// addChain makes a number of each name between the two ends.
func (p *parser) addChain(line *Line, chain Chain) error {
	last := len(chain) - 1
	for i := 1; i < last; i++ {
		low := chain[i-1].Terms[0].Plus(chain.Gap(i-1, i))
		for _, other := range chain[i-1].Terms[1:] {
			low = low.With("max", other.Plus(chain.Gap(i-1, i)))
		}
		high := chain[last].Terms[0].Plus(-chain.Gap(i, last))
		for _, term := range chain[i].Terms {
			if term.Name == "" || p.Field(term.Name) != nil {
				return noNewName(term.String())
			}
			if err := p.checkRange(low, high, line); err != nil {
				return err
			}
			field := &Field{Name: term.Name, Kind: Number, Low: low, High: high}
			field.kind = numberField{field}
			p.addField(line, field)
		}
	}
	return nil
}

func (p *parser) parseDomain(field *Field, line *Line) (err error) {
	p.atEnd()
	domain := p.peek()
	switch {
	case slices.Contains([]string{"row0,col0", "row1,col1", "col0,row0", "col1,row1"}, domain):
		field.Kind, field.kind = Point, pointField{field}
		field.ColFirst = strings.HasPrefix(domain, "col")
		field.Base = int(domain[len(domain)-1] - '0')
		p.word()
	case strings.HasPrefix(domain, "[") && !strings.HasPrefix(domain, "[|"):
		return p.parseLetters(field, line)
	case strings.Contains(domain, "|"):
		var choices []string
		choices, err = parseChoices(p.word())
		field.kind = newChoice(field, choices)
	default:
		field.Kind, field.kind = Number, numberField{field}
		field.Low, field.High, err = p.parseRange(line)
	}
	return err
}

func parseChoices(domain string) (choices []string, err error) {
	for choice := range strings.SplitSeq(strings.TrimSuffix(domain, "|"), "|") {
		if !AreSymbols(choice) || strings.Contains(choice, "..") || slices.Contains(choices, choice) {
			return nil, msg.New("the choices must be different words or numbers, such as L|D or -1|1", "선택지는 L|D나 -1|1처럼 서로 다른 문자열이나 숫자여야 합니다")
		}
		choices = append(choices, choice)
	}
	return choices, nil
}

// parseLetters takes one letter such as [A-Z], or a word such as [a-z]{1..26}|0.
func (p *parser) parseLetters(field *Field, line *Line) (err error) {
	usage := msg.New("write a word as its letters and its length, such as [a-z]{1..10}", "문자열은 [a-z]{1..10}처럼 쓸 수 있는 문자와 길이를 적으세요")
	class, rest, isClosed := strings.Cut(p.word()[1:], "]")
	letters := lettersOf(class)
	if !isClosed || !AreSymbols(letters) {
		return usage
	}
	if rest == "" {
		field.kind = newChoice(field, strings.Split(letters, ""))
		return nil
	}
	length, others, isClosed := strings.Cut(rest, "}")
	if !isClosed || length == "" || length[0] != '{' || others != "" && others[0] != '|' {
		return usage
	}
	field.Kind, field.kind, field.Letters = Word, wordField{field}, letters
	if field.Low, field.High, err = p.parseCount(length[1:], line); err != nil {
		return err
	}
	if p.Outer(field.Low).Low < 1 || p.Outer(field.High).High > grid.MaxSide {
		return msg.New("a word must have 1 to %d letters", "문자열은 1글자 이상 %d글자 이하여야 합니다", grid.MaxSide)
	}
	if others != "" {
		field.Choices, err = parseChoices(others[1:])
	}
	return err
}

// lettersOf spells out what stands between brackets, each letter once.
func lettersOf(class string) (letters string) {
	for i := 0; i < len(class); i++ {
		first, last := class[i], class[i]
		if i+2 < len(class) && class[i+1] == '-' {
			last = class[i+2]
			i += 2
		}
		if last < first {
			return ""
		}
		for letter := rune(first); letter <= rune(last); letter++ {
			if !strings.ContainsRune(letters, letter) {
				letters += string(letter)
			}
		}
	}
	return letters
}

// notSymbols are what reading takes for spaces, or for a code fence.
const notSymbols = ",;`~"

// AreSymbols reports whether a word is made of characters that a cell or a field can be.
func AreSymbols(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(c rune) bool { return c <= ' ' || c > '~' || strings.ContainsRune(notSymbols, c) })
}
