package report

import (
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
)

// isAssumed reports whether the inputs are only taken to be legal.
func (f *Finding) isAssumed() bool { return f.puzzle.Assumed || f.judgement.InDoubt }

// wordAgainstReference claims no more than a reference and an inferred form can show.
// isLogic is false for a refusal, which does not depend on the input.
func (f *Finding) wordAgainstReference(isLogic bool) {
	hasValidator := f.puzzle.Jury != nil && !f.puzzle.Assumed
	if f.puzzle.CanSimulate() || hasValidator && !f.judgement.InDoubt {
		return
	}
	failure := f.judgement.Counterexample
	inDoubt := f.isAssumed() && isLogic && failure != nil && !failure.IsSample()
	switch {
	case f.Verdict == program.Accepted:
		f.Headline = msg.New("No difference from the reference found", "정답 코드와 답이 다른 입력을 찾지 못했습니다")
	case f.Verdict == program.WrongAnswer && inDoubt:
		f.Headline = msg.New("Differs from the reference, if this input is legal", "정답 코드와 답이 다릅니다 (입력이 조건에 맞는지 확인하세요)")
	case f.Verdict == program.WrongAnswer:
		f.Headline = msg.New("Differs from the reference", "정답 코드와 답이 다릅니다")
	case inDoubt:
		f.Headline = msg.New("%s, if this input is legal", "%s (입력이 조건에 맞는지 확인하세요)", f.Headline)
	}
	if inDoubt && f.puzzle.Jury != nil {
		f.Gist = msg.New("%s, if that input is legal", "%s (입력이 조건에 맞는지 확인하세요)", f.Gist)
	}
	if isLogic {
		f.wordAgainstPeers()
	}
	if inDoubt {
		f.addAssumptions()
	}
	f.addLegalityNote(hasValidator, inDoubt)
}

// addLegalityNote says why the inputs may be illegal or too tame, and what would help.
func (f *Finding) addLegalityNote(hasValidator, inDoubt bool) {
	switch {
	case hasValidator:
		f.Notes = append(f.Notes, msg.New("The validator accepts this input, but it may not check everything that the statement promises. The program passes the generator's inputs, yet fails most of them once their values are shuffled. Compare this input with the statement.",
			"검증기는 이 입력을 통과시키지만, 문제의 조건을 다 확인하지 않을 수도 있습니다. 이 프로그램은 생성기의 입력은 모두 맞히고, 그 값의 순서만 섞으면 대부분 틀립니다. 이 입력이 문제의 조건에 맞는지 확인하세요."))
	case f.puzzle.Jury != nil && (inDoubt || f.Verdict == program.Accepted):
		f.Notes = append(f.Notes, msg.New("The problem has no validator, so gridwave tried only the generator's inputs and others like them. Only the statement can tell you whether they are legal. Add --validator FILE to try inputs at the problem's limits too.",
			"이 문제에는 검증기가 없어서, 생성기가 만든 입력과 그와 비슷한 입력만 썼습니다. 조건에 맞는 입력인지는 문제를 보고 확인하세요. --validator로 검증기를 지정하면 제한의 경계에 있는 입력도 검사합니다."))
	case inDoubt:
		f.Notes = append(f.Notes, msg.New("The input format was only guessed, so compare this input with the statement. If it is illegal, add a second --ref, or save the format with gridwave form and correct it.",
			"추정한 입력 형식으로 만든 입력이므로, 문제의 조건에 맞는지 확인하세요. 맞지 않으면 --ref를 하나 더 지정하거나, gridwave form으로 입력 형식을 저장한 뒤 고치세요."))
	case f.puzzle.Assumed && f.Verdict == program.Accepted:
		f.Notes = append(f.Notes, msg.New("Where a limit was only guessed, the inputs stayed close to the samples in size. They also kept whatever all the samples have in common, so an input such as an empty board may not have been tried. To test more, give the problem's whole page, or save the input format with gridwave form and write in the real limits.",
			"제한을 추정한 값은 예제와 비슷한 크기로만 검사했습니다. 또 모든 예제의 공통점을 그대로 지켰으므로 빈 격자 같은 입력은 빠졌을 수 있습니다. 더 검사하려면 문제 페이지 전체를 주거나, gridwave form으로 입력 형식을 저장한 뒤 실제 제한을 적으세요."))
	}
}

// wordAgainstPeers counts the programs on each side, where they are compared with each other.
func (f *Finding) wordAgainstPeers() {
	if f.agree == nil || f.judgement.Counterexample.First.IsSample() {
		return
	}
	differ := msg.Count(max(f.differ, 1), "differs", "differ", "개는 다릅니다")
	f.Gist = msg.New("%d agree, %s on this input, if it is legal", "풀이 %d개는 답이 같고 %s (입력이 조건에 맞는지 확인하세요)", len(f.agree), differ)
	f.Headline = f.Gist
	f.Notes = append(f.Notes, msg.New("These give the expected output: %s.", "다음 풀이들의 답을 정답으로 삼았습니다: %s.", strings.Join(f.agree, ", ")))
}

// addAssumptions says what a counterexample takes for granted, and what else the statement promises.
func (f *Finding) addAssumptions() {
	if assumptions := f.puzzle.Form.Assumptions(f.judgement.Counterexample.Input); assumptions != nil {
		f.assumes = msg.New("This input is legal only if %s. No sample shows that.", "이 입력은 다음을 가정하고 만들었습니다. 예제로는 알 수 없으니 문제에서 확인하세요: %s.",
			msg.Text{En: msg.Join(", and ", assumptions...).En, Ko: msg.Join("; ", assumptions...).Ko})
		f.Notes = append(f.Notes, f.assumes)
	}
	if f.puzzle.Caveats != nil {
		f.Notes = append(f.Notes, msg.New("gridwave may not have understood this part of the page, so check that the input obeys it: %s", "문제의 다음 문장은 입력 형식에 다 반영되지 않았을 수 있으니, 이 입력이 지키는지 확인하세요: %s", msg.Join("; ", f.puzzle.Caveats...)))
	}
}
