package scan

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type countingFile struct {
	*bytes.Reader
	rewound *int
}

func (f countingFile) Seek(offset int64, whence int) (int64, error) {
	*f.rewound += 1 - whence // only a direct read that succeeds seeks from the start
	return f.Reader.Seek(offset, whence)
}

func TestDirectReadingIsTheStreamsTwin(t *testing.T) {
	rng, direct := rand.New(rand.NewPCG(4, 4)), 0
	for n := range 6000 {
		l := Layout{Rows: 1 + rng.IntN(20), Cols: 2 + rng.IntN(40), Symbols: ".X*", Markers: []Marker{{Symbol: 'S', On: '.'}}}
		if n%1000 == 0 {
			l.Rows, l.Cols = 300, 2000 // several batches
		}
		cells := make([]string, l.Rows*l.Cols)
		for i := range cells {
			cells[i] = ".X*...."[rng.IntN(7):][:1]
		}
		cells[rng.IntN(len(cells))] = "S"
		text := []byte("\n7\n")
		for row := range slices.Chunk(cells, l.Cols) {
			text = append(text, strings.Join(row, " "[:n%2])+"\r\n"[n/2%2:]...)
		}
		for range rng.IntN(3) { // damage: a byte replaced, dropped or added
			at := 3 + rng.IntN(len(text)-3)
			text = slices.Replace(text, at, at+rng.IntN(2), []byte("\n\r ,.Ssx?"[rng.IntN(9):][:rng.IntN(2)])...)
		}
		if n%16 == 15 {
			text = append([]byte("\ufeff"), text...)
		}
		read := func(from int) string {
			r := NewReader(countingFile{bytes.NewReader(text), &direct})
			r.directFrom = from
			_, _ = r.Header(Side)
			rows := make([]string, l.Rows)
			found, err := r.StoreRows(l, func(bool) Store {
				return func(row int, cells []byte) bool {
					rows[row] = string(cells)
					return strings.Trim(rows[row], l.Symbols) == ""
				}
			})
			if err != nil {
				return err.Error()
			}
			return fmt.Sprint(rows, found, r.firstRow, r.line, string(r.text), r.End())
		}
		if got, want := read(0), read(math.MaxInt); got != want {
			t.Fatalf("%q\ndirectly %.300s\nstreamed %.300s", text, got, want)
		}
	}
	if direct < 1800 {
		t.Errorf("only %d boards were read directly", direct)
	}
}
