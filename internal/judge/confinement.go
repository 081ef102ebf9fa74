package judge

import (
	"context"
	"regexp"
	"sync"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/panics"
	"github.com/gridwave/gridwave/internal/proc"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// Confine says when the programs that we build are confined. A command never is.
type Confine uint8

// The choices.
const (
	WherePossible Confine = iota // and otherwise they run unconfined, which the result tells
	Always                       // and otherwise they do not run
	Never                        // the user trusts them
)

// probeAhead starts the probes, since compiling leaves a core idle. Whoever wants their
// result waits for it, or meets their error again.
func (o Options) probeAhead(ctx context.Context, language *toolchain.Language) *sync.WaitGroup {
	var probing sync.WaitGroup
	probing.Go(func() {
		_ = panics.Catch(func() error {
			_, err := o.exposureOf(ctx, language)
			return err
		})
	})
	return &probing
}

// exposureOf returns why a language's programs run unconfined, or nothing if they are confined.
func (o Options) exposureOf(ctx context.Context, language *toolchain.Language) (msg.Text, error) {
	if o.Confine == Never {
		return msg.New("you have asked for that with --trust", "--trust를 지정했습니다"), nil
	}
	why, err := ProbeConfinement(ctx, language, o.Compile)
	if err == nil && !why.IsZero() && o.Confine == Always {
		err = ErrUnconfined(why)
	}
	return why, err
}

// ErrUnconfined refuses to run what was found in a folder.
func ErrUnconfined(why msg.Text) error {
	return msg.New("programs cannot be confined on this computer: %s. So those in a folder are not run. If you trust them all, add --trust; or name the files that you trust",
		"이 컴퓨터에서는 프로그램을 격리할 수 없습니다: %s. 그래서 폴더 안의 프로그램은 실행하지 않습니다. 모두 믿을 수 있다면 --trust를 붙이고, 아니라면 믿을 수 있는 파일만 직접 지정하세요", why)
}

// ProbeConfinement says why a language's programs cannot be confined on this computer, or
// nothing. compile is the user's own compile command, or empty.
func ProbeConfinement(ctx context.Context, language *toolchain.Language, compile string) (msg.Text, error) {
	why, err := probeOnce(ctx, "", func(root string) msg.Text {
		if err := proc.ProbeConfinement(ctx, root); err != nil {
			return msg.Of(err)
		}
		return msg.Text{}
	})
	if err != nil || !why.IsZero() {
		return why, err
	}
	return probeOnce(ctx, language.Name+" "+compile, func(root string) msg.Text {
		return language.ProbeConfinement(ctx, toolchain.Setup{Root: root, MemoryMB: emptyProgramMB, Custom: compile})
	})
}

// probes has a *probe for each name.
var probes sync.Map

type probe struct {
	mu   sync.Mutex
	done bool
	why  msg.Text
}

// probeOnce runs an experiment in a new folder, unless its result is known. One that was
// interrupted or had no room shows nothing, and must not cost later programs their confinement.
func probeOnce(ctx context.Context, name string, experiment func(root string) msg.Text) (msg.Text, error) {
	stored, _ := probes.LoadOrStore(name, &probe{})
	p := stored.(*probe)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done {
		return p.why, nil
	}
	root, err := tempDir()
	if err != nil {
		return msg.Text{}, err
	}
	defer removeRoot(root)
	why := experiment(root)
	if err := ctx.Err(); err != nil {
		return msg.Text{}, err
	}
	if !why.IsZero() {
		if err := toolchain.CheckRoom(root); err != nil {
			return msg.Text{}, err
		}
	}
	p.why, p.done = why, true
	return why, nil
}

// refusedWords are how the runtimes tell of a call that the system has refused.
const refusedWords = `Permission denied|[Oo]peration not permitted|permission denied|Access is denied|PermissionError|AccessDenied|EACCES|EPERM`

// noteRefusal keeps a crash that confinement has caused from passing for a fault of logic.
func (p *Program) noteRefusal(r *Result) {
	if p.isConfined() && regexp.MustCompile(refusedWords).MatchString(r.Outcome.Stderr) {
		r.note(msg.New("It was refused something, since it runs confined to its own folder. So its logic was not tested past that point. "+
			"Take that step out, or add --trust if you trust the program.",
			"프로그램을 자기 폴더 안에 격리해 실행하므로, 시도한 작업 하나가 거부되었습니다. 그 뒤의 로직은 검사하지 못했습니다. "+
				"그 부분을 지우거나, 믿을 수 있는 프로그램이라면 --trust를 붙이세요."))
	}
}

func (p *Program) isConfined() bool { return p.exposure.IsZero() }
