package sheet

import (
	"slices"
	"strconv"
	"strings"
)

// An Axis is a guess that some lines, or the values across some lines, are the entries of one
// list. For a square board it is both.
type Axis struct {
	Length int
	Count  *Place // of the number that says the length; nil if there is none

	sheet  Sheet
	down   block // the zero block if the entries are no lines
	across []int // the lines that have a word, or else a character, for each entry
}

// A block is lines that are the entries of an axis.
type block struct {
	start   int
	per     int // lines for each entry
	repeats int // so many such lists follow each other, as the layers of a board do
	rule    rule
}

// A rule is how the number of a block's lines follows from the length of its axis.
type rule uint8

const (
	asMany  rule = iota
	oneLess      // as a tree has edges
	squared      // as a board has cells
)

func (b block) entries(length int) int {
	switch b.rule {
	case oneLess:
		return length - 1
	case squared:
		return length * length
	}
	return length
}

// own returns the block's entries for those of its axis.
func (b block) own(entries []int, length int) (own []int) {
	switch b.rule {
	case asMany:
		return entries
	case oneLess: // the first has none
		for _, entry := range entries[min(len(entries), 1):] {
			own = append(own, max(entry-1, 0))
		}
	case squared:
		for _, row := range entries {
			for _, col := range entries {
				own = append(own, row*length+col)
			}
		}
	}
	return own
}

func (b block) end(length int) int { return b.start + b.repeats*b.per*b.entries(length) }

// hasLines reports whether the entries of the axis are lines.
func (a Axis) hasLines() bool { return a.down != block{} }

// IsSquare reports whether the size of the input goes with the square of the length.
func (a Axis) IsSquare() bool { return a.hasLines() && a.across != nil || a.down.rule == squared }

// IsCases reports whether each entry is several lines, as a test case is.
func (a Axis) IsCases() bool { return a.down.per > 1 }

// WordsOf returns those of an entry's first line, or else its one word. It is nil if the entry has neither.
func (a Axis) WordsOf(entry int) []string {
	if a.down.rule == oneLess {
		entry--
	}
	switch {
	case a.hasLines() && entry >= 0:
		return a.sheet[a.down.start+entry*a.down.per]
	case !a.hasLines() && len(a.sheet[a.across[0]]) == a.Length:
		return a.sheet[a.across[0]][entry : entry+1]
	}
	return nil
}

// Resized returns the sheet in which the axis has these of its entries, in this order.
func (a Axis) Resized(entries []int) Sheet {
	s := slices.Clone(a.sheet)
	for _, line := range a.across {
		s[line] = a.resizedLine(line, entries)
	}
	if a.Count != nil {
		s[a.Count.Line] = slices.Clone(s[a.Count.Line])
		s[a.Count.Line][a.Count.Word] = strconv.Itoa(len(entries))
	}
	if !a.hasLines() {
		return s
	}
	return slices.Concat(s[:a.down.start], a.resizedBlock(s, entries), s[a.down.end(a.Length):])
}

func (a Axis) resizedBlock(s Sheet, entries []int) (lines Sheet) {
	b := a.down
	for repeat := range b.repeats {
		start := b.start + repeat*b.per*b.entries(a.Length)
		for _, entry := range b.own(entries, a.Length) {
			lines = append(lines, s[start+entry*b.per:][:b.per]...)
		}
	}
	return lines
}

// resizedLine keeps what comes before the entries, such as their count.
func (a Axis) resizedLine(line int, entries []int) []string {
	words := a.sheet[line]
	if len(words) >= a.Length {
		first := len(words) - a.Length
		resized := slices.Clone(words[:first])
		for _, entry := range entries {
			resized = append(resized, words[first+entry])
		}
		return resized
	}
	var packed strings.Builder
	for _, entry := range entries {
		packed.WriteByte(words[0][entry])
	}
	return []string{packed.String()}
}

// Stretch returns the entries that make a list longer or shorter. The first and the last stay
// where they are, since they may be a border.
func (a Axis) Stretch(length int) []int {
	entries := make([]int, length)
	for i := range entries {
		switch {
		case a.Length < 3 || i == 0:
			entries[i] = i % a.Length
		case i == length-1:
			entries[i] = a.Length - 1
		default:
			entries[i] = 1 + (i-1)%(a.Length-2)
		}
	}
	return entries
}
