// Package export writes the fixed suite in the forms that other judges read.
package export

import (
	"strconv"

	"github.com/gridwave/gridwave/internal/puzzle"
	"github.com/gridwave/gridwave/internal/suite"
)

// A File is one of an export. Its path has forward slashes.
type File struct{ Path, Content string }

// OJ is the layout of online-judge-tools.
func OJ(p *puzzle.Puzzle, cases []*suite.Case) (files []File) {
	for _, c := range cases {
		files = append(files, testFiles("test/"+c.Name, c)...)
	}
	if HasChecker(p) {
		files = append(files, ojChecker(p))
	}
	return files
}

// Numbered is 1.in, 1.out, 2.in and so on: the only names that QingdaoU's upload of tests takes.
func Numbered(cases []*suite.Case) (files []File) {
	for i, c := range cases {
		files = append(files, testFiles(strconv.Itoa(i+1), c)...)
	}
	return files
}

func testFiles(stem string, c *suite.Case) []File {
	return []File{{stem + ".in", c.Text}, {stem + ".out", puzzle.Printed(c.Answer)}}
}
