package value_test

import (
	"testing"

	"github.com/gridwave/gridwave/internal/value"
)

func TestValuesAreWrittenAsJSON(t *testing.T) {
	for text, want := range map[string]string{
		`[ 1, -2.5e3 , True, None ]`:   `[1,-2.5e3,true,null]`,
		`['it\'s', "a\"b", "<\\>"]`:    `["it's","a\"b","<\\>"]`,
		`"\ud55c\ud83d\ude00\n\u00e9"`: `"한😀\né"`,
		`[[], [[−1]]]`:                 `[[],[[-1]]]`,
	} {
		if v, err := value.Parse(text); err != nil || v.String() != want {
			t.Errorf("%s: %s, %v; want %s", text, v, err, want)
		}
	}
}

func TestResultsAreComparedAsAJudgeDoes(t *testing.T) {
	for _, c := range []struct {
		order          value.Order
		answer, output string
		same           bool
	}{
		{value.InOrder, `[1,2]`, `[1, 2.0]`, true},
		{value.InOrder, `true`, `1`, true},
		{value.InOrder, `0.33333`, `0.3333333333`, true},
		{value.InOrder, `0.333`, `0.3333333333`, false},
		{value.InOrder, `1000000`, `1000001.0`, false},
		{value.InOrder, `9007199254740993`, `9007199254740992`, false},
		{value.InOrder, `1`, `"1"`, false},
		{value.InOrder, `[]`, `null`, false},
		{value.InOrder, `[1]`, `[1`, false},
		{value.InOrder, `[1,2]`, `[2,1]`, false},
		{value.AnyOrder, `[[0,1],[10,2]]`, `[[10,2],[0,1]]`, true},
		{value.AnyOrder, `[[0,1],[10,2]]`, `[[2,10],[0,1]]`, false},
		{value.AnyOrder, `[1,1,2]`, `[1,2,2]`, false},
		{value.AnyOrderAll, `[["a","b"],["c"]]`, `[["c"],["b","a"]]`, true},
	} {
		if got := c.order.Same(c.answer, c.output); got != c.same {
			t.Errorf("%s and %s in order %d: %v", c.answer, c.output, c.order, got)
		}
	}
}
