package remedy

import (
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/scan"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/trial"
)

// withPlainSpaces replaces the invisible characters that come with code from a web page, if that helps.
// A compiler stops at those in the code. Those in a string spoil a split, a format or the output.
func withPlainSpaces(bench *trial.Bench, failure trial.Trial) *Fix {
	file := bench.Program.Source
	found := file.InvisibleSpaces()
	compiles := failure.Verdict != program.CompileError
	if found.First == 0 || failure.Verdict.Runaway() {
		return nil
	}
	plain := bench.Rebuilt(file.WithPlainSpaces())
	if plain == nil {
		return nil
	}
	var helps bool
	if compiles {
		helps = plain.Probe(failure.Case, trial.FullLimit).Passed()
	} else {
		still := plain.Program.CompileError
		helps = still == nil || found.InCode && still.Output != scan.AsItLooks(failure.Stderr)
	}
	if !helps {
		return nil
	}
	return &Fix{Bench: plain, Refusal: refusal(invisibleSpaces(found), explain.InSetup)}
}

func invisibleSpaces(found source.Invisible) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "invisible-spaces",
		Title: msg.New("The source has invisible characters, first on line %d (%U)", "소스에 보이지 않는 문자가 있습니다. 처음 나오는 곳은 %d번째 줄(%U)입니다", found.Line, found.First),
		Why: msg.New("They look like a space, or like nothing, but to a computer they are other characters. They come with code that is copied from a web page.",
			"공백처럼 보이거나 아예 보이지 않지만, 컴퓨터에게는 다른 문자입니다. 웹 페이지에서 코드를 복사하면 딸려 옵니다."),
		Hint: msg.New("Copy one into your editor's Find and Replace, and replace them all with plain spaces. Delete those that have no width.",
			"그 문자를 복사한 뒤, 편집기의 찾아 바꾸기로 모두 일반 공백으로 바꾸세요. 폭이 없는 문자는 지우세요."),
	}
}
