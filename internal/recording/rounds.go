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
	lastUse := map[int]int{}
	for i, s := range r.Steps {
		if s.IsWrite() {
			lastUse[s.Line] = i
		}
	}
	counts := r.countingLines()
	isWritten := map[int]bool{} // by table
	began, latest := map[int]Index{}, map[int]string{}
	reach := 0 // the last step of this round's lines
	for i, s := range r.Steps {
		first, hasBegun := began[s.Line]
		isNew := isWritten[s.Table]
		if s.IsWrite() {
			isNew = hasBegun && (first == s.Index || counts[s.Line] && latest[s.Line] != s.Value())
		}
		if len(began) > 0 && (isNew || reach < i) {
			ends = append(ends, i-1)
			clear(began)
		}
		if !s.IsWrite() {
			continue
		}
		if _, hasBegun = began[s.Line]; !hasBegun {
			began[s.Line] = s.Index
		}
		isWritten[s.Table], latest[s.Line] = true, s.Value()
		reach = max(reach, lastUse[s.Line])
	}
	return append(ends, len(r.Steps)-1)
}

// countingLines returns those whose numbers mostly stay or rise by one. They may start again for another search.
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
		counts[line] = count > 1 && count >= 2*others[line]+1
	}
	return counts
}
