package shrink

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// numbersOf returns those of each line, or nil if a word is none.
func numbersOf(text string) (lines [][]int) {
	for line := range strings.Lines(text) {
		numbers := []int{}
		for word := range strings.FieldsSeq(line) {
			number, err := strconv.Atoi(word)
			if err != nil {
				return nil
			}
			numbers = append(numbers, number)
		}
		lines = append(lines, numbers)
	}
	return lines
}

func isPermutation(text string) bool {
	in := numbersOf(text)
	if len(in) != 2 || len(in[0]) != 1 || in[0][0] < 1 || len(in[1]) != in[0][0] {
		return false
	}
	for i, value := range slices.Sorted(slices.Values(in[1])) {
		if value != i+1 {
			return false
		}
	}
	return true
}

// isTree takes each node but the first with a parent of a lower number, in order.
func isTree(text string) bool {
	in := numbersOf(text)
	if len(in) == 0 || len(in[0]) != 1 || len(in) != in[0][0] {
		return false
	}
	for i, edge := range in[1:] {
		if len(edge) != 2 || edge[1] != i+2 || edge[0] < 1 || edge[0] >= edge[1] {
			return false
		}
	}
	return true
}

func isBoardOfAPowerOfThree(text string) bool {
	rows := strings.Fields(text)
	if len(rows) == 0 || rows[0] != strconv.Itoa(len(rows)-1) || !slices.Contains([]string{"1", "3", "9"}, rows[0]) {
		return false
	}
	return !slices.ContainsFunc(rows[1:], func(row string) bool { return len(row) != len(rows)-1 })
}

// areCountedLists takes a number of cases, each a length and then a line of so many numbers.
func areCountedLists(text string) bool {
	in := numbersOf(text)
	if len(in) < 3 || len(in[0]) != 1 || len(in) != 1+2*in[0][0] {
		return false
	}
	for i := 1; i < len(in); i += 2 {
		if len(in[i]) != 1 || in[i][0] < 1 || len(in[i+1]) != in[i][0] {
			return false
		}
	}
	return true
}

func TestTextsShrinkWithoutAForm(t *testing.T) {
	has := func(part string) func(string) bool {
		return func(text string) bool { return strings.Contains(text, part) }
	}
	falls := func(text string) bool { return !slices.IsSorted(numbersOf(text)[1]) }
	hasGrandchild := func(text string) bool {
		return slices.ContainsFunc(numbersOf(text)[1:], func(edge []int) bool { return edge[0] > 1 })
	}
	hasLargeValue := func(text string) bool { return slices.Max(slices.Concat(numbersOf(text)...)) >= 700 }
	isLong := func(text string) bool { return slices.Max(slices.Concat(numbersOf(text)...)) > 300 }
	for name, c := range map[string]struct {
		isLegal, fails func(string) bool
		from, want     string
	}{
		"a permutation":    {isPermutation, falls, "7\n3 6 1 7 2 5 4\n", "2\n2 1\n"},
		"a tree":           {isTree, hasGrandchild, "7\n1 2\n1 3\n1 4\n3 5\n1 6\n5 7\n", "3\n1 2\n2 3\n"},
		"a power of 3":     {isBoardOfAPowerOfThree, has("##"), "9\n" + strings.Repeat(".##.#..#.\n", 9), "3\n...\n.##\n...\n"},
		"one of the cases": {areCountedLists, hasLargeValue, "3\n2\n5 6\n4\n8 912 3 4\n1\n7\n", "1\n1\n700\n"},
		"a long list":      {areCountedLists, isLong, "1\n900\n" + strings.Repeat("5 ", 899) + "4\n", "1\n301\n" + strings.Repeat("0 ", 300) + "0\n"},
	} {
		got := Text(c.from, func(text string) Reply {
			switch {
			case !c.isLegal(text):
				return Illegal
			case c.fails(text):
				return Fails
			}
			return Passes
		})
		if got != c.want {
			t.Errorf("%s: got %.60q, want %.60q", name, got, c.want)
		}
	}
}

func TestAClosedGateIsAskedNoMore(t *testing.T) {
	asked := 0
	got := Text("3\n4 5 6\n", func(string) Reply {
		asked++
		return Closed
	})
	if asked != 1 || got != "3\n4 5 6\n" {
		t.Errorf("asked %d times, and got %q", asked, got)
	}
}
