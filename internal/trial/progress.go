package trial

// Progress is where a check stands. It is told after each change, from several goroutines but
// one call at a time.
type Progress struct {
	Phase    Phase
	Launches int

	SuitePassed bool   // the program has got through the fixed cases
	Failure     *Trial // the smallest so far, once one has been confirmed
}

func (s *session) tell(change func(*Progress)) {
	if s.listener == nil {
		return
	}
	s.telling.Lock()
	defer s.telling.Unlock()
	change(&s.progress)
	s.listener(s.progress)
}

// Announce tells of a failure that has been confirmed, or of a smaller one like it.
func (s *session) Announce(failure Trial) {
	s.tell(func(p *Progress) { p.Failure = &failure })
}

// AnnounceSuitePassed tells that only fresh cases are left.
func (s *session) AnnounceSuitePassed() {
	s.tell(func(p *Progress) { p.SuitePassed = true })
}
