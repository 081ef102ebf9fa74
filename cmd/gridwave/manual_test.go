package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// manualPages returns their paths in the repository.
func manualPages() (pages []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/reference/*.md"} {
		for _, path := range Must(filepath.Glob(Root(pattern))) {
			pages = append(pages, Must(filepath.Rel(Root(), path)))
		}
	}
	return pages
}

// A block is what stands between two fences of Markdown.
type block struct{ kind, text string }

func blocksOf(page string) (blocks []block) {
	for _, match := range regexp.MustCompile("(?s)```(\\w*)\n(.*?)```").FindAllStringSubmatch(ReadFile(Root(page)), -1) {
		blocks = append(blocks, block{match[1], match[2]})
	}
	return blocks
}

// commandLines returns the words of each line, without its comment.
func (b block) commandLines() (all [][]string) {
	if b.kind != "sh" {
		return nil
	}
	for line := range strings.Lines(b.text) {
		line, _, _ = strings.Cut(line, "#")
		all = append(all, strings.Fields(line))
	}
	return all
}

// A reader types the commands of one page, in a copy of the examples.
type reader struct {
	*testing.T
	dir, locale string
}

func TestTheManualsCommandsDoWhatItSays(t *testing.T) {
	OnlyLong(t)
	t.Parallel()
	for _, page := range manualPages() {
		blocks := blocksOf(page)
		if !slices.ContainsFunc(blocks, func(b block) bool { return b.kind == "sh" }) {
			continue
		}
		t.Run(page, func(t *testing.T) {
			NeedToolchain(t, "mine.py", toolchain.Named("Python"))
			t.Parallel()
			r := reader{T: t, dir: t.TempDir(), locale: "C"}
			if strings.HasSuffix(page, ".ko.md") {
				r.locale = "ko_KR.UTF-8"
			}
			Must(0, os.CopyFS(r.dir, os.DirFS(Root("examples"))))
			r.follow(blocks)
		})
	}
}

// follow holds a block of text to what the commands just above it have printed.
func (r reader) follow(blocks []block) {
	printed := ""
	for _, b := range blocks {
		if b.kind == "text" {
			r.findExcerpts(b.text, printed)
		}
		printed = ""
		for _, argv := range b.commandLines() {
			printed += r.enter(argv)
		}
	}
}

// findExcerpts lets a page leave out whole paragraphs.
func (r reader) findExcerpts(shown, printed string) {
	printed = regexp.MustCompile(` +\n`).ReplaceAllString(printed, "\n")
	for paragraph := range strings.SplitSeq(shown, "\n\n") {
		if !strings.Contains(printed, paragraph) {
			r.Errorf("the page shows:\n%s\n\nbut the command prints:\n%s", paragraph, printed)
		}
	}
}

// enter returns what a command line prints.
func (r reader) enter(argv []string) string {
	switch argv[0] {
	case "go": // TestTheReadmeRunsWithOnlyGo has these
		return ""
	case "git":
		r.standInForCollection()
		return ""
	}
	if argv[1] == "serve" {
		serves(r.T, argv[0], r.dir)
		return ""
	}
	c := command(r.Context(), r.dir, argv...)
	c.Env = append(c.Env, "LC_ALL="+r.locale, "GRIDWAVE_PROBLEMS=", "GRIDWAVE_CACHE="+r.TempDir())
	if at := slices.Index(argv, ">"); at >= 0 {
		c.Args = argv[:at]
		WriteFile(r.dir, argv[at+1], string(Must(c.Output())))
		return ""
	}
	if argv[1] == "check" { // every check in the manual finds a counterexample
		return exitsWith(r.T, 1, c)
	}
	return succeed(r.T, c)
}

// standInForCollection spares the test a download: our example plays the problem that the manual names.
func (r reader) standInForCollection() {
	folder := filepath.Join(r.dir, "testcase-ac", "testcase", "boj", "17143")
	Must(0, os.CopyFS(folder, os.DirFS(Root("examples", "problems", "towers"))))
	WriteFile(r.dir, "BOJ_17143.py", ReadFile(Root("examples", "mine.py")))
}

func goCommandsOf(page string) (all [][]string) {
	for _, b := range blocksOf(page) {
		all = append(all, b.commandLines()...)
	}
	return slices.DeleteFunc(all, func(argv []string) bool { return argv[0] != "go" })
}

func TestTheReadmeRunsWithOnlyGo(t *testing.T) {
	t.Parallel()
	commands := goCommandsOf("README.md")
	if korean := goCommandsOf("README.ko.md"); len(commands) == 0 || !slices.EqualFunc(commands, korean, slices.Equal) {
		t.Fatalf("the two READMEs have %v and %v", commands, korean)
	}
	for _, argv := range commands {
		c := command(t.Context(), Root(), argv...)
		switch argv[1] {
		case "run":
			if output := exitsWith(t, 1, c); !strings.Contains(output, "[tie-by-parent-cell]") {
				t.Errorf("%v prints:\n%s", argv, output)
			}
		case "install":
			OnlyLong(t) // it links the program again
			bin := t.TempDir()
			c.Env = append(c.Env, "GOBIN="+bin)
			succeed(t, c)
			serves(t, filepath.Join(bin, "gridwave"), bin)
		}
	}
}

// anchorsOf names each heading as GitHub does.
func anchorsOf(markdown string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(markdown, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestLinksOfTheManualResolve(t *testing.T) {
	for _, page := range manualPages() {
		for _, link := range regexp.MustCompile(`\]\(([^)]+)\)`).FindAllStringSubmatch(ReadFile(Root(page)), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := Root(page)
			if file != "" {
				target = Root(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(ReadFile(target)), anchor) {
				t.Errorf("%s: %s names no heading", page, link[1])
			}
		}
	}
}
