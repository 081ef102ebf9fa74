package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridwave/gridwave/grid"
	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

var rewrite = flag.Bool("rewrite", false, "write the manual's tables from the catalog")

func TestManualTablesAreThoseOfTheCatalog(t *testing.T) {
	const begin, end = "<!-- From the catalog: go test ./cmd/gridwave -run ManualTables -rewrite -->\n", "<!-- End -->\n"
	for name, want := range map[string]string{"puzzles.md": puzzleTable(), "mistakes.md": mistakeTables()} {
		path := Root("docs", "reference", name)
		before, rest, _ := strings.Cut(strings.ReplaceAll(ReadFile(path), "\r\n", "\n"), begin)
		got, after, _ := strings.Cut(rest, end)
		if *rewrite {
			Must(0, os.WriteFile(path, []byte(before+begin+want+end+after), 0o600))
		} else if got != want {
			t.Errorf("%s is out of date; -rewrite mends it", path)
		}
	}
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func puzzleTable() string {
	table := tableRow("Name", "Title", "Also", "Sizes given as", "Largest board", "Limits", "Cells for `solve`") + "|---|---|---|---|---|---|--:|\n"
	for _, family := range catalog.Families {
		table += tableRow("**"+family.Title.En+"**", "", "", "", "", "", "")
		for _, p := range family.Puzzles() {
			table += tableRow("`"+p.Name+"`", p.Title.En, strings.Join(p.Aliases, ", "), sizeOrder(p.Form), largestBoard(p.Form), limitsOf(p), solveCells(p))
		}
	}
	return table
}

func sizeOrder(f *form.Form) string {
	switch {
	case f.IsCall():
		return "`solution(" + strings.Join(f.Arguments, ", ") + ")`"
	case f.Rows.Name == "":
		return "fixed"
	case f.Square():
		return "side"
	case f.WidthFirst():
		return "**cols rows**"
	}
	return "rows cols"
}

func largestBoard(f *form.Form) string {
	size := fmt.Sprintf("%d×%d", f.Outer(f.Rows).High, f.Outer(f.Cols).High)
	if f.Layers.Name != "" {
		size += fmt.Sprintf("×%d", f.Outer(f.Layers).High)
	}
	if f.Cases != nil {
		size += fmt.Sprintf(", %d cases", f.MaxCases())
	}
	return size
}

func limitsOf(p *puzzle.Puzzle) string {
	time := fmt.Sprintf("%g s", p.Time.Seconds())
	if p.GentleTime != 0 {
		time += fmt.Sprintf(" (%g s)", p.GentleTime.Seconds())
	}
	if p.NoExtraTime {
		time += "†"
	}
	for _, language := range slices.Sorted(maps.Keys(p.LanguageTimes)) {
		time += fmt.Sprintf(", %s %g s", language, p.LanguageTimes[language].Seconds())
	}
	return fmt.Sprintf("%s, %d MB", time, p.MemoryMB)
}

func solveCells(p *puzzle.Puzzle) string {
	if p.SolveCells() == grid.MaxCells {
		return "2^30"
	}
	return fmt.Sprint(p.SolveCells())
}

// mistakeTables has the ids that several puzzles share, and then a line for each puzzle's own.
func mistakeTables() string {
	var shared []puzzle.Mistake
	owners := map[string][]string{}
	for _, p := range catalog.All() {
		for _, m := range p.Mistakes() {
			owners[m.ID] = append(owners[m.ID], p.Name)
			if len(owners[m.ID]) == 2 {
				shared = append(shared, m)
			}
		}
	}
	tables := tableRow("Id", "For example", "Puzzles") + "|---|---|---|\n"
	for _, m := range shared {
		tables += tableRow("`"+m.ID+"`", m.Title.En, strings.Join(owners[m.ID], ", "))
	}
	tables += "\n" + tableRow("Puzzle", "Its own mistakes") + "|---|---|\n"
	for _, p := range catalog.All() {
		var own []string
		for _, m := range p.Mistakes() {
			if len(owners[m.ID]) == 1 {
				own = append(own, "`"+m.ID+"`")
			}
		}
		if own != nil {
			tables += tableRow(p.Name, strings.Join(own, ", "))
		}
	}
	return tables
}
