package infer

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/gen"
	. "github.com/gridwave/gridwave/internal/testkit"
	"github.com/gridwave/gridwave/internal/testkit/toys"
)

// readme returns a page as BaekjoonHub saves one of Programmers. Its first row has the titles.
func readme(limits string, rows ...string) string {
	page := "### 문제 설명\n<p>답을 return 하세요.</p>\n<h5>제한사항</h5>\n<ul>\n<li>" + strings.ReplaceAll(limits, "\n", "</li>\n<li>") + "</li>\n</ul>\n<h5>입출력 예</h5>\n<table>"
	for _, row := range rows {
		page += "<tr>\n<td>" + strings.ReplaceAll(row, " | ", "</td>\n<td>") + "</td>\n</tr>\n"
	}
	return page + "</table>\n<h5>입출력 예 설명</h5>\n<p>생략합니다.</p>\n"
}

// The pages are written for these tests, in the manner of each site.
var functionPages = []struct{ about, text, want string }{
	{
		"rows as strings", readme("3 ≤ field의 길이 ≤ 50\n2 ≤ field[i]의 길이 ≤ 70", "field | result", `["H..", ".#.", "..."] | 4`, `["..", "#H", "#."] | -1`),
		"arguments field\nN:3..50 M:2..70\nfield = grid NxM chars . # H{1}",
	},
	{
		"sides in prose", readme("pond는 n x m 크기의 2차원 배열이며, n과 m은 1 이상 30 이하의 자연수입니다.\npond의 각 원소는 0 이상 99 이하입니다.", "pond | answer", "[[5,1],[0,7]] | 2"),
		"arguments pond\nn:1..30 m:1..30\npond = grid nxm words 0..99",
	},
	{
		"a square, whose side is a later argument", readme("2 ≤ n ≤ 9\n1 ≤ tiles[i][j] ≤ n", "tiles | n | result", "[[1,2],[2,2]] | 2 | 1", "[[1,2,3],[3,3,1],[1,1,2]] | 3 | 0"),
		"arguments tiles n\nn:2..9\ntiles = grid nxn words 1..n",
	},
	{
		"named columns", readme("1 ≤ wall의 행의 길이 (= H) ≤ 20\n1 ≤ wall의 열의 길이 (= W) ≤ 20\n1 ≤ wall의 원소 ≤ 500\n1 ≤ hits의 길이 ≤ 1,000\nhits의 각 행은 [r, c, 세기] 형태입니다.\n0 ≤ r &lt; H\n0 ≤ c &lt; W\n1 ≤ 세기 ≤ 80",
			"wall | hits | result", "[[9,400,3]] | [[0,2,7],[0,2,7]] | 1"),
		"arguments wall hits\nH:1..20 W:1..20\nwall = grid HxW words 1..500\nK:1..1000\nhits = K times r_c:row0,col0 a:1..80",
	},
	{
		"commands in strings", readme("1 ≤ orders의 길이 ≤ 50\norders의 원소는 \"way steps\" 형태입니다.\n1 ≤ steps ≤ 9\nmode는 \"walk\" 또는 \"run\"입니다.",
			"orders | mode | result", `["E 2","S 1","E 2"] | <q>walk</q> | [1,4]`, `["N 3"] | "run" | [0,0]`),
		"arguments orders mode\nK:1..50\norders = K times way:E|N|S steps:1..9 quoted\nmode:run|walk quoted",
	},
	{
		"a list that is as long as the board only by chance", readme("2 ≤ yard의 길이 ≤ 9\n2 ≤ yard[i]의 길이 ≤ 9\n1 ≤ winds의 길이 ≤ 9\nwinds의 원소는 다음 중 하나입니다.\nN : 북풍\nS : 남풍\nW : 서풍\n0 ≤ k &lt; yard의 길이 + yard[i]의 길이",
			"yard | winds | k | result", `[["-1","A"],["A","-1"]] | ["N","S"] | 0 | 1`),
		"arguments yard winds k\nN:2..9 M:2..9\ngrid NxM words yard:-1|A quoted\nK:1..9\nK times winds:N|S|W quoted\nk:0..N+M-1",
	},
	{
		"pasted from Programmers", "제한사항\npath의 길이는 500 이하의 자연수입니다.\n입출력 예\npath\tanswer\n\"ULU\"\t3\n\"DR\"\t2\n입출력 예 설명\n없음\n",
		"arguments path\nK:1..500\nK chars path:D|L|R|U",
	},
	{"no limits, and few symbols", "입출력 예\nyard\tresult\n[[0,1,1],[1,1,0]]\t3\n", "arguments yard\nN:2..6 M:3..6\nyard = grid NxM words 0{1..} 1{1..}"},
	{
		"layers of one size", readme("rooms의 길이 = 2\n크기는 모두 같습니다.", "rooms | result", `[["P.P","..."],["...",".P."]] | [1,0]`, `[["PPP","..."],["...","PP."]] | [0,0]`),
		"arguments rooms\nrooms = grid 2x2x3 chars . P",
	},
	{
		"limits that name nothing", readme("n은 2 이상 9 이하입니다.\n웅덩이는 0개 이상 10개 이하입니다.\nland의 최소 크기는 2 x 2, 최대 크기는 40 x 40입니다.", "n | pools | land | result", "7 | [5,5,8] | [[0,1],[0,0]] | 1"),
		"arguments n pools land\nn:2..9\nK:0..10\nK times pools:5..8\nN:2..40\nland = grid NxN words 0{1..} 1{1..}",
	},
	{
		"a Markdown table", "## 제한사항\n- 1 ≤ `size` ≤ 8\n\n## 입출력 예\n\n| size | on | result |\n|---|---|---|\n| 4 | true | 2 |\n",
		"arguments size on\nsize:1..8\non:false|true",
	},
	{
		"pasted from LeetCode", "You are given an m x n grid of the sea.\n\nExample 1:\n\nInput: sea = [\n  [\"1\",\"0\"],\n  [\"0\",\"0\"]\n], row = 1\nOutput: 1\nExplanation: It is alone.\n\n" +
			"Constraints:\n\nm == sea.length\nn == sea[i].length\n1 <= m, n <= 500\n1 <= m * n <= 2000\nsea[i][j] is '0' or '1'.\n0 <= row < m\n",
		"arguments sea row\nm:1..500 n:1..min(500,2000/m)\nsea = grid mxn words 0 1 quoted\nrow:0..m-1",
	},
	{
		"saved from LeetCode", "<p>Walk home.</p>\n<p><strong>Example 1:</strong></p>\n<pre>\n<strong>Input:</strong> home = [1,0], cost = [[0,5],[7,3]]\n<strong>Output:</strong> 7\n</pre>\n" +
			"<p><strong>Constraints:</strong></p>\n<ul>\n<li><code>n == cost.length == cost[i].length</code></li>\n<li><code>2 &lt;= n &lt;= 10<sup>2</sup></code></li>\n" +
			"<li><code>0 &lt;= cost[i][j] &lt;= 10<sup>4</sup></code></li>\n<li><code>cost[0][0] == 0</code></li>\n<li><code>home.length == 2</code></li>\n<li><code>0 &lt;= home[0], home[1] &lt; n</code></li>\n</ul>\n",
		"arguments home cost\nn:2..100\ncost = grid nxn words 0..10000 first=0\nhome = a_b:row0,col0",
	},
}

