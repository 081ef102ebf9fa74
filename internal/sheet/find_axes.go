package sheet

import "slices"

// Axes returns all the guesses: for each number the likeliest first, and then the lists that nothing counts.
func (s Sheet) Axes() (axes []Axis) {
	for _, p := range s.Heads() {
		axes = append(axes, s.AxesOf(p)...)
	}
	return append(axes, s.Uncounted()...)
}

// AxesOf returns the guesses at what one number counts.
func (s Sheet) AxesOf(count Place) (axes []Axis) {
	length, _ := s.At(count)
	if length < 1 {
		return nil
	}
	add := func(down block, across []int) {
		isKnown := func(a Axis) bool { return a.down == down && slices.Equal(a.across, across) }
		if (down != block{} || across != nil) && !slices.ContainsFunc(axes, isKnown) {
			axes = append(axes, Axis{Length: length, Count: &count, sheet: s, down: down, across: across})
		}
	}
	wide := s.linesAcross(count.Line+1, len(s), length)
	for _, b := range s.blocks(count.Line, length) {
		add(b, s.linesAcross(b.start, b.end(length), length))
		add(b, wide)
		add(b, nil)
	}
	add(block{}, firstRun(wide))
	add(block{}, wide)
	if len(s[count.Line]) == count.Word+1+length {
		add(block{}, []int{count.Line})
	}
	return axes
}

// linesAcross returns those that have so many words, or are one word of so many characters.
func (s Sheet) linesAcross(from, to, length int) (lines []int) {
	for line := from; line < to; line++ {
		if words := s[line]; len(words) == length || len(words) == 1 && len(words[0]) == length {
			lines = append(lines, line)
		}
	}
	return lines
}

func firstRun(lines []int) []int {
	for i := range lines {
		if lines[i] != lines[0]+i {
			return lines[:i]
		}
	}
	return lines
}

// blocks returns the lines that a count on some line may be of.
func (s Sheet) blocks(countLine, length int) (blocks []block) {
	for _, start := range s.startsAfter(countLine, length) {
		run, rest := s.runEnd(start)-start, len(s)-start
		if rest == length || run >= length && s.mayEndList(start+length, countLine) {
			blocks = append(blocks, block{start: start, per: 1, repeats: 1})
		}
		if length > 1 && run >= length-1 && s.StartsPart(start+length-1) {
			blocks = append(blocks, block{start: start, per: 1, repeats: 1, rule: oneLess})
		}
		if length > 1 && run%length == 0 && run/length == length {
			blocks = append(blocks, block{start: start, per: 1, repeats: 1, rule: squared})
		}
		if run > length && run%length == 0 {
			blocks = append(blocks, block{start: start, per: 1, repeats: run / length})
		}
		if start == countLine+1 && rest > length && rest%length == 0 {
			blocks = append(blocks, block{start: start, per: rest / length, repeats: 1})
		}
	}
	return blocks
}

// startsAfter returns the first few lines at which a list may start, and the one at which it would end the sheet.
func (s Sheet) startsAfter(countLine, length int) (starts []int) {
	const most = 4
	for line := countLine + 1; line < len(s) && len(starts) < most; line++ {
		if line <= countLine+2 || s.StartsPart(line) {
			starts = append(starts, line)
		}
	}
	if last := len(s) - length; last > countLine && !slices.Contains(starts, last) {
		starts = append(starts, last)
	}
	return starts
}

// mayEndList reports whether the lines from here on look different, are one closing line, or are a list with a count of its own.
func (s Sheet) mayEndList(line, countLine int) bool {
	if s.StartsPart(line) || line == len(s)-1 {
		return true
	}
	return slices.ContainsFunc(s[countLine], func(word string) bool {
		count, _ := Number(word)
		return count == len(s)-line
	})
}

// Uncounted returns the guesses at lists that end with their line, with the input, or at an end marker.
func (s Sheet) Uncounted() (axes []Axis) {
	const mostLines = 4
	for line, words := range s[:min(len(s), mostLines)] {
		length := len(words)
		if length == 1 {
			length = len(words[0])
		}
		if length < 2 {
			continue
		}
		axes = append(axes, Axis{Length: length, sheet: s, across: []int{line}})
		if alike := s.linesAcross(0, len(s), length); len(alike) > 1 && alike[0] == line {
			axes = append(axes, Axis{Length: length, sheet: s, across: alike})
		}
	}
	for _, length := range []int{len(s), len(s) - 1} {
		if length > 1 {
			axes = append(axes, Axis{Length: length, sheet: s, down: block{per: 1, repeats: 1}})
		}
	}
	return axes
}
