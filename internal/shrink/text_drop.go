package shrink

import (
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/sheet"
)

// The passes that take something out of a text.

// dropTextCases keeps only the first test case, or drops that one. It does not know where a case
// ends, so it tries each line that looks like the start of the first.
func dropTextCases(e *textEditor) {
	for slices.ContainsFunc(withFewerCases(e.sheet), e.offer) {
	}
}

func withFewerCases(s sheet.Sheet) (fewer []sheet.Sheet) {
	head := sheet.Place{}
	if count, _ := s.At(head); count > 1 && count < len(s) && len(s[0]) == 1 {
		for _, line := range linesLike(s, 1) {
			fewer = append(fewer, s[:line].With(head, 1), s.Without(1, line).With(head, count-1))
		}
	}
	for _, line := range linesLike(s, 0) { // the cases end at a marker, or with the input
		fewer = append(fewer, s.Without(line, len(s)-1), s[:line], s[line:])
	}
	return fewer
}

func linesLike(s sheet.Sheet, first int) (lines []int) {
	const most = 12 // each costs a few questions, and the first case ends early
	for line := first + 1; line < len(s) && len(lines) < most; line++ {
		if len(s[line]) == len(s[first]) && (s.StartsPart(line) || len(s) <= 2*most) {
			lines = append(lines, line)
		}
	}
	return lines
}

func dropAlongAxes(e *textEditor) {
	axes := e.sheet.Axes()
	for i := 0; i < len(axes) && !e.closed; i++ {
		before := e.size
		e.dropAlong(axes[i])
		if e.size != before {
			axes = e.sheet.Axes()
		}
	}
}

// An axisEditor drops entries of one axis. The axis stays that of the sheet as it was.
type axisEditor struct {
	*textEditor
	axis sheet.Axis
	kept []int
}

func (e *axisEditor) drop(from, to int) Reply {
	fewer := slices.Concat(e.kept[:from], e.kept[to:])
	if e.closed || len(fewer) == len(e.kept) {
		return Closed
	}
	reply := e.ask(e.axis.Resized(fewer))
	if reply == Fails {
		e.kept = fewer
	}
	return reply
}

func (e *textEditor) dropAlong(axis sheet.Axis) {
	a := &axisEditor{textEditor: e, axis: axis, kept: axis.Stretch(axis.Length)}
	if !a.isReal() {
		return
	}
	// A failure that needs a long list mostly needs only its length, as in cutLongLists.
	for tooShort := 0; len(a.kept) > max(tooShort+1, form.SmallSize) && !e.closed; {
		middle := (tooShort + len(a.kept)) / 2
		if a.drop(middle, len(a.kept)) != Fails {
			tooShort = middle
		}
	}
	for size := (len(a.kept) + 1) / 2; size > 0; size /= 2 {
		for to := len(a.kept); to > 0 && !e.closed; to = min(to-size, len(a.kept)) {
			a.drop(max(to-size, 0), to)
		}
	}
}

// isReal reports whether any of a few cuts is legal. A length may have to be a power of 2 or 3, or odd.
func (e *axisEditor) isReal() bool {
	n := len(e.kept)
	cuts := [][2]int{{n / 2, n}, {n - 1, n}, {n / 2, n/2 + 1}, {0, 1}, {n / 3, n}, {max(n-2, 0), n}}
	return slices.ContainsFunc(cuts, func(cut [2]int) bool {
		reply := e.drop(cut[0], cut[1])
		return reply == Passes || reply == Fails
	})
}

// dropNames is for numbers that name things from 1 to a count, as the nodes of a graph or the
// values of a permutation do. When one goes, those above it must move down.
func dropNames(e *textEditor) {
	const largest = 400 // characters; the pass makes several copies of the text for each name
	for len(e.text) <= largest && slices.ContainsFunc(withFewerNames(e.sheet), e.offer) {
	}
}

func withFewerNames(s sheet.Sheet) (fewer []sheet.Sheet) {
	const (
		mostNames = 12 // each costs several questions
		mostHeads = 2  // the count of the names is nearly always one of the first two numbers
	)
	heads := s.Heads()
	for _, head := range heads[:min(len(heads), mostHeads)] {
		count, _ := s.At(head)
		if count < 2 || count > mostNames {
			continue
		}
		axes := s.AxesOf(head)
		for name := count; name > 0; name-- {
			fewer = append(fewer, renumbered(s.With(head, count-1), head.Line, name)...)
			for _, axis := range axes[:min(len(axes), 1)] {
				fewer = append(fewer, withoutEntry(axis, name-1, head.Line)...)
			}
		}
	}
	return fewer
}

// withoutEntry takes the entry's own number for the name that goes, or one on its line.
func withoutEntry(axis sheet.Axis, entry, countLine int) (fewer []sheet.Sheet) {
	s := axis.Resized(slices.Delete(axis.Stretch(axis.Length), entry, entry+1))
	fewer = renumbered(s, countLine, entry+1)
	words := axis.WordsOf(entry)
	for _, word := range words[:min(len(words), 2)] {
		if name, ok := sheet.Number(word); ok {
			fewer = append(fewer, renumbered(s, countLine, name)...)
		}
	}
	return fewer
}

// renumbered lowers the numbers above a name in the lines after the count: all of them, or else
// the first two of each line, since a third is often a weight.
func renumbered(s sheet.Sheet, countLine, gone int) []sheet.Sheet {
	lowered := func(firstWords int) sheet.Sheet {
		edited := slices.Clone(s)
		for line := countLine + 1; line < len(s); line++ {
			edited[line] = slices.Clone(s[line])
			for i, word := range s[line] {
				if name, ok := sheet.Number(word); ok && name > gone && i < firstWords {
					edited[line][i] = strconv.Itoa(name - 1)
				}
			}
		}
		return edited
	}
	return []sheet.Sheet{lowered(2), lowered(form.SmallSize)}
}
