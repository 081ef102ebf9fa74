package reference

import "github.com/gridwave/gridwave/internal/msg"

// An input to which the references give no answer is dropped. The user is told how many were.

// Dropped says how many inputs were dropped, and why. It is empty if none was.
func (r *Set) Dropped() msg.Text {
	dropped := r.withoutOutput()
	if count := r.unanswered.Load(); count > 0 {
		dropped = msg.Join(" ", dropped, msg.New("%s dropped because the reference seems to have no answer there.",
			"입력 %s는 정답 코드가 답을 찾지 못한 것으로 보여서 제외했습니다.", msg.Count(int(count), "input was", "inputs were", "개")))
	}
	if r.caution != nil && r.caution.outside.Load() > 0 {
		dropped = msg.Join(" ", dropped, msg.New("%s dropped because the reference goes outside an array there, or has other undefined behaviour.",
			"입력 %s는 정답 코드가 배열 범위를 벗어나는 등 정의되지 않은 동작을 해서 제외했습니다.", msg.Count(int(r.caution.outside.Load()), "input was", "inputs were", "개")))
	}
	return dropped
}

func (r *Set) withoutOutput() msg.Text {
	failed, disputed := r.failed.Load(), r.disputed.Load()
	switch {
	case disputed > 0 && failed == 0:
		return msg.New("Of %d inputs, %d were dropped because the references differ.",
			"입력 %d개 중 %d개는 비교 기준인 코드끼리 답이 달라서 제외했습니다.", r.asked.Load(), disputed)
	case disputed > 0:
		return msg.New("Of %d inputs, %d were dropped because a reference crashed or went over a limit, and %d because the references differ.",
			"입력 %d개 중 %d개는 정답 코드가 런타임 에러를 내거나 제한을 넘어서, %d개는 정답 코드끼리 답이 달라서 제외했습니다.", r.asked.Load(), failed, disputed)
	case failed > 0:
		return msg.New("Of %d inputs, %d were dropped because the reference crashed or went over a limit.",
			"입력 %d개 중 %d개는 정답 코드가 런타임 에러를 내거나 제한을 넘어서 제외했습니다.", r.asked.Load(), failed)
	}
	return msg.Text{}
}

// MostlyDropped returns an error if more than half of the inputs were dropped for want of an output that all agree on.
func (r *Set) MostlyDropped() error {
	if 2*(r.failed.Load()+r.disputed.Load()) <= r.asked.Load() {
		return nil
	}
	if r.disputed.Load() > r.failed.Load() {
		return msg.New("%s Either one of them is wrong, or the input format is, so there is no verdict. If you know one to be right, name only that one with --ref.",
			"%s 그중 틀린 코드가 있거나 입력 형식이 틀린 것이어서 판정하지 않습니다. 어느 것이 정답 코드인지 안다면 그것만 --ref로 지정하세요.", r.Dropped())
	}
	return msg.New("%s The input format is probably wrong, so there is no verdict. Save the format with gridwave form, and correct it.",
		"%s 입력 형식이 틀렸을 가능성이 커서 판정하지 않습니다. gridwave form으로 입력 형식을 저장한 뒤 고쳐 보세요.", r.Dropped())
}
