package page

import (
	"iter"
	"regexp"
	"slices"
	"strconv"

	"github.com/gridwave/gridwave/grid"
)

// Promises are found by their words alone. A draft asks for those that may be about something that its samples have.

// firmWords make a promise wherever they stand.
const firmWords = `보장|가정|항상|주어지지 않|(?i)guarantee|assume|always`

var (
	firmPromise = pattern(`입력으로 주어(진다|지는)|` + firmWords)
	promise     = pattern(`반드시|적어도|최소|경우만|경우는 없|없다|없습니다|않는다|않으|않습니다|않고|아니다|유일|모두 다[르른]|서로 다[르른]|중복|존재|[홀짝]수|제곱|꼴|둘러|≠|배수|증가|오름차순|` +
		`하나만|하나[이씩 ]|(한|두|1|2) ?(개|마리|번|명)(만|이|씩|,| 있| 주어| 이상)|입력만|` + firmWords +
		`|at least|exactly|distinct|different|never|no two|unique|only|valid|will not|will be|\bodd\b|\beven\b|power of|surround|multiple of|increasing|sorted`)
)

func matching(sentences []Sentence, words *regexp.Regexp) []Sentence {
	return slices.DeleteFunc(slices.Clone(sentences), func(s Sentence) bool { return !words.MatchString(s.Text) })
}

// PromisesWith returns those that have some words, given as a regular expression. The statement may be nil.
func (s *Statement) PromisesWith(words string) []Sentence {
	if s == nil || words == "" {
		return nil
	}
	return matching(slices.Concat(s.Promises, s.rules), regexp.MustCompile("(?i)"+words))
}

// Promise returns the first of them, or nil.
func (s *Statement) Promise(words string) *Sentence {
	if found := s.PromisesWith(words); len(found) > 0 {
		return &found[0]
	}
	return nil
}

var namedCell = pattern(`\((\d), ?(\d)\)`)

// PromisedCells yields the cells that promises name, taking (1, 1) for the top left.
func (s *Statement) PromisedCells() iter.Seq2[grid.Point, *Sentence] {
	return func(yield func(grid.Point, *Sentence) bool) {
		for _, promise := range s.PromisesWith(`항상|always`) {
			for _, found := range namedCell().FindAllStringSubmatch(promise.Text, -1) {
				row, _ := strconv.Atoi(found[1])
				col, _ := strconv.Atoi(found[2])
				if !yield(grid.Point{Row: row - 1, Col: col - 1}, &promise) {
					return
				}
			}
		}
	}
}

// MultipleOf returns the number that a name is promised to be a multiple of, with that promise; or nil.
func (s *Statement) MultipleOf(name string) (int, *Sentence) {
	words := `\b` + regexp.QuoteMeta(name) + `\b ?(?:[은는이가] ([1-9]\d{0,8})의 배수|is (?:a )?multiple of ([1-9]\d{0,8}))`
	promise := s.Promise(words)
	if promise == nil {
		return 0, nil
	}
	found := regexp.MustCompile("(?i)" + words).FindStringSubmatch(promise.Text)
	step, _ := strconv.Atoi(found[1] + found[2])
	return step, promise
}
