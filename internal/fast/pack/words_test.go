package pack

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomRow has now and then one byte of any value among its symbols.
func randomRow(rng *rand.Rand, symbols string) []byte {
	row := make([]byte, 1+rng.IntN(140))
	for i := range row {
		row[i] = symbols[rng.IntN(len(symbols))]
	}
	if rng.IntN(3) == 0 {
		row[rng.IntN(len(row))] = byte(rng.IntN(256))
	}
	return row
}

// byteByByte is the plain twin of every kernel.
func byteByByte(text []byte, row uint, symbols string) []uint64 {
	tiles := make([]uint64, (len(text)+7)/8)
	for col, c := range text {
		if bytes.IndexByte([]byte(symbols), c) >= 0 {
			tiles[col/8] |= 1 << (col%8*8 + int(row))
		}
	}
	return tiles
}

func TestMarkKernels(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 20000 {
		text, row := randomRow(rng, []string{".X", ".X*"}[n%2]), uint(n/2%8)
		for name, kernel := range map[string]func(_, _ []uint64, _ []byte, _ classes, _ uint) (bool, bool){"best": mark, "words": markWords} {
			floor, hazard := byteByByte(text, row, ""), byteByByte(text, row, "")
			ok, wet := kernel(floor, hazard, text, classes{'.', 'X', '*'}, row)
			if ok != (len(bytes.Trim(text, ".X*")) == 0) || ok && (wet != slices.Contains(text, '*') ||
				!slices.Equal(floor, byteByByte(text, row, ".")) || !slices.Equal(hazard, byteByByte(text, row, "*"))) {
				t.Fatalf("%s on %q", name, text)
			}
		}
	}
}

func TestMarkDigits(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 20000 {
		text, row := randomRow(rng, "0123456"), uint(n%8)
		ones, twos, fours := byteByByte(text, row, ""), byteByByte(text, row, ""), byteByByte(text, row, "")
		if ok := markDigits(ones, twos, fours, text, row); ok != (len(bytes.Trim(text, "0123456")) == 0) ||
			ok && !slices.Equal(slices.Concat(ones, twos, fours), slices.Concat(byteByByte(text, row, "135"), byteByByte(text, row, "236"), byteByByte(text, row, "456"))) {
			t.Fatalf("%q", text)
		}
	}
}
