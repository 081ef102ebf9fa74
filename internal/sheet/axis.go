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
	per     int  // lines for each entry
	repeats int  // so many such lists follow each other, as the layers of a board do
	short   bool // the first entry has no line, as a tree has one edge less than it has nodes
}

func (b block) entries(length int) int {
	if b.short {
		return length - 1
	}
	return length
}

func (b block) end(length int) int { return b.start + b.repeats*b.per*b.entries(length) }

// IsSquare reports whether the size of the input goes with the square of the length.
func (a Axis) IsSquare() bool { return a.down != block{} && a.across != nil }

// IsCases reports whether each entry is several lines, as a test case is.
func (a Axis) IsCases() bool { return a.down.per > 1 }

// LineOf returns the first line of an entry, or nil if it has none.
func (a Axis) LineOf(entry int) []string {
	if a.down.short {
		entry--
	}
	if a.down == (block{}) || entry < 0 {
		return nil
	}
	return a.sheet[a.down.start+entry*a.down.per]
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
	if a.down == (block{}) {
		return s
	}
	return slices.Concat(s[:a.down.start], a.resizedBlock(s, entries), s[a.down.end(a.Length):])
}

func (a Axis) resizedBlock(s Sheet, entries []int) (lines Sheet) {
	b := a.down
	for repeat := range b.repeats {
		start := b.start + repeat*b.per*b.entries(a.Length)
		for i, entry := range entries {
			if b.short && i == 0 {
				continue
			}
			if b.short {
				entry = max(entry-1, 0)
			}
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
