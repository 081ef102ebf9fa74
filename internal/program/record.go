package program

import (
	"context"
	"errors"

	"github.com/gridwave/gridwave/internal/recording"
)

// ErrNoRecorder means that a program is in a language that has none, or is a command.
var ErrNoRecorder = errors.New("no recorder for this language")

// recordedSlowdown is how many times as long as the program a recorded copy may take.
const recordedSlowdown = 5

// BuildRecorded builds a copy that tells of its tables, up to a side. The caller must close it.
// The error may be ErrNoRecorder, or a *toolchain.CompileError if the edits do not suit the source.
func (p *Program) BuildRecorded(ctx context.Context, side int) (*Program, error) {
	if p.built == nil || !p.Source.CanWatch() {
		return nil, ErrNoRecorder
	}
	recorded := &Program{Language: p.Language, Source: p.Source, Options: p.Options, allowed: p.allowed}
	_, err := recorded.ready(func() error {
		recorded.setup.RecordedSide = side
		recorded.Limits.Time *= recordedSlowdown
		recorded.Limits.KeptStderr = recording.MostStderr
		if err := recorded.compile(ctx); err != nil || recorded.CompileError == nil {
			return err
		}
		return recorded.CompileError
	})
	if err != nil {
		return nil, err
	}
	return recorded, nil
}

// RecordingIn reads the outcome of a program from BuildRecorded.
func (p *Program) RecordingIn(o Outcome) (*recording.Recording, error) {
	return recording.Parse(o.Events, p.built.Sites)
}
