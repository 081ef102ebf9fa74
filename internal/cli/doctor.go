package cli

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/cache"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/term"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A diagnosis is a row of what doctor prints.
type diagnosis struct {
	subject, state, detail string
	health                 health
}

type health uint8

const (
	optional health = iota // it is absent, and most users do not need it
	healthy
	ailing
)

func (a *app) doctorCommand() *cobra.Command {
	c := &cobra.Command{
		Use: "doctor", Example: "gridwave doctor\ngridwave doctor --problems testcase-ac", Args: atMost(0),
		Short: a.say("Show what this computer can check, and how to get what is missing.", "이 컴퓨터에서 무엇을 검사할 수 있는지와, 빠진 것을 갖추는 방법을 보여 줍니다."),
		RunE:  a.doctor,
	}
	a.addProblemsFlag(c)
	return c
}

func (a *app) doctor(c *cobra.Command, _ []string) error {
	ctx, stop := untilInterrupted()
	defer stop()
	languages := make([]diagnosis, len(toolchain.All))
	var probes sync.WaitGroup
	for i, language := range toolchain.All {
		probes.Go(func() { languages[i] = a.examineLanguage(ctx, language) })
	}
	others := []diagnosis{a.examineConfinement(ctx), a.examineCollection(c), a.examineCache()}
	probes.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	advice := a.say("You need only the language that you write in.\n", "내가 쓰는 언어만 있으면 됩니다.\n")
	return a.print(a.diagnosisTable(languages) + advice + "\n" + a.diagnosisTable(others))
}

func (a *app) diagnosisTable(all []diagnosis) string {
	colour := term.ColourOf(a.stdout)
	var rows [][]string
	for _, d := range all {
		state := d.state
		switch d.health {
		case healthy:
			state = colour.Paint(term.Good, state)
		case ailing:
			state = colour.Paint(term.Bad, state)
		case optional:
		}
		rows = append(rows, []string{d.subject, state, term.SafeLine(d.detail)})
	}
	return term.Table("", rows)
}

func (a *app) examineLanguage(ctx context.Context, language *toolchain.Language) diagnosis {
	_, version, err := language.Toolchain()
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return diagnosis{language.Name, a.say("missing", "없음"), a.say("install %s: %s", "%s 설치: %s", missing.Tool, missing.Install), ailing}
	}
	if err := program.TryToolchain(ctx, language); err != nil {
		return diagnosis{language.Name, a.say("broken", "고장"), msg.Of(err).In(a.lang), ailing}
	}
	return diagnosis{language.Name, a.say("found", "있음"), version, healthy}
}

func (a *app) examineConfinement(ctx context.Context) diagnosis {
	subject := a.say("Confinement", "격리")
	why, err := program.ProbeSystem(ctx)
	if err != nil {
		why = msg.Of(err)
	}
	if !why.IsZero() {
		detail := a.say("A checked program runs with all your rights, so check only code that you trust. The cause: %s",
			"검사받는 코드가 내 권한 그대로 실행되니, 믿을 수 있는 코드만 검사하세요. 원인: %s", why)
		return diagnosis{subject, a.say("fails", "사용 불가"), detail, ailing}
	}
	detail := a.say("A checked program cannot read or change your files, or use the network.", "검사받는 코드는 내 파일을 읽거나 바꿀 수 없고, 네트워크도 쓸 수 없습니다.")
	if runtime.GOOS == "windows" {
		detail = a.say("A checked program cannot change your files. It can read them, and use the network.", "검사받는 코드는 내 파일을 바꿀 수 없습니다. 파일 읽기와 네트워크 접속은 막지 못합니다.")
	}
	return diagnosis{subject, a.say("works", "사용 가능"), detail, healthy}
}

func (a *app) examineCollection(c *cobra.Command) diagnosis {
	subject := a.say("Collection", "문제 모음")
	collection, err := a.collectionOf(c)
	if err != nil {
		return diagnosis{subject, a.say("broken", "오류"), msg.Of(err).In(a.lang), ailing}
	}
	if collection == nil {
		detail := a.say("For about 7,000 more problems, clone https://github.com/testcase-ac/testcase-ac and set GRIDWAVE_PROBLEMS to that folder.",
			"약 7,000문제를 더 검사하려면 https://github.com/testcase-ac/testcase-ac 저장소를 받고, 환경 변수 GRIDWAVE_PROBLEMS에 그 폴더를 지정하세요.")
		return diagnosis{subject, a.say("none", "없음"), detail, optional}
	}
	detail := a.say("%s (problems: %d)", "%s (문제 %d개)", collection.Dir, len(collection.Names()))
	return diagnosis{subject, a.say("found", "있음"), detail, healthy}
}

func (a *app) examineCache() diagnosis {
	subject := a.say("Cache", "캐시")
	kept := cache.OfUser()
	if err := kept.Check(); err != nil {
		detail := a.say("A problem's own programs will be compiled again for each check. Set GRIDWAVE_CACHE to a folder that you can write in. The cause: %s",
			"검사할 때마다 문제의 정답 코드와 생성기를 다시 컴파일하게 됩니다. 환경 변수 GRIDWAVE_CACHE에 쓰기 가능한 폴더를 지정하세요. 원인: %s", msg.Of(err))
		return diagnosis{subject, a.say("fails", "사용 불가"), detail, ailing}
	}
	const mebibyte = 1 << 20
	detail := a.say("%s holds %d of at most %d MiB. The oldest files make room for new ones, and you may delete it at any time.", "%s: %d MiB 사용 중(최대 %d MiB). 가득 차면 오래된 것부터 지우며, 언제든 직접 지워도 됩니다.",
		kept.Dir, (kept.Size()+mebibyte-1)/mebibyte, kept.MostBytes/mebibyte)
	return diagnosis{subject, a.say("works", "사용 가능"), detail, healthy}
}
