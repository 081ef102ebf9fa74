package remedy

import (
	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/trial"
)

// The remedies for C and C++ that the learner's own compiler takes, and the judge's does not.

func withoutVisualStudio(bench *trial.Bench, failure trial.Trial) *Fix {
	edited, replaced := bench.Program.Source.WithoutVisualStudio(failure.Stderr)
	return editedC(bench, edited, replaced, visualStudioOnly)
}

func withoutClashes(bench *trial.Bench, failure trial.Trial) *Fix {
	edited, renamed := bench.Program.Source.WithoutClashes(failure.Stderr)
	return editedC(bench, edited, renamed, nameClash)
}

func withIncludes(bench *trial.Bench, failure trial.Trial) *Fix {
	edited, added := bench.Program.Source.WithIncludes(failure.Stderr)
	return editedC(bench, edited, added, missingInclude)
}

// editedC returns nil if nothing has changed, or the source is in another language.
func editedC(bench *trial.Bench, edited source.File, change string, mistake func(change string) *puzzle.Mistake) *Fix {
	language := bench.Program.Language
	if change == "" || language.Name != "C" && language.Name != "C++" {
		return nil
	}
	return &Fix{Bench: bench.Rebuilt(edited), Refusal: refusal(mistake(change), explain.InSetup), Repeats: true}
}

func visualStudioOnly(what string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "visual-studio-only",
		Title: msg.New("Only Visual Studio accepts %s", "Visual Studio에서만 되는 코드입니다: %s", what),
		Why:   msg.New("A judge compiles with GCC.", "채점기는 GCC로 컴파일합니다."),
		Hint:  msg.New("Use scanf, and int main.", "scanf와 int main을 쓰세요."),
	}
}

func nameClash(names string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "name-clash",
		Title: msg.New("A global name clashes with one in the standard library: %s", "전역에 선언한 이름이 표준 라이브러리의 이름과 겹칩니다: %s", names),
		Why:   msg.New("The judge's headers declare it too, even if your own compiler's do not.", "내 컴파일러에서는 괜찮더라도, 채점기의 헤더에는 같은 이름이 선언되어 있습니다."),
		Hint:  msg.New("Give yours another name.", "내가 선언한 쪽의 이름을 바꾸세요."),
	}
}

func missingInclude(lines string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "missing-include",
		Title: msg.New("A header is missing: %s", "헤더가 빠졌습니다: %s", lines),
		Why:   msg.New("Some compilers include it through other headers. The judge's does not.", "다른 헤더에 딸려 오는 컴파일러도 있지만, 채점기에서는 그렇지 않습니다."),
		Hint:  msg.New("Add it at the top.", "파일 맨 위에 추가하세요."),
	}
}
