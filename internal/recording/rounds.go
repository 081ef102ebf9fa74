package recording

import "strconv"

// Rounds returns the last step of each. A program says nothing of its loops, so a round is what looks like one turn of
// them. A new one begins where
//
//   - a table that has been written is made anew or cleared;
//   - a line comes back to the cell that it has begun this round with;
//   - a line that counts up, as a search does with its distances, writes the next number; or
//   - no line of this round will ever write again.
func (r *Recording) Rounds() (ends []int) {
	lastWrite := r.lastWrites()
	isCounting := r.countingLines()
	isWritten := map[int]bool{}     // by table
	firstCell := map[int]Index{}    // by line, in this round
	latestValue := map[int]string{} // by line
	lastOfRound := 0                // the last step at which any line of this round writes
	beginsRound := func(s Step) bool {
		if !s.IsWrite() {
			return isWritten[s.Table]
		}
		first, hasBegun := firstCell[s.Line]
		countsOn := isCounting[s.Line] && latestValue[s.Line] != s.Value()
		return hasBegun && (first == s.Index || countsOn)
	}
	for i, s := range r.Steps {
		if len(firstCell) > 0 && (beginsRound(s) || lastOfRound < i) {
			ends = append(ends, i-1)
			clear(firstCell)
		}
		if !s.IsWrite() {
			continue
		}
		if _, hasBegun := firstCell[s.Line]; !hasBegun {
			firstCell[s.Line] = s.Index
		}
		isWritten[s.Table] = true
		latestValue[s.Line] = s.Value()
		lastOfRound = max(lastOfRound, lastWrite[s.Line])
	}
	return append(ends, len(r.Steps)-1)
}

// lastWrites returns the last step at which each line writes.
func (r *Recording) lastWrites() map[int]int {
	last := map[int]int{}
	for i, s := range r.Steps {
		if s.IsWrite() {
			last[s.Line] = i
		}
	}
	return last
}

// countingLines returns the lines whose numbers mostly stay or rise by one. They may start again for another search.
func (r *Recording) countingLines() map[int]bool {
	latest, rises, others := map[int]int{}, map[int]int{}, map[int]int{}
	for _, s := range r.Steps {
		number, err := strconv.Atoi(s.Value())
		if err != nil {
			continue
		}
		switch before, isKnown := latest[s.Line]; {
		case isKnown && number == before+1:
			rises[s.Line]++
		case isKnown && number != before:
			others[s.Line]++
		}
		latest[s.Line] = number
	}
	counts := map[int]bool{}
	for line, count := range rises {
		counts[line] = count > 1 && count > 2*others[line]
	}
	return counts
}
