package cli

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/page"
	"github.com/gridwave/gridwave/internal/peers"
	"github.com/gridwave/gridwave/internal/source"
	"github.com/gridwave/gridwave/internal/value"
)

// What the flags mean for a problem whose programs are functions.

// anyOrder is the value of --any-order.
type anyOrder value.Order

func (o *anyOrder) String() string { return "" }
func (o *anyOrder) Type() string   { return "" }

func (o *anyOrder) Set(text string) error {
	switch text {
	case "outer":
		*o = anyOrder(value.AnyOrder)
	case "all":
		*o = anyOrder(value.AnyOrderAll)
	default:
		return msg.New("write --any-order for the outermost list, or --any-order=all for every list", "가장 바깥 배열의 순서만 무시하려면 --any-order를, 안쪽 배열의 순서도 무시하려면 --any-order=all을 쓰세요")
	}
	return nil
}

func (a *app) addOrderFlag(c *cobra.Command, own *custom) {
	c.Flags().Var((*anyOrder)(&own.order), "any-order", a.say("a function may return its list in any order; with =all, the lists inside it too",
		"함수가 반환하는 배열의 순서를 따지지 않습니다. =all을 붙이면 안쪽 배열의 순서도 따지지 않습니다"))
	c.Flags().Lookup("any-order").NoOptDefVal = "outer"
}

// parameters returns those of the first reference, if that is only a function. Without a reference, the
// first sample may look like a function's. Otherwise there are none.
func (c *custom) parameters() (names []string) {
	if len(c.refPaths) > 0 {
		return source.ParametersOf(c.refPaths[0])
	}
	if len(c.samplePaths) == 0 {
		return nil
	}
	_ = readFile(c.samplePaths[0], func(r io.Reader) error { // whatever is wrong with it is told when it is read as a page
		names = page.ParametersFor(r)
		return nil
	})
	return names
}

// findPage takes the README beside a function for its page, if the flags give no inputs.
func (c *custom) findPage(paths []string) {
	if len(c.refPaths) == 0 || len(c.samplePaths)+len(c.generatorPaths) > 0 {
		return
	}
	found := ""
	for _, path := range slices.Concat(paths[:min(len(paths), 1)], c.refPaths) {
		found = cmp.Or(found, peers.FunctionPageBeside(path))
	}
	if found != "" {
		c.samplePaths = []string{found}
	}
}

// errLoneFunction returns nil unless a file is a function, of a problem that nothing gives the answers for.
func errLoneFunction(path string) error {
	file, err := source.Read(path)
	switch {
	case err != nil:
		return nil
	case peers.FunctionPageBeside(path) != "":
		return msg.New("%s: the README beside it has the problem, but gridwave does not know the right answers. Name an accepted solution with --ref FILE, or check a folder that has several members' solutions",
			"%s: README에서 문제는 찾았지만 정답은 알 수 없습니다. --ref로 정답 코드 파일을 지정하거나, 여러 사람의 풀이가 든 폴더를 검사하세요", path)
	case file.IsFunctionOnly():
		return msg.New("%s is a function, and its path names no problem that gridwave knows. For a built-in one, type its number before the file's name, as in gridwave check pgs1844 FILE. For any other, paste its page into a file and run: gridwave check FILE --ref ACCEPTED --like PAGE",
			"%s 파일은 함수 풀이인데, 경로만으로는 어떤 문제인지 알 수 없습니다. 내장 문제라면 명령에서 파일 이름 앞에 문제 번호를 적으세요(예: 프로그래머스 1844번은 gridwave check pgs1844 파일). 다른 문제는 문제 페이지를 파일에 붙여 넣고 이렇게 검사합니다: gridwave check 파일 --ref 정답코드 --like 페이지", path)
	}
	return nil
}