func TestAFunctionsPageGivesItsArguments(t *testing.T) {
	for _, c := range functionPages {
		d, err := drafted(nil, c.text)
		if err != nil {
			t.Errorf("%s: %v", c.about, err)
		} else if d.Form.Text != c.want {
			t.Errorf("%s:\n%s", c.about, d.Form.Text)
		}
	}
}

func TestAFunctionsPromisesAreKept(t *testing.T) {
	for _, c := range []struct{ promise, sample, illegal string }{
		{"모든 행과 열은 오름차순입니다.", "[[1,2],[2,5]]", "[[2,2],[1,5]]"},
		{"같은 글자는 항상 두 개씩 있습니다.", `["A..","B.B","..A"]`, `["AB",".B"]`},
		{"상자를 쌓습니다.", `[".....","....a","a...b","ba.ab","abbab"]`, `["a.",".."]`},
		{"열쇠는 글자마다 유일합니다.", `["a.","bc"]`, `["a.","aa"]`},
		{"board의 길이는 2의 거듭 제곱입니다.", "[[0,1],[1,1]]", "[[0,1,1],[0,0,1],[0,0,1]]"},
	} {
		f := Must(drafted(nil, readme("1 ≤ board의 길이 ≤ 9\n"+c.promise, "board | result", c.sample+" | 1"))).Form
		if f.Validate(strings.NewReader(c.illegal+"\n")) == nil {
			t.Errorf("%s\n%s", c.promise, f.Text)
		}
		rng, drawn := gen.NewRand(1, 0), 0
		for range 20 {
			if gen.Draw(f, rng, gen.Size{Layers: 1, Rows: 4, Cols: 4}, gen.Style{}) != nil {
				drawn++
			}
		}
		if drawn < 10 {
			t.Errorf("%s: only %d of 20 boards were drawn", c.promise, drawn)
		}
	}
}

func TestArgumentsThatNoFormHasAreNamed(t *testing.T) {
	for sample, cause := range map[string]string{
		"[[1],[2,3]]":  "differ in length",
		"[0.5]":        "not integers",
		`["a b", "c"]`: "spaces",
		`"한글"`:         "other than English",
		"[1, null, 2]": "null",
	} {
		_, err := drafted(nil, readme("없습니다.", "things | result", sample+" | 1"))
		if err == nil || !strings.Contains(err.Error(), "things") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", sample, err)
		}
	}
}

func TestDamagedFunctionPages(t *testing.T) {
	rng := gen.NewRand(4, 0)
	for _, c := range functionPages {
		for range Rounds(t, 20, 300) {
			text := toys.Damage(rng, c.text)
			if d, err := drafted(nil, text); err == nil && !d.Form.Legal(d.inputs[0]) {
				t.Errorf("its own sample is illegal:\n%s", text)
			}
		}
	}
}
