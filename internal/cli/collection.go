package cli

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/roster"
)

// The user's collection of problems: --problems, and finding a name in it.

const (
	problemsFlag     = "problems"
	problemsVariable = "GRIDWAVE_PROBLEMS"
)

func (a *app) addProblemsFlag(c *cobra.Command) {
	c.Flags().String(problemsFlag, "", a.say("one problem's folder, or a `DIR` of many problems, such as a clone of testcase.ac (default: $GRIDWAVE_PROBLEMS)",
		"문제 하나의 폴더, 또는 testcase.ac처럼 여러 문제가 든 폴더(`DIR`) (기본값: $GRIDWAVE_PROBLEMS)"))
	_ = c.MarkFlagDirname(problemsFlag) // the flag exists
}

// collectionOf returns nil if the user has none, or the command takes none.
func (a *app) collectionOf(c *cobra.Command) (*problem.Collection, error) {
	flag := c.Flags().Lookup(problemsFlag)
	if flag == nil || a.collection != nil {
		return a.collection, nil
	}
	dir, source := flag.Value.String(), "--"+problemsFlag
	if !flag.Changed {
		dir, source = os.Getenv(problemsVariable), problemsVariable
	}
	if dir == "" {
		return nil, nil
	}
	collection, err := problem.Open(dir)
	if err != nil {
		return nil, msg.Join(": ", msg.Raw(source), msg.Of(err))
	}
	a.collection = collection
	return collection, nil
}

// findPuzzle looks among the built-in puzzles first, and so opens no collection for a name that only one of those has.
func (a *app) findPuzzle(c *cobra.Command, name string) (*puzzle.Puzzle, error) {
	p, unknown := catalog.Find(name)
	number := catalog.BaekjoonNumber(name)
	if unknown == nil && catalog.IsShadowing(name, p) {
		return a.ownProblemOr(c, number, p)
	}
	if unknown == nil {
		return p, nil
	}
	if number != "" && c.Flags().Lookup(problemsFlag) == nil {
		return nil, msg.New("unknown puzzle %q. Only a built-in puzzle can be shown step by step. gridwave list shows those.",
			"%q 문제는 내장되어 있지 않습니다. 풀이 과정은 내장 문제만 보여 줄 수 있습니다. 내장 문제는 gridwave list로 확인하세요.", name)
	}
	collection, err := a.collectionOf(c)
	if collection == nil && err == nil && number != "" && c.Name() == "check" {
		return nil, msg.Join(" ", msg.Of(unknown), roster.WithAReference())
	}
	if collection == nil {
		return nil, cmp.Or(err, unknown)
	}
	if found := collection.Find(cmp.Or(number, name)); found != nil {
		return found.Puzzle(), nil
	}
	if number == "" {
		return nil, unknown
	}
	return nil, msg.New("problem %s is neither built in nor in %s. %s", "%s번 문제는 내장되어 있지 않고 %s 폴더에도 없습니다. %s", number, collection.Dir, roster.WithAReference())
}

// ownProblemOr returns the collection's problem of this number, if there is one.
func (a *app) ownProblemOr(c *cobra.Command, number string, builtIn *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	collection, err := a.collectionOf(c)
	if err != nil {
		return nil, err
	}
	if collection == nil {
		return builtIn, nil
	}
	if own := collection.Find(number); own != nil {
		return own.Puzzle(), nil
	}
	return builtIn, nil
}

// onlyProblem returns the puzzle of a collection that is one problem's folder, and else nil.
func (a *app) onlyProblem(c *cobra.Command) *puzzle.Puzzle {
	collection, _ := a.collectionOf(c) // whoever needs it meets the error again
	if collection == nil || collection.Only == nil {
		return nil
	}
	return collection.Only.Puzzle()
}
