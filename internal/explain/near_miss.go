package explain

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/trial"
)

// nearMiss finds an output that is nearly right, whatever the puzzle, if that explains every failure.
func nearMiss(q *inquiry) *Cause {
	if !q.failure.Wrong() || q.flaky {
		return nil
	}
	misses := waysToMiss()
	if q.Program.Function != nil {
		misses = waysToMissAResult(q.Puzzle)
	}
	index := slices.IndexFunc(misses, func(m miss) bool { return m.fits(q.failure.Trial) })
	if index < 0 {
		return nil
	}
	miss := misses[index]
	explains := func(t trial.Trial) bool {
		return t.Skipped() || t.Passed() && miss.mayPass(t.Answer) || t.Wrong() && miss.fits(t)
	}
	if slices.ContainsFunc(q.History(), func(t trial.Trial) bool { return !explains(t) }) {
		return nil
	}
	answers := map[string]bool{}
	for n := range 2 * usualTests {
		t := q.tryQuickly(q.freshInput(n))
		if !explains(t) {
			return nil
		}
		if t.Wrong() {
			answers[t.Answer] = true
		}
	}
	const fewestAnswers = 3 // many faults are off by one on one or two different answers
	if miss.byChance && len(answers) < fewestAnswers {
		return nil
	}
	return NewCause(miss.mistake, Tested, InLogic)
}

// A miss is one way to be nearly right.
type miss struct {
	mistake *puzzle.Mistake
	fits    func(trial.Trial) bool
	// mayPass says whether the fault can leave an answer as it is.
	mayPass func(answer string) bool
	// byChance is set if some other fault could fit on a few answers.
	byChance bool
}

func waysToMiss() []miss {
	misses := []miss{
		{mistake: wrongFormat(), fits: differsOnlyInFormat, mayPass: always},
		{mistake: printsNoValue(), fits: hasNoValue, mayPass: always},
	}
	return append(misses, numberMisses()...)
}

func always(string) bool { return true }

func hasNoValue(t trial.Trial) bool { return slices.ContainsFunc(bareWords(t.Output), isNoValue) }

func numberMisses() []miss {
	isSpecial := func(answer string) bool { // such as -1 or a word, which are printed apart
		return !strings.ContainsAny(strings.ReplaceAll(answer, "-1", ""), "123456789")
	}
	isOneMore := func(t trial.Trial) bool { return isOffBy(1, t) }
	isOneLess := func(t trial.Trial) bool { return isOffBy(-1, t) }
	return []miss{
		{mistake: offByOne(msg.New("large", "큽니다")), fits: isOneMore, mayPass: isSpecial, byChance: true},
		{mistake: offByOne(msg.New("small", "작습니다")), fits: isOneLess, mayPass: isSpecial, byChance: true},
		wrapping(8), wrapping(16), wrapping(32),
	}
}

// differsOnlyInFormat also holds for answers that are printed with nothing between them.
func differsOnlyInFormat(t trial.Trial) bool {
	got, want := bareWords(t.Output), bareWords(t.Answer)
	return slices.Equal(got, want) || len(got) < len(want) && strings.Join(got, "") == strings.Join(want, "")
}

// bareWords drops what a language adds when it prints a list, a float or a string.
func bareWords(output string) []string {
	words := strings.FieldsFunc(strings.ToLower(output), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`[](){},'"`, c) })
	for i, word := range words {
		if whole, fraction, _ := strings.Cut(word, "."); strings.Trim(fraction, "0") == "" {
			words[i] = whole
		}
	}
	return words
}

// isNoValue takes a word in lower case.
func isNoValue(word string) bool {
	return slices.Contains([]string{"none", "null", "undefined", "nan", "inf", "infinity"}, word)
}

// isOffBy reports whether each word of a wrong output is right, or off by so much.
func isOffBy(difference int, t trial.Trial) bool {
	return slices.EqualFunc(strings.Fields(t.Answer), strings.Fields(t.Output), func(want, got string) bool {
		number, err := strconv.Atoi(want)
		return got == want || err == nil && got == strconv.Itoa(number+difference)
	})
}

func wrongFormat() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "wrong-format",
		Title: msg.New("The right answer is printed in the wrong format", "답은 맞지만 출력 형식이 다릅니다"),
		Why: msg.New("The values are right, but the spaces, line breaks, brackets, capitals or decimal points differ. A judge compares the text as it is.",
			"값은 맞는데 공백, 줄바꿈, 괄호, 대소문자, 소수점 중 하나가 다릅니다. 채점기는 글자 그대로 비교합니다."),
		Hint: msg.New("Compare the two outputs character by character. Print a list item by item, and keep whole numbers whole.",
			"두 출력을 한 글자씩 비교해 보세요. 리스트는 원소를 하나씩 출력하고, 정수는 정수로 계산하세요."),
	}
}

func offByOne(how msg.Text) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "off-by-one",
		Title: msg.New("The answers are 1 too %s", "답이 1만큼 %s", how),
		Why:   msg.New("The difference was the same whatever the answer, as happens when a count starts or stops at the wrong step.", "답이 얼마든 차이가 같았습니다. 세기 시작하거나 끝내는 곳이 어긋나면 이렇게 됩니다."),
		Hint: msg.New("See what the count starts at, and whether the first and the last step are counted.",
			"초깃값을 얼마로 두는지, 첫 단계와 마지막 단계를 세는지 확인하세요."),
	}
}

func printsNoValue() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "prints-no-value",
		Title: msg.New("It prints None, undefined or inf in place of an answer", "답 대신 None, undefined, inf 같은 값을 출력합니다"),
		Why: msg.New("Such a value appears when a function ends without a return, or when an initial value is never replaced.",
			"함수가 return 없이 끝나거나, 초깃값이 바뀌지 않으면 이런 값이 나옵니다."),
		Hint: msg.New("Check what is returned on this input, including when the queue runs empty. In Python, sort() returns None.",
			"이 입력에서 무엇을 반환하는지, 큐가 비어서 끝나는 경우까지 확인하세요. Python의 sort()는 None을 반환합니다."),
	}
}
