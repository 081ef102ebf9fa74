package catalog

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		puzzle, text string
		line, column int
		cause        string
	}{
		{"escape", "", 1, 1, "header is missing"},
		{"escape", "S.D\n...\n", 1, 1, "header is missing"},
		{"escape", "2 3\nS.D\n..\n", 3, 3, "too short"},
		{"escape", "2 3\nS.D\n....\n", 3, 4, "too long"},
		{"escape", "3 3\nS.D\n...\n", 4, 1, "row 3 is missing"},
		{"escape", "1 3\nS.D\n...\n", 3, 1, "extra row"},
		{"escape", "1 3\nS.D\n```\n...\n", 4, 1, "extra row"},
		{"escape", "2 3\nS.D\n```\n", 3, 1, "row 2 is missing"},
		{"escape", "1 2\nSD\n예제 출력 1\n1\n예제 입력 2\n1 2\nDS\n", 5, 1, "a second input"},
		{"escape", "1 2\nSD\n\xc3\xe2\xb7\xc2\n1\n\xc0\xd4\xb7\xc2\n1 2\nDS\n", 5, 1, "a second input"}, // 출력 and 입력 in CP949
		{"escape", "1 3\nS?D\n", 2, 2, "unknown symbol '?'"},
		{"escape", "1 3\nS\x1bD\n", 2, 2, `unknown symbol '\x1b'`},
		{"escape", "1 3\n..D\n", 1, 1, "no S"},
		{"escape", "1 3\nS..\n", 1, 1, "no D"},
		{"escape", "2 2\nSD\n.S\n", 3, 2, "a second S"},
		{"escape", "1 3\nDSD\n", 2, 3, "a second D"},
		{"escape", "3 2\nS.D\n...\n", 1, 1, "swapped"},
		{"escape", "1 3\nS,,D,.\n", 2, 4, "between two commas"},
		{"escape", "0 3\n", 1, 1, "from 1 to 65536"},
		{"escape", "2 65537\n", 1, 3, "from 1 to 65536"},
		{"escape", "65536 65536\n", 1, 1, "at most 1073741824"},
		{"escape", "99999999999999999999999 1\n", 1, 1, "from 1 to 65536"},
		{"escape", "1 2\n" + strings.Repeat(".", 2<<20), 2, 1, "longer than"},
		{"escape", "2\n9 0\n0 1\n", 1, 1, "input for shark"},
		{"shark", "1 3\nS.D\n", 1, 3, "input for escape"},
		{"shark", "9 0\n0 1\n", 1, 3, "header is missing"},
		{"shark", "2\n0 0\n0 1\n", 1, 1, "no 9"},
		{"shark", "2\n9 0\n0 9\n", 3, 3, "a second 9"},
		{"shark", "2\n9 7\n0 1\n", 2, 3, "unknown symbol '7'"},
		{"shark", "3\n9 10\n0 1 0\n0 0 0\n", 2, 4, "one digit"},
		{"building", "1\n2 3\n.@.\n...\n", 2, 1, "swapped"},
		{"building", "2\n1 1\n@\n", 4, 1, "header is missing"},
		{"walls", "2 3\n010\n110\n", 1, 1, "swapped"},
		{"walls", "2 2\n11\n10\n", 2, 1, "top left"},
		{"walls", "2 2\n01\n11\n", 3, 2, "bottom right"},
		{"walls", "3 3\nD.*\n...\n.S.\n", 2, 1, "it is 3055"},
		{"taxi", "2 1 5\n0 1\n0 0\n1 2\n1 1 2 2\n", 4, 1, "is a wall"},
		{"taxi", "2 1 5\n0 0\n0 0\n1 1\n1 1 2 3\n", 5, 7, "from 1 to 2"},
		{"taxi", "2 1 5\n0 0\n0 0\n1 1\n2 2 2 2\n", 5, 5, "own start"},
		{"taxi", "2 2 5\n0 0\n0 0\n1 1\n1 2 2 2\n1 2 2 1\n", 6, 1, "already starts here"},
		{"taxi", "2 2 5\n0 0\n0 0\n1 1\n1 2 2 2\n", 6, 1, "passenger's line is missing"},
		{"fire", "2 2\n0 1\n0 -1\n", 2, 1, "input for tomato"},
		{"tomato", "2 2 2\n0 1\n0 -1\n0 0\n0 0\n", 1, 5, "input for crates"},
		{"taxi", "2 0 5\n0 0\n0 0\n1 1\n", 1, 3, "passengers must be at least 1"},
		{"tomato", "2 2\n0 1\n0 2\n", 3, 3, `cannot be "2": the possible values are 0, 1, -1`},
		{"tomato", "2 2\n-1 -1\n-1 -1\n", 1, 1, "cells of 0, 1 (unripe, ripe): the board has 0"},
		{"tomato", "2 3\n0 -1 1\n0 0 0\n", 1, 1, "swapped"},
		{"tomato", "3 2\n0 -1 1\n0 -1\n", 3, 5, "too short"},
		{"migration", "2 30 20\n1 2\n3 4\n", 1, 6, "R must be from 30 to 100"},
		{"migration", "2 1 20\n1 2\n3 101\n", 3, 3, `the possible values are 0 to 100`},
		{"snake", "4\n1\n1 1\n1\n1 D\n", 3, 1, "where the snake starts"},
		{"snake", "4\n1\n1 5\n1\n1 D\n", 3, 3, "the column of apple must be from 1 to 4"},
		{"snake", "4\n0\n2\n3 D\n3 L\n", 5, 1, "greater than the one before"},
		{"snake", "4\n0\n1\n3 R\n", 4, 3, "one of D L"},
		{"snake", "4\n0\n2\n3 D\n", 5, 1, "entry 2 of 2 is missing"},
	} {
		p := Must(Find(c.puzzle))
		err := Read(p, strings.NewReader(c.text), func(r io.Reader) error {
			_, err := p.Solve(t.Context(), r)
			return err
		})
		fault, ok := errors.AsType[*grid.Error](err)
		if !ok || fault.Line != c.line || fault.Column != c.column || !strings.Contains(err.Error(), c.cause) || !HasHangul(msg.Of(err).Ko) {
			t.Errorf("%s %.30q: got %v, want %d:%d %s", c.puzzle, c.text, err, c.line, c.column, c.cause)
		}
	}
}

