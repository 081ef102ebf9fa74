package main

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/gridwave/gridwave/internal/testkit"
)

// What the tests that start a process share.

func command(ctx context.Context, dir string, argv ...string) *exec.Cmd {
	c := exec.CommandContext(ctx, argv[0], argv[1:]...)
	c.Dir, c.Env = dir, append(os.Environ(), "LC_ALL=C")
	return c
}

func succeed(t *testing.T, c *exec.Cmd) string {
	t.Helper()
	return exitsWith(t, 0, c)
}

// exitsWith returns all that a command has printed.
func exitsWith(t *testing.T, code int, c *exec.Cmd) string {
	t.Helper()
	output, err := c.CombinedOutput()
	if c.ProcessState.ExitCode() != code {
		t.Fatalf("%v: %v, want exit code %d\n%s", c.Args, err, code, output)
	}
	return string(output)
}

// newRepository makes a git repository of a folder, and returns a way to run git in it.
func newRepository(t *testing.T, dir string) (git func(args ...string) string) {
	asAuthor := []string{Tool(t, "git"), "-c", "user.name=a", "-c", "user.email=a@example.com"}
	git = func(args ...string) string {
		return strings.TrimSpace(succeed(t, command(t.Context(), dir, slices.Concat(asAuthor, args)...)))
	}
	git("init", "--initial-branch", "main")
	return git
}

// startServer returns the address of a server that lasts as long as the test.
func startServer(t *testing.T, program, dir string) string {
	server := command(t.Context(), dir, program, "serve", "--port", "0")
	address := bufio.NewReader(Must(server.StdoutPipe()))
	Must(0, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // it was killed
	return strings.TrimSpace(Must(address.ReadString('\n')))
}

func serves(t *testing.T, program, dir string) {
	url := startServer(t, program, dir)
	for range 5 { // a tab that is closed while it loads must not end the server
		host := strings.Trim(strings.TrimPrefix(url, "http:"), "/")
		tab := Must(net.Dial("tcp", host))
		Must(tab.Write([]byte("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n")))
		Must(0, tab.Close())
		time.Sleep(20 * time.Millisecond)
	}
	page, err := http.Get(url)
	if err != nil || page.Body.Close() != nil || page.StatusCode != http.StatusOK {
		t.Fatalf("serve: %v, %v", page, err)
	}
}
