package program

import (
	"context"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
)

// Confine says when the programs that we build are confined. A command never is.
type Confine uint8

// The choices.
const (
	ConfineIfPossible Confine = iota // and otherwise they run unconfined, which the result tells
	ConfineAlways                    // and otherwise they do not run
	ConfineNever                     // the user trusts them
)

// probeAhead starts the system's probe, since compiling leaves a core idle. Whoever wants
// its result waits for it, or meets its error again.
func (o Options) probeAhead(ctx context.Context) *sync.WaitGroup {
	var probing sync.WaitGroup
	probing.Go(func() {
		_ = panics.Catch(func() error {
			_, err := o.exposure(ctx)
			return err
		})
	})
	return &probing
}

// exposure returns why every source would run unconfined, or nothing.
func (o Options) exposure(ctx context.Context) (msg.Text, error) {
	if o.Confine == ConfineNever {
		return msg.New("you have asked for that with --trust", "--trust를 지정했습니다"), nil
	}
	return ProbeSystem(ctx)
}

// expose lets the program run unconfined from now on, if there is a reason and that is allowed.
func (p *Program) expose(why msg.Text) error {
	switch {
	case why.IsZero():
		return nil
	case p.Options.Confine == ConfineAlways:
		return ErrUnconfined(why)
	}
	p.exposed.Store(&why)
	return nil
}

// Exposure returns why the program runs unconfined, or nothing.
func (p *Program) Exposure() msg.Text {
	if why := p.exposed.Load(); why != nil {
		return *why
	}
	return msg.Text{}
}

// IsConfined reports whether it can change nothing outside its own folder.
func (p *Program) IsConfined() bool { return p.Exposure().IsZero() }

// exposeIfToolchainNeedsIt is for a program whose confined launches have all ended badly.
// Most checks never get here, and so never have to build an empty program.
func (p *Program) exposeIfToolchainNeedsIt(ctx context.Context) error {
	why, err := ProbeConfinement(ctx, p.Language, p.setup.Custom)
	if err != nil {
		return err
	}
	return p.expose(why)
}

// ErrUnconfined refuses to run what was found in a folder.
func ErrUnconfined(why msg.Text) error {
	return msg.New("programs cannot be confined on this computer: %s. So those in a folder are not run. If you trust them all, add --trust; or name the files that you trust",
		"이 컴퓨터에서는 프로그램을 격리할 수 없습니다: %s. 그래서 폴더 안의 프로그램은 실행하지 않습니다. 모두 믿을 수 있다면 --trust를 붙이고, 아니라면 믿을 수 있는 파일만 직접 지정하세요", why)
}
