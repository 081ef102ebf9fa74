package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: a.say("Print a script for tab completion in your shell.", "셸 자동 완성 스크립트를 출력합니다."),
		Example: "source <(gridwave completion bash)\ngridwave completion fish | source\n" +
			"gridwave completion powershell | Out-String | Invoke-Expression",
		Args: atMost(1), ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(c *cobra.Command, args []string) error {
			switch firstOrEmpty(args) {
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

func (a *app) completePuzzle(c *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, p := range catalog.All() {
		names = append(names, p.Name+"\t"+p.Title.In(msg.Locale()))
	}
	return append(names, a.problemsFrom(c, typed)...), cobra.ShellCompDirectiveNoFileComp
}

// problemsFrom completes a name from the collection, once so much is typed that they are few.
func (a *app) problemsFrom(c *cobra.Command, typed string) (names []string) {
	const most = 1200                  // the title of each must be read, while the shell waits
	collection, _ := a.collectionOf(c) // the command will tell what is wrong with it
	if collection == nil {
		return nil
	}
	names = slices.DeleteFunc(collection.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	if len(names) > most {
		return nil
	}
	for i, name := range names {
		names[i] += "\t" + collection.Find(name).Title
	}
	return names
}

// offer completes a flag with fixed words.
func offer(c *cobra.Command, flag string, words ...string) {
	_ = c.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// offerOfPuzzle completes a flag with words that depend on the puzzle.
func (a *app) offerOfPuzzle(c *cobra.Command, flag string, words func(*puzzle.Puzzle) []string) {
	_ = c.RegisterFlagCompletionFunc(flag, func(c *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		p, err := a.findPuzzle(c, firstOrEmpty(args))
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return words(p), cobra.ShellCompDirectiveNoFileComp
	})
}

func firstOrEmpty(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
