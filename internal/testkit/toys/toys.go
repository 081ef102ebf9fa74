// Package toys has puzzles that are only a form, a sample and the plainest of
// rules. Between them they use every part of a form, so the tools' tests need no real puzzle.
package toys

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trace"
)

// Texts of forms, by what they are about.
const (
	Markers = "R:1..50 C:1..50\ngrid RxC chars . X * S{1} D{1}"
	Numbers = "N:2..20 low:-5..5 high:low..1000000000000\ngrid NxN words -1000..1000"
)

// New returns a puzzle whose answer depends on every character of a board.
func New(name, text, sample string) *puzzle.Puzzle {
	f := form.MustParse(text)
	rules := puzzle.EachCase(checksum{f})
	in, err := f.Read(strings.NewReader(sample), grid.MaxCells)
	if err != nil {
		panic(err)
	}
	words := msg.New("a toy", "장난감")
	return puzzle.New(puzzle.Puzzle{
		Name: name, Title: words, Story: words, Input: words, Output: words, Time: time.Second, MemoryMB: 64,
		Samples: []puzzle.Sample{{Input: sample, Output: rules.Answer(in)}}, Form: f, Rules: rules,
	})
}

type checksum struct{ form *form.Form }

func (c checksum) Play(b *form.Board, _ *trace.Recorder) string {
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(c.form.Format(form.Input{b}))) % 1000)
}

// All returns the toys.
func All() []*puzzle.Puzzle {
	return []*puzzle.Puzzle{
		New("markers", Markers, "1 3\nS.D\n"),
		New("numbers", Numbers, "2 -5 1000000000000\n-1000 7\n0 1000\n"),
		New("layers", "M:2..12 N:2..12 H:1..12\ngrid HxNxM words 0..1{1..} -1", "2 2 2\n0 1\n-1 0\n1 1\n0 0\n"),
		New("end-marker", "cases 1..9 until 0 0\nw:1..20 h:1..20\ngrid hxw words 0 1", "1 1\n0\n2 1\n1 0\n0 0\n"),
		New("no-cells", "cases 1..9\nM:1..50 N:1..50 K:1..2500\narea NxM\nK times at:col0,row0 distinct", "1\n2 3 2\n0 2\n1 0\n"),
		New("no-board", "N:0..100\nN words a:1..500 rising\nN times b:-9..9 c:b..9 d:x|y|z", "2\n3 5\n-1 4 x\n9 9 z\n"),
		New("fixed-size", "grid 3x4 words . a..c B{2}", ". a b c\nB . . B\nc c c c\n"),
		New("walled", "N:3..20 M:3..20\nat:row0,col0 way:0..3 on=0\ngrid NxM words 0 1 border=1", "3 3\n1 1 2\n1 1 1\n1 0 1\n1 1 1\n"),
		New("counted", "N:4..20 M:1..10\ngrid NxN chars 0 1 2{M..10} first=0", "4 2\n0120\n0000\n1112\n0000\n"),
		New("formulas", "N:1..3 M:2..8 K:1..min(M, 5) even=M\ngrid 2^Nx2^N words 0 1..K\n2*M words a:1..M-1\n2 times b:1..8 c:b+1..9", "1 2 1\n0 1\n1 0\n1 1 1 1\n1 2\n8 9\n"),
		New("permutation", "N:2..5\nN*N times a:1..N*N b:1..N*N c:-1|1 distinct apart=a,b", "2\n2 1 1\n4 1 -1\n1 2 1\n3 4 1\n"),
		New("two-grids", "N:2..9 M:1..N\ngrid NxM chars . # S{1}\nblank\ngrid NxM words 1..99\nN chars c:L|R", "2 1\nS\n#\n\n5\n99\nRL\n"),
		New("pairs", "N:3..9 odd\ngrid NxN words a:0..99 b:1..8 distinct=a,b", "3\n1 1 1 2 1 3\n2 1 2 2 2 3\n3 1 3 2 3 3\n"),
		New("rectangles", "N:2..9 K:1..9\ngrid NxN words 0..7\nK times a:row1,col1 b:row1,col1 z:1..50 ordered on=1..7 distinct=z", "2 1\n0 1\n2 3\n1 2 2 2 9\n"),
		New("floors", "cases 1..3\nH:1..3 N:1..5\nkeys:[a-z]{1..26}|0 way:up|down\ngrid HxNxN chars . # gaps\nblank", "2\n2 1\n0 up\n.\n\n#\n\n1 1\nab down\n.\n"),
		New("call-of-grids", "arguments rooms marks at\nH:1..3 N:1..5 M:1..5\nmarks = grid NxM words 0 1 quoted\nrooms = grid HxNxM chars . # gaps\nat:row0,col0",
			"[[\".#\"],[\"##\"]]\n[[\"0\",\"1\"]]\n[0,1]\n"),
		New("call-of-lists", "arguments edges n flags routes s\nn:2..9\nedges = n-1 times a:1..n b:1..n w:-1|1\nK:0..9 L:0..9\nK words flags:false|true\nroutes = K times way:N|S far:1..9 quoted\nL chars s:[a-c]",
			"[[1,2,-1]]\n2\n[true]\n[\"S 2\"]\n\"ca\"\n"),
		New("call-of-a-table", "arguments table names\nN:1..4\ntable = grid Nx1 words colour:blue|red size:1..9\n2 times names:[a-z]{1..3}", "[[[\"red\",3]]]\n[\"a\",\"bc\"]\n"),
	}
}

// Damage adds, drops or replaces one character of an input.
func Damage(rng *rand.Rand, text string) string {
	at := rng.IntN(len(text))
	other := string(text[rng.IntN(len(text))])
	return text[:at] + gen.Pick(rng, "", " ", "\n", "\r", "0", "1", "2", "9", "-", "#", other, other, other) + text[at+rng.IntN(2):]
}
