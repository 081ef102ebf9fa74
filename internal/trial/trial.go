package trial

import (
	"hash/fnv"
	"io"
	"strings"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// A Trial is one launch of the program on one case, judged.
type Trial struct {
	*suite.Case
	program.Outcome

	cutOff    bool // it ran away under a shorter limit than the program's own, which proves nothing
	crowded   bool // other launches were running in the same folder
	outOfTime bool // it was skipped, since the program has used up its time
	key       inputKey

	Objection string // what a jury's checker has said of a wrong output

	// UnderPyPy is how PyPy did on a case that CPython has had no time for, or nil.
	UnderPyPy *Trial
}

// An inputKey tells inputs apart, without keeping them.
type inputKey uint64

func keyOf(c *suite.Case) inputKey {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, c.Text) // a hash takes any text
	return inputKey(hash.Sum64())
}

// skipped is the trial of an input that was not launched.
func skipped() Trial { return leftOut(&suite.Case{}) }

// leftOut is the trial of a case that has an answer, and on which the program is not judged.
func leftOut(c *suite.Case) Trial {
	return Trial{Case: c, Outcome: program.Outcome{Verdict: program.Skipped}}
}

// Skipped reports whether the trial says nothing of the program: the input has no answer, the
// effort is spent, or the check has been stopped.
func (t Trial) Skipped() bool { return t.Verdict == program.Skipped }

// Passed reports whether the program was right.
func (t Trial) Passed() bool { return t.Verdict == program.Accepted }

// Failed reports whether the trial speaks against the program.
func (t Trial) Failed() bool { return !t.Passed() && !t.Skipped() }

// Wrong reports whether the program ended well, with a wrong output.
func (t Trial) Wrong() bool { return t.Verdict == program.WrongAnswer }

// Ended reports whether the program ended well, so that there is an output to compare.
func (t Trial) Ended() bool { return t.Passed() || t.Wrong() }

// CutOff reports whether the program was stopped sooner than a judge would stop it.
func (t Trial) CutOff() bool { return t.cutOff }

// MayBeSlow reports whether the program met a limit on a large input. On a small one it is stuck.
func (t Trial) MayBeSlow() bool { return t.Verdict.Runaway() && !t.Input.IsSmall() }

// Fits reports whether a program that follows the model could have printed this output.
func (t Trial) Fits(model puzzle.Model) bool {
	if !t.Ended() {
		return false
	}
	answer := model.Answer(t.Input)
	if answer == puzzle.Garbage {
		return t.Wrong()
	}
	return puzzle.Accepts(model, t.Input, answer, t.Output)
}

// same reports whether two trials of one case went alike.
func (t Trial) same(other Trial) bool {
	if !t.Wrong() {
		return t.Verdict.Like(other.Verdict)
	}
	return other.Wrong() && puzzle.Tidy(t.trimmed().Output) == puzzle.Tidy(other.trimmed().Output)
}

// KeptOutput is how many bytes the history keeps of an output, beyond twice its answer.
const KeptOutput = 1 << 16

// bulkyBytes bounds the memory of the history: fresh inputs and shrinking add trials by the hundred.
const bulkyBytes = 1 << 16

// isBulky reports whether a trial is too large to keep. A failure that is confirmed is kept all the same.
func (t Trial) isBulky() bool { return len(t.Text)+len(t.Answer) > bulkyBytes }

// trimmed returns the trial as the history keeps it.
func (t Trial) trimmed() Trial {
	t.Output = firstBytes(t.Output, KeptOutput+2*len(t.Answer))
	return t
}

// firstBytes copies what it keeps of a long text, so that the rest can be freed.
func firstBytes(text string, count int) string {
	if len(text) <= count {
		return text
	}
	return strings.Clone(text[:count])
}

// A Counterexample is the failure to report, and what shrinking has learnt on the way to it.
type Counterexample struct {
	Trial
	First Trial // the failure as the search found it

	Slow      bool // the program ends on small inputs, and is only too slow or too big on this one
	CutShort  bool // shrinking did not finish, so a smaller input may fail too
	AlsoWrong bool // it is Slow, and shrinking has come across a wrong answer too
	Hangs     int  // smaller inputs that were passed over, because the program ran away on them
}
