package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/term"
)

// Whether programs may run unconfined: --trust, and the question that stands in for it.

func (a *app) addTrustFlag(c *cobra.Command, own *custom) {
	c.Flags().BoolVar(&own.trust, "trust", false, a.say("run programs unconfined, with all your rights", "프로그램을 격리하지 않고 내 계정의 모든 권한으로 실행합니다"))
}

// confineNamed is for files that the user has named, who thereby chose to run them.
func (c *custom) confineNamed() program.Confine {
	if c.trust {
		return program.ConfineNever
	}
	return program.ConfineIfPossible
}

// confineFor settles how a roster's programs are run. Nobody may have read those in
// a folder, so they run unconfined only if the user says so.
func (k *checking) confineFor(r *roster.Roster) (program.Confine, error) {
	hasProblemFolder := slices.ContainsFunc(r.Groups, func(g roster.Group) bool {
		p := problem.Of(g.Puzzle)
		return p != nil && p.Dir != ""
	})
	if k.trust || !r.HasFolder && !hasProblemFolder {
		return k.confineNamed(), nil
	}
	why, err := k.probeLanguages(r.Entries())
	switch {
	case err != nil || why.IsZero():
		return program.ConfineAlways, err
	case k.agreesToRunUnconfined(why, len(r.Entries())):
		return program.ConfineIfPossible, nil
	}
	return program.ConfineAlways, program.ErrUnconfined(why)
}

// probeLanguages says why some of the programs cannot be confined, or nothing.
func (k *checking) probeLanguages(entries []roster.Entry) (why msg.Text, err error) {
	ctx, stop := untilInterrupted()
	defer stop() // so that Ctrl-C ends the question
	for _, entry := range entries {
		language := k.options.Build.LanguageOf(entry.Path)
		if language == nil {
			continue
		}
		if why, err = program.ProbeConfinement(ctx, language, k.options.Build.Compile); err != nil || !why.IsZero() {
			break
		}
	}
	return why, err
}

// agreesToRunUnconfined asks, if somebody is at a terminal.
func (k *checking) agreesToRunUnconfined(why msg.Text, programs int) bool {
	if !term.IsTerminal(k.stdin) || !term.IsTerminal(k.stderr) {
		return false
	}
	k.note(msg.New("programs cannot be confined on this computer: %s.", "이 컴퓨터에서는 프로그램을 격리할 수 없습니다: %s.", why))
	fmt.Fprint(k.stderr, k.say("Run %s with all your rights, free to read and delete your files? [y/N] ",
		"프로그램 %s를 내 계정의 모든 권한으로 실행할까요? 내 파일을 읽거나 지울 수도 있습니다. [y/N] ", msg.Count(programs, "program", "programs", "개")))
	answer, _ := bufio.NewReader(k.stdin).ReadString('\n') // no answer is a no
	answer = strings.ToLower(strings.TrimSpace(answer))
	return slices.Contains([]string{"y", "yes", "ㅛ", "예", "네"}, answer) // ㅛ is the y key in Hangul
}
