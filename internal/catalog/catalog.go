// Package catalog is the list of puzzles.
package catalog

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridwave/gridwave/internal/catalog/algospot"
	"github.com/gridwave/gridwave/internal/catalog/babyshark"
	"github.com/gridwave/gridwave/internal/catalog/migration"
	"github.com/gridwave/gridwave/internal/catalog/races"
	"github.com/gridwave/gridwave/internal/catalog/snake"
	"github.com/gridwave/gridwave/internal/catalog/starttaxi"
	"github.com/gridwave/gridwave/internal/catalog/tomato"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// An entry builds its puzzle when it is first wanted, so that a command's start
// does not grow with the list.
type entry struct {
	name   string
	puzzle func() *puzzle.Puzzle
}

func lazily(name string, build func() *puzzle.Puzzle) entry {
	return entry{name, sync.OnceValue(build)}
}

// Being listed here is all it takes to reach every command, the editor and the
// conformance tests.
var entries = []entry{
	lazily("escape", races.Escape),
	lazily("shark", babyshark.New),
	lazily("fire", races.Fire),
	lazily("building", races.Building),
	lazily("monsters", races.Monsters),
	lazily("taxi", starttaxi.New),
	lazily("walls", algospot.New),
	lazily("tomato", tomato.New),
	lazily("migration", migration.New),
	lazily("snake", snake.New),
}

// All returns the puzzles.
func All() (puzzles []*puzzle.Puzzle) {
	for _, e := range entries {
		puzzles = append(puzzles, e.puzzle())
	}
	return puzzles
}

// Find returns the puzzle with this name, number or alias.
func Find(name string) (*puzzle.Puzzle, error) {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.name == name }); i >= 0 {
		return entries[i].puzzle(), nil // without paging in the tables of Unicode
	}
	var names []string
	owner := map[string]string{}
	wanted := plain(name)
	for _, p := range All() {
		for _, alias := range append([]string{p.Name}, p.Aliases...) {
			if plain(alias) == wanted {
				return p, nil
			}
			if !hasNumber(alias) { // a number that is nearly right is another puzzle
				names = append(names, alias)
				owner[alias] = p.Name
			}
		}
		if isOnJudge(p, wanted) {
			return p, nil
		}
	}
	if guess := Closest(name, names); guess != "" && !hasNumber(name) {
		return nil, msg.New("unknown puzzle %q. Did you mean %s?", "%q 퍼즐은 없습니다. 혹시 %s 아닌가요?", name, owner[guess])
	}
	return nil, msg.New("unknown puzzle %q. gridwave list shows them all.", "%q 퍼즐은 없습니다. gridwave list로 목록을 볼 수 있습니다.", name)
}

func hasNumber(name string) bool { return regexp.MustCompile(`\d\d`).MatchString(name) }

// isOnJudge reports whether a plain name is the puzzle's address, or its number with
// its judge's name. Two judges may use one number.
func isOnJudge(p *puzzle.Puzzle, name string) bool {
	judge := `(?:boj|bj|baekjoon|백준|(?:https?://)?(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/)?`
	if strings.Contains(p.Source, "cses.fi") {
		judge = `(?:https?://)?cses\.fi/problemset/(?:task|view)/`
	}
	return len(p.Aliases) > 0 && regexp.MustCompile(`^`+judge+regexp.QuoteMeta(p.Aliases[0])+`(?:번|[/?#].*)?$`).MatchString(name)
}

// FindMistake returns the puzzle's mistake with this id, if it can be played.
func FindMistake(p *puzzle.Puzzle, id string) (*puzzle.Mistake, error) {
	var ids []string
	for _, m := range p.Mistakes() {
		switch {
		case m.ID == id && len(m.Models) == 0:
			return nil, msg.New("%s changes no answer, only the time it takes, so there is no other run to show",
				"%s 실수는 답은 그대로이고 시간만 달라지므로, 나란히 보여 줄 실행이 없습니다", id)
		case m.ID == id:
			return &m, nil
		}
		ids = append(ids, m.ID)
	}
	if guess := Closest(id, ids); guess != "" {
		return nil, msg.New("unknown mistake %q. Did you mean %s?", "%q 실수는 없습니다. 혹시 %s 아닌가요?", id, guess)
	}
	return nil, msg.New("unknown mistake %q. gridwave show %s lists them.", "%q 실수는 없습니다. gridwave show %s 명령으로 목록을 볼 수 있습니다.", id, p.Name)
}
