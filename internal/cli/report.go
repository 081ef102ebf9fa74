package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/report"
	"github.com/gridwave/gridwave/internal/safefile"
	"github.com/gridwave/gridwave/internal/web"
)

// An output is a report on its way to stdout, and to the file of --report.
type output struct {
	report.Report
	file *safefile.File // nil if none is wanted
}

// openOutput comes before any check, so that a file name that is taken costs no time.
func (k *checking) openOutput(title msg.Text, tally report.Tally) (*output, error) {
	out := &output{Report: report.Report{Tally: tally, Layouts: []report.Layout{k.stdoutLayout(tally.Many)}}}
	if k.reportPath == "" {
		return out, nil
	}
	extension := strings.ToLower(filepath.Ext(k.reportPath))
	if !slices.Contains([]string{".html", ".htm", ".md"}, extension) {
		return nil, msg.New("--report needs a file name that ends in .html or .md", "--report에는 .html이나 .md로 끝나는 파일 이름이 필요합니다")
	}
	var err error
	if out.file, err = safefile.Create(k.reportPath, *k.force); err != nil {
		return nil, err
	}
	if extension == ".md" {
		out.Layouts = append(out.Layouts, report.NewMarkdown(out.file, title, k.lang))
	} else {
		out.Layouts = append(out.Layouts, web.NewReportPage(out.file, title, k.lang))
	}
	if tally.Many {
		// Drawing a page is what might panic, and the program is then added again as not judged.
		slices.Reverse(out.Layouts)
	}
	return out, nil
}

func (k *checking) stdoutLayout(many bool) report.Layout {
	switch {
	case k.asJSON:
		return report.NewJSON(k.stdout, k.lang)
	case many:
		return report.NewTable(k.stdout, k.lang)
	}
	return report.NewText(k.stdout, k.lang)
}

// closeOutput finishes the report, tells what it lacks, and keeps its file.
func (k *checking) closeOutput(out *output) error {
	err := out.Close()
	for _, gap := range slices.Concat(out.Tally.Gaps(), out.Tally.Advice) {
		k.note(gap)
	}
	if out.file == nil {
		return err
	}
	// An error of stdout must not cost the file, and one of the file shows again here.
	if failure := out.file.Commit(); failure != nil {
		return cmp.Or(err, failure)
	}
	*k.force = true // under --watch the next report replaces this one
	k.noteWritten(k.reportPath)
	return err
}

// discard drops the file, unless it has been kept.
func (o *output) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}
