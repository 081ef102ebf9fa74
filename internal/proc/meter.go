package proc

import "time"

// StderrLimit is in bytes. Judges ignore stderr, so it only protects the machine.
const StderrLimit = 256 << 20

// A program that computes for less than 1/20 of the time is waiting.
const idleShare = 20

// A meter holds one run to its limits.
type meter struct {
	Limits
	peak   usage
	looked time.Time

	waited    time.Duration // since the program last did some work
	cpuBefore time.Duration // when that was
}

func (m *meter) add(now snapshot, at time.Time) {
	m.peak = usage{max(m.peak.CPU, now.CPU), max(m.peak.Memory, now.Memory)}
	if !now.runnable {
		// A longer gap is gridwave's own absence, in which the program was paused.
		m.waited += min(at.Sub(m.looked), 2*pollInterval)
	}
	m.looked = at
	if worked := m.peak.CPU - m.cpuBefore; worked*idleShare >= m.Idle {
		m.waited = 0
		m.cpuBefore = m.peak.CPU
	}
}

// excess takes how many bytes the program has written.
func (m *meter) excess(stdout, stderr int64) Excess {
	switch {
	case stdout > m.Output:
		return Output
	case stderr > StderrLimit:
		return Stderr
	case m.peak.Memory > m.Memory:
		return Memory
	case m.peak.CPU > m.Time:
		return Time
	case m.waited > m.Idle:
		return Idle
	}
	return None
}
