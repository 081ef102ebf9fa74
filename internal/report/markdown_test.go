package report

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/toolchain"

	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/msg"
)

// markdownOf gives the results their indices in reverse.
func markdownOf(results ...*check.Result) string {
	var out strings.Builder
	r := Report{Layouts: []Layout{NewMarkdown(&out, msg.Raw("title"), msg.English)}}
	for i, result := range results {
		r.Add(len(results)-i, result)
	}
	Must(0, r.Close())
	return out.String()
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	failed := notCompiled("a|`<b>\n[x](y).py", toolchain.CompileError{Output: "````\n# big"})
	failed.Cause = explain.NewCause(&puzzle.Mistake{ID: "id", Title: msg.Raw("@all <img> | https://x")}, explain.Tested, explain.InSetup)
	passed := &check.Result{Subject: program.Subject{Path: "__init__<b>.py"}, Puzzle: failed.Puzzle}
	passed.Verdict = program.Accepted
	got := markdownOf(failed, passed)
	for _, want := range []string{
		"|\n| `__init__<b>.py` | AC | 0 ms | 0 MiB |  |\n" +
			"| a\\|\\`\\<b\\>\\\\n\\[x\\](y).py | CE | - | - | id: @&#8288;all \\<img\\> \\| https:&#8288;//x |\n",
		"\n`````text\n",
		"\n````\n# big\n`````\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestMarkdownFitsAJobSummary(t *testing.T) {
	var results []*check.Result
	for range 600 {
		results = append(results, notCompiled("a.c", toolchain.CompileError{Output: strings.Repeat(strings.Repeat("x", 150)+"\n", 16)}))
	}
	got := markdownOf(results...)
	if len(got) > 1<<20 || strings.Count(got, "| CE |") != len(results) || !strings.Contains(got, "There is no room for") {
		t.Errorf("%d bytes, %d rows", len(got), strings.Count(got, "| CE |"))
	}
}