func TestHeaderAloneClaimsLittleMemory(t *testing.T) {
	for name, text := range map[string]string{
		"escape": "32768 32768\n" + strings.Repeat(".", 32768) + "\n",
		"shark":  "32768\n" + strings.Repeat("0", 32768) + "\n",
		"tomato": "4000 4000\n" + strings.Repeat("0 ", 4000) + "\n",
		"snake":  "30000\n1000000000\n1 2\n",
		"taxi":   "2 1000000000 5\n0 0\n0 0\n1 1\n",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Must(Find(name)).Solve(t.Context(), strings.NewReader(text))
		runtime.ReadMemStats(&after)
		if err == nil || after.TotalAlloc-before.TotalAlloc > 24<<20 {
			t.Errorf("%s: %v, after %d bytes", name, err, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestAnotherPuzzleIsNotGuessedAt(t *testing.T) {
	for name, text := range map[string]string{
		"taxi": "2 1 15\n0 0\n0 0\n",         // it only ends early
		"fire": "2 2\n0 1\n0 0\n",            // many puzzles fit
		"lab":  "3 3\n0 0 0\n0 2 0\n0 5 0\n", // cctv fits, and so does a slip of the finger
	} {
		p := Must(Find(name))
		if err := Read(p, strings.NewReader(text), p.Form.Validate); err == nil || strings.Contains(err.Error(), "looks like") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
