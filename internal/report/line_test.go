package report

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/judge"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// No small program makes two mistakes fit, so this released key is pinned here.
func TestSeveralCausesAreCandidates(t *testing.T) {
	result := &judge.Result{}
	result.Candidates = []*puzzle.Mistake{{ID: "one"}, {ID: "other"}}
	line := string(Must(json.Marshal(new(Finding).Line("", 1, result, msg.English))))
	const want = `"mistake":null,"candidates":[{"id":"one","title":"","hint":"","why":"","likely":false},{"id":"other",`
	if !strings.Contains(line, want) {
		t.Error(line)
	}
}
