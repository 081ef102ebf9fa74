package roster

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/peers"
)

// What a roster leaves out, and how the user could check that too.

// outsideOf returns the paths of the files that none of the studies uses.
func outsideOf(studies []*peers.Study, files []file) (paths []string) {
	for _, f := range files {
		has := func(study *peers.Study) bool { return study.Uses(f.path) }
		if !slices.ContainsFunc(studies, has) {
			paths = append(paths, f.path)
		}
	}
	return paths
}

// Skipped counts what is left out, or is empty.
func (r *Roster) Skipped() msg.Text {
	var counts []msg.Text
	if len(r.Unknown) > 0 {
		count := msg.Count(len(r.Unknown), "file whose path names", "files whose paths name", "개")
		counts = append(counts, msg.New("%s no puzzle that gridwave knows (%s)", "gridwave가 아는 문제를 경로에서 찾지 못한 파일 %s(%s)", count, firstFew(r.Unknown)))
	}
	if r.NotSources > 0 {
		counts = append(counts, msg.New("%s", "소스 코드가 아닌 파일 %s", msg.Count(r.NotSources, "file that is not source code", "files that are not source code", "개")))
	}
	if r.Unreadable > 0 {
		counts = append(counts, msg.New("%s that cannot be read", "읽을 수 없는 폴더 %s", msg.Count(r.Unreadable, "folder", "folders", "개")))
	}
	if counts == nil {
		return msg.Text{}
	}
	return msg.New("Not checked: %s.", "검사하지 않음: %s.", msg.Join(", ", counts...))
}

// firstFew names some paths, so that a member does not take a file that was left out for one that has passed.
func firstFew(paths []string) string {
	const most = 5 // enough for a pull request. A whole repository may have thousands
	if len(paths) > most {
		return strings.Join(paths[:most], ", ") + ", …"
	}
	return strings.Join(paths, ", ")
}

// Advice tells how to check the files whose puzzle is not known, if there are any.
func (r *Roster) Advice() []msg.Text {
	switch {
	case len(r.Unknown) == 0:
		return nil
	case r.hasCollection:
		return []msg.Text{WithAReference()}
	}
	return []msg.Text{catalog.HowToGetMore(), WithAReference()}
}

// WithAReference is that advice for a puzzle that no collection has.
func WithAReference() msg.Text {
	return msg.New("For any other puzzle, paste its page into a file and run: gridwave check FILE --ref ACCEPTED --like PAGE", "다른 문제는 문제 페이지를 파일에 붙여 넣고 이렇게 검사합니다: gridwave check 파일 --ref 정답코드 --like 페이지")
}
