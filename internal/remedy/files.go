package remedy

import (
	"slices"
	"time"

	"github.com/gridwave/gridwave/internal/explain"
	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/shrink"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/suite"
	"github.com/gridwave/gridwave/internal/trial"
)

// withFiles gives a program the files that it opens, in the launch's own folder. It finds out
// by experiment whether they matter: the code may be dead, or fall back on standard input.
func withFiles(bench *trial.Bench, failure trial.Trial) *Fix {
	edited, opened := bench.Program.Source.Redirect()
	if opened == (source.Opened{}) || bench.Program.Function != nil {
		return nil
	}
	redirected := bench.Rebuilt(edited)
	if redirected == nil || redirected.Program.CompileError != nil {
		return nil
	}
	fed := redirected.Adapted(inFileToo)
	fileOnly := redirected.Adapted(inFileAlone)

	const limitShare = 4 // each experiment takes three launches, any of which may hang
	limit := bench.Program.Limits.Time / limitShare
	var differs, needsStdin, prints, crashes bool
	for _, c := range experiments(bench, failure, limit) {
		asWritten := bench.Probe(c, limit)
		withFile := fed.Probe(c, limit)
		differs = differs || !alike(asWritten, withFile)
		needsStdin = needsStdin || !alike(withFile, fileOnly.Probe(c, limit))
		prints = prints || asWritten.Output != ""
		crashes = crashes || asWritten.Verdict == program.RuntimeError && withFile.Ended()
	}
	switch {
	case differs && opened.Input != "" && !needsStdin:
		return &Fix{Bench: fed, Refusal: refusal(explain.ReadsFile(opened.Input), explain.InSetup)}
	case differs && opened.Output != "" && !prints:
		return &Fix{Bench: fed, Refusal: refusal(explain.WritesFile(opened.Output), explain.InSetup)}
	case crashes:
		return &Fix{Bench: fed, Refusal: refusal(needsFile(opened), explain.InSetup)}
	}
	return nil
}

// experiments returns the failure, and a few inputs that any program should get through. A
// program that is wrong as well may print the same for all but the plainest of them.
func experiments(bench *trial.Bench, failure trial.Trial, limit time.Duration) []*suite.Case {
	const mostSamples = 2
	samples := slices.DeleteFunc(bench.Samples(), func(c *suite.Case) bool { return c.Text == failure.Text })
	cases := append(samples[:min(len(samples), mostSamples)], failure.Case)
	if failure.Input == nil || failure.Input.IsVerbatim() { // no form is known, as for a reference's sample
		return cases
	}
	plainest := shrink.Run(bench.Puzzle.Form, failure.Input, func(form.Input) (keep, more bool) { return true, true })
	if t := bench.Try(plainest, limit); !t.Skipped() {
		cases = append(cases, t.Case)
	}
	return cases
}

func inFileToo(_ *trial.Bench, _ *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	launch.File = launch.Stdin
	return next(launch)
}

func inFileAlone(_ *trial.Bench, _ *suite.Case, launch program.Launch, next trial.Next) program.Outcome {
	launch.File = launch.Stdin
	launch.Stdin = ""
	return next(launch)
}

// needsFile is for a program that uses standard input and output, and crashes for want of a file beside them.
func needsFile(opened source.Opened) *puzzle.Mistake {
	id, name := "writes-local-file", opened.Output
	if name == "" {
		id, name = "reads-local-file", opened.Input
	}
	return &puzzle.Mistake{
		ID:    id,
		Title: msg.New("The program crashes when it opens %s", "%s 파일을 열다가 런타임 에러가 납니다", name),
		Why:   msg.New("While it is being checked it cannot reach your files and folders, and a judge does not have them either.", "검사 중에는 내 파일과 폴더에 접근할 수 없고, 채점기에도 그런 파일이 없습니다."),
		Hint:  msg.New("Do not open any file in the version that you submit.", "제출하는 코드에서는 파일을 열지 마세요."),
	}
}
