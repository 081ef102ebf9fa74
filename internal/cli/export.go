package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/export"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

var exportFormats = []string{"oj", "kattis", "fps", "numbered"}

func (a *app) exportCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "export PUZZLE DIR --format oj|kattis|fps|numbered",
		Short: a.say("Write a puzzle's test cases for use on another judge.", "다른 채점기에서 쓸 수 있게 테스트 데이터를 내보냅니다."),
		Long: a.say("oj writes test/NAME.in and .out, for online-judge-tools. kattis writes a problem package (the legacy version of the format), for DOMjudge and Kattis tools. "+
			"fps writes problem.xml, for HUSTOJ, QingdaoU and Hydro, with the statement in the language of --lang. numbered writes 1.in, 1.out and so on, for uploading only the tests to a judge.",
			"oj는 online-judge-tools용 test/이름.in과 .out이고, kattis는 DOMjudge와 Kattis 도구용 문제 패키지(legacy 버전)입니다. "+
				"fps는 HUSTOJ, QingdaoU, Hydro용 problem.xml이며 지문은 --lang의 언어를 따릅니다. numbered는 채점기에 테스트 데이터만 올릴 때 쓰는 1.in, 1.out 형식입니다."),
		Example: "gridwave export shark shark --format kattis --zip\ngridwave export shark shark --format fps\ngridwave export escape tests --format oj",
	}
	format := c.Flags().String("format", "oj", a.say("`oj|kattis|fps|numbered` (default oj)", "`oj|kattis|fps|numbered` (기본값 oj)"))
	offer(c, "format", exportFormats...)
	zipped := c.Flags().Bool("zip", false, a.say("write one archive, DIR.zip, in place of the folder", "폴더 대신 압축 파일 하나(DIR.zip)로 저장합니다"))
	force := a.addForceFlag(c)
	own := &custom{}
	a.addRefFlag(c, own)
	a.addLikeFlag(c, own)
	a.addPartFlags(c, own)
	a.addProblemsFlag(c)
	a.addTrustFlag(c, own)
	return a.onPuzzleOrForm(c, 1, func(p *puzzle.Puzzle, dirs []string) error {
		switch {
		case !slices.Contains(exportFormats, *format):
			return misused(c, msg.New("--format must be oj, kattis, fps or numbered, not %q", "--format에 %q 값은 쓸 수 없습니다. oj, kattis, fps, numbered 중 하나를 쓰세요", *format))
		case len(dirs) == 0 || dirs[0] == "":
			return misused(c, msg.New("name a folder to write to", "저장할 폴더를 지정하세요"))
		case !own.refuseFor(p).IsZero():
			return misused(c, own.refuseFor(p))
		}
		p, err := own.withParts(p)
		if err != nil {
			return err
		}
		files, cases, err := a.makeExport(*format, p, own)
		if err != nil {
			return err
		}
		if *zipped {
			err = a.exportZip(export.ZipPath(dirs[0], p.Name), *force, files, cases)
		} else {
			err = a.exportFolder(dirs[0], *force, files, cases)
		}
		if err == nil && export.HasChecker(p) {
			a.noteChecker(*format)
		}
		return err
	})
}

// makeExport also returns how many cases the files have.
func (a *app) makeExport(format string, p *puzzle.Puzzle, own *custom) (files []export.File, count int, err error) {
	var cases []*suite.Case
	inFolder := problem.Of(p)
	if inFolder == nil {
		if p, cases, err = a.casesToExport(p, own); err != nil {
			return nil, 0, err
		}
		files, err = a.filesToExport(format, p, cases)
		return files, len(cases), err
	}
	inFolder.Options.Cold = true
	err = own.using(inFolder, func(ctx context.Context) (err error) {
		if cases, err = inFolder.Suite().All(ctx); err != nil {
			return err
		}
		if notes := inFolder.Dropped(); !notes.IsZero() {
			a.note(notes)
		}
		files, err = a.filesToExport(format, p, cases)
		return err
	})
	return files, len(cases), err
}

func (a *app) filesToExport(format string, p *puzzle.Puzzle, cases []*suite.Case) ([]export.File, error) {
	switch format {
	case "kattis":
		return export.Kattis(p, cases)
	case "fps":
		return export.FPS(p, cases, a.lang)
	case "numbered":
		return export.Numbered(cases), nil
	}
	return export.OJ(p, cases), nil
}

func (a *app) exportZip(path string, force bool, files []export.File, cases int) error {
	if err := export.WriteZip(path, force, files); err != nil {
		return err
	}
	a.note(msg.New("wrote %d cases to %s", "케이스 %d개를 %s 파일에 저장했습니다", cases, path))
	return nil
}

func (a *app) exportFolder(dir string, force bool, files []export.File, cases int) error {
	if err := export.WriteFolder(dir, force, files); err != nil {
		return err
	}
	if others := export.OtherInputs(dir, files); others > 0 {
		a.note(msg.New("%d other inputs were there already and remain: a judge would run them too",
			"원래 있던 다른 입력 %d개가 그대로 남아 있습니다. 채점기는 이것들도 함께 실행합니다", others))
	}
	a.note(msg.New("wrote %d cases to %s", "케이스 %d개를 %s 폴더에 저장했습니다", cases, dir))
	return nil
}

// noteChecker says what is left to do if an input has several right outputs. A Kattis package needs nothing.
func (a *app) noteChecker(format string) {
	switch format {
	case "oj":
		a.note(msg.New("an input can have more than one right output: compile checker.cpp, and give it to oj test --judge-command",
			"정답이 여러 개일 수 있는 문제입니다. checker.cpp를 컴파일해서 oj test --judge-command에 지정하세요"))
	case "fps":
		a.note(msg.New("an input can have more than one right output. On HUSTOJ, compile spj.cc after the import; on Hydro, add the checker of --format kattis; QingdaoU cannot judge this puzzle",
			"정답이 여러 개일 수 있는 문제입니다. HUSTOJ에서는 가져온 뒤 spj.cc를 컴파일하고, Hydro에서는 --format kattis의 체커를 추가하세요. QingdaoU에서는 이 문제를 채점할 수 없습니다"))
	case "numbered":
		a.note(msg.New("an input can have more than one right output: --format kattis has a checker", "정답이 여러 개일 수 있는 문제입니다. --format kattis에는 체커가 들어 있습니다"))
	}
}

// casesToExport also returns the puzzle with its answers, if they come from references.
func (a *app) casesToExport(p *puzzle.Puzzle, own *custom) (*puzzle.Puzzle, []*suite.Case, error) {
	ctx, stop := untilInterrupted()
	defer stop()
	defer a.closeReferences(own)
	p, err := own.open(ctx, p, program.Options{Cold: true, Confine: own.confineNamed()})
	if err != nil {
		return nil, nil, err
	}
	s, err := own.suiteOf(ctx, p)
	if err != nil {
		return nil, nil, err
	}
	cases, err := s.All(ctx)
	if err != nil || own.references == nil {
		return p, cases, cmp.Or(err, ctx.Err())
	}
	if dropped := own.references.Dropped(); !dropped.IsZero() {
		a.note(dropped)
	}
	if len(cases) == 0 {
		return nil, nil, puzzle.ErrRefused
	}
	return p, cases, own.references.MostlyDropped()
}
