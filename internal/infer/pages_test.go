package infer

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

const fishPage = `시간 제한	메모리 제한	제출
1 초	256 MB	12
문제
연못에 물고기가 산다. 가장 왼쪽 위 칸은 (1, 1)이다.
입력
첫째 줄에 연못의 크기 R, C와 물고기의 수 M이 주어진다. (2 ≤ R, C ≤ 100, 0 ≤ M ≤ R×C)
둘째 줄부터 M개의 줄에 물고기의 위치 r, c와 크기 z가 주어진다. (1 ≤ r ≤ R, 1 ≤ c ≤ C) z는 1 이상 10,000 이하이다.
물고기의 크기는 서로 다르다. 연못은 항상 얼어 있지 않다.
출력
답을 출력한다.
예제 입력 1  복사
4 6 3
4 1 8
4 1 900
2 6 1
예제 출력 1  복사
22
첫 번째 물고기를 잡으면 된다.
출처
어느 대회
`

// The pages are written for these tests, in the manner of each judge.
var pages = []struct{ about, text, want string }{
	{"pasted from Baekjoon", fishPage, "R:2..100 C:2..100 M:0..R*C\narea RxC\nM times r_c:row1,col1 z:1..10000 distinct=z"},
	{
		"a saved README", "### 입력\n\n<p>첫째 줄에 가로 W와 세로 H가 주어진다. W와 H는 10<sup>2</sup>보다 작거나 같은 자연수이다.</p>\n" +
			"<p>다음 H개의 줄에 지도가 주어진다. 0은 길, 1은 벽, 2는 우물이다. 우물의 개수는 10개를 넘지 않는다. (1, 1)은 항상 길이다.</p>\n" +
			"### 출력\n<p>거리를 출력한다.</p>\n### 예제 입력 1\n```\n3 3\n0 2 0\n1 0 2\n0 0 1\n```\n",
		"W:1..100 H:1..100\ngrid HxW words 0 1 2{0..10} first=0",
	},
	{
		"TeX, and a section of limits", "입력\n첫째 줄에 $N$과 $K$가 주어진다. $N$은 홀수이다.\n둘째 줄부터 $N$개의 줄에 높이 $A_{i,j}$가 주어진다.\n출력\n답\n" +
			"제한\n$3 \\le N \\le 499$\n$1 \\le K < N$\n$0 \\le A_{i,j} \\le 100\\,000$\n예제 입력 1\n3 1\n5 0 7\n5 5 9\n1 2 5\n",
		"N:3..499 K:1..N-1 odd=N\ngrid NxN words 0..100000",
	},
	{
		"in English", "time limit per test 2 seconds\nInput\nThe first line contains the number of test cases t (1 ≤ t ≤ 10).\n" +
			"The first line of each case contains two integers n and m (2 <= n, m <= 50).\nEach of the next n lines contains m integers. Each height is between 1 and 1000.\n" +
			"Output\nPrint the answer.\nExample\nInput\nCopy\n1\n2 3\n4 9 4\n9 9 70\nOutput\nCopy\n3\nNote\nIt is so.\n",
		"cases 1..10\nn:2..50 m:2..50\ngrid nxm words 1..1000",
	},
	{
		"a bound that a sample breaks", "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 2)\n둘째 줄에 N개의 정수가 주어진다. 각 정수는 -1,000 이상 1,000 이하이다.\n출력\n합\n예제 입력 1\n3\n5 5 2\n",
		"N:1..3\nN words a:-1000..1000",
	},
	{
		"values that are gone through", "입력\n첫째 줄에 크기 N과 방향 d가 주어진다. (2 ≤ N ≤ 9) d는 L, R, U, D 중 하나이다.\n다음 N개의 줄에 판이 주어진다.\n출력\n답\n예제 입력 1\n2 U\n.#\n#.\n",
		"N:2..9 d:L|R|U|D\ngrid NxN chars . #",
	},
	{
		"a corner, a cap and a single marker", "입력\n첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9)\n다음 N개의 줄에 판이 주어진다. 동전의 개수는 5개를 넘지 않으며, 로봇은 항상 하나이다. 오른쪽 아래 칸은 항상 비어 있다.\n출력\n답\n예제 입력 1\n3\no*.\n*.*\n...\n",
		"N:2..9\ngrid NxN chars . *{0..5} o{1} last=.",
	},
	{
		"names that only inequalities list", "입력\n첫째 줄에 Q가 주어진다. (1 ≤ Q ≤ 9)\n다음 Q개의 줄에 질문이 주어진다. (0 ≤ L ≤ 5, 1 ≤ x ≤ 50, 1 ≤ y ≤ 70)\n출력\n답\n예제 입력 1\n2\n9 1 0\n1 1 0\n",
		"Q:1..9\nQ times x:1..50 y:1..70 L:0..5",
	},
	{
		"a string of digits", "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n둘째 줄에 방향을 나타내는 문자열이 주어진다.\n출력\n답\n예제 입력 1\n2\n68862\n",
		"N:1..9\na:[268]{5..5}",
	},
	{
		"n rows and m columns", "입력\n첫째 줄에 n과 m이 주어진다. (1 ≤ n, m ≤ 9)\n이후 n행 m열에 걸쳐 판이 주어진다.\n출력\n답\n예제 입력 1\n2 2\n.#\n#.\n",
		"n:1..9 m:1..9\ngrid nxm chars . #",
	},
	{
		"limits past those of a form", "입력\n첫째 줄에 N, M이 주어진다. (1 ≤ N, M ≤ 4,000)\n다음 N개의 줄에 판이 주어진다.\n출력\n답\n예제 입력 1\n2 3\n.#.\n#..\n",
		"N:1..2000 M:1..2000\ngrid NxM chars . #",
	},
}

