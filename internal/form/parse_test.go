package form

import (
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
		{"", 1, "describes no line"},
		{"# a comment\n\nN:5..1", 3, "5..1 is empty"},
		{"N:1..M", 1, `"M" is neither a number nor an earlier field`},
		{"N:1..N", 1, `"N" is neither`},
		{"N:50", 1, "expected a range"},
		{"N:1..5 N:1..5", 1, "no new name"},
		{"N", 1, "neither a field"},
		{"distinct", 1, "has no field"},
		{"C:L|LL", 1, "different single characters"},
		{"N:1..5\ncases 1..5", 2, "the first line may be"},
		{"cases 2..5\nN:1..5", 1, "the first line may be"},
		{"grid 3x3 chars . # border=# first=.", 1, "fixes the corners too"},
		{"grid 2x3 chars . `", 1, "no value of a cell"},
		{"N:0..5\ngrid NxN words 0", 2, "a side has 1 to"},
		{"N:1..5\ngrid NxM words 0", 2, `"M" is neither`},
		{"N:1..5\ngrid N words 0", 2, "ROWSxCOLS"},
		{"N:1..5\ngrid NxN 0 1", 2, "chars or words"},
		{"N:1..5\ngrid NxN chars 0..10", 2, "one character"},
		{"N:1..5\ngrid NxN words 0..5 3", 2, "repeats an earlier value"},
		{"N:1..5\ngrid NxN words . 10", 2, "no value of a cell"},
		{"N:1..5\ngrid NxN words 0..9999999999", 2, "32 bits"},
		{"N:1..5\ngrid NxN words 0 1 border=2", 2, "not among the grid's values"},
		{"N:1..5\ngrid NxN words 0\narea NxN", 3, "one grid or area"},
		{"N:1..5\ngrid NxN words 0\nN times a:1..2", 3, "no other use"},
		{"N:1..60000\narea NxN", 2, "at most 1073741824 cells"},
		{"at:row1,col1", 1, "a point needs a grid"},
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

func FuzzParse(f *testing.F) {
	f.Add("cases 1..9 until 0 0\nN:2..9 M:1..N\ngrid NxN chars . # A..C{M..} border=#\nM times a:row1,col1 c:L|D on=. distinct")
	f.Add("H:1..3 K:0..4\ngrid Hx2x2 words -5..5 9{1}\nK words x:1..9 y:x..9 rising")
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
