package escape_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/gridwave/gridwave/escape"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// flood lets the water spread for a minute, and reports whether S stays dry.
func flood(rows []string) (after []string, dry bool) {
	dry = true
	for r, row := range rows {
		cells := []byte(row)
		for c, symbol := range cells {
			wet := r > 0 && rows[r-1][c] == '*' || r+1 < len(rows) && rows[r+1][c] == '*' || c > 0 && row[c-1] == '*' || c+1 < len(row) && row[c+1] == '*'
			if wet && symbol == '.' {
				cells[c] = '*'
			}
			dry = dry && (!wet || symbol != 'S')
		}
		after = append(after, string(cells))
	}
	return after, dry
}

// longestWait tries one minute after another.
func longestWait(rows []string) int {
	wait := -1
	for dry := true; dry; rows, dry = flood(rows) {
		if _, escapes := Must(escape.New(rows...)).Solve(); !escapes {
			break
		}
		wait++
		if wait > len(rows)*len(rows[0]) {
			return escape.Forever
		}
	}
	return wait
}

func TestWaitIsTheLongestThatStillEscapes(t *testing.T) {
	rng, finite := rand.New(rand.NewPCG(1, 1)), 0
	for range 4000 {
		const side = 6
		cells := bytes.Repeat([]byte{'.'}, side*side)
		for i, cell := range rng.Perm(len(cells))[:3+rng.IntN(12)] {
			cells[cell] = "SD*X"[min(i, 3)]
		}
		var rows []string
		for r := range side {
			rows = append(rows, string(cells[r*side:][:side]))
		}
		route, ok := Must(escape.New(rows...)).Route()
		want := longestWait(rows)
		if ok != (want >= 0) || ok && route.Wait != want {
			t.Fatalf("\n%s\nwaits %d, want %d", strings.Join(rows, "\n"), route.Wait, want)
		}
		if want > 0 && want != escape.Forever {
			finite++
		}
	}
	if finite < 200 {
		t.Errorf("only %d boards had a wait", finite)
	}
}

func TestBoardIsSharedSafely(t *testing.T) {
	board := Must(escape.New("D...*.", ".X.X..", "....S."))
	var solvers sync.WaitGroup
	for range 8 {
		solvers.Go(func() {
			for range 100 {
				route, _ := board.Route()
				if minutes, _ := board.Solve(); minutes != 6 || len(route.Path) != 7 {
					t.Errorf("%d minutes by %v", minutes, route.Path)
				}
			}
		})
	}
	solvers.Wait()
}