func TestAPageGivesItsNamesAndLimits(t *testing.T) {
	for _, c := range pages {
		d, err := drafted(nil, c.text)
		if err != nil {
			t.Errorf("%s: %v", c.about, err)
		} else if d.Form.Text != c.want {
			t.Errorf("%s:\n%s", c.about, d.Form.Text)
		}
	}
}

func TestADraftSaysWhereItsBoundsComeFrom(t *testing.T) {
	d := Must(drafted(nil, fishPage))
	said := msg.Join("\n", d.Sources...).En
	for _, want := range []string{"R and C come from the page: “2 ≤ R, C ≤ 100” (line 6)", "z는 1 이상 10,000 이하이다.”", "promise that: “물고기의 크기는 서로 다르다.” (line 8)"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in\n%s", want, said)
		}
	}
	if len(d.Unread) != 1 || !strings.Contains(d.Unread[0].En, "얼어") {
		t.Error(d.Unread)
	}
	d = Must(drafted(nil, pages[4].text))
	if !strings.Contains(msg.Join("\n", d.Sources...).En, "The upper limit for N is a guess") {
		t.Error(d.Sources)
	}
}

func TestADraftExplainsTheNotationThatItUses(t *testing.T) {
	for text, want := range map[string][]string{
		fishPage:      {"M times", "area RxC", "row1,col1"},
		pages[1].text: {"grid HxW words", "{…}"},
		pages[3].text: {"cases", "grid nxm words"},
		pages[4].text: {"N words"},
	} {
		d := Must(drafted(nil, text))
		for i, notation := range want {
			if !strings.HasPrefix(d.Sources[i].En, notation+": ") {
				t.Errorf("%s is not explained in %q", notation, d.Sources[i].En)
			}
		}
		if next := d.Sources[len(want)].En; !strings.Contains(next, " limit") {
			t.Errorf("more is explained than is used: %s", next)
		}
	}
}

func TestLimitsAndSamplesMayBeInTwoFiles(t *testing.T) {
	limits, _, _ := strings.Cut(fishPage, "예제 입력")
	if d := Must(drafted(nil, limits, "2 3 1\n2 3 5\n")); !strings.HasPrefix(d.Form.Text, "R:2..100 C:2..100") {
		t.Error(d.Form.Text)
	}
}

func TestDamagedPages(t *testing.T) {
	rng := gen.NewRand(3, 0)
	for _, c := range pages {
		for range Rounds(t, 5, 60) {
			text := toys.Damage(rng, c.text)
			if d, err := drafted(nil, text); err == nil && !d.Form.Legal(d.inputs[0]) {
				t.Errorf("its own sample is illegal:\n%s", text)
			}
		}
	}
}
