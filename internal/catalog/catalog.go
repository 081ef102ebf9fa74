// Package catalog is the list of puzzles.
package catalog

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridwave/gridwave/internal/catalog/algospot"
	"github.com/gridwave/gridwave/internal/catalog/babyshark"
	"github.com/gridwave/gridwave/internal/catalog/races"
	"github.com/gridwave/gridwave/internal/catalog/starttaxi"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// All returns the puzzles. Being listed here is all it takes to reach every
// command, the editor and the conformance test.
func All() []puzzle.Puzzle {
	return []puzzle.Puzzle{
		races.Escape(),
		babyshark.New(),
		races.Fire(),
		races.Building(),
		races.Monsters(),
		starttaxi.New(),
		algospot.New(),
	}
}

// Find returns the puzzle with this name, number or alias.
func Find(name string) (puzzle.Puzzle, error) {
	all := All()
	if i := slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Info().Name == name }); i >= 0 {
		return all[i], nil // without paging in the tables of Unicode
	}
	var names []string
	owner := map[string]string{}
	wanted := plain(name)
	for _, p := range all {
		info := p.Info()
		for _, alias := range append([]string{info.Name}, info.Aliases...) {
			if plain(alias) == wanted {
				return p, nil
			}
			names, owner[alias] = append(names, alias), info.Name
		}
	}
	if guess := Closest(name, names); guess != "" {
		return nil, msg.New("unknown puzzle %q. Did you mean %s?", "%q 퍼즐은 없습니다. 혹시 %s 아닌가요?", name, owner[guess])
	}
	return nil, msg.New("unknown puzzle %q. gridwave list shows them all.", "%q 퍼즐은 없습니다. gridwave list로 목록을 볼 수 있습니다.", name)
}

// FindMistake returns the puzzle's mistake with this id, if it can be played.
func FindMistake(p puzzle.Puzzle, id string) (*puzzle.Mistake, error) {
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
	return nil, msg.New("unknown mistake %q. gridwave show %s lists them.", "%q 실수는 없습니다. gridwave show %s 명령으로 목록을 볼 수 있습니다.", id, p.Info().Name)
}

// plain drops case, spaces and hyphens, and composes Hangul that macOS took apart.
func plain(name string) string {
	return strings.Map(func(c rune) rune {
		if c == ' ' || c == '-' || c == '_' {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFC.String(name))
}

// Closest returns the name that word is most likely a slip for, or "".
func Closest(word string, names []string) (guess string) {
	typed := []rune(plain(word))
	best := len(typed)/3 + 2
	for _, name := range names {
		distance := editDistance(typed, []rune(plain(name)))
		if len(string(typed)) > 2 && strings.Contains(plain(name), string(typed)) {
			distance = 1
		}
		if distance < min(best, len(typed)) {
			guess, best = name, distance
		}
	}
	return guess
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		above := slices.Clone(row)
		row[0] = i + 1
		for j := range b {
			if row[j+1] = min(above[j], above[j+1], row[j]) + 1; a[i] == b[j] {
				row[j+1] = above[j]
			}
		}
	}
	return row[len(b)]
}
