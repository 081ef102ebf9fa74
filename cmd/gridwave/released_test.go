package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// What a release offered is pinned in testdata/released, a fact a line. The
// product may gain facts, and may lose none. These tests see it only from outside.

var pin = flag.Bool("pin", false, "add today's facts to testdata/released; for a new release only")

// holds fails for each pinned fact that is not among today's.
func holds(t *testing.T, name string, today []string) {
	t.Helper()
	path := Root("cmd", "gridwave", "testdata", "released", name+".txt")
	if *pin {
		old, _ := os.ReadFile(path) // the first release has none
		all := slices.Concat(lines(string(old)), today)
		slices.Sort(all)
		WriteFile("", path, strings.Join(slices.Compact(all), "\n")+"\n")
	}
	for _, fact := range lines(ReadFile(path)) {
		if !slices.Contains(today, fact) {
			t.Errorf("no longer true: %.300s", fact)
		}
	}
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == '\n' })
}

func TestReleasedCommandsAndFlags(t *testing.T) {
	t.Parallel()
	var facts []string
	for _, name := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(gridwave(t, "", "--help"), -1) {
		facts = append(facts, name[1])
	}
	const root = ""
	for _, name := range append(slices.Clone(facts), root) {
		help := gridwave(t, "", strings.Fields(name+" --help")...)
		for _, option := range regexp.MustCompile(`(?m)^  ((?:-\w, )?--[a-z-]+)`).FindAllStringSubmatch(help, -1) {
			facts = append(facts, strings.TrimSpace(name+" "+option[1]))
		}
	}
	holds(t, "commands", facts)
}

// The shells offer exactly the values that a flag or a command takes.
func TestReleasedChoices(t *testing.T) {
	t.Parallel()
	var facts []string
	for _, line := range []string{"export shark out --format", "list --lang", "completion"} {
		args := slices.Concat([]string{"__complete"}, strings.Fields(line), []string{""})
		for _, choice := range regexp.MustCompile(`(?m)^\w+`).FindAllString(gridwave(t, "", args...), -1) {
			facts = append(facts, line+" "+choice)
		}
	}
	holds(t, "choices", facts)
}

// listedPuzzles returns the aliases of each puzzle that gridwave lists.
func listedPuzzles(t *testing.T) map[string][]string {
	aliases := map[string][]string{}
	for _, row := range regexp.MustCompile(`(?m)^  ([a-z]+)  .*  (.+)$`).FindAllStringSubmatch(gridwave(t, "", "list"), -1) {
		aliases[row[1]] = strings.Split(row[2], ", ")
	}
	return aliases
}

func TestReleasedAliases(t *testing.T) {
	t.Parallel()
	var facts []string
	for name, aliases := range listedPuzzles(t) {
		for _, alias := range aliases {
			title, _, _ := strings.Cut(inProcess("", "show", alias).stdout, "\n")
			if strings.HasSuffix(title, "("+name+")") {
				facts = append(facts, alias+" is "+name)
			} else { // several puzzles have this title, so gridwave asks which is meant
				facts = append(facts, alias+" may be "+name)
			}
		}
	}
	holds(t, "aliases", facts)
}

func TestReleasedMistakeIDs(t *testing.T) {
	t.Parallel()
	holds(t, "mistakes", namesShownBelow(t, "Known mistakes"))
}

func TestReleasedShapes(t *testing.T) {
	t.Parallel()
	holds(t, "shapes", namesShownBelow(t, "Shapes (for gen"))
}

// namesShownBelow returns "PUZZLE NAME" for each name in the list that show prints below a heading.
func namesShownBelow(t *testing.T, heading string) (facts []string) {
	for name := range listedPuzzles(t) {
		_, list, _ := strings.Cut(gridwave(t, "", "show", name, "--mistakes"), heading)
		list, _, _ = strings.Cut(list, "\n\n")
		for _, row := range regexp.MustCompile(`(?m)^  (\S+) `).FindAllStringSubmatch(list, -1) {
			facts = append(facts, name+" "+row[1])
		}
	}
	return facts
}

