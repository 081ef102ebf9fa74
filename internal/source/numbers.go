package source

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Numbers returns the whole numbers that the code spells, each once and in rising
// order: also as 0x7f, 1e4, 10**4, 1<<8 or 20*20.
func (f File) Numbers() (numbers []int) {
	const literal = `(0[xX][\da-fA-F]+|\d[\d_]*(?:\.\d*)?(?:[eE]\d+)?)`
	pattern := regexp.MustCompile(`\b` + literal + `(?:\s*(\*\*|<<|\*)\s*` + literal + `)?`)
	for _, found := range pattern.FindAllStringSubmatch(f.Code(), -1) {
		left, right := valueOf(found[1]), valueOf(found[3])
		values := []float64{left}
		switch found[2] {
		case "**":
			values = []float64{math.Pow(left, right)}
		case "<<":
			values = []float64{left * math.Pow(2, right)}
		case "*":
			values = []float64{left, right, left * right}
		}
		for _, value := range values {
			if value <= math.MaxInt32 {
				numbers = append(numbers, int(value))
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// valueOf is 0 for what is no number.
func valueOf(literal string) float64 {
	if strings.HasPrefix(strings.ToLower(literal), "0x") {
		literal += "p0"
	}
	value, _ := strconv.ParseFloat(strings.ReplaceAll(literal, "_", ""), 64)
	return value
}
