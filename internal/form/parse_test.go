package form

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestFaultyFormsNameTheirLineAndCause(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "the form is empty"},
		{"# a comment\n\nN:5..1", 3, "5..1 is empty"},
		{"N:1..M", 1, `"M" is neither a number nor the name of a number`},
		{"N:1..N", 1, `"N" is neither`},
		{"N:50", 1, "expected a range"},
		{"N:1..5 N:1..5", 1, "must be new"},
		{"N", 1, "neither a field"},
		{"distinct", 1, "has no field"},
		{"C:L|L", 1, "different words or numbers"},
		{"N:1..5\ncases 1..5", 2, "must be on the first line"},
		{"cases 2..5\nN:1..5", 1, "must be on the first line"},
		{"grid 3x3 chars . # border=# first=.", 1, "fixes the corners too"},
		{"grid 2x3 chars . `", 1, "cannot be the value of a cell"},
		{"N:0..5\ngrid NxN words 0", 2, "a side must have 1 to"},
		{"N:1..5\ngrid NxM words 0", 2, `"M" is neither`},
		{"N:1..5\ngrid N words 0", 2, "ROWSxCOLS"},
		{"N:1..5\ngrid NxN 0 1", 2, "chars or words"},
		{"N:1..5\ngrid NxN chars 0..10", 2, "one character"},
		{"N:1..5\ngrid NxN words 0..5 3", 2, "repeats an earlier value"},
		{"N:1..5\ngrid NxN words . 10", 2, "cannot be the value of a cell"},
		{"N:1..5\ngrid NxN words 0..9999999999", 2, "32-bit"},
		{"N:1..5\ngrid NxN words 0 1 border=2", 2, "not among the grid's values"},
		{"N:1..5\ngrid NxN words 0\narea NxN", 3, "cannot follow"},
		{"N:1..5\nN-2 times a:1..2", 2, "N-2 must stay within 0.."},
		{"N:0..5 M:1..9/N", 1, "A divisor must be above 0"},
		{"N:1..10^19", 1, "within ±10^18"},
		{"N:1..5\ngrid NxN chars 01", 2, "Put spaces between the values"},
		{"N:1..5\ngrid NxN words 1-9", 2, "cannot be the value of a cell"},
		{"N:1..5\ngrid NxN chars . # wall", 2, "cannot be the value of a cell"},
		{"K:10..20\nK times a:1..5 distinct", 2, "at least 10 entries that must all differ, and a has only 5"},
		{"a:1..5 b:1..5 distinct=c", 1, "needs fields of this line"},
		{"a:1..5 b:1..5 ordered=a,b", 1, "ordered is only for positions"},
		{"w:[a-z]{0..5}", 1, "a word must have 1 to"},
		{"w:[a-z", 1, "its letters and its length"},
		{"c:1..5|7", 1, "choices must be different"},
		{"3 chars a:0..10", 1, "one character"},
		{"N:1.." + strings.Repeat("(", 1000), 1, "expected a range"},
		{"N:1..60000\narea NxN", 2, "at most 1073741824 cells"},
		{"at:row1,col1", 1, "row1,col1 needs a grid"},
		{"area 2x2\nat:row1,col1 on=0", 2, "on= needs a grid"},
		{"K:1..5\nK times c:L|D rising", 2, "only a number"},
		{"K:1..5\nK times a:1..5\nb:a..9", 3, "only its own line"},
	} {
		_, err := Parse(c.text)
		fault, ok := errors.AsType[*grid.Error](err)
		if !ok || fault.Line != c.line || !strings.Contains(err.Error(), c.cause) || !HasHangul(msg.Of(err).Ko) {
			t.Errorf("%q: got %v, want line %d: %s", c.text, err, c.line, c.cause)
		}
	}
}

func TestLimitsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ typed, plain string }{
		{"N:1 .. 100  # the side", "N:1..100"},
		{"N: 1..100 // the side", "N:1..100"},
		{"1≤N≤100", "N:1..100"},
		{"0 < N <= 100, 1 ≤ M < N", "N:1..100 M:1..N-1"},
		{"1 ≤ a ≤ b ≤ 9", "a:1..9 b:a..9"},
		{"100 ≥ N, M > 1", "N:2..100 M:2..100"},
		{"N:1~100 M:1 ~ N²", "N:1..100 M:1..N^2"},
		{"N:1..10^5 M:1..1e5 K:-100,000..2×10⁵", "N:1..100000 M:1..100000 K:-100000..200000"},
		{"Ｎ：１．．５", "N:1..5"},
		{"N:1..9 M:1..9\nGrid N×M Words 0 .. 9 # 높이", "N:1..9 M:1..9\ngrid NxM words 0..9"},
		{"N:1..9 M:1..9\ngrid N x M chars . # S{1} # the map", "N:1..9 M:1..9\ngrid NxM chars . # S{1}"},
		{"N:1..9 M:1..9\ngrid N*M chars 0 1 # the map", "N:1..9 M:1..9\ngrid NxM chars 0 1"},
		{"N:1..9\n2N times d:-1 | 1", "N:1..9\n2*N times d:-1|1"},
		{"cases 1..9 until # # the end\nN:1..9", "cases 1..9 until #\nN:1..9"},
	} {
		typed, err := Parse(c.typed)
		if err != nil || string(Must(json.Marshal(typed))) != string(Must(json.Marshal(MustParse(c.plain)))) {
			t.Errorf("%q is not %q: %v", c.typed, c.plain, err)
		}
	}
}

func TestAFaultHasItsColumn(t *testing.T) {
	for text, column := range map[string]int{"N:1..5 M:1..K": 10, "N:1..5 distnct": 8, "grid 2x2 chars 0 1 22x": 20} {
		if _, err := Parse(text); Must(asFault(err)).Column != column {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func asFault(err error) (*grid.Error, error) {
	if fault, ok := errors.AsType[*grid.Error](err); ok {
		return fault, nil
	}
	return nil, errors.New("no fault with a place")
}

func TestATermIsSpeltAsItIsRead(t *testing.T) {
	for text, value := range map[string]int{"N-(M-1)": 5, "(N+1)*M/2": 12, "2^(M+1)": 16, "min(N, M*M)": 7, "(M-N)/M": -2, "(N^2)^2": 2401} {
		term, rest, _ := ReadTerm(text)
		got := term.Value(func(name string) int { return map[string]int{"N": 7, "M": 3}[name] })
		if rest != "" || term.String() != text || got != value {
			t.Errorf("%s is read as %s, which is %d", text, term, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("cases 1..9 until 0 0\nN:2..9 M:1..N\ngrid NxN chars . # A..C{M..} border=#\nM times a:row1,col1 c:L|D on=. distinct")
	f.Add("H:1..3 K:0..4\ngrid Hx2x2 words -5..5 9{1}\nK words x:1..9 y:x..9 rising")
	f.Add("2 ≤ N, M ≤ 1e2 # sides\ngrid 2^2×N words a:1..N*M b:-1|1 distinct=a,b\nblank\nN-1 chars c:[A-Z]\nw:[a-z]{1..M}|0")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse(text)
		if _, located := errors.AsType[*grid.Error](err); err != nil && !located {
			t.Fatal(err)
		}
		if err == nil && strings.Contains(parsed.Limits().En, "%!") {
			t.Fatal(parsed.Limits())
		}
	})
}
