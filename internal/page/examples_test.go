package page

import (
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/value"
)

func TestATableFollowsTheOrderOfTheCall(t *testing.T) {
	for _, c := range []struct{ table, parameters, want string }{
		{"jobs\tn\tresult\n[4,3]\t7\t1", "n jobs", "7\n[4,3]\n"},
		{"jobs\tn\tresult\n[4,3]\t7\t1", "a b", "[4,3]\n7\n"},
		{"m\tn\tresult\n4\t7\t1", "n m", "4\n7\n"},
	} {
		p := Must(ReadFor(strings.Fields(c.parameters), "page.txt", strings.NewReader("입출력 예\n"+c.table+"\n")))
		if got := p.Samples[0].Text(); got != c.want {
			t.Errorf("for %s the sample is %q", c.parameters, got)
		}
	}
}

func TestATableEndsWhereItsRowsDo(t *testing.T) {
	p := Must(Read("page.txt", strings.NewReader("입출력 예\nword\tanswer\n\"가 나\"\t\"다\"\n\"b\"\t\"c\"\n첫 예는 쉽습니다.\n둘째도 쉽습니다.\n")))
	if len(p.Samples) != 2 || *p.Samples[0].Answer != `"다"` || p.Samples[1].Title() != "page.txt:4" {
		t.Error(p.Samples)
	}
}

func TestAPageMayAllowAnyOrder(t *testing.T) {
	const example = "Example 1:\nInput: n = 2\nOutput: [1,2]\nConstraints:\n1 <= n <= 9\n"
	for story, want := range map[string]value.Order{
		"You may return the answer in any order.\n":      value.AnyOrder,
		"Visit the cells in any order. Return a list.\n": value.InOrder,
	} {
		if got := Must(Read("page.txt", strings.NewReader(story+example))).Order; got != want {
			t.Errorf("%s gives the order %d", story, got)
		}
	}
}

func TestAnExamplesValueMayBeginOnTheNextLine(t *testing.T) {
	const text = "Example 1:\nInput: matrix =\n[\n  [0,1],\n  [1,1]\n]\nOutput: 3\nConstraints:\n1 <= matrix.length <= 9\n"
	p := Must(Read("page.txt", strings.NewReader(text)))
	if len(p.Samples) != 1 || p.Samples[0].Text() != "[[0,1],[1,1]]\n" || *p.Samples[0].Answer != "3" {
		t.Error(p.Samples)
	}
}
