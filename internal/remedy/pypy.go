package remedy

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/toolchain"
	"github.com/gridwave/gridwave/internal/trial"
)

// underPyPy is for Python that is too slow under CPython. People submit that as PyPy, so it is
// judged under PyPy, and no judge refuses it.
func underPyPy(bench *trial.Bench, failure trial.Trial) *Fix {
	if !mayTryPyPy(bench.Program, failure) {
		return nil
	}
	pypy := bench.Rebuilt(toolchain.Named("PyPy"), bench.Program.Source)
	// If PyPy is missing, lacks some syntax or does not finish either, CPython's verdict stands.
	if pypy == nil || !pypy.Probe(failure.Case, trial.FullLimit).Ended() {
		return nil
	}
	pypy.Note(msg.New("It is too slow under CPython, so it was judged under PyPy. Submit it as PyPy3.",
		"CPython에서는 시간 초과여서 PyPy로 채점했습니다. PyPy3로 제출하세요."))
	return &Fix{Bench: pypy}
}

func mayTryPyPy(p *program.Program, failure trial.Trial) bool {
	tooSlow := failure.Verdict == program.TimeLimit && !failure.Idle
	allowed := p.Options.PyPy == program.PyPyIfSlow && p.Options.Compile == ""
	return tooSlow && allowed && p.Language == toolchain.Named("Python")
}

// PyPyAdvice says why PyPy has not helped a program that stays too slow, or nothing.
func PyPyAdvice(p *program.Program, failure trial.Trial) msg.Text {
	if !mayTryPyPy(p, failure) {
		return msg.Text{}
	}
	if _, _, missing := toolchain.Named("PyPy").Toolchain(); missing != nil {
		return msg.New("People submit such programs as PyPy3, which is several times faster. It could not be tried: %s",
			"이런 풀이는 보통 몇 배 더 빠른 PyPy3로 제출합니다. 여기서는 시험하지 못했습니다: %s", msg.Of(missing))
	}
	return msg.New("PyPy did not finish that input either.", "PyPy로도 그 입력을 끝내지 못했습니다.")
}
