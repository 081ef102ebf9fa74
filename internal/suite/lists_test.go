package suite

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func suiteOfForm(text string) *Suite {
	length := func(_ context.Context, input string) (string, error) { return strconv.Itoa(len(input)), nil }
	return New(puzzle.Custom("own", form.MustParse(text), nil, length))
}

func TestOnlyAFewHeavyCasesHaveALongList(t *testing.T) {
	const limit, lightMost = 40_000, 2500
	for _, text := range []string{
		"K:1..40000\nK words a:1..1000",
		"N:2..1000 K:1..40000\nK times a:1..N b:1..N",
		"N:1..9 K:1..40000\ngrid NxN words 0 1\nK words a:1..4",
	} {
		s := suiteOfForm(text)
		cases := Must(s.All(t.Context()))
		for n := range 200 {
			cases = append(cases, Must(s.Fresh(t.Context(), 1, n)))
		}
		var short, middling, full int
		for _, c := range cases {
			switch length := len(c.Input[0].Numbers["a"]); {
			case length <= 20:
				short++
			case length <= lightMost:
				middling++
			case length == limit && c.Heavy:
				full++
			default:
				t.Errorf("%q: %s has %d entries", text, c.Name, length)
			}
		}
		if short < len(cases)/2 || middling < 20 || full < 3 || full > 5 {
			t.Errorf("%q: %d short lists, %d middling and %d full", text, short, middling, full)
		}
	}
}

func TestASuiteIsShortWhereEveryInputIsLarge(t *testing.T) {
	const perCase = 20_000 * 19 // bytes
	cases := Must(suiteOfForm("K:20000..20000\nK words a:100000000000000000..999999999999999999").All(t.Context()))
	light := slices.IndexFunc(cases, func(c *Case) bool { return c.Heavy })
	if light < 10 || light > lightRoom/perCase+1 {
		t.Errorf("%d light cases, of %d", light, len(cases))
	}
}
