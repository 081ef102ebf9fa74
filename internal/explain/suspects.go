package explain

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// A suspect is one variant of one of the puzzle's known mistakes.
type suspect struct {
	*puzzle.Mistake
	model puzzle.Model
}

func everySuspect(p *puzzle.Puzzle) []suspect {
	var suspects []suspect
	for _, m := range p.Mistakes() {
		for _, model := range m.Models {
			suspects = append(suspects, suspect{&m, model})
		}
	}
	return suspects
}

// predicts reports whether a program with this mistake could have had this trial.
// A crash leaves no output to compare, and so refutes nothing.
func (s suspect) predicts(t trial.Trial) bool {
	if t.Verdict.Runaway() {
		return overloads(s.Mistake, t)
	}
	return !t.Ended() || t.Fits(s.model)
}

// mistakesOf returns each mistake once.
func mistakesOf(suspects []suspect) []*puzzle.Mistake {
	var mistakes []*puzzle.Mistake
	for _, s := range suspects {
		if !slices.Contains(mistakes, s.Mistake) {
			mistakes = append(mistakes, s.Mistake)
		}
	}
	return mistakes
}

// findFitting returns the suspects that predict all the history, and then all the inputs
// that are chosen to refute them.
func (q *inquiry) findFitting() []suspect {
	if !q.failure.Wrong() || q.flaky {
		return nil
	}
	suspects := predicting(everySuspect(q.Puzzle), q.failure.Trial) // this one alone rules out most
	for _, t := range q.History() {
		suspects = predicting(suspects, t)
	}
	suspects = q.testWhereTheyShow(suspects)
	for n := 0; n < usualTests && len(suspects) > 0; n++ { // for a second fault, or one that only resembles a suspect
		suspects = q.testOn(suspects, q.freshInput(n))
	}
	suspects = q.tellApart(suspects)
	suspects = q.testAtTheEdge(suspects)
	if q.Denied() > 0 {
		return nil
	}
	return suspects
}

func predicting(suspects []suspect, t trial.Trial) []suspect {
	return slices.DeleteFunc(suspects, func(s suspect) bool { return !s.predicts(t) })
}

func (q *inquiry) testOn(suspects []suspect, in form.Input) []suspect {
	t := q.Try(in, trial.FullLimit)
	if t.Skipped() {
		return suspects
	}
	return predicting(suspects, t)
}

// testWhereTheyShow launches inputs on which some suspect gives a wrong answer.
func (q *inquiry) testWhereTheyShow(suspects []suspect) []suspect {
	const (
		enough = 12 // each is a wrong answer that a suspect must predict exactly, so a few rule out chance
		rounds = 30 // a mistake may show on few of the inputs that are drawn
	)
	tested := 0
	for in := range suite.InRounds(rounds, suite.Draws(q.Puzzle, q.rng, 1)) {
		if len(suspects) == 0 || tested == enough {
			break
		}
		if puzzle.Exposes(q.Puzzle.Rules, gen.Pick(q.rng, suspects...).model, in) {
			suspects = q.testOn(suspects, in)
			tested++
		}
	}
	return suspects
}

// tellApart launches inputs on which two mistakes disagree, until one is left or no such input turns up.
func (q *inquiry) tellApart(suspects []suspect) []suspect {
	const (
		enough     = 40 // a launch may rule out only one variant, and a mistake can have many
		rounds     = 10
		roomyDraws = 800 // some mistakes differ only on a board with room
	)
	rng := gen.NewRand(suite.FixedSeed, suspectStream) // so that a name does not come and go with the user's seed
	tested, turn := 0, 0
	for in := range suite.InRounds(rounds, suite.Draws(q.Puzzle, rng, 1), suite.RoomyDraws(q.Puzzle, rng, roomyDraws)) {
		if len(mistakesOf(suspects)) < 2 || tested == enough || q.Denied() > 0 {
			break
		}
		turn++
		first := suspects[turn%len(suspects)]
		rivals := slices.DeleteFunc(slices.Clone(suspects), func(s suspect) bool { return s.Mistake == first.Mistake })
		if puzzle.Exposes(first.model, gen.Pick(rng, rivals...).model, in) {
			suspects = q.testOn(suspects, in)
			tested++
		}
	}
	return suspects
}

// convincing returns the fitting suspects that have foreseen some output. One that has only
// said that each would be wrong fits any broken program.
func (q *inquiry) convincing() []suspect {
	return slices.DeleteFunc(slices.Clone(q.fitting()), func(s suspect) bool {
		foresees := func(t trial.Trial) bool { return s.model.Answer(t.Input) != puzzle.Garbage }
		return !slices.ContainsFunc(q.History(), foresees)
	})
}
