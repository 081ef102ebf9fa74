package judge

import (
	"context"
	"regexp"
	"sync"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
)

// Confine says when the programs that we build are confined. A command never is.
type Confine uint8

// The choices.
const (
	WherePossible Confine = iota // and otherwise they run unconfined, which the result tells
	Always                       // and otherwise they do not run
	Never                        // the user trusts them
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
	if o.Confine == Never {
		return msg.New("you have asked for that with --trust", "--trust를 지정했습니다"), nil
	}
	return probeSystem(ctx)
}

// expose lets the program run unconfined from now on, if there is a reason and that is allowed.
func (p *Program) expose(why msg.Text) error {
	switch {
	case why.IsZero():
		return nil
	case p.confine == Always:
		return ErrUnconfined(why)
	}
	p.exposed.Store(&why)
	return nil
}

// exposure returns why the program runs unconfined, or nothing.
func (p *Program) exposure() msg.Text {
	if why := p.exposed.Load(); why != nil {
		return *why
	}
	return msg.Text{}
}

func (p *Program) isConfined() bool { return p.exposure().IsZero() }

// exposeIfToolchainNeedsIt is for a program whose confined launches have all ended badly.
// Most checks never get here, and so never have to build an empty program.
func (p *Program) exposeIfToolchainNeedsIt(ctx context.Context) error {
	why, err := ProbeConfinement(ctx, p.built.Language, p.setup.Custom)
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

// refusedWords are how the runtimes tell of a call that the system has refused.
const refusedWords = `Permission denied|[Oo]peration not permitted|permission denied|Access is denied|PermissionError|AccessDenied|EACCES|EPERM`

// noteRefusal keeps a crash that confinement has caused from passing for a fault of logic.
func (p *Program) noteRefusal(r *Result) {
	if p.isConfined() && r.Verdict == check.RuntimeError && regexp.MustCompile(refusedWords).MatchString(r.Outcome.Stderr) {
		r.note(msg.New("It was refused something, since it runs confined to its own folder. So its logic was not tested past that point. "+
			"Take that step out, or add --trust if you trust the program.",
			"프로그램을 자기 폴더 안에 격리해 실행하므로, 시도한 작업 하나가 거부되었습니다. 그 뒤의 로직은 검사하지 못했습니다. "+
				"그 부분을 지우거나, 믿을 수 있는 프로그램이라면 --trust를 붙이세요."))
	}
}
