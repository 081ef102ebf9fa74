package toolchain

import (
	"strings"
	"testing"
)

func TestWhatTheJudgesRuntimeLacksIsNoted(t *testing.T) {
	const mainNote = "Only Java 25"
	for _, c := range []struct{ name, text, note string }{
		{"a.js", `import { readFileSync } from "fs";`, "use require"},
		{"a.mjs", `console.log(1);`, "use require"},
		{"a.js", `const b = structuredClone(a).toSorted(), c = b.toSorted();`, "uses structuredClone, toSorted, which"},
		{"a.js", `Object.groupBy(a, f); seen.keys()` + "\n" + `.map(f)`, "Object.groupBy, keys().map"},
		{"a.js", `const lines = require("node:readline/promises");`, "readline/promises"},
		{"a.js", `new Set(a).union(b)`, "uses union"},
		{"a.js", `class Sets { union(a, b) {} } new Sets().union(1, 2); Object.keys(a).map(f); a.at(-1)`, ""},
		{"a.js", `function structuredClone(a) {} structuredClone(1); // a.toSorted()`, ""},
		{"a.js", `const structuredClone = (a) => a; structuredClone("a.findLast()");`, ""},
		{"Main.java", `public class Main { void main() {} }`, mainNote},
		{"Main.java", `void main() {}`, mainNote},
		{"Main.java", `public class Main { public int n; static void main(String[] args) {} }`, mainNote},
		{"Main.java", `public class Main { static int n; public void main(String[] args) {} }`, mainNote},
		{"Main.java", `public class Main { public static void main() {} }`, mainNote},
		{"Main.java", `class Main { void main() {} static public final void main(final String... args) {} }`, ""},
		{"Main.java", `class Main { @SuppressWarnings({"a"})public static void main(String args[]) {} }`, ""},
		{"Main.java", `interface Main { static void main(String[] args) {} }`, ""},
	} {
		if p := planned(t, "linux", "tool", c.name, c.text); !onlyNoteHas(p, c.note) {
			t.Errorf("%s: %v", c.text, p.Notes)
		}
	}
}

// onlyNoteHas wants no note at all for no words.
func onlyNoteHas(p *Executable, words string) bool {
	if words == "" {
		return len(p.Notes) == 0
	}
	return len(p.Notes) == 1 && strings.Contains(p.Notes[0].En, words)
}
