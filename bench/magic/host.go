package main

import (
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"time"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/judge"
)

//go:embed testdata
var solutions embed.FS

// A host is a right solution that asks hit(quantity, value) wherever a fault can be planted.
type host struct {
	suite  *check.Suite
	source string
	dir    string
	built  map[fault]string // by quantity and comparison; these take k as an argument
}

// A quantity has the values of k for which some legal input exposes the fault.
type quantity struct {
	name string
	form.Range
}

type fault struct {
	quantity, comparison string
	k                    int
}

func newHost(suite *check.Suite, dir string) *host {
	return &host{suite, string(must(solutions.ReadFile("testdata/" + suite.Puzzle.Name + ".c"))), dir, map[fault]string{}}
}

func (h *host) quantities() (all []quantity) {
	for _, found := range regexp.MustCompile(`// quantity (\w+) (\d+) (\d+):`).FindAllStringSubmatch(h.source, -1) {
		all = append(all, quantity{found[1], form.Range{Low: must(strconv.Atoi(found[2])), High: must(strconv.Atoi(found[3]))}})
	}
	return all
}

// plant writes the faulty source, after a definition of k.
func (h *host) plant(f fault, definition string) (path string) {
	const hit = "#include <string.h>\n%s\nstatic int hit(const char *quantity, long value) { return value %s k && !strcmp(quantity, %q); }\n"
	path = filepath.Join(h.dir, "planted.c")
	must(0, os.WriteFile(path, fmt.Appendf(nil, hit+"%s", definition, f.comparison, f.quantity, h.source), 0o600))
	return path
}

func options() judge.Options {
	return judge.Options{Options: check.Options{Jobs: runtime.NumCPU(), Shrink: time.Nanosecond}}
}

// caughtHidden runs the fault as a command, through the fixed suite alone.
func (h *host) caughtHidden(ctx context.Context, f fault) bool {
	const fromArgument = "#include <stdlib.h>\nstatic long k;\n__attribute__((constructor)) static void set(int n, char **args) { k = atol(args[1]); }"
	kind := fault{f.quantity, f.comparison, 0}
	if h.built[kind] == "" {
		h.built[kind] = filepath.Join(h.dir, strconv.Itoa(len(h.built)))
		must(0, exec.Command("cc", "-O2", h.plant(f, fromArgument), "-o", h.built[kind]).Run())
	}
	program := must(judge.Prepare(ctx, h.suite, judge.Subject{Command: []string{h.built[kind], strconv.Itoa(f.k)}}, options()))
	report, _, err := check.Search(ctx, h.suite, program.Launch, options().Options)
	must(0, program.Close())
	return must(report, err).Verdict == check.WrongAnswer
}

// caughtVisible has k in the source, and no fresh boards.
func (h *host) caughtVisible(ctx context.Context, f fault) bool {
	path := h.plant(f, fmt.Sprintf("static const long k = %d;", f.k))
	return must(judge.Check(ctx, h.suite, judge.Subject{Path: path}, options())).Verdict == check.WrongAnswer
}
