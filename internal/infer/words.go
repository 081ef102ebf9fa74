package infer

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
)

// largestNumber is the most that a form can have, of either sign.
const largestNumber = 1e18

// number takes only the spelling that a form would write, and so not 007.
func number(word string) (value int, ok bool) {
	value, err := strconv.Atoi(word)
	return value, err == nil && strconv.Itoa(value) == word && -largestNumber <= value && value <= largestNumber
}

func isNumber(word string) bool {
	_, ok := number(word)
	return ok
}

// isValue reports whether a cell can hold a word.
func isValue(word string) bool { return isNumber(word) || len(word) == 1 && form.AreSymbols(word) }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// different returns each word once, in order.
func different(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func constant(n int) form.Term { return form.Term{Number: n} }
