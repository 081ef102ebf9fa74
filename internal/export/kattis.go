package export

import (
	"crypto/sha1"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

//go:embed validate.py
var validatorTemplate string

// Kattis is a problem package in the "legacy" version of the Kattis format, with
// the files that DOMjudge adds to it.
func Kattis(p *puzzle.Puzzle, cases []*suite.Case) ([]File, error) {
	files, err := kattisPrograms(p)
	if err != nil {
		return nil, err
	}
	add := func(path, content string) { files = append(files, File{path, content}) }
	validation := "validation: default\nvalidator_flags: case_sensitive\n"
	if HasChecker(p) {
		validation = "validation: custom\n"
	}
	add("problem.yaml", fmt.Sprintf("name: %q\nuuid: %s\nsource: %q\nlimits:\n  memory: %d\n%s", p.Title.En, uuidOf(p), p.Source, p.MemoryMB, validation))
	// The legacy problem.yaml has no key for the time limit. DOMjudge would also read it from .timelimit,
	// but the format allows no name that starts with a dot, and some versions of verifyproblem refuse it.
	add("domjudge-problem.ini", fmt.Sprintf("timelimit = %g\n", p.HeldTime().Seconds()))
	english := statementOf(p, msg.English)
	korean := statementOf(p, msg.Korean)
	add("problem.txt", english.plain()+"\n"+korean.plain())
	add("problem_statement/problem.en.tex", english.latex())
	add("problem_statement/problem.ko.tex", korean.latex())
	for _, c := range cases {
		path := "data/secret/" + c.Name
		if c.IsSample() {
			path = "data/sample/" + c.Name
		} else {
			add(path+".desc", c.About.En+"\n")
		}
		add(path+".in", c.Text)
		add(path+".ans", puzzle.Printed(c.Answer))
	}
	return files, nil
}

// uuidOf is a version 5 UUID, which is a hash of a name. A judge knows a problem
// again by it, so the name must never change.
func uuidOf(p *puzzle.Puzzle) string {
	const urlNamespace = "\x6b\xa7\xb8\x11\x9d\xad\x11\xd1\x80\xb4\x00\xc0\x4f\xd4\x30\xc8"
	name := "https://github.com/gridwave/gridwave#" + p.Name
	if !p.CanSimulate() { // two users' forms may have one file name
		name += "\n" + p.Form.Text
	}
	sum := sha1.Sum([]byte(urlNamespace + name))
	sum[6] = sum[6]&0x0f | 0x50 // the version
	sum[8] = sum[8]&0x3f | 0x80 // the variant
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// inputValidator is one script for all puzzles, with the form as its data.
func inputValidator(f *form.Form) string {
	bare := *f
	bare.Names, bare.Wider = nil, nil
	withLayouts := struct {
		form.Form
		Layouts []form.Layout `json:"layouts"`
	}{bare, f.Layouts()}
	data, err := json.MarshalIndent(withLayouts, "", " ")
	if err != nil {
		panic(err) // it is plain data
	}
	return strings.Replace(validatorTemplate, "THE FORM", string(data), 1)
}
