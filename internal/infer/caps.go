package infer

// A statement may allow larger inputs than a saved form may ask for. Its limits are then lowered.

// capLargest halves the largest number that gives a size, and reports whether it could.
func (w *writer) capLargest() bool {
	var largest *column
	for _, c := range w.columns {
		if !w.givesSize(c) || w.outer(c.high).High <= max(c.seenRange().High, w.outer(c.low).High) {
			continue
		}
		if largest == nil || w.volumeBy(c) > w.volumeBy(largest) {
			largest = c
		}
	}
	if largest == nil {
		return false
	}
	half := constant(max(w.outer(largest.high).High/2, largest.seenRange().High, w.outer(largest.low).High))
	if high := largest.high; largest.isCapped && high.Formula != nil {
		largest.high = high.Formula.Left
	}
	largest.high, largest.isCapped = largest.high.With("min", half), true
	for _, c := range w.columns {
		c.ranged = nil
	}
	return true
}

// volumeBy orders columns by the largest part that they give a size, and then by their own limit.
func (w *writer) volumeBy(c *column) float64 {
	own := float64(w.outer(c.high).High)
	most := own
	for _, p := range w.sizes(c.word) {
		volume := float64(p.width)
		for _, side := range p.terms() {
			volume *= float64(w.outer(w.termOf(side)).High)
		}
		most = max(most, volume)
	}
	return most + own
}
