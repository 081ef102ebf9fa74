package cli

import (
	"errors"
	"sync"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func (a *app) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Example: "gridwave doctor", Args: atMost(0),
		Short: a.say("List the toolchains found, and how to get the others.", "설치된 컴파일러와, 없는 것의 설치 방법을 보여 줍니다."),
		RunE: func(*cobra.Command, []string) error {
			colour, rows := term.ColourOf(a.stdout), make([][]string, len(toolchain.All))
			var probes sync.WaitGroup
			for i, l := range toolchain.All {
				probes.Go(func() {
					_, version, err := l.Toolchain()
					rows[i] = []string{l.Name, colour.Paint(term.Good, a.say("found", "있음")), term.SafeLine(version)}
					if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
						rows[i] = []string{l.Name, colour.Paint(term.Bad, a.say("missing", "없음")), a.say("install %s: %s", "%s 설치: %s", missing.Tool, missing.Install)}
					}
				})
			}
			probes.Wait()
			return a.print(term.Table("", rows) + "\n" + a.say("Only check needs these, and only for your language.\n", "check 명령에만 필요하며, 내가 쓰는 언어의 것만 있으면 됩니다.\n"))
		},
	}
}
