package form

import (
	"math"
	"slices"
	"strconv"
)

// A Range is the numbers from Low to High, both included.
type Range struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return r.Low <= n && n <= r.High }

// Clamp returns the number of the range that is nearest to n.
func (r Range) Clamp(n int) int { return max(r.Low, min(n, r.High)) }

// Plainest returns the number of the range that is easiest to work with by hand.
func (r Range) Plainest() int { return r.Clamp(0) }

// A Term is an earlier field, a formula, or else a number.
type Term struct {
	Name    string   `json:"name"`
	Number  int      `json:"number"`
	Formula *Formula `json:"formula,omitempty"`
}

// A Formula is two terms and one of + - * / ^ min max. Division rounds down.
type Formula struct {
	Operator string `json:"operator"`
	Left     Term   `json:"left"`
	Right    Term   `json:"right"`
}

// one is the side of whatever has no such side.
var one = Term{Number: 1}

// With returns the formula of two terms, or its value if both are numbers.
func (t Term) With(operator string, right Term) Term {
	if t.IsConstant() && right.IsConstant() {
		return Term{Number: apply(operator, t.Number, right.Number)}
	}
	return Term{Formula: &Formula{operator, t, right}}
}

// Plus returns the term with a number added.
func (t Term) Plus(n int) Term {
	switch {
	case n > 0:
		return t.With("+", Term{Number: n})
	case n < 0:
		return t.With("-", Term{Number: -n})
	}
	return t
}

// IsConstant reports whether the term is a number.
func (t Term) IsConstant() bool { return t.Name == "" && t.Formula == nil }

// Names returns the fields that the term depends on.
func (t Term) Names() []string {
	switch {
	case t.Formula != nil:
		return slices.Concat(t.Formula.Left.Names(), t.Formula.Right.Names())
	case t.Name != "":
		return []string{t.Name}
	}
	return nil
}

// Replace returns the term with another in the place of each name.
func (t Term) Replace(termOf func(name string) Term) Term {
	switch {
	case t.Formula != nil:
		return t.Formula.Left.Replace(termOf).With(t.Formula.Operator, t.Formula.Right.Replace(termOf))
	case t.Name != "":
		return termOf(t.Name)
	}
	return t
}

// Value works the term out.
func (t Term) Value(valueOf func(name string) int) int {
	switch {
	case t.Formula != nil:
		return apply(t.Formula.Operator, t.Formula.Left.Value(valueOf), t.Formula.Right.Value(valueOf))
	case t.Name != "":
		return valueOf(t.Name)
	}
	return t.Number
}

// Outer returns a range that has all of the term's values. It may have more, as for N-N.
func (t Term) Outer(rangeOf func(name string) Range) Range {
	switch {
	case t.Name != "":
		return rangeOf(t.Name)
	case t.Formula == nil:
		return Range{t.Number, t.Number}
	}
	operator := t.Formula.Operator
	left, right := t.Formula.Left.Outer(rangeOf), t.Formula.Right.Outer(rangeOf)
	corners := []int{
		apply(operator, left.Low, right.Low), apply(operator, left.Low, right.High),
		apply(operator, left.High, right.Low), apply(operator, left.High, right.High),
	}
	return Range{slices.Min(corners), slices.Max(corners)}
}

const (
	// maxNumber leaves room to add and subtract any two numbers of a form.
	maxNumber = 1_000_000_000_000_000_000
	// overflow stands for any result that is larger.
	overflow = 4 * maxNumber
)

// apply never fails. What has no value, as a division by 0 on an illegal board, counts as an overflow.
func apply(operator string, left, right int) int {
	result := overflow
	switch {
	case operator == "+":
		result = left + right
	case operator == "-":
		result = left - right
	case operator == "*":
		result = multiply(left, right)
	case operator == "/" && right > 0:
		result = left / right
		if left%right < 0 {
			result--
		}
	case operator == "^" && left >= 0 && right >= 0:
		result = power(left, right)
	case operator == "min":
		result = min(left, right)
	case operator == "max":
		result = max(left, right)
	}
	return Range{-overflow, overflow}.Clamp(result)
}

func multiply(left, right int) int {
	if product := float64(left) * float64(right); math.Abs(product) > overflow {
		return int(math.Copysign(overflow, product))
	}
	return left * right
}

func power(base, exponent int) int {
	const enough = 64 // to overflow with any base above 1
	result := 1
	for range min(exponent, enough) {
		result = multiply(result, base)
	}
	return result
}

// String spells the term as a form does.
func (t Term) String() string {
	switch {
	case t.Name != "":
		return t.Name
	case t.Formula == nil:
		return strconv.Itoa(t.Number)
	}
	operator, left, right := t.Formula.Operator, t.Formula.Left, t.Formula.Right
	if operator == "min" || operator == "max" {
		return operator + "(" + left.String() + ", " + right.String() + ")"
	}
	leftText, rightText := left.String(), right.String()
	if left.binding() < t.binding() || operator == "^" && left.Formula != nil {
		leftText = "(" + leftText + ")"
	}
	if right.binding() <= t.binding() {
		rightText = "(" + rightText + ")"
	}
	return leftText + operator + rightText
}

// bindings say how tightly each operator holds its terms.
var bindings = map[string]int{"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}

func (t Term) binding() int {
	const tightest = 4
	switch {
	case t.Number < 0:
		return 0
	case t.Formula != nil && bindings[t.Formula.Operator] > 0:
		return bindings[t.Formula.Operator]
	}
	return tightest
}
