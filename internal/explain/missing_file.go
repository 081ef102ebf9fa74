package explain

import (
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/source"
)

// missingFile names a crash for want of a data file, where no remedy could step around it.
// Whether the file is for reading or writing, only the line that crashed can tell.
func missingFile(q *inquiry) *Cause {
	crash := q.failure.Crash
	if crash.Kind != program.MissingFile {
		return nil
	}
	if source.SeemsToWrite(q.Program.Source.Line(crash.Line), crash.Name) {
		return NewCause(WritesFile(crash.Name), Tested, InSetup)
	}
	return NewCause(ReadsFile(crash.Name), Tested, InSetup)
}

// ReadsFile is the mistake of taking the input from a file.
func ReadsFile(name string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "reads-local-file",
		Title: msg.New("The program reads %s, not standard input", "표준 입력이 아니라 %s 파일을 읽습니다", name),
		Why:   msg.New("A judge gives the input on stdin, and has no such file.", "채점기에는 그런 파일이 없고, 입력은 표준 입력으로 주어집니다."),
		Hint:  msg.New("Read standard input in the version that you submit.", "제출하는 코드에서는 표준 입력을 읽으세요."),
	}
}

// WritesFile is the mistake of putting the answer in a file.
func WritesFile(name string) *puzzle.Mistake {
	return &puzzle.Mistake{
		ID:    "writes-local-file",
		Title: msg.New("The program writes to %s, not standard output", "표준 출력이 아니라 %s 파일에 씁니다", name),
		Why:   msg.New("A judge reads the answer from stdout alone.", "채점기는 표준 출력만 읽습니다."),
		Hint:  msg.New("Print the answer in the version that you submit.", "제출하는 코드에서는 답을 표준 출력에 쓰세요."),
	}
}
