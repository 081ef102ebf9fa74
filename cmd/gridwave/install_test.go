package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// taggedCopy returns a new repository with the checkout's files as they are now, tagged v0.1.0.
// GoReleaser builds only for this system there.
func taggedCopy(t *testing.T) string {
	if _, err := os.Stat(Root(".git")); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a git checkout and a Unix shell")
	}
	OnlyLong(t) // everything is built again
	dir := t.TempDir()
	git := newRepository(t, dir)
	git("--work-tree", Root(), "add", "--all")
	git("checkout-index", "--all")
	onlyHere := fmt.Sprintf("targets: [%s_%s]", runtime.GOOS, runtime.GOARCH)
	WriteFile(dir, ".goreleaser.yaml", regexp.MustCompile(`targets: .*`).ReplaceAllString(ReadFile(Root(".goreleaser.yaml")), onlyHere))
	git("commit", "--all", "--message", "A release")
	git("tag", "v0.1.0")
	git("remote", "add", "origin", "https://example.com/owner/gridwave.git") // GoReleaser reads the project's name in it
	return dir
}

// The two go one after the other, so that Go compiles the other modules only once.
func TestEachWayToInstallWorksOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	repository := taggedCopy(t)
	t.Run("an archive", func(t *testing.T) { unpackAndUse(t, repository) })
	t.Run("a git address", func(t *testing.T) { installAndUse(t, repository) })
}

func unpackAndUse(t *testing.T, repository string) {
	succeed(t, command(t.Context(), repository, Tool(t, "goreleaser"), "release", "--skip", "publish"))
	name := fmt.Sprintf("gridwave-v0.1.0-%s-%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	archive := filepath.Join(repository, "dist", name)
	checksum := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(ReadFile(archive))), name)
	if got := ReadFile(filepath.Join(repository, "dist", "gridwave-v0.1.0-SHA256SUMS")); got != checksum {
		t.Errorf("the checksums are %q, want %q", got, checksum)
	}

	dir := t.TempDir()
	succeed(t, command(t.Context(), dir, "tar", "-xzf", archive, "--strip-components=1"))
	notices := ReadFile(filepath.Join(dir, "NOTICES.txt"))
	for _, holder := range []string{"Go", "github.com/spf13/cobra", "Noto Sans CJK KR"} {
		if !strings.Contains(notices, "== "+holder+"\n") {
			t.Errorf("the notices lack %s", holder)
		}
	}
	doesItsJobs(t, filepath.Join(dir, "gridwave"), filepath.Join(dir, "examples"))
}

func installAndUse(t *testing.T, repository string) {
	home := t.TempDir()
	modules := strings.TrimSpace(succeed(t, command(t.Context(), Root(), "go", "env", "GOMODCACHE")))
	// The commands change the user's settings, so they get settings of their own. The other
	// modules come from those that are already here.
	apart := []string{
		"GIT_CONFIG_GLOBAL=" + filepath.Join(home, "gitconfig"), "GOENV=" + filepath.Join(home, "goenv"),
		"GOBIN=" + home, "GOMODCACHE=" + filepath.Join(home, "modules"), "GOFLAGS=-modcacherw -trimpath", "CGO_ENABLED=0",
		"GOPROXY=file://" + filepath.Join(modules, "cache", "download"), "GOSUMDB=off",
	}
	script := strings.ReplaceAll(blocksOf("docs/install.md")[0].text, "GIT_URL", "file://"+repository)
	install := command(t.Context(), home, Tool(t, "bash"), "-e", "-c", script)
	install.Env = append(install.Env, apart...)
	succeed(t, install)

	dir := t.TempDir()
	Must(0, os.CopyFS(dir, os.DirFS(Root("examples"))))
	doesItsJobs(t, filepath.Join(home, "gridwave"), dir)
}

// doesItsJobs takes a folder with the examples.
func doesItsJobs(t *testing.T, program, dir string) {
	NeedToolchain(t, "mine.py", toolchain.Named("Python"))
	for _, job := range []struct {
		args string
		code int
		want string
	}{
		{"--version", 0, "v0.1.0"},
		{"check study/week1/BOJ_2468.py", 1, "[no-flood-missed]"},
		{"check mine.py --problems problems/towers", 1, "Input\n1 2\n1 1\n"},
		{"check programmers/1844.py", 1, "Call\nsolution(["},
		{"trace BOJ_2178.py input.txt", 0, "dist[4][2] = 10"},
	} {
		c := command(t.Context(), dir, program)
		c.Args = append(c.Args, strings.Fields(job.args)...)
		if output := exitsWith(t, job.code, c); !strings.Contains(output, job.want) {
			t.Errorf("%s prints:\n%s", job.args, output)
		}
	}
	serves(t, program, dir)
}
