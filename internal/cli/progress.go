package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/trial"
)

// redrawInterval keeps a count that changes with every launch from flickering.
const redrawInterval = 80 * time.Millisecond

// A progress shows on stderr where a check stands, if that is a terminal.
type progress struct {
	*app
	live *term.Live

	shown   trial.Progress
	shownAt time.Time
}

func newProgress(a *app) *progress { return &progress{app: a, live: term.NewLive(a.stderr)} }

func (p *progress) clear() {
	p.live.Show()
	p.shownAt = time.Time{}
}

// ofOne shows what is known of a program at once, and the count of launches now and then.
func (p *progress) ofOne(solved *puzzle.Puzzle, at trial.Progress) {
	isNews := at.Phase != p.shown.Phase || at.Failure != p.shown.Failure || at.SuitePassed != p.shown.SuitePassed
	if !isNews && time.Since(p.shownAt) < redrawInterval {
		return
	}
	p.shown, p.shownAt = at, time.Now()
	p.live.Show(append(report.Glance(solved, at, p.lang), p.activity(at))...)
}

func (p *progress) activity(at trial.Progress) string {
	var line string
	switch {
	case at.Phase == trial.Compiling:
		line = p.say("compiling...", "컴파일하는 중...")
	case at.Phase == trial.Searching:
		line = p.say("searching: run %d", "반례를 찾는 중: %d번째 실행", at.Launches)
	case at.Failure == nil:
		line = p.say("looking into a slow input: run %d", "오래 걸리는 입력을 살펴보는 중: %d번째 실행", at.Launches)
	case at.Phase == trial.Shrinking:
		line = p.say("shrinking the input: run %d", "반례를 줄이는 중: %d번째 실행", at.Launches)
	default:
		line = p.say("looking for the cause: run %d", "원인을 찾는 중: %d번째 실행", at.Launches)
	}
	if at.Failure == nil && !at.SuitePassed {
		return line
	}
	return line + p.say(" (Ctrl-C shows the result so far)", " (Ctrl-C: 지금까지의 결과 보기)")
}

func (p *progress) ofMany(judged, total int) {
	const width = 30
	p.live.Show(fmt.Sprintf("[%-*s] %d/%d", width, strings.Repeat("#", width*judged/total), judged, total))
}
