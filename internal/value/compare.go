package value

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// An Order says in which lists of a result the order counts.
type Order uint8

// The choices.
const (
	InOrder     Order = iota
	AnyOrder          // of the outermost list, as in a list of cells
	AnyOrderAll       // of every list, as in a list of groups
)

// Same reports whether two results, as JSON, are the same to a judge. 2.0 is 2, true is 1, and
// fractions may differ by as much as the sites allow.
func (o Order) Same(answer, output string) bool {
	if answer == output {
		return true
	}
	want, err := Parse(answer)
	if err != nil {
		return false
	}
	got, err := Parse(output)
	return err == nil && same(o.sorted(want), o.sorted(got))
}

func (o Order) sorted(v Value) Value {
	if o == InOrder {
		return v
	}
	if o == AnyOrderAll {
		for i, item := range v.Items {
			v.Items[i] = o.sorted(item)
		}
	}
	slices.SortFunc(v.Items, compare)
	return v
}

func compare(a, b Value) int {
	x, isNumber := a.number()
	y, isNumberToo := b.number()
	switch {
	case isNumber && isNumberToo && x < y:
		return -1
	case isNumber && isNumberToo && x > y:
		return 1
	case a.Kind == List && b.Kind == List:
		return slices.CompareFunc(a.Items, b.Items, compare)
	}
	return strings.Compare(a.Text, b.Text)
}

func (v Value) number() (number float64, ok bool) {
	switch {
	case v.Kind == Boolean && v.Text == "true":
		return 1, true
	case v.Kind == Boolean:
		return 0, true
	}
	number, err := strconv.ParseFloat(v.Text, 64)
	return number, v.Kind == Number && err == nil
}

func (v Value) isWhole() bool { return v.Kind == Number && !strings.ContainsAny(v.Text, ".eE") }

// tolerance is what LeetCode allows a fraction. It is relative for an answer above 1.
const tolerance = 1e-5

func same(want, got Value) bool {
	x, isNumber := want.number()
	y, isNumberToo := got.number()
	switch {
	case !isNumber || !isNumberToo:
		return want.Kind == got.Kind && want.Text == got.Text && slices.EqualFunc(want.Items, got.Items, same)
	case want.isWhole() && got.isWhole(): // they may have more digits than a float
		return want.Text == got.Text || x == 0 && y == 0
	case x == math.Trunc(x) && y == math.Trunc(y):
		return x == y
	}
	return math.Abs(x-y) <= tolerance*max(math.Abs(x), 1)
}
