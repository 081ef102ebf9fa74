package explain

// severalMistakes lists the mistakes whose models predict every launch, if no input has told them apart.
func severalMistakes(q *inquiry) *Cause {
	mistakes := mistakesOf(q.convincing())
	if len(mistakes) < 2 {
		return nil
	}
	return &Cause{Mistakes: mistakes, Certainty: q.certaintyOf(mistakes)}
}
