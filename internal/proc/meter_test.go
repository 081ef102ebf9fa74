package proc

import (
	"os"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// stoppedAfter plays a program to a meter, and returns when and why that ends it.
func stoppedAfter(program func(elapsed time.Duration) snapshot) (time.Duration, Excess) {
	var start time.Time
	m := meter{Limits: Limits{Time: time.Second, Idle: 2 * time.Second, Memory: 1}, looked: start}
	for elapsed := pollInterval; ; elapsed += pollInterval {
		m.add(program(elapsed), start.Add(elapsed))
		if excess := m.excess(0, 0); excess != None {
			return elapsed.Round(time.Second), excess
		}
	}
}

func TestWaitingIsToldFromComputing(t *testing.T) {
	for name, c := range map[string]struct {
		program func(time.Duration) snapshot
		seconds time.Duration
		excess  Excess
	}{
		"computes, then waits": {func(d time.Duration) snapshot { return snapshot{usage: usage{CPU: min(d, 900*time.Millisecond)}} }, 3, Idle},
		"naps in a loop":       {func(d time.Duration) snapshot { return snapshot{usage: usage{CPU: d / 50}} }, 2, Idle},
		"shares its core":      {func(d time.Duration) snapshot { return snapshot{usage: usage{CPU: d / 8}} }, 8, Time},
		"is starved":           {func(d time.Duration) snapshot { return snapshot{usage{CPU: d / 50}, true} }, 50, Time},
	} {
		if after, excess := stoppedAfter(c.program); after != c.seconds*time.Second || excess != c.excess {
			t.Errorf("%s: excess %d after %v", name, excess, after)
		}
	}
}

func TestASuspensionIsNotWaiting(t *testing.T) {
	m := meter{Limits: limits, looked: time.Now()}
	m.add(snapshot{}, m.looked.Add(time.Hour))
	if excess := m.excess(0, 0); excess != None {
		t.Error(excess)
	}
}

func TestAFullDiskIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_RDWR, 0)
	if err != nil {
		t.Skip("needs /dev/full")
	}
	r := newRunner(t)
	Must(0, closeStream(r.files[1]))
	r.files[1] = full
	if _, err := r.Run(t.Context(), play("fail"), "", limits); err == nil {
		t.Error("no error")
	}
}
