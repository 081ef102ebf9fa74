package search

import (
	"iter"
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

// A Chooser goes through the ways to choose some of a list of cells. The zero Chooser
// is a right one. A puzzle's rules embed it, and take its mistakes from ChoiceMistakesOf.
type Chooser struct {
	skips func(b *form.Board, cells, choice []int) bool
}

// Choose yields each choice of k cells as rising indexes into cells, in dictionary
// order. The slice is used again. A mistaken Chooser may yield nothing.
func (c Chooser) Choose(b *form.Board, cells []int, k int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		choice := make([]int, k)
		for i := range choice {
			choice[i] = i
		}
		for more := k <= len(cells); more; more = advance(choice, len(cells)) {
			if c.skips != nil && c.skips(b, cells, choice) {
				continue
			}
			if !yield(choice) {
				return
			}
		}
	}
}

// advance turns a choice among n into the next, if there is one.
func advance(choice []int, n int) bool {
	i := len(choice) - 1
	for i >= 0 && choice[i] == n-len(choice)+i {
		i--
	}
	if i < 0 {
		return false
	}
	choice[i]++
	for i++; i < len(choice); i++ {
		choice[i] = choice[i-1] + 1
	}
	return true
}

// Choices returns the number of ways to choose k of n.
func Choices(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// ChoiceMistakes are those that any loop over choices can have, in one puzzle's rules.
type ChoiceMistakes struct {
	with func(Chooser) puzzle.Player
}

// embedsChooser is a pointer to rules that embed a Chooser, and so have its methods.
type embedsChooser[R any] interface {
	*R
	embeddedChooser() *Chooser
}

func (c *Chooser) embeddedChooser() *Chooser { return c }

// ChoiceMistakesOf takes a puzzle's right rules, which embed a Chooser.
func ChoiceMistakesOf[R puzzle.Player, P embedsChooser[R]](rules R) ChoiceMistakes {
	return ChoiceMistakes{with: func(c Chooser) puzzle.Player {
		changed := rules
		*P(&changed).embeddedChooser() = c
		return changed
	}}
}

func (s ChoiceMistakes) skipping(skips func(b *form.Board, cells, choice []int) bool) puzzle.Model {
	return puzzle.EachCase(s.with(Chooser{skips}))
}

// EndNeverChosen never takes the last cell of the list, or never the first.
func (s ChoiceMistakes) EndNeverChosen() puzzle.Mistake {
	return puzzle.Mistake{
		ID:    "end-never-chosen",
		Title: msg.New("The first or last candidate is never chosen", "첫 번째나 마지막 후보를 고르지 않습니다"),
		Why:   msg.New("The best choice may include that candidate.", "가장 좋은 조합에 그 후보가 들어 있을 수 있습니다."),
		Hint: msg.New("Check where the loop starts and ends. In a recursion, test for a complete choice before testing for the end of the list.",
			"반복문의 시작과 끝을 확인하세요. 재귀라면 목록이 끝났는지보다 다 골랐는지를 먼저 검사하세요."),
		Models: []puzzle.Model{
			s.skipping(func(_ *form.Board, cells, choice []int) bool { return slices.Contains(choice, len(cells)-1) }),
			s.skipping(func(_ *form.Board, _, choice []int) bool { return slices.Contains(choice, 0) }),
		},
	}
}

// FirstAlwaysChosen tries only the choices that have the first cell of the list.
func (s ChoiceMistakes) FirstAlwaysChosen() puzzle.Mistake {
	return puzzle.Mistake{
		ID:     "first-always-chosen",
		Title:  msg.New("Every choice includes the first candidate", "첫 번째 후보를 항상 고릅니다"),
		Why:    msg.New("The choices without it are never tried.", "첫 번째 후보가 빠진 조합은 한 번도 시도하지 않습니다."),
		Hint:   msg.New("Start with nothing chosen, and undo each pick when its call returns.", "아무것도 고르지 않은 상태에서 시작하고, 재귀에서 돌아오면 고른 것을 되돌리세요."),
		Models: []puzzle.Model{s.skipping(func(_ *form.Board, _, choice []int) bool { return !slices.Contains(choice, 0) })},
	}
}

// ColumnNotRestarted looks for each next cell only from the column of the one before,
// in later rows too. The cells must be in reading order.
func (s ChoiceMistakes) ColumnNotRestarted() puzzle.Mistake {
	turnsLeft := func(b *form.Board, cells, choice []int) bool {
		return !slices.IsSortedFunc(choice, func(i, j int) int { return cells[i]%b.Cols - cells[j]%b.Cols })
	}
	return puzzle.Mistake{
		ID:    "column-not-restarted",
		Title: msg.New("The next cell chosen is never to the left of the one before", "앞서 고른 칸보다 왼쪽에 있는 칸을 고르지 않습니다"),
		Why: msg.New("In later rows too, the loop over columns starts at the column that was last chosen, so some choices are skipped.",
			"다음 행에서도 열 반복문이 직전에 고른 열부터 시작해서, 빠지는 조합이 생깁니다."),
		Hint:   msg.New("Put the candidates in one list, and choose by index.", "후보 칸을 리스트 하나에 모아 놓고 인덱스로 고르세요."),
		Models: []puzzle.Model{s.skipping(turnsLeft)},
	}
}

// Permutations changes only the time. For a board, size gives the n and the k of the
// choice, and about how many steps it takes to try one.
func Permutations(size func(*form.Board) (n, k, steps int)) puzzle.Mistake {
	const stepsInTime = 1e7 // of a slow language
	return puzzle.Mistake{
		ID:    "permutations-not-combinations",
		Title: msg.New("Every order of the same choice is tried", "조합이 아니라 순열을 모두 시도합니다"),
		Why:   msg.New("The order makes no difference, and k things have k! orders.", "고르는 순서는 답과 상관없는데, k개를 고르면 같은 조합을 k!번 보게 됩니다."),
		Hint: msg.New("Go on from the index after the last pick: pass i + 1 to the recursion, not start + 1 or 0.",
			"방금 고른 것의 다음 인덱스부터 고르세요. 재귀에 start + 1이나 0이 아니라 i + 1을 넘겨야 합니다."),
		Overload: &puzzle.Overload{Load: func(in form.Input) (load float64) {
			for _, b := range in {
				n, k, steps := size(b)
				work := float64(steps)
				for i := range k {
					work *= float64(n - i)
				}
				load += work / stepsInTime
			}
			return load
		}},
	}
}
