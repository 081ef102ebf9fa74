package remedy

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// The ways to find the answer in an output that has more in it.

// A finder returns what it takes for the answer, from an output with too many words.
type finder func(output, answer string) string

func lastWords(output, answer string) string {
	words := wordsOf(output)
	return layOut(words[len(words)-len(wordsOf(answer)):], answer)
}

func firstWords(output, answer string) string {
	return layOut(wordsOf(output)[:len(wordsOf(answer))], answer)
}

// layOut puts as many words on each line as the answer has.
func layOut(words []string, answer string) string {
	lines := strings.Split(answer, "\n")
	for i, line := range lines {
		count := len(wordsOf(line))
		lines[i], words = strings.Join(words[:count], " "), words[count:]
	}
	return strings.Join(lines, "\n")
}

// ownLines finds the lines of the answer anywhere, in order, or else keeps all.
func ownLines(output, answer string) string {
	wanted := strings.Split(answer, "\n")
	for line := range strings.SplitSeq(puzzle.Tidy(output), "\n") {
		if len(wanted) > 0 && line == wanted[0] {
			wanted = wanted[1:]
		}
	}
	if len(wanted) > 0 {
		return output
	}
	return answer
}

// bestFinders returns those that find the right answer in the most wordy outputs. If none finds it
// more often than chance would, the shape of the outputs decides. It returns nil if there is no debug output.
func bestFinders(history []trial.Trial, failure trial.Trial) []finder {
	shape := shapeOf(history)
	if shape.mayBeLongerAnswers(history) {
		return nil
	}
	wordy := []trial.Trial{failure}
	for _, t := range history {
		if isWordy(t) && len(t.Output) < trial.KeptOutput { // a longer one has lost its end
			wordy = append(wordy, t)
		}
	}
	wordy = slices.DeleteFunc(wordy, func(t trial.Trial) bool { return t.Answer == "" }) // that is found in any output
	var best []finder
	most := 1
	for _, find := range []finder{lastWords, firstWords, ownLines} {
		found := timesFound(find, wordy)
		if found > most {
			most = found
			best = nil
		}
		if found == most {
			best = append(best, find)
		}
	}
	if best == nil && shape.endsInAnswer(wordy) {
		return []finder{lastWords}
	}
	return best
}

// timesFound counts the trials in which the right answer is found. A program with a second
// fault is not always right, but then at least half of the different answers must be found,
// or the count is 0: a dump of a board has a 0 or a 1 by chance.
func timesFound(find finder, trials []trial.Trial) (found int) {
	const fewestAnswers = 3     // one or two may be in the other output by chance
	balance := map[string]int{} // by answer, how much more often it was found than not
	for _, t := range trials {
		if t.Accepts(find(t.Output, t.Answer)) {
			found++
			balance[t.Answer]++
		} else {
			balance[t.Answer]--
		}
	}
	answersFound := 0
	for _, lead := range balance {
		if lead > 0 {
			answersFound++
		}
	}
	if found < len(trials) && (answersFound < fewestAnswers || 2*answersFound < len(balance)) {
		return 0
	}
	return found
}
