package remedy

import (
	"slices"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// withStreamsInStep lets cin and scanf share their input again, if the program then passes a case that it fails as it is.
func withStreamsInStep(bench *trial.Bench, failure trial.Trial) *Fix {
	edited, mixes := bench.Program.Source.WithStreamsInStep()
	if !mixes {
		return nil
	}
	inStep := bench.Rebuilt(edited)
	if inStep == nil {
		return nil
	}
	isMended := func(c *suite.Case) bool {
		return inStep.Probe(c, trial.FullLimit).Passed() && bench.Probe(c, trial.FullLimit).Failed()
	}
	if !isMended(failure.Case) && !slices.ContainsFunc(bench.Samples(), isMended) {
		return nil
	}
	why := msg.New("After sync_with_stdio(false), cin takes in the whole input at once, and scanf gets none of it; or the other way round.",
		"sync_with_stdio(false) 뒤에는 cin과 scanf가 따로 입력을 미리 읽어 가므로, 한쪽이 읽은 것을 다른 쪽은 받지 못합니다.")
	hint := msg.New("Read with only one of them, or remove that call.", "둘 중 하나로만 읽거나, 그 호출을 지우세요.")
	return &Fix{Bench: inStep, Refusal: refusal(explain.MisreadsInput(why, hint), explain.InReading)}
}
