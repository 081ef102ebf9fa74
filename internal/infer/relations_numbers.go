package infer

import (
	"fmt"
	"regexp"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
)

// Relations of single numbers.

// kindsOfNumber are those that a statement promises in so many words: odd, even, a multiple, a power.
func (w *writer) kindsOfNumber(f *form.Form, field *form.Field) (relations []relation) {
	name := field.Name
	add := func(words, option string, says msg.Text, holds func(int) bool) {
		about := `\b` + regexp.QuoteMeta(name) + `\b`
		if w.arguments != nil && field.Kind != form.Number { // a function's statement has many ways to speak of a length
			about = `(` + about + `|길이|크기|개수|length)`
		}
		if promise := w.statement.Promise(about + `[^.]{0,30}(` + words + `)|(` + words + `) (\w+ )?` + about); promise != nil {
			relations = append(relations, relation{
				about: says, source: promise, line: field.Line(), option: option,
				holds: func(b *form.Board) bool { return holds(f.Value(b, form.Term{Name: name}, 0)) },
			})
		}
	}
	add(`홀수|\bodd`, "odd="+name, msg.New("%s is odd", "%s 값이 홀수입니다", name), func(n int) bool { return n%2 != 0 })
	add(`짝수|\beven|mod 2 = 0`, "even="+name, msg.New("%s is even", "%s 값이 짝수입니다", name), func(n int) bool { return n%2 == 0 })
	if step, promise := w.statement.MultipleOf(name); promise != nil && field.Kind == form.Number {
		relations = append(relations, relation{
			about: msg.New("%s is a multiple of %d", "%s 값이 %d의 배수입니다", name, step), source: promise,
			holds: func(b *form.Board) bool { return b.Number(name)%step == 0 },
			mend:  func(b *form.Board) { b.SetNumbers(name, b.Number(name)/step*step) },
		})
	}
	for _, base := range []int{2, 3} {
		add(fmt.Sprintf(`%d ?\^ ?[a-z]|%[1]d의 ?(거듭 ?)?제곱|power of (%[1]d|two)`, base), "", msg.New("%s is a power of %d", "%s 값이 %d의 거듭제곱입니다", name, base), func(n int) bool {
			for n > 1 && n%base == 0 {
				n /= base
			}
			return n == 1
		})
	}
	return relations
}

// beyondTheSample is for a number that was seen only once, and whose range is a guess around it.
func (w *writer) beyondTheSample(field *form.Field) (relations []relation) {
	c := w.named(field.Name)
	if !w.isSeenOnce(c) {
		return nil
	}
	seen, name := c.seenRange().Low, field.Name
	if c.lowSource == nil {
		relations = append(relations, relation{
			unless: msg.New("%s may be less than %d", "%s 값이 %d보다 작아도 됨", name, seen), chance: 1,
			holds: func(b *form.Board) bool { return b.Number(name) >= seen },
		})
	}
	if c.highSource == nil {
		relations = append(relations, relation{
			unless: msg.New("%s may be greater than %d", "%s 값이 %d보다 커도 됨", name, seen), chance: 1,
			holds: func(b *form.Board) bool { return b.Number(name) <= seen },
		})
	}
	return relations
}

// comparisons are the statement's inequalities that no field's range can say, such as N×M ≤ 10,000.
func (w *writer) comparisons(f *form.Form) (relations []relation) {
	if w.statement == nil {
		return nil
	}
	for _, c := range w.statement.Comparisons {
		gap, ok := w.resolve(c.More.With("-", c.Less), len(w.columns))
		if !ok || w.outer(gap).Low >= 0 || !all(gap.Names(), func(name string) bool { return w.named(name).word != 0 }) {
			continue
		}
		relations = append(relations, relation{
			about: msg.New("%s ≤ %s", "%s ≤ %s입니다", c.Less.String(), c.More.String()), source: &c.Source,
			holds: func(b *form.Board) bool { return f.Value(b, gap, 0) >= 0 },
		})
	}
	return relations
}
