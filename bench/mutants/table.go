package main

import (
	"fmt"
	"log"
	"slices"
	"strings"
)

// A table has a row for each puzzle, and one for all.
type table struct {
	catchOnly, unknown bool
	problems           string
	all                []fate
}

func (t *table) printHead() {
	titles := []string{"Puzzle", "Mutants made", "Counted", "Suite"}
	if !t.catchOnly {
		titles = append(titles, "Uniform", "Median cells", "At most 16", "Needlessly more")
	}
	if t.unknown {
		titles = append(titles, "Inferred form", "Its median cells", "Need a larger board", "Saved form")
	}
	if t.problems != "" {
		titles = append(titles, "Folder", "Generators alone", "Median cells, built in", "Median cells, folder")
	}
	fmt.Printf("| %s |\n|---|%s\n", strings.Join(titles, " | "), strings.Repeat("--:|", len(titles)-1))
}

func (t *table) printRow(name string, fates []fate) {
	counted := slices.DeleteFunc(slices.Clone(fates), func(f fate) bool { return f.exposedBy == nil })
	those := func(holds func(fate) bool) []fate {
		return slices.DeleteFunc(slices.Clone(counted), func(f fate) bool { return !holds(f) })
	}
	share := func(holds func(fate) bool) string {
		n := len(those(holds))
		return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(len(counted)))
	}
	fmt.Printf("| %s | %d | %d | %s |", name, len(fates), len(counted), share(func(f fate) bool { return f.caught }))
	if !t.catchOnly {
		small := those(func(f fate) bool { return f.caught && f.cells <= paperCells })
		fmt.Printf(" %s | %d | %d | %d |", share(func(f fate) bool { return f.uniform }),
			medianCells(those(func(f fate) bool { return f.caught })), len(small), len(those(func(f fate) bool { return f.loose })))
	}
	if t.unknown {
		byInferred := func(f fate) bool { return f.byInferred }
		fmt.Printf(" %s | %d | %d | %s |", share(byInferred), medianCells(those(byInferred)),
			len(those(func(f fate) bool { return f.needsSize })), share(func(f fate) bool { return f.bySaved }))
	}
	if t.problems != "" {
		byBoth := those(func(f fate) bool { return f.caught && f.byFolder })
		fmt.Printf(" %s | %s | %d | %d |", share(func(f fate) bool { return f.byFolder }), share(func(f fate) bool { return f.byGenerator }),
			medianCells(byBoth), median(byBoth, func(f fate) int { return f.folderCells }))
	}
	fmt.Println()
}

func medianCells(fates []fate) int { return median(fates, func(f fate) int { return f.cells }) }

func median(fates []fate, of func(fate) int) int {
	if len(fates) == 0 {
		return 0
	}
	slices.SortFunc(fates, func(a, b fate) int { return of(a) - of(b) })
	return of(fates[len(fates)/2])
}

// logSurvivors is only for tuning, so that the fresh mutants stay unseen.
func (t *table) logSurvivors(mutants []mutant, fates []fate) {
	for i, f := range fates {
		if f.exposedBy != nil && !f.caught {
			log.Printf("survivor %s\n  fails %s: %.200s", mutants[i].name, f.exposedBy.Name, strings.ReplaceAll(f.exposedBy.Text, "\n", "/"))
		}
		if t.problems != "" && f.exposedBy != nil && !f.byFolder {
			log.Printf("survives the folder: %s\n  fails %s: %.200s", mutants[i].name, f.exposedBy.Name, strings.ReplaceAll(f.exposedBy.Text, "\n", "/"))
		}
		if f.loose {
			log.Printf("shrunk only to %d cells: %s", f.cells, mutants[i].name)
		}
	}
}
