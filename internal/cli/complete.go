package cli

import (
	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: a.say("Print a script for completion in your shell.", "셸 자동 완성 스크립트를 출력합니다."),
		Example: "source <(gridwave completion bash)\ngridwave completion fish | source\n" +
			"gridwave completion powershell | Out-String | Invoke-Expression",
		Args: atMost(1), ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(c *cobra.Command, args []string) error {
			switch append(args, "")[0] {
			case "bash":
				return c.Root().GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return c.Root().GenZshCompletion(a.stdout)
			case "fish":
				return c.Root().GenFishCompletion(a.stdout, true)
			case "powershell":
				return c.Root().GenPowerShellCompletionWithDesc(a.stdout)
			}
			return misused(c, msg.New("name a shell: bash, zsh, fish or powershell", "bash, zsh, fish, powershell 중 하나를 지정하세요"))
		},
	}
}

func completePuzzle(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, p := range catalog.All() {
		names = append(names, p.Name+"\t"+p.Title.In(msg.Locale()))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// offer completes a flag with fixed words.
func offer(c *cobra.Command, flag string, words ...string) {
	_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// offerOfPuzzle completes a flag with words that depend on the puzzle.
func offerOfPuzzle(c *cobra.Command, flag string, words func(*puzzle.Puzzle) []string) {
	_ = c.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		p, err := catalog.Find(append(args, "")[0])
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return words(p), cobra.ShellCompDirectiveNoFileComp
	})
}
