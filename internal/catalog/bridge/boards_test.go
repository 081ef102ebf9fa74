package bridge

import (
	"slices"
	"strconv"
	"testing"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/suite"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// firstMeeting lets the islands grow from a queue of their cells, and stops where two first touch.
// It looks for another island around each cell that it claims, or else around each that it takes from the queue.
func firstMeeting(b *form.Board, queue []int, moves form.Moves, whenClaimed bool) int {
	const unclaimed = search.Never
	owners, _ := rightRules().islands(b)
	distances := b.Filled(0)
	for i := 0; ; i++ {
		cell := queue[i]
		for _, next := range b.Neighbours(cell, moves) {
			looker, around := cell, []int{next}
			if owners[next] == unclaimed {
				owners[next], distances[next] = owners[cell], distances[cell]+1
				queue = append(queue, next)
				if whenClaimed {
					looker, around = next, b.Neighbours(next, moves)
				}
			}
			for _, other := range around {
				if owners[other] != unclaimed && owners[other] != owners[looker] {
					return int(distances[looker] + distances[other])
				}
			}
		}
	}
}

func islandsOf(b *form.Board) [][]int {
	g := rightRules()
	return g.CensusOf(b, land).Regions
}

func TestSuite(t *testing.T) {
	cases := Must(suite.New(New()).All(t.Context()))

	t.Run("exposes taking the first meeting, in any order of search", func(t *testing.T) {
		for name, queueOf := range map[string]func(*form.Board) []int{
			"in reading order": func(b *form.Board) []int { return b.All(land) },
			"by island":        func(b *form.Board) []int { return slices.Concat(islandsOf(b)...) },
		} {
			for _, moves := range form.Orders() {
				for _, whenClaimed := range []bool{false, true} {
					if !slices.ContainsFunc(cases, func(c *suite.Case) bool {
						return strconv.Itoa(firstMeeting(c.Input[0], queueOf(c.Input[0]), moves, whenClaimed)) != c.Answer
					}) {
						t.Errorf("%s, by %v, looking when claimed: %v", name, moves, whenClaimed)
					}
				}
			}
		}
	})

	t.Run("loads a search from each island that stops at a bridge of one cell", func(t *testing.T) {
		if !slices.ContainsFunc(cases, func(c *suite.Case) bool {
			return c.Heavy && c.Answer != "1" && len(islandsOf(c.Input[0])) >= 2000
		}) {
			t.Error("no heavy case has 2,000 islands and a longer bridge")
		}
	})

	t.Run("needs more islands than a byte can number", func(t *testing.T) {
		few := rightRules()
		few.joins = func(one, other int32) bool { return one != other && min(one, other) < 256 }
		if !slices.ContainsFunc(cases, func(c *suite.Case) bool { return few.Play(c.Input[0], nil) != c.Answer }) {
			t.Error("searches from the first 256 islands pass")
		}
	})
}
