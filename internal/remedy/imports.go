package remedy

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/trial"
)

// withoutImports drops the imports at which the compiler or the runtime has stopped.
func withoutImports(bench *trial.Bench, failure trial.Trial) *Fix {
	file := bench.Program.Source
	var lines []int
	switch {
	case failure.Verdict == program.CompileError:
		lines = file.ErrorLines(failure.Stderr)
	case failure.Crash.Kind == program.MissingImport:
		lines = []int{failure.Crash.Line}
	}
	edited, dropped := file.WithoutImports(lines...)
	if dropped == "" {
		return nil
	}
	names := regexp.MustCompile(source.Identifier).FindAllString(dropped, -1)
	wasNeeded := func(later trial.Trial) bool {
		mayHaveHadIt := slices.Contains(names, later.Crash.Name) || strings.Contains(dropped, "*")
		return later.Crash.Kind == program.MissingName && mayHaveHadIt
	}
	return &Fix{
		Bench: bench.Rebuilt(edited), Refusal: refusal(strayImport(dropped), explain.InSetup),
		Repeats: true, Broke: wasNeeded,
	}
}

func strayImport(lines string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "stray-import",
		Title: msg.New("An unneeded import fails: %s", "필요 없는 import에서 에러가 납니다: %s", lines),
		Why:   msg.New("A judge has only the standard library, so the import fails there too.", "채점기에는 표준 라이브러리만 있어서, 제출해도 같은 에러가 납니다."),
		Hint:  msg.New("Delete it. Editors add such lines by themselves.", "그 줄을 지우세요. 편집기가 자동으로 넣는 경우가 많습니다."),
	}
}
