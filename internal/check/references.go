package check

import (
	"context"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/trial"
)

// References are programs that stand in for a puzzle's rules, and have the last word on a result.
type References interface {
	// Confirm returns an error unless new processes give a counterexample the same answer again.
	Confirm(ctx context.Context, input, answer string) error
	// Dropped says what they have had no answer for, or nothing.
	Dropped() msg.Text
	// MostlyDropped returns an error if that is too much for a pass to mean anything.
	MostlyDropped() error
	// Benches returns one for each of them, from which its own run can be recorded.
	Benches() []*trial.Bench
}

// Peers are references that are other members' programs, of which most decide.
type Peers interface {
	// Poll returns those that give an answer, and how many do not. It returns none if they are no such group.
	Poll(ctx context.Context, input, answer string) (agree []string, differ int, err error)
}

// askReferences adds what they have to say of a result, or returns why it does not stand.
func askReferences(ctx context.Context, references References, result *Result) error {
	if result.Verdict == program.CompileError && result.Logic == nil {
		return nil
	}
	ctx, cancel := trial.WithLastWord(ctx)
	defer cancel()
	result.note(references.Dropped())
	found := result.CaseToKeep()
	if found == nil {
		return references.MostlyDropped()
	}
	err := references.Confirm(ctx, found.Text, found.Answer)
	if peers, ok := references.(Peers); ok && err == nil {
		result.Agree, result.Differ, err = peers.Poll(ctx, found.Text, found.Answer)
	}
	return err
}
