// Magic plants "equals k" and "above k" faults on the quantities of each puzzle,
// and counts those that check catches.
//
//	go -C bench run ./magic [-random N] [-seed N] [-liked=false] [PUZZLE...]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/sweep"
)

var (
	randomValues = flag.Int("random", 4, "random values for each quantity and kind of fault")
	seed         = flag.Uint64("seed", 1, "of the random values")
	withLiked    = flag.Bool("liked", true, "plant the liked values too")
)

// A score counts faults.
type score struct{ caught, planted int }

func (s *score) add(caught bool) {
	s.planted++
	if caught {
		s.caught++
	}
}

func (s score) String() string { return fmt.Sprintf("%d/%d", s.caught, s.planted) }

func main() {
	flag.Parse()
	puzzles := catalog.All()
	if flag.NArg() > 0 {
		puzzles = nil
		for _, name := range flag.Args() {
			puzzles = append(puzzles, must(catalog.Find(name)))
		}
	}
	fmt.Println("| Puzzle | Liked, hidden | Random, hidden | Random, visible |\n|---|--:|--:|--:|")
	for _, p := range puzzles {
		liked, hidden, visible := measure(context.Background(), p)
		fmt.Printf("| %s | %v | %v | %v |\n", p.Name, liked, hidden, visible)
	}
}

func measure(ctx context.Context, p *puzzle.Puzzle) (liked, hidden, visible score) {
	dir := must(os.MkdirTemp("", "magic-"))
	defer func() { must(0, os.RemoveAll(dir)) }()
	h := newHost(suite.New(p), dir)
	rng := gen.NewRand(*seed, 0)
	record := func(s *score, f fault, caught bool) {
		s.add(caught)
		if !caught && s != &hidden {
			log.Printf("missed: %s, %v", p.Name, f)
		}
	}
	for _, q := range h.quantities() {
		for _, comparison := range []string{"==", ">"} {
			for _, k := range sweep.Liked(p.Form) {
				if f := (fault{q.name, comparison, k}); *withLiked && q.Has(k) {
					record(&liked, f, h.caughtHidden(ctx, f))
				}
			}
			for n := range *randomValues {
				f := fault{q.name, comparison, randomValue(rng, q, n)}
				caught := h.caughtHidden(ctx, f)
				record(&hidden, f, caught)
				record(&visible, f, caught || h.caughtVisible(ctx, f)) // the source only adds boards
			}
		}
	}
	return liked, hidden, visible
}

// randomValue is in turn uniform, and uniform in its number of digits.
func randomValue(rng *rand.Rand, q quantity, n int) int {
	if n%2 == 0 {
		return gen.Between(rng, q.Low, q.High)
	}
	return q.Clamp(int(math.Pow(float64(q.High), rng.Float64())))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
