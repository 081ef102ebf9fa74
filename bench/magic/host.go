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

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

//go:embed testdata
var solutions embed.FS

// A host is a right solution that asks hit(quantity, value) wherever a fault can be planted.
type host struct {
	suite  *suite.Suite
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

func newHost(s *suite.Suite, dir string) *host {
	return &host{s, string(must(solutions.ReadFile("testdata/" + s.Puzzle.Name + ".c"))), dir, map[fault]string{}}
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

// catches checks a subject with no fresh boards, and no shrinking.
func (h *host) catches(ctx context.Context, subject program.Subject) bool {
	options := check.Options{Effort: trial.Effort{Jobs: runtime.NumCPU()}}
	return must(check.Check(ctx, check.Task{Subject: subject, Suite: h.suite}, options)).Verdict == program.WrongAnswer
}

// caughtHidden runs the fault as a command, through the fixed suite alone.
func (h *host) caughtHidden(ctx context.Context, f fault) bool {
	const fromArgument = "#include <stdlib.h>\nstatic long k;\n__attribute__((constructor)) static void set(int n, char **args) { k = atol(args[1]); }"
	kind := fault{f.quantity, f.comparison, 0}
	if h.built[kind] == "" {
		h.built[kind] = filepath.Join(h.dir, strconv.Itoa(len(h.built)))
		must(0, exec.Command("cc", "-O2", h.plant(f, fromArgument), "-o", h.built[kind]).Run())
	}
	return h.catches(ctx, program.Subject{Command: []string{h.built[kind], strconv.Itoa(f.k)}})
}

// caughtVisible has k in the source.
func (h *host) caughtVisible(ctx context.Context, f fault) bool {
	path := h.plant(f, fmt.Sprintf("static const long k = %d;", f.k))
	return h.catches(ctx, program.Subject{Path: path})
}
