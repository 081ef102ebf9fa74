// Package roster works out which files a check is to judge, and as which puzzles.
package roster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/check"
	"github.com/gridwave/gridwave/internal/disk"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/peers"
	"github.com/gridwave/gridwave/internal/problem"
	"github.com/gridwave/gridwave/internal/program"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/toolchain"
)

// A Roster is the programs that some arguments ask for.
type Roster struct {
	Groups    []Group
	Studies   []*peers.Study // problems that are not known, whose programs can be compared with each other
	Many      bool           // the result is a table, however few they are
	ByPath    bool           // no puzzle was named
	HasFolder bool           // so it may have programs that the user has never seen

	// What is left out.
	Unknown                []string // sources whose path names no puzzle
	NotSources, Unreadable int

	hasCollection bool
}

// A Group is the programs for one puzzle, which is nil if its form is to be inferred.
type Group struct {
	Puzzle  *puzzle.Puzzle
	Entries []Entry
}

// An Entry is a program, and why it is in its group.
type Entry struct {
	program.Subject
	Match check.Match
}

// OfSubject returns the roster of one program.
func OfSubject(p *puzzle.Puzzle, subject program.Subject) *Roster {
	return &Roster{Groups: []Group{{p, []Entry{{Subject: subject}}}}}
}

// AsPuzzle takes every source among the arguments for one puzzle. It calls skip for each
// named file that is none, and for what cannot be read.
func AsPuzzle(p *puzzle.Puzzle, arguments []string, skip func(why error)) (*Roster, error) {
	if IsOneFile(arguments) {
		return OfSubject(p, program.Subject{Path: arguments[0]}), nil
	}
	r := &Roster{Many: true}
	var parts []string
	if withParts := problem.Of(p); withParts != nil {
		parts = withParts.Tools()
	}
	files, err := r.find(arguments, parts, skip)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for _, f := range files {
		switch {
		case IsSource(f.path) || !disk.Exists(f.path):
			entries = append(entries, Entry{Subject: program.Subject{Path: f.path}})
		case f.path == f.argument:
			r.NotSources++
			skip(msg.New("%s: not a source file", "%s: 소스 파일이 아닙니다", f.path))
		}
	}
	if entries == nil {
		return nil, msg.New("there is no source file in %s", "%s 폴더에 소스 파일이 없습니다", strings.Join(arguments, ", "))
	}
	r.Groups = []Group{{p, entries}}
	return r, nil
}

// ByPath takes each file's puzzle from its path. It calls skip for what cannot be read.
// The collection may be nil.
func ByPath(arguments []string, more *problem.Collection, skip func(why error)) (*Roster, error) {
	r := &Roster{Many: !IsOneFile(arguments), ByPath: true, hasCollection: more != nil}
	var collections []string
	if more != nil {
		collections = []string{more.Dir}
	}
	files, err := r.find(arguments, collections, skip)
	if err != nil {
		return nil, err
	}
	entries := map[*puzzle.Puzzle][]Entry{}
	var unknown, notSources []file
	for _, f := range files {
		if !IsSource(f.path) || isEmpty(f.path) {
			notSources = append(notSources, f)
			continue
		}
		clue := clueOf(f, more)
		if clue.Puzzle == nil {
			unknown = append(unknown, f)
			continue
		}
		entry := Entry{program.Subject{Path: f.path}, check.Numbered}
		if clue.Weak {
			entry.Match = check.Hinted
		}
		entries[clue.Puzzle] = append(entries[clue.Puzzle], entry)
	}
	r.Studies = studiesOf(unknown)
	r.Unknown = outsideOf(r.Studies, unknown)
	r.NotSources = len(outsideOf(r.Studies, notSources))
	for _, p := range catalog.All() {
		if entries[p] != nil {
			r.Groups = append(r.Groups, Group{p, entries[p]})
			delete(entries, p)
		}
	}
	byNumber := func(a, b *puzzle.Puzzle) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) }
	for _, p := range slices.SortedFunc(maps.Keys(entries), byNumber) {
		r.Groups = append(r.Groups, Group{p, entries[p]})
	}
	return r, nil
}

func (r *Roster) find(arguments, except []string, skip func(why error)) ([]file, error) {
	r.HasFolder = slices.ContainsFunc(arguments, disk.IsFolder)
	return filesOf(arguments, except, func(why error) {
		r.Unreadable++
		skip(why)
	})
}

// IsRepository reports whether the files may be for several puzzles.
func (r *Roster) IsRepository() bool { return r.ByPath && r.Many }

// Entries returns those of all groups and studies.
func (r *Roster) Entries() []Entry {
	var all []Entry
	for _, group := range r.Groups {
		all = append(all, group.Entries...)
	}
	for _, study := range r.Studies {
		for _, path := range study.Paths {
			all = append(all, Entry{Subject: program.Subject{Path: path}})
		}
	}
	return all
}

// InStudies counts the programs that are to be compared with each other.
func (r *Roster) InStudies() (programs int) {
	for _, study := range r.Studies {
		programs += len(study.Paths)
	}
	return programs
}

// HasOneLanguage reports whether the programs are all source files of one language.
func (r *Roster) HasOneLanguage() bool {
	entries := r.Entries()
	return !slices.ContainsFunc(entries, func(e Entry) bool {
		return !IsSource(e.Path) || toolchain.Of(e.Path, false) != toolchain.Of(entries[0].Path, false)
	})
}
