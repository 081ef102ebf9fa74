package source

import (
	"slices"
	"strings"
)

// IsBalanced reports whether the file closes as many brackets as it opens.
func (f File) IsBalanced() bool { return depthAfter(f.Code()) == 0 }

// closing returns the offset after the bracket that closes the one at an offset, or else the end.
func closing(code string, open int) int {
	depth := 0
	for i := open; i < len(code); i++ {
		depth += depthChange(code[i])
		if depth == 0 {
			return i + 1
		}
	}
	return len(code)
}

// depthAfter returns how many more brackets some code opens than it closes.
func depthAfter(code string) (depth int) {
	for i := range len(code) {
		depth += depthChange(code[i])
	}
	return depth
}

func depthChange(c byte) int {
	switch c {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	}
	return 0
}

// inBrackets returns what stands between the bracket at an offset and its partner, and the offset after that.
func inBrackets(code string, open int) (inside string, end int) {
	end = closing(code, open)
	return code[open+1 : max(end-1, open+1)], end
}

// splitAtCommas leaves those in any brackets alone, as in Map<K, V>.
func splitAtCommas(list string) (parts []string) {
	depth, start := 0, 0
	for i, c := range []byte(list + ",") {
		depth += depthChange(c)
		switch {
		case c == '<':
			depth++
		case c == '>' && depth > 0:
			depth--
		case c == ',' && depth == 0:
			parts = append(parts, strings.TrimSpace(list[start:i]))
			start = i + 1
		}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
