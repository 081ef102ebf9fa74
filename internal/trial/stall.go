package trial

import (
	"errors"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/suite"
)

// An endless loop uses up the whole time limit, each time that it is launched under it. So a search
// cuts a small input off early, and the program has then only stalled. The input is shrunk first,
// and the smallest alone gets the full wait, which is what makes it a hang.

// errNoHang stops a check in which a program that had stalled came to an end after all.
var errNoHang = errors.New("a stall was no hang")

// BePatient gives every later case of a search the full time limit.
func (b *Bench) BePatient() { b.patient = true }

func (b *Bench) limitInSearch(c *suite.Case) time.Duration {
	const margin = 400 * time.Millisecond // a cut that comes too soon makes the whole check start again
	limit := b.ShortLimit() + margin
	savesTime := 2*limit <= b.Program.Limits.Time
	if b.patient || !savesTime || !c.Input.IsSmall() || c.Hard {
		return FullLimit
	}
	return limit
}

// ConfirmHang starts the full wait for a trial that was cut off, and the check goes on meanwhile
// as if that had confirmed it. If it does not, the check starts again, with patience.
//
// The function that is returned waits for the new trial. That is skipped if the check has been stopped.
func (b *Bench) ConfirmHang(stalled Trial) (wait func() Trial) {
	assumed := stalled
	assumed.cutOff = false
	b.hashSeeds = []uint32{b.hashSeedOf(stalled.key)}
	b.remember(assumed)
	b.record.Launches++

	aside := b.sibling(b.Program) // so that the wait uses up no other phase's time
	aside.hashSeeds = b.hashSeeds
	wait = sync.OnceValue(func() Trial {
		again := aside.launch(stalled.Case, aside.Program.Launch, FullLimit)
		if !again.Verdict.Runaway() {
			aside.Stop(errNoHang)
			return skipped()
		}
		aside.Announce(again)
		return again
	})
	b.inBackground(func() { wait() })
	return wait
}
