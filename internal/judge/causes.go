package judge

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// The mistakes that lie in how a program is kept, or what it is for.

func readsFile(name string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "reads-local-file",
		Title: msg.New("The program reads %s, not standard input", "표준 입력이 아니라 %s 파일을 읽습니다", name),
		Why:   msg.New("A judge gives the input on stdin, and has no such file.", "채점기는 입력을 표준 입력으로 주며, 그런 파일은 없습니다."),
		Hint:  msg.New("Read standard input in the version that you submit.", "제출하는 코드에서는 표준 입력을 읽으세요."),
	}
}

func writesFile(name string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "writes-local-file",
		Title: msg.New("The program writes to %s, not standard output", "표준 출력이 아니라 %s 파일에 씁니다", name),
		Why:   msg.New("A judge reads the answer from stdout alone.", "채점기는 표준 출력만 읽습니다."),
		Hint:  msg.New("Print the answer in the version that you submit.", "제출하는 코드에서는 답을 표준 출력으로 내보내세요."),
	}
}

// needsFile is for a program that uses standard input and output, and crashes for want of a file beside them.
func needsFile(opened source.Opened) *puzzle.Mistake {
	id, name := "writes-local-file", opened.Output
	if name == "" {
		id, name = "reads-local-file", opened.Input
	}
	return &puzzle.Mistake{
		ID:    id,
		Title: msg.New("The program crashes when it opens %s", "%s 파일을 열다가 비정상 종료합니다", name),
		Why:   msg.New("Here it cannot reach your files and folders, and a judge does not have them.", "여기서는 내 파일과 폴더에 접근할 수 없고, 채점기에는 그런 파일이 없습니다."),
		Hint:  msg.New("Open no file in the version that you submit.", "제출하는 코드에서는 파일을 열지 마세요."),
	}
}

func strayImport(lines string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "stray-import",
		Title: msg.New("An import that it does not need fails: %s", "필요 없는 import가 실패합니다: %s", lines),
		Why:   msg.New("A judge has only the standard library, and stops there too.", "채점기에는 표준 라이브러리만 있어서 역시 여기서 멈춥니다."),
		Hint:  msg.New("Delete it. Editors add such lines by themselves.", "그 줄을 지우세요. 편집기가 자동으로 넣는 경우가 많습니다."),
	}
}

func nameClash(names string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "name-clash",
		Title: msg.New("A global name is also the library's: %s", "전역 이름이 라이브러리의 이름과 겹칩니다: %s", names),
		Why:   msg.New("The judge's headers declare it too, even if your own compiler's do not.", "내 컴파일러에서는 괜찮더라도, 채점기의 헤더에는 같은 이름이 선언되어 있습니다."),
		Hint:  msg.New("Give yours another name.", "내가 선언한 쪽의 이름을 바꾸세요."),
	}
}

func missingInclude(lines string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "missing-include",
		Title: msg.New("A header is missing: %s", "헤더가 빠졌습니다: %s", lines),
		Why:   msg.New("Some compilers bring it along with other headers. The judge's does not.", "다른 헤더에 딸려 오는 컴파일러도 있지만, 채점기에서는 그렇지 않습니다."),
		Hint:  msg.New("Add it at the top.", "파일 맨 위에 추가하세요."),
	}
}

func visualStudioOnly(what string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "visual-studio-only",
		Title: msg.New("Only Visual Studio accepts %s", "Visual Studio에서만 되는 코드입니다: %s", what),
		Why:   msg.New("A judge compiles with GCC.", "채점기는 GCC로 컴파일합니다."),
		Hint:  msg.New("Use scanf, and int main.", "scanf와 int main을 쓰세요."),
	}
}

// exitCode takes nil for a command.
func exitCode(language *toolchain.Language) *puzzle.Mistake {
	hint := msg.New("End with the exit code 0.", "종료 코드 0으로 끝내세요.")
	if language != nil {
		hint = msg.New("Where it ends early, write %s.", "도중에 끝내는 곳에는 %s 문을 쓰세요.", language.Exit())
	}
	return &puzzle.Mistake{
		ID:    "exit-code",
		Title: msg.New("It prints an answer, then exits with a code other than 0", "답을 출력한 뒤 0이 아닌 종료 코드로 끝납니다"),
		Why:   msg.New("A judge takes that for a crash, and does not look at the answer.", "채점기는 이를 런타임 에러로 보고 답을 확인하지 않습니다."),
		Hint:  hint,
	}
}

func numberedCases() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "numbered-cases",
		Title: msg.New("It seems to be for a judge that gives the number of cases first, such as SWEA", "SWEA처럼 테스트 케이스 수를 먼저 주는 채점기용 코드로 보입니다"),
		Why:   msg.New("Here an input is one case, and the answer has no #1 before it.", "이 문제의 입력은 케이스 하나이고, 답 앞에 #1을 붙이지 않습니다."),
		Hint:  msg.New("Remove the loop over the cases, and print the answer alone.", "케이스를 도는 반복문을 없애고 답만 출력하세요."),
	}
}

func functionOnly() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "function-only",
		Title: msg.New("It seems to be for a judge that calls a function, such as Programmers", "프로그래머스처럼 함수를 호출하는 채점기용 코드로 보입니다"),
		Why:   msg.New("It has a solution, and nothing that reads standard input.", "solution은 있지만 표준 입력을 읽는 부분이 없습니다."),
		Hint:  msg.New("Add a main part that reads the input, calls the function and prints its result.", "입력을 읽고 함수를 호출해 결과를 출력하는 부분을 추가하세요."),
	}
}

func otherPuzzle(solved, named *puzzle.Puzzle) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "other-puzzle",
		Title: msg.New("It seems to be for %s (%s), not %s (%s)", "%[3]s(%[4]s) 문제가 아니라 %[1]s(%[2]s) 문제의 풀이로 보입니다", solved.Name, solved.Source, named.Name, named.Source),
		Why:   msg.New("It passes the samples of that puzzle.", "그 문제의 예제를 모두 통과합니다."),
		Hint:  msg.New("Check it as that: gridwave check %s", "그 문제로 검사하세요: gridwave check %s", solved.Name),
	}
}

func slowQueue() *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "slow-queue",
		Title: msg.New("An array serves as the queue", "배열을 큐로 씁니다"),
		Why:   msg.New("Taking its first entry moves all the others, each time.", "맨 앞의 원소를 꺼낼 때마다 나머지 원소가 모두 한 칸씩 옮겨집니다."),
		Hint:  msg.New("Use a deque, or keep the index of the next entry and remove nothing.", "deque를 쓰거나, 원소를 지우지 말고 다음에 볼 위치만 기억하세요."),
	}
}
