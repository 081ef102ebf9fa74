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
	// If PyPy is missing, lacks some syntax or does not finish either, CPython's verdict stands.
	if failure.UnderPyPy == nil || !failure.UnderPyPy.Ended() {
		return nil
	}
	return &Fix{Bench: bench.MovedToPyPy(failure)}
}

// PyPyNote says what PyPy has had to do with a verdict, or nothing. The failure is nil for a pass.
func PyPyNote(p *program.Program, failure *trial.Counterexample) msg.Text {
	wasMoved := p.Language == toolchain.Named("PyPy") && p.Options.PyPy == program.PyPyIfSlow
	switch {
	case wasMoved && failure != nil && failure.Verdict.Runaway():
		return msg.New("It is too slow under CPython, so it was judged under PyPy. It goes over a limit there too.",
			"CPython에서는 시간 초과여서 PyPy로 채점했는데, PyPy에서도 제한을 넘습니다.")
	case wasMoved:
		return msg.New("It is too slow under CPython, so it was judged under PyPy. Submit it as PyPy3.",
			"CPython에서는 시간 초과여서 PyPy로 채점했습니다. PyPy3로 제출하세요.")
	case failure == nil || !failure.Slow || failure.Verdict != program.TimeLimit || failure.Idle || !p.MayTryPyPy():
		return msg.Text{}
	case failure.UnderPyPy != nil:
		return msg.New("PyPy did not finish that input either.", "그 입력은 PyPy에서도 시간 초과입니다.")
	}
	if _, _, missing := toolchain.Named("PyPy").Toolchain(); missing != nil {
		return msg.New("People submit such programs as PyPy3, which is several times faster. PyPy could not be tried here: %s",
			"이런 풀이는 보통 몇 배 더 빠른 PyPy3로 제출합니다. 이 컴퓨터에서는 PyPy로 실행해 보지 못했습니다: %s", msg.Of(missing))
	}
	return msg.New("PyPy could not run it.", "PyPy로는 실행되지 않았습니다.")
}
