package export

import (
	"os"
	"testing"

	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestCheckersTakeTheirJudgesArguments(t *testing.T) {
	p, dir := named("monsters"), t.TempDir()
	forOJ := OJ(p, nil)[0]
	spj := fpsItem(t, p, nil, msg.English).child("spj")
	if forOJ.Path != "checker.cpp" || spj.Language != "C++" {
		t.Fatalf("%s, and a special judge in %q", forOJ.Path, spj.Language)
	}
	oj := CompileCpp(t, WriteFile(t.TempDir(), "checker.cpp", forOJ.Content))
	hustoj := CompileCpp(t, WriteFile(t.TempDir(), "spj.cc", spj.Text))
	input := WriteFile(dir, "input", "3 3\n...\n#A.\n..M\n")
	answer := WriteFile(dir, "answer", "YES\n1\nU\n")
	for printed, want := range map[string]int{
		"YES\n1\nU\n":     0,
		"YES\r\n1\r\nU":   0,
		"YES\n2\nUL\n":    0,
		"YES\n1\nR\n":     1, // the monster is there as soon
		"YES\n1\nL\n":     1, // a wall
		"YES\n1\nU\nNO\n": 1,
		"NO\n":            1,
		"":                1,
	} {
		output := WriteFile(dir, "output", printed)
		if _, code := RunWithInput("", oj, input, output, answer); code != want {
			t.Errorf("oj's checker exits with %d on %q", code, printed)
		}
		if _, code := RunWithInput("", hustoj, input, answer, output); code != want {
			t.Errorf("HUSTOJ's checker exits with %d on %q", code, printed)
		}
	}
	// QingdaoU passes no answer. It takes 0 and 1 for verdicts, and any other code for its own error.
	if _, code := RunWithInput("", hustoj, input, answer); code != 2 {
		t.Errorf("without an answer the checker exits with %d", code)
	}
	if left := Must(os.ReadDir(dir)); len(left) != 3 {
		t.Errorf("the checkers left files: %v", left)
	}
}
