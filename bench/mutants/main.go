// Mutants measures how many mechanically broken solutions the fixed suite
// catches. Run it in the bench folder; it needs a C compiler.
//
// A mutant counts if it compiles to a new program, passes the samples, and fails
// some board: of the suite, a uniform one, or one of a longer search.
package main

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func main() {
	batch := flag.String("batch", "fresh", "fresh, for figures; or tuning, for work on the suite")
	wanted := flag.Int("n", 150, "mutants to count per puzzle, if there are that many")
	deep := flag.Int("deep", 2000, "boards in the longer search")
	results := &table{}
	flag.BoolVar(&results.catchOnly, "catch-only", false, "leave out shrinking and the uniform boards, which take most of the time")
	flag.BoolVar(&results.unknown, "unknown", false, "with -catch-only: also treat each puzzle as unknown, as check --ref does")
	flag.StringVar(&results.problems, "problems", "", "with -catch-only: also judge each puzzle by its folder in this collection, as check --problems does")
	flag.Parse()
	results.printHead()
	for _, p := range catalog.All() {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), p.Name) {
			continue
		}
		mutants, err := mutantsOf(filepath.Join("mutants", "testdata", *batch, p.Name))
		if errors.Is(err, fs.ErrNotExist) && flag.NArg() == 0 {
			continue // it has no solutions to mutate
		}
		if err != nil {
			log.Fatal(err)
		}
		fates := results.measure(p, mutants, *wanted, *deep)
		if fates == nil {
			continue
		}
		if *batch == "tuning" {
			results.logSurvivors(mutants, fates)
		}
		results.printRow(p.Name, fates)
		results.all = append(results.all, fates...)
	}
	results.printRow("All", results.all)
}

// measure returns nil for a puzzle that the collection lacks.
func (t *table) measure(p *puzzle.Puzzle, mutants []mutant, wanted, deep int) []fate {
	var folder *folderCases
	if t.problems != "" {
		if folder = casesOfFolder(must(problem.Open(t.problems)), p); folder == nil {
			return nil
		}
		defer folder.suite.Forget()
	}
	a := newArena(p, deep, t.catchOnly)
	a.folder = folder
	if t.unknown {
		a.unknown = casesIfUnknown(p)
		defer func() { must(0, a.unknown.references.Close()) }()
	}
	return must(judgeAll(a, mutants, wanted))
}

func mutantsOf(dir string) (all []mutant, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		source, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, mutate(entry.Name(), string(source))...)
	}
	gen.NewRand(1, 0).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all, err
}

// judgeAll takes mutants in order until enough of them count.
func judgeAll(a *arena, mutants []mutant, wanted int) (fates []fate, err error) {
	var mu sync.Mutex
	var workers sync.WaitGroup
	counted := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for counted < wanted && len(fates) < len(mutants) && err == nil {
				i := len(fates)
				fates = append(fates, fate{})
				mu.Unlock()
				f, failure := a.judge(context.Background(), mutants[i])
				mu.Lock()
				fates[i] = f
				if failure != nil {
					err = failure
				} else if f.exposedBy != nil {
					counted++
				}
			}
		})
	}
	workers.Wait()
	return fates, err
}
