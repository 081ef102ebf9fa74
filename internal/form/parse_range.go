package form

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// parseRange takes LOW..HIGH. A bound may name a field of a list only within that list.
func (p *parser) parseRange(within *Line) (low, high Term, err error) {
	text := p.peek()
	low, ok := p.term()
	ok = ok && p.take("...", "..", "…", "~")
	if ok {
		high, ok = p.term()
	}
	endsWord := p.rest == "" || strings.ContainsAny(p.rest[:1], " \t,")
	if !ok || !endsWord {
		return low, high, msg.New("expected a range such as 1..50, not %.30q", "1..50 같은 범위가 와야 하는데 %.30q입니다", text)
	}
	return low, high, p.checkRange(low, high, within)
}

func (p *parser) checkRange(low, high Term, within *Line) error {
	for _, bound := range []Term{low, high} {
		if err := p.checkTerm(bound, within); err != nil {
			return err
		}
	}
	if p.Outer(low).Low > p.Outer(high).High {
		return emptyRange(low.String() + ".." + high.String())
	}
	return nil
}

func emptyRange(word string) error {
	return msg.New("the range %s is empty", "%s 범위에 속하는 값이 없습니다", word)
}

// checkTerm wants a term to have a value on every board.
func (p *parser) checkTerm(t Term, within *Line) error {
	if t.Formula != nil {
		for _, operand := range []Term{t.Formula.Left, t.Formula.Right} {
			if err := p.checkTerm(operand, within); err != nil {
				return err
			}
		}
	}
	switch field := p.Field(t.Name); {
	case t.Name == "":
	case field == nil || !field.isNumber():
		return msg.New("%q is neither a number nor the name of a number that comes earlier", "이 자리에는 숫자나 앞에서 정의한 정수의 이름이 와야 하는데 %q입니다", t.Name)
	case field.line.IsList && field.line != within:
		return inAList(t.Name)
	}
	if outer := p.Outer(t); outer.Low < -maxNumber || outer.High > maxNumber {
		return msg.New("a number must stay within ±10^18. A divisor must be above 0, and a base or an exponent cannot be negative",
			"값은 ±10^18 범위 안이어야 합니다. 나누는 수는 0보다 커야 하고, 거듭제곱의 밑과 지수는 음수일 수 없습니다")
	}
	return nil
}

func inAList(name string) error {
	return msg.New("%s is in a list, so only its own line can use it", "%s 필드는 목록 안에 있으므로 그 줄에서만 쓸 수 있습니다", name)
}

// parseCount takes what stands between braces: N, N.. or N..M.
func (p *parser) parseCount(count string, within *Line) (least, most Term, err error) {
	inner := *p
	switch {
	case strings.HasSuffix(count, ".."):
		inner.rest = count + Term{Number: Unlimited}.String()
	case strings.Contains(count, "..") || strings.Contains(count, "~"):
		inner.rest = count
	default:
		inner.rest = count + ".." + count
	}
	least, most, err = inner.parseRange(within)
	if err == nil && inner.rest != "" {
		err = msg.New("expected a count such as {1} or {2..9}, not {%.30s}", "{1}이나 {2..9} 같은 개수가 와야 하는데 {%.30s}입니다", count)
	}
	return least, most, err
}
