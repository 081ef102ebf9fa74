package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// No small program makes two mistakes fit, so this released key is pinned here.
func TestSeveralCausesAreCandidates(t *testing.T) {
	result := notCompiled("a.c", toolchain.CompileError{})
	result.Cause = &explain.Cause{Mistakes: []*puzzle.Mistake{{ID: "one"}, {ID: "other"}}}
	var line strings.Builder
	Must(0, NewJSON(&line, msg.English).Add(wordResult(result)))
	const want = `"mistake":null,"candidates":[{"id":"one","title":"","hint":"","why":"","likely":false},{"id":"other",`
	if !strings.Contains(line.String(), want) {
		t.Error(line.String())
	}
}

func TestLinesKeepTheirOrderAcrossAnInterruption(t *testing.T) {
	var lines strings.Builder
	r := Report{Layouts: []Layout{NewJSON(&lines, msg.English)}}
	for _, index := range []int{4, 1, 3, 0} {
		r.Add(index, notCompiled(string(rune('a'+index))+".c", toolchain.CompileError{}))
	}
	names := func() string { return strings.Join(regexp.MustCompile(`\w\.c`).FindAllString(lines.String(), -1), " ") }
	before := names()
	Must(0, r.Close())
	if before != "a.c b.c" || names() != "a.c b.c d.c e.c" {
		t.Errorf("%s, and then %s", before, names())
	}
}
