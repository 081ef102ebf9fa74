package check

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/program"
	. "github.com/gridwave/gridwave/internal/testkit"
)

func TestInvisibleSpacesAreSteppedAround(t *testing.T) {
	OnlyLong(t)
	// But for the first, each is right only on the first sample, which spares a whole suite.
	cases := []struct {
		name, text     string
		verdict, logic program.Verdict
	}{
		{"a.c", strings.ReplaceAll(wallsC, " ", "\u00a0"), program.CompileError, program.Accepted},
		{"a.cpp", "#include\u3000<cstdio>\n\u200bint main() { puts(\"3\"); }", program.CompileError, program.WrongAnswer},
		{"a.py", "if True:\n\u00a0 \u00a0 n = 3\n\u200b    print(n)", program.CompileError, program.WrongAnswer},
		{"output.py", "print('3\u200b')", program.WrongAnswer, program.WrongAnswer},
		{"split.py", "cols, rows = input().split('\u00a0')\nprint(3)", program.RuntimeError, program.WrongAnswer},
		{"a.js", "\n\u200bconsole.log(3)", program.CompileError, program.WrongAnswer},
		{"Main.java", "class Main {\u00a0public static void main(String[] a) { System.out.println(3); } }", program.CompileError, program.WrongAnswer},
		{"a.go", "package main\nimport \"fmt\"\nfunc main() {\u00a0fmt.Println(3) }", program.CompileError, program.WrongAnswer},
		{"a.rs", "fn main() {\u202fprintln!(\"3\"); }", program.CompileError, program.WrongAnswer},
	}
	for _, c := range Thinned(t, cases, len(cases)) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.text), noShrink)
			if r.Verdict != c.verdict || idsOf(r.Refusals...) != "invisible-spaces" || r.Logic.Verdict != c.logic {
				t.Errorf("%s past %q, and then %s", r.Verdict, idsOf(r.Refusals...), r.OfLogic().Verdict)
			}
		})
	}
}

func TestInvisibleSpacesAreNotBlamedForAnotherFault(t *testing.T) {
	OnlyLong(t)
	cases := []struct{ name, text, note string }{
		{"comment.py", "print(3 # a\u00a0remark", ""},
		{"string.py", "title = 'a\u00a0b'\nprint(4)", ""},
		{"allowed.js", "let\u00a0n = ;", ""},
		{"both.py", "\nprint(3\u00a0+)", "Line 2 also has an invisible character (U+00A0)"},
	}
	for _, c := range Thinned(t, cases, 3) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := judged(t, "walls", WriteFile(t.TempDir(), c.name, c.text), noShrink)
			if r.Verdict == program.Accepted || r.Refusals != nil || !hasOnlyNote(&r.Judgement, c.note) {
				t.Errorf("%s past %q: %v", r.Verdict, idsOf(r.Refusals...), r.Notes)
			}
		})
	}
}