// No command lists the ids that belong to no puzzle. So an id counts as offered if the
// manual names it, and the product has it as a string.
func TestReleasedIDsOfNoPuzzle(t *testing.T) {
	t.Parallel()
	var product strings.Builder
	for _, path := range Must(filepath.Glob(Root("internal", "*", "*.go"))) {
		if !strings.HasSuffix(path, "_test.go") {
			product.WriteString(ReadFile(path))
		}
	}
	var facts []string
	for _, id := range regexp.MustCompile("`([a-z]+(?:-[a-z]+)+)`").FindAllStringSubmatch(ReadFile(Root("docs", "reference", "check.md")), -1) {
		if strings.Contains(product.String(), `"`+id[1]+`"`) {
			facts = append(facts, id[1])
		}
	}
	holds(t, "general-ids", facts)
}

func TestReleasedKeysOfSolve(t *testing.T) {
	t.Parallel()
	var facts []string
	for _, p := range catalog.All() {
		for _, sample := range p.Samples {
			facts = append(facts, keysOf(p.Name+" ", gridwave(t, sample.Input, "solve", p.Name, "--json"))...)
		}
	}
	holds(t, "solve", facts)
}

// keysOf returns the path and the type of each value in some lines of JSON.
func keysOf(prefix, jsonLines string) (facts []string) {
	for _, line := range lines(jsonLines) {
		walkJSON("", decode(line), func(path string, value any) {
			facts = append(facts, fmt.Sprintf("%s%s %T", prefix, path, value))
		})
	}
	return facts
}

// Between them these programs bring out every key but "candidates", which package report pins.
func TestReleasedKeysOfCheck(t *testing.T) {
	t.Parallel()
	Tool(t, "go")
	dir := t.TempDir()
	wrong := ReadFile(Root("examples", "shark", "wrong", "main.go"))
	WriteFile(dir, "wrong.go", wrong)
	WriteFile(dir, "right.go", ReadFile(Root("examples", "shark", "right", "main.go")))
	WriteFile(dir, "stray-import.go", strings.Replace(wrong, "import (", "import \"sort\"\nimport (", 1))
	WriteFile(dir, "two-faults.go", strings.Replace(wrong, "fmt.Println(seconds)", "_ = make([]int, 150-seconds)\nfmt.Println(seconds)", 1))
	WriteFile(dir, "crash.go", "package main\nvar a []int\nfunc main() { a[0]++ }")
	WriteFile(dir, "chance.go", "package main\nimport (\"fmt\"; \"math/rand\")\nfunc main() { fmt.Println(rand.Int()) }")
	result := inProcess("", "check", "shark", dir, filepath.Join(dir, "missing.go"), "--json", "--budget", "0")
	holds(t, "check", keysOf("", result.stdout))
}

func decode(text string) (value any) {
	Must(0, json.Unmarshal([]byte(text), &value))
	return value
}

// walkJSON visits the leaves. The items of an array share one path.
func walkJSON(path string, value any, visit func(path string, leaf any)) {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			walkJSON(path+"."+key, item, visit)
		}
	case []any:
		for _, item := range value {
			walkJSON(path+"[]", item, visit)
		}
	default:
		visit(path, value)
	}
}

func TestReleasedViewLimits(t *testing.T) {
	t.Parallel()
	for name, side := range map[string]int{
		"escape": 1000, "fire": 1000, "building": 1000, "monsters": 1000, "walls": 200, "shark": 100, "taxi": 60,
	} {
		t.Run(name, func(t *testing.T) {
			if side == 1000 {
				OnlyLong(t)
			}
			board := gridwave(t, "", "gen", name, "--shape", "open", "--size", strconv.Itoa(side))
			gridwave(t, board, "replay", name, "-o", filepath.Join(t.TempDir(), "run.html"))
		})
	}
}
