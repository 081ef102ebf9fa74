package cli

import (
	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/web"
)

// defaultPort stays the same so that saved links keep working.
const defaultPort = 3055

// Our output is the address alone, so what a browser prints as it starts is dropped.
func init() { browser.Stdout, browser.Stderr = nil, nil }

func (a *app) serveCommand() *cobra.Command {
	port := defaultPort
	c := &cobra.Command{
		Use:   "serve",
		Short: a.say("Open the board editor and player in a browser.", "격자 편집기와 재생기를 브라우저에서 엽니다."),
		Long: a.say("Only this computer can reach it, and it never runs a program of yours. Ctrl-C stops it.",
			"이 컴퓨터에서만 접속할 수 있고, 사용자의 프로그램은 실행하지 않습니다. Ctrl-C로 종료합니다."),
		Example: "gridwave serve\ngridwave serve --port 8080 --open=false",
		Args:    atMost(0),
	}
	c.Flags().Var(bounded{&port, 0, 65535}, "port", a.say("the port to use; 0 picks any free one (default: 3055 if it is free)", "사용할 포트. 0이면 비어 있는 포트를 고릅니다 (기본값: 비어 있으면 3055)"))
	open := c.Flags().Bool("open", false, a.say("start the browser (default: when run in a terminal)", "브라우저를 엽니다 (기본값: 터미널에서 실행했을 때)"))
	c.RunE = func(c *cobra.Command, _ []string) error {
		ctx, stop := untilInterrupted()
		defer stop()
		listener, err := web.Listen(port)
		if err != nil && !c.Flags().Changed("port") {
			listener, err = web.Listen(0)
		}
		if err != nil {
			return msg.New("port %d cannot be used; try --port 0 (%v)", "%d번 포트를 쓸 수 없습니다. --port 0으로 시도해 보세요 (%v)", port, err)
		}
		url := "http://" + listener.Addr().String() + "/"
		if err := a.print(url + "\n"); err != nil {
			return err
		}
		a.note(msg.New("the editor is at that address; Ctrl-C stops it", "위 주소에서 편집기가 실행 중입니다. Ctrl-C로 종료합니다"))
		if *open || !c.Flags().Changed("open") && term.IsTerminal(a.stdout) {
			go func() { _ = browser.OpenURL(url) }() // the address has been printed
		}
		return web.Serve(ctx, listener, a.lang)
	}
	return c
}
