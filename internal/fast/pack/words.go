package pack

import "encoding/binary"

// These kernels treat eight bytes of text as one word. A tile has a byte per
// column too, so a word's verdicts only need shifting to the row's bit.

const (
	lowBits  uint64 = 0x0101010101010101
	highBits        = lowBits << 7
)

// classes are the three symbols of a terrain.
type classes struct{ floor, wall, hazard byte }

// equal returns 1 in each byte of text that is symbol, and 0 in the others.
func equal(text uint64, symbol byte) uint64 {
	x := text ^ lowBits*uint64(symbol)
	return ^((x&^highBits + ^highBits) | x) >> 7 & lowBits
}

// load returns the first eight bytes of text, filled up with pad.
func load(text []byte, pad byte) uint64 {
	if len(text) >= 8 {
		return binary.LittleEndian.Uint64(text)
	}
	word := lowBits * uint64(pad)
	for i := len(text) - 1; i >= 0; i-- {
		word = word<<8 | uint64(text[i])
	}
	return word
}

// markWords sets one row of a band from its text. It reports whether every
// symbol was known, and whether there was a hazard.
func markWords(floor, hazard []uint64, text []byte, set classes, row uint) (ok, wet bool) {
	for t := 0; 8*t < len(text); t++ {
		word := load(text[8*t:], set.wall)
		open := equal(word, set.floor)
		if known := open | equal(word, set.wall); known != lowBits {
			sources := equal(word, set.hazard)
			if known|sources != lowBits {
				return false, wet
			}
			hazard[t] |= sources << (row & 7)
			wet = true
		}
		floor[t] |= open << (row & 7)
	}
	return true, wet
}

// markDigits sets one row of three bands from the digits 0 to 6.
func markDigits(ones, twos, fours []uint64, text []byte, row uint) bool {
	twos, fours, bit := twos[:len(ones)], fours[:len(ones)], uint64(1)<<(row&7)
	for t := range ones {
		digits := load(text[8*t:], '0') ^ lowBits*'0'
		if (digits|(digits+lowBits))&^(lowBits*7) != 0 {
			return false
		}
		ones[t] |= digits & lowBits * bit
		twos[t] |= digits >> 1 & lowBits * bit
		fours[t] |= digits >> 2 & lowBits * bit
	}
	return true
}
