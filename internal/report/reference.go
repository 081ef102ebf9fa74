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
		f.Headline = msg.New("No difference from the reference found", "기준 풀이와 다른 곳을 찾지 못했습니다")
	case f.Verdict == program.WrongAnswer && inDoubt:
		f.Headline = msg.New("Differs from the reference, if this input is legal", "이 입력이 조건에 맞는다면, 기준 풀이와 다릅니다")
	case f.Verdict == program.WrongAnswer:
		f.Headline = msg.New("Differs from the reference", "기준 풀이와 다릅니다")
	case inDoubt:
		f.Headline = msg.New("%s, if this input is legal", "이 입력이 조건에 맞는다면, %s", f.Headline)
	}
	if inDoubt && f.puzzle.Jury != nil {
		f.Gist = msg.New("%s, if that input is legal", "%s (그 입력이 조건에 맞는다면)", f.Gist)
	}
	if isLogic {
		f.wordAgainstPeers()
	}
	if inDoubt {
		f.addAssumptions()
	}
	switch {
	case hasValidator:
		f.Notes = append(f.Notes, msg.New("The validator takes this input, but it may not check all that the statement promises: the program passes the generator's inputs, and fails most of them once their values are shuffled. Compare this input with the statement.",
			"검증기는 이 입력을 통과시키지만, 문제의 조건을 다 확인하지 않을 수도 있습니다. 이 프로그램은 생성기의 입력은 모두 맞히고, 그 값의 순서만 섞으면 대부분 틀립니다. 이 입력이 문제의 조건에 맞는지 확인하세요."))
	case f.puzzle.Jury != nil && (inDoubt || f.Verdict == program.Accepted):
		f.Notes = append(f.Notes, msg.New("The problem has no validator, so the inputs were the generator's and others like them. Only the statement says which are legal. With --validator FILE, gridwave tries the limits too.",
			"이 문제에는 검증기가 없어서, 생성기가 만든 입력과 그와 비슷한 입력만 썼습니다. 조건에 맞는 입력인지는 문제를 보고 확인하세요. --validator 파일을 주면 제한의 끝까지 검사합니다."))
	case inDoubt:
		f.Notes = append(f.Notes, msg.New("The form is only a draft, so compare this input with the statement. If it is illegal, add a second --ref, or save the form with gridwave form and tighten it.",
			"입력 형식은 추측한 초안이므로, 이 입력이 문제의 조건에 맞는지 확인하세요. 맞지 않으면 --ref를 하나 더 주거나, gridwave form으로 형식을 저장해 고치세요."))
	case f.puzzle.Assumed && f.Verdict == program.Accepted:
		f.Notes = append(f.Notes, msg.New("Where a bound was only guessed, the inputs stayed near the samples. They also kept what those share, so an empty board may not have been tried. To go further, give the problem's whole page, or save the form with gridwave form and write in the real limits.",
			"범위를 추측한 값은 예제와 비슷한 크기로만, 예제의 공통점을 지키면서 검사했으므로 빈 격자 같은 입력은 빠졌을 수 있습니다. 더 검사하려면 문제 페이지 전체를 주거나, gridwave form으로 형식을 저장한 뒤 실제 제한을 적으세요."))
	}
}

// wordAgainstPeers counts the programs on each side, where they are compared with each other.
func (f *Finding) wordAgainstPeers() {
	if f.agree == nil || f.judgement.Counterexample.First.IsSample() {
		return
	}
	differ := msg.Count(max(f.differ, 1), "differs", "differ", "개는 다릅니다")
	f.Gist = msg.New("%d agree, %s on this input, if it is legal", "이 입력이 조건에 맞는다면, %d개는 답이 같고 %s", len(f.agree), differ)
	f.Headline = f.Gist
	f.Notes = append(f.Notes, msg.New("These give the expected output: %s.", "기대한 출력을 낸 풀이: %s.", strings.Join(f.agree, ", ")))
}

// addAssumptions says what a counterexample takes for granted, and what else the statement promises.
func (f *Finding) addAssumptions() {
	if assumptions := f.puzzle.Form.Assumptions(f.judgement.Counterexample.Input); assumptions != nil {
		f.assumes = msg.New("This input is legal only if %s. No sample shows that.", "이 입력이 조건에 맞으려면 다음이 참이어야 하는데, 예제로는 알 수 없습니다: %s.",
			msg.Text{En: msg.Join(", and ", assumptions...).En, Ko: msg.Join("; ", assumptions...).Ko})
		f.Notes = append(f.Notes, f.assumes)
	}
	if f.puzzle.Caveats != nil {
		f.Notes = append(f.Notes, msg.New("The page also says this, which the input may not keep: %s", "문제에는 다음 내용도 있는데, 이 입력이 지키는지는 확인하지 못했습니다: %s", msg.Join("; ", f.puzzle.Caveats...)))
	}
}
