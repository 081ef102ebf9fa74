package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/roster"
	"github.com/gridwave/gridwave/internal/term"
)

// help replaces cobra's, which is English only and counts Hangul as one column.
func (a *app) help(c *cobra.Command) string {
	var out strings.Builder
	section := func(title, body string) {
		out.WriteString("\n" + term.ColourOf(a.stdout).Paint(term.Bold, title) + "\n" + body)
	}
	indented := func(lines string) string { return "  " + strings.ReplaceAll(lines, "\n", "\n  ") + "\n" }

	out.WriteString(term.Hang("", c.Short) + "\n")
	for paragraph := range strings.Lines(c.Long) {
		out.WriteString("\n" + term.Hang("", paragraph) + "\n")
	}
	var commands, flags [][]string
	for _, sub := range c.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	if c.HasParent() {
		section(a.say("Usage", "사용법"), indented("gridwave "+c.Use))
	} else {
		section(a.say("Commands", "명령"), term.Table("  ", commands))
	}
	describe := func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		usage = strings.Replace(usage, "("+value+")", "", 1) // a Korean text names its value aside
		name := "--" + f.Name + " " + value
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		flags = append(flags, []string{name, usage})
	}
	c.LocalFlags().VisitAll(describe)
	c.InheritedFlags().VisitAll(describe)
	section(a.say("Flags", "옵션"), term.Table("  ", flags))
	if c.Example != "" {
		section(a.say("Examples", "예"), indented(c.Example))
	}
	return out.String()
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: a.say("Show how to use a command.", "명령의 사용법을 보여 줍니다."),
		RunE: func(c *cobra.Command, args []string) error {
			topic, rest, err := c.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return unknownCommand(c.Root(), args[len(args)-1])
			}
			return topic.Help()
		},
	}
}

func unknownCommand(root *cobra.Command, name string) error {
	if roster.IsSource(name) {
		return msg.New("a command comes before the file, as in gridwave check %s", "파일 이름 앞에 명령을 적어야 합니다. 예: gridwave check %s", name)
	}
	var names []string
	for _, c := range root.Commands() {
		names = append(names, c.Name())
	}
	if guess := catalog.Closest(name, names); guess != "" {
		return msg.New("unknown command %q. Did you mean %s?", "%q 명령은 없습니다. 혹시 %s 아닌가요?", name, guess)
	}
	return msg.New("unknown command %q. gridwave --help lists them.", "%q 명령은 없습니다. gridwave --help로 목록을 볼 수 있습니다.", name)
}

func misused(c *cobra.Command, cause msg.Text) error {
	return msg.New("%s. See %s --help", "%s. 사용법: %s --help", cause, c.CommandPath())
}

func flagError(c *cobra.Command, err error) error {
	cause := msg.Of(err)
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		cause = msg.New("unknown flag %q", "%q 옵션은 없습니다", e.GetSpecifiedName())
		var names []string
		c.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if guess := catalog.Closest(e.GetSpecifiedName(), names); guess != "" {
			cause = msg.New("%s (did you mean --%s?)", "%s (혹시 --%s 아닌가요?)", cause, guess)
		}
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		cause = msg.New("--%s needs a value", "--%s 옵션에 값이 필요합니다", e.GetFlag().Name)
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause = msg.New("--%s cannot be %q", "--%s 옵션에 %q 값은 쓸 수 없습니다", e.GetFlag().Name, e.GetValue())
		if why, ok := errors.AsType[msg.Text](err); ok {
			cause = msg.Join(": ", cause, why)
		}
	}
	return misused(c, cause)
}
