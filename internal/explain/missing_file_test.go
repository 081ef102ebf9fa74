package explain

import (
	"testing"

	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/trial"
)

func TestARefusedWriteIsNotCalledARead(t *testing.T) {
	for line, want := range map[string]string{"result.write_text(answer)": "writes-local-file", "text = result.read_text()": "reads-local-file"} {
		q := &inquiry{Bench: &trial.Bench{Program: &program.Program{Source: source.File{Text: line}}}, failure: &trial.Counterexample{}}
		q.failure.Crash = program.Crash{Kind: program.MissingFile, Name: "/a/result.txt", Line: 1}
		if got := missingFile(q).Mistake().ID; got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}
