package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trial"
)

// A progress is one line on stderr that rewrites itself, if that is a terminal.
type progress struct {
	*app
	visible bool

	mu    sync.Mutex
	width int // of what is on the screen
	shown time.Time
}

func newProgress(a *app) *progress { return &progress{app: a, visible: term.IsTerminal(a.stderr)} }

func (p *progress) show(line string) {
	if p.visible && (line != "" || p.width > 0) {
		fmt.Fprint(p.stderr, "\r"+term.Pad(line, p.width)+"\r")
		p.width, p.shown = term.Width(line), time.Now()
	}
}

func (p *progress) clear() { p.show("") }

func (p *progress) ofOne(at trial.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case at.Phase == trial.Compiling:
		p.show(p.say("compiling...", "컴파일하는 중..."))
	case time.Since(p.shown) < 80*time.Millisecond && at.Launches > 1:
	case at.Phase == trial.Searching:
		p.show(p.say("searching: launch %d", "반례를 찾는 중: %d번째 실행", at.Launches))
	case at.Phase == trial.Shrinking:
		p.show(p.say("found one; shrinking it: launch %d", "반례를 찾았습니다. 줄이는 중: %d번째 실행", at.Launches))
	default:
		p.show(p.say("naming the mistake: launch %d", "어떤 실수인지 가리는 중: %d번째 실행", at.Launches))
	}
}

func (p *progress) ofMany(judged, total int) {
	const width = 30
	p.show(fmt.Sprintf("[%-*s] %d/%d", width, strings.Repeat("#", width*judged/total), judged, total))
}
