package reference

import (
	"errors"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// It has no answer for 2 and for 3, and reads past its table for 9.
const tableInC = `#include <stdio.h>
int table[9] = {5, 6, 987654321, -1, 7, 8, 9, 10, 11};
int main(void) {
    int n;
    if (scanf("%d", &n) == 1) printf("%d\n", table[n]);
    return 0;
}`

const tablePage = "Input\nThe line has an integer n (0 ≤ n ≤ 9).\nOutput\nPrint the entry.\nSample Input\n1\nSample Output\n6\n"

func TestAReferenceShowsWhichInputsToDoubt(t *testing.T) {
	NeedToolchain(t, "main.c", toolchain.Of("main.c", false))
	ctx, p := t.Context(), Must(page.Read("page", strings.NewReader(tablePage)))
	set := Must(Build(ctx, []string{WriteFile(Folder(t), "main.c", tableInC)}, []string{"1\n"}, p, program.Options{}))
	defer func() { Must(0, set.Close()) }()
	drafted, _, err := set.Puzzle(ctx, "table", p, nil)
	if err != nil {
		t.Fatal(err)
	}
	for input, isDropped := range map[string]bool{"0\n": false, "2\n": true, "3\n": true} {
		if _, err := set.Answer(ctx, input); errors.Is(err, puzzle.ErrRefused) != isDropped {
			t.Errorf("%q: %v", input, err)
		}
	}
	if drafted.Caution.StepsOutside(ctx, "8\n") || !drafted.Caution.StepsOutside(ctx, "9\n") {
		t.Error("a read past the table is not told from one within it")
	}
	if dropped := set.Dropped().En; !strings.Contains(dropped, "2 inputs were dropped") || !strings.Contains(dropped, "goes outside an array") {
		t.Error(dropped)
	}
}
