package conformance

import (
	"path/filepath"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// The formats of much-studied puzzles, by their folders of published cases. A
// form must be able to say each of them.
var formats = map[string]string{
	"maze":      "N:2..100 M:2..100; grid NxM chars 1 0 first=1 last=1",
	"crates":    "M:2..100 N:2..100 H:1..100; grid HxNxM words 0..1{1..} -1",
	"knight":    "cases 1..20; L:4..300; area LxL; from:row0,col0; to:row0,col0",
	"treasure":  "R:1..50 C:1..50; grid RxC chars W L{2..}",
	"bridge":    "N:2..100; grid NxN words 0 1{2..}",
	"colors":    "N:1..100; grid NxN chars R G B",
	"houses":    "N:5..25; grid NxN chars 0 1",
	"cabbage":   "cases 1..20; M:1..50 N:1..50 K:1..2500; area NxM; K times at:col0,row0 distinct",
	"rain":      "N:2..100; grid NxN words 1..100",
	"paper":     "M:1..100 N:1..100 K:1..100; area MxN; K times x1:0..N y1:0..M x2:x1..N y2:y1..M",
	"islands":   "cases 1..20 until 0 0; w:1..50 h:1..50; grid hxw words 0 1",
	"iceberg":   "N:3..300 M:3..300; grid NxM words 0 1..10{1..10000} border=0",
	"cheese":    "N:5..100 M:5..100; grid NxM words 0 1{1..} border=0",
	"puyo":      "grid 12x6 chars . R G B P Y",
	"smash":     "N:1..1000 M:1..1000; grid NxM chars 0 1 first=0 last=0",
	"monkey":    "K:0..30; W:1..200 H:1..200; grid HxW words 0 1 first=0 last=0",
	"marbles":   "N:3..10 M:3..10; grid NxM chars . # R{1} B{1} O{1} border=#",
	"lab":       "N:3..8 M:3..8; grid NxM words 0{3..} 1 2{2..10}",
	"virus":     "N:4..50 M:1..10; grid NxN words 0 1 2{M..10}",
	"chicken":   "N:2..50 M:1..13; grid NxN words 0 1{1..100} 2{M..13}",
	"cctv":      "N:1..8 M:1..8; grid NxM words 0 6 1..5{0..8}",
	"tetromino": "N:4..500 M:4..500; grid NxM words 1..1000",
	"merge":     "N:1..20; grid NxN words 0 2 4 8 16 32 64 128 256 512 1024",
	"letters":   "R:1..20 C:1..20; grid RxC chars A..Z",
	"robot":     "N:3..50 M:3..50; at:row0,col0 d:0..3 on=0; grid NxM words 0 1 border=1",
	"dust":      "R:6..50 C:6..50 T:1..1000; grid RxC words 0..1000 -1{2}",
	"dice":      "N:1..20 M:1..20 at:row0,col0 K:1..1000 on=0; grid NxM words 0..9; K words roll:1..4",
	"trees":     "N:1..10 M:1..100 K:1..1000; grid NxN words 1..100; M times at:row1,col1 age:1..10 distinct",
	"downhill":  "M:1..500 N:1..500; grid MxN words 1..10000",
	"pipe":      "N:3..16; grid NxN words 0 1 first=0",
}

func TestFormsDescribePublishedFormats(t *testing.T) {
	for name, text := range formats {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := strings.ReplaceAll(text, "; ", "\n")
			paths := Must(filepath.Glob(filepath.Join(Shared(t, "cases", name), "*.in")))
			p := toys.New(name, text, ReadFile(paths[0]))
			for _, path := range paths {
				if err := p.Form.Validate(strings.NewReader(ReadFile(path))); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
			checkShrinking(t, p)
		})
	}
}
