package explain

// knownMistake names the one mistake of the puzzle whose model predicts every launch.
func knownMistake(q *inquiry) *Cause {
	fitting := q.fitting()
	mistakes := mistakesOf(fitting)
	// A model that always gives up fits any program that prints one answer, whatever its fault.
	if len(mistakes) != 1 || q.printsAlwaysTheSame() {
		return nil
	}
	return &Cause{Mistakes: mistakes, Model: fitting[0].model}
}
