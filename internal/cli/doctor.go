package cli

import (
	"context"
	"errors"
	"sync"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Example: "gridwave doctor", Args: atMost(0),
		Short: a.say("Try each toolchain, and say how to get those that are missing.", "설치된 컴파일러를 시험해 보고, 없는 것의 설치 방법을 보여 줍니다."),
		RunE: func(*cobra.Command, []string) error {
			ctx, stop := untilInterrupted()
			defer stop()
			rows := make([][]string, len(toolchain.All))
			var probes sync.WaitGroup
			for i, l := range toolchain.All {
				probes.Go(func() { rows[i] = a.examine(ctx, l) })
			}
			probes.Wait()
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return a.print(term.Table("", rows) + "\n" + a.say("Only check needs these, and only for your language.\n", "check 명령에만 필요하며, 내가 쓰는 언어의 것만 있으면 됩니다.\n"))
		},
	}
}

// examine returns a language's row of the table.
func (a *app) examine(ctx context.Context, l *toolchain.Language) []string {
	colour := term.ColourOf(a.stdout)
	_, version, err := l.Toolchain()
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return []string{l.Name, colour.Paint(term.Bad, a.say("missing", "없음")), a.say("install %s: %s", "%s 설치: %s", missing.Tool, missing.Install)}
	}
	if err := program.TryToolchain(ctx, l); err != nil {
		return []string{l.Name, colour.Paint(term.Bad, a.say("broken", "고장")), term.SafeLine(msg.Of(err).In(a.lang))}
	}
	return []string{l.Name, colour.Paint(term.Good, a.say("found", "있음")), term.SafeLine(version)}
}
