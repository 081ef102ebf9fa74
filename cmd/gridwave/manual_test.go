package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gridwave/gridwave/internal/cli"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

func blocks(markdown, kind string) (all []string) {
	for _, match := range regexp.MustCompile("(?s)```"+kind+"\n(.*?)```").FindAllStringSubmatch(markdown, -1) {
		all = append(all, match[1])
	}
	return all
}

func command(ctx context.Context, dir string, argv ...string) *exec.Cmd {
	c := exec.CommandContext(ctx, argv[0], argv[1:]...)
	c.Dir, c.Env = dir, append(os.Environ(), "LC_ALL=C")
	return c
}

func succeed(t *testing.T, c *exec.Cmd) string {
	t.Helper()
	output, err := c.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", c.Args, err, output)
	}
	return string(output)
}

// outside returns a folder that has the examples, and nothing else of the checkout.
func outside(t *testing.T) string {
	dir := t.TempDir()
	Must(0, os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(Root("examples"))))
	return dir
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

func TestReadmeCommands(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"README.md", "README.ko.md"} {
		t.Run(name, func(t *testing.T) {
			if name != "README.md" {
				OnlyLong(t) // it links the program twice more
			}
			t.Parallel()
			readme, dir, bin := ReadFile(Root(name)), outside(t), t.TempDir()
			for line := range strings.Lines(strings.Join(blocks(readme, "sh"), "")) {
				line, _, _ = strings.Cut(line, "#")
				switch argv := strings.Fields(line); argv[1] {
				case "test": // this is that
				case "run":
					output, _ := command(t.Context(), Root(), argv...).Output()
					if got := regexp.MustCompile(` +\n`).ReplaceAllString(string(output), "\n"); got != blocks(readme, "text")[0] {
						t.Errorf("the transcript should be:\n%s", got)
					}
				case "install":
					install := command(t.Context(), Root(), argv...)
					install.Env = append(install.Env, "GOBIN="+bin)
					succeed(t, install)
				case "serve":
					serves(t, filepath.Join(bin, argv[0]), dir)
				default:
					succeed(t, command(t.Context(), dir, append([]string{filepath.Join(bin, argv[0])}, argv[1:]...)...))
				}
			}
		})
	}
}

func TestThePageOnOwnRunsShowsWhatItsCommandsPrint(t *testing.T) {
	NeedToolchain(t, "wrong.py", toolchain.Named("Python"))
	page := ReadFile(Root("docs", "own-run.md"))
	t.Chdir(outside(t))
	run := func(line string) (string, int) {
		var stdout strings.Builder
		code := cli.Main(append(strings.Fields(line)[1:], "--lang", "en"), nil, &stdout, io.Discard)
		return regexp.MustCompile(` +\n`).ReplaceAllString(stdout.String(), "\n"), code
	}
	for line := range strings.Lines(blocks(page, "sh")[0]) {
		line, _, _ = strings.Cut(line, "#")
		if output, code := run(line); code != 0 || !strings.Contains(output, "dist[4][2] = 10") {
			t.Errorf("%s exits with %d:\n%s", line, code, output)
		}
	}
	if output, _ := run("gridwave check maze examples/maze/wrong.py"); !strings.Contains(output, blocks(page, "text")[0]) {
		t.Errorf("the transcript should be a part of:\n%s", output)
	}
}

func TestLinksOfTheManualResolve(t *testing.T) {
	for _, page := range append(Must(filepath.Glob(Root("docs", "*.md"))), Must(filepath.Glob(Root("*.md")))...) {
		for _, link := range regexp.MustCompile(`\]\(([^)#]+)`).FindAllStringSubmatch(ReadFile(page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestArchiveWorksOutsideTheCheckout(t *testing.T) {
	if _, err := os.Stat(Root(".git")); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a git checkout and a Unix shell")
	}
	OnlyLong(t) // it builds everything again
	t.Parallel()
	dir := t.TempDir()
	release := command(t.Context(), dir, Tool(t, "bash"), Root("tools", "release"), dir)
	release.Env = append(release.Env, "TARGETS="+runtime.GOOS+"/"+runtime.GOARCH)
	succeed(t, release)
	succeed(t, command(t.Context(), dir, "tar", "-xzf", Must(filepath.Glob(filepath.Join(dir, "*.tar.gz")))[0], "--strip-components=1"))
	program := filepath.Join(dir, "gridwave")
	if got := succeed(t, command(t.Context(), dir, program, "solve", "shark", "examples/shark/counterexample.txt")); got != "12\n" {
		t.Errorf("solve: %q", got)
	}
	doesItsJobs(t, program, dir)
}

// doesItsJobs takes a folder that has the examples.
func doesItsJobs(t *testing.T, program, dir string) {
	const right, wrong = "examples/shark/right/main.go", "examples/shark/wrong/main.go"
	succeed(t, command(t.Context(), dir, program, "check", "shark", right, "--budget", "0"))
	output, _ := command(t.Context(), dir, program, "check", wrong, "--ref", right, "--like", "examples/shark/counterexample.txt").CombinedOutput()
	if !strings.Contains(string(output), "Differs from the reference") {
		t.Errorf("check --ref:\n%s", output)
	}
	serves(t, program, dir)
}

func TestTheWorkflowLints(t *testing.T) {
	workflow := blocks(ReadFile(Root("docs", "repository.md")), "yaml")[0]
	succeed(t, command(t.Context(), t.TempDir(), Tool(t, "actionlint"), WriteFile(t.TempDir(), "gridwave.yml", workflow)))
}

func TestTheWorkflowChecksOnlyChangedFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it is a script for Linux")
	}
	t.Parallel()
	workflow := blocks(ReadFile(Root("docs", "repository.md")), "yaml")[0]
	script := regexp.MustCompile(`(?s)run: \|\n(.*?)\n +- `).FindStringSubmatch(workflow)[1]
	repository, temporary := t.TempDir(), t.TempDir()
	commit := func(name, text string) {
		WriteFile(repository, name, text)
		succeed(t, command(t.Context(), repository, Tool(t, "git"), "add", "."))
		succeed(t, command(t.Context(), repository, "git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-m", "add"))
	}
	succeed(t, command(t.Context(), repository, Tool(t, "git"), "init"))
	commit("old_3055.go", "broken")
	commit("-민수 $(x) 16236.go", ReadFile(Root("examples", "shark", "wrong", "main.go")))

	step := command(t.Context(), repository, Tool(t, "bash"), "-e", "-c", script)
	step.Env = append(step.Env, "RUNNER_TEMP="+temporary)
	output, _ := step.CombinedOutput()
	summary, _ := os.ReadFile(filepath.Join(temporary, "summary.md"))
	if step.ProcessState.ExitCode() != 1 || !strings.Contains(string(summary), "`-민수 $(x) 16236.go` | WA") || strings.Contains(string(summary), "3055") {
		t.Errorf("%v\n%s\n%s", step.ProcessState, output, summary)
	}
}
