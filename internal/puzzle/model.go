package puzzle

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/trace"
)

// A Model plays by some rules, right or mistaken. It leaves its input unchanged.
type Model interface {
	// Answer returns the output without its last newline, or Garbage.
	Answer(form.Input) string
	// Record shows the run on one board of the input, and returns that board's answer.
	Record(in form.Input, board int, rec *trace.Recorder) string
}

// Garbage is the answer of a mistaken model when the program would print some
// value of its own, such as its "infinity": anything but the right answer.
const Garbage = "?"

// A Checker is a Model of a puzzle that has many right outputs.
type Checker interface {
	Model
	// Fault says why these rules rule out an output. It is empty if they allow it.
	Fault(in form.Input, output string) msg.Text
	// Follow shows the run that an output describes, if it describes one.
	Follow(in form.Input, output string, rec *trace.Recorder)
}

// A Player is rules under which no case depends on another.
type Player interface {
	// Play returns a board's answer. The recorder is nil if only that is wanted.
	Play(b *form.Board, rec *trace.Recorder) string
}

// EachCase returns the model that plays every board by the same rules.
func EachCase(rules Player) Model { return eachCase{rules} }

type eachCase struct{ rules Player }

func (m eachCase) Answer(in form.Input) string {
	answers := make([]string, len(in))
	for i, b := range in {
		answers[i] = m.rules.Play(b, nil)
	}
	if slices.Contains(answers, Garbage) {
		return Garbage
	}
	return strings.TrimRight(strings.Join(answers, "\n"), "\n")
}

func (m eachCase) Record(in form.Input, board int, rec *trace.Recorder) string {
	return m.rules.Play(in[board], rec)
}

// Vary returns a model for each change, made to a copy of the rules.
func Vary[R Player](rules R, changes ...func(*R)) []Model {
	models := make([]Model, len(changes))
	for i, change := range changes {
		changed := rules
		change(&changed)
		models[i] = EachCase(changed)
	}
	return models
}

// Each returns one change for each option.
func Each[R, O any](options []O, change func(*R, O)) []func(*R) {
	changes := make([]func(*R), len(options))
	for i, option := range options {
		changes[i] = func(rules *R) { change(rules, option) }
	}
	return changes
}

// Misprinting returns the model that plays by the rules, and then on some boards
// prints Garbage.
func Misprinting(rules Player, on func(*form.Board) bool) Model {
	return EachCase(misprinter{rules, on})
}

type misprinter struct {
	rules Player
	on    func(*form.Board) bool
}

func (m misprinter) Play(b *form.Board, rec *trace.Recorder) string {
	answer := m.rules.Play(b, rec)
	if m.on(b) {
		rec.Say(msg.New("But in this case the program gives a different answer.", "그런데 이 경우에 프로그램은 다른 값을 답으로 냅니다."))
		return Garbage
	}
	return answer
}

// Remembering returns the model whose rules keep something from one board of an
// input to the next. Each input gets new ones from start.
func Remembering(start func() Player) Model { return remembering{start} }

type remembering struct{ start func() Player }

func (m remembering) Answer(in form.Input) string { return EachCase(m.start()).Answer(in) }

func (m remembering) Record(in form.Input, board int, rec *trace.Recorder) string {
	rules := m.start()
	for _, earlier := range in[:board] {
		rules.Play(earlier, nil)
	}
	return rules.Play(in[board], rec)
}

// Misreads returns a model for each misreading, which plays by the rules on the
// board that it sees. That board may break the form's rules.
func Misreads(rules Player, misreadings ...Misreading) (models []Model) {
	for _, read := range misreadings {
		models = append(models, EachCase(misreader{rules, read}))
	}
	return models
}

type misreader struct {
	rules Player
	read  Misreading
}

func (m misreader) Play(b *form.Board, rec *trace.Recorder) string {
	return m.rules.Play(m.read(b), rec)
}
